"""Mazestep from Python: load a maze, then iterate over the steps of a search. See docs/python.md."""

from collections.abc import Iterator
from itertools import starmap
from pathlib import Path

from visualizer import formats
from visualizer import search as _search
from visualizer.maze import Cell, Maze
from visualizer.problems import opening as _opening
from visualizer.search.result import Result, solve
from visualizer.search.steps import Step
from visualizer.words import BadInput as Problem

__all__ = ["Maze", "Problem", "Result", "Step", "load", "solve", "steps"]


def load(
    source: str | Path,
    *,
    start: Cell | str | None = None,
    exit: Cell | str | None = None,
    wall: str | None = None,
    case: int | None = None,
    lines: tuple[int, int] | None = None,
    costs: bool = False,
    diagonals: bool = False,
    problem: str | None = None,
) -> Maze:
    """The maze in a file, or the bundled maze of this name."""
    return _opening.read_file(source, formats.Hints(start, exit, wall, case, lines, costs, diagonals, problem)).maze


def steps(maze: Maze, search: str = "dfs", order: str | None = None) -> Iterator[Step]:
    return starmap(Step.of, _search.start(maze, search, order).steps)

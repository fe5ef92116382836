"""The searches, by name."""

from collections.abc import Callable
from typing import NamedTuple

from visualizer.maze import Maze, Order, parse_order
from visualizer.search.astar import astar
from visualizer.search.bfs import bfs
from visualizer.search.dfs import dfs
from visualizer.search.dfs_check_first import dfs_check_first
from visualizer.search.dfs_no_marks import dfs_no_marks
from visualizer.search.run import CALLS, QUEUE, Container, Panels, Run
from visualizer.search.steps import Steps


class Search(NamedTuple):
    generator: Callable[[Maze, Order], Steps]
    order: str  # of the neighbours, unless another is chosen
    family: str  # the tab that it is under; V moves between the searches of one family
    container: Container


SEARCHES = {
    "dfs": Search(dfs, "RDLU", "dfs", CALLS),
    "dfs-check-first": Search(dfs_check_first, "RDLU", "dfs", CALLS),
    "dfs-no-marks": Search(dfs_no_marks, "RDLU", "dfs", CALLS),
    "bfs": Search(bfs, "URDL", "bfs", QUEUE),
    "astar": Search(astar, "URDL", "bfs", QUEUE),
}


def start(maze: Maze, name: str = "dfs", order: str | None = None) -> Run:
    if name not in SEARCHES:
        raise ValueError(f"there is no search {name!r}; choose from {', '.join(SEARCHES)}")
    search = SEARCHES[name]
    directions = parse_order(order or search.order)
    return Run(name, maze, directions, search.generator(maze, directions), Panels(search.container))

"""Which mazes a problem may be given, and how any maze is made to fit."""

from collections.abc import Sequence
from dataclasses import replace

from visualizer.maze import WALL, Cell, Maze
from visualizer.problems.answers import fewest_moves
from visualizer.problems.problem import Problem
from visualizer.words import BadInput, Phrase


def border(maze: Maze) -> list[Cell]:
    across = [(row, col) for row in (0, maze.rows - 1) for col in range(maze.cols)]
    return sorted({*across, *((row, col) for row in range(maze.rows) for col in (0, maze.cols - 1))})


def border_exits(maze: Maze, starts: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in border(maze) if maze.is_open(cell) and cell not in starts]


def breach(problem: Problem, maze: Maze) -> Phrase | None:
    """The first rule that the maze breaks."""
    least, most = problem.sides
    if not least <= min(maze.rows, maze.cols) <= max(maze.rows, maze.cols) <= most:
        return Phrase("problem.size", rows=maze.rows, cols=maze.cols, least=least, most=most)
    if problem.square and maze.rows != maze.cols:
        return Phrase("problem.not-square")
    corners = {"top-left": (0, 0), "bottom-right": (maze.rows - 1, maze.cols - 1)}
    for end, cells in (("start", maze.starts), ("exit", maze.exits)):
        rule = getattr(problem, end)
        if rule in corners:
            walled_up = problem.blocked_ends and not cells and not maze.is_open(corners[rule])
            if cells != (corners[rule],) and not walled_up:
                return Phrase(f"problem.{rule}", what=Phrase(f"read.{end}"))
        elif rule not in ("none", "border") and problem.asks != "spread" and len(cells) != 1:
            return Phrase(f"problem.one-{end}", count=len(cells))
    if problem.distinct_ends and set(maze.starts) & set(maze.exits):
        return Phrase("problem.same-ends")
    if problem.walled and any(map(maze.is_open, border(maze))):
        return Phrase("problem.not-walled")
    if problem.asks == "spread" and 0 not in maze.walls:
        return Phrase("problem.all-wall")
    if problem.always_route and fewest_moves(maze) is None:
        return Phrase("problem.no-route")
    return None


def fitted(problem: Problem, maze: Maze) -> Maze:
    """The same maze as a valid input: with walls added round it where that is enough. Else raises `BadInput`."""
    if maze.costs and not problem.costs:
        raise BadInput("problem.cannot-write", name=problem.name, fault=Phrase("problem.no-costs"))
    maze = replace(maze, diagonals=problem.diagonals)
    maze = _padded(problem, _with_costs(problem, maze) if problem.costs else maze)
    starts = () if problem.start == "none" else maze.starts
    exits = {"none": (), "border": border_exits(maze, starts)}.get(problem.exit, maze.exits)
    maze = maze.with_ends(starts, exits)
    if fault := breach(problem, maze):
        raise BadInput("problem.cannot-write", name=problem.name, fault=fault)
    return maze


def _with_costs(problem: Problem, maze: Maze) -> Maze:
    """Such a problem has no walls, so they become as dear as can be."""
    least, most = problem.costs
    costs = maze.costs or b"\1" * len(maze.walls)
    if not all(least <= cost <= most for cost, wall in zip(costs, maze.walls, strict=True) if maze.costs and not wall):
        raise BadInput("problem.cannot-write", name=problem.name, fault=Phrase("problem.costs", least=least, most=most))
    priced = bytes(most if wall else max(cost, least) for cost, wall in zip(costs, maze.walls, strict=True))
    return replace(maze, walls=bytes(len(priced)), costs=priced)


def _padded(problem: Problem, maze: Maze) -> Maze:
    if {problem.start, problem.exit} & {"bottom-right", "border"} or maze.costs:
        return maze  # Walls would move its corner, or close its border.
    margin = int(problem.walled and any(map(maze.is_open, border(maze))))
    rows, cols = (max(side + 2 * margin, problem.sides[0]) for side in (maze.rows, maze.cols))
    rows, cols = (max(rows, cols),) * 2 if problem.square else (rows, cols)
    if (rows, cols) == (maze.rows, maze.cols) or max(rows, cols) > problem.sides[1]:
        return maze
    wall = bytes([WALL])
    walls = wall * cols * margin + b"".join((wall * margin + row).ljust(cols, wall) for row in maze.grid())
    starts, exits = ([(row + margin, col + margin) for row, col in cells] for cells in (maze.starts, maze.exits))
    grown = Maze(rows, cols, walls.ljust(rows * cols, wall), None, None, maze.labels, diagonals=maze.diagonals)
    return grown.with_ends(starts, exits)

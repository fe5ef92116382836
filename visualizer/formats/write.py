"""Mazes as text: the format that Mazestep saves, and the forms that people paste elsewhere."""

from collections.abc import Iterable, Iterator

from visualizer.maze import Cell, Maze

SIGNATURE = "mazestep maze"
VERSION = 1

_DIGITS = bytes.maketrans(b"\0\1", b"01")


def _rows(maze: Maze, between: str) -> Iterator[str]:
    # Replacing the empty bytes puts `between` around every digit, many times quicker than `join`.
    return (row.translate(_DIGITS).replace(b"", between.encode()).decode().strip(between) for row in maze.grid())


def native(maze: Maze) -> str:
    labels = [f"{name}: {' '.join(text.split())}" for name, text in maze.labels.items() if text.strip()]
    ends = ["start: {} {}".format(*maze.start), "exit: {} {}".format(*maze.exit)]
    return "\n".join([f"{SIGNATURE} {VERSION}", *labels, "wall: 1", *ends, *_rows(maze, " "), ""])


def classroom(maze: Maze) -> str:
    """The size, the grid, the start and the exit, as a judge-style program reads them."""
    size = f"{maze.rows}" if maze.rows == maze.cols else f"{maze.rows} {maze.cols}"
    return "\n".join([size, *_rows(maze, " "), "{} {}".format(*maze.start), "{} {}".format(*maze.exit), ""])


def python_literal(maze: Maze) -> str:
    rows = "".join(f"    [{row}],\n" for row in _rows(maze, ", "))
    return f"maze = [\n{rows}]\nstart = {maze.start}\nexit_cell = {maze.exit}\n"


def java_literal(maze: Maze) -> str:
    rows = "".join(f"    {{{row}}},\n" for row in _rows(maze, ", "))
    ends = "int[] start = {{{}, {}}};\nint[] exit = {{{}, {}}};\n".format(*maze.start, *maze.exit)
    return f"int[][] maze = {{\n{rows}}};\n{ends}"


def picture(maze: Maze, path: Iterable[Cell] = (), blocked: Iterable[Cell] = ()) -> str:
    """The board as `mazestep solve` prints it."""
    cells = [list(row.decode().translate({0: "□", 1: "■"})) for row in maze.grid()]
    for symbol, places in (("★", [maze.exit]), ("☆", [maze.start]), ("X", blocked), ("v", path)):
        for row, col in places:
            cells[row][col] = symbol
    return "\n".join(map(" ".join, cells))

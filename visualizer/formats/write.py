"""Mazes as text: the format that Mazestep saves, and the forms that people paste elsewhere."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from visualizer.maze import Cell, Maze

SIGNATURE = "mazestep maze"
VERSION = 1

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_ENDS = ("start", "exit")
_CELL = re.compile(r"(:[\s(\[]*)\d+([\s,]+)\d+")


def _rows(maze: Maze, between: str) -> Iterator[str]:
    # Replacing the empty bytes puts `between` around every digit, many times quicker than `join`.
    return (row.translate(_DIGITS).replace(b"", between.encode()).decode().strip(between) for row in maze.grid())


def _fields(maze: Maze) -> dict[str, str]:
    labels = {name: " ".join(text.split()) for name, text in maze.labels.items() if text.strip()}
    return {**labels, "wall": "1", "start": "{} {}".format(*maze.start), "exit": "{} {}".format(*maze.exit)}


def native(maze: Maze) -> str:
    fields = (f"{name}: {value}" for name, value in _fields(maze).items())
    return "\n".join([f"{SIGNATURE} {VERSION}", *fields, *_rows(maze, " "), ""])


def revised(text: str, before: Maze, maze: Maze) -> str | None:
    """The text of a file that held `before`, with `maze` in its place and every other line as it was.

    None if its grid is not written as `native` writes one.
    """
    lines = re.split(r"\r\n?|\n", text)
    first = _grid_place(lines, before)
    if first is None:
        return None
    above, below = lines[:first], lines[first + before.rows :]
    fields = _fields(maze)
    dropped = _fields(before).keys() - fields.keys()
    above, below = ([line for line in part if _name(line) not in dropped] for part in (above, below))
    for name, value in fields.items():
        places = [(part, at) for part in (above, below) for at, line in enumerate(part) if _name(line) == name]
        if name in _ENDS:  # In `exit: by the pond`, there is no cell to change.
            places = [(part, at) for part, at in places if _CELL.search(part[at])]
        if not places:
            above.append(f"{name}: {value}")
        for part, at in places[-1:]:  # Of two lines with one name, the last is the one that was read.
            part[at] = _with_value(part[at], value)
    return ("\r\n" if "\r\n" in text else "\n").join([*above, *_rows(maze, " "), *below])


def _grid_place(lines: list[str], maze: Maze) -> int | None:
    """The first of a run of lines that has the maze's shape."""

    def is_row(at: int) -> bool:
        digits = lines[at].replace(" ", "").encode(errors="replace")
        return len(digits) == maze.cols and not digits.translate(None, b"01")

    runs = (list(run) for rows, run in groupby(range(len(lines)), is_row) if rows)
    return next((run[0] for run in runs if len(run) == maze.rows), None)


def _name(line: str) -> str | None:
    name, colon, _ = line.partition(":")
    return name.strip().lower() if colon else None


def _with_value(line: str, value: str) -> str:
    name, _, old = line.partition(":")
    if _name(line) in _ENDS:  # A remark may follow the numbers.
        return _CELL.sub(lambda cell: cell[1] + value.replace(" ", cell[2]), line, count=1)
    return line if old.split() == value.split() else f"{name}: {value}"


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

"""Mazes as text: the format that Mazestep saves, and the forms that people paste elsewhere."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from visualizer.maze import Cell, Maze
from visualizer.words import BadInput

SIGNATURE = "mazestep maze"
PLAIN, WIDE = 1, 2  # the formats. A plain maze is saved in the first, which every release opens.
VERSION = WIDE

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_ENDS = ("start", "exit")
_CELLS = re.compile(r"(:[\s(\[]*)(?:none\b|\d+([\s,]+)\d+(?:; \d+ \d+)*)")
_NOT_IN_A_ROW = re.compile(r"[^0-9# \t]")


def _rows(maze: Maze, between: str) -> Iterator[str]:
    # Replacing the empty bytes puts `between` around every digit, many times quicker than `join`.
    return (row.translate(_DIGITS).replace(b"", between.encode()).decode().strip(between) for row in maze.grid())


def _saved_rows(maze: Maze) -> Iterator[str]:
    if not maze.costs:
        return _rows(maze, " ")
    names = list(map(str, range(256)))
    rows = zip(maze.grid(), maze.cost_grid(), strict=True)
    return (" ".join(["#" if wall else names[cost] for wall, cost in zip(*row, strict=True)]) for row in rows)


def _signature(maze: Maze) -> str:
    return f"{SIGNATURE} {PLAIN if maze.is_plain else WIDE}"


def _fields(maze: Maze) -> dict[str, str]:
    labels = {name: " ".join(text.split()) for name, text in maze.labels.items() if text.strip()}
    start, exit = ("; ".join(f"{row} {col}" for row, col in cells) or "none" for cells in (maze.starts, maze.exits))
    moves = {"moves": "8"} if maze.diagonals else {}
    return {**labels, "wall": "#" if maze.costs else "1", "start": start, "exit": exit, **moves}


def native(maze: Maze) -> str:
    fields = (f"{name}: {value}" for name, value in _fields(maze).items())
    return "\n".join([_signature(maze), *fields, *_saved_rows(maze), ""])


def is_row(line: str) -> bool:
    """Of a saved grid."""
    return bool(line.strip()) and not _NOT_IN_A_ROW.search(line)


def revised(text: str, before: Maze, maze: Maze) -> str | None:
    """The text of a file that held `before`, with `maze` in its place and every other line as it was.

    None if its grid is not written as `native` writes one.
    """
    lines = re.split(r"\r\n?|\n", text)
    first = _grid_place(lines, before)
    if first is None:
        return None
    above, below = lines[:first], lines[first + before.rows :]
    above = [re.sub(rf"(?i)^(\W*){SIGNATURE} \d+", rf"\g<1>{_signature(maze)}", line) for line in above]
    fields = _fields(maze)
    dropped = _fields(before).keys() - fields.keys()
    above, below = ([line for line in part if field_name(line) not in dropped] for part in (above, below))
    for name, value in fields.items():
        places = [(part, at) for part in (above, below) for at, line in enumerate(part) if field_name(line) == name]
        if name in _ENDS:  # In `exit: by the pond`, there is no cell to change.
            places = [(part, at) for part, at in places if _CELLS.search(part[at])]
        if not places:
            above.append(f"{name}: {value}")
        for part, at in places[-1:]:  # Of two lines with one name, the last is the one that was read.
            part[at] = _with_value(part[at], value)
    return ("\r\n" if "\r\n" in text else "\n").join([*above, *_saved_rows(maze), *below])


def _grid_place(lines: list[str], maze: Maze) -> int | None:
    """The first of a run of lines that has the maze's shape."""

    def fits(at: int) -> bool:
        return is_row(lines[at]) and len(lines[at].split() if maze.costs else lines[at].replace(" ", "")) == maze.cols

    runs = (list(run) for rows, run in groupby(range(len(lines)), fits) if rows)
    return next((run[0] for run in runs if len(run) == maze.rows), None)


def field_name(line: str) -> str | None:
    name, colon, _ = line.partition(":")
    return name.strip().lower() if colon else None


def _with_value(line: str, value: str) -> str:
    name, _, old = line.partition(":")
    if field_name(line) in _ENDS:  # A remark may follow the numbers.
        return _CELLS.sub(
            lambda cell: cell[1] + value.replace(" ", cell[2] if cell[2] and ";" not in value else " "), line, count=1
        )
    return line if old.split() == value.split() else f"{name}: {value}"


def _both_ends(maze: Maze) -> tuple[Cell, Cell]:
    """The forms below have room for a plain maze only."""
    if not maze.is_plain:
        raise BadInput("read.not-plain")
    return maze.starts[0], maze.exits[0]


def classroom(maze: Maze) -> str:
    """The size, the grid, the start and the exit, as a judge-style program reads them."""
    size = f"{maze.rows}" if maze.rows == maze.cols else f"{maze.rows} {maze.cols}"
    return "\n".join([size, *_rows(maze, " "), *(f"{row} {col}" for row, col in _both_ends(maze)), ""])


def python_literal(maze: Maze) -> str:
    rows = "".join(f"    [{row}],\n" for row in _rows(maze, ", "))
    return "maze = [\n{}]\nstart = {}\nexit_cell = {}\n".format(rows, *_both_ends(maze))


def java_literal(maze: Maze) -> str:
    rows = "".join(f"    {{{row}}},\n" for row in _rows(maze, ", "))
    ends = "int[] start = {{{}, {}}};\nint[] exit = {{{}, {}}};\n".format(*chain(*_both_ends(maze)))
    return f"int[][] maze = {{\n{rows}}};\n{ends}"


def picture(maze: Maze, path: Iterable[Cell] = (), blocked: Iterable[Cell] = ()) -> str:
    """The board as `mazestep solve` prints it."""
    cells = [list(row.decode().translate({0: "□", 1: "■"})) for row in maze.grid()]
    for symbols, costs in zip(cells, maze.cost_grid() if maze.costs else (), strict=False):
        symbols[:] = [str(cost) if symbol == "□" else symbol for symbol, cost in zip(symbols, costs, strict=True)]
    for symbol, places in (("★", maze.exits), ("☆", maze.starts), ("X", blocked), ("v", path)):
        for row, col in places:
            cells[row][col] = symbol
    return "\n".join(map(" ".join, cells))

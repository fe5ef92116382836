"""The board of a program whose input we cannot read: it is taken from the program's own table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from visualizer.maze import MAX_SIDE, Maze
from visualizer.picture.holders import holders_in
from visualizer.picture.roles import Corrections, choose_roles
from visualizer.runners.messages import TABLE, Observation, Rows

MOST_SYMBOLS = 8
RARE = 2  # A symbol that occurs no more often than this marks an end.
TINY = 16  # cells; only so small a maze may have as few walls as that
BLANKS = ("0", "False", "None", "\0", "")


class Ground(NamedTuple):
    name: str
    rows: Rows
    maze: Maze


def ground_of(first: Sequence[Observation]) -> Ground | None:
    """The table, and the choice of its walls, that the run fits best."""
    best, best_rank = None, (1, False, 0)
    for seen in (one for one in first if one.kind == TABLE):
        rows = _trimmed([list(map(str, row)) for row in seen.value], bool(seen.detail))
        for maze in _mazes(rows):
            roles = choose_roles(first, maze, Corrections(origin=0))
            rank = (roles.score, bool(seen.detail), maze.walls.count(1))
            is_upright = all(one[:2] == (0, 1) for one in (roles.marks | roles.distances).values() if not one.width)
            if rank > best_rank and roles.first and maze.contains(roles.first) and is_upright:
                best, best_rank = Ground(seen.name, rows, maze.with_ends([roles.first], [])), rank
    return best


def _trimmed(rows: Rows, is_literal: bool) -> Rows:
    """A table of fixed size is mostly unused."""
    used = [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol not in BLANKS]
    width = max(map(len, rows))
    last_row, last_col = (max((cell[axis] for cell in used), default=0) for axis in (0, 1))
    if not is_literal and len(rows) - last_row > 4 and width - last_col > 4:
        rows, width = rows[: last_row + 1], last_col + 1
    return [[*row, *[""] * width][:width] for row in rows]


def _mazes(rows: Rows) -> Iterator[Maze]:
    counts = Counter(symbol for row in rows for symbol in row)
    common = [symbol for symbol, count in counts.items() if count > RARE] or list(counts)
    if 1 < len(counts) <= MOST_SYMBOLS and max(len(rows), len(rows[0])) <= MAX_SIDE:
        choices = [{symbol} for symbol in (counts if counts.total() <= TINY else common)] + [
            set(common) - {symbol} for symbol in common if len(common) > 2
        ]
        for walls in (walls for walls in choices if counts.total() - sum(counts[one] for one in walls) > RARE):
            yield Maze(len(rows), len(rows[0]), bytes(symbol in walls for row in rows for symbol in row), None, None)


def bare_table(first: Sequence[Observation]) -> tuple[str, Maze]:
    """Where nothing fits: the table that is written to most, as a board without walls."""
    places = {
        one.name: [use.fields for use in one.uses if list(map(type, use.fields)) == [int, int]]
        for one in holders_in(first)
        if one.sort == "table"
    }
    name = max(places, key=lambda name: len(places[name]), default="")
    rows, cols = (min(max([0, *(place[axis] for place in places.get(name, ()))]) + 1, MAX_SIDE) for axis in (0, 1))
    return name if places.get(name) else "", Maze(rows, cols, bytes(rows * cols), None, None)

"""Mazes in which each room lists its four sides: as the bits of a number or a hex digit, or as four digits.

No file says which bit is which side. Neighbours must agree about the wall between them, and that shows it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, permutations, takewhile
from typing import NamedTuple

from visualizer.formats.sheet import Sheet, check_size, symbol_of
from visualizer.formats.thin import WALL, blocks_sheet
from visualizer.maze import Cell
from visualizer.words import BadInput, Phrase

SAMPLE = 20  # rows, and rooms of each
LEAST_ROOMS = 16  # Fewer could agree by chance.
LEAST_KINDS = 6  # of room
AGREEMENT = 0.8  # of the walls between neighbours, and of the doors

_CODES = {symbol_of(code): code % 16 for code in range(256)} | {digit: int(digit, 16) for digit in "abcdefABCDEF"}
_FLAGGED = "".join(map(symbol_of, range(16, 256)))  # Further bits may mark the ends, in a way that no file explains.


class Rooms(NamedTuple):
    codes: list[bytes]  # a row each
    north: int  # the bit for that side
    south: int
    east: int
    west: int

    def side(self, bit: int, wall_is_set: bool = True) -> list[bytes]:
        """For each room, the wall symbol if it has a wall on this side, or else a space."""
        table = bytes(ord(WALL if bool(code & bit) == wall_is_set else " ") for code in range(256))
        return [row.translate(table) for row in self.codes]

    def facing(self) -> Iterator[tuple[bytes, bytes, Cell, Cell]]:
        """What a run of rooms says of a side, what their neighbours say of it, and the first room of each run."""
        for row, (east, west) in enumerate(zip(self.side(self.east), self.side(self.west), strict=True)):
            yield east[:-1], west[1:], (row, 0), (row, 1)
        for row, (south, north) in enumerate(zip(self.side(self.south), self.side(self.north)[1:], strict=False)):
            yield south, north, (row, 0), (row + 1, 0)

    def clash(self) -> tuple[Cell, Cell] | None:
        """The first neighbours that disagree."""
        for ours, theirs, one, other in self.facing():
            if ours != theirs:
                along = next(at for at in range(len(ours)) if ours[at] != theirs[at])
                return (one[0], one[1] + along), (other[0], other[1] + along)
        return None

    def blocks(self, wall_is_set: bool) -> list[str]:
        north, south, east, west = (self.side(bit, wall_is_set) for bit in self[1:])
        rows = [_between_posts(north[0])]
        for left, right, below in zip(west, east, south, strict=True):
            row = bytearray(b" " * (2 * len(left) + 1))
            row[::2] = left[:1] + right
            rows += [row.decode(), _between_posts(below)]
        return rows


def _between_posts(sides: bytes) -> str:
    return WALL.join(["", *sides.decode(), ""])


def from_sides(sheet: Sheet) -> Sheet | None:
    """The sheet as blocks, if its neighbours agree. The ends that it names are rooms, with the row or x first."""
    rooms = _rooms(sheet)
    if not rooms:
        return None
    blocks = replace(_as_blocks(rooms, sheet.lines[0]), labels=sheet.labels, unclear=sheet.unclear)
    blocks.unmarked = bool(sheet.find(_FLAGGED, 1))
    if sheet.start and sheet.exit:
        a, b, c, d = (2 * index + 1 for index in (*sheet.start, *sheet.exit))
        blocks.placings = [((a, b), (c, d)), ((b, a), (d, c))]
    blocks.unclear |= sheet.quoted_ends()
    return blocks


def from_named_sides(listed: bytes) -> Sheet | None:
    """From rooms whose bits are north, south, east and west, listed row by row or column by column."""
    for run in _runs(listed):
        for codes in (run, [bytes(row) for row in zip(*run, strict=True)]):
            if (rooms := Rooms(codes, 1, 2, 4, 8)) in _agreeing(codes):
                return _as_blocks(rooms, 1)
    return None


def _as_blocks(rooms: Rooms, line: int) -> Sheet:
    height, width = len(rooms.codes), len(rooms.codes[0])
    check_size(2 * height + 1, 2 * width + 1)
    if clash := rooms.clash():
        raise BadInput("read.sides-clash", one=clash[0], other=clash[1])
    blocks = blocks_sheet(rooms.blocks(_wall_is_set(rooms)), [line] * (2 * height + 1))
    are_stacked_squares = height > width and not height % width and " " not in blocks.rows[2 * width]
    if are_stacked_squares:
        raise BadInput("read.sides-stacked", count=height // width)
    return replace(blocks, notes=[Phrase("read.sides"), *blocks.notes])


def _runs(listed: bytes) -> Iterator[list[bytes]]:
    """Each way to cut a list of rooms into runs of one length."""
    for width in range(2, len(listed) // 2 + 1):
        if not len(listed) % width:
            yield [listed[at : at + width] for at in range(0, len(listed), width)]


def joined_rooms(literals: list[Sheet]) -> list[Sheet]:
    """In a literal of three levels, each row of rooms looks like a narrow grid."""
    rows = [sheet for sheet in literals if 1 < sheet.size[1] <= 4 and not sheet.auxiliary]
    rows = list(takewhile(lambda sheet: sheet.size == rows[0].size, rows))
    if len(rows) < 3:
        return literals
    lines = [line for sheet in rows for line in sheet.lines]
    joined = replace(rows[-1], rows=[room for sheet in rows for room in sheet.rows], lines=lines)
    if _rooms(joined):
        return [joined]
    are_adjacent = all(below.lines[0] - above.lines[-1] <= 3 for above, below in pairwise(rows))
    if are_adjacent and rows[0].size[0] >= 2 * rows[0].size[1]:
        raise BadInput("read.cell-lists", line=lines[0])
    return literals


def joined_tables(sheets: list[Sheet]) -> list[Sheet]:
    """Under one size, a table of the rooms' right walls and one of their bottom walls. The outer wall shows which."""
    if len(sheets) != 2 or not sheets[0].sized or sheets[1].sized:
        return sheets
    right, bottom = (sheet.rows for sheet in sheets)
    rows, cols = sheets[0].size
    are_alike = len(bottom) == rows and all(len(row) == cols and not row.strip("01") for row in right + bottom)
    if not are_alike or rows * cols < LEAST_ROOMS:
        return sheets
    is_walled = "0" not in "".join(row[-1] for row in right) + bottom[-1]
    if not is_walled or "0" not in right[-1]:  # Two mazes would each have both walls.
        return sheets
    check_size(2 * rows + 1, 2 * cols + 1)
    outer, south, east = 1, 2, 4  # North and west are read only along the outer wall.
    codes = [
        bytes(outer + east * int(beside) + south * int(below) for beside, below in zip(*pair, strict=True))
        for pair in zip(right, bottom, strict=True)
    ]
    blocks = Rooms(codes, north=outer, south=south, east=east, west=outer).blocks(wall_is_set=True)
    sheet = blocks_sheet(blocks, [sheets[0].lines[0]] * len(blocks))
    return [replace(sheet, notes=[Phrase("read.two-tables"), *sheet.notes])]


def _rooms(sheet: Sheet) -> Rooms | None:
    return next((rooms for codes in _layouts(sheet) for rooms in _agreeing(codes)), None)


def _layouts(sheet: Sheet) -> Iterator[list[bytes]]:
    """Each way in which the sheet could be rows of rooms."""
    rows, cols = sheet.size
    could_be_rooms = not cols % 4 or len(set("".join(sheet.rows[:SAMPLE]))) >= LEAST_KINDS
    symbols = sheet.census().keys() if could_be_rooms else set()
    if set(map(len, sheet.rows)) != {cols}:
        return
    if symbols == {"0", "1"}:
        if rows * cols >= 4 * LEAST_ROOMS:
            codes = [f"{int(row, 2):0{cols // 4}x}".translate(str.maketrans(_CODES)).encode() for row in sheet.rows]
            yield from _runs(b"".join(codes)) if cols == 4 else [codes]
    elif symbols and symbols <= _CODES.keys() and rows * cols >= LEAST_ROOMS:
        yield [row.translate(str.maketrans(_CODES)).encode() for row in sheet.rows]


def _agreeing(codes: list[bytes]) -> Iterator[Rooms]:
    sample = [row[:SAMPLE] for row in codes[:SAMPLE]]
    across = Counter(pair for row in sample for pair in pairwise(row))
    down = Counter(pair for above, below in pairwise(sample) for pair in zip(above, below, strict=True))
    for north, south, east, west in permutations((1, 2, 4, 8)):
        if _agree(across, east, west) and _agree(down, south, north) and len(set(b"".join(sample))) >= LEAST_KINDS:
            yield Rooms(codes, north, south, east, west)


def _agree(neighbours: Counter[tuple[int, int]], ours: int, theirs: int) -> bool:
    """About walls and about doors alike, since two bits that are seldom set agree on little."""
    times_set: Counter[int] = Counter()
    for (one, other), count in neighbours.items():
        times_set[bool(one & ours) + bool(other & theirs)] += count
    return all(times_set[both] > AGREEMENT * (times_set[both] + times_set[1]) for both in (0, 2))


def _wall_is_set(rooms: Rooms) -> bool:
    """The outer sides are walls. Where a file leaves those out, the reverse has too few doors to join the rooms."""
    outer = rooms.side(rooms.north)[0] + rooms.side(rooms.south)[-1]
    wall_is_set = 2 * outer.count(b" ") < len(outer)
    doors = sum(ours.count(b" " if wall_is_set else WALL.encode()) for ours, *_ in rooms.facing())
    entered = sum(len(row) - row.count(15 * wall_is_set) for row in rooms.codes)
    if doors < entered - min(len(rooms.codes), len(rooms.codes[0])):
        raise BadInput("read.sides-unclear")
    return wall_is_set

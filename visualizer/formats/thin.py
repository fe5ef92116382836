"""Mazes whose walls are lines between cells, turned into blocks: N cells and their walls become 2N + 1."""

import re
from collections.abc import Sequence
from itertools import pairwise

from visualizer.formats.sheet import Sheet, check_size
from visualizer.maze import MAX_SIDE, Cell
from visualizer.words import Phrase, Problem

_PYAMAZE_HEADER = re.compile(r"""(?m)^[ "]*cell\W+E\W+W\W+N\W+S\b.*""")
_PYAMAZE_ROW = re.compile(r"\W*(\d{1,9})\W+(\d{1,9})\W+([01])\W+([01])\W+([01])\W+([01])\W*")


def is_thin(rows: list[str]) -> bool:
    return len(rows) > 1 and "|" in rows[1] and "-" in rows[0] + rows[-1] and "|" not in rows[0]


def thin_sheet(rows: list[str], lines: Sequence[int]) -> Sheet:
    """From drawings such as `+--+` and `o---o`, whose cells may be more than one line high."""
    post = rows[0].lstrip()[:1]
    columns = [at for at, symbol in enumerate(rows[0]) if symbol == post]
    if post not in "+o.*" or len(columns) < 2:
        raise Problem("read.thin", line=lines[0], column=1)
    pitch = min(right - left for left, right in pairwise(columns))
    columns = list(range(columns[0], columns[-1] + 1, pitch))
    height = next((at for at, row in enumerate(rows) if at and "|" not in row and (post in row or "-" in row)), 0)
    if height < 2 or (len(rows) - 1) % height:
        raise Problem("read.thin", line=lines[-1], column=1)

    blocks, numbers = [], []
    for at in range(0, len(rows), height):
        for first, last, wall in ((at, at + 1, "-"), (at + 1, at + height, "|")):
            if first == len(rows):
                break
            texts = [row.ljust(columns[-1] + 1) for row in rows[first:last]]
            bars = [bar.start() for bar in re.finditer(r"\|", texts[0]) if wall == "-" or bar.start() not in columns]
            if bars or texts[0][columns[-1] + 1 :].strip():
                raise Problem("read.thin", line=lines[first], column=(bars or [columns[-1] + 1])[0] + 1)
            row = ""
            for left, right in pairwise([*columns, 0]):
                row += "#" if wall == "-" else _block(texts[0][left], wall)
                if right:
                    row += _block("".join(text[left + 1 : right] for text in texts), wall)
            blocks.append(row)
            numbers.append(lines[first])
    return _sheet(blocks, numbers)


def _block(drawn: str, wall: str) -> str:
    return "#" if wall in drawn else drawn.strip()[:1] or " "


def pyamaze_sheets(text: str) -> list[Sheet]:
    """From a table with a line for each cell, which says on which sides it is open."""
    header = _PYAMAZE_HEADER.search(text, 0, 2000)
    if not header:
        return []
    if text.count("\n") > (MAX_SIDE // 2) ** 2:
        check_size(MAX_SIDE + 1, 1)
    sides: dict[Cell, tuple[int, ...]] = {}
    top = text.count("\n", 0, header.end()) + 1
    for number, line in enumerate(text[header.end() :].split("\n"), top):
        if line.strip(' \t,;"'):
            fields = _PYAMAZE_ROW.fullmatch(line[:200])
            row, col, *ways = map(int, fields.groups()) if fields else (0, 0)
            if not (row and col) or (2 * row - 1, 2 * col - 1) in sides:
                raise Problem("read.pyamaze-row", line=number)
            check_size(2 * row + 1, 2 * col + 1)
            sides[2 * row - 1, 2 * col - 1] = (number, *ways)
    rows, cols = (max((cell[axis] for cell in sides), default=1) + 2 for axis in (0, 1))
    if len(sides) != (rows // 2) * (cols // 2):
        raise Problem("read.pyamaze-short", found=len(sides), wanted=(rows // 2) * (cols // 2))

    blocks = [["#"] * cols for _ in range(rows)]
    for (row, col), (number, *ways) in sides.items():
        blocks[row][col] = " "
        for side, (dr, dc) in enumerate(((0, 1), (0, -1), (-1, 0), (1, 0))):
            other = sides.get((row + 2 * dr, col + 2 * dc))
            if other and other[1 + (side ^ 1)] != ways[side]:
                raise Problem("read.pyamaze-clash", line=number, other=other[0])
            if other and ways[side]:
                blocks[row + dr][col + dc] = " "
    sheet = _sheet(["".join(row) for row in blocks], [top] * rows)
    sheet.start, sheet.exit = (rows - 2, cols - 2), (1, 1)
    sheet.notes.append(Phrase("read.pyamaze-ends"))
    return [sheet]


def _sheet(blocks: list[str], lines: Sequence[int]) -> Sheet:
    return Sheet(blocks, lines, thin=True, notes=[Phrase("read.thin-as-blocks")])


def original_moves(route: Sequence[Cell]) -> int:
    """The length of a route through blocks, counted in the cells of the thin-wall maze."""
    return max(sum(row % 2 and col % 2 for row, col in route) - 1, 0)

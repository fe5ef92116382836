"""Reads the tables that pyamaze saves."""

import re

from visualizer.formats.sheet import Sheet, check_size
from visualizer.formats.thin import blocks_sheet
from visualizer.maze import MAX_SIDE, Cell
from visualizer.words import BadInput, Phrase

_HEADER = re.compile(r"""(?m)^[ "]*cell\W+E\W+W\W+N\W+S\b.*""")
_ROW = re.compile(r"\W*(\d{1,9})\W+(\d{1,9})\W+([01])\W+([01])\W+([01])\W+([01])\b.*")


def pyamaze_sheets(text: str) -> list[Sheet]:
    """From a table with a line for each cell, which says on which sides it is open."""
    header = _HEADER.search(text, 0, 2000)
    if not header:
        return []
    if text.count("\n") > (MAX_SIDE // 2) ** 2:
        check_size(MAX_SIDE + 1, 1)
    sides: dict[Cell, tuple[int, ...]] = {}
    top = text.count("\n", 0, header.end()) + 1
    for number, line in enumerate(text[header.end() :].split("\n"), top):
        if line.strip(' \t,;"'):
            fields = _ROW.fullmatch(line[:200])
            row, col, *ways = map(int, fields.groups()) if fields else (0, 0)
            if not (row and col) or (2 * row - 1, 2 * col - 1) in sides:
                raise BadInput("read.pyamaze-row", line=number)
            check_size(2 * row + 1, 2 * col + 1)
            sides[2 * row - 1, 2 * col - 1] = (number, *ways)
    rows, cols = (max((cell[axis] for cell in sides), default=1) + 2 for axis in (0, 1))
    if len(sides) != (rows // 2) * (cols // 2):
        raise BadInput("read.pyamaze-short", found=len(sides), wanted=(rows // 2) * (cols // 2))

    blocks = [["#"] * cols for _ in range(rows)]
    for (row, col), (number, *ways) in sides.items():
        blocks[row][col] = " "
        for side, (dr, dc) in enumerate(((0, 1), (0, -1), (-1, 0), (1, 0))):
            other = sides.get((row + 2 * dr, col + 2 * dc))
            if other and other[1 + (side ^ 1)] != ways[side]:
                raise BadInput("read.pyamaze-clash", line=number, other=other[0])
            if other and ways[side]:
                blocks[row + dr][col + dc] = " "
    sheet = blocks_sheet(["".join(row) for row in blocks], [top] * rows)
    sheet.start, sheet.exit = (rows - 2, cols - 2), (1, 1)
    sheet.notes.append(Phrase("read.pyamaze-ends"))
    return [sheet]

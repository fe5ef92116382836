"""Decides what the spaces in a grid are: layout between the cells, or floor."""

import re

from visualizer.formats.lines import Line

FLOORS = ".□-Oo·_"  # Where these outnumber the spaces, a space is not the floor.
WALLED = 0.7  # the share of wall at which an edge counts as the maze's own


def with_empty_rows(lines: list[Line]) -> list[Line]:
    """The lines that hold cells. Where the floor is a space, a full line of spaces is a row too."""
    rows = [line for line in lines if line.cells and not line.numbers]
    if not rows or any(set(row.cells) & set("01" + FLOORS) for row in rows[:50]):
        return [line for line in lines if line.cells]
    empty = " " * max(len(row.text) for row in rows)
    return [line._replace(cells=line.cells or empty) for line in lines if line.cells or line.text == empty]


def cells_of(lines: list[Line], width: int | None) -> list[str]:
    """The rows, a character a cell. `width` is the one that the file states."""
    cells = [line.cells for line in lines]
    if any(digit in row for row in cells for digit in "01"):
        margin = min(len(row) - len(row.lstrip()) for row in cells)  # empty columns of a spreadsheet
        return [row[margin:] for row in cells]
    if any(line.delimited for line in lines):
        return _padded(cells, width)

    texts = [line.text for line in lines]
    floors = sum(row.count(symbol) for row in cells for symbol in FLOORS)
    if any(re.search(r"\S\S", text) for text in texts):
        return cells if floors > sum(row.count(" ") for row in cells) else _padded(texts, width)

    # No two symbols touch, so a space may stand between every two cells.
    unbroken = [len(line.text.strip()) == 2 * len(line.cells) - 1 for line in lines]
    if floors or (all(unbroken) and len(set(map(len, cells))) == 1):
        return cells
    framed = len(lines) > 2 and unbroken[0] and unbroken[-1] and min(len(cells[0]), len(cells[-1])) > 2
    halved = framed and not any(text[1::2].strip() for text in texts)
    return _padded([text[::2] for text in texts] if halved else texts, width)


def _padded(texts: list[str], width: int | None) -> list[str]:
    """Editors drop the spaces at the end of a line. A margin is floor too, unless the maze has a wall on that side."""
    if width and max(len(text.rstrip()) for text in texts) <= width:
        return [text.rstrip().ljust(width) for text in texts]
    left = min(len(text) - len(text.lstrip()) for text in texts)
    right = max(len(text.rstrip()) for text in texts)

    def walled(column: int) -> bool:
        return sum(bool(text[column : column + 1].strip()) for text in texts) > WALLED * len(texts)

    begin, end = left if walled(left) else 0, right if walled(right - 1) else max(right, min(map(len, texts)))
    return [text.ljust(end)[begin:end] for text in texts]

"""Decides what the spaces in a grid are: layout between the cells, or floor."""

import re
from collections.abc import Sequence

from visualizer.formats.lines import Line
from visualizer.formats.sheet import number_of
from visualizer.words import BadInput

FLOORS = ".□-Oo·_"  # Where these outnumber the spaces, a space is not the floor.
DIVIDERS = "|[]()"
BETWEEN_DIGITS = "-:./&"  # Among other symbols, these are cells.
MARGINS = "|$"
WALLED = 0.7  # the share of wall at which an edge counts as the maze's own
_WIDE = re.compile("[■□●○★☆▣▩\0]++")  # A Korean console gives each of these the width of two spaces.
_DASHES = re.compile(r"(?: ++-++){2,}+ *+")
_DOUBLED = re.compile(r"(?:##|██|▓▓|  |\.\.|[A-Z] | [A-Z]|SS|EE){5,}+")


def with_empty_rows(lines: list[Line]) -> list[Line]:
    """The lines that hold cells. Where the floor is a space or an empty cell, a line of those is a row too."""
    lines = _with_open_levels(lines)
    filled = [line for line in lines if line.cells]
    rows = [line for line in filled if not line.numbers or (line.delimited and " " in line.cells.strip())]
    if not rows or not _floor_is_blank(rows):
        return filled
    width, table = max(map(_width, rows)), any(row.delimited for row in rows)
    least = width if table else max(len(row.text.rstrip()) for row in rows)  # A row may end in a stray space.
    lines = [line._replace(numbers=()) if line.delimited and not line.cells.strip("1 ") else line for line in lines]
    return [
        line._replace(cells=line.cells or " " * width)
        for line in lines
        if line.cells or (line.blank and least <= _width(line) <= width)
    ]


def _with_open_levels(lines: list[Line]) -> list[Line]:
    """Thin walls without posts leave a blank line wherever no wall runs between two rows."""
    if not any(_DASHES.fullmatch(line.text) for line in lines[:6]):
        return lines
    levels = {at for at in range(1, len(lines) - 1) if "|" in lines[at - 1].text and "|" in lines[at + 1].text}
    return [line._replace(cells=" ") if at in levels and line.blank else line for at, line in enumerate(lines)]


def _is_drawn(rows: list[Line]) -> bool:
    """Whether symbols touch along an outer wall, while the rows within have gaps."""
    walled = any(re.search(r"([^\s,;])\1{3}", row.text) for row in (rows[0], rows[-1]))
    return walled and sum(" " in row.text.strip() and not row.delimited for row in rows[:50]) > len(rows[:50]) / 3


def _floor_is_blank(rows: list[Line]) -> bool:
    if any(
        len(row.cells) < len(row.text.replace(" ", "")) and row.is_numeric and not row.delimited for row in rows[:50]
    ):
        return False  # Numbers of several characters need the spaces.
    if _is_drawn(rows):
        return True
    symbols, gaps = _terrain([row.cells for row in rows]), [row for row in rows[:50] if " " in row.cells.strip()]
    if gaps and len(symbols) == 2:
        return True
    if "0" in symbols or (not gaps and ("1" in symbols or (rows[0].delimited and len(symbols) > 2))):
        return False
    return any(row.delimited for row in gaps) or not symbols & set(FLOORS)


def _terrain(rows: list[str]) -> set[str]:
    """The symbols of the first rows, but for a lone digit between walls of another symbol, which is a mark."""
    sample = "".join(rows[:50])
    is_drawn = not any(map(str.isdigit, rows[0]))
    return {symbol for symbol in set(sample) if not (is_drawn and symbol.isdigit() and sample.count(symbol) == 1)}


def _width(line: Line) -> int:
    """With the blank cells at its end."""
    return 1 + max(map(line.text.count, ",;\t")) if re.search("[,;\t]", line.text) else len(line.text)


def _is_wall(edge: Sequence[str]) -> bool:
    return sum(bool(symbol.strip()) for symbol in edge) > WALLED * len(edge)


def cells_of(lines: list[Line], width: int | None) -> list[str]:
    """The rows, a character a cell. `width` is the one that the file states."""
    cells = [line.cells for line in lines]
    if _has_blank_cells_between_spaces(lines):
        return _padded([line.text[::2] for line in lines], width)
    blank_floor = _floor_is_blank(lines)
    numeric = _terrain(cells) & set("01") or None not in map(number_of, cells[0])
    if numeric and not blank_floor:
        margin = min(len(row) - len(row.lstrip()) for row in cells)  # empty columns of a spreadsheet
        return [line.cells.lstrip() if "\t" in line.text else line.cells[margin:] for line in lines]
    if any(line.delimited for line in lines):
        return _padded(cells, width) if width or not (blank_floor and "".join(cells).strip()) else _table_cells(lines)

    texts = [line.text for line in lines]
    floors = sum(row.count(symbol) for row in cells for symbol in FLOORS)
    if any(re.search(r"\S\S", text) for text in texts):
        stray_spaces = floors > sum(text.strip().count(" ") for text in texts) and not _is_drawn(lines)
        return cells if stray_spaces else _padded(_with_spaces_intact(lines), width)

    # No two symbols touch, so a space may stand between every two cells.
    unbroken = [len(line.text.strip()) == 2 * len(line.cells) - 1 for line in lines]
    fills_the_width = width in (None, len(cells[0]))
    if floors or (all(unbroken) and len(set(map(len, cells))) == 1 and fills_the_width):
        return cells
    edges = [(cells[at].strip(), texts[at].strip()[::2]) for at in (0, -1)]
    framed = len(lines) > 2 and all(len(symbols) > max(2, WALLED * len(places)) for symbols, places in edges)
    halved = framed and width != max(map(len, texts)) and not any(text[1::2].strip() for text in texts)
    return _padded([text[::2] for text in texts] if halved else texts, width)


def _has_blank_cells_between_spaces(lines: list[Line]) -> bool:
    """Whether a space follows each cell, and a row that ends with the top wall has far fewer symbols."""
    top = lines[0]
    are_spaced = not any(line.delimited or line.text[1::2].strip() for line in lines[:50])
    as_long = [line for line in lines[:50] if len(line.text.rstrip()) == len(top.text.rstrip())]
    is_walled = len(top.cells.strip()) > 3 and len(top.text.rstrip()) <= 2 * len(top.cells) + 1
    return are_spaced and is_walled and any(len(line.cells) < len(top.cells) - 2 for line in as_long)


def _with_spaces_intact(lines: list[Line]) -> list[str]:
    """A web page turns each run of spaces into one. The right wall then ends early, in row after row."""
    texts = [line.text for line in lines]
    rows = [text.strip() for text in texts]
    other_walls = rows[0] + rows[-1] + "".join(text[:1] for text in texts)
    is_walled = len(rows) > 6 and len(rows[0]) == len(rows[-1]) > 6 and " " not in other_walls
    short = [line for line, row in zip(lines, rows, strict=True) if len(row) < len(rows[0])]
    if is_walled and len(short) > len(rows) / 3 and not any("  " in row for row in rows):
        raise BadInput("read.lost-spaces", line=short[0].number)
    return texts


def _table_cells(lines: list[Line]) -> list[str]:
    """Of a spreadsheet whose floor is empty cells. Those beyond a wall are a margin."""
    if all(re.fullmatch(r"(?:[^,],)++[^,]?", line.text) for line in lines):  # A typed space is floor, not a margin.
        return [line.text[::2] for line in lines]
    width = max(map(_width, lines))
    rows = [line.cells.ljust(width) for line in lines]
    used = [at for at, row in enumerate(rows) if row.strip()]
    left, right = min(len(row) - len(row.lstrip()) for row in rows), max(len(row.rstrip()) for row in rows)
    inner = [row[left:right] for row in rows[used[0] : used[-1] + 1]]
    margins = (used[0], len(rows) - 1 - used[-1], left, width - right)
    edges = (inner[0], inner[-1], [row[0] for row in inner], [row[-1] for row in inner])
    for margin, edge, line in zip(margins, edges, (0, -1, 0, 0), strict=True):
        if margin and not _is_wall(edge):
            raise BadInput("read.empty-edge", line=lines[line].number)
    return inner


def without_dividers(rows: list[str]) -> list[str] | None:
    """From `|0|1|`, `0-1` or `[#][ ]`: all columns but every second, third or fourth are the same throughout."""
    dividers = DIVIDERS + BETWEEN_DIGITS * rows[0][:1].isdigit()
    if min(len(rows), len(rows[0]) // 2) < 3 or len(set(map(len, rows))) > 1 or not set(rows[0]) & set(dividers):
        return None
    for pitch in (2, 3, 4):
        kinds = [set("".join(row[at::pitch] for row in rows[:50])) for at in range(pitch)]
        varied = [at for at in range(pitch) if not (len(kinds[at]) == 1 and kinds[at] <= set(dividers + " "))]
        if len(varied) == 1 and any(kind != {" "} for at, kind in enumerate(kinds) if at not in varied):
            return [row[varied[0] :: pitch] for row in rows]
    return None


def without_margin(rows: list[str]) -> list[str]:
    """A symbol that begins or ends every row, and is nowhere else, only shows where the row does."""
    for symbol in MARGINS if len(rows) > 2 else ():
        for trimmed in ([row.removeprefix(symbol) for row in rows], [row.removesuffix(symbol) for row in rows]):
            if all(len(new) < len(old) and symbol not in new for new, old in zip(trimmed, rows, strict=True)):
                return trimmed
    return rows


def single_width(rows: list[str]) -> list[str] | None:
    """A maze that was printed two characters to a cell, to look square, with one to a cell."""
    if len(rows) < 5 or len(set(rows)) < 3:
        return None
    narrowed = [row.rstrip().replace("  ", "\0") for row in rows]
    if all(map(_WIDE.fullmatch, narrowed)) and len(set(map(len, narrowed))) < len({len(row.rstrip()) for row in rows}):
        return [row.replace("\0", " ").ljust(max(map(len, narrowed))) for row in narrowed]
    are_doubled = all(map(_DOUBLED.fullmatch, rows)) and bool(re.search("[#█▓]", "".join(rows[:50])))
    return ["".join(map(max, row[::2], row[1::2], strict=True)) for row in rows] if are_doubled else None


def within_the_walls(rows: list[str]) -> list[str]:
    """Without a blank margin that runs beside a wall. Rows of unequal length stay so, since that is a fault."""
    return _padded(rows, None) if len(set(map(len, rows))) == 1 and len(rows) > 2 and "".join(rows).strip() else rows


def _padded(texts: list[str], width: int | None) -> list[str]:
    """Editors drop the spaces at the end of a line. A margin is floor too, unless the maze has a wall on that side."""
    if width and max(len(text.rstrip()) for text in texts) <= width:
        return [text.rstrip().ljust(width) for text in texts]
    left = min(len(text) - len(text.lstrip()) for text in texts)
    right = max(len(text.rstrip()) for text in texts)
    walled = [_is_wall([text[column : column + 1] for text in texts]) for column in (left, right - 1)]
    begin, end = left if walled[0] else 0, right if walled[1] else max(right, min(map(len, texts)))
    return [text.ljust(end)[begin:end] for text in texts]

"""Makes a sheet of each grid in a text, with what the numbers and the words around it say."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from visualizer.formats.blocks import Block, blocks_of
from visualizer.formats.choice import best_formed
from visualizer.formats.headings import read_headings
from visualizer.formats.legend import remarked_walls
from visualizer.formats.lines import Line, split_lines
from visualizer.formats.lookalikes import (
    reject_headings,
    reject_joined_rows,
    reject_lost_row,
    reject_other_notations,
    reject_stripped_row,
)
from visualizer.formats.remarks import FIELD, MOST_TEXT, is_an_end, read_ends, words_stand_below
from visualizer.formats.sheet import Hints, Sheet
from visualizer.formats.spacing import cells_of, single_width, without_dividers, without_margin
from visualizer.formats.thin import thin_sheet
from visualizer.words import BadInput, Phrase

STRAY = 7  # So few marks among blanks are bullets or headings, if anything else is in the file.

_MAP_SIZE = re.compile(r"(?m)^ *(height|width) +(\d{1,9}) *$")


def grid_sheets(text: str, hints: Hints, headed: bool = True) -> list[Sheet]:
    """Unless `headed`, no line of numbers is anything but a row."""
    lines = [line if headed else line._replace(numbers=()) for line in split_lines(text, hints)]
    blocks = blocks_of(lines, hints.case is not None)
    found = [(_sheet(block, case), block) for case, block in enumerate(blocks, 1)]
    best = {id(sheet) for sheet in best_formed([sheet for sheet, _ in found], alone=True)}
    found = [(sheet, block) for sheet, block in found if id(sheet) in best]
    if not found:
        return []

    # Words between two grids belong to the second, unless the file puts its words underneath.
    before, after = lines[: found[0][1].span[0] - 1], lines[found[-1][1].span[1] :]
    words_below = len(found) == 1 or _are_words_below(before, after)
    bounds = [0, *(number for _, block in found for number in block.span), len(lines) + 1]
    for index, (sheet, block) in enumerate(found):
        above = lines[bounds[2 * index] : block.rows[0].number - 1]
        below = lines[block.rows[-1].number : bounds[2 * index + 3] - 1]
        own_side = below if words_below else above
        own_words = above + below if words_below and not index else own_side
        unread = [line for line in own_words if not block.span[0] <= line.number <= block.span[1]]
        sheet.around = "\n".join(line.text for line in unread)[-2 * MOST_TEXT :]
        try:
            for line in (*above[-1:], *below[:1]):
                reject_lost_row(line, sheet)
            _read_prose(sheet, unread)
            if not (sheet.sized or sheet.start):
                reject_joined_rows(block.rows)
        except BadInput as fault:
            sheet.fault = fault if fault.key == "read.one-line" else sheet.fault or fault
        if sheet.thin:
            sheet.doubt_numbers()
    _note_wrong_count(found[0][1], [sheet for sheet, _ in found])
    return [sheet for sheet, _ in found]


def _are_words_below(before: list[Line], after: list[Line]) -> bool:
    first, last = ("\n".join(_prose(lines))[-MOST_TEXT:] for lines in (before, after))
    return words_stand_below(first, last, usually=all(line.blank for line in before))


def _prose(lines: list[Line]) -> Iterator[str]:
    """The lines of words. A name that stands alone takes the numbers below it."""
    for line, below in zip_longest(lines, lines[1:]):
        if not line.cells and not line.blank:
            has_value_below = below and below.numbers and below.number == line.number + 1 and is_an_end(line.text)
            yield f"{line.text.rstrip(' :')}: {below.text}" if has_value_below else line.text


def _note_wrong_count(first: Block, sheets: list[Sheet]) -> None:
    count = first.above[0].numbers if len(first.above) > 1 else ()
    if len(count) == 1 and first.size and count[0] not in (len(sheets), *first.size):  # It may be a side instead.
        for sheet in sheets:
            sheet.notes.append(Phrase("read.wrong-count", promised=count[0], found=len(sheets)))


def _sheet(block: Block, case: int) -> Sheet:
    numbers = [line.number for line in block.rows]
    sheet = Sheet([line.cells for line in block.rows], numbers)
    try:
        reject_other_notations(block.rows)
        drawn = [line.cells if line.delimited else line.text for line in block.rows]
        sheet = thin_sheet(drawn, numbers) or _of_cells(block, numbers)
        if not block.size:
            reject_headings(sheet)
            reject_stripped_row(sheet)
        read_headings(sheet, block, case)
    except BadInput as fault:
        sheet.fault = fault
    is_ragged = len(set(map(len, sheet.rows))) > 1  # Where rows are broken, a blank line is the lesser fault.
    faults = [None if is_ragged else block.fault, *(line.fault for line in block.rows), sheet.fault]
    sheet.fault = next(filter(None, faults), None)
    return sheet


def _of_cells(block: Block, numbers: list[int]) -> Sheet:
    rows = cells_of(_without_indent(block), block.size[1] if block.size else None)
    margin = next((at for at, line in enumerate(block.rows) if line.cells.strip()), 0) * (len(rows) < len(numbers))
    sheet = Sheet(rows, numbers[margin:])
    sheet.judge_style = bool(block.size) and all(line.cells == line.text.strip() for line in block.rows)
    cells = "".join(rows[:50])
    is_sparse = " " in cells or len(set(map(len, rows))) > 1
    sheet.auxiliary = is_sparse and len(cells) - cells.count(" ") <= STRAY and not block.size
    sheet.rows = without_dividers(rows) or without_margin(rows)
    if not block.size and (halved := single_width(rows)):
        sheet.rows, sheet.notes = halved, [Phrase("read.double-width")]
    return sheet


def _without_indent(block: Block) -> list[Line]:
    """Spaces that the size has before it too are no floor."""
    indent = " " * min((len(line.text) - len(line.text.lstrip(" ")) for line in block.above), default=0)
    if not indent or not all(line.text.startswith(indent) for line in block.rows):
        return block.rows
    return [line._replace(text=line.text.removeprefix(indent)) for line in block.rows]


def _read_prose(sheet: Sheet, lines: list[Line]) -> None:
    rest = []
    for line in _prose(lines):
        if field := FIELD.match(line):
            name, value = field[1].lower(), field[2].strip()
            if name == "wall":
                sheet.wall = value.strip("\"',;") or None
            else:
                sheet.labels[name] = value
        else:
            rest.append(line)
    text = "\n".join(rest)[-2 * MOST_TEXT :]
    read_ends(text, sheet)
    sheet.remarked_walls = remarked_walls(text)
    size = dict(_MAP_SIZE.findall(text))
    if len(size) == 2:
        sheet.sized, sheet.unmarked = True, "type " in text
        if (int(size["height"]), int(size["width"])) != sheet.size:
            stated, found = "{height} × {width}".format(**size), "{} × {}".format(*sheet.size)
            raise BadInput("read.wrong-size", line=sheet.lines[0], size=stated, found=found)

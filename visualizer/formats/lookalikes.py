"""Refuses, by name, what would pass for one square grid and is something else."""

import re
from collections import Counter
from itertools import pairwise

from visualizer.formats.lines import Line
from visualizer.formats.remarks import FIELD, named_ends
from visualizer.formats.sheet import Sheet, counts_up
from visualizer.words import BadInput

LONGEST_SINGLE = 24  # characters; a longer line that stands alone is a whole grid without its line ends

_END_LABEL = re.compile("start|finish|exit|goal|entrance", re.I)
_WORD = re.compile("[a-z]{3,}+")
_CODES = re.compile(r"\w{2,}+(?: \w{2,}+){2,}+")
_TWO_BITS = re.compile(r"\s*(?:[01]{2}(?:[\s,;]+|$)){3,}+")
_PIPES = re.compile("[-+|─-╿]+")  # lines that leave no room for a floor
_GUTTER = re.compile(r"(?<=\S) {3,}+(?=\S)")


def reject_other_notations(rows: list[Line]) -> None:
    """These would pass for a square grid of blocks."""
    indents = [len(row.text) - len(row.text.lstrip(" ")) for row in rows]
    is_spaced = all(len(row.text.strip()) == 2 * len(row.cells) - 1 and not row.delimited for row in rows)
    if len(rows) > 3 and is_spaced and indents == [indents[0] + at % 2 for at in range(len(rows))]:
        raise BadInput("read.staggered", line=rows[0].number)
    symbols = set("".join(row.cells for row in rows[:50]))
    are_glyphs = "7" in symbols and len(symbols) > 2 and symbols <= set("7_|*")  # A 7 is a top and a right side.
    are_pipes = symbols >= set("+-|") and all(_PIPES.fullmatch(row.text.strip()) for row in rows[:50])
    if are_glyphs or are_pipes or (len(symbols) > 2 and all(_TWO_BITS.fullmatch(row.text) for row in rows[:50])):
        raise BadInput("read.side-symbols", line=rows[0].number)
    codes = [row.cells.split() for row in rows[:50] if _CODES.fullmatch(row.cells)]
    if len(codes) == len(rows[:50]) > 2 and len(set(map(len, codes))) == 1:
        raise BadInput("read.long-cell", line=rows[0].number, column=1, symbol=codes[0][0][:20])
    if _are_side_by_side([row.text for row in rows[:50]]):
        raise BadInput("read.side-by-side", line=rows[0].number)
    for edge, rest in ((rows[0], rows[1:50]), (rows[-1], rows[-50:-1])) if len(rows) > 3 else ():
        word = _WORD.search(edge.cells)
        if word and len(set(word[0]) - set("".join(row.cells for row in rest))) > 2:
            raise BadInput("read.words-in-row", line=edge.number, column=word.start() + 1)
    for row in rows[:50] + rows[-50:]:
        if "\t" in row.cells:
            raise BadInput("read.tab", line=row.number)
        if label := _END_LABEL.search(row.cells):
            raise BadInput("read.words-in-row", line=row.number, column=label.start() + 1)


def _are_side_by_side(texts: list[str]) -> bool:
    """Whether a wide gap runs from the first row to the last, but for an arrow across it."""
    gaps = [{gap.span() for gap in _GUTTER.finditer(text)} for text in texts]
    times = Counter(gap for row in gaps for gap in row)
    gutters = [gap for gap in gaps[0] & gaps[-1] if times[gap] >= len(texts) - 1]
    parts = re.split(_GUTTER, texts[0].strip())
    return len(texts) > 3 and bool(gutters) and len(set(map(len, parts))) == 1 and len(parts[0]) > 4


def reject_joined_rows(rows: list[Line]) -> None:
    if len(rows) == 1:
        cells, longest = rows[0].text.strip(), LONGEST_SINGLE
    elif all(len(row.cells) == 1 for row in rows):
        cells, longest = "".join(row.cells for row in rows), LONGEST_SINGLE // 2
    else:
        return
    is_a_corridor = len(set(cells[1:-1])) == 1
    could_be_a_square = cells.isdigit() and len(cells) in (9, 16)
    if (len(cells) > longest or could_be_a_square) and not is_a_corridor:
        raise BadInput("read.one-line", line=rows[0].number)


def reject_headings(sheet: Sheet) -> None:
    top, left = sheet.rows[0].strip(), "".join(row[:1] for row in sheet.rows)
    if len(top) > 3 and len(sheet.rows) > 1 and counts_up(top[:9]):
        raise BadInput("read.column-numbers", line=sheet.lines[0])
    right = "".join(row.rstrip()[-1:] for row in sheet.rows)
    if len(left) > 3 and any(counts_up(side[:9]) for side in (left, left[::-1], right)):
        raise BadInput("read.row-numbers", line=sheet.lines[0])


def reject_stripped_row(sheet: Sheet) -> None:
    """An editor may strip a row of blank floor to nothing. In a maze with side walls, a blank line is only stray."""
    gaps = [above + 1 for above, below in pairwise(sheet.lines) if below > above + 1]
    open_at_a_side = sum(row[:1] == " " or row[-1:] == " " for row in sheet.rows)
    is_double_spaced = len(gaps) >= max(3, len(sheet.rows) / 2)
    if gaps and open_at_a_side > min(2, len(sheet.rows) / 2) and not (is_double_spaced or sheet.thin):
        raise BadInput("read.blank-row", line=gaps[0])


def reject_lost_row(line: Line, sheet: Sheet) -> None:
    """A row with words on its line must not pass for a title, or the maze would lose it."""
    if line.numbers or line.blank or sheet.sized or FIELD.match(line.text) or any(named_ends(line.text)):
        return
    width = len(sheet.rows[0])
    symbols = re.escape("".join(set(sheet.rows[0] + sheet.rows[-1] + sheet.rows[len(sheet.rows) // 2]) - {" "}) or " ")
    row = re.search(rf"(?:[{symbols}][ ,;\t]*){{{max(3, width - 1)}}}", line.text)
    tokens = re.split(r" *[,;\t] *| +", line.text.strip(" "))
    cells = sum(bool(re.fullmatch(f"[{symbols}]", token)) for token in tokens)
    one_stray = cells > 0 and cells + tokens[:width].count("") == width - 1 and width > 2 and not any(tokens[width:])
    text = line.text.strip()
    sides = {"|"} | {row[0] for row in sheet.rows if row and row[0] == row[-1] and not row[0].isalnum()}
    is_between_walls = text[0] == text[-1] and text[0] in sides and abs(len(text) - width) <= 2 and not sheet.thin
    if (
        row or is_between_walls or (one_stray and not re.search("[:=]", line.text))
    ) and not line.text.lstrip().startswith(("# ", "//")):
        raise BadInput("read.words-in-row", line=line.number, column=row.start() + 1 if row else 1)

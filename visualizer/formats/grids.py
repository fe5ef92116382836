"""Finds the grids among the lines of a text, each with the size, the start and the exit that stand around it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from visualizer.formats.legends import MARKS
from visualizer.formats.lines import Line, split_lines
from visualizer.formats.sheet import Hints, Sheet, check_size, read_named_ends
from visualizer.formats.thin import is_thin, thin_sheet
from visualizer.words import Phrase, Problem

_FIELD = re.compile(r"\s*((?:title|note)(?:\.\w+)?|wall)\s*:\s*(.*?)\s*$")
_MAP_SIZE = re.compile(r"(?m)^\s*(height|width) +(\d{1,9})\s*$")
_STARTS = {start for start, _ in MARKS}


class Block(NamedTuple):
    rows: list[Line]
    size: tuple[int, ...] = ()
    ends: tuple[int, ...] = ()  # the start's row and column, then the exit's
    ends_lead: bool = False
    first: int = 0  # the numbers of its first and last lines, header and trailer included
    last: int = 0


def grid_sheets(text: str, hints: Hints) -> list[Sheet]:
    lines = split_lines(text, hints.wall or "")
    data = [line for line in lines if line.cells]
    if len(data) > 2:  # A rule under a title is not a row.
        data = [line for line in data if not _is_underline(line, data)]
    promised = None
    if len(data) > 2 and len(data[0].numbers) == 1 and not _sized(data, 0) and _begins_case(data, 1, 1):
        promised = data.pop(0).numbers[0]
    blocks = list(_blocks(data, lines, hints))

    sheets = []
    for index, block in enumerate(blocks):
        above = lines[blocks[index - 1].last if index else 0 : block.rows[0].number - 1]
        below = lines[block.rows[-1].number : blocks[index + 1].first - 1 if index + 1 < len(blocks) else None]
        sheet = _sheet(block)
        # Words between two grids belong to the second, unless the file puts its words underneath.
        words_below = not any(line.text.strip() for line in lines[: blocks[0].first - 1])
        _read_prose(sheet, above + below if len(blocks) == 1 else below if words_below else above)
        for line in (*above[-1:], *below[:1]):
            _reject_lost_row(line, sheet)
        if promised is not None and promised != len(blocks):
            sheet.notes.append(Phrase("read.wrong-count", promised=promised, found=len(blocks)))
        sheets.append(sheet)
    return sheets


def _is_underline(line: Line, data: list[Line]) -> bool:
    """Whether this is a rule of dashes in a file whose rows have none."""
    if len(line.cells) < 3 or line.cells.strip("-"):
        return False
    rows = "".join(other.cells for other in data[:60] if other.cells.strip("-"))
    return bool(rows) and not set(rows) & set("-|@")


def _places(data: list[Line], at: int) -> tuple[tuple[int, ...], int]:
    """The start and the exit, if they stand here on one line or two, and how many lines that is."""
    counts = [len(line.numbers) for line in data[at : at + 2]]
    used = 2 if counts == [2, 2] else 1 if counts[:1] == [4] else 0
    return tuple(number for line in data[at : at + used] for number in line.numbers), used


def _fits(line: Line, width: int) -> bool:
    has_digits = line.cells[0].isdigit()
    return len(line.cells) == width or (not has_digits and (line.delimited or " " in line.text))


def _sized(data: list[Line], at: int) -> tuple[Block, int] | None:
    """The grid that follows a size at this line and matches it, and where the next one may begin."""
    size = data[at].numbers if at < len(data) else ()
    if len(size) not in (1, 2) or min(size) < 1:
        return None
    for height, width in ((size[0], size[-1]), (size[-1], size[0])):
        for leading, used in (((), 0), _places(data, at + 1)):
            begin = at + 1 + used
            end = begin + height
            if end > len(data) or not all(_fits(data[index], width) for index in range(begin, end)):
                continue
            trailing, more = _places(data, end) if not leading else ((), 0)
            if more and end + more < len(data) and _is_row_after(data, end + more, width):
                trailing, more = (), 0  # Those numbers head the next grid.
            if more == 1 and width == 4 and not set(data[end].cells) - set("01"):
                continue  # That is one row too many, not a start and an exit.
            if not more and end < len(data) and _continues(data, end, width):
                continue
            block = Block(data[begin:end], (height, width), leading or trailing, bool(leading))
            return block._replace(first=data[at].number, last=data[end + more - 1].number), end + more
    return None


def _is_row_after(data: list[Line], at: int, width: int) -> bool:
    """Whether this line is a row of cells, rather than the size or the number of a further grid."""
    numbers = data[at].numbers
    follows = data[at].number == data[at - 1].number + 1
    return follows and (len(numbers) not in (1, 2) or at + 1 == len(data) or (width <= 2 and 0 in numbers))


def _continues(data: list[Line], at: int, width: int) -> bool:
    """Whether this line is one more row of the grid above it."""
    line = data[at]
    if len(line.numbers) not in (1, 2):
        return line.number == data[at - 1].number + 1
    return len(line.cells) == width and (not set(line.cells) - set("0123") and not _heads_grid(data, at))


def _heads_grid(data: list[Line], at: int) -> bool:
    size = data[at].numbers
    return min(size) > 0 and at + min(size) < len(data) and len(data[at + 1].cells) in size and max(size) > 1


def _begins_case(data: list[Line], at: int, case: int) -> bool:
    return (
        bool(_sized(data, at)) and (len(data[at].cells) != len(data[at - 1].cells) or not _all_rows(data))
    ) or _is_label(data, at, case)


def _all_rows(data: list[Line]) -> bool:
    return len({len(line.cells) for line in data}) == 1 and not set("".join(line.cells for line in data)) - set("0123")


def _is_label(data: list[Line], at: int, case: int) -> bool:
    """Whether this line only numbers the grid below it."""
    return data[at].numbers == (case,) and at + 1 < len(data) and len(data[at + 1].cells) > len(data[at].cells) + 1


def _blocks(data: list[Line], lines: list[Line], hints: Hints) -> Iterator[Block]:
    at, case = 0, 1
    while at < len(data):
        if sized := _sized(data, at):
            block, at = sized
            yield block
            case += 1
            continue
        first = data[at]
        if first.numbers in ((0,), (0, 0)) and at + 1 == len(data) and at:
            return  # A judge's mark for the end of the input.
        at += _is_label(data, at, case)
        begin, width = at, len(data[at].cells)
        at += 1
        while at < len(data) and not _ends_block(data, lines, at, width, case):
            at += 1
        rows = data[begin:at]
        _reject_wrong_size(data, begin)
        ends, used = _places(data, at) if not _sized(data, at) else ((), 0)
        at += used
        for part in _split_at_blanks(rows, lines, hints):
            yield Block(
                part,
                (),
                ends,
                False,
                first.number if part[0] is rows[0] else part[0].number,
                data[at - 1].number if part[-1] is rows[-1] else part[-1].number,
            )
            case += 1


def _ends_block(data: list[Line], lines: list[Line], at: int, width: int, case: int) -> bool:
    line = data[at]
    if not all(between.blank for between in lines[data[at - 1].number : line.number - 1]):
        return True
    if not line.numbers or len(line.cells) == width:
        return False
    places, used = _places(data, at)
    last = bool(places) and (at + used == len(data) or not _is_row_after(data, at + used, width))
    return (
        (last and (used == 2 or not data[at - 1].cells.isdigit() or max(places) > 1))
        or _is_label(data, at, case + 1)
        or bool(_sized(data, at))
    )


def _reject_wrong_size(data: list[Line], at: int) -> None:
    """A size that no grid matches: say how the grid below it differs."""
    header, size = data[at], data[at].numbers
    rest = data[at + 1 :]
    if len(size) not in (1, 2) or min(size) < 1 or not rest:
        return
    if not set(header.cells) - set("0123") and abs(len(header.cells) - len(rest[0].cells)) <= (len(header.cells) > 2):
        return  # It is a row.
    check_size(size[0], size[-1])
    if size[-1] != 2 and len(rest) > 2:
        rest = rest[_places(rest, 0)[1] if len(rest[0].numbers) == 2 else 0 :]
    rows = next(
        (
            index
            for index, line in enumerate(rest)
            if index
            and len(line.numbers) in (1, 2)
            and len(line.cells) != len(rest[0].cells)
            and (len(line.numbers) == 2 or len(line.cells) < 3)
        ),
        len(rest),
    )
    facts = {"size": f"{size[0]} × {size[-1]}", "header": header.number}
    for line in rest[:rows]:
        if not _fits(line, size[-1]):
            column = min(len(line.cells), size[-1]) + 1
            raise Problem("read.wrong-width", line=line.number, column=column, found=len(line.cells), **facts)
    raise Problem("read.wrong-height", line=rest[min(rows - 1, size[0])].number, found=rows, **facts)


def _split_at_blanks(rows: list[Line], lines: list[Line], hints: Hints) -> list[list[Line]]:
    """Blank lines may part two mazes, or just be stray."""
    parts = [[rows[0]]]
    for above, line in pairwise(rows):
        between = lines[above.number : line.number - 1]
        width = len(above.text)
        if (
            between
            and " " in above.text
            and not above.cells[0].isdigit()
            and all(b.text == " " * width for b in between)
        ):
            parts[-1] += between  # a row that is all floor
        elif between:
            parts.append([])
        parts[-1].append(line)
    whole = [[line for part in parts for line in part]]
    if len(parts) == 1 or min(map(len, parts)) == 1:
        return whole
    with_start = sum(any(start in line.cells for line in part for start in _STARTS) for part in parts)
    widths = [max(len(line.cells) for line in part) for part in parts]
    if with_start == len(parts) or all(len(part) == width for part, width in zip(parts, widths, strict=True)):
        return parts
    if any("v" in line.cells for line in parts[-1]) or (len(set(widths)) > 1 and not with_start):
        return parts
    if with_start == 1 or len(whole[0]) == widths[0]:
        return whole
    if hints.case is None:
        raise Problem("read.blank-line", line=parts[0][-1].number + 1)
    return parts


def _sheet(block: Block) -> Sheet:
    numbers = [line.number for line in block.rows]
    if is_thin([line.text for line in block.rows]):
        return thin_sheet([line.text for line in block.rows], numbers)
    sheet = Sheet(_rows(block), numbers, sized=bool(block.size))
    top = sheet.rows[0].strip()
    if len(top) > 3 and len(sheet.rows) > 1 and top in "0123456789"[: len(top) + 1]:
        raise Problem("read.column-numbers", line=numbers[0])
    if block.size:
        sheet.judge_style = all(line.cells == line.text.strip() for line in block.rows)
        if len(sheet.rows[0]) != block.size[1]:
            found, size = len(sheet.rows[0]), "{} × {}".format(*block.size)
            raise Problem(
                "read.wrong-width",
                found=found,
                size=size,
                header=block.first,
                **sheet.place((0, min(found, block.size[1]))),
            )
    if block.ends:
        _place_ends(sheet, block)
    return sheet


def _rows(block: Block) -> list[str]:
    """The cells of each row. Spaces are only layout, unless they are the floor."""
    lines = block.rows
    cells = [line.cells for line in lines]
    if any(line.delimited for line in lines):
        texts = cells
    else:
        texts = [line.text for line in lines]
    if any(digit in row for row in cells for digit in "01"):
        margin = min(len(row) - len(row.lstrip()) for row in cells)  # empty columns of a spreadsheet
        return [row[margin:] for row in cells]

    if texts is not cells:
        floors = sum(row.count(symbol) for row in cells for symbol in ".□-Oo·_")
        if not any(re.search(r"\S\S", text) for text in texts):
            solid = (
                len(lines) > 2
                and min(len(cells[0]), len(cells[-1])) > 2
                and "   " not in texts[0].strip()
                and "   " not in texts[-1].strip()
            )
            if floors or (
                len({len(row) for row in cells}) == 1
                and all(len(line.text.strip()) == 2 * len(line.cells) - 1 for line in lines)
            ):
                return cells
            if solid and not any(text[1::2].strip() for text in texts):
                texts = [text[::2] for text in texts]
        elif floors > sum(row.count(" ") for row in cells):
            return cells

    # A margin is floor too, unless the maze has a wall of its own on that side.
    left = min(len(text) - len(text.lstrip()) for text in texts if text.strip())
    right = max(len(text.rstrip()) for text in texts)
    if block.size:
        return [text.rstrip().ljust(block.size[1]) for text in texts]
    walled_left, walled_right = (
        sum(bool(text[at : at + 1].strip()) for text in texts) > 0.7 * len(texts) for at in (left, right - 1)
    )
    if not walled_right:
        right = max(right, min(map(len, texts)))
    return [text.ljust(right)[left if walled_left else 0 : right] for text in texts]


def _place_ends(sheet: Sheet, block: Block) -> None:
    """Places after the grid count from 0, as in class. Places before it count from 1, as on AtCoder."""
    ends, size = block.ends, (len(sheet.rows), len(sheet.rows[0]))
    origin = int(min(ends) > 0 and (block.ends_lead or ends == (1, 1, *size)))
    if origin and block.ends_lead and sheet.rows[0].isdigit():
        under = [{sheet[ends[0] - o, ends[1] - o], sheet[ends[2] - o, ends[3] - o]} for o in (0, 1)]
        origin = int(under[0] != {"0"} or under[1] == {"0"})
    if origin or block.ends_lead:
        sheet.notes.append(Phrase("read.counted-from", origin=origin))
    sheet.start, sheet.exit = (ends[0] - origin, ends[1] - origin), (ends[2] - origin, ends[3] - origin)


def _read_prose(sheet: Sheet, lines: list[Line]) -> None:
    prose = [line for line in lines if not line.cells and not line.blank]
    rest = []
    for line in prose:
        if field := _FIELD.match(line.text):
            if field[1] == "wall":
                sheet.wall = field[2] or None
            else:
                sheet.labels[field[1]] = field[2]
        else:
            rest.append(line.text)
    text = "\n".join(rest)
    read_named_ends(text, sheet)
    size = dict(_MAP_SIZE.findall(text))
    if len(size) == 2:
        sheet.unmarked = "type " in text
        if (int(size["height"]), int(size["width"])) != (len(sheet.rows), len(sheet.rows[0])):
            stated, found = "{height} × {width}".format(**size), f"{len(sheet.rows)} × {len(sheet.rows[0])}"
            raise Problem("read.wrong-size", line=sheet.lines[0], size=stated, found=found)


def _reject_lost_row(line: Line, sheet: Sheet) -> None:
    """A row with words on its line must not pass for a title, or the maze would lose it."""
    if line.cells or line.blank or _FIELD.match(line.text) or sheet.sized:
        return
    width = len(sheet.rows[0])
    symbols = re.escape("".join(set(sheet.rows[0] + sheet.rows[-1] + sheet.rows[len(sheet.rows) // 2]) - {" "}) or " ")
    row = re.search(rf"(?:[{symbols}][ ,;\t]*){{{max(3, width - 1)}}}", line.text)
    if row and not line.text.lstrip().startswith(("# ", "//")):
        raise Problem("read.words-in-row", line=line.number, column=row.start() + 1)

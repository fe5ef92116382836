"""Makes a sheet of each grid in a text, with what the numbers and the words around it say."""

import re
from string import ascii_uppercase, digits

from visualizer.formats.blocks import Block, Blocks
from visualizer.formats.lines import Line, split_lines
from visualizer.formats.remarks import MOST_TEXT, named_ends, read_ends, wall_digit
from visualizer.formats.sheet import Hints, Sheet
from visualizer.formats.spacing import cells_of, single_width
from visualizer.formats.thin import is_thin, thin_sheet
from visualizer.words import Phrase, Problem

_FIELD = re.compile(r"\s*((?:title|note)(?:\.\w+)?|wall)\s*:(.*)", re.I)
_MAP_SIZE = re.compile(r"(?m)^ *(height|width) +(\d{1,9}) *$")


def grid_sheets(text: str, hints: Hints, headed: bool = True) -> list[Sheet]:
    """Unless `headed`, no line of numbers is anything but a row."""
    lines = [line if headed else line._replace(numbers=()) for line in split_lines(text, hints.wall or "")]
    parted = Blocks(lines, hints.case is not None)
    blocks, sheets = list(parted), []
    # Words between two grids belong to the second, unless the file puts its words underneath.
    words_below = blocks and all(line.blank for line in lines[: blocks[0].first - 1])
    for index, block in enumerate(blocks):
        above = lines[blocks[index - 1].last if index else 0 : block.rows[0].number - 1]
        below = lines[block.rows[-1].number : blocks[index + 1].first - 1 if index + 1 < len(blocks) else None]
        sheet = _sheet(block)
        _read_prose(sheet, above + below if len(blocks) == 1 else below if words_below else above)
        for line in (*above[-1:], *below[:1]):
            _reject_lost_row(line, sheet)
        if block.size and len(header := lines[block.first - 1].numbers) == 3:
            sheet.notes.append(Phrase("read.third-number", number=header[2]))
        if parted.promised not in (None, len(blocks)):
            sheet.notes.append(Phrase("read.wrong-count", promised=parted.promised, found=len(blocks)))
        sheets.append(sheet)
    return sheets


def _sheet(block: Block) -> Sheet:
    numbers = [line.number for line in block.rows]
    if is_thin([line.text for line in block.rows]):
        return thin_sheet([line.text for line in block.rows], numbers)
    rows = cells_of(block.rows, block.size[1] if block.size else None)
    margin = next((at for at, line in enumerate(block.rows) if line.cells.strip()), 0) * (len(rows) < len(numbers))
    sheet = Sheet(rows, numbers[margin:], sized=bool(block.size))
    _reject_headings(sheet)
    if not block.size and (halved := single_width(sheet.rows)):
        sheet.rows, sheet.notes = halved, [Phrase("read.double-width")]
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


def _reject_headings(sheet: Sheet) -> None:
    top, left = sheet.rows[0].strip(), "".join(row[:1] for row in sheet.rows)
    if len(top) > 3 and len(sheet.rows) > 1 and (top in digits[: len(top) + 1] or ascii_uppercase.startswith(top)):
        raise Problem("read.column-numbers", line=sheet.lines[0])
    if left.startswith(("1234", "01234")):
        raise Problem("read.row-numbers", line=sheet.lines[0])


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
            name, value = field[1].lower(), field[2].strip()
            if name == "wall":
                sheet.wall = value.strip("\"',;") or None
            else:
                sheet.labels[name] = value
        else:
            rest.append(line.text)
    text = "\n".join(rest)[-2 * MOST_TEXT :]
    read_ends(text, sheet)
    sheet.wall_digit = wall_digit(text)
    size = dict(_MAP_SIZE.findall(text))
    if len(size) == 2:
        sheet.unmarked = "type " in text
        if (int(size["height"]), int(size["width"])) != (len(sheet.rows), len(sheet.rows[0])):
            stated, found = "{height} × {width}".format(**size), f"{len(sheet.rows)} × {len(sheet.rows[0])}"
            raise Problem("read.wrong-size", line=sheet.lines[0], size=stated, found=found)


def _reject_lost_row(line: Line, sheet: Sheet) -> None:
    """A row with words on its line must not pass for a title, or the maze would lose it."""
    if line.cells or line.blank or sheet.sized or _FIELD.match(line.text) or any(named_ends(line.text)):
        return
    width = len(sheet.rows[0])
    symbols = re.escape("".join(set(sheet.rows[0] + sheet.rows[-1] + sheet.rows[len(sheet.rows) // 2]) - {" "}) or " ")
    row = re.search(rf"(?:[{symbols}][ ,;\t]*){{{max(3, width - 1)}}}", line.text)
    tokens = re.split(r" *[,;\t] *| +", line.text.strip(" "))
    cells = sum(bool(re.fullmatch(f"[{symbols}]", token)) for token in tokens)
    one_stray = cells > 0 and cells + tokens[:width].count("") == width - 1 and width > 2 and not any(tokens[width:])
    if (row or (one_stray and not re.search("[:=]", line.text))) and not line.text.lstrip().startswith(("# ", "//")):
        raise Problem("read.words-in-row", line=line.number, column=row.start() + 1 if row else 1)

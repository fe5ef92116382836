"""What the bare numbers around a grid say: a count or a case number, the size, and the start and the exit."""

from itertools import groupby

from visualizer.formats.blocks import Block
from visualizer.formats.lines import Line
from visualizer.formats.remarks import ENDS
from visualizer.formats.sheet import Sheet, check_size, countings
from visualizer.words import BadInput, Phrase


def read_headings(sheet: Sheet, block: Block, case: int) -> None:
    """Numbers that might be the ends are never passed over in silence."""
    above, below = ([number for line in lines for number in line.numbers] for lines in (block.above, block.below))
    rooms = above[0] * above[-1] if len(above) in (1, 2) and min(above) > 1 else 0
    size_at = _find_size(above, sheet)
    if not size_at and sheet.size == (rooms, 4):
        raise BadInput("read.doors", line=sheet.lines[0])
    if size_at:
        sheet.sized = True
        are_ends_first = size_at.start == 4 and size_at.stop == len(above)
        rest = above[:4] if are_ends_first else above[size_at.stop :]
    else:
        _reject_wrong_size(sheet, block.above, case)
        rest = above[1:] if block.above and len(block.above[0].numbers) == 1 else above
    if len(rest) == 1:
        sheet.notes.append(Phrase("read.unused-number", number=rest.pop()))
    if len(below) == 1 or below == [0, 0]:  # the sample's answer, or a judge's mark for the end of the input
        below = []

    if len(below) in (4, 5):
        _place_below(sheet, below[:4])
    elif len(rest) == 4:
        _place_above(sheet, rest)
    elif rest or below:
        sheet.unclear |= dict.fromkeys(ENDS, " ".join(map(str, (rest or below)[:8])))


def _find_size(numbers: list[int], sheet: Sheet) -> slice | None:
    """The rows and the columns in either order, or one side alone; for thin walls, perhaps in cells."""
    sizes = [sheet.size, *([(sheet.size[0] // 2, sheet.size[1] // 2)] if sheet.thin else [])]
    pairs = [slice(at, at + 2) for at in (0, 1, 2, 4) if any(sorted(numbers[at : at + 2]) == sorted(s) for s in sizes)]
    sides = [slice(at, at + 1) for at in range(3) if any(numbers[at : at + 1] * 2 == list(size) for size in sizes)]
    heights = [slice(0, 1)] if numbers == [sheet.size[0]] else []
    # The two ends, if they are there, stand together before or after the size.
    return min([*pairs, *sides, *heights], key=lambda size: len(numbers) - size.stop not in (0, 4), default=None)


def _reject_wrong_size(sheet: Sheet, above: list[Line], case: int) -> None:
    """Numbers that match one side of the grid are its size, and the other side is wrong."""
    (rows, _), widths = sheet.size, [len(row) for row in sheet.rows]
    if any(_are_two_tables(widths, header.numbers) for header in above):
        raise BadInput("read.wall-tables", line=sheet.lines[0])
    headers = _with_sides_joined(above, sheet)
    are_two_ends = [len(line.numbers) for line in headers] == [2, 2]  # Only the first could be a size instead.
    for header in headers[:1] if are_two_ends else headers:
        sides = header.numbers[:2] if len(header.numbers) == 6 else header.numbers  # The ends may follow on its line.
        size = (sides[0], sides[-1])
        if len(header.numbers) == 2:
            check_size(*size)
        could_be_size = len(sides) <= 2 and min(size) >= 0 and header.numbers != (case,) and size != sheet.size
        facts = {"size": "{} × {}".format(*size), "header": header.number}
        counts_rooms = rows == 2 * size[0] - 1 > 3 and max(widths) in (2 * size[1] - 1, 4 * size[1] - 3)
        if could_be_size and counts_rooms and len(sides) == 2:
            raise BadInput("read.walls-between", **facts)
        is_borne_out = size[1] in widths or (size[0] == rows and (len(sides) == 2 or len(headers) == 1))
        if not (could_be_size and is_borne_out):  # Among several numbers, one may be the height by chance.
            continue
        words = [row.split() for row in sheet.rows]
        if set(map(len, words)) == {size[1]} and len(long := max(words[0], key=len)) > 1:
            raise BadInput("read.long-cell", line=sheet.lines[0], column=words[0].index(long) + 1, symbol=long[:20])
        filled = [len(row.rstrip()) for row in sheet.rows]  # One long row has had the others padded.
        too_long = [(row, width) for row, width in enumerate(filled) if width > size[1]]
        for row, width in too_long or enumerate(widths):
            if width != size[1]:
                raise BadInput("read.wrong-width", found=width, **sheet.place((row, min(width, size[1]))), **facts)
        raise BadInput("read.wrong-height", line=sheet.lines[min(rows - 1, size[0])], found=rows, **facts)


def _with_sides_joined(above: list[Line], sheet: Sheet) -> list[Line]:
    """Two lines of one number are a count and a side or, where the grid is far from that, the two sides."""
    if [len(line.numbers) for line in above] != [1, 1]:
        return above
    (first,), (second,), rows = above[0].numbers, above[1].numbers, len(sheet.rows)
    return [above[0]._replace(numbers=(first, second))] if abs(second - rows) > 1 else above


def _are_two_tables(widths: list[int], size: tuple[int, ...]) -> bool:
    """Of the horizontal and the vertical walls: one is a column off the size, and the other a row."""
    runs = [(width, len(list(run))) for width, run in groupby(widths)]
    if len(runs) < 2:
        return False
    one, other = runs[:2]
    fits_the_size = all(set(table) & set(size) for table in (one, other))
    return fits_the_size and min(*one, *other) > 1 and abs(one[0] - other[0]) == 1 and sum(one) == sum(other)


def _place(sheet: Sheet, ends: list[int], origin: int) -> None:
    sheet.start, sheet.exit = (ends[0] - origin, ends[1] - origin), (ends[2] - origin, ends[3] - origin)
    sheet.claimed.append((" ".join(map(str, ends[2:])), {sheet.exit}))
    if origin:
        sheet.notes.append(Phrase("read.counted-from", origin=origin))


def _place_below(sheet: Sheet, ends: list[int]) -> None:
    """As in class: a row and a column, from 0."""
    _place(sheet, ends, int(ends == [1, 1, *sheet.size]))


def _place_above(sheet: Sheet, ends: list[int]) -> None:
    """AtCoder counts from 1. Others count from 0 or put x first, so the grid must show which."""
    if sheet.sized and min(ends) > 0 and not "".join(sheet.rows).strip("#."):
        _place(sheet, ends, 1)
        return
    sheet.placings += countings((ends[0], ends[1]), (ends[2], ends[3]))
    sheet.unclear |= dict.fromkeys(ENDS, " ".join(map(str, ends)))

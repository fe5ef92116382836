"""What the words and the code around a grid say of its ends. They are matched as text and never run."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from visualizer.formats.sheet import Sheet
from visualizer.maze import Cell
from visualizer.words import Phrase

MOST_TEXT = 20_000  # characters on each side of a grid
ENDS = ("start", "exit")
FIELD = re.compile(r"\s*((?:title|note)(?:\.\w+)?|wall)\s*:(.*)", re.I)

START_WORDS = "start(?:ing)?|begin|entrance|entry|source|src|시작점?|출발점?|입구|起点|入口|inicio|entrada|depart"
EXIT_WORDS = (
    "exit|end(?:ing)?|goal|destination|dest|dst|finish|target|도착점?|출구|终点|出口|"
    "fi[nm]|sal?[ií]da|destino|arrivee|sortie"
)
_PLACE = "pos|position|cell|point|node|state|loc|location|coords?|index"
_NAMED_END = re.compile(
    rf"(?P<before>row|col|[xy])?_?(?:(?P<start>{START_WORDS})|{EXIT_WORDS})_?(?:{_PLACE}|(?P<after>row|col|[rcxyij]))?\d?"
    r"|(?:(?P<s>s)|[egt])(?P<letter>[rcxyij])",
    re.I,
)
_NAME = r"[^\W\d]\w{0,30}+"
_ASSIGNED = re.compile(rf"""\b({_NAME}(?:, *+{_NAME}){{0,3}})["')]? *+(?:: *+\w++(?:\[[\w, ]*+\])? *+=|[:=])(?!=)""")
_WITHOUT_A_SIGN = re.compile(rf"(?m)^(?:#define +)?({_NAME})[ \t,]+(?=\(?\d)")  # START 2 0
_IN_TWO_WORDS = re.compile(rf"(?i)\b({START_WORDS}|{EXIT_WORDS}) (?={_PLACE})")  # Start point

_SIZE = r"len\([\w.\[\]]+\)|[\w\[\]]+\.(?:length|shape\[[01]\])|\w{0,9}(?:size|rows?|cols?|height|width)|[nmhwrc]"
_INDEX = rf"""["']?(-?\d{{1,9}}(?:\.0*)?|(?:{_SIZE}) ?- ?\d)(?!\d|\.\d| *[-+*/])["']?"""
_OPEN = r"""\s*+(?:(?:new )?[\w.]++(?:\[\])? ?(?=[({]))??[\[({"']?\s*+"""
_NEXT = rf"(?:\s*+[\])}}])?(?:\s*+,| ){_OPEN}"
_KEYED = re.compile(rf"""\{{\s*"?(row|col|[rcxy])\w*"?: *{_INDEX},\s*"?(?:row|col|[rcxy])\w*"?: *{_INDEX}\s*[,}}]""")
_LIKE_A_PAIR = re.compile(r" *(?:new \w+(?:\[\])? ?)?[\[({](?!\$?\{|%d)[^,\n]+,[^\n;]+")  # and no text to be printed

_SWAPPED = re.compile(r"\[(\w++)\[1\]\]\[\1\[0\]\]")  # as in grid[goal[1]][goal[0]]
_SUBSCRIPTS = re.compile(r"\[[\w.]{0,20}?([xy])\](?:\[|\.charAt\()[\w.]{0,20}?(?!\1)[xy][\])]")  # maze[p.y][p.x]
_PAIR = re.compile(r"(?<![\w.])([xy])(?:: *int)?, *(?:int +)?(?!\1)[xy]\b")  # (int x, int y)
_SEARCH_CALL = re.compile(
    r"(?i)(?:[bd]fs|solve|search|path|resuelve|busca|busqueda|traverse|walk|explore|escape)"
    r"\w{0,20}+ ?\((?:[a-z_][\w.]*+, *)*+"
    r"(\d{1,4}), *(\d{1,4})(?:, *(\d{1,4}), *(\d{1,4}))?(?:, *[a-z_][\w.]*+)*+\)"
)

_CELL = r"[\[(](\d{1,9}), ?(\d{1,9})[\])]"
_UNNAMED_ENDS = re.compile(
    rf"(?:\w, *|\bfrom |^){_CELL}(?:(?:, *| to |\n){_CELL}(?!\s*,?\s*[\[(]\d)|(?=\s*\Z))", re.I | re.M
)


class Claim(NamedTuple):
    """That the start's or the exit's row or column is some number."""

    end: str
    axis: str  # r, c, x or y; 1 or 2 for the first or the second of a pair
    number: str | None  # as it is written; None if it cannot be read
    quote: str


def read_ends(text: str, sheet: Sheet) -> None:
    """From `start = [0, 4]`, `exit: 6 6`, `startRow = 2` or, failing names, `solve(maze, (2, 0), (0, 6))`."""
    claims = list(named_ends(text)) or list(_unnamed(text))
    if sheet.literal and not claims:  # Code beside a sample input often pads it, so its numbers are not the sample's.
        claims = list(_called(text, sheet.size))
    size, axes = sheet.size, _axes(text) if claims else {}
    for end in ENDS:
        own = [claim._replace(axis=axes.get(claim.axis, claim.axis)) for claim in claims if claim.end == end]
        if cells := _cells(own, size):
            sheet.claimed.append((own[-1].quote, cells))
        if len(cells) == 1:
            setattr(sheet, end, min(cells))
        elif len({claim.axis for claim in own}) > 1:
            sheet.unclear[end] = own[-1].quote
    if (sheet.start, sheet.exit) == ((1, 1), size):
        sheet.start, sheet.exit = (0, 0), (size[0] - 1, size[1] - 1)
        sheet.notes.append(Phrase("read.counted-from", origin=1))
    if not (sheet.literal or sheet.wall) and any(claim.axis == "1" for claim in claims) and _fit_transposed(sheet):
        if _WITHOUT_A_SIGN.search(text):  # Programs write this form, and many put x first.
            sheet.doubt_numbers()
        else:
            sheet.notes.append(Phrase("read.row-first"))
    if sheet.literal and not all(sheet[cell] for cell in (sheet.start, sheet.exit) if cell):  # x may come first.
        sheet.doubt_numbers()


def _fit_transposed(sheet: Sheet) -> bool:
    """Whether the ends would be other cells of the same kind if the column came first."""
    ends = [cell for cell in (sheet.start, sheet.exit) if cell]
    return any(row != col for row, col in ends) and all(sheet[row, col] == sheet[col, row] for row, col in ends)


def _axes(text: str) -> dict[str, str]:
    """What the code's subscripts show: whether x or y is the row, and whether a pair has the column first."""
    rows, firsts = set(_SUBSCRIPTS.findall(text)), set(_PAIR.findall(text))
    axes = {"x": {"x": "r", "y": "c"}, "y": {"x": "c", "y": "r"}}.get("".join(rows), {})
    is_column_first = _SWAPPED.search(text) or (len(rows) == len(firsts) == 1 and rows != firsts)
    return axes | ({"1": "c", "2": "r"} if is_column_first else {"1": "r", "2": "c"})


def named_ends(text: str) -> Iterator[Claim]:
    text = _WITHOUT_A_SIGN.sub(r"\1 = ", _IN_TWO_WORDS.sub(r"\1_", text))
    for assigned in _ASSIGNED.finditer(text):
        names = [_NAMED_END.fullmatch(name.strip()) for name in assigned[1].split(",")]
        if not names[-1]:
            continue
        slots = [slot for name in names if name for slot in _slots(name)]
        rest = text[assigned.end() : assigned.end() + 200].lstrip(" ")
        if values := _KEYED.match(rest):
            slots = [(slots[0][0], axis) for axis in {"r": "rc", "c": "cr", "x": "xy", "y": "yx"}[values[1][0]]]
        values = values or re.match(_OPEN + _NEXT.join([_INDEX] * len(slots)), rest, re.I)
        # In `size, start = 5, (0, 0)`, the first value is not the start's.
        shared = not all(names) and assigned[0].endswith("=") and text[: assigned.start()].rstrip(" ")[-1:] in "\n"
        if values or _LIKE_A_PAIR.match(rest):
            said = values[0] if values and "\n" in values[0] else rest.strip().splitlines()[0]
            quote = " ".join([assigned[1], "=", *said.split()])[:50]
            indices = values.groups()[-len(slots) :] if values and not shared else [None] * len(slots)
            yield from (Claim(*slot, index, quote) for slot, index in zip(slots, indices, strict=True))


def words_stand_below(before: str, after: str, usually: bool) -> bool:
    """Whether the words between two grids belong to the first: ends named beyond only one of them show the side."""
    named_before, named_after = any(named_ends(before)), any(named_ends(after))
    return usually if named_before == named_after else named_after


def is_an_end(name: str) -> bool:
    return bool(_NAMED_END.fullmatch(name.strip(" :").replace(" ", "_")))


def _slots(name: re.Match[str]) -> list[tuple[str, str]]:
    """The end and the axis of each number that a name stands for."""
    axis = (name["before"] or name["after"] or name["letter"] or "")[:1].lower().replace("i", "r").replace("j", "c")
    return [("start" if name["start"] or name["s"] else "exit", one) for one in axis or "12"]


def _unnamed(text: str) -> Iterator[Claim]:
    for found in _UNNAMED_ENDS.finditer(text):
        yield from _in_order(found)


def _called(text: str, size: Cell) -> Iterator[Claim]:
    """From `dfs(maze, 1, 1)`. Numbers that are the grid's size, or its usual start alone, say nothing."""
    for found in _SEARCH_CALL.finditer(text):
        first = int(found[1]), int(found[2])
        if sorted(first) != sorted(size) and max(first) < max(size) and (first != (0, 0) or found[3]):
            yield from _in_order(found)


def _in_order(found: re.Match[str]) -> Iterator[Claim]:
    for slot, index in zip(product(ENDS, "12"), found.groups(), strict=True):
        if index:
            yield Claim(*slot, index, " ".join(found[0].split()))


def _cells(claims: list[Claim], size: Cell) -> set[Cell]:
    """Each cell that could be meant. Some call the row x and some y, so both count wherever they fit the grid."""
    said = {axis: {claim.number for claim in claims if claim.axis == axis and claim.number} for axis in "rcxy"}
    plain, by_x, by_y = (
        {(_index(row, size[0]), _index(col, size[1])) for row in said[down] for col in said[across]}
        for down, across in ("rc", "xy", "yx")
    )
    return plain | {(row, col) for row, col in by_x | by_y if row < size[0] and col < size[1]}


def _index(written: str, length: int) -> int:
    size, _, less = written.rpartition("-")
    return length - int(less) if size else int(float(written))

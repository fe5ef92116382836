"""Sorts the lines of a text into rows of cells, prose and blanks."""

import re
import unicodedata
from collections import Counter
from collections.abc import Set
from itertools import groupby
from statistics import mode
from string import digits, hexdigits
from typing import NamedTuple

from visualizer.formats.marks import MARK_SYMBOLS
from visualizer.formats.sheet import CELL_WORDS, Hints, check_size, number_of, symbols_of
from visualizer.formats.walls import TERRAIN_SYMBOLS
from visualizer.maze import MAX_SIDE
from visualizer.words import BadInput

LONGEST_LINE = 32 * MAX_SIDE
MOST_LINES = 100_000
TELLING = 120  # characters, enough to tell prose from a row
MOST_WORDS = 2  # such as wall and empty, that a sentence may have between commas
FEW_KINDS = 6  # of symbol; words have more
TERRAIN = "01#.+@%█■□"

_INTEGER = r"-?(?:0|[1-9]\d{0,8})"
_NUMBERS = re.compile(rf"[\s\"(]*{_INTEGER}(?:(?:[\s,;\"]+|\)[\s,;]*\(|\s*[x×]\s*){_INTEGER}){{0,5}}[\s,;\")]*")
_LETTERS = re.compile(r"[^\W\d_]+")
_LABEL = re.compile(
    r"\w\.(?:txt|csv)\b|^#{1,6} \w\)|^(?:[A-Z]{3,}|[A-Z]:) \d+[ ,]+\d+$|^(?:; |P)\d$|"
    r"^(?: *(?:START|FINISH|EXIT|GOAL|END)|EOF|[Tt]rue|[Ff]alse) *$|"
    r"[^\W\d_]{2}[\w. ]*[:=]|[^\W\d_]{2} #?\d+\W*$|^\s*(?://|```|#\s?\d+\s*$|\d+x\d+[^\w,;]{2}|\d+[.)] +[^\W\d_])|"
    r"""^\s*# *(?:\[? ?["']|\[\w,)"""  # a literal's row, commented out
)
_BLANK = re.compile(r'[\s,;"]*|\s*page \d+(?: of \d+)?\s*', re.I)  # A page may end in the middle of a maze.
_RULE = re.compile(r"""\s*(?:[=~"']{3,}|`|/\*+|\*+/)[\s);]*""")
_CODE = re.compile(r"[{}]|\w[(\[]|[\])];|[a-z\]] = [<\"]|\w ?[-+=!<>]?= ?[-\w]")
_LONG_ROW = re.compile(r"[0-3]([ ,])(?:[0-3]\1)*+[0-3]?")
_SHORT = re.compile(r".|-?[1-9]\d{0,2}")  # a cell among spaces
_SPACED_NUMBERS = re.compile(r"(?=.*[4-9])-?\d++(?:\.\d++)?(?: ++-?\d++(?:\.\d++)?){2,}+")  # No drawing has these.
_FRAMED = re.compile(r"\A[#+|*.%█■]|[#+|*.%█■]\Z")
_SPACED_WORD = re.compile(r"(?<= )(?![A-Z]{2}\b)[^\W\d_]{2}|(?!\b[A-Z]{2})[^\W\d_]{2} ")  # Two capitals may be ends.
_SPACED_CELLS = re.compile(r"(?:\w[ ,]){4,}+\w?")
_DELIMITER = re.compile(r"[,;\t]")


class Line(NamedTuple):
    number: int
    text: str
    cells: str  # empty for prose and for a blank line
    numbers: tuple[int, ...] = ()  # if it could be a size, a count or a cell's place
    delimited: bool = False
    fault: BadInput | None = None

    @property
    def blank(self) -> bool:
        return bool(_BLANK.fullmatch(self.text))

    @property
    def is_numeric(self) -> bool:
        """Whether every cell is a number or a hex digit."""
        return all(symbol in hexdigits or number_of(symbol) is not None for symbol in set(self.cells))


def split_lines(text: str, hints: Hints) -> list[Line]:
    if text.lstrip("\n").count("\n") > MOST_LINES:
        raise BadInput("read.too-many-lines", most=MOST_LINES)
    raws = text.split("\n")
    known = MARK_SYMBOLS | TERRAIN_SYMBOLS | set(hints.wall or "") | _aligned_symbols(raws)
    widths = [len(raw.strip()) for raw in raws if raw.strip()] if hints.lines else []
    if len(widths) > 1 and len(set(widths)) == 1:  # The user has pointed at these rows.
        known |= set(text)
    lines: list[Line] = []
    unbroken = 0
    for number, raw in enumerate(raws, 1):
        lines.append(_classify(number, raw, known))
        unbroken = unbroken + 1 if len(lines[-1].cells) > 4 and not lines[-1].numbers else 0
        check_size(unbroken, 1)
    for likeness in (_length, _first_symbol):
        lines = [line for _, run in groupby(lines, likeness) for line in _framed_rows(list(run))]
    return [line for _, run in groupby(lines, lambda line: len(line.cells)) for line in _table_rows(list(run))]


def _length(line: Line) -> object:
    return len(line.text.strip())


def _first_symbol(line: Line) -> object:
    return line.text[:1] if line.text[:1] in "#█X" else line.number


def _table_rows(run: list[Line]) -> list[Line]:
    """A size or a pair of ends takes a line or two. More lines of as many numbers are rows, however large those are."""
    if len(run[0].cells) < 3 or not any(line.numbers for line in run):
        return run
    large = sum(line.is_numeric and bool(line.cells.strip("0123")) for line in run)
    return [line._replace(numbers=()) for line in run] if large > 2 else run


def _framed_rows(run: list[Line]) -> list[Line]:
    """Between rows that are like it, a line that begins or ends in a wall is a row, whatever else it holds."""
    drawn = [at for at, line in enumerate(run) if len(line.cells) > 3 and line.cells == line.text.strip()]
    if not drawn or (len(drawn) == len(run) and not any(line.numbers for line in run)):
        return run
    symbols, wall = set("".join(run[at].cells for at in drawn[:20])), mode(run[drawn[0]].cells)
    is_hollow = any("   " in line.text.strip() for line in run[:20])  # Its floor is blank, so a digit may be its wall.
    for at, line in enumerate(run):
        bare = line.text.strip()
        has_the_wall = wall in (bare[:1], bare[-1:]) and len(set(bare) - {wall}) <= 3
        is_walled = _FRAMED.search(bare) or (has_the_wall and (is_hollow or not wall.isdigit()))
        is_inside = drawn[0] < at < drawn[-1] and is_walled and not _SPACED_WORD.search(bare.replace(wall, "#"))
        is_alike = not line.cells and set(bare) <= symbols  # Alone, ====== would be a rule and #00000 a label.
        if line.cells != bare and (is_inside or is_alike):
            run[at] = Line(line.number, line.text, bare)
        elif is_inside and is_hollow:
            run[at] = line._replace(numbers=())
    return run


def _aligned_symbols(raws: list[str]) -> set[str]:
    """Lines of one length that are mostly two symbols are rows, whatever letters those are."""
    symbols: set[str] = set()
    for width, group in groupby((raw.strip() for raw in raws[:5000]), len):
        rows = [row[:TELLING].replace(",", "") for row in group]
        if min(width, len(rows)) > 3:
            two = [symbol for symbol, _ in Counter("".join(rows[:TELLING])).most_common(2)]
            symbols |= (
                set(hexdigits) if not "".join(rows).strip(hexdigits) and set(digits) & set("".join(rows[:9])) else set()
            )
            has_few_kinds = len(set("".join(rows[:TELLING]))) <= FEW_KINDS and len(set(rows)) > 3
            plain = [row for row in rows if has_few_kinds or sum(map(row.count, two)) >= 0.7 * len(row)]
            symbols |= set("".join(plain)) if len(plain) > 3 else set()
    return symbols


def _classify(number: int, raw: str, known: Set[str]) -> Line:
    if len(raw) > MAX_SIDE and _is_prose(raw[:TELLING], known):
        return Line(number, raw[:MAX_SIDE], "")
    if len(raw) > LONGEST_LINE:
        check_size(1, len(raw))
    if len(raw) > TELLING and (long := _LONG_ROW.fullmatch(raw)):  # Most of a large file needs nothing more.
        cells = raw.replace(long[1], "")
        check_size(1, len(cells))
        return Line(number, raw, cells, (), long[1] != " ")
    line = Line(number, raw, "")
    text = unicodedata.normalize("NFKC", raw)
    if line.blank or _RULE.fullmatch(text) or _is_prose(text[:TELLING], known):
        return line
    numbers = tuple(map(int, re.findall(r"-?\d+", text))) if _NUMBERS.fullmatch(text) else ()
    bare = text.strip(" \t")
    if bare[-1] in ",;" and len(whole := bare.rstrip(",;")) > 1 and not _DELIMITER.search(whole):
        bare = text = whole
    if len(bare) > 2 and bare[0] == bare[-1] in "\"'" and bare[0] not in bare[1:-1]:
        bare = text = bare[1:-1]

    delimited = bool(_DELIMITER.search(bare if len(bare) > 1 else text))
    if delimited:
        cells_only = bare if re.search("[,;]", bare) else text
        tokens = re.split("[,;]" if re.search("[,;]", bare) else "\t", cells_only.rstrip(" \t,;"))
        if any(len(token.split()) > 1 for token in set(tokens) if token.strip(" \"'")):
            tokens = re.split(r"[\s,;]+", bare.rstrip(" \t,;"))
    else:
        tokens = bare.split()
        short = all(map(_SHORT.fullmatch, set(tokens))) and (len(tokens) > 2 or max(map(len, tokens), default=0) == 1)
        are_mostly_bits = min(tokens.count("0"), tokens.count("1")) > 1 and len(tokens) > 0.4 * len(bare)
        are_values = _SPACED_NUMBERS.fullmatch(bare) or re.match(r"""["']|\d\.\d*(?:e\+00)? """, bare)
        delimited = _are_cell_words(tokens)
        if not (short or are_mostly_bits or are_values or delimited):
            check_size(1, len(bare))
            return Line(number, text, bare, numbers)
    if numbers and any(len(token.strip(' "')) > 1 for token in tokens):
        tokens = list(map(str, numbers))  # without the brackets of (1, 2), or the x of 5 x 7
    cells, fault = symbols_of(tokens, number)
    return Line(number, text, cells, numbers, delimited, fault)


def _are_cell_words(tokens: list[str]) -> bool:
    return len(tokens) > 3 and all(token.lower() in CELL_WORDS for token in tokens)


def _is_prose(text: str, known: Set[str]) -> bool:
    """Letters alone do not make words: XOOX and TT..T are rows."""
    if _LABEL.search(text) or ((code := _CODE.search(text)) and not set(code[0]) <= known):
        return True
    letters = 0
    if sum(token.strip(' "').lower() in CELL_WORDS for token in _DELIMITER.split(text) if token) > MOST_WORDS:
        return False
    if _SPACED_CELLS.fullmatch(text) or _are_cell_words(text.split()[:10]):
        return False
    for word in _LETTERS.findall(text):
        strange = set(word) - known
        if word.lower() in ("true", "false") or (len(set(word)) == 1 and word.isascii()):
            continue
        if len(strange) > 1 or any(not letter.isupper() for letter in strange):
            letters += len(word) if word.isascii() else 2 * len(word)
    return 2 * letters > sum(map(text.count, TERRAIN))

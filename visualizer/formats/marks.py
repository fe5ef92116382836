"""Which symbols mark the start and the exit."""

import re
from collections import Counter
from collections.abc import Set
from typing import NamedTuple

from visualizer.formats.sheet import Hints, Sheet, meant, shown, written
from visualizer.words import BadInput


class Marks(NamedTuple):
    start: str = ""
    exits: str = ""
    guessed: bool = False  # where custom does not say which is which


# A start, and the exits that go with it. The first pair to have the most in the grid wins.
CUSTOMS = (
    ("S", "EGF"), ("s", "egf"), ("A", "B"), ("☆", "★"), ("2", "3"),
    ("e", "x"), ("E", "X"), ("S", "X"), ("S", "T"), ("s", "t"), ("S", "D"), ("O", "X"), ("X", "U"),
    ("D", "A"),
)  # fmt: skip
MARK_SYMBOLS = frozenset("".join(start + exits for start, exits in CUSTOMS) + "P")
STARTS = frozenset(start for start, _ in CUSTOMS) - set("OXD")
PLAIN_STARTS = "SA☆P"  # With any other, which mark was taken for the start is said.
ONLY_IF_SINGLE = "OxXtTD"  # Many of these are walls, floor, traps or doors.
SURE_ALONE = "SsA☆EGFegfB★"  # Any other mark says nothing without its partner.
LIKE_STARTS, LIKE_EXITS = "SsAPp@IiDo", "EGFegfXYZ$"
MOST_OF_A_DIGIT = {"2": 2, "3": 4}  # More are water or coins, not starts or exits.
MOST_TWINS = 4  # A lone x among more Xs is a slip, not an end.
LIKELIEST_TERRAIN = "01#. "

_ROMANCE_ENDS = re.compile("(?i)entrada|entr[eé]e|d[eé]part"), re.compile("(?i)sal?[ií]da|sortie")


def marks_of(sheet: Sheet, counts: Counter[str], hints: Hints, walls: str) -> Marks:
    """The user's symbols outrank a legend, and a legend outranks custom. `walls` are known not to be marks."""
    start, exit = (meant(end, counts) if isinstance(end, str) else "" for end in (hints.start, hints.exit))
    for symbol in start + exit:
        if symbol not in counts:
            raise BadInput("read.no-such-symbol", symbol=shown(symbol), symbols=written(sorted(counts)))
    found = Marks() if sheet.unmarked else _found(sheet, counts, walls)
    if _are_named_in_reverse(sheet, found):
        found = Marks(found.exits, found.start)
    named_start, named_exit = (_remarked(symbols, counts, walls) for symbols in sheet.remarked_marks)
    return _outranked(_outranked(found, Marks(named_start, named_exit)), Marks(start, exit))


def _are_named_in_reverse(sheet: Sheet, found: Marks) -> bool:
    """A lone pair of numbers is only presumed to be the start, and (0, 0) is often only a first value."""
    if runs_backwards(sheet, found) and all(words.search(sheet.around) for words in _ROMANCE_ENDS):
        return True
    starts_on_the_exit = found.guessed and sheet.start and sheet[sheet.start] == found.exits
    ends_on_the_start = found.start and found.exits and sheet.exit and sheet[sheet.exit] == found.start
    return bool(starts_on_the_exit or (ends_on_the_start and sheet.start != sheet.exit != (0, 0)))


def runs_backwards(sheet: Sheet, marks: Marks) -> bool:
    """Before an S for salida or sortie, an E or a D may be entrada or départ."""
    return marks[:2] in (("S", "E"), ("S", "D")) and sheet.find(marks.exits, 1) < sheet.find("S", 1)


def _remarked(symbols: Set[str], counts: Counter[str], walls: str) -> str:
    """Code has many a `start = 0`, so only a symbol that occurs once counts."""
    named = {meant(typed, counts) for typed in symbols} - set(walls)
    single = {symbol for symbol in _beyond_terrain(counts) if symbol in named and counts[symbol] == 1}
    return single.pop() if len(single) == 1 else ""


def _outranked(lower: Marks, higher: Marks) -> Marks:
    if not (higher.start or higher.exits):
        return lower
    others = (lower.start + lower.exits).translate(dict.fromkeys(map(ord, higher.start + higher.exits)))
    return Marks(higher.start or others[:1], higher.exits or others[-1:])


def _found(sheet: Sheet, counts: Counter[str], walls: str) -> Marks:
    if counts["%"] and counts["P"] == 1:  # Pacman, who goes to the food
        return Marks("P", ".")
    usable = {symbol for symbol, count in counts.items() if count == 1 or not _is_terrain(symbol, counts)} - set(walls)
    if any(counts[symbol] for symbol in "456789S"):  # 2 and 3 go with 0 and 1 alone.
        usable -= set("23")
    pairs = [
        Marks(start * (start in usable), min(usable & set(exits), key=exits.find, default=""))
        for start, exits in CUSTOMS
    ]
    if whole := [pair for pair in pairs if pair.start and pair.exits]:
        best = min(whole, key=lambda pair: counts[pair.start] > 1)
        return best._replace(guessed=best.start == "2" and not counts.keys() & set("01"))
    singles = [symbol for symbol in _beyond_terrain(counts) if counts[symbol] == 1 and symbol not in walls + " "]
    singles = [symbol for symbol in singles if counts[symbol.swapcase()] <= MOST_TWINS]
    has_other_things = sheet.thin and len(counts) > 4  # coins, say, so that one of the two could be an enemy
    if len(singles) == 2 and not has_other_things:
        start, exit = sorted(singles, key=lambda mark: (mark in LIKE_EXITS, mark not in LIKE_STARTS, sheet.find(mark)))
        return Marks(start, exit, guessed=True)
    halves = [pair for pair in pairs if (pair.start or pair.exits) and (pair.start or pair.exits)[0] in SURE_ALONE]
    return halves[0] if halves else Marks()


def _is_terrain(symbol: str, counts: Counter[str]) -> bool:
    fills_the_grid = counts[symbol] > 4 and (
        counts[symbol] > counts.total() / 8 or symbol not in _beyond_terrain(counts)
    )
    is_a_code = counts[symbol] > MOST_OF_A_DIGIT.get(symbol, counts[symbol])
    return symbol in ONLY_IF_SINGLE or fills_the_grid or is_a_code


def _beyond_terrain(counts: Counter[str]) -> list[str]:
    """The symbols other than the two commonest."""
    return sorted(counts, key=lambda symbol: (-counts[symbol], symbol not in LIKELIEST_TERRAIN))[2:]

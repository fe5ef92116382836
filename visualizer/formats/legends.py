"""What the symbols of a sheet mean. The whole set of symbols decides, never one symbol alone."""

from collections import Counter
from typing import NamedTuple

from visualizer.formats.sheet import Sheet
from visualizer.words import Phrase, Problem


class Legend(NamedTuple):
    walls: str
    floors: str = ""
    start: str = ""
    exit: str = ""


# Walls and floors; the first that explains every symbol wins. A floor may carry a drawn route, such as `*`.
TERRAINS = (
    ("1", "0"),
    ("1", " "),  # a spreadsheet in which only the walls are filled in
    ("#█▓■⬛", ". □⬜·_*+-0oO"),
    ("■", "□vX"),  # the second board that `solve` prints
    ("@", "-. "),  # CS106B
    ("+", ". "),  # Runestone, LeetCode
    ("%", ". "),
    ("X", "O0. "),
    ("x", "o0. "),
    ("*", ". "),
    ("W", ". "),
)
# Start and exit. Any pair goes with any terrain that does not use its symbols.
MARKS = (
    ("S", "EGF"), ("s", "egf"), ("A", "B"), ("☆", "★"), ("2", "3"),
    ("e", "x"), ("E", "X"), ("S", "X"), ("S", "T"), ("s", "t"), ("S", "D"),
)  # fmt: skip
PACMAN = Legend("%", " oG", "P", ".")
MOVING_AI = Legend("@OTW", ".GS")

LEGENDS = [
    *(
        Legend(walls, "".join(set(floors) - set(start + exit)), start, exit)
        for walls, floors in TERRAINS
        for start, exit in MARKS
        if not set(walls) & set(start + exit) and "v" not in floors
    ),
    Legend(*TERRAINS[2]),
    PACMAN,
]
KNOWN = frozenset("".join("".join(legend) for legend in (*LEGENDS, MOVING_AI)))


def symbols_in(sheet: Sheet) -> set[str]:
    symbols: set[str] = set()
    seen: dict[int, None] = {}
    for row in sheet.rows:
        if new := row.translate(seen):  # far quicker than a set of every row
            symbols.update(new)
            seen = dict.fromkeys(map(ord, symbols))
    return symbols


def legend_for(sheet: Sheet, symbols: set[str], wall: str | None) -> Legend:
    if wall is not None:
        free = symbols - set(wall)
        candidates = [] if sheet.unmarked else [*MARKS, *([PACMAN[2:]] if wall == PACMAN.walls else [])]
        start, exit = max([("", ""), *candidates], key=lambda pair: 2 * (pair[0] in free) + bool(free & set(pair[1])))
        return Legend(wall, "", start if start in free else "", "".join(free & set(exit)))

    def unexplained(legend: Legend) -> str:
        left = symbols - set("".join(legend))
        if legend.exit in tuple("xXtTD") and len(sheet.find(legend.exit, 2)) > 1:
            left.add(legend.exit)  # Many of them are walls, traps or doors, not exits.
        if not symbols & set(legend.walls) and len(symbols & set(legend.floors)) > 1:
            left |= symbols & set(legend.floors)  # Two kinds of floor and no wall: one of them is the wall.
        return "".join(left)

    legends = [MOVING_AI] if sheet.unmarked else LEGENDS
    best = next((legend for legend in legends if not unexplained(legend)), None)
    if not best:  # Blame the fewest cells.
        sample = Counter("".join(sheet.rows[:64]))
        best = min(legends, key=lambda legend: sum(sample[symbol] + 1 for symbol in unexplained(legend)))
    if strange := sheet.find(unexplained(best), 1):
        symbol = sheet[strange[0]]
        shown = Phrase("read.blank") if symbol == " " else ascii(symbol) if not symbol.isprintable() else f"'{symbol}'"
        raise Problem("read.unknown-symbol", symbol=shown, **sheet.place(strange[0]))
    return best

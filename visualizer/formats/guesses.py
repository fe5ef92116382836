"""Where the ends were only guessed, anything in the file that tells against the guess makes it a question."""

import re

from visualizer.formats.enclosure import SAMPLE, joins
from visualizer.formats.ends import Ends, facts_about
from visualizer.formats.mentions import mentioned_cells
from visualizer.formats.sheet import Sheet, Unsure, shown, written

_ONLY_A_START = re.compile(r"(?i).*(?:start|entr|begin)\D*\d+\D+\d+\D*")
_LOOP = re.compile(r"(?m)^[ \t]*+(?:while|for)\b.*[:{)] *$")


def doubt_about_mentions(sheet: Sheet, ends: Ends, stated: Ends) -> Unsure | None:
    """An end goes by custom only if the text names it too, or names no other cell."""
    if stated.starts and stated.exits:
        return None
    pairs = mentioned_cells(sheet.around, sheet.size).items()
    quoted = [(quote, {cell for cell in (pair, pair[::-1]) if sheet[cell]}) for pair, quote in pairs]
    taken = {*ends.starts, *ends.exits}
    is_borne_out = any(cells & (taken - {*stated.starts, *stated.exits}) for _, cells in quoted)
    for quote, cells in quoted:
        is_reversed = cells & taken == set(ends.exits) and _ONLY_A_START.fullmatch(quote)
        if cells and (is_reversed or not (cells & taken or is_borne_out)):
            return Unsure("read.mentioned", text=quote, **facts_about(sheet, "start"))
    return None


def doubt_about_guessed_marks(sheet: Sheet, wall: str, ends: Ends) -> Unsure | None:
    """Two rare symbols may be a player and a coin, if other ends are named, or the outer wall has a way out."""
    marked = ends.starts + ends.exits
    for quote, cells in sheet.claimed:
        if cells.isdisjoint([(0, 0), *marked]) and any(sheet[cell] for cell in cells):  # (0, 0) may be a first value.
            return Unsure("read.mentioned", text=quote, **facts_about(sheet, "start"))
    openings = [cell for cell in sheet.border() if sheet[cell] not in wall]
    gaps = [cell for cell in openings if cell not in marked]
    if not gaps or len(openings) > 2:
        return None
    one, other = (shown(sheet[cell]) for cell in marked[:2])
    return Unsure("read.marks-or-gap", one=one, other=other, cell=gaps[0])


def doubt_about_a_program(sheet: Sheet, wall: str, ends: Ends) -> Unsure | None:
    """A program has its own walls and ends. If both are guessed and give no route, a guess is probably wrong."""
    if not (sheet.literal and _LOOP.search(sheet.around)) or max(sheet.size) > SAMPLE:
        return None
    has_a_route = joins(sheet, "".join(sheet.census().keys() - set(wall)), ends.starts + ends.exits)
    return None if has_a_route else Unsure("read.no-route-as-guessed", symbol=written(wall))

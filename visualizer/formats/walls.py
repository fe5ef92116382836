"""Which symbols are walls. That a reading can be solved may raise a question, but never settles one."""

from collections import Counter
from typing import NamedTuple

from visualizer.formats.enclosure import SAMPLE, Enclosure, enclosure, frame_of, joins, wholeness
from visualizer.formats.marks import MARK_SYMBOLS
from visualizer.formats.sheet import Sheet
from visualizer.maze import Cell


class Terrain(NamedTuple):
    walls: str
    floors: str
    sure: bool = True


SURELY_FRAMED = 7  # the least side at which a border or a whole piece of one symbol is unlikely to be chance
BARE = ".□⬜·_-"  # These look too much like floor to be taken for a wall unasked.
PLAIN_FLOORS = ". 0□⬜·"  # Any other is in doubt beside marks that no custom has, unless a wall encloses it.
# The first that leaves the fewest cells unexplained wins. A floor may carry a drawn route, such as `*`.
CUSTOMS = (
    Terrain("1", "0"),
    Terrain("1", " "),  # a spreadsheet in which only the walls are filled in
    Terrain("#█▓■⬛", ". □⬜·_*+-0oO"),
    Terrain("■", "□vX"),  # the second board that `solve` prints
    Terrain("@", "-. "),  # CS106B
    Terrain("+", ". "),  # Runestone, LeetCode
    Terrain("+-|", ". "),
    Terrain("%", " .-oG"),  # Pacman
    Terrain("X", "O0. _-"),
    Terrain("x", "o0. _-"),
    Terrain("*", ". _-"),
    Terrain("W", ". _-"),
    Terrain("O", ". "),  # Roboc, whose doors are dots
)
MOVING_AI = Terrain("@OTW", ".GS")
CUSTOMARY = frozenset("".join(walls + floors for walls, floors, _ in CUSTOMS)) - {"v"}
TERRAIN_SYMBOLS = CUSTOMARY | set(MOVING_AI.walls + MOVING_AI.floors)


def terrain_of(sheet: Sheet, counts: Counter[str], marks: str, ends: list[Cell]) -> Terrain:
    """`counts` leaves out the marks. `ends` are the start and the exit, as far as they are known."""
    if sheet.unmarked:
        return MOVING_AI
    if not counts:
        return CUSTOMS[0]
    if len(remarked := sheet.remarked_walls & counts.keys()) == 1:
        return _with_wall(remarked.pop(), counts)
    usual, under_ends = _customary(counts), {sheet[cell] for cell in ends} - set(marks)
    if len(counts) == 1 and (only := min(counts)).isalpha() and not (usual and only in usual.floors):
        return Terrain("#", only, sure=False)
    if usual and "#" in usual.walls:
        usual = usual._replace(floors=_with_routes_only(sheet, usual.floors, counts, ends))
    if usual and under_ends and under_ends <= set(usual.floors):
        return usual
    if usual == CUSTOMS[0] and _ones_are_open(sheet, marks):
        usual = Terrain("0", "1", sure=_is_a_judges_way(sheet))
    frame, gaps = frame_of(sheet, marks)
    if usual and frame and frame in usual.walls:
        is_shut_in = not gaps and (set(marks) <= MARK_SYMBOLS or " " in counts)  # as a maze with no route may be
        is_in_doubt = _could_be_reversed(sheet, usual, marks, ends) and not (is_shut_in and enclosure(sheet, frame, []))
        return usual._replace(sure=usual.sure and not is_in_doubt)
    if frame and frame != " ":
        held = _weighed(enclosure(sheet, frame, ends), sheet, frame, gaps, marks, usual)
        if held or not usual:
            return _with_wall(frame, counts, sure=held == Enclosure.SURE or (not usual and " " in counts))
    if usual and sheet.picture and not marks and "1" in sheet.rows[0][0] + sheet.rows[-1][-1]:
        return usual._replace(sure=False)
    if not usual:
        return _with_wall(_likeliest_wall(counts), counts, sure=False)
    follows_a_custom = set(marks) <= MARK_SYMBOLS or not counts.keys().isdisjoint(PLAIN_FLOORS)
    return usual._replace(sure=usual.sure and follows_a_custom and not _could_be_reversed(sheet, usual, marks, ends))


def _with_routes_only(sheet: Sheet, floors: str, counts: Counter[str], ends: list[Cell]) -> str:
    """A second kind of floor is a drawn route if it leaves from an end or the border. Elsewhere it could be a trap."""
    beside = [(row + down, col + across) for row, col in ends for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    routes = {sheet[cell] for cell in (*beside, *sheet.border())}
    plain = {max(floors, key=counts.__getitem__), ".", " "}
    return "".join(symbol for symbol in floors if symbol in plain | routes)


def _could_be_reversed(sheet: Sheet, usual: Terrain, marks: str, ends: list[Cell]) -> bool:
    """Where the marks do not bear the custom out, and the supposed wall looks more like the passages."""
    is_a_judges_form = sheet.sized and (marks == "23" or usual != CUSTOMS[0])
    is_borne_out = (is_a_judges_form or "#" in usual.walls) and set(marks) <= MARK_SYMBOLS
    if is_borne_out or not marks or len(ends) < 2:
        return False
    if not joins(sheet, usual.walls, ends):
        return False
    if not joins(sheet, usual.floors, ends):
        return True
    is_floor_in_shreds = min(sheet.size) >= SURELY_FRAMED and wholeness(sheet, usual.floors, ends) < 0.8
    return is_floor_in_shreds and wholeness(sheet, usual.walls, ends) > 0.9


def _weighed(held: Enclosure, sheet: Sheet, frame: str, gaps: int, marks: str, usual: Terrain | None) -> Enclosure:
    """How far an enclosure tells against the custom."""
    if usual and usual.walls == "0":
        return _held_by_ones(sheet, held, gaps)
    if usual and frame in BARE:
        return min(held, Enclosure.POSSIBLE if marks else Enclosure.NONE)
    if marks and gaps:  # With its ends marked, a wall needs no gap.
        return min(held, Enclosure.POSSIBLE if min(sheet.size) >= SURELY_FRAMED else Enclosure.NONE)
    return held


def _customary(counts: Counter[str]) -> Terrain | None:
    """The custom that explains the most cells, if it explains the two commonest symbols."""

    def unexplained(terrain: Terrain) -> tuple[int, bool]:
        strangers = sum(count for symbol, count in counts.items() if symbol not in terrain.walls + terrain.floors)
        has_walls = bool(counts.keys() & set(terrain.walls))
        return strangers, has_walls != (len(counts) > 1)  # A grid of one symbol is all floor.

    def tells_apart(terrain: Terrain) -> bool:
        """Of two kinds of floor and no wall, one is the wall; and likewise the other way round."""
        fewer, more = sorted(len(counts.keys() & set(symbols)) for symbols in (terrain.walls, terrain.floors))
        return fewer > 0 or more < 2

    best = min(filter(tells_apart, CUSTOMS), key=unexplained, default=CUSTOMS[0])
    common = [symbol for symbol, count in counts.most_common(2) if count > 1]
    return best if set(common) <= set(best.walls + best.floors) else None


def _ones_are_open(sheet: Sheet, marks: str) -> bool:
    """A grid that runs from corner to corner has its floor there."""
    rows, cols = sheet.size
    return not (marks or sheet.picture) and sheet[0, 0] == sheet[rows - 1, cols - 1] == "1"


def _is_a_judges_way(sheet: Sheet) -> bool:
    """Judges that make 1 the floor pack the digits or pass an array. Otherwise, the 1s must join the corners."""
    corners = [(0, 0), (sheet.size[0] - 1, sheet.size[1] - 1)]
    if sheet.judge_style or max(sheet.size) > SAMPLE or joins(sheet, "1", corners):
        return True
    are_in_shreds = min(sheet.size) >= SURELY_FRAMED and wholeness(sheet, "1", corners) < 0.5
    return sheet.literal and not are_in_shreds


def _held_by_ones(sheet: Sheet, held: Enclosure, gaps: int) -> Enclosure:
    """A wall of 1s and a floor of 1s both fill the corners. A wall has no gap, or a way in and a way out."""
    like_a_wall = gaps in (0, 2) and min(sheet.size) >= 5
    if sheet.judge_style:
        return Enclosure.POSSIBLE if like_a_wall else Enclosure.NONE
    if min(sheet.size) < SURELY_FRAMED:
        return Enclosure.POSSIBLE if held or gaps <= 2 else Enclosure.NONE
    if like_a_wall and held and min(sheet.size) > 2 * SURELY_FRAMED:  # even if it shuts some passages off
        return Enclosure.SURE
    return max(held, Enclosure.POSSIBLE) if like_a_wall else held


def _likeliest_wall(counts: Counter[str]) -> str:
    """Of the two commonest symbols, the one that is not known as a floor, or else the rarer."""
    two = [symbol for symbol, _ in counts.most_common(2)]
    return min(reversed(two), key=lambda symbol: symbol in " .0")


def _with_wall(wall: str, counts: Counter[str], sure: bool = True) -> Terrain:
    """The commonest other symbol is the floor, with any that custom adds for this wall."""
    floor = next((symbol for symbol, _ in counts.most_common() if symbol != wall), "")
    for custom in CUSTOMS:
        if wall in custom.walls and floor in custom.floors:
            return custom._replace(sure=sure)
    return Terrain(wall, floor, sure)

"""Seeded maze makers. A seed gives the same maze on every Python, since only `Random.random` is used."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from visualizer.maze import MAX_SIDE, OPEN, WALL, Maze, carve
from visualizer.meter import Meter
from visualizer.words import LANGUAGES, BadInput, catalogue

KINDS = ("winding", "branching", "loops", "scattered")
LOOP_SHARE = 0.12  # of the walls between rooms, opened to make loops
SCATTER_SHARE = 0.3
COSTS = (1, 1, 1, 1, 1, 2, 3, 5, 7, 9)  # equally likely


def generate(
    rows: int,
    cols: int,
    kind: str = "winding",
    seed: int = 0,
    solvable: bool = True,
    on_progress: Meter | None = None,
    costs: bool = False,
) -> Maze:
    """A maze from the top left to the bottom right, with a route or, if not `solvable`, without one."""
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise BadInput("read.bad-size", most=str(MAX_SIDE))
    if kind not in KINDS:
        raise ValueError(f"there is no kind {kind!r}; choose from {', '.join(KINDS)}")
    if not solvable and rows + cols < 4:
        raise BadInput("read.too-small-to-block")
    chance = Random(seed).random
    report = on_progress or (lambda share: None)
    walls = _scatter(rows, cols, chance, report) if kind == "scattered" else _grow(rows, cols, kind, chance, report)
    if not solvable:
        # Every route crosses every diagonal between the corners.
        diagonal = 1 + int((0.5 + chance() / 2) * (rows + cols - 3))
        for row in range(max(0, diagonal - cols + 1), min(rows, diagonal + 1)):
            walls[row * cols + diagonal - row] = WALL
    titles = {f"title.{language}": f"{catalogue(language, 'kind')[kind]} {seed}" for language in LANGUAGES}
    titles = {"title": titles.pop("title.en"), **titles}
    maze = carve(rows, cols, walls, (0, 0), (rows - 1, cols - 1), titles)
    return replace(maze, costs=_scatter_costs(maze, chance, report)) if costs else maze


def _scatter_costs(maze: Maze, chance: Callable[[], float], report: Meter) -> bytes:
    costs = bytearray()
    for number, row in enumerate(maze.grid()):
        report(number / maze.rows)
        costs += bytes([1 if wall else COSTS[int(chance() * len(COSTS))] for wall in row])
    return bytes(costs)


def _grow(rows: int, cols: int, kind: str, chance: Callable[[], float], report: Meter) -> bytearray:
    """A tree of passages between rooms. Growing from the newest room winds; growing from any room branches."""
    # Rooms lie two cells apart. An even side gets one gap of three, so that the far corner is a room too.
    room_rows, room_cols = (_room_places(side, chance) for side in (rows, cols))
    width = len(room_cols) + 1  # the spare column and the spare row fence the rooms in
    places = [row * cols + col if col >= 0 else -1 for row in room_rows for col in (*room_cols, -1)] + [-1] * width
    fresh = bytearray(place >= 0 for place in places)
    walls = bytearray([WALL]) * (rows * cols)

    def join(room: int, other: int) -> None:
        first, last = (places[room], places[other]) if room < other else (places[other], places[room])
        stride = 1 if abs(room - other) == 1 else cols
        walls[first] = walls[first + stride] = walls[last - stride] = walls[last] = OPEN

    active, fresh[0], walls[0] = [0], False, OPEN
    branching = {"winding": 0, "branching": 0.5, "loops": 0.1}[kind]
    turns = 0
    while active:
        turns += 1
        if not turns % 4096:
            report(turns / (2 * len(places)))
        if branching and chance() < branching:
            at = int(chance() * len(active))
            active[at], active[-1] = active[-1], active[at]
        room = active[-1]
        choices = [near for near in (room + 1, room + width, room - 1, room - width) if fresh[near]]
        if not choices:
            active.pop()
            continue
        near = choices[int(chance() * len(choices))]
        fresh[near] = False
        join(room, near)
        active.append(near)

    if kind == "loops":
        share = max(LOOP_SHARE, min(0.5, 6 / len(places)))
        for room, place in enumerate(places[:-width]):
            for near in (room + 1, room + width):
                if chance() < share and place >= 0 and places[near] >= 0:
                    join(room, near)
    if cols == 2 or rows == 2:  # One room across: lead on to the corner.
        walls[-2 if cols == 2 else -1 - cols] = walls[-1 - cols if rows == 2 else -2] = OPEN
    return walls


def _room_places(side: int, chance: Callable[[], float]) -> list[int]:
    places = list(range(0, side, 2))
    if side % 2 == 0 and side > 2:
        wide_gap = 1 + int(chance() * (len(places) - 1))
        places[wide_gap:] = [place + 1 for place in places[wide_gap:]]
    return places


def _scatter(rows: int, cols: int, chance: Callable[[], float], report: Meter) -> bytearray:
    """Walls at random, with one wandering route kept clear."""
    walls = bytearray()
    for row in range(rows):
        report(row / rows)
        walls += bytes([chance() < SCATTER_SHARE for _ in range(cols)])
    row = col = 0
    while (row, col) != (rows - 1, cols - 1):
        if chance() * (rows + cols - 2 - row - col) < rows - 1 - row:
            row += 1
        else:
            col += 1
        walls[row * cols + col] = OPEN
    return walls

"""The outcome of a search, for those who do not need its steps kept."""

from collections.abc import Callable
from dataclasses import dataclass

from visualizer.maze import Cell, Maze
from visualizer.search import SEARCHES, start
from visualizer.search.all_routes import GAVE_UP
from visualizer.search.steps import EVENTS, OVERFLOW, SPREAD, Effect
from visualizer.words import say


@dataclass(frozen=True)
class Result:
    route: list[Cell]  # from the start to the exit; empty if none was found
    blocked: list[Cell]
    overflow: bool
    counts: dict[str, int]
    count: int | None = None  # of routes or regions, for the searches that count them
    sizes: list[int] | None = None  # of the regions, in the order in which they were found
    cost: int | None = None  # of the route, in a maze with costs
    farthest: int | None = None  # in a maze with no exit, the greatest distance
    stopped: bool = False  # at the limit on calls, so `count` is only a lower bound

    @property
    def found(self) -> bool:
        return bool(self.route or (self.count and self.sizes is None))

    @property
    def moves(self) -> int:
        return len(self.route) - 1


def cost_of(maze: Maze, route: list[Cell]) -> int | None:
    return sum(map(maze.cost, route[1:])) if maze.costs and route else None


def verdict(moves: int, cost: int | None = None) -> str:
    if moves < 0:
        return say("step.verdict-none")
    return say("step.verdict-route" if cost is None else "step.verdict-cost", moves=moves, cells=moves + 1, cost=cost)


def solve(
    maze: Maze, search: str = "bfs", order: str | None = None, on_progress: Callable[[float], None] | None = None
) -> Result:
    """Run a search to its end."""
    # The frontier and the stack rise and fall alike, and no built-in search has both.
    rise = [
        bool(e.effects & (Effect.CALL | Effect.JOIN)) - bool(e.effects & (Effect.RETURN | Effect.LEAVE)) for e in EVENTS
    ]
    kept = [e.effects & (Effect.ROUTE | Effect.BLOCK | Effect.TALLY) for e in EVENTS]
    seen = [0] * len(EVENTS)
    route: list[Cell] = []
    blocked: list[Cell] = []
    tallies: list[int] = []
    load = peak = 0

    def count(effects: int) -> int:
        return sum(seen[event.code] for event in EVENTS if event.effects & effects)

    for event, row, col, value in start(maze, search, order).steps:
        code = event.code
        seen[code] += 1
        if not seen[code] & 4095 and on_progress:
            on_progress(count(Effect.LEAVE) / len(maze.walls))
        load += rise[code]
        if load > peak:
            peak = load
        if kept[code]:
            if event.effects & Effect.ROUTE:
                route.append((row, col))
            elif event.effects & Effect.BLOCK:
                blocked.append((row, col))
            elif event.effects & Effect.TALLY:
                tallies.append(value)

    counts = {
        "steps": sum(seen),
        "calls": count(Effect.CALL),
        "tests": count(Effect.TEST),
        "marked": count(Effect.MARK | Effect.DISTANCE),
        "blocked": len(blocked),
        "peak": peak,
    }
    route.reverse()
    tally = SEARCHES[search].tally
    return Result(
        route,
        blocked,
        event is OVERFLOW,
        counts,
        count=len(tallies) if tally else None,
        sizes=tallies if tally == "regions" else None,
        cost=cost_of(maze, route),
        farthest=value if event is SPREAD else None,
        stopped=event is GAVE_UP,
    )

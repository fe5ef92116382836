"""The outcome of a search, for those who do not need its steps kept."""

from collections.abc import Callable
from dataclasses import dataclass

from visualizer.maze import Cell, Maze
from visualizer.search import start
from visualizer.search.steps import EVENTS, OVERFLOW, Effect
from visualizer.words import say


@dataclass(frozen=True)
class Result:
    route: list[Cell]  # from the start to the exit; empty if none was found
    blocked: list[Cell]
    overflow: bool
    counts: dict[str, int]

    @property
    def found(self) -> bool:
        return bool(self.route)

    @property
    def moves(self) -> int:
        return len(self.route) - 1


def verdict(moves: int) -> str:
    return say("step.verdict-route", moves=moves, cells=moves + 1) if moves >= 0 else say("step.verdict-none")


def solve(
    maze: Maze, search: str = "bfs", order: str | None = None, on_progress: Callable[[float], None] | None = None
) -> Result:
    """Run a search to its end."""
    # The frontier and the stack rise and fall alike, and no built-in search has both.
    rise = [
        bool(e.effects & (Effect.CALL | Effect.JOIN)) - bool(e.effects & (Effect.RETURN | Effect.LEAVE)) for e in EVENTS
    ]
    kept = [e.effects & (Effect.ROUTE | Effect.BLOCK | Effect.LEVEL) for e in EVENTS]
    seen = [0] * len(EVENTS)
    route: list[Cell] = []
    blocked: list[Cell] = []
    load = peak = 0

    def count(effects: int) -> int:
        return sum(seen[event.code] for event in EVENTS if event.effects & effects)

    for event, row, col, value in start(maze, search, order).steps:
        code = event.code
        seen[code] += 1
        load += rise[code]
        if load > peak:
            peak = load
        if kept[code]:
            if event.effects & Effect.ROUTE:
                route.append((row, col))
            elif event.effects & Effect.BLOCK:
                blocked.append((row, col))
            elif on_progress and value % 16 == 0:
                on_progress(count(Effect.LEAVE) / len(maze.walls))

    counts = {
        "steps": sum(seen),
        "calls": count(Effect.CALL),
        "tests": count(Effect.TEST),
        "marked": count(Effect.MARK | Effect.DISTANCE),
        "blocked": len(blocked),
        "peak": peak,
    }
    return Result(route[::-1], blocked, bool(seen[OVERFLOW.code]), counts)

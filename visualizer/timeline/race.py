"""Two runs under one playhead, kept level by the cells that each has marked."""

from visualizer.timeline.moment import Moment
from visualizer.timeline.record import CLAIM, Finder, Timeline


class Race:
    """At tick n each run has just marked its nth cell, or has ended with fewer. At the last tick both have ended."""

    def __init__(self, left: Timeline, right: Timeline) -> None:
        self.sides = (left, right)

    @property
    def complete(self) -> bool:
        return all(side.complete for side in self.sides)

    @property
    def last(self) -> int:
        if self.complete:
            return 1 + max(side.total(CLAIM) for side in self.sides)
        return min(side.total(CLAIM) for side in self.sides if not side.complete)

    def record(self, seconds: float) -> bool:
        running = [side for side in self.sides if not side.complete]
        return bool(running) and min(running, key=lambda side: side.total(CLAIM)).record(seconds)

    def moments(self, tick: int) -> list[Moment]:
        return [Moment(side, step_at(side, tick)) for side in self.sides]

    def find(self, finder: Finder, after: int, until: int) -> int | None:
        ticks = []
        for side in self.sides:
            found = side.find(finder, step_at(side, after), step_at(side, until))
            if found is not None:
                ticks.append(tick_of(side, found))
        return min((tick for tick in ticks if after < tick <= until), default=None)


def step_at(side: Timeline, tick: int) -> int:
    if tick > side.total(CLAIM):
        return side.last
    return side.steps_with(CLAIM)[tick - 1] if tick else 0


def tick_of(side: Timeline, step: int) -> int:
    """The first tick that shows this step done."""
    return side.count(CLAIM, step - 1) + 1

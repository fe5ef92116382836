"""Places to stop at: each function here makes a `Finder`."""

from collections.abc import Collection

from visualizer.maze import Cell
from visualizer.search.steps import Effect
from visualizer.timeline.record import CLAIM, Finder, Timeline

_ARRIVES = Effect.CALL | Effect.LEAVE | CLAIM


def at_effect(effect: int) -> Finder:
    return lambda timeline, after, until: timeline.next(effect, after)


def at_step(index: int) -> Finder:
    return lambda timeline, after, until: index


def never(timeline: Timeline, after: int, until: int) -> None:
    """To run to this is to run to the end."""


def after_return(call: int) -> Finder:
    """The step at which the caller has the call's value."""
    return lambda timeline, after, until: (ended := timeline.ended(call)) and ended + 1


def before_effect(effect: int) -> Finder:
    return lambda timeline, after, until: (step := timeline.next(effect, after + 1)) and step - 1


def before_question(timeline: Timeline, after: int, until: int) -> int | None:
    """The last step before a backtrack or a new level."""
    steps = (before_effect(effect)(timeline, after, until) for effect in (Effect.BLOCK, Effect.LEVEL))
    return min(filter(None, steps), default=None)


def at_cells(cells: Collection[Cell]) -> Finder:
    """The next time that the search comes to one of these cells."""

    def find(timeline: Timeline, after: int, until: int) -> int | None:
        for index in timeline.steps_at(cells, after, until):
            effects = timeline.event(index).effects
            # A call and its mark are one arrival, and a wall is only ever tested.
            repeated = effects & Effect.MARK and timeline.cell(index - 1) == timeline.cell(index) and index > 1
            if (effects & _ARRIVES and not repeated) or (
                effects & Effect.TEST and not timeline.maze.is_open(timeline.cell(index))
            ):
                return index
        return None

    return find

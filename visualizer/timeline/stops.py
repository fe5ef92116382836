"""Places to stop at: each function here makes a `Finder`."""

from collections.abc import Collection

import numpy as np

from visualizer.maze import Cell
from visualizer.search.listing import Listing
from visualizer.search.steps import EVENTS, Effect
from visualizer.timeline.frontier import NEVER
from visualizer.timeline.layer import view
from visualizer.timeline.record import CLAIM, Finder, Timeline

_ARRIVES = Effect.CALL | Effect.LEAVE | CLAIM


def at_effect(effect: int) -> Finder:
    return lambda timeline, after, until: timeline.next(effect, after)


def at_step(index: int) -> Finder:
    return lambda timeline, after, until: index


def after_return(call: int) -> Finder:
    """The step at which the caller has the call's value."""
    return lambda timeline, after, until: min(timeline.call_ends[call] + 1, NEVER)


def before_effect(effect: int) -> Finder:
    return lambda timeline, after, until: (step := timeline.next(effect, after + 1)) and step - 1


def before_question(timeline: Timeline, after: int, until: int) -> int | None:
    """The last step before a backtrack or a new level."""
    steps = (before_effect(effect)(timeline, after, until) for effect in (Effect.BLOCK, Effect.LEVEL))
    return min(filter(None, steps), default=None)


def at_cells(cells: Collection[Cell]) -> Finder:
    """The next time that the search comes to one of these cells."""

    def find(timeline: Timeline, after: int, until: int) -> int | None:
        span = slice(after + 1, until + 1)
        rows, cols = view(timeline.rows)[span], view(timeline.cols)[span]
        here = np.zeros(len(rows), bool)
        for row, col in cells:
            here |= (rows == row) & (cols == col)
        for index in (here.nonzero()[0] + after + 1).tolist():
            effects = timeline.event(index).effects
            # A call and its mark are one arrival, and a wall is only ever tested.
            repeated = effects & Effect.MARK and timeline.cell(index - 1) == timeline.cell(index) and index > 1
            if (effects & _ARRIVES and not repeated) or (
                effects & Effect.TEST and not timeline.maze.is_open(timeline.cell(index))
            ):
                return int(index)
        return None

    return find


def at_lines(listing: Listing, lines: Collection[int]) -> Finder:
    """The next step on one of these lines."""

    def find(timeline: Timeline, after: int, until: int) -> int | None:
        notes = timeline.run.notes
        if notes is not None:
            hits = np.isin(notes.lines[after:until], list(lines))
        else:
            stops = np.array([listing.line_of.get(event.name) in lines for event in EVENTS])
            hits = stops[view(timeline.codes)[after + 1 : until + 1]]
        return after + 1 + int(hits.argmax()) if hits.any() else None

    return find

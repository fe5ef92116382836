"""How things stand at one step: the board, the call stack, the frontier and the counters."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualizer.maze import Cell, Direction, direction
from visualizer.search import Note
from visualizer.search.listing import Listing
from visualizer.search.steps import NOWHERE, RESUME, Effect, Step
from visualizer.timeline.layer import Array, view
from visualizer.timeline.record import CLAIM, Timeline
from visualizer.words import spell, voice

FAILED, WAITING, SUCCEEDED = "failed", "waiting", "succeeded"
MOST_OWN_STEPS = 60  # looked at to learn a call's directions; a student's `solve` may have millions


class Waiting(NamedTuple):
    """A cell on the frontier."""

    cell: Cell
    rank: int
    joined: int


class Moment:
    def __init__(self, timeline: Timeline, index: int) -> None:
        self.timeline, self.index = timeline, index
        self.maze = timeline.maze
        self.step: Step = timeline.step(index)
        self.effects = self.step.event.effects
        self.call = timeline.owners[index]  # the running call; -1 if there is none

    @property
    def board(self) -> Array:
        return self.timeline.board.at(self.index)

    @property
    def distances(self) -> Array:
        """Each cell's distance plus 1; 0 where it has none."""
        return self.timeline.distances.at(self.index)

    def count(self, effect: int) -> int:
        return self.timeline.count(effect, self.index)

    def note(self, index: int) -> Note | None:
        notes = self.timeline.run.notes
        return notes[index - 1] if notes is not None and index else None

    @property
    def depth(self) -> int:
        return self.count(Effect.CALL) - self.timeline.count(Effect.RETURN, self.index - 1)

    @property
    def queued(self) -> int:
        return self.count(Effect.JOIN) - self.count(Effect.LEAVE)

    @property
    def counts(self) -> dict[str, int]:
        timeline = self.timeline
        return {
            "calls": self.count(Effect.CALL),
            "tests": self.count(Effect.TEST),
            "marked": self.count(CLAIM),
            "blocked": self.count(Effect.BLOCK),
            "peak": bisect_right(timeline.frontier.peaks if timeline.has_queue else timeline.peaks, self.index),
        }

    @property
    def route(self) -> list[Cell]:
        """As much of the route as is known, from the start's end."""
        return [
            self.timeline.cell(index)
            for index in reversed(self.timeline.where[Effect.ROUTE][: self.count(Effect.ROUTE)])
        ]

    def stack(self) -> Iterator[int]:
        """The calls that have not returned, the running one first."""
        call = self.call
        while call >= 0:
            yield call
            call = self.timeline.callers[call]

    def began(self, call: int) -> int:
        return self.timeline.where[Effect.CALL][call]

    def cell_of(self, call: int) -> Cell:
        return self.timeline.cell(self.began(call))

    def tried(self, call: int) -> dict[Direction, str]:
        """What has become of each direction that the call has tried."""
        timeline, cell = self.timeline, self.cell_of(call)
        outcomes: dict[Direction, str] = {}
        index = self.began(call) + 1
        for _ in range(MOST_OWN_STEPS):
            if index > min(self.index, timeline.call_ends[call]):
                break
            event = timeline.event(index)
            way = direction(cell, timeline.cell(index)) if event.effects & (Effect.CALL | Effect.TEST) else None
            if event.effects & Effect.CALL:
                index = timeline.call_ends[timeline.owners[index]]
                if way:  # The caller waits until it has been handed the value.
                    outcomes[way] = WAITING if index >= self.index else SUCCEEDED if timeline.values[index] else FAILED
            elif way:
                outcomes[way] = FAILED if event.kind == "skip" else WAITING
            index += 1
        return outcomes

    def frontier(self, skip: int, most: int) -> list[Waiting]:
        """Some of the waiting cells, in the order in which they will leave."""
        timeline, joined = self.timeline, self.count(Effect.JOIN)
        if not joined:
            return []
        oldest = timeline.frontier.oldest[joined - 1]
        ends = view(timeline.frontier.ends)[oldest:joined]
        alive = (ends > self.index).nonzero()[0]
        steps = view(timeline.where[Effect.JOIN])[alive + oldest]
        turns = np.minimum(ends[alive], timeline.last + 1 + alive)
        keys = (view(timeline.values)[steps].astype(np.int64) << 32) + turns
        front = keys.argpartition(skip + most)[: skip + most] if len(keys) > skip + most else np.arange(len(keys))
        chosen = steps[front[keys[front].argsort()][skip:]].tolist()
        return [Waiting(timeline.cell(step), timeline.values[step], step) for step in chosen]

    @cached_property
    def head(self) -> Cell | None:
        """The open cell at which the search stands."""
        if self.effects & (Effect.ROUTE | Effect.LEAVE):
            return self.step.cell
        if self.effects & (Effect.END | Effect.LEVEL) and self.call < 0:
            return None
        taken = self.timeline.previous(Effect.LEAVE, self.index)
        if taken is not None:
            return self.timeline.cell(taken)
        for _, call in zip(range(4), self.stack(), strict=False):
            end = self.timeline.call_ends[call]
            turned_back = end == self.began(call) + 1 and not self.timeline.values[end]
            if self.maze.is_open(self.cell_of(call)) and not turned_back:
                return self.cell_of(call)
        return None

    @cached_property
    def probe(self) -> tuple[Cell, Cell] | None:
        """From which cell to which neighbour the search is looking, if it is."""
        target, source = self.step.cell, self.head
        if self.effects & (Effect.CALL | Effect.RETURN) and not self.effects & Effect.ROUTE:
            caller = self.timeline.callers[self.call]
            source = self.cell_of(caller) if caller >= 0 else None
        elif not self.effects & (Effect.TEST | Effect.DISTANCE | Effect.JOIN):
            return None
        return (source, target) if source and direction(source, target) else None

    @property
    def bounced(self) -> bool:
        """Whether the probe has been turned back."""
        returned_at_once = self.effects & Effect.RETURN and not self.step.value
        return self.step.kind == "skip" or bool(returned_at_once)

    def waits_since(self, call: int) -> int:
        """The step at which a call on the stack made the call that it waits on."""
        child = next(other for other in self.stack() if self.timeline.callers[other] == call)
        return self.began(child)

    def line(self, listing: Listing, call: int | None = None) -> int:
        """The line that runs, or at which another call on the stack waits; 0 for none."""
        waiting = call is not None and call != self.call
        if self.timeline.run.notes is None:
            return listing.line_of.get(RESUME.name if waiting else self.step.reason, 0)
        note = self.note(self.waits_since(call) - 1 if call is not None and waiting else self.index)
        return note.line if note else 0

    def variables(self, listing: Listing, call: int | None = None) -> list[tuple[str, object]]:
        """The variables of the running call, or of another on the stack."""
        own = self.call if call is None else call
        if self.timeline.run.notes is not None:
            note = self.note(self.index if own == self.call else self.waits_since(own) - 1)
            return list(note.variables) if note else []
        cell = self.cell_of(own) if own >= 0 else None if self.effects & Effect.ROUTE else self.head
        if cell is None or cell[0] == NOWHERE:
            return []
        origin = voice.origin
        facts: dict[str, object] = {"row": cell[0] + origin, "col": cell[1] + origin, "cell": spell(cell)}
        way = next(reversed(self.tried(own)), None) if own >= 0 else direction(cell, self.step.cell)
        if way:
            near = (cell[0] + way[0], cell[1] + way[1])
            facts |= {"dr": way[0], "dc": way[1], "r": near[0] + origin, "c": near[1] + origin, "near": spell(near)}
        return [(name, facts[fact]) for name, fact in listing.variables if fact in facts]

"""The steps of a run in flat arrays, about 25 bytes each, indexed so that nothing needs a replay from the start."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import islice, pairwise
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualizer.maze import DIRECTIONS, Cell, Maze
from visualizer.search import Run
from visualizer.search.steps import EVENTS, NOWHERE, READY, BareStep, Effect, Event, Step
from visualizer.timeline.layer import Layer, view

# A cell's byte on the board is its state plus its link: 0 for none, or 1 + the direction in which its thread runs.
# The states ascend in the order in which they matter when several cells share a pixel.
UNTOUCHED, DONE, BLOCKED, QUEUED, PATH, ROUTE = range(0, 48, 8)
LINK = 7
LINKS = {way: number for number, way in enumerate(DIRECTIONS, 1)}

NEVER = 2**31 - 1
BATCH = 600
CLAIM = Effect.MARK | Effect.DISTANCE  # a cell counts as marked
INDEXED = (
    Effect.CALL,
    Effect.RETURN,
    Effect.TEST,
    CLAIM,
    Effect.BLOCK,
    Effect.JOIN,
    Effect.LEAVE,
    Effect.LEVEL,
    Effect.ROUTE,
)
_ON_BOARD = CLAIM | Effect.BLOCK | Effect.UNMARK | Effect.JOIN | Effect.LEAVE | Effect.ROUTE

# The first step in (after, until] at which to stop, if there is one.
Finder = Callable[["Timeline", int, int], int | None]


class Timeline:
    """Step 0 is the untouched maze, and step n is the state after the search's nth step."""

    def __init__(self, run: Run) -> None:
        self.run, self.maze = run, run.maze
        self.complete = False
        self.codes, self.rows, self.cols, self.values = array("B"), array("h"), array("h"), array("i")
        self.where = {effect: array("i") for effect in INDEXED}  # the steps that have each effect
        self.board = Layer(self.maze.rows, self.maze.cols, "B")
        self.distances = Layer(self.maze.rows, self.maze.cols, "i")  # each plus 1, so that 0 is none
        self.peaks = array("i")  # the step at which the stack was first 1, 2, 3 ... deep
        self.queue_peaks = array("i")

        # Calls and frontier entries are numbered in the order of `where[CALL]` and `where[JOIN]`.
        self.owners = array("i")  # for each step, the call that takes it; -1 outside any
        self.callers, self.call_ends = array("i"), array("i")
        self.entry_ends = array("i")
        self.taken_entries = array("i")  # in the order of `where[LEAVE]`
        self.oldest_entries = array("i")  # for each entry, the oldest that was waiting when it joined
        self._running, self._depth, self._queued, self._oldest = -1, 0, 0, 0
        self._waiting: dict[int, list[int]] = {}
        self._route_end: Cell = (NOWHERE, NOWHERE)
        self._add([(READY, *self.maze.start, 0)])

    @property
    def last(self) -> int:
        return len(self.codes) - 1

    def record(self, seconds: float) -> bool:
        """Pull steps for about this long. False if there were none to be had."""
        deadline, before = perf_counter() + seconds, self.last
        while not self.complete and (batch := list(islice(self.run.steps, BATCH))):
            self._add(batch)
            if perf_counter() >= deadline:
                break
        return self.last > before

    def event(self, index: int) -> Event:
        return EVENTS[self.codes[index]]

    def cell(self, index: int) -> Cell:
        return self.rows[index], self.cols[index]

    def step(self, index: int) -> Step:
        return Step.of(self.event(index), *self.cell(index), self.values[index])

    def count(self, effect: int, index: int) -> int:
        """How many steps up to this one have the effect."""
        return bisect_right(self.where[effect], index)

    def next(self, effect: int, index: int) -> int | None:
        steps, at = self.where[effect], self.count(effect, index)
        return steps[at] if at < len(steps) else None

    def previous(self, effect: int, index: int) -> int | None:
        at = bisect_left(self.where[effect], index)
        return self.where[effect][at - 1] if at else None

    def find(self, finder: Finder, after: int, until: int) -> int | None:
        found = finder(self, after, until)
        return found if found is not None and found <= until else None

    @property
    def has_queue(self) -> bool:
        return bool(self.where[Effect.JOIN])

    def loads(self, steps: NDArray[Any]) -> NDArray[Any]:
        """The length of the queue or, without one, the depth of the stack, at each of these steps."""
        steps = steps.astype(np.int32)
        if self.has_queue:
            rises, falls, when = self.where[Effect.JOIN], self.where[Effect.LEAVE], steps
        else:
            rises, falls, when = self.where[Effect.CALL], self.where[Effect.RETURN], steps - np.int32(1)
        return view(rises).searchsorted(steps, "right") - view(falls).searchsorted(when, "right")

    def _add(self, batch: list[BareStep]) -> None:
        first = len(self.codes)
        events, rows, cols, values = zip(*batch, strict=True)
        self.codes.fromlist([event.code for event in events])
        for column, fresh in ((self.rows, rows), (self.cols, cols), (self.values, values)):
            column.fromlist(list(fresh))
        effects_of = [event.effects for event in events]
        mask = np.array(effects_of, np.int32)
        for effect, steps in self.where.items():
            steps.frombytes(((mask & effect).nonzero()[0] + first).astype(np.int32).tobytes())

        # Every step passes through this loop, so it works on locals.
        running, depth, owners, callers, ends = self._running, self._depth, [], self.callers, self.call_ends
        call, back = Effect.CALL, Effect.RETURN
        for index, effects in enumerate(effects_of, first):
            if effects & call:
                callers.append(running)
                running = len(ends)
                ends.append(NEVER)
                depth += 1
                if depth > len(self.peaks):
                    self.peaks.append(index)
            owners.append(running)
            if effects & _ON_BOARD:
                self._change(index, effects, running)
            if effects & back:
                ends[running] = index
                running = callers[running]
                depth -= 1
        self.owners.fromlist(owners)
        self._running, self._depth = running, depth
        self.complete = bool(effects_of[-1] & Effect.END)

    def _change(self, index: int, effects: int, running: int) -> None:
        row, col = self.rows[index], self.cols[index]
        cell = row * self.maze.cols + col
        old = new = self.board.latest[cell]
        if effects & Effect.DISTANCE:
            self.distances.set(index, cell, self.values[index] + 1)
        if effects & Effect.JOIN:
            self._join(index, cell)
            new = QUEUED
        elif effects & Effect.LEAVE:
            new = QUEUED if self._leave(index, cell) else DONE
        elif effects & Effect.MARK and old not in (QUEUED, DONE):
            # The cell hangs from the call that marks it or, if it is that call's own, from the caller.
            calls = self.where[Effect.CALL]
            holder = self.callers[running] if running >= 0 and self.cell(calls[running]) == (row, col) else running
            new = PATH + (_link(row, col, self.cell(calls[holder])) if holder >= 0 else 0)
        elif effects & Effect.BLOCK:
            new = BLOCKED
        elif effects & Effect.UNMARK:
            new = UNTOUCHED
        elif effects & Effect.ROUTE:
            new = ROUTE + (old & LINK if effects & Effect.RETURN and old else _link(row, col, self._route_end))
            self._route_end = row, col
        if new != old:
            self.board.set(index, cell, new)

    def _join(self, index: int, cell: int) -> None:
        entry, ends = len(self.entry_ends), self.entry_ends
        ends.append(NEVER)
        while ends[self._oldest] != NEVER:
            self._oldest += 1
        self.oldest_entries.append(self._oldest)
        self._waiting.setdefault(cell, []).append(entry)
        self._queued += 1
        if self._queued > len(self.queue_peaks):
            self.queue_peaks.append(index)

    def _leave(self, index: int, cell: int) -> bool:
        """End the cell's best-ranked entry. True if it has another."""
        entries = self._waiting[cell]
        entry = entries[0]
        if len(entries) > 1:
            entry = min(entries[:8], key=lambda entry: self.values[self.where[Effect.JOIN][entry]])
            entries.remove(entry)
        else:
            del self._waiting[cell]
        self._queued -= 1
        self.entry_ends[entry] = index
        self.taken_entries.append(entry)
        return cell in self._waiting


def thread_board(maze: Maze, path: Sequence[Cell]) -> NDArray[Any]:
    """A board on which only this path is marked."""
    board = np.zeros((maze.rows, maze.cols), np.uint8)
    for before, cell in pairwise([maze.start, *path]):
        board[cell] = PATH + _link(*cell, before)
    return board


def _link(row: int, col: int, other: Cell) -> int:
    return LINKS.get((other[0] - row, other[1] - col), 0)

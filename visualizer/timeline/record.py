"""The steps of a run in flat arrays, about 25 bytes each, indexed so that nothing needs a replay from the start."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from itertools import islice, pairwise
from operator import itemgetter
from time import perf_counter

import numpy as np

from visualizer.maze import DIRECTIONS, Cell, Maze
from visualizer.search import Run
from visualizer.search.steps import EVENTS, NOWHERE, READY, BareStep, Effect, Event, Step
from visualizer.timeline.frontier import NEVER, Frontier
from visualizer.timeline.layer import Array, Layer, append, view

# A cell's byte on the board is its state plus its link: 0 for none, or 1 + the direction in which its thread runs.
# The states ascend in the order in which they matter when several cells share a pixel.
UNTOUCHED, DONE, BLOCKED, QUEUED, PATH, ROUTE = range(0, 48, 8)
LINK = 7
LINKS = {way: number for number, way in enumerate(DIRECTIONS, 1)}

BATCH = 1500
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
_PLAIN_STATES = ((Effect.JOIN, QUEUED), (Effect.LEAVE, DONE), (Effect.BLOCK, BLOCKED), (Effect.UNMARK, UNTOUCHED))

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
        self.frontier = Frontier()

        # Calls are numbered in the order of `where[CALL]`.
        self.owners = array("i")  # for each step, the call that takes it; -1 outside any
        self.callers, self.call_ends = array("i"), array("i")
        self._running, self._depth = -1, 0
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

    def twin(self) -> "Timeline":
        """A complete run for another thread to look at. It shares the steps, which no longer change."""
        twin = copy(self)
        twin.board, twin.distances = self.board.twin(), self.distances.twin()
        return twin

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

    def loads(self, steps: Array) -> Array:
        """The length of the queue or, without one, the depth of the stack, at each of these steps."""
        steps = steps.astype(np.int32)
        if self.has_queue:
            rises, falls, when = self.where[Effect.JOIN], self.where[Effect.LEAVE], steps
        else:
            rises, falls, when = self.where[Effect.CALL], self.where[Effect.RETURN], steps - np.int32(1)
        return view(rises).searchsorted(steps, "right") - view(falls).searchsorted(when, "right")

    def _add(self, batch: list[BareStep]) -> None:
        """Every step passes through here, so Python loops only over those that NumPy cannot deal with."""
        first = len(self.codes)
        self.codes.frombytes(bytes([step[0].code for step in batch]))
        for at, column in enumerate((self.rows, self.cols, self.values), 1):
            column.fromlist(list(map(itemgetter(at), batch)))
        effects = _effects_by_code(len(EVENTS))[view(self.codes)[first:]]
        for effect, having in self.where.items():
            append(having, (effects & effect).nonzero()[0] + first)
        self._follow_calls(first, effects)

        changing = (effects & _ON_BOARD).nonzero()[0]
        steps, effects = changing + first, effects[changing]
        cells = view(self.rows)[steps].astype(np.intp) * self.maze.cols + view(self.cols)[steps]
        values = view(self.values)[steps]
        measured = (effects & Effect.DISTANCE).nonzero()[0]
        self.distances.extend(steps[measured], cells[measured], values[measured] + 1)
        queueing = (effects & (Effect.JOIN | Effect.LEAVE)).nonzero()[0]
        columns = (column[queueing].tolist() for column in (steps, cells, values, effects & Effect.JOIN))
        still_waiting = self.frontier.extend(zip(*columns, strict=True))

        states = np.full(len(steps), -1, np.int16)
        for effect, state in _PLAIN_STATES:
            states[effects & effect != 0] = state
        states[steps.searchsorted(still_waiting)] = QUEUED
        if (effects & (Effect.MARK | Effect.ROUTE)).any():
            states = np.array(self._thread(steps.tolist(), cells.tolist(), effects.tolist(), states.tolist()))
        changed = (states >= 0).nonzero()[0]
        self.board.extend(steps[changed], cells[changed], states[changed])
        self.complete = bool(batch[-1][0].effects & Effect.END)

    def _follow_calls(self, first: int, effects: Array) -> None:
        running, depth, callers, ends = self._running, self._depth, self.callers, self.call_ends
        turns = (effects & (Effect.CALL | Effect.RETURN)).nonzero()[0]
        calling = effects[turns] & Effect.CALL
        owners = [running]
        for index, calls in zip((turns + first).tolist(), calling.tolist(), strict=True):
            if calls:
                callers.append(running)
                running = len(ends)
                ends.append(NEVER)
                depth += 1
                if depth > len(self.peaks):
                    self.peaks.append(index)
            else:
                ends[running] = index
                running = callers[running]
                depth -= 1
            owners.append(running)
        self._running, self._depth = running, depth
        # A call owns the steps from its own on; a caller takes over only after the return.
        bounds = np.concatenate(([0], turns + (calling == 0), [len(effects)]))
        append(self.owners, np.repeat(owners, bounds[1:] - bounds[:-1]))

    def _thread(self, steps: list[int], cells: list[int], effects: list[int], states: list[int]) -> list[int]:
        """Fill in the states of marks and of the route, which hang from another cell."""
        rows, cols, calls, latest = self.rows, self.cols, self.where[Effect.CALL], self.board.latest.data
        fresh: dict[int, int] = {}
        for at, (index, cell, effect, state) in enumerate(zip(steps, cells, effects, states, strict=True)):
            if effect & (Effect.MARK | Effect.ROUTE):
                row, col, old = rows[index], cols[index], fresh.get(cell, latest[cell])
                if effect & Effect.ROUTE:
                    state = ROUTE + (old & LINK if effect & Effect.RETURN and old else _link(row, col, self._route_end))
                    self._route_end = row, col
                elif old not in (QUEUED, DONE):
                    # The cell hangs from the call that marks it or, if it is that call's own, from the caller.
                    holder = self.owners[index]
                    if holder >= 0 and rows[calls[holder]] == row and cols[calls[holder]] == col:
                        holder = self.callers[holder]
                    state = PATH + (
                        holder >= 0 and LINKS.get((rows[calls[holder]] - row, cols[calls[holder]] - col), 0)
                    )
                states[at] = state
            if state >= 0:
                fresh[cell] = state
        return states


@cache
def _effects_by_code(count: int) -> Array:
    return np.array([event.effects for event in EVENTS[:count]], np.int32)


def thread_board(maze: Maze, path: Sequence[Cell]) -> Array:
    """A board on which only this path is marked."""
    board = np.zeros((maze.rows, maze.cols), np.uint8)
    for before, cell in pairwise([maze.start, *path]):
        board[cell] = PATH + _link(*cell, before)
    return board


def _link(row: int, col: int, other: Cell) -> int:
    return LINKS.get((other[0] - row, other[1] - col), 0)

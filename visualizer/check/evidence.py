"""What a program did on one maze, as far as it bears on a diagnosis."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from visualizer.maze import Cell, Maze
from visualizer.picture import events
from visualizer.problems.answers import distances
from visualizer.programs.program import Program
from visualizer.programs.recording import Recording
from visualizer.search.run import STACK
from visualizer.search.steps import Effect, Event

MOST_STEPS = 100_000
_COMPARES = re.compile(r"==|\.equals\(|\bis\b")
_LOOKS_AT_THE_GRID = re.compile(r"\]\s*\[[^\]]*\]\s*==\s*['\"]?[01#]|\blen\(|\.length")


class Finding(NamedTuple):
    step: int
    line: int | None


@dataclass
class _Call:
    cell: Cell | None
    goes_on: bool = False  # It has called the recursion in its turn.
    tried: set[Cell] = field(default_factory=set)
    was_handed_route: Finding | None = None
    was_handed_nothing: int = 0  # at this step


class Evidence:
    """`found` has the first time that each telling thing happened."""

    def __init__(self, program: Program, maze: Maze) -> None:
        self.found: dict[str, Finding] = {}
        self._maze, self._lines = maze, program.source.text.split("\n")
        self._stack = [_Call(None)]
        self._waiting: Counter[Cell] = Counter()  # calls that have gone on, or entries in the queue
        self._done: set[Cell] = set()
        self._claimed: set[Cell] = set()
        self._true = {} if maze.costs else distances(maze)
        self._offset: int | None = None  # between the program's distances and the true ones
        self._exit_tests: list[Finding] | None = None  # while it stands on the exit
        self._succeeded = False  # the latest return of the recursion
        if not program.is_traced:
            return
        recording = Recording(program, maze, most=MOST_STEPS)
        recording.over.wait()
        film, self._uses_stack = recording.film, recording.roles.container is STACK
        for step, (event, row, col, value) in enumerate(film.steps(), 1):
            self._follow(
                event, (row, col), value, Finding(step, film.sites.get(step - 1) or film.lines[step - 1] or None)
            )

    def _note(self, name: str, finding: Finding) -> None:
        self.found.setdefault(name, finding)

    def _follow(self, event: Event, cell: Cell, value: int, here: Finding) -> None:
        if event.effects & Effect.CALL:
            self._call(cell if event.placed else None, here)
        elif event.effects & Effect.RETURN:
            self._return(value, here)
        elif event.kind == "resume" and self._succeeded:
            self._stack[-1].was_handed_route = self._stack[-1].was_handed_route or here
        elif event is events.RESUME:
            self._stack[-1].was_handed_nothing = here.step
        elif event in (events.JOIN, events.LEAVE):
            self._queue(event, cell, here)
        elif event is events.TEST and self._exit_tests is not None and not value:
            self._exit_tests.append(here)
        elif event is events.STRAY and min(cell) < 0:
            self._note("negative", here)
        elif event is events.PRINT:
            self.found["answer"] = here
        elif event.kind in ("mark", "unmark", "distance"):
            self._note(event.kind, here)
            self._claimed.add(cell)
        if event.kind == "distance" and cell in self._true and cell not in self._maze.starts:
            self._offset = value - self._true[cell] if self._offset is None else self._offset
            if value - self._true[cell] != self._offset:
                self._note("false-distance", here)
        if not event.effects & Effect.END:
            self.found["last"] = here

    def _call(self, cell: Cell | None, here: Finding) -> None:
        top = self._stack[-1]
        if cell and top.cell:
            top.tried.add(cell)
            if not top.goes_on:
                top.goes_on = True
                if self._waiting[top.cell] or top.cell in self._done:
                    self._note("entered-while-waiting" if self._waiting[top.cell] else "entered-again", here)
                self._waiting[top.cell] += 1
        if cell:
            self._arrive(cell)
        self._stack.append(_Call(cell))

    def _arrive(self, cell: Cell) -> None:
        self._leave_exit()
        self._exit_tests = [] if cell in self._maze.exits else None

    def _leave_exit(self) -> None:
        """It has stood on the exit and not known it. The line is that of the one test which could have told."""
        tests, self._exit_tests = self._exit_tests, None
        if tests:
            texts = {one.line: self._lines[one.line - 1] for one in tests if one.line}
            lines = [
                line for line, text in texts.items() if _COMPARES.search(text) and not _LOOKS_AT_THE_GRID.search(text)
            ]
            blamed = [one for one in tests if [one.line] == lines]
            self._note("stood-on-exit", blamed[0] if blamed else Finding(tests[0].step, None))

    def _return(self, value: int, here: Finding) -> None:
        call = self._stack.pop()
        self._succeeded = bool(value and call.cell and (call.cell in self._maze.exits or call.was_handed_route))
        if len(self._stack) == 1 and not call.cell:
            self.found.setdefault("answer", here)
        if call.was_handed_route and not value:
            self._note("dropped", call.was_handed_route)
        if not call.cell:
            return
        self._exit_tests = None if value else self._exit_tests
        self._leave_exit()
        if call.goes_on:
            self._waiting[call.cell] -= 1
            self._done.add(call.cell)
        untried = set(self._maze.neighbours(call.cell)) - call.tried - self._claimed
        if not value and untried and call.was_handed_nothing == here.step - 1:
            self._note("gave-up", here)

    def _queue(self, event: Event, cell: Cell, here: Finding) -> None:
        if event is events.LEAVE:
            self._waiting[cell] -= 1
            self._done.add(cell)
            self._arrive(cell)
            if self._uses_stack and self._waiting.total():
                self._note("newest-first", here)
            return
        if cell in self._done or self._waiting[cell]:
            self._note("queued-again" if cell in self._done else "queued-twice", here)
        self._waiting[cell] += 1

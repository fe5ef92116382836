"""What a solver did on one maze, as far as it bears on a diagnosis. Each finding is a step and its line."""

import sys
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from visualizer.homework import events
from visualizer.homework.program import Program
from visualizer.homework.tracer import Tracer
from visualizer.maze import Cell, Maze
from visualizer.search.steps import EVENTS

MOST_STEPS = 30_000


class Finding(NamedTuple):
    step: int
    line: int
    cell: Cell | None


@dataclass
class _Call:
    name: str
    cell: Cell | None
    searches: bool = False  # it marks or calls, unlike a helper that only tests a cell
    was_handed_route: Finding | None = None


def gather(program: Program, maze: Maze) -> dict[str, Finding]:
    """The first time that each telling thing happened."""
    tracer = Tracer(program, maze, MOST_STEPS)
    found: dict[str, Finding] = {}

    class Spy(list[Any]):
        def __getitem__(self, index: Any) -> Any:
            if type(index) is int and index < 0 and (frame := sys._getframe(1)).f_code.co_filename == program.path:
                found.setdefault("negative", Finding(tracer.count, frame.f_lineno, None))
            return super().__getitem__(index)

    tracer.run(Spy(Spy(row) for row in maze.grid()))
    stack = [_Call("", None)]
    searched: set[tuple[str, Cell]] = set()
    queued: Counter[Cell | None] = Counter()
    taken: Counter[Cell | None] = Counter()
    handed = None
    for step, (code, row, col, value, line, text, _, _) in enumerate(tracer.records, 1):
        event, top = EVENTS[code], stack[-1]
        cell = (row, col) if event.placed else None
        here = found["last"] = Finding(step, line, cell)
        if event.name == events.CALL.name:
            name = text.partition("(")[0]
            if name == top.name and top.cell and not top.searches:
                top.searches = True
                entered = Finding(step - 1, tracer.records[step - 2][4], top.cell)
                if any(call.searches and (call.name, call.cell) == (name, top.cell) for call in stack[:-1]):
                    found.setdefault("entered-while-waiting", entered)
                elif (name, top.cell) in searched:
                    found.setdefault("entered-again", entered)
                searched.add((name, top.cell))
            stack.append(_Call(name, cell))
            if cell and min(cell) < -1:
                found.setdefault("negative", here)
        elif event.name == events.RETURN.name:
            stack.pop()
            handed = value and (
                top.searches or top.name == stack[-1].name or (cell == maze.exits[0] and len(stack) == 2)
            )
            if len(stack) == 1:
                found["answer"] = here
            if top.was_handed_route and not value:
                found.setdefault("dropped", top.was_handed_route)
        elif event.name == events.RESUME.name and handed:
            top.was_handed_route = top.was_handed_route or here
        elif event is events.JOIN:
            if (queued[cell] or taken[cell]) and len(tracer.board.queues) == 1:
                found.setdefault("queued-again" if taken[cell] else "queued-twice", here)
            queued[cell] += 1
        elif event is events.LEAVE:
            queued[cell] -= 1
            taken[cell] += 1
        elif event in (events.MARK, events.UNMARK, events.DISTANCE):
            found.setdefault(event.kind, here)
    if tracer.board.negative and "last" in found:
        found.setdefault("negative", found["last"])
    return found

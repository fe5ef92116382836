"""Runs an arrangement at once, in this process. That is safe, since every line of it comes from our own deck."""

import traceback
from collections.abc import Callable
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple, SupportsIndex

from visualizer.cards.deck import FUNCTIONS, Program
from visualizer.cards.source import written
from visualizer.maze import Maze
from visualizer.picture import events
from visualizer.picture.film import Film, Showing
from visualizer.picture.reading import Reading
from visualizer.picture.roles import Roles
from visualizer.picture.translate import Translator
from visualizer.runners import messages
from visualizer.runners.messages import Attempt, Observation
from visualizer.runners.python.probe import Probe, Stop
from visualizer.runners.python.rewrite import PROBE, compiled
from visualizer.search.run import QUEUE, STACK, Panels, Run
from visualizer.timeline.record import Timeline, fully_recorded

SPARE_DEPTH = 16  # calls, beyond one for each cell
WORK_FOR_EACH_CELL, LEAST_WORK = 60, 300
WORK_IN_COUNTING = 40_000  # Counting routes has to walk each of them.
MOST_DEPTH = 400  # Python's own stack must hold this.


class Result(NamedTuple):
    value: object
    trouble: str | None  # "edge", "empty", "overflow" or "work"
    is_right: bool
    line: int = 0  # of a crash


class _JavaArray(list[Any]):
    """Unlike a list, it has no index -1."""

    def __getitem__(self, index: Any) -> Any:
        return super().__getitem__(self._checked(index))

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(self._checked(index), value)

    def _checked(self, index: SupportsIndex) -> int:
        return len(self) if int(index) < 0 else int(index)


@lru_cache(maxsize=16)
def _code(function: str, program: Program, observing: bool) -> CodeType:
    text = written(FUNCTIONS[function], program, "python").text
    # The distances are handed in, so that they can be made as each language would.
    text = text.replace("[[-1] * len(line) for line in maze]", "table(-1)")
    code: CodeType = compiled(text, 0, observing, "")
    return code


def run(
    function: str, program: Program, maze: Maze, language: str, send: Callable[[Any], None] | None = None
) -> Result:
    """In Java an index below 0 is an error, and in Python it counts from the other end."""
    array = _JavaArray if language == "java" else list
    probe, cells = Probe(send or print), len(maze.walls)
    work = WORK_IN_COUNTING if function == "routes" else LEAST_WORK + WORK_FOR_EACH_CELL * cells
    probe.begin(Attempt(work=work, depth=min(cells + SPARE_DEPTH, MOST_DEPTH), observations=1))
    names: dict[str, Any] = {PROBE: probe, "__name__": "cards"}
    names["table"] = lambda value: array(array([value] * maze.cols) for _ in range(maze.rows))
    exec(_code(function, program, bool(send)), names)
    probe.observing, value, trouble, line = bool(send), None, None, 0
    try:
        value = names["solve"](array(map(array, maze.grid())), maze.start, maze.exit)
    except IndexError as error:
        trouble = "empty" if "empty" in str(error) else "edge"
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith("<line")]
        line = frames[-1].lineno or 0
    except Stop:
        trouble = "overflow" if probe.stopped and probe.stopped[0] == "overflow" else "work"
    probe.flush()
    return Result(value, trouble, not trouble and value == FUNCTIONS[function].wanted(maze), line)


def filmed(function: str, program: Program, maze: Maze, language: str) -> Timeline:
    """The steps of the function itself, as far as the first batch of observations goes."""
    seen: list[tuple[Any, ...]] = []
    result = run(function, program, maze, language, seen.extend)
    lines, cell = written(FUNCTIONS[function], program, "python").lines, Reading(0, 1, 0)
    if function == "shortest":
        container = STACK if "newest" in program and "oldest" not in program else QUEUE
        roles = Roles(frontier={"queue": cell}, distances={"dist": cell}, container=container)
    else:
        roles = Roles(calls={FUNCTIONS[function].name["python"]: cell}, marks={"maze": cell})
    film = Film("", language)
    shown = (one for one in map(Observation._make, seen) if one.line in lines and one.kind != messages.SET)
    Translator(film, maze, roles).feed(shown)
    film.line = result.line
    film.add(events.UNJUDGED)
    panels = Panels(roles.container, languages=False, ranks=False)
    return fully_recorded(Run(function, maze, (), Showing(film), panels, film))

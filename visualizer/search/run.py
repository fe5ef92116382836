"""A run: where its steps come from, and which panels show it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from visualizer.maze import Maze, Order
from visualizer.search.steps import BareStep, Effect


class Container(NamedTuple):
    """What holds the work that is waiting. Its words are `panel.NAME` and the keys below that."""

    name: str
    rises: int  # the effects that fill and empty it
    falls: int
    legend: tuple[str, ...]
    ranked: bool = False  # the lowest rank leaves first
    newest_first: bool = False


CALLS = Container("calls", Effect.CALL, Effect.RETURN, ("path", "blocked", "running"))
QUEUE = Container("queue", Effect.JOIN, Effect.LEAVE, ("done", "queued", "current"))
HEAP = Container("heap", Effect.JOIN, Effect.LEAVE, ("done", "queued", "current"), ranked=True)
STACK = Container("stack", Effect.JOIN, Effect.LEAVE, ("done", "stacked", "current"), newest_first=True)


@dataclass
class Panels:
    container: Container  # for the side panel, the tree, the graph and the legend
    languages: bool = True  # the code is there in Python and in Java
    output: bool = False  # the code panel has room for what is printed, and for many variables
    ranks: bool = True  # waiting cells are grouped by their level or estimate
    tally: str | None = None  # what the run counts: "routes" or "regions"
    tests: bool = True  # each look at a cell is counted
    calls_too: bool = False  # the call stack is shown beside the container
    origin: int | None = None  # where the code itself counts rows and columns from


class Note(NamedTuple):
    """What only a student's own code tells about a step."""

    line: int
    text: str  # the call with its arguments, the value returned, or the error
    variables: Sequence[tuple[str, str]]
    printed: str  # the last lines of output so far
    site: int = 0  # for a call, the line from which it is made


class StepSource(Protocol):
    def __iter__(self) -> Iterator[BareStep]: ...
    def close(self) -> None: ...


class Notes(Protocol):
    """A student's code, and a note for each of its steps."""

    @property
    def source(self) -> str: ...
    @property
    def code_language(self) -> str: ...
    @property
    def begins(self) -> int: ...
    @property
    def lines(self) -> Sequence[int]: ...
    def __getitem__(self, index: int) -> Note: ...


@dataclass(frozen=True)
class Run:
    """One search on one maze. Its steps may run dry for a while: only an END step says that they are over."""

    name: str
    maze: Maze
    order: Order
    steps: StepSource
    panels: Panels
    notes: Notes | None = None
    is_outdated: Callable[[], bool] = bool  # It only stood in, and the real run can now be started.

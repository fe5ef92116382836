"""The searches, by name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from visualizer.maze import Maze, Order, parse_order
from visualizer.search.astar import astar
from visualizer.search.bfs import bfs
from visualizer.search.dfs import dfs
from visualizer.search.dfs_check_first import dfs_check_first
from visualizer.search.dfs_no_marks import dfs_no_marks
from visualizer.search.steps import BareStep, Steps


class Search(NamedTuple):
    generator: Callable[[Maze, Order], Steps]
    order: str  # of the neighbours, unless another is chosen
    family: str  # the tab that it is under; V moves between the searches of one family


SEARCHES = {
    "dfs": Search(dfs, "RDLU", "dfs"),
    "dfs-check-first": Search(dfs_check_first, "RDLU", "dfs"),
    "dfs-no-marks": Search(dfs_no_marks, "RDLU", "dfs"),
    "bfs": Search(bfs, "URDL", "bfs"),
    "astar": Search(astar, "URDL", "bfs"),
}


class Note(NamedTuple):
    """What only a student's own code tells about a step."""

    line: int
    text: str  # the call with its arguments, the value returned, or the error
    variables: Sequence[tuple[str, str]]
    printed: str  # the last lines of output so far


class StepSource(Protocol):
    def __iter__(self) -> Iterator[BareStep]: ...
    def close(self) -> None: ...


class Notes(Protocol):
    """A note for each step."""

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
    source: str | None = None  # a student's code, shown in place of a listing
    notes: Notes | None = None


def start(maze: Maze, name: str = "dfs", order: str | None = None) -> Run:
    if name not in SEARCHES:
        raise ValueError(f"there is no search {name!r}; choose from {', '.join(SEARCHES)}")
    search = SEARCHES[name]
    directions = parse_order(order or search.order)
    return Run(name, maze, directions, search.generator(maze, directions))

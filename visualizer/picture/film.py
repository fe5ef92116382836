"""The steps of a learner's run with their notes. One thread may add to it while others play it."""

from array import array
from collections import deque
from collections.abc import Iterator

from visualizer.maze import Cell
from visualizer.search.run import Note
from visualizer.search.steps import EVENTS, BareStep, Event
from visualizer.words import Phrase

type Scope = dict[str, str]  # Steps share one until a variable changes, so it is never changed in place.
MOST_VARIABLES = 12


class Film:
    def __init__(self, source: str, code_language: str) -> None:
        self.source, self.code_language = source, code_language
        self.begins = 0  # the first step of the search itself
        self.lines = array("i")
        self.sites: dict[int, int] = {}  # for a call's step, the line from which it was made
        self.ending: Phrase | None = None
        # What the next step is given:
        self.line, self.printed = 0, ""
        self.local: Scope = {}
        self.lasting: Scope = {}
        self._steps = array("i")
        self._notes: list[tuple[str, Scope, Scope, str]] = []

    def __len__(self) -> int:
        return len(self._steps) // 4

    def add(self, event: Event, text: str = "", cell: Cell = (0, 0), value: int = 0) -> None:
        self.lines.append(self.line)
        self._notes.append((text, self.local, self.lasting, self.printed))
        self._steps.extend((event.code, cell[0], cell[1], value))

    def __getitem__(self, index: int) -> Note:
        text, local, lasting, printed = self._notes[index]
        text = str(self.ending) if self.ending and index == len(self) - 1 else text
        unhidden = [(name, value) for name, value in reversed(lasting.items()) if name not in local]
        variables = [*list(local.items())[-MOST_VARIABLES:], *unhidden]
        return Note(self.lines[index], text, variables, printed, self.sites.get(index, 0))

    def steps(self, first: int = 0, count: int = 2**29) -> Iterator[BareStep]:
        numbers = self._steps[4 * first : 4 * (first + count)]
        return zip(map(EVENTS.__getitem__, numbers[::4]), numbers[1::4], numbers[2::4], numbers[3::4], strict=True)


class Showing(Iterator[BareStep]):
    """A film from its beginning. It runs dry, rather than wait for the next step."""

    def __init__(self, film: Film) -> None:
        self._film, self._taken = film, 0
        self._ready: deque[BareStep] = deque()

    def __next__(self) -> BareStep:
        if not self._ready:
            self._ready.extend(self._film.steps(self._taken, 1500))
            self._taken += len(self._ready)
        if not self._ready:
            raise StopIteration
        return self._ready.popleft()

    def close(self) -> None:
        """The film is not ours to stop."""

"""A student's file, to be watched or checked. Its code runs only through here, and only in a child process."""

from array import array
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from queue import Empty

from visualizer.homework import events
from visualizer.homework.answers import expectation
from visualizer.homework.process import Child, Death, Request, read_source
from visualizer.homework.verdict import ONE_CELL, Verdict
from visualizer.maze import Maze
from visualizer.search.result import solve
from visualizer.search.run import CALLS, QUEUE, Note, Panels, Run
from visualizer.search.steps import EVENTS, BareStep
from visualizer.words import Phrase

WATCH_SECONDS, CHECK_SECONDS = 60, 20


class Recording(Iterator[BareStep]):
    """The child's steps as they arrive, and a note on each. It runs dry, rather than wait for the next."""

    def __init__(self, request: Request) -> None:
        self.source = request.source
        self.panels = Panels(CALLS, languages=False, output=True, ranks=False, tests=False)
        self._child = Child(request, WATCH_SECONDS)
        self._ready: deque[BareStep] = deque()
        self._ending: Phrase | None = None
        self.lines = array("i")
        self._texts: list[str] = []
        self._variables: list[str] = []
        self._printed: list[str] = []

    def __next__(self) -> BareStep:
        while not self._ready:
            if self._ending or self._child.messages.empty():
                raise StopIteration
            message = self._child.messages.get()
            if isinstance(message, list) and message:
                self._add(message)
            elif isinstance(message, tuple):
                well, line, self._ending = (False, *message[1:]) if isinstance(message, Death) else message
                last = (self._variables[-1], self._printed[-1]) if self.lines else ("", "")
                line = line or (self.lines[-1] if isinstance(message, Death) and self.lines else 0)
                self._add([(events.END.code, 0, 0, well, line, "", *last)])
        return self._ready.popleft()

    def _add(self, records: list[tuple[int, int, int, int, int, str, str, str]]) -> None:
        codes, rows, cols, values, lines, texts, variables, printed = zip(*records, strict=True)
        self._ready.extend(zip(map(EVENTS.__getitem__, codes), rows, cols, values, strict=True))
        if events.JOIN.code in codes:
            self.panels.container = QUEUE
        self.lines.extend(lines)
        self._texts += texts
        self._variables += variables
        self._printed += printed

    def __getitem__(self, index: int) -> Note:
        line, text = self.lines[index], self._texts[index]
        if self._ending and index == len(self.lines) - 1:
            text = str(Phrase("own.at-line", line=str(line), text=self._ending) if line else self._ending)
        variables = [
            (name, value) for pair in self._variables[index].splitlines() for name, _, value in [pair.partition(" = ")]
        ]
        return Note(line, text, variables, self._printed[index])

    def close(self) -> None:
        self._child.close()


class Solver:
    def __init__(self, path: Path) -> None:
        self.path, self.source = path.absolute(), read_source(path)

    def watch(self, maze: Maze, input: str = "") -> Run:
        """`input` is what a script without `solve` reads."""
        recording = Recording(Request(self.source, str(self.path), maze, input))
        return Run(self.path.name, maze, (), recording, recording.panels, recording)

    def check(self, on_progress: Callable[[float], None] = lambda share: None) -> Verdict:
        maze, tried = ONE_CELL, 0
        with closing(Child(Request(self.source, str(self.path)), CHECK_SECONDS)) as child:
            while True:
                on_progress(tried / (tried + 150))
                try:
                    message = child.messages.get(timeout=0.05)
                except Empty:
                    continue
                if isinstance(message, Verdict):
                    return message
                if isinstance(message, Death):
                    diagnosis = "timeout" if message.timed_out else "crash"
                    expected = expectation(solve(maze).moves) if maze != ONE_CELL else None
                    return Verdict(diagnosis, message.line, maze, expected=expected, happened=message.phrase)
                if isinstance(message, Maze):
                    maze, tried = message, tried + 1

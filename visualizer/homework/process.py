"""Starts the child process that runs a student's code, listens to it, and ends it."""

import atexit
import pickle
import re
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import NamedTuple

import psutil

from visualizer.maze import Maze
from visualizer.storage import child_command, decode
from visualizer.words import Phrase, Problem

STALL = 4  # seconds without a step
MOST_MEMORY = 1024 * 2**20
MOST_SOURCE = 300_000  # bytes


class Request(NamedTuple):
    source: str
    path: str
    maze: Maze | None = None  # to be watched on; without one, the code is checked
    input: str = ""


class Death(NamedTuple):
    """The last message: why the process is gone, in case it went before it had finished."""

    timed_out: bool
    line: int | None
    phrase: Phrase


def read_source(path: Path) -> str:
    with path.open("rb") as stream:
        data = stream.read(MOST_SOURCE + 1)
    text = decode(data) if len(data) <= MOST_SOURCE else None
    if text is None or "\0" in text:
        raise Problem("own.not-source", path=path, most=MOST_SOURCE // 1000)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


class Child:
    def __init__(self, request: Request, seconds: float) -> None:
        self.messages: SimpleQueue[object] = SimpleQueue()
        self._process: psutil.Popen | None = None
        self._cause: str | None = None
        atexit.register(self.close)
        Thread(target=self._supervise, args=(request, seconds), daemon=True).start()

    def close(self, cause: str = "died") -> None:
        """End the process, and any that it started."""
        self._cause = self._cause or cause
        if self._process:
            with suppress(psutil.Error):
                for process in (*self._process.children(recursive=True), self._process):
                    process.kill()

    def _supervise(self, request: Request, seconds: float) -> None:
        """Watching from outside works on every system, and whatever the code does."""
        trace = ""
        try:
            with tempfile.TemporaryFile() as errors:
                process = self._process = psutil.Popen(
                    child_command("solver"), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors
                )
                listener, deadline = (
                    Thread(target=self._listen, args=(process, request), daemon=True),
                    monotonic() + seconds,
                )
                listener.start()
                while listener.is_alive():
                    with suppress(psutil.Error):
                        if self._cause or monotonic() > deadline:
                            self.close("time")
                        elif process.memory_info().rss > MOST_MEMORY:
                            self.close("memory")
                    listener.join(0.03)
                cause = self._cause
                self.close()
                process.wait()
                errors.seek(max(errors.seek(0, 2) - 50_000, 0))
                trace = errors.read().decode(errors="replace")
        except OSError:
            cause = "died"
        atexit.unregister(self.close)
        cause = cause or ("stalled" if "Timeout (" in trace else "died")
        # The watchdog writes other characters than ASCII as escapes.
        name = re.escape(Path(request.path).name.encode("ascii", "backslashreplace").decode())
        line = re.search(rf'{name}", line (\d+)', trace)
        phrase = Phrase(f"own.{cause}", seconds=STALL if cause == "stalled" else seconds)
        self.messages.put(Death(cause in ("time", "stalled"), int(line[1]) if line else None, phrase))

    def _listen(self, process: psutil.Popen, request: Request) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), process.stdout:
            with process.stdin:
                pickle.dump(request, process.stdin)
            while True:
                self.messages.put(pickle.load(process.stdout))

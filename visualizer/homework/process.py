"""Starts the child process that runs a student's code, listens to it, and ends it."""

import atexit
import pickle
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from subprocess import PIPE
from threading import Thread
from time import monotonic
from typing import NamedTuple

import psutil

from visualizer.homework.keeper import dismiss
from visualizer.maze import Maze
from visualizer.storage import child_command, decode
from visualizer.words import BadInput, Phrase

STALL = 4  # seconds without a step
LONGEST_ENDING = 5  # seconds to wait for processes to go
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
        raise BadInput("own.not-source", path=path, most=MOST_SOURCE // 1000)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


class Child:
    def __init__(self, request: Request, seconds: float) -> None:
        self.messages: SimpleQueue[object] = SimpleQueue()
        self._closed = False
        self._supervisor = Thread(target=self._supervise, args=(request, seconds), daemon=True)
        atexit.register(self.close)
        self._supervisor.start()

    def close(self) -> None:
        """End the process and any that it started, and wait until they are gone."""
        self._closed = True
        self._supervisor.join(LONGEST_ENDING)

    def _supervise(self, request: Request, seconds: float) -> None:
        """Watching from outside works on every system, and whatever the code does."""
        trace, cause = "", None
        try:
            with tempfile.TemporaryFile() as errors:
                # In a session of its own, the terminal's signals cannot end the keeper before its work is done.
                process = psutil.Popen(
                    child_command("solver"), stdin=PIPE, stdout=PIPE, stderr=errors, start_new_session=True
                )
                listener = Thread(target=self._listen, args=(process, request), daemon=True)
                deadline = monotonic() + seconds
                listener.start()
                while listener.is_alive() and not (cause or self._closed):
                    cause = _limit_passed(process, deadline)
                    listener.join(0.05)
                dismiss(process)
                listener.join(LONGEST_ENDING)
                process.wait()
                with suppress(OSError):
                    process.stdin.close()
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
        with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError), process.stdout:
            pickle.dump((request, STALL), process.stdin)
            process.stdin.flush()
            while True:
                self.messages.put(pickle.load(process.stdout))


def _limit_passed(child: psutil.Popen, deadline: float) -> str | None:
    if monotonic() > deadline:
        return "time"
    return "memory" if _memory(child) > MOST_MEMORY else None


def _memory(child: psutil.Popen) -> int:
    """Of the whole family: the child itself may be only a launcher or a keeper."""
    total = 0
    with suppress(psutil.Error):
        for process in (child, *child.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_info().rss
    return total

"""Slow work, on a thread, so that the window stays alive."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Generic, TypeVar

from visualizer.meter import Meter
from visualizer.words import BadInput

T = TypeVar("T")


class Cancelled(Exception):
    """Raised inside a job, when it next reports its progress."""


class Job(Generic[T]):
    def __init__(self, work: Callable[[Meter], T]) -> None:
        self.share: float | None = None  # of the work that is done, if it says
        self._cancelled = False
        self._outcome: T | Exception = Cancelled()
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[Meter], T]) -> None:
        no_memory = BadInput("system.no-memory")  # made while there is some
        try:
            with suppress(Cancelled):
                self._outcome = work(self._report)
        except MemoryError:
            self._outcome = no_memory
        except Exception as error:
            self._outcome = error

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise Cancelled
        self.share = share

    def cancel(self) -> None:
        self._cancelled = True

    def done(self, wait: float = 0) -> bool:
        self._thread.join(wait)
        return not self._thread.is_alive()

    def result(self) -> T:
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

"""The entries of a run's queue. One that knows when it came and when it left needs no replay."""

from array import array
from collections import deque
from collections.abc import Iterable

NEVER = 2**31 - 1


class Frontier:
    """Entries are numbered in the order in which they joined."""

    def __init__(self, oldest_first: bool) -> None:
        self._oldest_first = oldest_first
        self.depths = array("i")  # for each, through how many entries it descends from a start
        self.ends = array("i")  # the step at which each left
        self.oldest = array("i")  # for each, the oldest entry that was waiting when it joined
        self.taken = array("i")  # the entries, in the order in which they left
        self.peaks = array("i")  # the step at which the queue was first 1, 2, 3 ... long
        self._waiting: dict[int, int] = {}  # a cell's entry
        self._spares: dict[int, deque[int]] = {}  # a cell's further entries

    def extend(self, changes: Iterable[tuple[int, int, int]]) -> list[int]:
        """Take (step, cell, joins). Gives the steps at which a cell left and was still waiting."""
        ends, waiting, spares, peaks, taken = self.ends, self._waiting, self._spares, self.peaks, self.taken
        oldest, still_waiting = self.oldest[-1] if self.oldest else 0, []
        depths = self.depths
        depth = depths[taken[-1]] + 1 if taken else 0
        for step, cell, joins in changes:
            if joins:
                entry = len(ends)
                ends.append(NEVER)
                depths.append(depth)
                while ends[oldest] != NEVER:
                    oldest += 1
                self.oldest.append(oldest)
                if waiting.setdefault(cell, entry) != entry:
                    self._join_again(cell, entry)
                if entry - len(taken) >= len(peaks):
                    peaks.append(step)
            else:
                entry = waiting.pop(cell)
                ends[entry] = step
                taken.append(entry)
                depth = depths[entry] + 1
                if cell in spares:
                    waiting[cell] = spares[cell].popleft()
                    still_waiting.append(step)
                    if not spares[cell]:
                        del spares[cell]
        return still_waiting

    def _join_again(self, cell: int, entry: int) -> None:
        """In a stack the newer entry leaves first. So it does in a heap, which it joins only with a better rank."""
        spares = self._spares.setdefault(cell, deque())
        if not self._oldest_first:
            spares.appendleft(self._waiting[cell])
            self._waiting[cell] = entry
        else:
            spares.append(entry)

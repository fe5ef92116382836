"""The playhead: playing at a speed, stepping, and running to a stop that may not be recorded yet."""

from collections.abc import Sequence
from typing import Protocol

from visualizer.timeline.record import Finder

SPEEDS = (1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000, 0)  # steps a second; 0 is as fast as it goes
LOOKAHEAD = 1_000_000  # steps recorded beyond the playhead, after which a paused window sleeps
RECORDING_SLICE = 0.001
LONGEST_TICK = 0.1  # A slow frame counts as this many seconds, so that no burst of steps follows it.
SEARCH_SLICE = 300_000
TOP_SPEED_STRIDE = 50_000


class Track(Protocol):
    @property
    def last(self) -> int: ...
    @property
    def complete(self) -> bool: ...
    def record(self, seconds: float) -> bool: ...
    def find(self, finder: Finder, after: int, until: int) -> int | None: ...


class Playback:
    def __init__(self, track: Track) -> None:
        self.track = track
        self.position = 0
        self.playing = False
        self.goal: Finder | None = None  # a stop that is still being looked for
        self.missed = False  # the last goal was never reached
        self._or_end = True
        self._searched = 0
        self._owed = 0.0
        track.record(RECORDING_SLICE)

    @property
    def at_end(self) -> bool:
        return self.track.complete and self.position == self.track.last

    @property
    def recording(self) -> bool:
        wanted = self.goal or self.track.last < self.position + LOOKAHEAD
        return bool(wanted) and not self.track.complete

    def pause(self) -> None:
        self.playing, self.goal = False, None

    def toggle(self) -> None:
        if self.playing or self.goal:
            self.pause()
        else:
            self.position = 0 if self.at_end else self.position
            self.playing, self._owed = True, 1.0

    def seek(self, index: int) -> None:
        self.pause()
        if index > self.track.last:
            self.track.record(RECORDING_SLICE)
        self.position = max(0, min(index, self.track.last))

    def run_to(self, goal: Finder, or_end: bool = True, after: int | None = None) -> None:
        """Go to the next stop. If there is none, go to the end or, unless `or_end`, stay."""
        self.playing, self.goal, self._or_end, self.missed = False, goal, or_end, False
        self._searched = self.position if after is None else after
        self._pursue(goal)

    def work(self) -> bool:
        """Record a little, or look a little further for the goal. False if there is nothing to do for now."""
        if self.goal and self._searched < self.track.last:
            self._pursue(self.goal)
            return True
        return self.recording and self.track.record(RECORDING_SLICE)

    def update(self, seconds: float, speed: int, breakpoints: Sequence[Finder] = ()) -> None:
        if self.playing:
            self._owed += min(seconds, LONGEST_TICK) * speed if speed else TOP_SPEED_STRIDE
            target = min(self.position + int(self._owed), self.track.last)
            self._owed %= 1
            hits = [self.track.find(finder, self.position, target) for finder in breakpoints if target > self.position]
            stop = min(filter(None, hits), default=None)
            self.position = stop or target
            self.playing = not (stop or self.at_end)

    def _pursue(self, goal: Finder) -> None:
        until = min(self._searched + SEARCH_SLICE, self.track.last)
        found = self.track.find(goal, self._searched, until)
        self._searched = until
        if found is not None:
            self.seek(found)
            return
        if self._or_end:
            self.position = until  # The board shows the progress.
        if self.track.complete and until == self.track.last:
            self.goal, self.missed = None, not self._or_end

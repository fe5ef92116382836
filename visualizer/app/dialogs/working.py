"""The progress bar of a job."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from visualizer.app.input import keys
from visualizer.app.services.jobs import Job
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.canvas import Box, Canvas, cut
from visualizer.draw.form import draw_sheet
from visualizer.words import say


class Working(Screen):
    """Shown while a job runs. Closing it cancels the job."""

    overlay = modal = True

    def __init__(self, stage: Stage, title: str, job: Job[Any], finish: Callable[[], None]) -> None:
        self._stage = stage
        self.title, self.job, self.finish = title, job, finish

    def update(self, seconds: float) -> bool:
        if self.job.done():
            self._stage.close(self)
            self.finish()
        return True

    def closed(self) -> None:
        self.job.cancel()

    def key(self, chord: str) -> bool:
        return chord not in keys.chords_of(actions.CLOSE, actions.QUIT)

    def draw(self, canvas: Canvas) -> None:
        inside = draw_sheet(canvas, 460, 150, self.title)
        bar = cut(inside, "top", 12)
        canvas.box(bar, canvas.theme.well, 6)
        if self.job.share is None:
            done = Box(bar.left + abs(perf_counter() % 2 - 1) * (bar.w - 90), bar.top, 90, bar.h)
        else:
            done = Box(bar.topleft, (max(12, round(bar.w * min(self.job.share, 1) / 4) * 4), bar.h))
        canvas.box(done, canvas.theme.accent, 6)
        canvas.cut_key_button(cut(inside, "bottom", 34), "right", actions.CLOSE, say("button.cancel"))

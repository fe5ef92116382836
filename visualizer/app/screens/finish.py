"""The card that ends a level."""

from collections.abc import Callable

from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.canvas import Canvas
from visualizer.draw.course import STAR_DELAY, STAR_TIME, draw_finish
from visualizer.game.task import Task
from visualizer.words import pick

ANIMATION = 3 * STAR_DELAY + STAR_TIME


class Finish(Screen):
    groups = ("finish", "window")
    overlay = True

    def __init__(
        self, stage: Stage, task: Task, animated: bool, again: Callable[[], None], leave: Callable[[], None],
        go_on: Callable[[], None] | None,
    ) -> None:  # fmt: skip
        self._stage, self._task, self._summary, self._has_next = stage, task, task.summary, bool(go_on)
        self._seconds = 0 if animated else ANIMATION
        self.handlers = [
            actions.AGAIN.does(lambda: self._close_and(again)),
            actions.CLOSE.does(lambda: self._close_and(leave)),
            actions.CHOOSE.does(lambda: self._close_and(go_on or leave)),
        ]

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        return self._seconds < ANIMATION

    def draw(self, canvas: Canvas) -> None:
        lesson = pick(self._task.level.labels, "outro")
        draw_finish(canvas, self._task.stars, self._seconds, str(self._summary), lesson, self._has_next)

    def _close_and(self, then: Callable[[], None]) -> None:
        self._stage.close(self)
        then()

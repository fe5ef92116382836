"""The card that ends a level."""

from collections.abc import Callable
from typing import Protocol

from visualizer.app.services.settings import Settings
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.canvas import Canvas
from visualizer.draw.course import STAR_DELAY, STAR_TIME, draw_finish
from visualizer.game.level import Level
from visualizer.game.progress import Progress
from visualizer.game.task import Task
from visualizer.words import pick, say

ANIMATION = 3 * STAR_DELAY + STAR_TIME


class Itinerary(Protocol):
    """What a level knows of the course that it is in."""

    progress: Progress

    def tell_trouble(self) -> None: ...
    def follows(self, level: Level) -> bool: ...
    def go_on(self, level: Level) -> None: ...


def finish_level(
    stage: Stage,
    settings: Settings,
    screen: Screen,
    level: Level,
    task: Task,
    course: Itinerary,
    again: Callable[[], None],
) -> None:
    def go_on() -> None:
        stage.close(screen)
        course.go_on(level)

    onward = go_on if course.follows(level) else None
    stage.show(Finish(stage, task, not settings.reduced_motion, again, lambda: stage.close(screen), onward))
    course.tell_trouble()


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
            actions.CHOOSE.does(lambda: self._close_and((go_on or leave) if task.stars else again)),
        ]

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        return self._seconds < ANIMATION

    def draw(self, canvas: Canvas) -> None:
        lesson = pick(self._task.level.labels, "outro") if self._task.stars else say("game.guessed")
        draw_finish(canvas, self._task.stars, self._seconds, str(self._summary), lesson, self._has_next)

    def _close_and(self, then: Callable[[], None]) -> None:
        self._stage.close(self)
        then()

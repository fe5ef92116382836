"""Playing one level, and its finish."""

import random
from typing import TYPE_CHECKING

from visualizer.app.board_screen import BoardScreen
from visualizer.app.dialog import Dialog
from visualizer.app.screen import Screen
from visualizer.draw.bars import draw_header
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import Canvas
from visualizer.draw.course import STAR_DELAY, STAR_TIME, draw_finish
from visualizer.draw.level import draw_level
from visualizer.game.begin import begin
from visualizer.game.build import Build
from visualizer.game.level import Level
from visualizer.game.progress import Played
from visualizer.game.quiz import Quiz
from visualizer.game.walk import Walk
from visualizer.maze import Cell, Direction, Maze, direction
from visualizer.search.listing import listing
from visualizer.timeline.moment import Moment
from visualizer.words import pick, say

if TYPE_CHECKING:
    from visualizer.app.course import Course
    from visualizer.app.shell import App

LEAST_SPEED, LONGEST_RUN = 12, 1.5  # steps a second and seconds, for the run from one question to the next
FINISH_DELAY = 0.7  # seconds to see the solved board


class LevelScreen(BoardScreen):
    groups = ("level", "window")

    def __init__(self, app: "App", level: Level, course: "Course") -> None:
        super().__init__(app)
        self.level, self.course = level, course
        self.view.show_side, self.view.asking = level.stack, True
        self.do_again()

    def do_again(self) -> None:
        self.task = begin(self.level, random.randrange(10**9))
        self.shown, self._speed = 0.0, float(LEAST_SPEED)
        self._done_for: float | None = None
        self._moved_on()

    def introduce(self) -> None:
        intro = pick(self.level.labels, "intro")
        self.app.show(Dialog(self.app, self.level.title, f"{intro}\n\n{say(f'game.how-{self.level.task}')}".strip()))

    @property
    def maze(self) -> Maze:
        return self.task.maze

    @property
    def _target(self) -> int:
        return self.task.step if isinstance(self.task, Quiz) else 0

    @property
    def focus(self) -> Cell:
        head = Moment(self.task.timeline, self._target).head if isinstance(self.task, Quiz) else None
        return self.view.cursor or head or self.maze.start

    def _moved_on(self) -> None:
        """After anything that may have changed the question. A level that is done is saved at once."""
        task = self.task
        if isinstance(task, Quiz) and not task.done and task.mood == "right":
            self.view.cursor, self.view.chosen_line = None, 0
        if self.level.task != "predict" or self.app.settings.reduced_motion:
            self.shown = self._target
        self._speed = max(LEAST_SPEED, (self._target - self.shown) / LONGEST_RUN)
        if task.done and self._done_for is None:
            self._done_for = 0
            self.course.progress.add(Played(self.level.id, self.level.title, task.stars, task.asked, task.missed))

    def _running(self) -> bool:
        """Whether the last question is still being played out. Input then only skips that; it answers nothing."""
        running, self.shown = self.shown < self._target, self._target
        if self._done_for is not None:
            self._done_for = FINISH_DELAY
        return running or self._done_for is not None

    def update(self, seconds: float) -> bool:
        self.view.code_language = self.app.settings.code_language
        if isinstance(self.task, Quiz):
            self.task.code_language = self.view.code_language
        if self.shown < self._target:
            self.shown = min(self.shown + min(seconds, 0.1) * self._speed, self._target)
            return True
        if self._done_for is not None:
            self._done_for += seconds
            if self._done_for >= FINISH_DELAY:
                self.app.show(Finish(self.app, self))
                self.course.tell_trouble()
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas = canvas.with_room(960, 620)
        body = draw_header(canvas, self.level.title, actions=("again", "close", "hint", "help"))
        self.view.pointed = self.cell_under_mouse(self.grid) if not isinstance(self.task, Walk) else None
        self.grid = draw_level(canvas, body, self.task, self.view, int(self.shown))

    def do_move(self, way: Direction) -> None:
        task = self.task
        if self._running():
            return
        if isinstance(task, Walk):
            task.move(way)
        elif isinstance(task, Quiz) and task.question.kind == "dfs-move" and task.question.cell:
            task.answer((task.question.cell[0] + way[0], task.question.cell[1] + way[1]))
        elif isinstance(task, Quiz) and task.question.kind == "line":
            code = listing(task.timeline.run, self.view.code_language)
            line = self.view.chosen_line or Moment(task.timeline, task.step).line(code)
            self.view.chosen_line = max(1, min(line + way[0], len(code.lines)))
            return
        else:
            super().do_move(way)
            return
        self._moved_on()

    def _pick(self, cell: Cell) -> None:
        task = self.task
        if isinstance(task, Walk):
            if way := direction(task.path[-1], cell):
                task.move(way)
        elif isinstance(task, Build):
            task.toggle(cell)
        elif isinstance(task, Quiz):
            task.answer(cell)
        self._moved_on()

    def do_board(self, grid: Grid) -> None:
        if not self._running() and (cell := self.cell_under_mouse(grid)):
            self._pick(cell)

    def do_node(self, step: int, cell: Cell) -> None:
        if not self._running():
            self._pick(cell)

    def do_answer(self) -> None:
        if self._running():
            return
        if self.view.chosen_line:
            self.do_line(self.view.chosen_line)
        elif not isinstance(self.task, Walk):
            self._pick(self.focus)

    def do_line(self, line: int) -> None:
        if not self._running() and isinstance(self.task, Quiz):
            self.task.answer_line(line)
            self._moved_on()

    def do_option(self, index: int) -> None:
        if not self._running() and isinstance(self.task, Quiz) and index < len(self.task.question.options):
            self.task.answer(self.task.question.options[index])
            self._moved_on()

    def do_hint(self) -> None:
        task = self.task
        if self._running():
            return
        if isinstance(task, Build) and task.hint_step:
            self.app.work(say("keys.hint"), lambda _: task.solution(), lambda _: task.hint())
        else:
            task.hint()

    def do_code_language(self) -> None:
        self.app.settings.turn("code_language")
        self.view.chosen_line = 0

    def wheel_board(self, turns: int, grid: Grid) -> None:
        """A level's maze always fits."""


class Finish(Screen):
    groups = ("finish", "window")
    overlay = True

    def __init__(self, app: "App", played: LevelScreen) -> None:
        super().__init__(app)
        self.played, self.summary = played, played.task.summary
        self.seconds = 10.0 if app.settings.reduced_motion else 0

    def update(self, seconds: float) -> bool:
        self.seconds += seconds
        return self.seconds < 3 * STAR_DELAY + STAR_TIME

    def draw(self, canvas: Canvas) -> None:
        played = self.played
        lesson = pick(played.level.labels, "outro")
        draw_finish(
            canvas, played.task.stars, self.seconds, str(self.summary), lesson, played.course.follows(played.level)
        )

    def do_again(self) -> None:
        self.app.close(self)
        self.played.do_again()

    def do_close(self) -> None:
        self.app.close(self)
        self.app.close(self.played)

    def do_choose(self) -> None:
        self.do_close()
        self.played.course.go_on(self.played.level)

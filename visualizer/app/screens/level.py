"""Playing one level."""

import random
from dataclasses import replace

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.panels.board import BoardPanel
from visualizer.app.screens.finish import Itinerary, finish_level
from visualizer.app.services.settings import Settings
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.bars import draw_header
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import Canvas
from visualizer.draw.level import draw_level
from visualizer.draw.view import View
from visualizer.game.begin import begin
from visualizer.game.build import Build
from visualizer.game.level import Level
from visualizer.game.progress import Played
from visualizer.game.quiz import Quiz
from visualizer.game.walk import Walk
from visualizer.maze import Cell, Direction
from visualizer.timeline.moment import Moment
from visualizer.timeline.script import script_of
from visualizer.words import pick, say

LEAST_SPEED, LONGEST_RUN = 12, 1.5  # steps a second and seconds, for the run from one question to the next
FRESH_SIDE = 4  # at the least
FINISH_DELAY = 0.7  # seconds to see the solved board


class LevelScreen(Screen):
    groups = ("level", "window")

    def __init__(self, stage: Stage, settings: Settings, level: Level, course: Itinerary) -> None:
        self._stage, self._settings, self.level, self.course = stage, settings, level, course
        self.view = View(show_side=level.stack, asking=True)
        self.board = BoardPanel(stage, self.view, lambda: self.task.maze)
        self.handlers = [
            actions.MOVE.does(self._move),
            actions.BOARD.does(self._click),
            actions.NODE.does(self._node),
            actions.ANSWER.does(self._answer),
            actions.LINE.does(self._line),
            actions.OPTION.does(self._option),
            actions.HINT.does(self._hint),
            actions.AGAIN.does(self._again),
            actions.CODE_LANGUAGE.does(self._code_language),
            actions.BOARD.on_wheel(lambda turns, grid: None),  # A level's maze always fits.
            *self.board.handlers,
        ]
        self._begin(level)

    def _again(self) -> None:
        """After guessing, on a fresh maze: the answers on this one have all been seen."""
        maze, was_guessed = self.task.maze, not self.task.stars
        size = max(maze.rows, FRESH_SIDE), max(maze.cols, FRESH_SIDE)
        self._begin(replace(self.level, maze=None, size=size) if was_guessed else self.level)

    def _begin(self, level: Level) -> None:
        self.task = begin(level, random.randrange(10**9))
        self.shown, self._speed = 0.0, float(LEAST_SPEED)
        self._done_for: float | None = None
        self._moved_on()

    def introduce(self) -> None:
        intro = pick(self.level.labels, "intro")
        self._stage.show(
            Dialog(self._stage, self.level.title, f"{intro}\n\n{say(f'game.how-{self.level.task}')}".strip())
        )

    @property
    def _target(self) -> int:
        return self.task.step if isinstance(self.task, Quiz) else 0

    def _moved_on(self) -> None:
        """After anything that may have changed the question. A level that is done is saved at once."""
        task = self.task
        self.board.head = Moment(task.timeline, task.step).head if isinstance(task, Quiz) else None
        if isinstance(task, Quiz) and not task.done and task.mood == "right":
            self.view.cursor, self.view.chosen_line = None, None
        if self.level.task != "predict" or self._settings.reduced_motion:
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
        self.view.code_language = self._settings.code_language
        if isinstance(self.task, Quiz):
            self.task.code_language = self.view.code_language
        if self.shown < self._target:
            self.shown = min(self.shown + min(seconds, 0.1) * self._speed, self._target)
            return True
        if self._done_for is not None:
            self._done_for += seconds
            if self._done_for >= FINISH_DELAY:
                finish_level(self._stage, self._settings, self, self.level, self.task, self.course, self._again)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas = canvas.with_room(960, 620)
        body = draw_header(canvas, self.level.title, buttons=(actions.AGAIN, actions.CLOSE, actions.HINT, actions.HELP))
        view = self.view if isinstance(self.task, Walk) else self.board.pointing()
        self.board.drawn = draw_level(canvas, body, self.task, view, int(self.shown))

    def _move(self, way: Direction) -> None:
        task = self.task
        if self._running():
            return
        if isinstance(task, Walk):
            task.move(way)
        elif isinstance(task, Quiz) and task.question.kind == "dfs-move" and task.question.cell:
            task.answer((task.question.cell[0] + way[0], task.question.cell[1] + way[1]))
        elif isinstance(task, Quiz) and task.question.kind == "line":
            script = script_of(task.timeline.run, self.view.code_language)
            line = self.view.chosen_line or script.line(Moment(task.timeline, task.step)) or 0
            self.view.chosen_line = max(1, min(line + way[0], len(script.listing.lines)))
            return
        else:
            self.board.move(way)
            return
        self._moved_on()

    def _pick(self, cell: Cell) -> None:
        task = self.task
        if isinstance(task, Walk):
            if way := task.maze.direction(task.path[-1], cell):
                task.move(way)
        elif isinstance(task, Build):
            task.toggle(cell)
        elif isinstance(task, Quiz):
            task.answer(cell)
        self._moved_on()

    def _click(self, grid: Grid) -> None:
        if not self._running() and (cell := self.board.cell_under_mouse(grid)):
            self._pick(cell)

    def _node(self, step: int, cell: Cell) -> None:
        if not self._running():
            self._pick(cell)

    def _answer(self) -> None:
        if self._running():
            return
        if self.view.chosen_line:
            self._line(self.view.chosen_line)
        elif not isinstance(self.task, Walk):
            self._pick(self.board.focus)

    def _line(self, line: int) -> None:
        if not self._running() and isinstance(self.task, Quiz):
            self.task.answer_line(line)
            self._moved_on()

    def _option(self, index: int) -> None:
        if not self._running() and isinstance(self.task, Quiz) and index < len(self.task.question.options):
            self.task.answer(self.task.question.options[index])
            self._moved_on()

    def _hint(self) -> None:
        task = self.task
        if self._running():
            return
        if isinstance(task, Build) and task.hint_step:
            self._stage.work(say("keys.hint"), lambda _: task.solution(), lambda _: task.hint())
        else:
            task.hint()

    def _code_language(self) -> None:
        self._settings.turn("code_language")
        self.view.chosen_line = None

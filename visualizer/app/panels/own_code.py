"""A student's own code as one more search, with its check."""

from collections.abc import Callable
from dataclasses import replace

from visualizer.app.desk import Desk
from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.panels.playing import Playing
from visualizer.app.services.document import Document
from visualizer.app.services.stage import Stage
from visualizer.draw import actions
from visualizer.draw.bars import draw_notice
from visualizer.draw.canvas import Box, Canvas
from visualizer.formats.write import classroom
from visualizer.homework.solver import Solver
from visualizer.homework.verdict import Verdict
from visualizer.maze import Maze
from visualizer.search.run import Run
from visualizer.storage import Changes, decode
from visualizer.timeline import stops
from visualizer.words import Phrase, say


class OwnCodePanel:
    def __init__(self, stage: Stage, desk: Desk, playing: Playing, solver: Solver, choose: Callable[[], None]) -> None:
        """`choose` brings this code's tab to the front."""
        self._stage, self._desk, self._playing, self._choose = stage, desk, playing, choose
        self.solver, self._changes = solver, Changes(solver.path)
        self._failure: tuple[Verdict, Run] | None = None  # explained for as long as its run is shown
        self.handlers = [actions.CHECK.does(self._check)]

    def start(self, maze: Maze, order: str | None) -> Run:
        document = self._desk.document
        data = document.source.data
        as_read = not (document.reading.native or document.unsaved)
        text = decode(data) if as_read and isinstance(data, bytes) else None
        # No judge-style script reads our own format, so such a maze is given as classroom input.
        return self.solver.watch(maze, text.lstrip("\ufeff") if text and "\0" not in text else classroom(maze))

    def update(self) -> None:
        if self._changes.happened():
            self._stage.attempt(self._reload)

    def draw(self, canvas: Canvas, body: Box) -> None:
        if self._failure and self._failure[1] is self._playing.timelines[0].run:
            verdict = self._failure[0]
            draw_notice(canvas, body, f"{verdict.headline} {say(f'diagnosis.{verdict.diagnosis}.why')}")

    def _reload(self) -> None:
        self.solver = Solver(self.solver.path)
        self._stage.toast(Phrase("own.reloaded", name=self.solver.path.name))
        if self._playing.timelines[0].run.name == self.solver.path.name:
            self._playing.restart()

    def _check(self) -> None:
        self._playing.playback.pause()
        self._stage.work(say("keys.check"), self.solver.check, self._tell)

    def _tell(self, verdict: Verdict) -> None:
        buttons = [(say("button.show"), lambda: self.show_failure(verdict))] if verdict.maze else []
        self._stage.show(Dialog(self._stage, verdict.headline, verdict.explanation, buttons=buttons))

    def show_failure(self, verdict: Verdict) -> None:
        """Open the failing run at the step where it goes wrong."""
        assert verdict.maze
        maze = replace(verdict.maze, labels={"title": say("own.failing-maze")})

        def show() -> None:
            self._desk.adopt(Document.of(maze))
            self._choose()
            self._playing.update(0)
            self._playing.playback.run_to(stops.at_step(verdict.step) if verdict.step else stops.never)
            self._failure = verdict, self._playing.timelines[0].run

        self._desk.unless_unsaved(show)

"""The player, with a student's own code as one more search."""

from dataclasses import replace
from typing import TYPE_CHECKING

from visualizer.app.dialog import Dialog
from visualizer.app.document import Document
from visualizer.app.player import Player
from visualizer.draw.bars import draw_notice
from visualizer.draw.canvas import Box, Canvas
from visualizer.formats.write import classroom
from visualizer.homework.solver import Solver
from visualizer.homework.verdict import Verdict
from visualizer.search import Run
from visualizer.storage import Changes, decode
from visualizer.timeline import stops
from visualizer.timeline.frontier import NEVER
from visualizer.words import Phrase, say

if TYPE_CHECKING:
    from visualizer.app.shell import App

OWN = "own"


class Watcher(Player):
    groups = ("play", "search", "own", "maze", "board", "window")
    actions = ("language", "export", "open", "edit", "check", "help")

    def __init__(self, app: "App", solver: Solver) -> None:
        super().__init__(app)
        self.solver, self._changes = solver, Changes(solver.path)
        self._failure: tuple[Verdict, Run] | None = None  # explained for as long as its run is shown
        self.name, self.tab = solver.path.name, OWN
        self.families = {self.name: OWN, **self.families}
        self.versions = {OWN: self.name, **self.versions}

    def run_of(self, name: str, order: str | None) -> Run:
        if self.families[name] != OWN:
            return super().run_of(name, order)
        document = self.app.desk.document
        data = document.source.data
        as_read = not (document.reading.native or document.unsaved)
        text = decode(data) if as_read and isinstance(data, bytes) else None
        # No judge-style script reads our own format, so such a maze is given as classroom input.
        return self.solver.watch(
            self.maze, text.lstrip("\ufeff") if text and "\0" not in text else classroom(self.maze)
        )

    def update(self, seconds: float) -> bool:
        if self._changes.happened():
            self.app.attempt(self._reload)
        return super().update(seconds)

    def draw_top(self, canvas: Canvas) -> Box:
        body = super().draw_top(canvas)
        if self._failure and self._failure[1] is self.timelines[0].run:
            report = self._failure[0]
            draw_notice(canvas, body, f"{report.headline} {say(f'diagnosis.{report.diagnosis}.why')}")
        return body

    def _reload(self) -> None:
        self.solver = Solver(self.solver.path)
        self.app.toast(Phrase("own.reloaded", name=self.solver.path.name))
        if self.tab == OWN:
            self.restart()

    def do_check(self) -> None:
        self.playback.pause()
        self.app.work(say("keys.check"), self.solver.check, self._tell)

    def _tell(self, report: Verdict) -> None:
        buttons = [(say("button.show"), lambda: self.show_failure(report))] if report.maze else []
        self.app.show(Dialog(self.app, report.headline, report.explanation, buttons=buttons))

    def show_failure(self, report: Verdict) -> None:
        """Open the failing run at the step where it goes wrong."""
        assert report.maze
        maze = replace(report.maze, labels={"title": say("own.failing-maze")})

        def show() -> None:
            self.app.desk.adopt(Document.of(maze))
            self.name, self.tab = self.versions[OWN], OWN
            self.update(0)
            self.playback.run_to(stops.at_step(report.step or NEVER))
            self._failure = report, self.timelines[0].run

        self.app.desk.unless_unsaved(show)

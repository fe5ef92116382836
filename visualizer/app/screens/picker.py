"""Shows a file that can be read in more ways than one, and lets the user settle it."""

from collections.abc import Callable
from dataclasses import replace

from visualizer.app.panels.board import BoardPanel
from visualizer.app.services.document import Source
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.bars import GAP, draw_header, draw_message, size_of
from visualizer.draw.board import draw_board
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import Canvas, cut
from visualizer.draw.tools import draw_tools
from visualizer.draw.view import View
from visualizer.formats import Reading, Unsure, read
from visualizer.maze import Maze
from visualizer.words import Phrase, for_window, say

TOOLS = {"start": actions.PUT_START, "exit": actions.PUT_EXIT}


class Picker(Screen):
    groups = ("pick", "board", "window")

    def __init__(
        self, stage: Stage, source: Source, doubt: Unsure, load: Callable[[Source], None], reread: Callable[[], None]
    ) -> None:
        self._stage, self._load, self._ask_how, self.view = stage, load, reread, View()
        self.board = BoardPanel(stage, self.view, lambda: self.maze)
        self.source, self.draft, self.tool = source, doubt.draft, "start"
        self.doubt: Unsure | None = doubt
        self.view.cursor = self.maze.home
        self.handlers = [
            actions.TOOL.does(self._tool),
            actions.BOARD.does(self._click),
            actions.PUT_START.does(lambda: self._put("start")),
            actions.PUT_EXIT.does(lambda: self._put("exit")),
            actions.FLIP.does(self._flip),
            actions.REREAD.does(self._reread),
            actions.DONE.does(self._done),
            *self.board.handlers,
        ]

    @property
    def maze(self) -> Maze:
        return self.draft.maze

    def draw(self, canvas: Canvas) -> None:
        title = self.source.path.name if self.source.path else say("app.untitled")
        body = draw_header(canvas, title, size_of(self.maze), buttons=(actions.CLOSE, actions.HELP))
        why = str(for_window(self.doubt)) if self.doubt else ""
        draw_message(
            canvas,
            cut(body, "top", 62, GAP),
            say("tag.ask"),
            canvas.theme.queue_ink,
            f"{why} {say('app.pick')}".strip(),
        )
        draw_tools(canvas, cut(body, "right", 230, GAP), TOOLS, self.tool, (actions.FLIP, actions.REREAD))
        self.board.drawn = draw_board(canvas, canvas.card(body, 8), self.maze, self.board.pointing())

    def _tool(self, tool: str) -> None:
        self.tool = tool

    def _click(self, grid: Grid) -> None:
        if cell := self.board.cell_under_mouse(grid):
            self.view.cursor = cell
            self._put(self.tool)

    def _put(self, end: str) -> None:
        if not self.maze.is_open(self.board.focus):
            self._stage.toast(Phrase("app.not-on-wall"))
            return
        moved = (
            replace(self.maze, start=self.board.focus) if end == "start" else replace(self.maze, exit=self.board.focus)
        )
        self.draft, self.tool = replace(self.draft, maze=moved), "exit" if end == "start" else "start"

    def _flip(self) -> None:
        source = self.source.flipped()

        def reread(_: object) -> Reading:
            try:
                return read(source.data, source.hints)
            except Unsure as doubt:
                return doubt.draft

        def show(draft: Reading) -> None:
            self.source, self.draft, self.doubt = source, draft, None

        self._stage.work(say("app.opening"), reread, show)

    def _reread(self) -> None:
        self._stage.close(self)
        self._ask_how()

    def _done(self) -> None:
        """The choices become hints, so that the file reads the same way when it changes on disk."""
        source = replace(
            self.source, hints=replace(self.source.hints, start=self.maze.start, exit=self.maze.exit, settled=True)
        )
        self._stage.close(self)
        self._load(source)

"""Shows a file that can be read in more ways than one, and lets the user settle it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from visualizer.app.board_screen import BoardScreen
from visualizer.app.document import Source
from visualizer.app.editor import draw_tools
from visualizer.draw.bars import GAP, draw_header, draw_message, size_of
from visualizer.draw.board import draw_board
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import Canvas, cut
from visualizer.formats import Reading, Unsure, read
from visualizer.maze import Maze
from visualizer.words import Phrase, say

if TYPE_CHECKING:
    from visualizer.app.shell import App

TOOLS = {"start": "put_start", "exit": "put_exit"}


class Picker(BoardScreen):
    groups = ("pick", "board", "window")

    def __init__(self, app: "App", source: Source, doubt: Unsure) -> None:
        super().__init__(app)
        self.source, self.draft, self.tool = source, doubt.draft, "start"
        self.doubt: Unsure | None = doubt
        self.view.cursor = self.maze.start

    @property
    def maze(self) -> Maze:
        return self.draft.maze

    def draw(self, canvas: Canvas) -> None:
        title = self.source.path.name if self.source.path else say("app.untitled")
        body = draw_header(canvas, title, size_of(self.maze), actions=("close", "help"))
        why = say(f"{self.doubt.key}.window", **self.doubt.values) if self.doubt else ""
        draw_message(
            canvas,
            cut(body, "top", 62, GAP),
            say("tag.ask"),
            canvas.theme.queue_ink,
            f"{why} {say('app.pick')}".strip(),
        )
        draw_tools(canvas, cut(body, "right", 230, GAP), TOOLS, self.tool, ("flip", "reread"))
        self.view.pointed = self.cell_under_mouse(self.grid)
        self.grid = draw_board(canvas, canvas.card(body, 8), self.maze, self.view)

    def do_tool(self, tool: str) -> None:
        self.tool = tool

    def do_board(self, grid: Grid) -> None:
        if cell := self.cell_under_mouse(grid):
            self.view.cursor = cell
            self._put(self.tool)

    def do_put_start(self) -> None:
        self._put("start")

    def do_put_exit(self) -> None:
        self._put("exit")

    def _put(self, end: str) -> None:
        if not self.maze.is_open(self.focus):
            self.app.toast(Phrase("app.not-on-wall"))
            return
        moved = replace(self.maze, start=self.focus) if end == "start" else replace(self.maze, exit=self.focus)
        self.draft, self.tool = replace(self.draft, maze=moved), "exit" if end == "start" else "start"

    def do_flip(self) -> None:
        source = replace(self.source, hints=replace(self.source.hints, flip=not self.source.hints.flip))

        def reread(_: object) -> Reading:
            try:
                return read(source.data, source.hints)
            except Unsure as doubt:
                return doubt.draft

        def show(draft: Reading) -> None:
            self.source, self.draft, self.doubt = source, draft, None

        self.app.work(say("app.opening"), reread, show)

    def do_reread(self) -> None:
        self.do_close()
        self.app.desk.reread(self.source, self.source.path.name if self.source.path else "")

    def do_done(self) -> None:
        """The choices become hints, so that the file reads the same way when it changes on disk."""
        source = replace(
            self.source, hints=replace(self.source.hints, start=self.maze.start, exit=self.maze.exit, settled=True)
        )
        self.do_close()
        self.app.desk.load(lambda: source, self.source.path.name if self.source.path else "")

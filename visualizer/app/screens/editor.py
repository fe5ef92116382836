"""Drawing a maze, by mouse or by keyboard."""

from dataclasses import replace
from functools import partial

from visualizer import edits
from visualizer.app.desk import Desk
from visualizer.app.dialogs.dialog import Dialog, number
from visualizer.app.panels.board import BoardPanel
from visualizer.app.services.jobs import Job
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.bars import GAP, draw_header, draw_message, size_of
from visualizer.draw.board import draw_board
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import Canvas, cut
from visualizer.draw.form import TextField
from visualizer.draw.theme import Colour, Theme
from visualizer.draw.tools import draw_tools
from visualizer.draw.view import View
from visualizer.maze import Cell, Direction, Maze
from visualizer.meter import Meter
from visualizer.search.result import Result, solve
from visualizer.timeline.layer import Array
from visualizer.timeline.record import thread_board
from visualizer.words import say

# Each tool, and the action whose key does the same.
TOOLS = {
    "wall": actions.TOGGLE_WALL, "erase": None, "cost": actions.PUT_COST, "start": actions.PUT_START,
    "exit": actions.PUT_EXIT, "starts": actions.TOGGLE_START, "exits": actions.TOGGLE_EXIT,
}  # fmt: skip
BUTTONS = (actions.DIAGONALS, actions.UNDO, actions.REDO, actions.RESIZE, actions.CLEAR, actions.COPY_AS, actions.SAVE)
BRUSHES = (5, 9, 0, 2, 3, 4, 6, 7, 8)  # the costs that can be painted; the eraser paints 1


def best_route(maze: Maze, report: Meter) -> tuple[Result, Array]:
    """And a board that shows it."""
    result = solve(maze, "dijkstra" if maze.costs else "bfs", on_progress=report)
    return result, thread_board(maze, result.route)


class Editor(Screen):
    groups = ("edit", "maze", "board", "window")

    def __init__(self, stage: Stage, desk: Desk) -> None:
        self._stage, self._desk, self.view = stage, desk, View()
        self.board = BoardPanel(stage, self.view, lambda: self.maze)
        self.tool, self.brush = "wall", BRUSHES[0]
        self._held: Cell | None = None  # where the stroke began
        self.view.cursor = self.maze.home
        self._using = "wall"  # the tool of the stroke in progress
        self._stroke_began = self.maze
        self._solving: tuple[Maze, Job[tuple[Result, Array]]] | None = None
        self.solved: tuple[Result, Array] | None = None
        self.handlers = [
            actions.TOOL.does(self._tool),
            actions.BOARD.on_press(self._begin_stroke),
            actions.BOARD.on_drag(self._continue_stroke),
            actions.TOGGLE_WALL.does(self._toggle_wall),
            actions.STROKE.does(self._stroke),
            actions.PUT_START.does(lambda: self._at_cursor("start")),
            actions.PUT_EXIT.does(lambda: self._at_cursor("exit")),
            actions.TOGGLE_START.does(lambda: self._at_cursor("starts")),
            actions.TOGGLE_EXIT.does(lambda: self._at_cursor("exits")),
            actions.PUT_COST.does(lambda: self._at_cursor("cost")),
            actions.NEXT_COST.does(self._next_brush),
            actions.DIAGONALS.does(lambda: self._change(replace(self.maze, diagonals=not self.maze.diagonals))),
            actions.CLEAR.does(lambda: self._change(edits.cleared(self.maze))),
            actions.RESIZE.does(self._resize),
            actions.UNDO.does(lambda: desk.document.undo()),
            actions.REDO.does(lambda: desk.document.redo()),
            actions.DONE.does(lambda: stage.close(self)),
            *self.board.handlers,
        ]

    @property
    def maze(self) -> Maze:
        return self._desk.document.maze

    def update(self, seconds: float) -> bool:
        maze = self.maze
        if not maze.contains(self.board.focus):
            self.view.cursor = maze.home
        if self._solving and self._solving[0] is not maze:
            self._solving[1].cancel()
            self.solved = None
            if not self._solving[1].done(0.001):  # One at a time, however fast the mouse moves.
                return True
            self._solving = None
        if not self._solving:
            self._solving = maze, Job(partial(best_route, maze))
            self._solving[1].done(0.004 if len(maze.walls) < 2000 else 0)
        if self.solved:
            return False
        self.solved = self._solving[1].result() if self._solving[1].done() else None
        return True

    def closed(self) -> None:
        if self._solving:
            self._solving[1].cancel()

    def draw(self, canvas: Canvas) -> None:
        document, theme = self._desk.document, canvas.theme
        canvas = canvas.with_room(800, 560)
        body = draw_header(
            canvas,
            document.title + " •" * document.unsaved,
            size_of(self.maze),
            buttons=(actions.NEW, actions.OPEN, actions.HELP),
        )
        draw_tools(
            canvas,
            cut(body, "right", 230, GAP),
            TOOLS,
            self.tool,
            BUTTONS,
            cost=self.brush,
        )
        result, board = self.solved if self.solved and self._solving and self._solving[0] is self.maze else (None, None)
        colour, text = self._status(result, theme)
        text += f" {say('app.eight-moves')}" * self.maze.diagonals
        draw_message(canvas, cut(body, "bottom", 52, GAP), say("button.edit").upper(), colour, text)
        self.board.drawn = draw_board(canvas, canvas.card(body, 8), self.maze, self.board.pointing(), marks=board)

    def _status(self, result: Result | None, theme: Theme) -> tuple[Colour, str]:
        if not (self.maze.starts and self.maze.exits):
            return theme.muted, say("app.no-ends")
        if not result:
            return theme.muted, say("app.measuring")
        if not result.found:
            return theme.bad, say("step.verdict-none")
        return theme.good, say(
            "app.cheapest" if self.maze.costs else "app.shortest", moves=result.moves, cost=result.cost
        )

    def _apply(self, tool: str, cells: list[Cell], continuing: bool = False) -> None:
        maze, cell, is_start = self.maze, cells[-1], tool.startswith("start")
        if tool == "wall":
            maze = edits.walled(maze, cells)
        elif tool in ("erase", "cost"):
            maze = edits.opened(maze, cells, self.brush if tool == "cost" else 1)
        elif tool in ("start", "exit"):
            # A star that is dragged over walls opens only the cell on which it lands.
            maze = self._stroke_began if continuing else maze
            ends = maze.starts if is_start else maze.exits
            maze = edits.with_end(maze, is_start, cell, self._held if self._held in ends else next(iter(ends), None))
        elif not continuing:
            there = cell in (maze.starts if is_start else maze.exits)
            maze = edits.with_end(maze, is_start, None if there else cell, cell if there else None)
        self._change(maze, continuing)

    def _at_cursor(self, tool: str) -> None:
        self._using, self._held = tool, None
        self._apply(tool, [self.board.focus])

    def _change(self, maze: Maze, continuing: bool = False) -> None:
        # The note describes the maze as it was.
        labels = {
            name: text
            for name, text in maze.labels.items()
            if not (name.startswith("note") and self._desk.document.source.bundled)
        }
        self._desk.document.edit(replace(maze, labels=labels), continuing)

    def _tool(self, tool: str) -> None:
        if tool == self.tool == "cost":
            self._next_brush()
        self.tool = tool

    def _begin_stroke(self, grid: Grid) -> None:
        self._stroke_began, cell = self.maze, self.board.cell_under_mouse(grid)
        self._using = self.tool if cell else ""
        if cell:
            if self.tool == "wall":
                held = dict.fromkeys(self.maze.starts, "start") | dict.fromkeys(self.maze.exits, "exit")
                self._using = held.get(cell, "wall" if self.maze.is_open(cell) else "erase")
            self.view.cursor = self._held = cell
            self._apply(self._using, [cell])

    def _continue_stroke(self, moved: tuple[int, int], grid: Grid) -> None:
        cell = self.board.cell_under_mouse(grid)
        if cell and self._using and len(self._stroke_began.walls) == len(self.maze.walls):
            self._apply(self._using, edits.line(self.board.focus, cell), continuing=self.maze is not self._stroke_began)
            self.view.cursor = cell

    def _toggle_wall(self) -> None:
        self._at_cursor("wall" if self.maze.is_open(self.board.focus) else "erase")

    def _stroke(self, way: Direction) -> None:
        self.board.move(way)
        self._at_cursor(self._using if self._using in ("erase", "cost") else "wall")

    def _next_brush(self) -> None:
        self.tool, self.brush = "cost", BRUSHES[(BRUSHES.index(self.brush) + 1) % len(BRUSHES)]

    def _resize(self) -> None:
        rows, cols = (
            TextField(say("app.rows"), str(self.maze.rows), step=1),
            TextField(say("app.cols"), str(self.maze.cols), step=1),
        )
        resize = [(say("button.resize"), lambda: self._change(edits.resized(self.maze, number(rows), number(cols))))]
        self._stage.show(Dialog(self._stage, say("keys.resize"), fields=[rows, cols], buttons=resize))

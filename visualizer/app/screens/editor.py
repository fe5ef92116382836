"""Drawing a maze, by mouse or by keyboard."""

from dataclasses import replace
from functools import partial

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
from visualizer.draw.tools import draw_tools
from visualizer.draw.view import View
from visualizer.maze import OPEN, WALL, Cell, Direction, Maze, carve
from visualizer.meter import Meter
from visualizer.search.result import solve
from visualizer.timeline.layer import Array
from visualizer.timeline.record import thread_board
from visualizer.words import say

TOOLS = {"wall": actions.TOGGLE_WALL, "erase": None, "start": actions.PUT_START, "exit": actions.PUT_EXIT}


def shortest(maze: Maze, report: Meter) -> tuple[int, Array]:
    """The fewest moves, and a board that shows the route."""
    route = solve(maze, on_progress=report).route
    return len(route) - 1, thread_board(maze, route)


def line(first: Cell, last: Cell) -> list[Cell]:
    """The cells between two, so that a quick drag leaves no gaps."""
    count = max(abs(last[0] - first[0]), abs(last[1] - first[1]), 1)
    return [
        (round(first[0] + (last[0] - first[0]) * at / count), round(first[1] + (last[1] - first[1]) * at / count))
        for at in range(count + 1)
    ]


class Editor(Screen):
    groups = ("edit", "maze", "board", "window")

    def __init__(self, stage: Stage, desk: Desk) -> None:
        self._stage, self._desk, self.view = stage, desk, View()
        self.board = BoardPanel(stage, self.view, lambda: self.maze)
        self.tool = "wall"
        self.view.cursor = self.maze.start
        self._using = "wall"  # the tool of the stroke in progress
        self._stroke_began = self.maze
        self._solving: tuple[Maze, Job[tuple[int, Array]]] | None = None
        self.solved: tuple[int, Array] | None = None
        self.handlers = [
            actions.TOOL.does(self._tool),
            actions.BOARD.on_press(self._begin_stroke),
            actions.BOARD.on_drag(self._continue_stroke),
            actions.TOGGLE_WALL.does(self._toggle_wall),
            actions.STROKE.does(self._stroke),
            actions.PUT_START.does(lambda: self._apply("start", [self.board.focus])),
            actions.PUT_EXIT.does(lambda: self._apply("exit", [self.board.focus])),
            actions.CLEAR.does(self._clear),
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
            self.view.cursor = maze.start
        if self._solving and self._solving[0] is not maze:
            self._solving[1].cancel()
            self.solved = None
            if not self._solving[1].done(0.001):  # One at a time, however fast the mouse moves.
                return True
            self._solving = None
        if not self._solving:
            self._solving = maze, Job(partial(shortest, maze))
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
            (actions.UNDO, actions.REDO, actions.RESIZE, actions.CLEAR, actions.COPY_AS, actions.SAVE),
        )
        moves, board = self.solved if self.solved and self._solving and self._solving[0] is self.maze else (None, None)
        if moves is None:
            colour, text = theme.muted, say("app.measuring")
        else:
            colour, text = (
                (theme.bad, say("step.verdict-none")) if moves < 0 else (theme.good, say("app.shortest", moves=moves))
            )
        draw_message(canvas, cut(body, "bottom", 52, GAP), say("button.edit").upper(), colour, text)
        self.board.drawn = draw_board(canvas, canvas.card(body, 8), self.maze, self.board.pointing(), marks=board)

    def _apply(self, tool: str, cells: list[Cell], continuing: bool = False) -> None:
        maze = self.maze
        walls = bytearray(maze.walls)
        for row, col in cells if tool in ("wall", "erase") else ():
            walls[row * maze.cols + col] = WALL if tool == "wall" else OPEN
        # A star that is dragged over walls opens only the cell on which it lands.
        base = self._stroke_began.walls if continuing and tool in ("start", "exit") else walls
        start, exit = cells[-1] if tool == "start" else maze.start, cells[-1] if tool == "exit" else maze.exit
        self._change(carve(maze.rows, maze.cols, base, start, exit, maze.labels), continuing)

    def _change(self, maze: Maze, continuing: bool = False) -> None:
        # The note describes the maze as it was.
        labels = {
            name: text
            for name, text in maze.labels.items()
            if not (name.startswith("note") and self._desk.document.source.bundled)
        }
        self._desk.document.edit(replace(maze, labels=labels), continuing)

    def _tool(self, tool: str) -> None:
        self.tool = tool

    def _begin_stroke(self, grid: Grid) -> None:
        self._stroke_began, cell = self.maze, self.board.cell_under_mouse(grid)
        self._using = self.tool if cell else ""
        if cell:
            if self.tool == "wall":
                held = {self.maze.start: "start", self.maze.exit: "exit"}
                self._using = held.get(cell, "wall" if self.maze.is_open(cell) else "erase")
            self.view.cursor = cell
            self._apply(self._using, [cell])

    def _continue_stroke(self, moved: tuple[int, int], grid: Grid) -> None:
        cell = self.board.cell_under_mouse(grid)
        if cell and self._using and len(self._stroke_began.walls) == len(self.maze.walls):
            self._apply(self._using, line(self.board.focus, cell), continuing=self.maze is not self._stroke_began)
            self.view.cursor = cell

    def _toggle_wall(self) -> None:
        self._using = "wall" if self.maze.is_open(self.board.focus) else "erase"
        self._apply(self._using, [self.board.focus])

    def _stroke(self, way: Direction) -> None:
        self.board.move(way)
        self._apply("erase" if self._using == "erase" else "wall", [self.board.focus])

    def _clear(self) -> None:
        self._change(replace(self.maze, walls=bytes(len(self.maze.walls))))

    def _resize(self) -> None:
        rows, cols = (
            TextField(say("app.rows"), str(self.maze.rows), step=1),
            TextField(say("app.cols"), str(self.maze.cols), step=1),
        )
        resize = [(say("button.resize"), lambda: self._change(resized(self.maze, number(rows), number(cols))))]
        self._stage.show(Dialog(self._stage, say("keys.resize"), fields=[rows, cols], buttons=resize))


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Cut or extend at the right and the bottom. An exit in the corner stays in the corner."""
    walls = b"".join(row[:cols].ljust(cols, b"\0") for row in maze.grid()[:rows]).ljust(rows * cols, b"\0")
    exit = (rows, cols) if maze.exit == (maze.rows - 1, maze.cols - 1) else maze.exit
    start, exit = ((min(row, rows - 1), min(col, cols - 1)) for row, col in (maze.start, exit))
    return carve(rows, cols, walls, start, exit, maze.labels)

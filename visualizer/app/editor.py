"""Drawing a maze, by mouse or by keyboard."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from visualizer.app.board_screen import BoardScreen
from visualizer.app.dialog import Dialog
from visualizer.app.jobs import Job
from visualizer.app.new_maze import number
from visualizer.draw.bars import GAP, draw_header, draw_message, size_of
from visualizer.draw.board import draw_board
from visualizer.draw.camera import Grid
from visualizer.draw.canvas import Box, Canvas, cut
from visualizer.draw.form import TextField
from visualizer.maze import OPEN, WALL, Cell, Direction, Maze, carve
from visualizer.meter import Meter
from visualizer.search.result import solve
from visualizer.timeline.layer import Array
from visualizer.timeline.record import thread_board
from visualizer.words import say

if TYPE_CHECKING:
    from visualizer.app.shell import App

TOOLS = {"wall": "toggle_wall", "erase": "tool", "start": "put_start", "exit": "put_exit"}  # and each one's key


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


def draw_tools(canvas: Canvas, box: Box, tools: dict[str, str], chosen: str, actions: tuple[str, ...]) -> None:
    """A column of tools for the mouse, then of actions."""
    inside = canvas.card(box, 10)
    canvas.button(cut(inside, "bottom", 38, 4), say("button.done"), "done", strong=True)
    pitch = min(40, (inside.h - 10) / (len(tools) + len(actions)))
    for tool, action in tools.items():
        canvas.key_button(
            cut(inside, "top", pitch - 2, 2), say(f"app.tool-{tool}"), "tool", tool, chosen=tool == chosen, key=action
        )
    canvas.box(cut(inside, "top", 9).inflate(0, -8), canvas.theme.line, 0)
    for action in actions:
        canvas.key_button(cut(inside, "top", pitch - 2, 2), say(f"button.{action}"), action)


class Editor(BoardScreen):
    groups = ("edit", "maze", "board", "window")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.tool = "wall"
        self.view.cursor = self.maze.start
        self._using = "wall"  # the tool of the stroke in progress
        self._stroke_began = self.maze
        self._solving: tuple[Maze, Job[tuple[int, Array]]] | None = None
        self.solved: tuple[int, Array] | None = None

    def update(self, seconds: float) -> bool:
        self.app.desk.watch()
        maze = self.maze
        if not maze.contains(self.focus):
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
        document, theme = self.app.desk.document, canvas.theme
        canvas = canvas.with_room(800, 560)
        body = draw_header(
            canvas, document.title + " •" * document.unsaved, size_of(self.maze), actions=("new", "open", "help")
        )
        draw_tools(
            canvas,
            cut(body, "right", 230, GAP),
            TOOLS,
            self.tool,
            ("undo", "redo", "resize", "clear", "copy_as", "save"),
        )
        moves, board = self.solved if self.solved and self._solving and self._solving[0] is self.maze else (None, None)
        if moves is None:
            colour, text = theme.muted, say("app.measuring")
        else:
            colour, text = (
                (theme.bad, say("step.verdict-none")) if moves < 0 else (theme.good, say("app.shortest", moves=moves))
            )
        draw_message(canvas, cut(body, "bottom", 52, GAP), say("button.edit").upper(), colour, text)
        self.view.pointed = self.cell_under_mouse(self.grid)
        self.grid = draw_board(canvas, canvas.card(body, 8), self.maze, self.view, marks=board)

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
            if not (name.startswith("note") and self.app.desk.document.source.bundled)
        }
        self.app.desk.document.edit(replace(maze, labels=labels), continuing)

    def do_tool(self, tool: str) -> None:
        self.tool = tool

    def press_board(self, grid: Grid) -> None:
        self._stroke_began, cell = self.maze, self.cell_under_mouse(grid)
        self._using = self.tool if cell else ""
        if cell:
            if self.tool == "wall":
                held = {self.maze.start: "start", self.maze.exit: "exit"}
                self._using = held.get(cell, "wall" if self.maze.is_open(cell) else "erase")
            self.view.cursor = cell
            self._apply(self._using, [cell])

    def drag_board(self, moved: tuple[int, int], grid: Grid) -> None:
        cell = self.cell_under_mouse(grid)
        if cell and self._using and len(self._stroke_began.walls) == len(self.maze.walls):
            self._apply(self._using, line(self.focus, cell), continuing=self.maze is not self._stroke_began)
            self.view.cursor = cell

    def do_toggle_wall(self) -> None:
        self._using = "wall" if self.maze.is_open(self.focus) else "erase"
        self._apply(self._using, [self.focus])

    def do_stroke(self, way: Direction) -> None:
        self.do_move(way)
        self._apply("erase" if self._using == "erase" else "wall", [self.focus])

    def do_put_start(self) -> None:
        self._apply("start", [self.focus])

    def do_put_exit(self) -> None:
        self._apply("exit", [self.focus])

    def do_clear(self) -> None:
        self._change(replace(self.maze, walls=bytes(len(self.maze.walls))))

    def do_resize(self) -> None:
        rows, cols = (
            TextField(say("app.rows"), str(self.maze.rows), step=1),
            TextField(say("app.cols"), str(self.maze.cols), step=1),
        )
        resize = [(say("button.resize"), lambda: self._change(resized(self.maze, number(rows), number(cols))))]
        self.app.show(Dialog(self.app, say("keys.resize"), fields=[rows, cols], buttons=resize))

    def do_undo(self) -> None:
        self.app.desk.document.undo()

    def do_redo(self) -> None:
        self.app.desk.document.redo()

    def do_done(self) -> None:
        self.do_close()


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Cut or extend at the right and the bottom. An exit in the corner stays in the corner."""
    walls = b"".join(row[:cols].ljust(cols, b"\0") for row in maze.grid()[:rows]).ljust(rows * cols, b"\0")
    exit = (rows, cols) if maze.exit == (maze.rows - 1, maze.cols - 1) else maze.exit
    start, exit = ((min(row, rows - 1), min(col, cols - 1)) for row, col in (maze.start, exit))
    return carve(rows, cols, walls, start, exit, maze.labels)

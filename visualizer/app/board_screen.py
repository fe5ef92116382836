"""A screen with a board to zoom, pan and point at."""

from typing import TYPE_CHECKING

from visualizer.app.screen import Screen
from visualizer.draw.camera import Grid
from visualizer.draw.view import View
from visualizer.maze import Cell, Direction, Maze

if TYPE_CHECKING:
    from visualizer.app.shell import App

KEY_ZOOM, WHEEL_ZOOM = 1.6, 1.25


class BoardScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.view = View()
        self.grid: Grid | None = None  # as it was last drawn

    @property
    def maze(self) -> Maze:
        return self.app.desk.document.maze

    @property
    def focus(self) -> Cell:
        """The cell that zooming by key closes in on."""
        return self.view.cursor or self.maze.start

    def cell_under_mouse(self, grid: Grid | None) -> Cell | None:
        cell = grid.cell_at(self.app.controls.pointer) if grid else None
        return cell if cell and self.maze.contains(cell) else None

    def do_move(self, way: Direction) -> None:
        row, col = self.focus
        self.view.cursor = max(0, min(row + way[0], self.maze.rows - 1)), max(0, min(col + way[1], self.maze.cols - 1))
        if self.grid:
            self.grid.follow(self.view.cursor)

    def do_zoom_in(self) -> None:
        if self.view.camera.zoom == 1:
            self.view.camera.look_at(self.focus)
        self.view.camera.zoom *= KEY_ZOOM
        if self.grid and self.grid.clip.collidepoint(self.grid.centre(self.focus)):
            self.view.camera.look_at(self.focus)

    def do_zoom_out(self) -> None:
        self.view.camera.zoom /= KEY_ZOOM

    def do_zoom_fit(self) -> None:
        self.view.camera.zoom = 1

    def do_pan(self, way: Direction) -> None:
        if self.grid:
            self.grid.pan(way[1] * self.grid.clip.w / 6, way[0] * self.grid.clip.h / 6)

    def wheel_board(self, turns: int, grid: Grid) -> None:
        grid.zoom_at(self.app.controls.pointer, WHEEL_ZOOM ** max(-4, min(turns, 4)))

    def slide_board(self, moved: tuple[int, int], grid: Grid) -> None:
        grid.pan(-moved[0], -moved[1])

    def drag_board(self, moved: tuple[int, int], grid: Grid) -> None:
        self.slide_board(moved, grid)

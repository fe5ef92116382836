"""A board to zoom, pan and point at."""

from collections.abc import Callable
from dataclasses import replace

from visualizer.app.services.stage import Stage
from visualizer.draw import actions
from visualizer.draw.actions import Movement
from visualizer.draw.camera import Camera, Grid
from visualizer.draw.view import View
from visualizer.maze import Cell, Direction, Maze

KEY_ZOOM, WHEEL_ZOOM = 1.6, 1.25


class BoardPanel:
    def __init__(self, stage: Stage, view: View, maze: Callable[[], Maze]) -> None:
        self._stage, self._view, self._maze = stage, view, maze
        self.head: Cell | None = None  # where the search stands
        self.drawn: Grid | None = None  # The screen sets it to what drawing gives back.
        self.handlers = [
            actions.MOVE.does(self.move),
            actions.ZOOM_IN.does(self._zoom_in),
            actions.ZOOM_OUT.does(lambda: self._look(self._camera.zoomed(1 / KEY_ZOOM))),
            actions.ZOOM_FIT.does(lambda: self._look(replace(self._camera, zoom=1))),
            actions.PAN.does(self._pan),
            actions.BOARD.on_wheel(self._wheel),
            actions.BOARD.on_drag(self._slide),
            actions.BOARD.on_slide(self._slide),
        ]

    @property
    def grid(self) -> Grid | None:
        """Where the cells will be in the next frame."""
        return self.drawn.seen_by(self._view.camera) if self.drawn else None

    @property
    def focus(self) -> Cell:
        """The cell that keys act on."""
        return self._view.cursor or self.head or self._maze().home

    def cell_under_mouse(self, grid: Grid | None) -> Cell | None:
        cell = grid.cell_at(self._stage.pointer) if grid and self._stage.pointer else None
        return cell if cell and self._maze().contains(cell) else None

    def pointing(self) -> View:
        """The view, with the cell that the mouse is on."""
        return replace(self._view, pointed=self.cell_under_mouse(self.drawn))

    def fit(self) -> None:
        self._view.camera, self.drawn = Camera(), None

    def follow(self, cell: Cell) -> None:
        if grid := self.grid:
            self._look(grid.following(cell))

    def move(self, way: Direction) -> None:
        (row, col), maze = self.focus, self._maze()
        self._view.cursor = max(0, min(row + way[0], maze.rows - 1)), max(0, min(col + way[1], maze.cols - 1))
        self.follow(self._view.cursor)

    @property
    def _camera(self) -> Camera:
        return grid.camera if (grid := self.grid) else self._view.camera

    def _look(self, camera: Camera) -> None:
        self._view.camera = camera

    def _zoom_in(self) -> None:
        camera, grid = self._camera, self.grid
        focus_in_view = camera.zoom == 1 or (grid and grid.clip.collidepoint(grid.centre(self.focus)))
        self._look((camera.looking_at(self.focus) if focus_in_view else camera).zoomed(KEY_ZOOM))

    def _pan(self, way: Direction) -> None:
        if grid := self.grid:
            self._look(grid.panned(way[1] * grid.clip.w / 6, way[0] * grid.clip.h / 6))

    def _wheel(self, turns: int, grid: Grid) -> None:
        point = self._stage.pointer or grid.clip.center
        self._look(grid.seen_by(self._view.camera).zoomed_at(point, WHEEL_ZOOM ** max(-4, min(turns, 4))))

    def _slide(self, moved: Movement, grid: Grid) -> None:
        self._look(grid.seen_by(self._view.camera).panned(-moved[0], -moved[1]))

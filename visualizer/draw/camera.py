"""Which part of a maze is in view, and where its cells are on the screen."""

import math
from dataclasses import dataclass

from pygame import Rect

from visualizer.maze import Cell, Maze

LARGEST_CELL = 110  # units
DETAIL = 12  # units; smaller cells are plain pixels


@dataclass
class Camera:
    zoom: float = 1  # 1 fits the maze
    row: float = 0  # the point in the middle of the view
    col: float = 0

    def look_at(self, cell: Cell) -> None:
        self.row, self.col = cell[0] + 0.5, cell[1] + 0.5


class Grid:
    """A maze placed in a rectangle of pixels. Placing it brings the camera back within bounds."""

    def __init__(self, maze: Maze, room: Rect, camera: Camera, scale: float) -> None:
        self.maze, self.camera = maze, camera
        fit = min(max(room.w, 1) / maze.cols, max(room.h, 1) / maze.rows, LARGEST_CELL * scale)
        camera.zoom = max(1, min(camera.zoom, LARGEST_CELL * scale / fit))
        size = fit * camera.zoom
        self.detailed = size >= max(DETAIL * scale, 6)
        self.size = math.floor(size) if size >= 6 else size  # Whole pixels keep the cells equal.
        width, height = min(room.w, round(maze.cols * self.size)), min(room.h, round(maze.rows * self.size))
        self.clip = Rect(0, 0, max(width, 1), max(height, 1)).move_to(center=room.center)
        half_rows, half_cols = height / self.size / 2, width / self.size / 2
        camera.row = max(half_rows, min(camera.row, maze.rows - half_rows))
        camera.col = max(half_cols, min(camera.col, maze.cols - half_cols))
        self.left = self.clip.left - round((camera.col - half_cols) * self.size)
        self.top = self.clip.top - round((camera.row - half_rows) * self.size)
        self.rows = self._span(self.clip.top - self.top, self.clip.h, maze.rows)
        self.cols = self._span(self.clip.left - self.left, self.clip.w, maze.cols)
        self.window = (slice(self.rows.start, self.rows.stop), slice(self.cols.start, self.cols.stop))

    def _span(self, offset: int, length: int, count: int) -> range:
        return range(min(int(offset / self.size), count - 1), min(math.ceil((offset + length) / self.size), count))

    def centre(self, cell: tuple[float, float]) -> tuple[float, float]:
        return self.left + (cell[1] + 0.5) * self.size, self.top + (cell[0] + 0.5) * self.size

    def cell_at(self, point: tuple[int, int]) -> Cell | None:
        cell = math.floor((point[1] - self.top) / self.size), math.floor((point[0] - self.left) / self.size)
        return cell if self.clip.collidepoint(point) and self.maze.contains(cell) else None

    def follow(self, cell: Cell) -> None:
        """Move the camera just enough to keep the cell well inside the view."""
        camera, rows, cols = self.camera, 0.3 * self.clip.h / self.size, 0.3 * self.clip.w / self.size
        camera.row = max(cell[0] + 0.5 - rows, min(camera.row, cell[0] + 0.5 + rows))
        camera.col = max(cell[1] + 0.5 - cols, min(camera.col, cell[1] + 0.5 + cols))

    def pan(self, dx: float, dy: float) -> None:
        self.camera.row += dy / self.size
        self.camera.col += dx / self.size

    def zoom_at(self, point: tuple[int, int], factor: float) -> None:
        """Zoom, keeping what is under the point where it is."""
        kept = 1 - 1 / factor
        self.pan((point[0] - self.clip.centerx) * kept, (point[1] - self.clip.centery) * kept)
        self.camera.zoom *= factor

"""Mazes, cells and directions: immutable values."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

Cell = tuple[int, int]  # (row, col), counted from 0
Direction = tuple[int, int]
Order = tuple[Direction, ...]

OPEN, WALL = 0, 1
MAX_SIDE = 2048

RIGHT, DOWN, LEFT, UP = DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIRECTION_NAMES = {RIGHT: "right", DOWN: "down", LEFT: "left", UP: "up"}


def parse_order(letters: str) -> Order:
    """The directions that a string such as "RDLU" names."""
    if sorted(letters.upper()) != sorted("RDLU"):
        raise ValueError(f"an order has each of R, D, L and U once, not {letters!r}")
    return tuple(DIRECTIONS["RDLU".index(letter)] for letter in letters.upper())


def order_letters(order: Order) -> str:
    return "".join("RDLU"[DIRECTIONS.index(way)] for way in order)


def direction(source: Cell, target: Cell) -> Direction | None:
    """The way from a cell to its neighbour; None if the two are not neighbours."""
    offset = (target[0] - source[0], target[1] - source[1])
    return offset if offset in DIRECTION_NAMES else None


@dataclass(frozen=True)
class Maze:
    """A grid of OPEN and WALL, a byte a cell and row after row, with a start and an exit."""

    rows: int
    cols: int
    walls: bytes = field(repr=False)
    start: Cell
    exit: Cell
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)  # "title", "note", "title.ko", ...

    def __post_init__(self) -> None:
        if len(self.walls) != self.rows * self.cols:
            raise ValueError(f"{len(self.walls)} cells do not fill {self.rows} x {self.cols}")
        if not (self.is_open(self.start) and self.is_open(self.exit)):
            raise ValueError("the start and the exit must be open cells of the maze")

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and self.walls[cell[0] * self.cols + cell[1]] == OPEN

    def neighbours(self, cell: Cell, order: Order = DIRECTIONS) -> Iterator[Cell]:
        """The open cells next to this one."""
        return filter(self.is_open, ((cell[0] + dr, cell[1] + dc) for dr, dc in order))

    def grid(self) -> list[bytearray]:
        """A copy to write on, indexed as `grid[row][col]`."""
        return [bytearray(self.walls[first : first + self.cols]) for first in range(0, len(self.walls), self.cols)]


def carve(rows: int, cols: int, walls: bytes | bytearray, start: Cell, exit: Cell, labels: Mapping[str, str]) -> Maze:
    """A maze of these walls, less any that stand on the start or the exit."""
    cells = bytearray(walls)
    for row, col in (start, exit):
        cells[row * cols + col] = OPEN
    return Maze(rows, cols, bytes(cells), start, exit, labels)

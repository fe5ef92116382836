"""What a change to a table or a container means on the board."""

from collections import Counter
from typing import Any

from visualizer.maze import Cell, Maze
from visualizer.picture import events
from visualizer.picture.film import Film
from visualizer.picture.reading import Fields
from visualizer.picture.roles import Roles
from visualizer.search.run import CALLS, STACK

LARGEST = 2**31 - 2  # number that a cell can show


class Board:
    """Each method adds a step and gives True, unless the change shows nothing."""

    def __init__(self, film: Film, maze: Maze, roles: Roles) -> None:
        self._film, self._maze, self._roles = film, maze, roles
        self.exits = set(maze.exits)
        self.at_exit = False  # The search has been there.
        self._claimed: set[Cell] = set()
        self._values: dict[Cell, Any] = {}  # in the table of marks
        self._originals: dict[Cell, Any] = {}
        self._blank: list[Any] = []  # what an unmarked cell holds, once that is known
        self._blocked: list[Any] = []
        self._numbers: dict[Cell, int] = {}
        self._waiting: Counter[Cell] = Counter()

    def mark(self, text: str, cell: Cell, old: Any, new: Any, is_own: bool, handed: Any) -> bool:
        """`is_own` if the running call is about this cell, and `handed` is what its last call returned."""
        if not self._maze.is_open(cell):
            self._film.add(events.STRAY, text, cell)
            return True
        original = self._originals.setdefault(cell, old)
        before, self._values[cell] = self._values.get(cell, old), new
        if new == before:
            return False
        if before == original:
            if not self._blank and cell not in self._maze.starts and cell not in self.exits:
                self._blank.append(original)
            return self._claim(text, cell)
        if new == original or new in self._blank:
            self._values[cell] = original
            self._claimed.discard(cell)
            self._film.add(events.UNMARK, text, cell)
            return True
        if self._gives_up(cell, new, is_own, handed):
            self._blocked[:] = [new]
            self._film.add(events.BLOCK, text, cell)
            return True
        return False

    def _claim(self, text: str, cell: Cell) -> bool:
        if cell in self._claimed:
            return False
        self._claimed.add(cell)
        self.at_exit |= cell in self.exits
        self._film.add(events.MARK, text, cell)
        return True

    def _gives_up(self, cell: Cell, new: Any, is_own: bool, handed: Any) -> bool:
        """A second mark may also be a route's, or say that a queue is done with the cell."""
        backtracks = self._roles.container in (CALLS, STACK) and bool(self.exits)
        exhausted = is_own or self._claimed.issuperset(self._maze.neighbours(cell))
        has_failed = not self.at_exit or new in self._blocked or handed is False
        return backtracks and exhausted and has_failed and handed is not True

    def number(self, text: str, cell: Cell, value: Any) -> bool:
        if not self._maze.is_open(cell):
            self._film.add(events.STRAY, text, cell)
        elif type(value) is int and 0 <= value < LARGEST:
            self._film.add(events.NUMBER if cell in self._claimed else events.DISTANCE, text, cell, value)
            self._claimed.add(cell)
            self._numbers[cell] = value
        else:
            return False
        return True

    def is_waiting(self, cell: Cell | None) -> bool:
        return bool(cell and self._waiting[cell])

    def renew(self, name: str, kept: set[Cell | None]) -> None:
        for cell in [cell for cell in self._waiting.elements() if cell not in kept]:
            self._film.add(events.DROP, name, cell)
        self._waiting = Counter({cell: count for cell, count in self._waiting.items() if count and cell in kept})

    def join(self, text: str, name: str, cell: Cell, fields: Fields) -> bool:
        if not self._maze.is_open(cell):
            return False
        self._waiting[cell] += 1
        self._film.add(events.JOIN, name, cell)
        at = self._roles.carried
        carried = fields[at] if at is not None and at < len(fields) else None
        if type(carried) is int and carried < self._numbers.get(cell, LARGEST):
            self.number(text, cell, carried)
        return True

    def leave(self, text: str, name: str, cell: Cell, fields: Fields) -> bool:
        # It may have come in by a way that no probe sees, such as a constructor.
        if not (self._waiting[cell] or self.join(text, name, cell, fields)):
            return False
        self._waiting[cell] -= 1
        self.at_exit |= cell in self.exits
        self._film.add(events.LEAVE, name, cell)
        return True

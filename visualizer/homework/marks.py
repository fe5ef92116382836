"""Finds a student's marks and queue in their own variables, by noticing what changes."""

from collections import Counter, deque
from collections.abc import Callable
from itertools import islice
from typing import Any

from visualizer.homework import events
from visualizer.maze import Cell, Maze
from visualizer.search.steps import Event

MOST_WATCHED = 24
MOST_NEIGHBOURS = 4  # A list no longer than this may be just one cell's neighbours.
ABSENT = object()

Emit = Callable[[Event, Cell, int], None]


def as_cell(item: Any) -> Cell | None:
    """The cell in (r, c), [r, c], (r, c, moves), ((r, c), moves), (cost, (r, c)), or an object with row and col."""
    if isinstance(item, tuple | list):
        if (
            len(item) >= 2
            and type(item[0]) is int
            and type(item[1]) is int
            and not (len(item) > 2 and type(item[2]) is tuple)
        ):
            return item[0], item[1]
        inner = (as_cell(part) for part in item[:4] if isinstance(part, tuple))
        return next(filter(None, inner), None)
    fields = getattr(item, "__dict__", {})
    pairs = ((fields.get(row), fields.get(col)) for row, col in (("row", "col"), ("r", "c")))
    return next(((row, col) for row, col in pairs if type(row) is int and type(col) is int), None)


class Board:
    """What has been reported so far, so that two tables that mark the same cell make one mark."""

    def __init__(self, maze: Maze, emit: Emit) -> None:
        self.maze, self.emit = maze, emit
        self.markers: dict[Cell, MarkReader] = {}
        self.backtracking = False  # the running call has had its calls return
        self.recursing = False  # the running function calls itself
        self.negative = False  # a cell with a negative index has been marked or queued
        self.queues: set[MarkReader] = set()
        self.row = maze.starts[0][0]  # near which the next change is likely
        self._watchers: dict[int, MarkReader] = {}

    def watch(self, value: Any, depth: int = 0) -> None:
        kind = type(value)
        if id(value) in self._watchers:
            return
        if isinstance(value, list | deque | set | dict) or kind.__name__ == "ndarray":
            if len(self._watchers) >= MOST_WATCHED:
                idle = (key for key, watcher in self._watchers.items() if not (watcher.used or watcher.rows))
                del self._watchers[next(idle, next(iter(self._watchers)))]
            self._watchers[id(value)] = MarkReader(self, value)
        elif depth < 2 and kind.__module__ in ("homework", "__main__", "queue"):
            for field in list(getattr(value, "__dict__", {}).values()):
                self.watch(field, depth + 1)

    def look(self, tables: bool) -> None:
        for watcher in list(self._watchers.values()):
            if tables or not watcher.rows:
                watcher.look()

    def usable(self, cell: Cell | None) -> bool:
        self.negative |= cell is not None and min(cell) < 0
        return cell is not None and self.maze.is_open(cell)

    def mark(self, cell: Cell, by: "MarkReader", again: bool = False) -> None:
        marker = self.markers.setdefault(cell, by)
        if again or (marker is not by and self.backtracking):
            self.emit(events.BLOCK, cell, 0)
        elif marker is by:
            self.emit(events.MARK, cell, 0)

    def unmark(self, cell: Cell, by: "MarkReader") -> None:
        if self.markers.get(cell) is by:
            del self.markers[cell]
            self.emit(events.UNMARK, cell, 0)


class MarkReader:
    """One container. A table, a dict and a set all come down to: this cell's value was that, and is now this."""

    def __init__(self, board: Board, container: Any) -> None:
        self.board, self.container = board, container
        self.used = False
        self.rows: list[list[Any]] = []  # a table as it was last seen
        self._origin: int | None = 0  # 1 for a table with a border; None until its first change tells
        self._blank: dict[Cell, Any] = {}  # what each changed cell held at first
        self._firsts: dict[Cell, int] = {}  # the first numbers written, until they prove to be distances
        self._distances = False
        self._queue = isinstance(container, deque)
        self._items: Any = {}
        if isinstance(container, list | deque):
            self._items = []
        elif isinstance(container, set):
            self._items = type(container)()
        if isinstance(container, set | dict) and len(container) > 1:
            self._items = container.copy()  # A table made whole has no marks yet.
        self.look()

    def look(self) -> None:
        container = self.container
        if isinstance(container, set):
            self._look_at_set(container)
        elif isinstance(container, dict):
            self._look_at_dict(container)
        elif self.rows:
            self._look_at_table()
        elif not self._queue and self._is_table():
            self.rows = [list(row) for row in self._table()]
            maze = self.board.maze
            self._origin = None if len(self.rows) > maze.rows and len(self.rows[0]) > maze.cols else 0
        elif isinstance(container, list | deque):
            self._look_at_sequence(list(container))

    def _table(self) -> Any:
        container, cols = self.container, self.board.maze.cols
        rows = container if isinstance(container, list) else container.tolist()
        return (
            rows if rows and isinstance(rows[0], list) else [rows[at : at + cols] for at in range(0, len(rows), cols)]
        )

    def _is_table(self) -> bool:
        maze, container = self.board.maze, self.container
        if not getattr(container, "ndim", 1) or len(container) < maze.rows:
            return False
        if isinstance(container[0], tuple | str) or (
            hasattr(container[0], "__dict__") and not isinstance(container[0], list)
        ):
            return False
        if not hasattr(container[0], "__len__"):
            return len(container) == len(maze.walls) > MOST_NEIGHBOURS
        widths = {len(row) if hasattr(row, "__len__") else 0 for row in container}
        queue_like = (
            widths <= {2, 3} and bool(self._items) and (len(container), len(container[0])) != (maze.rows, maze.cols)
        )
        return len(widths) == 1 and widths.pop() >= maze.cols and not queue_like

    def _look_at_table(self) -> None:
        now, before = self._table(), self.rows
        near = slice(max(self.board.row - 1, 0), self.board.row + 3)
        if now[near] != before[near]:
            changed = range(len(before))[near]
        elif now != before:
            changed = range(len(before))
        else:
            return
        for row in changed:
            if row < len(now) and now[row] != before[row] and isinstance(now[row], list):
                old, before[row] = before[row], list(now[row])
                for col, (was, value) in enumerate(zip(old, before[row], strict=False)):
                    if was is not value and was != value:
                        self.board.row = row
                        if self._origin is None:
                            self._origin = int((row - 1, col - 1) == self.board.maze.starts[0])
                        self._changed((row - self._origin, col - self._origin), was, value)

    def _look_at_set(self, now: set[Any]) -> None:
        if len(now) != len(self._items):
            for item in now ^ self._items:
                self._changed(as_cell(item), item in self._items, item in now)
                self._items ^= {item}

    def _look_at_dict(self, now: dict[Any, Any]) -> None:
        before, grown = self._items, len(now) - len(self._items)
        if now and (as_cell(next(iter(now))) is None or isinstance(next(iter(now.values())), list | set | dict)):
            return
        if grown > 0:
            keys = list(islice(reversed(now), grown))[::-1]
        else:
            keys = [key for key, value in before.items() if now.get(key, ABSENT) is not value] if now != before else []
        for key in keys:
            was, value = before.pop(key, ABSENT), now.get(key, ABSENT)
            if value is not ABSENT:
                before[key] = value
            # A defaultdict makes an entry for every cell that is only looked up.
            if not (was is ABSENT and value is False):
                self._changed(as_cell(key), was, value)

    def _look_at_sequence(self, now: list[Any]) -> None:
        """A deque is a queue. A list becomes one when a loop takes from it; until then its cells are marks."""
        before, board = self._items, self.board
        if now == before or (now and as_cell(now[0]) is None):
            return
        self._items = now
        self._queue &= self.used or not board.recursing  # What a recursion adds to is its path.
        if now[: len(before)] == before:
            added, removed = now[len(before) :], []
        elif now in (before[1:], before[:-1]):
            added, removed = [], [before[0] if now == before[1:] else before[-1]]
        else:
            old, new = Counter(map(as_cell, before)), Counter(map(as_cell, now))
            added, removed = list((new - old).elements()), list((old - new).elements())
        if removed and not self._queue and not board.recursing and not self.used:
            self._queue, added = True, before + added
        if not self._queue and not self.used:  # It must have grown a cell at a time, past a list of neighbours.
            grown = len(added) == 1 and (board.recursing or len(now) > MOST_NEIGHBOURS)
            added, removed = now if grown else [], []
        for event, items in ((events.JOIN, added), (events.LEAVE, removed)):
            for cell in map(as_cell, items):
                if cell and board.usable(cell):
                    self.used = True
                    if self._queue:
                        board.queues.add(self)
                        board.emit(event, cell, 0)
                    elif event is events.LEAVE:
                        board.unmark(cell, self)
                    elif cell not in board.markers:
                        board.mark(cell, self)

    def _changed(self, cell: Cell | None, was: Any, value: Any) -> None:
        board = self.board
        if not cell or not board.usable(cell):
            return
        self.used, first = True, cell not in self._blank
        blank = self._blank.setdefault(cell, was)
        if type(value) is int and not self._distances and first:
            # Marks are all alike. Numbers that differ from cell to cell, or begin at 0, are distances.
            self._distances = value == 0 or next(iter(self._firsts.values()), value) != value
            if self._distances:
                for earlier, number in self._firsts.items():
                    board.emit(events.DISTANCE, earlier, number)
            self._firsts[cell] = value
        if value is blank or (type(value) is type(blank) and value == blank):
            del self._blank[cell]
            board.unmark(cell, self)
        elif self._distances and type(value) is int:
            board.markers.setdefault(cell, self)
            board.emit(events.DISTANCE, cell, max(0, min(value, 10**9)))
        else:
            board.mark(cell, self, again=not first and not isinstance(value, tuple))

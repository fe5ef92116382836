"""What the inserted calls do: count work, and report values, copied at the moment that they are seen."""

import sys
from collections import deque
from collections.abc import Callable
from queue import PriorityQueue
from types import FrameType
from typing import Any

from visualizer.runners import messages
from visualizer.runners.messages import ELIDED, Attempt
from visualizer.runners.python.rewrite import ADDING

BATCH = 4000
MOST_FIELDS, MOST_ITEMS, MOST_CELLS = 6, 5000, 1_100_000
_AS_THEY_ARE = {bool, type(None)}


class Stop(BaseException):
    """A limit is reached. If the program catches this, its next call or turn of a loop raises it again."""


def plain(value: Any, nested: bool = False) -> Any:
    """A number, a short text or a short flat list, without running any of the program's code."""
    kind = type(value)
    if kind is int:
        return value if -(10**15) < value < 10**15 else ELIDED
    if kind in _AS_THEY_ARE:
        return value
    if kind is str:
        return value[:40]
    if kind is float:
        return int(value) if value.is_integer() and abs(value) < 10**15 else str(value)
    if kind.__module__ == "numpy" and not getattr(value, "ndim", 1):
        return plain(value.item())
    if isinstance(value, tuple | list):
        fields = value
    elif hasattr(kind, "__slots__") or type(getattr(value, "__dict__", None)) is dict:
        names = getattr(kind, "__slots__", None) or getattr(value, "__dict__", ())
        fields = [] if callable(value) else [getattr(value, name, None) for name in names]
        fields = [ELIDED if type(field) is kind else field for field in fields]  # such as a node's parent
    else:
        return ELIDED
    if kind is list and fields and all(isinstance(item, tuple | list) for item in fields[:3]):  # a table, or a path
        is_path = not nested and isinstance(fields[-1], tuple) and len(fields[-1]) == 2
        return (
            [ELIDED, *(plain(item, True) for item in fields[-1] if not isinstance(item, list | tuple))]
            if is_path
            else ELIDED
        )
    if not 0 < len(fields) <= MOST_FIELDS:
        return ELIDED
    flat: list[Any] = []
    for field in fields:
        if type(field) is int and -(10**15) < field < 10**15:
            flat.append(field)
        elif nested and not isinstance(field, int | str | float):
            flat.append(ELIDED)
        else:
            copy = plain(field, True)
            flat += copy if type(copy) is list else [copy]
    return flat


class Probe:
    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self.begin(Attempt())

    def begin(self, attempt: Attempt) -> None:
        self._attempt, self._room, self._batch = attempt, attempt.observations, list[tuple[Any, ...]]()
        self.work = self.depth = self.peak = self.line = 0
        self.stopped: tuple[str, int] | None = None  # why, and on which line
        self.recursion: Any = None
        self.observing = False
        self._outermost: int | None = None  # the depth of the first recursive call; 0 once it has returned
        self._containers: dict[str, Any] = {}  # the latest under each name
        self._tables: dict[int, tuple[str, Any]] | None = {}  # None once they have been reported

    def emit(self, kind: int, line: int, name: str, value: Any, detail: Any = None) -> None:
        if self.observing and not self.stopped:
            self.line = line
            self._batch.append((kind, line, name, value, detail))
            if len(self._batch) >= BATCH:
                self.flush()
                if self._room <= 0:
                    self.stop("steps", line)

    def flush(self) -> None:
        batch, self._batch = self._batch, []
        self._room -= len(batch)
        if batch:
            self._send(batch)

    def stop(self, why: str, line: int) -> None:
        self.stopped, self.work = self.stopped or (why, line), self._attempt.work
        raise Stop

    def turn(self, line: int) -> None:
        self.work += 1
        if self.work > self._attempt.work:
            self.stop("work", line)

    def call(self, line: int, name: str, recursive: bool, names: str = "", arguments: tuple[Any, ...] = ()) -> None:
        self.turn(line)
        self.depth += 1
        if self.depth > self.peak:
            self.peak = self.depth
            if self.depth > self._attempt.depth:
                self.stop("overflow", _line_in(sys._getframe(2)))
        if self.observing:
            self._note_tables(names, arguments)
            if recursive:
                self._report_tables(line)
            site = _line_in(sys._getframe(2))
            self.emit(messages.CALL, line, name, [plain(one) for one in arguments], (names, site))
            self._follow_containers(line, names, arguments)
        if recursive and self._outermost is None:
            self._outermost = self.depth

    def leave(self, line: int, value: Any) -> Any:
        if self.depth == self._outermost:
            self.recursion, self._outermost = plain(value), 0
        self.depth -= 1
        if self.observing:
            self.emit(messages.RETURN, line, "", plain(value))
        return value

    def unwind(self, line: int) -> None:
        self.depth -= 1
        self.emit(messages.UNWIND, line, "", None)

    def test(self, line: int, condition: Any) -> bool:
        holds = bool(condition)
        self.emit(messages.TEST, line, "", holds)
        return holds

    def set(self, line: int, names: str, values: tuple[Any, ...], lasting: bool, fresh: bool) -> None:
        self.emit(messages.SET, line, names, [plain(value) for value in values], lasting)
        self._note_tables(names, values)
        for name, value in zip(names.split(","), values, strict=True) if fresh else ():
            self._fill(line, name.rpartition(".")[2], value)

    def _fill(self, line: int, name: str, value: Any) -> None:
        if type(value) in (list, deque, set, dict) and len(value) <= MOST_ITEMS:
            self._containers[name] = value
            sort = type(value).__name__.replace("deque", "list")
            items = [[plain(key), plain(value[key])] for key in value] if sort == "dict" else list(map(plain, value))
            self.emit(messages.FILL, line, name, items, sort)

    def _follow_containers(self, line: int, names: str, arguments: tuple[Any, ...]) -> None:
        """A queue that was filled under one name may be passed to a function that calls it by another."""
        for name, value in zip(names.split(","), arguments, strict=False):
            is_renamed = type(value) in (list, deque) and self._containers.get(name) is not value
            if is_renamed and any(value is known for known in self._containers.values()):
                self._fill(line, name, value)

    def at(self, line: int, name: str, table: Any, steps: int) -> _Place:
        return _Place(self, line, name, table, steps)

    def method(self, line: int, name: str, holder: Any, method: str) -> Any:
        bound = getattr(holder, method)
        if isinstance(holder, dict | str):
            return bound
        sort = "set" if isinstance(holder, set) else "list"
        sort = "heap" if isinstance(holder, PriorityQueue) else sort

        def adding(*arguments: Any, **options: Any) -> Any:
            if method == "extend" and arguments:
                arguments = (list(arguments[0]),)
            result = bound(*arguments, **options)
            given = arguments[method == "insert" :] if len(arguments) < 2 or method == "insert" else (arguments,)
            for item in given[0][:MOST_ITEMS] if method == "extend" and given else given:
                self.emit(messages.ADD, line, name, plain(item), sort)
            return result

        def taking(*arguments: Any, **options: Any) -> Any:
            self._report_tables(line)
            result = bound(*arguments, **options)
            self.emit(messages.TAKE, line, name, plain(arguments[0] if result is None and arguments else result), sort)
            return result

        return adding if method in ADDING else taking

    def heap(self, line: int, name: str, function: Any) -> Any:
        def observed(*arguments: Any) -> Any:
            pushing = len(arguments) > 1
            if not pushing:
                self._report_tables(line)
            result = function(*arguments)
            self.emit(
                messages.ADD if pushing else messages.TAKE,
                line,
                name,
                plain(arguments[1] if pushing else result),
                "heap",
            )
            return result

        return observed

    def literal(self, line: int, rows: Any) -> Any:
        """The grid that is written in the source, or the one that is to stand in its place."""
        if given := self._attempt.literal:
            cell = type(rows[0][0])
            rows = type(rows)("".join(row) if type(rows[0]) is str else type(rows[0])(map(cell, row)) for row in given)
        self.emit(messages.TABLE, line, "", [list(row) for row in rows], True)
        return rows

    def _note_tables(self, names: str, values: tuple[Any, ...]) -> None:
        if self._tables is not None and names:
            named = zip(names.split(","), values, strict=True)
            self._tables.update((id(value), (name, value)) for name, value in named if type(value) is list)

    def _report_tables(self, line: int) -> None:
        """Once, as the search begins."""
        if self._tables is None or not self.observing:
            return
        tables, self._tables = self._tables, None
        for name, rows in tables.values():
            if len(rows) > 1 and all(type(row) in (list, str) for row in rows) and sum(map(len, rows)) <= MOST_CELLS:
                self.emit(messages.TABLE, line, name.rpartition(".")[2], [list(map(plain, row)) for row in rows], False)

    def printed(self, text: str) -> None:
        if self.observing:
            self.emit(messages.PRINT, _line_in(sys._getframe(1)) or self.line, "", text[-400:])


def _line_in(frame: FrameType | None) -> int:
    """Where the program itself is, at this frame or the nearest below it. 0 if it is we who call."""
    while frame and not frame.f_code.co_filename.startswith("<line+"):
        frame = frame.f_back
    return int(frame.f_code.co_filename[6:-1]) + frame.f_lineno if frame else 0


class _Place:
    """Walks into a table as its indices are evaluated, and reports what is stored at the end."""

    __slots__ = ("_state",)

    def __init__(self, probe: Probe, line: int, name: str, table: Any, steps: int) -> None:
        object.__setattr__(self, "_state", [probe, line, name, table, steps, []])

    def __getitem__(self, index: Any) -> Any:
        state = self._state
        if state[4] == 1:  # the reading half of +=
            return state[3][index]
        state[3], state[4] = state[3][index], state[4] - 1
        state[5].append(index)
        return self

    def __getattr__(self, field: str) -> Any:
        return getattr(self._state[3], field)

    def __setitem__(self, index: Any, value: Any) -> None:
        row = self._state[3]
        try:
            old = row.get(index) if isinstance(row, dict) else row[index]
        except Exception:  # The store itself says what is wrong.
            old = None
        row[index] = value
        self._report("", [index], old, value)

    def __delitem__(self, index: Any) -> None:
        probe, line, name, row, _, indices = self._state
        old = row[index]
        del row[index]
        if isinstance(row, list | deque) and not indices:
            probe.emit(messages.TAKE, line, name, plain(old), "list")
        else:
            self._report("", [index], old, None)

    def __setattr__(self, field: str, value: Any) -> None:
        old = getattr(self._state[3], field, None)
        setattr(self._state[3], field, value)
        self._report(f".{field}", [], old, value)

    def _report(self, field: str, last: list[Any], old: Any, value: Any) -> None:
        probe, line, name, _, _, indices = self._state
        where = plain((*indices, *last))
        probe.emit(messages.STORE, line, name + field, plain(value), (where if type(where) is list else [], plain(old)))

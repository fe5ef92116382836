"""Turns the running of a student's code into steps."""

import ast
from collections import deque
from itertools import islice, pairwise
from types import CodeType, FrameType
from typing import Any

from visualizer.homework import events
from visualizer.homework.answers import claims_route
from visualizer.homework.marks import Board, as_cell
from visualizer.homework.program import Outcome, Program, Stop, Trace, deepest
from visualizer.maze import Cell, Maze
from visualizer.search.steps import Event

MOST_STEPS = 2_000_000
FARTHEST = 9999  # Larger numbers are no row or column.
CONTAINERS, TABLES, OUTSIDE = 1, 2, 4  # what a line may have changed

# The event's code, row, column and value; then the line, a text, the variables, and the output.
Record = tuple[int, int, int, int, int, str, str, str]
_SCALARS = {int, bool, float, type(None)}


_BRACKETS = ((tuple, ("(", ")")), (set, ("{", "}")), (dict, ("{", "}")), (object, ("[", "]")))


def shown(value: Any, depth: int = 0) -> str:
    """A value in few characters, without running any of the student's code."""
    kind = type(value)
    if kind is int:
        return str(value) if -(10**15) < value < 10**15 else "…"
    if kind in _SCALARS or kind is str:
        return repr(value)[:30]
    if not isinstance(value, tuple | list | deque | set | dict):
        return f"<{kind.__name__}>"
    opening, closing = next(pair for kinds, pair in _BRACKETS if isinstance(value, kinds))
    if depth > 1 or (kind is not tuple and (depth or len(value) > 2 or any(type(item) is list for item in value))):
        return f"{opening}…{closing}"
    return (
        opening + ", ".join([shown(item, depth + 1) for item in islice(value, 4)]) + ", …" * (len(value) > 4) + closing
    )


class Frame:
    __slots__ = ("cell", "changes", "line", "made_calls", "recursive", "texts", "values", "variables")

    def __init__(self, cell: Cell | None, line: int, recursive: bool) -> None:
        self.cell, self.line, self.recursive = cell, line, recursive
        self.values: dict[str, Any] = {}
        self.texts: dict[str, str] = {}
        self.variables = ""
        self.changes = 0
        self.made_calls = False


class Tracer:
    def __init__(self, program: Program, maze: Maze, most_steps: int = MOST_STEPS) -> None:
        self.program, self.maze, self.most_steps = program, maze, most_steps
        self.records: list[Record] = []  # The reader may take the first `settled` of them away.
        self.unwinding_from: int | None = None  # the count of steps when an exception began to rise
        self.count = self.peak = 0
        self.board = Board(maze, self._emit)
        self._stack: list[Frame] = []
        self._top = Frame(None, 0, False)
        self._changes = _changes_by_line(program.tree)
        self._recursive = _recursive_functions(program.tree)

    def run(self, grid: list[list[int]] | None = None) -> Outcome:
        """If it fails, the steps end where it did, with the calls still on the stack."""
        outcome = self.program.run(self.maze, self._on_call, grid)
        if outcome.trouble and self.unwinding_from is not None:
            del self.records[len(self.records) - (self.count - self.unwinding_from) :]
            self.count = self.unwinding_from
        self.unwinding_from = None
        return outcome

    def _emit(self, event: Event, cell: Cell | None, value: int, text: str = "") -> None:
        top = self._top
        event, cell = (event, cell) if cell else (events.UNPLACED[event], (0, 0))
        self.records.append((event.code, *cell, value, top.line, text, top.variables, self.program.output.tail))
        self.count += 1

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Trace | None:
        code = frame.f_code
        if code.co_filename != self.program.path or not _is_function(code):
            return None
        if len(self._stack) > deepest(self.maze):
            self.unwinding_from = self.count
            raise Stop("overflow")
        caller = self._top
        if caller.changes:
            self._look(frame, caller)
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        cell = self._cell_among(arguments, caller.cell) if self._stack else None
        self._top = call = Frame(cell, frame.f_lineno or 1, code.co_name in self._recursive)
        self._stack.append(call)
        self.peak = max(self.peak, len(self._stack))
        texts = [text for text in map(shown, arguments) if text[0] not in "[{<"]
        name = "<module>" if code.co_name == "<module>" else f"{code.co_name}({', '.join(texts)})"
        self._emit(events.CALL, cell, 0, name)
        if len(self._stack) == 1:
            call.changes = OUTSIDE
        return self._on_event

    def _cell_among(self, arguments: list[Any], callers: Cell | None) -> Cell | None:
        """The cell that a call is about: of its pairs of numbers, one near its caller's if there is one."""
        cells = [cell for value in arguments if not isinstance(value, list) and (cell := as_cell(value))]
        cells[:0] = [pair for pair in pairwise(arguments) if type(pair[0]) is int and type(pair[1]) is int]
        paths = (value for value in arguments if isinstance(value, list) and value and type(value[-1]) is tuple)
        cells = cells or [cell for path in paths if (cell := as_cell(path[-1]))]
        row, col = callers or self.maze.starts[0]
        cell = next(
            (cell for cell in cells if abs(cell[0] - row) + abs(cell[1] - col) <= 1), cells[0] if cells else None
        )
        return cell if cell and max(map(abs, cell)) < FARTHEST else None

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Trace:
        call = self._top
        if event == "exception":
            if self.unwinding_from is None and not issubclass(argument[0], StopIteration):
                self.unwinding_from = self.count
            return self._on_event

        values, changed = call.values, False
        for name, value in frame.f_locals.items():
            if values.get(name, call) is not value or (call.changes and type(value) not in _SCALARS):
                changed |= self._note_variable(call, name, value)
        if changed:
            call.variables = "\n".join(call.texts.values())
        if call.changes:
            self._look(frame, call)

        if event == "line":
            call.line = line = frame.f_lineno
            call.changes, self.unwinding_from = self._changes.get(line, 0), None
            self.records.append((events.LINE.code, 0, 0, 0, line, "", call.variables, self.program.output.tail))
            self.count += 1
            if self.count > self.most_steps:
                self.unwinding_from = self.count
                raise Stop("steps", most=self.most_steps)
        elif event == "return":
            self._return(call, argument)
        return self._on_event

    def _note_variable(self, call: Frame, name: str, value: Any) -> bool:
        fresh, call.values[name] = call.values.get(name, call) is not value, value
        if type(value) is int and -(10**15) < value < 10**15:
            text = f"{name} = {value}"
        elif name.startswith("__") or callable(value) or type(value).__name__ == "module":
            return False
        else:
            text = f"{name} = {shown(value)}"
            if fresh and type(value) not in (tuple, bool):
                self.board.recursing = call.recursive
                self.board.watch(value)
        changed, call.texts[name] = call.texts.get(name) != text, text
        return changed

    def _look(self, frame: FrameType, call: Frame) -> None:
        board = self.board
        board.backtracking, board.recursing = call.made_calls, call.recursive
        if call.changes & OUTSIDE:
            for value in (*frame.f_globals.values(), *call.values.values()):
                if value is not frame.f_builtins:
                    board.watch(value)
        board.look(bool(call.changes & TABLES))

    def _return(self, call: Frame, value: Any) -> None:
        found, text = claims_route(value), shown(value)
        self._emit(events.RETURN, call.cell, found, text)
        self._stack.pop()
        self._top = caller = self._stack[-1] if self._stack else Frame(None, 0, False)
        if self._stack:
            caller.made_calls |= call.recursive
            self._emit(events.RESUME, caller.cell, found, text)


def _is_function(code: CodeType) -> bool:
    """Not a comprehension, a lambda or the body of a class."""
    return code.co_name == "<module>" or (code.co_name[0] != "<" and bool(code.co_flags & 1))


def _changes_by_line(tree: ast.AST) -> dict[int, int]:
    """Comparing tables is the slow part of tracing, so it is done only after lines that can write to one."""
    changes: dict[int, int] = {}
    outer = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
    for node in ast.walk(tree):
        kind = 0
        if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
            kind = TABLES
        elif isinstance(node, ast.Attribute | ast.Name) and not isinstance(node.ctx, ast.Load):
            kind = OUTSIDE if isinstance(node, ast.Attribute) or node.id in outer else 0
        elif isinstance(node, ast.Call):
            kind = CONTAINERS if isinstance(node.func, ast.Attribute) or "heap" in ast.unparse(node.func) else 0
        elif isinstance(node, ast.AugAssign):
            kind = 0 if isinstance(node.value, ast.Constant) else CONTAINERS
        if kind and isinstance(node, ast.expr | ast.stmt):
            changes[node.lineno] = changes.get(node.lineno, 0) | kind
    return changes


def _recursive_functions(tree: ast.AST) -> set[str]:
    return {
        function.name
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == function.name
    }

"""Runs a student's file in this process, within limits. Only the child process uses it."""

import ast
import io
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from types import FrameType, ModuleType, TracebackType
from typing import Any

from visualizer.maze import Maze
from visualizer.words import Phrase

MOST_OUTPUT = 5_000_000  # characters in one run
PYTHON_DEPTH = 1000  # Python's own limit on recursion

Trace = Callable[[FrameType, str, Any], Any]
_set_recursion_limit = sys.setrecursionlimit


class Stop(BaseException):
    """A limit was reached. The student's `except Exception` does not catch it."""

    def __init__(self, why: str, **facts: object) -> None:
        self.why, self.facts = why, facts


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    trouble: str | None = None  # why there is no value; the wording is `own.TROUBLE`
    line: int | None = None
    facts: tuple[tuple[str, Any], ...] = ()

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"own.{self.trouble}", **dict(self.facts))


class Output(io.TextIOBase):
    """Keeps the end of what is printed."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.tail, self.size = "", 0

    def write(self, text: str) -> int:
        self.size += len(text)
        if self.size > MOST_OUTPUT:
            raise Stop("output", most=MOST_OUTPUT)
        self.tail = (self.tail + text[-400:])[-400:]
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Scripts often set an encoding, which means nothing here."""


class Program:
    def __init__(self, source: str, path: str) -> None:
        """Raises SyntaxError."""
        self.tree = ast.parse(source, path)
        self.code, self.path = compile(self.tree, path, "exec"), path
        self.output = Output()
        self.own_limit = PYTHON_DEPTH  # as the student's code sets it
        self.namespace: dict[str, Any] = {}
        functions = {node.name: node.args for node in self.tree.body if isinstance(node, ast.FunctionDef)}
        assigned = any(
            isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "solve" for node in self.tree.body
        )
        reads_input = any(word in source for word in ("input", "stdin", "open(0"))
        arguments = functions.get("solve")
        self.is_script = not assigned and not (arguments and (len(arguments.args) == 3 or not reads_input))

    def run(self, maze: Maze, trace: Trace, grid: list[list[int]] | None = None) -> Outcome:
        """Run the file afresh, then its `solve`. Only a script's top level is traced, as only that sees the maze."""
        module = ModuleType("__main__" if self.is_script else "homework")
        module.__file__, self.namespace = self.path, vars(module)
        self.namespace.update(exit=sys.exit, quit=sys.exit)
        sys.modules["homework"] = module
        sys.stdout = sys.stderr = self.output = Output()
        sys.setrecursionlimit = lambda limit: setattr(self, "own_limit", limit)
        _set_recursion_limit(deepest(maze) * 4 + PYTHON_DEPTH)  # The tracers stop a runaway first.
        try:
            threading.settrace(trace)
            sys.settrace(trace if self.is_script else None)
            exec(self.code, self.namespace)
            if self.is_script:
                for thread in threading.enumerate():
                    if thread not in (threading.current_thread(), threading.main_thread()):
                        thread.join()
                return Outcome()
            solve, grid = self.namespace["solve"], grid or [list(row) for row in maze.grid()]
            sys.settrace(trace)
            return Outcome(solve(grid, maze.starts[0], maze.exits[0]))
        except BaseException as error:
            sys.settrace(None)
            return Outcome() if self.is_script and isinstance(error, SystemExit) else self._failure(error)
        finally:
            sys.settrace(None)

    def _failure(self, error: BaseException) -> Outcome:
        line, entry = None, error.__traceback__
        while isinstance(entry, TracebackType):
            line = entry.tb_lineno if entry.tb_frame.f_code.co_filename == self.path else line
            entry = entry.tb_next
        if isinstance(error, Stop):
            return Outcome(None, error.why, line, tuple(error.facts.items()))
        special = {
            EOFError: "script-input" if self.is_script else "input",
            SystemExit: "exit",
            MemoryError: "memory",
            RecursionError: "overflow",
        }
        text = type(error).__name__
        with suppress(Exception):
            text += f": {str(error)[:200]}"
        return Outcome(None, special.get(type(error), "error"), line, (("error", text),))


def deepest(maze: Maze) -> int:
    """More calls than a solver that enters each cell once can have waiting, helpers included."""
    return 3 * len(maze.walls) + 30

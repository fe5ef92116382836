"""The child process: it runs the student's code, and sends back steps or a report."""

import faulthandler
import os
import pickle
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from visualizer.homework import events
from visualizer.homework.answers import as_route, fault
from visualizer.homework.diagnose import examine
from visualizer.homework.keeper import confine
from visualizer.homework.process import Request
from visualizer.homework.program import Outcome, Program
from visualizer.homework.tracer import Tracer, shown
from visualizer.homework.trials import Examiner
from visualizer.homework.verdict import ONE_CELL, Verdict
from visualizer.maze import Maze
from visualizer.search.result import solve
from visualizer.words import Phrase

STACK_BYTES = 250 * 2**20  # for recursion that passes through C; Windows allows no more
BATCH = 2000

Send = Callable[[object], None]


def main() -> None:
    request: Request
    request, stall = pickle.load(sys.stdin.buffer)
    confine()
    pipe = os.fdopen(os.dup(1), "wb")
    # Nothing that the student's code reads or writes may touch the pipes.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    with tempfile.TemporaryFile() as given:
        given.write(request.input.encode())
        given.seek(0)
        os.dup2(given.fileno(), 0)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.path.insert(0, str(Path(request.path).parent))
    sys.argv, sys.dont_write_bytecode = [request.path], True
    faulthandler.enable(2)

    def send(message: object) -> None:
        """Each message puts off the watchdog, which can end even a loop inside C, and tells its line."""
        faulthandler.dump_traceback_later(stall, exit=True, file=2)
        try:
            pickle.dump(message, pipe)
            pipe.flush()
        except OSError:  # The parent is gone.
            os._exit(0)

    send(None)
    threading.stack_size(STACK_BYTES)
    try:
        program = Program(request.source, request.path)
    except (SyntaxError, ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        phrase = Phrase("own.syntax", error=getattr(error, "msg", str(error)))
        send((False, line, phrase) if request.maze else Verdict("crash", line, ONE_CELL, happened=phrase))
    else:
        if request.maze:
            _watch(program, request.maze, send)
        else:
            _check(program, send)
    os._exit(0)


def _check(program: Program, send: Send) -> None:
    if program.is_script:
        send(Verdict("crash", None, ONE_CELL, happened=Phrase("own.no-solve")))
        return
    worker = threading.Thread(target=lambda: send(examine(Examiner(program, send))))
    worker.start()
    worker.join()


def _watch(program: Program, maze: Maze, send: Send) -> None:
    tracer = Tracer(program, maze)
    outcomes: list[Outcome] = []
    worker = threading.Thread(target=lambda: outcomes.append(tracer.run()))
    worker.start()
    sent, running = 0, True
    while running:
        worker.join(0.01)
        running = worker.is_alive()
        # The returns of a rising exception are held back, in case nothing catches it.
        count = tracer.count
        ready = count if tracer.unwinding_from is None else tracer.unwinding_from
        while sent < ready and (batch := tracer.records[: min(ready - sent, BATCH)]):
            del tracer.records[: len(batch)]
            sent += len(batch)
            send(batch)

    outcome = outcomes[0]
    route = as_route(outcome.value) or []
    send(
        [
            (events.ROUTE.code, *cell, 0, 0, "", "", program.output.tail)
            for cell in reversed(route)
            if maze.is_open(cell)
        ]
    )
    send(_ending(program, maze, outcome, tracer.peak))


def _ending(program: Program, maze: Maze, outcome: Outcome, depth: int) -> tuple[bool, int | None, Phrase]:
    if outcome.trouble:
        return False, outcome.line, outcome.phrase
    wrong = None if program.is_script else fault(maze, solve(maze).moves, outcome.value)
    if program.is_script:
        phrase = Phrase("own.script-ended", output=program.output.tail.strip().rpartition("\n")[2][-60:])
    else:
        phrase = Phrase(
            "own.two", first=Phrase("own.returned", value=shown(outcome.value)), second=wrong or Phrase("own.right")
        )
    if depth > program.own_limit:
        phrase = Phrase("own.two", first=phrase, second=Phrase("own.was-deep", depth=depth, limit=program.own_limit))
    return not wrong, None, phrase

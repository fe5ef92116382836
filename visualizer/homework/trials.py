"""Tries a solver on many mazes, and shrinks one that fails."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from timeit import repeat
from types import FrameType
from typing import Any

from visualizer.generate import KINDS, generate
from visualizer.homework.answers import fault
from visualizer.homework.program import Outcome, Program, Stop, Trace, deepest
from visualizer.homework.verdict import ONE_CELL
from visualizer.maze import Maze, carve
from visualizer.search.result import solve
from visualizer.words import Phrase

MOST_VISITS = 50  # to a cell, on average
LINE_RUNS_PER_VISIT = 5  # A loop over four neighbours runs its first line five times.
MOST_SETUP = 3_000_000  # runs of one line that do not depend on the maze, such as filling a table of fixed size
SETUP_SECONDS = 8  # for that, over all the mazes


def mazes() -> list[Maze]:
    """A few hundred, the same each time, the smallest first."""
    random, made = Random(1), [ONE_CELL]
    for rows, cols in product(range(1, 8), repeat=2):
        corner = (rows - 1, cols - 1)
        made.append(Maze(rows, cols, bytes(rows * cols), (0, 0), corner))
        for share in (0.15, 0.3, 0.3, 0.4):
            start, exit = (divmod(random.randrange(rows * cols), cols) for _ in range(2))
            made.append(carve(rows, cols, bytes(random.random() < share for _ in range(rows * cols)), start, exit, {}))
        made.append(
            replace(made[-1], exit=made[-1].starts[0])
            if (rows + cols) % 3 == 0
            else carve(rows, cols, made[-1].walls, corner, (0, 0), {})
        )
        if rows + cols > 3:  # a room with its exit walled off
            walls = bytes(
                abs(row - corner[0]) + abs(col - corner[1]) == 1 for row in range(rows) for col in range(cols)
            )
            made.append(carve(rows, cols, walls, (0, 0), corner, {}))
    for seed, (kind, size) in enumerate(product(KINDS, ((3, 5), (5, 3), (5, 5), (7, 7), (5, 9), (9, 7), (9, 9)))):
        made.append(generate(*size, kind, seed, solvable=seed % 4 > 0))
    made.append(Maze(9, 9, bytes(81), (0, 0), (8, 8)))
    return sorted(dict.fromkeys(made), key=lambda maze: len(maze.walls))


@dataclass(frozen=True)
class Trial:
    maze: Maze
    moves: int  # the fewest; -1 for no route
    outcome: Outcome
    fault: Phrase | None
    depth: int

    @property
    def failure(self) -> str | None:
        return self.outcome.trouble or ("wrong" if self.fault else None)


class Examiner:
    def __init__(self, program: Program, announce: Callable[[Maze], None]) -> None:
        self.program, self.announce = program, announce
        self._setup = MOST_SETUP
        self._runs: Counter[int] = Counter()
        self.attempt(ONE_CELL)
        self._setup = max(self._runs.values(), default=0) % MOST_SETUP

    def affordable(self) -> list[Maze]:
        """All the mazes, or an even share of them for a file that is slow on even one cell."""
        every, seconds = mazes(), min(repeat(lambda: self.attempt(ONE_CELL), number=1, repeat=2))
        return every[:: 1 + int(seconds * len(every) / SETUP_SECONDS)]

    def attempt(self, maze: Maze) -> Trial:
        """Work is counted as runs of the busiest line, which suits any method."""
        self.announce(maze)
        most, path = self._setup + MOST_VISITS * LINE_RUNS_PER_VISIT * len(maze.walls), self.program.path
        runs = self._runs = Counter[int]()
        depth = peak = 0

        def on_event(frame: FrameType, event: str, argument: Any) -> Trace:
            nonlocal depth
            if event == "line":
                runs[frame.f_lineno] += 1
                if runs[frame.f_lineno] > most:
                    raise Stop("work", most=MOST_VISITS)
            elif event == "return":
                depth -= 1
            return on_event

        def on_call(frame: FrameType, event: str, argument: Any) -> Trace | None:
            nonlocal depth, peak
            if frame.f_code.co_filename != path:
                return None
            depth += 1
            peak = max(peak, depth)
            if depth > deepest(maze):
                raise Stop("overflow")
            return on_event

        outcome, moves = self.program.run(maze, on_call), solve(maze).moves
        return Trial(maze, moves, outcome, None if outcome.trouble else fault(maze, moves, outcome.value), peak)

    def shrink(self, trial: Trial) -> Trial:
        """Take away rows, columns and walls for as long as the solver fails in the same way."""
        distinct = trial.maze.starts[0] != trial.maze.exits[0]
        while True:
            smaller = (
                self.attempt(maze) for maze in _smaller(trial.maze) if (maze.starts[0] != maze.exits[0]) == distinct
            )
            found = next((other for other in smaller if other.failure == trial.failure), None)
            if not found:
                return trial
            trial = found


def _smaller(maze: Maze) -> Iterator[Maze]:
    grid = maze.grid()
    for axis, count in enumerate((maze.rows, maze.cols)):
        for gone in range(count) if count > 1 else ():
            rows = (
                [row for at, row in enumerate(grid) if at != gone]
                if axis == 0
                else [row[:gone] + row[gone + 1 :] for row in grid]
            )
            start, exit = ([*cell] for cell in (maze.starts[0], maze.exits[0]))
            for cell in (start, exit):
                cell[axis] = min(cell[axis] - (cell[axis] > gone), count - 2)
            yield carve(len(rows), len(rows[0]), b"".join(rows), (start[0], start[1]), (exit[0], exit[1]), {})
    for at, wall in enumerate(maze.walls):
        if wall and len(maze.walls) <= 25:
            yield replace(maze, walls=maze.walls[:at] + b"\0" + maze.walls[at + 1 :])

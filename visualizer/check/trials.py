"""Runs a program on inputs within a judge's limits, and shrinks one on which it fails."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from visualizer.check.inputs import smaller
from visualizer.maze import Maze
from visualizer.meter import Meter
from visualizer.problems.inputs import all_cases
from visualizer.problems.problem import Problem
from visualizer.programs.program import RUNAWAYS, Program
from visualizer.runners.messages import Outcome
from visualizer.words import Phrase

# Calls and turns of loops: about what each language gets through in a judge's time.
MOST_WORK = {"python": 5_000_000, "java": 200_000_000}
WORK_FOR_EACH_CELL = 30
# A program that needs this much for so few cells could never finish a problem that has many more.
WORK_FOR_FEW, FEW_CELLS = 1_500_000, 400
BRISK_WORK = 600  # for each cell; more than this is a sign of a runaway, which shrinking looks for
SHRINKING_SECONDS = 4


@dataclass(frozen=True)
class Trial:
    mazes: Sequence[Maze]
    outcome: Outcome
    fault: Phrase | None

    @property
    def maze(self) -> Maze:
        return self.mazes[-1]

    @property
    def failure(self) -> str | None:
        trouble = self.outcome.trouble
        return ("runaway" if trouble in RUNAWAYS else trouble) or ("wrong" if self.fault else None)


class Examiner:
    def __init__(self, program: Program, problem: Problem, on_progress: Meter) -> None:
        self.program, self.problem, self._on_progress = program, problem, on_progress
        self._tried = 0
        self._set_up: int | None = None  # the least work that any input has taken

    def attempt(self, mazes: Sequence[Maze], briskly: bool = False, keep: bool = False) -> Trial:
        self._tried += 1
        self._on_progress(self._tried / (self._tried + 150))
        program = self.program
        attempt = program.attempt(mazes)._replace(work=self._allowance(mazes, briskly), keep=keep)
        outcome = program.runner.attempt(attempt, seconds=0.5 if briskly else 2.5)
        if not outcome.trouble:
            self._set_up = min(outcome.work, self._set_up or outcome.work)
        return Trial(mazes, outcome, None if outcome.trouble else program.fault(mazes, outcome))

    def _allowance(self, mazes: Sequence[Maze], briskly: bool) -> int:
        cells = sum(len(maze.walls) for maze in all_cases(self.problem, mazes))
        set_up = 2 * len(mazes) * (self._set_up or 0)
        if briskly:
            return set_up + BRISK_WORK * cells
        if self._set_up is not None and cells < FEW_CELLS < self.problem.sides[1] ** 2 / 4:
            return set_up + WORK_FOR_FEW
        return MOST_WORK.get(self.program.source.language, MOST_WORK["python"]) + WORK_FOR_EACH_CELL * cells

    def shrink(self, trial: Trial) -> Trial:
        """Take away rows, columns and walls for as long as the program fails in the same way."""
        runs_away, deadline, least = trial.failure == "runaway", monotonic() + SHRINKING_SECONDS, trial
        distinct = trial.maze.start != trial.maze.exit
        while monotonic() < deadline:
            mazes = smaller(self.problem, least.maze, same_size=bool(self.program.literal))
            others = (
                self.attempt([maze], briskly=runs_away)
                for maze in mazes
                if (maze.start != maze.exit) == distinct and monotonic() < deadline
            )
            if not (found := next((other for other in others if other.failure == trial.failure), None)):
                break
            least = found
        # What is merely slow on a small input must not be shown as failing there.
        return least if not runs_away or least is trial or self.attempt(least.mazes).failure == "runaway" else trial

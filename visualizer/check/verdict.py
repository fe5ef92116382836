"""The checker's verdict on one program."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from visualizer.formats.write import native, picture
from visualizer.maze import Maze
from visualizer.problems.problem import Problem
from visualizer.words import Phrase, say

WIDEST_SHOWN = 40  # cells of a board that is printed


@dataclass(frozen=True)
class Verdict:
    problem: Problem | None  # None only for a program that does not compile
    tried: int = 0
    diagnosis: str | None = None  # None if it passed
    line: int | None = None
    place: str = ""  # the line, with its file if that is another
    maze: Maze | None = None
    input: str = ""
    step: int = 0  # at which `watch` shows it going wrong; 0 for the last
    facts: Sequence[Phrase] = ()  # what was expected, what happened, and remarks

    @property
    def headline(self) -> str:
        return say(f"diagnosis.{self.diagnosis}") if self.diagnosis else say("own.passed", count=self.tried)

    @property
    def task(self) -> str:
        return say("own.judged-as", title=self.problem.title, about=self.problem.about) if self.problem else ""

    @property
    def why(self) -> str:
        why = say(f"diagnosis.{self.diagnosis}.why") if self.diagnosis else ""
        return say("own.at-line", line=self.place, text=why) if self.line else why

    @property
    def explanation(self) -> str:
        return "\n".join(filter(None, (*map(str, self.facts), self.why)))

    def text(self) -> str:
        beside = f"\n{self._input_and_board()}\n" if self.maze else ""
        return "\n".join(filter(None, (self.headline, self.task, beside, self.explanation)))

    def _input_and_board(self) -> str:
        """The input comes first, and alone on its lines, so that it can be copied."""
        assert self.maze
        board = picture(self.maze) if max(self.maze.rows, self.maze.cols) <= WIDEST_SHOWN else ""
        return "\n\n".join(filter(None, (f"{say('own.failing-input')}\n{self.input.rstrip()}", board)))

    def json(self) -> dict[str, object]:
        report = {"passed": not self.diagnosis, "problem": self.problem and self.problem.name, "mazes": self.tried}
        if not self.diagnosis:
            return report | {"message": f"{self.headline} {self.explanation}".strip()}
        maze = self.maze and native(replace(self.maze, labels={}))
        where = {"diagnosis": self.diagnosis, "line": self.line, "step": self.step}
        return report | where | {"maze": maze, "input": self.input, "message": self.explanation}

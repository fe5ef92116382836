"""The checker's verdict on one file."""

from dataclasses import dataclass, replace

from visualizer.formats.write import native, picture
from visualizer.maze import Maze
from visualizer.words import Phrase, say

ONE_CELL = Maze(1, 1, b"\0", (0, 0), (0, 0))


@dataclass(frozen=True)
class Verdict:
    diagnosis: str | None = None  # None if it passed
    line: int | None = None
    maze: Maze | None = None
    step: int = 0  # at which `watch` shows it going wrong
    expected: Phrase | None = None
    happened: Phrase | None = None
    tried: int = 0
    remark: Phrase | None = None
    at_answer: bool = False  # the line only returns the answer; the fault may be anywhere

    @property
    def headline(self) -> str:
        return say(f"diagnosis.{self.diagnosis}") if self.diagnosis else say("own.passed", count=self.tried)

    @property
    def explanation(self) -> str:
        happened, why = self.happened, self.diagnosis and Phrase(f"diagnosis.{self.diagnosis}.why")
        if self.line and self.at_answer:
            happened = Phrase("own.at-line", line=str(self.line), text=happened)
        elif self.line:
            why = Phrase("own.at-line", line=str(self.line), text=why)
        return "\n".join(str(part) for part in (self.expected, happened, self.remark, why) if part)

    def text(self) -> str:
        board = f"\n{picture(self.maze)}\n" if self.maze and self.expected else ""
        return "\n".join(filter(None, (self.headline, board, self.explanation)))

    def json(self) -> dict[str, object]:
        if not self.maze:
            return {"passed": True, "mazes": self.tried, "message": f"{self.headline} {self.explanation}".strip()}
        maze = native(replace(self.maze, labels={}))
        return {
            "passed": False,
            "diagnosis": self.diagnosis,
            "line": self.line,
            "maze": maze,
            "step": self.step,
            "message": self.explanation,
        }

"""The tasks with cards: build a program that is right, or draw a maze on which a given one is wrong."""

import tempfile
from contextlib import closing
from pathlib import Path

from visualizer.cards.deck import FUNCTIONS, Program
from visualizer.cards.running import Result, run
from visualizer.cards.source import written
from visualizer.game.build import fewest_changes, toggled
from visualizer.game.level import Level, wrong_key
from visualizer.game.task import Task
from visualizer.maze import Cell, Maze
from visualizer.meter import Meter
from visualizer.problems.problem import built_in
from visualizer.words import Phrase

MOST_HUNTED = 3000  # mazes tried, in looking for one to hint at


class Bench(Task):
    """A program of cards, and the mazes that it is run on."""

    def __init__(self, level: Level, maze: Maze) -> None:
        super().__init__(level, maze)
        self.function, self.program = FUNCTIONS[level.function], level.given
        self.mazes, self.code_language = [maze, *level.more_mazes], "python"
        self.won = False

    @property
    def done(self) -> bool:
        return self.won

    @property
    def spare(self) -> list[str]:
        return [name for name in self.level.cards if name not in self.program]

    @property
    def unreached(self) -> set[str]:
        """The cards that come after a return."""
        return set(self.program) - set(written(self.function, self.program, "python").card_at.values())

    def results(self) -> list[Result]:
        return [run(self.level.function, self.program, maze, self.code_language) for maze in self.mazes]

    def succeeds(self, results: list[Result]) -> bool:
        raise NotImplementedError


class Cards(Bench):
    @property
    def prompt(self) -> Phrase:
        return Phrase(
            "card.goal-any" if self.level.any_maze else "card.goal", wanted=Phrase(f"card.wants-{self.level.function}")
        )

    @property
    def summary(self) -> Phrase:
        return Phrase(
            "card.summary-any" if self.level.any_maze else "card.summary",
            count=len(self.program),
            par=self.level.par,
            hints=self.hints,
        )

    def succeeds(self, results: list[Result]) -> bool:
        return all(result.is_right for result in results)

    def arrange(self, program: Program) -> None:
        self.program, self.feedback = program, None
        self.mistakes = max(len(program) - self.level.par, 0)  # Trying is free.

    def place(self, name: str, at: int) -> None:
        others = [other for other in self.program if other != name]
        self.arrange((*others[:at], name, *others[at:]))

    def remove(self, name: str) -> None:
        self.arrange(tuple(other for other in self.program if other != name))

    def opponent(self, on_progress: Meter) -> Maze | None:
        """The smallest maze on which `check` finds the program wrong."""
        from visualizer.check.examine import check
        from visualizer.programs.recognise import open_program

        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "mine.py")).write_text(written(self.function, self.program, "python").text, "utf-8")
            with closing(open_program(path, built_in()["solve"])) as program:
                return check(program, on_progress).maze

    def advice(self, step: int) -> tuple[Phrase, Cell | None]:
        solution = self.level.solution
        if not step and self.unreached:
            return Phrase("card.hint-unreached"), None
        if not (step and solution):
            return Phrase(f"card.hint-{self.level.function}"), None
        if stray := next((name for name in self.program if name not in solution), None):
            return Phrase("card.hint-remove", card=Phrase(f"card.{stray}")), None
        at = next((at for at, name in enumerate(solution) if self.program[at : at + 1] != (name,)), 0)
        return Phrase("card.hint-place", card=Phrase(f"card.{solution[at]}"), place=at + 1), None


class Hunt(Bench):
    def __init__(self, level: Level, maze: Maze) -> None:
        super().__init__(level, maze)
        self.original, self.changed = maze, set[Cell]()
        if self.succeeds(self.results()):
            raise wrong_key("given", "already-wrong")

    @property
    def prompt(self) -> Phrase:
        return Phrase("card.goal-hunt", changes=self.level.changes)

    @property
    def summary(self) -> Phrase:
        return Phrase("card.summary-hunt", changed=len(self.changed), par=self.level.changes)

    def succeeds(self, results: list[Result]) -> bool:
        return not results[0].is_right

    def toggle(self, cell: Cell) -> None:
        if cell in (self.maze.start, self.maze.exit):
            self.remark(Phrase("game.build-ends"))
            return
        self.changed ^= {cell}
        self.maze = self.mazes[0] = toggled(self.original, self.changed)
        self.mistakes, self.feedback, self.hinted = max(len(self.changed) - self.level.changes, 0), None, None

    def solution(self) -> set[Cell]:
        """The fewest changes that break the program; empty if a bounded search finds none."""

        def breaks_it(maze: Maze) -> bool:
            return not run(self.level.function, self.program, maze, self.code_language).is_right

        return fewest_changes(self.original, self.level.changes, MOST_HUNTED, breaks_it)

    def advice(self, step: int) -> tuple[Phrase, Cell | None]:
        if step and (solution := self.solution()):
            cell = min(self.changed - solution or solution - self.changed or solution)
            return Phrase("hint.change", cell=cell), cell
        return Phrase("card.hint-hunt"), None

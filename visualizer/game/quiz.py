"""The tasks that follow a run question by question: `predict`, `be-dfs` and `be-bfs`."""

from random import Random

from visualizer import search
from visualizer.game.level import Level, wrong_key
from visualizer.game.mistakes import ways, why_not
from visualizer.game.questions import MAKERS, Answer, Question, every_bfs_move, every_dfs_move
from visualizer.game.task import Task
from visualizer.maze import Cell, Maze
from visualizer.timeline.moment import Moment
from visualizer.timeline.record import Timeline, fully_recorded
from visualizer.timeline.script import script_of
from visualizer.timeline.sentence import sentence
from visualizer.words import Phrase

SLIPS_PER_QUESTION = 1 / 12
PRACTISED_AS = {"dfs-move": "next", "bfs-move": "reach"}


def recorded(maze: Maze, name: str, order: str | None) -> Timeline:
    return fully_recorded(search.start(maze, name, order))


def choose(timeline: Timeline, kinds: tuple[str, ...], count: int, random: Random) -> list[Question]:
    """The kinds take turns; within one, an answer that has not come up yet is preferred."""
    pools = {kind: list(MAKERS[kind](timeline)) for kind in kinds}
    for pool in pools.values():
        random.shuffle(pool)
    chosen: list[Question] = []
    while len(chosen) < count and any(pools.values()):
        for pool in (pools[kind] for kind in kinds):
            answers = [question.answer for question in chosen]
            if pool and len(chosen) < count:
                chosen.append(min(pool, key=lambda question: answers.count(question.answer)))
                pool.remove(chosen[-1])
    return sorted(chosen, key=lambda question: (question.at, question.then))


class Told(Phrase):
    """The player's own sentence about a step."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment

    def __str__(self) -> str:
        return sentence(self.moment)


class Quiz(Task):
    def __init__(self, level: Level, maze: Maze, random: Random) -> None:
        super().__init__(level, maze)
        self.timeline = recorded(maze, level.search, level.order)
        if level.task == "predict":
            self.questions = choose(self.timeline, level.ask, level.questions, random)
        else:
            self.questions = list((every_dfs_move if level.task == "be-dfs" else every_bfs_move)(self.timeline))
        if not self.questions:
            raise wrong_key("ask", "no-questions")
        self.number = 0
        self.code_language = "python"
        self._slipped = False

    @property
    def done(self) -> bool:
        return self.number == len(self.questions)

    @property
    def question(self) -> Question:
        return self.questions[min(self.number, len(self.questions) - 1)]

    @property
    def step(self) -> int:
        """The step to show."""
        return self.timeline.last if self.done else self.question.at

    @property
    def prompt(self) -> Phrase:
        question = self.question
        first = question.kind == "bfs-move" and not question.cell
        return Phrase(f"ask.{question.kind}{'-first' * first}", cell=question.cell, ways=ways(Moment(self.timeline, 0)))

    @property
    def forgiven(self) -> int:
        return int(len(self.questions) * SLIPS_PER_QUESTION)

    @property
    def stars(self) -> int:
        """None for a level that was guessed through."""
        is_guessed = self.missed.total() > max(len(self.questions) / 3, 1)
        return 0 if is_guessed else super().stars

    def answer_line(self, line: int) -> None:
        if self.question.kind == "line":
            names = [
                name
                for name, number in script_of(self.timeline.run, self.code_language).listing.line_of.items()
                if number == line
            ]
            self.answer(str(self.question.answer) if self.question.answer in names else next(iter(names), ""))

    def answer(self, given: Answer) -> None:
        question = self.question
        if self.done or (isinstance(given, tuple) and not self.wants_cell):
            return
        kind = PRACTISED_AS.get(question.kind, question.kind)
        if given == question.cell != question.answer and question.kind != "resume":
            self.remark(Phrase("game.you-are-there", cell=given))
            return
        if given != question.answer:
            self.correct(why_not(question, Moment(self.timeline, question.at), given))
            self._slipped = True
            return
        self.asked[kind] += 1
        self.missed[kind] += self._slipped or self.hint_step > 0
        self.number, self._slipped = self.number + 1, False
        self.praise(self._confirmation(question))

    @property
    def wants_cell(self) -> bool:
        return isinstance(self.question.answer, tuple) or self.question.kind == "dfs-move"

    def _confirmation(self, question: Question) -> Phrase:
        """Words that bear the answer out, and say nothing of the steps that later questions ask about."""
        if question.kind in ("value", "blocked"):
            return Phrase(f"game.right-{question.kind}-{question.answer}", cell=question.cell)
        if question.kind in ("calls", "moves") or (question.kind == "distance" and self.level.task == "predict"):
            return Phrase(f"game.right-{question.kind}", answer=question.answer, cell=question.cell, **question.facts)
        if question.kind in ("line", "resume") or (
            question.kind == "bfs-move" and self.question.then == question.then and not self.done
        ):
            return Phrase(f"game.right-{question.kind}", cell=self.timeline.cell(question.then))
        return Told(Moment(self.timeline, question.then))

    def advice(self, step: int) -> tuple[Phrase, Cell | None]:
        question, answer = self.question, self.question.answer
        if not step and (question.cell or question.kind != "bfs-move"):
            return Phrase(f"hint.{question.kind}", cell=question.cell, ways=ways(Moment(self.timeline, 0))), None
        if isinstance(answer, tuple):
            return Phrase("hint.answer", answer=answer), answer if self.maze.contains(answer) else None
        if question.kind == "line":
            return Phrase(
                "hint.answer-line", line=script_of(self.timeline.run, self.code_language).listing.line_of[answer]
            ), None
        return Phrase("hint.answer", answer=option_label(question, answer)), None


def option_label(question: Question, option: str) -> Phrase | str:
    sort = "do" if question.kind == "dfs-move" else "option"
    return option if option.isdigit() else Phrase(f"ask.{sort}-{option}")

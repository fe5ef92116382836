"""Opens a file as a problem's input if one is named, and otherwise names those that an unclear file would fit."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from visualizer import formats
from visualizer.formats import NO_HINTS, Hints, Reading
from visualizer.maze import Maze
from visualizer.problems.answers import in_words
from visualizer.problems.inputs import read_input
from visualizer.problems.problem import Problem, built_in, problem_named
from visualizer.problems.rules import fitted
from visualizer.words import BadInput, Phrase

MOST_TRIED = 200_000  # bytes; a larger file is not tried on every problem


def read(data: bytes | str, hints: Hints = NO_HINTS) -> Reading:
    if not hints.problem:
        return formats.read(data, hints)
    problem = problem_named(hints.problem)
    mazes = mazes_for(problem, data, hints)
    case = 1 if hints.case is None else hints.case
    if not 1 <= case <= len(mazes):
        raise BadInput("read.no-such-case", case=case, count=len(mazes))
    notes = [Phrase("problem.read-as", title=Title(problem))]
    notes += [Phrase("read.case", case=case, count=len(mazes))] * (len(mazes) > 1)
    return Reading(mazes[case - 1], notes, case, len(mazes))


def read_file(source: str | Path, hints: Hints = NO_HINTS) -> Reading:
    return read(formats.fetch(source), hints)


class Title(Phrase):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def __str__(self) -> str:
        return self.problem.title


def told_answer(problem: Problem, maze: Maze) -> Phrase:
    try:
        return Phrase("problem.answer", title=Title(problem), answer=in_words(problem, maze))
    except BadInput as beyond_the_limit:
        return beyond_the_limit


def mazes_for(problem: Problem, data: bytes | str, hints: Hints = NO_HINTS) -> list[Maze]:
    """Every case of an input. A picture or a maze of our own is no input, so it is made to fit."""
    if not (formats.is_picture(data) or formats.is_signed(data) or problem.name in ("solve", "own-maze")):
        return read_input(problem, formats.chosen_lines(data, hints))
    return [fitted(problem, formats.read(data, replace(hints, problem=None)).maze)]


def fitting(data: bytes | str) -> list[Problem]:
    """The problems of which this is a valid input."""
    found = []
    for problem in built_in().values() if len(data) < MOST_TRIED and not formats.is_picture(data) else ():
        with suppress(BadInput):
            read_input(problem, formats.chosen_lines(data, NO_HINTS))
            found.append(problem)
    return found

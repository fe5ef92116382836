"""Whether a program's answer is right, by its problem's own rules."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

from visualizer.maze import Cell, Maze
from visualizer.problems.answers import LETTERS, answer_text, fewest_moves, whole_answer
from visualizer.problems.inputs import all_cases
from visualizer.problems.problem import Problem
from visualizer.runners.messages import Outcome
from visualizer.words import Phrase

LONGEST_QUOTED = 120  # characters
_WAYS = {letter: way for way, letter in LETTERS.items()}


def given(problem: Problem, outcome: Outcome) -> Any:
    """The program's answer: a value, or its output."""
    if problem.function:
        return outcome.value
    if problem.asks != "any":
        return outcome.output
    printed = re.findall(r"\btrue\b|\bfalse\b|-?\d{1,9}\s*$", outcome.output.lower())
    if outcome.recursion is None and printed:
        return json.loads(printed[-1]) if printed[-1].isalpha() else int(printed[-1])
    return bool(outcome.recursion) if outcome.recursion in (0, 1) else outcome.recursion


def fault(problem: Problem, mazes: Sequence[Maze], outcome: Outcome, demand: str | None = None) -> Phrase | None:
    """What was expected, if the answer is wrong."""
    value = given(problem, outcome)
    if problem.asks == "any":
        return _fault_of_any(mazes[0], value, demand)
    wanted, words = whole_answer(problem, all_cases(problem, mazes)), str(value).split()
    if problem.asks == "directions" and len(words) == 3 == len(wanted.split()):
        route = _walk(mazes[0], words[2])
        is_right = words[:2] == wanted.split()[:2] and len(route) == int(words[1]) + 1 and not _break(mazes[0], route)
    else:
        is_right = words == wanted.split()
    return None if is_right else Phrase("own.expected", answer=quoted(wanted))


def is_buried(problem: Problem, mazes: Sequence[Maze], outcome: Outcome) -> bool:
    """Whether the right answer is there at the end, after prompts or other output."""
    wanted = re.findall(r"-?\w+", answer_text(problem, mazes[-1], len(all_cases(problem, mazes))))
    words = re.findall(r"-?\w+", outcome.output)
    return not problem.function and len(words) > len(wanted) and words[-len(wanted) :] == wanted


def number_in(problem: Problem, outcome: Outcome) -> int | None:
    """The one number that is the answer, if it is that."""
    value = given(problem, outcome)
    words = value.split() if isinstance(value, str) and not problem.function else [value]
    follows_yes = problem.asks == "directions" and len(words) > 1
    last = words[1] if follows_yes else "".join(map(str, words[-1:]))
    return int(last) if re.fullmatch(r"-?\d{1,12}", str(last)) else None


def quoted(text: str) -> str:
    line = " / ".join(text.strip().splitlines())
    return line[:LONGEST_QUOTED] + "…" * (len(line) > LONGEST_QUOTED)


def as_route(value: Any) -> list[Cell] | None:
    if not isinstance(value, list) or not all(isinstance(cell, list) for cell in value):
        return None
    return [(cell[0], cell[1]) for cell in value] if all(list(map(type, c)) == [int, int] for c in value) else None


def route_of(maze: Maze, outcome: Outcome) -> list[Cell]:
    """The route that was returned or printed, if it is one."""
    return next((route for route in _routes(maze, outcome) if route and not _break(maze, route)), [])


def _routes(maze: Maze, outcome: Outcome) -> Iterator[list[Cell]]:
    yield as_route(outcome.value) or []
    yield _walk(maze, "".join(outcome.output.split()[-1:]))
    pairs = [(int(a), int(b)) for a, b in re.findall(r"[(\[]\s*(\d{1,4})\s*,\s*(\d{1,4})\s*[)\]]", outcome.output)]
    for origin in (0, 1):
        for cells in ([(a - origin, b - origin) for a, b in pairs], [(b - origin, a - origin) for a, b in pairs]):
            yield from (cells, cells[::-1])


def _walk(maze: Maze, letters: str) -> list[Cell]:
    ways = [_WAYS[letter] for letter in letters] if set(letters) <= set(_WAYS) else []
    return list(accumulate(ways, lambda cell, way: (cell[0] + way[0], cell[1] + way[1]), initial=maze.home))


def _break(maze: Maze, route: list[Cell]) -> Phrase | None:
    if route[0] not in maze.starts or route[-1] not in maze.exits:
        return Phrase("own.route-ends", start=maze.home, exit=maze.exit or maze.home)
    for before, cell in pairwise(route):
        if not (maze.is_open(cell) and maze.direction(before, cell)):
            return Phrase("own.route-breaks", before=before, cell=cell)
    return None


def _fault_of_any(maze: Maze, value: Any, demand: str | None) -> Phrase | None:
    """True or False, the fewest moves, or a route."""
    moves, route, is_number = fewest_moves(maze), as_route(value), type(value) is int
    says_none = value is None or value is False or route == [] or (is_number and value == -1)
    if demand and not (is_number if demand == "moves" else route or says_none):
        return Phrase(f"own.demanded-{demand}")
    if not (says_none or route or is_number or value is True):
        return Phrase("own.odd-answer")
    if moves is None:
        return None if says_none else Phrase("own.expected-none")
    if is_number:
        return None if value == moves else Phrase("own.expected-moves", moves=moves)
    if says_none:
        return Phrase("own.expected-route", moves=moves)
    return _break(maze, route) if route else None

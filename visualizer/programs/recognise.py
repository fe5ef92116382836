"""Which problem a program solves, from its functions and from how it behaves on a few small inputs."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path

from visualizer.maze import Maze
from visualizer.picture.roles import Corrections, choose_roles
from visualizer.problems.answers import answer, answer_text, fewest_moves
from visualizer.problems.opening import fitting
from visualizer.problems.problem import Problem, built_in
from visualizer.problems.samples import sample
from visualizer.programs import judge
from visualizer.programs.literal import find_literal
from visualizer.programs.program import RUNAWAYS, Program
from visualizer.runners.messages import Observation, Outcome
from visualizer.words import BadInput

SAMPLES = 4
ENOUGH = 1.5  # samples right, where a near miss counts as half
WORK = 1_300_000  # enough to fill a table of 1001 x 1001 first
COMMON_NAMES = ("solve", "solution")  # Many a function of these names is about something else.


def open_program(path: Path, problem: Problem | None = None, input: str | None = None) -> Program:
    """Compiled, and with its problem if that can be told. A known `input` narrows the choice. It must be closed."""
    program = Program.compiled(path, problem)
    with ExitStack() as unless_ready:
        unless_ready.callback(program.close)
        program = held_to(program, problem) if problem else recognised(program, input)
        if problem and not (program.problem or program.literal or program.runner.fault):
            raise BadInput("own.no-literal", name=program.source.name)
        unless_ready.pop_all()
    return program


def held_to(program: Program, problem: Problem) -> Program:
    if problem.has_input:
        return replace(program, problem=problem, literal=None)
    literal = find_literal(program.runner) if program.runner.has_literal else None
    return replace(program, problem=problem if literal and literal.maze.exit else None, literal=literal)


def recognised(program: Program, input: str | None = None) -> Program:
    problems = [one for one in built_in().values() if one.has_input and _could_be(program, one)]
    hinted = [one for one in problems if _is_named(one, program.source.path)]
    if program.runner.fault:
        return replace(program, problem=hinted[0] if hinted else None)
    likely = fitting(input) if input else []
    problems.sort(key=lambda one: (not one.function, one not in likely, one not in hinted))
    scores: dict[Problem, float] = {}
    for problem in problems:
        if problem.function not in ("", *COMMON_NAMES):
            return held_to(program, problem)
        scores[problem] = _score(held_to(program, problem))
        if scores[problem] == SAMPLES:
            break
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= ENOUGH:
        return held_to(program, best)
    return _by_other_signs(program, problems, hinted, likely)


def _by_other_signs(
    program: Program, problems: Sequence[Problem], hinted: Sequence[Problem], likely: Sequence[Problem]
) -> Program:
    """For a program that answers nothing rightly."""
    needs_input = program.runner.attempt(program.attempt([_samples(problems[-1])[0]])._replace(work=WORK)).trouble
    if (documented := built_in()["solve"]) in problems and needs_input in (None, "no-main", *RUNAWAYS):
        return held_to(program, documented)
    if (own := held_to(program, built_in()["own-maze"])).literal:
        return own
    if hinted:
        return held_to(program, hinted[0])
    signs = {one: sign for one in problems if program.is_traced and (sign := _walks(held_to(program, one)))}
    ranks = {one: (one in likely, *sign) for one, sign in signs.items()}
    best = [one for one, rank in ranks.items() if rank == max(ranks.values())]
    return held_to(program, best[0]) if len(best) == 1 else program


def _could_be(program: Program, problem: Problem) -> bool:
    if not problem.function:
        return program.is_traced or problem.asks != "any"
    return (problem.function, 1 + len(problem.after)) in program.runner.functions


def _is_named(problem: Problem, path: Path) -> bool:
    """By its number, as in `BOJ_2178.java` or `2178/Main.java`."""
    number = problem.name.rpartition("-")[2]
    return number.isdecimal() and len(number) > 3 and number in re.findall(r"\d+", "/".join(path.parts[-2:]))


@cache
def _samples(problem: Problem) -> list[Maze]:
    """With answers that differ, and that a program could not hit on without a search."""
    found: dict[str, Maze] = {}
    has_route = problem.search in ("bfs", "dfs") and problem.asks != "spread"
    for seed in range(600):
        maze = sample(problem, seed, (5 + seed % 2, 7), 0.2 if problem.asks == "spread" else 0.35)
        wanted = answer(problem, maze)
        is_wanted = isinstance(wanted, list) or (wanted or 0) > 2
        if has_route and len(found) == SAMPLES - 1 and not problem.always_route:
            is_wanted = wanted is None
        elif has_route and len(found) >= 2:
            is_wanted &= fewest_moves(maze) != fewest_moves(maze.with_walls(bytes(len(maze.walls))))
        if is_wanted:
            found.setdefault(str(wanted), maze)
        if len(found) == SAMPLES:
            break
    return list(found.values())


def _score(program: Program) -> float:
    problem, right, answers = program.problem, 0, set()
    assert problem
    misses: Counter[str] = Counter()
    for maze in _samples(problem):
        outcome = program.runner.attempt(program.attempt([maze])._replace(work=WORK), seconds=0.5)
        if outcome.trouble and not (right or misses):
            break
        answers.add(repr(judge.given(problem, outcome)))
        if not (outcome.trouble or program.fault([maze], outcome)):
            right += 1
        elif not outcome.trouble and (miss := _near_miss(problem, maze, outcome)):
            misses[miss] += 1
    return right + max(misses.values(), default=0) / 2 if len(answers) > 1 else 0


def _near_miss(problem: Problem, maze: Maze, outcome: Outcome) -> str | None:
    """In what way the answer is nearly right, if it is."""
    wanted, number = answer(problem, maze), judge.number_in(problem, outcome)
    if problem.asks != "any" and judge.is_buried(problem, [maze], outcome):
        return "buried"
    return {wanted - 1: "under", wanted + 1: "over"}.get(number or 0) if isinstance(wanted, int) else None


def _walks(program: Program) -> tuple[bool, bool] | None:
    """If it searches a maze in this problem's form: whether it gets far, and whether without an error."""
    problem = program.problem
    assert problem
    maze = _samples(problem)[0]
    seen: list[Observation] = []
    outcome = program.runner.attempt(program.attempt([maze])._replace(work=WORK, observations=8000), seen.extend, 0.5)
    roles = choose_roles(seen, maze, Corrections())
    marks_walls = (roles.marks or roles.distances) and roles.surest and roles.surest.walls > 1
    begins_well = roles.first in maze.starts if maze.starts else roles.score > 2
    if not (roles.surest and begins_well and (roles.calls or roles.frontier)) or marks_walls:
        return None
    # With an answer of another shape, it is more likely right about some other problem.
    if not outcome.trouble and not _has_the_shape(problem, maze, outcome):
        return None
    return roles.surest.good > 2, outcome.trouble in (None, *RUNAWAYS)


def _has_the_shape(problem: Problem, maze: Maze, outcome: Outcome) -> bool:
    if problem.asks == "any":
        return isinstance(outcome.value if problem.function else outcome.recursion, bool)
    if not (problem.function or outcome.output.strip()):  # It has not found the exit.
        return True
    texts = str(judge.given(problem, outcome)), answer_text(problem, maze)
    given, wanted = (re.sub(r"-?\d+|\bNone\b", "0", text).split() for text in texts)
    return given[: len(wanted) if problem.cases == "ten" else None] == wanted or (
        problem.asks == "sizes" and set(given) == {"0"}
    )

"""Starts a level, on a fresh maze where it has none, and makes up levels for practice."""

from collections.abc import Mapping
from random import Random

from visualizer.game.bench import Cards, Hunt
from visualizer.game.build import Build
from visualizer.game.level import QUESTIONS, Level
from visualizer.game.quiz import Quiz
from visualizer.game.task import Task
from visualizer.game.walk import Walk
from visualizer.generate import generate
from visualizer.maze import Maze
from visualizer.search.result import solve
from visualizer.words import LANGUAGES, catalogue

TASKS = {"walk": Walk, "build": Build, "cards": Cards, "hunt": Hunt}  # The others are quizzes.
PRACTICE = "practice"
LEANING = 6  # how much likelier a kind is that was always missed than one that never was


def begin(level: Level, seed: int) -> Task:
    """The seed matters only where the level has no maze of its own."""
    random = Random(level.id if level.maze else seed)
    maze = level.maze or fresh_maze(level, random)
    return TASKS[level.task](level, maze) if level.task in TASKS else Quiz(level, maze, random)


def fresh_maze(level: Level, random: Random) -> Maze:
    """One in which DFS has to backtrack, if a few dozen tries find one."""
    for _ in range(40):
        maze = generate(*level.size, random.choice(("branching", "loops", "scattered")), random.randrange(10**9))
        if 2 <= len(solve(maze, "dfs", level.order).blocked) <= len(maze.walls) // 3:
            break
    return maze


def practice(missed_share: Mapping[str, float], seed: int) -> Level:
    random = Random(seed)
    weights = {kind: 1 + (LEANING - 1) * missed_share.get(kind, 0) for kind in QUESTIONS}
    lead = random.choices(list(weights), list(weights.values()))[0]
    search = random.choice([name for name in QUESTIONS[lead] if name != "dfs-no-marks"])
    kinds = [kind for kind in QUESTIONS if search in QUESTIONS[kind]]
    ask = (lead, *random.choices(kinds, [weights[kind] for kind in kinds], k=4), kinds[0])
    labels = {f"title.{language}": catalogue(language, "game")["practice"] for language in LANGUAGES}
    size = (random.randint(5, 7), random.randint(5, 8))
    return Level(PRACTICE, labels, "predict", None, size, search, "".join(random.sample("RDLU", 4)), ask)

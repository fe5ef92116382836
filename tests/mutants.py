"""Changes one operator, constant or line of right programs, and looks for a wrong mutant that `check` passes.

usage: python tests/mutants.py MUTANTS_OF_EACH [PROGRAM ...]
"""

import os
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from learners import BFS, CASES, DFS, ISLANDS, JAVA_BFS, SCRIPT, opened

from visualizer.check.examine import check
from visualizer.problems.samples import sample

TRIAL = 4000  # random inputs for a mutant that passes
SWAPS = {
    "<": "<=",
    "<=": "<",
    ">": ">=",
    ">=": ">",
    "==": "!=",
    "!=": "==",
    "+": "-",
    "-": "+",
    "and": "or",
    "or": "and",
}
SWAPS |= {"&&": "||", "||": "&&", "True": "False", "False": "True", "true": "false", "false": "true"}


def mutants(source):
    for token in re.finditer(
        r"[<>=!]=|(?<= )[<>](?= )|&&|\|\||(?<![-+])[-+](?![-+>])|\b(?:and|or|[Tt]rue|[Ff]alse|\d+)\b", source
    ):
        others = (int(token[0]) + 1, int(token[0]) - 1) if token[0].isdecimal() else (SWAPS[token[0]],)
        yield from (f"{source[: token.start()]}{other}{source[token.end() :]}" for other in others)
    for line in re.finditer(r"(?m)^[ \t]+([^\s#/}].*[^:{\s])$", source):
        yield source[: line.start(1)] + (";" if line[1].endswith(";") else "pass") + source[line.end() :]


def is_wrong(program, random):
    problem = program.problem
    for _ in range(TRIAL):
        size = [random.randint(1, random.choice((6, 6, 12, 12, 12, 30))) for _ in "rc"]
        mazes = [sample(problem, random.randrange(10**9), size, random.random() / 2)]
        outcome = program.runner.attempt(program.attempt(mazes)._replace(work=10**7))
        if outcome.trouble or program.fault(mazes, outcome):
            return mazes[0]
    return None


def main(count, programs):
    random, tally = Random(), Counter()
    for name, source in programs:
        with opened(source, name=name) as program:
            problem = program.problem.name
        every = list(mutants(source))
        for mutant in random.sample(every, min(count, len(every))):
            with opened(mutant, problem, name) as program:
                if check(program).diagnosis:
                    tally["failed"] += 1
                elif maze := is_wrong(program, random):
                    tally["passed, but wrong"] += 1
                    print(name, set(mutant.splitlines()) - set(source.splitlines()), maze, maze.walls)
                else:
                    tally["passed"] += 1
        print(problem, dict(tally), flush=True)


if __name__ == "__main__":
    given = [(Path(path).name, Path(path).read_text("utf-8")) for path in sys.argv[2:]]
    own = [("mine.py", source) for source in (DFS, BFS, SCRIPT, CASES, ISLANDS)] + [("Main.java", JAVA_BFS)]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(int(sys.argv[1]), given or own)
        os.chdir("..")

"""Feeds the readers mangled files. For a long run: python tests/fuzz.py SECONDS"""

import sys
import time
from random import Random

import notations
from helpers import random_maze

from visualizer import Problem
from visualizer.formats import Hints, read, write
from visualizer.generate import generate
from visualizer.words import LANGUAGES, voice

WRITERS = [
    *notations.UNMARKED.values(),
    *notations.MARKED.values(),
    write.native,
    notations.thin,
    notations.pyamaze,
    notations.png,
]
PIECES = [
    *"0123 \t\n\r,;#.SE[]{}()\"'|+-%\0",
    "\n\n",
    "/*",
    "-1",
    "99999999999",
    "미로",
    "start: 1 1\n",
    "wall: \n",
    "goal = (n - 1, 0)",
    "sx, sy = ",
    '"end": {"x": 0, "y": 1}',
    ",,,\n",
    "²",
    "\ufeff",
]


def mangled(random):
    seed = random.randrange(10**6)
    data = random.choice(WRITERS)(random_maze(seed, 1, 6) if seed % 2 else generate(5, 7, "loops", seed))
    data = bytearray(data if isinstance(data, bytes) else data.encode(random.choice(["utf-8"] * 9 + ["utf-16"])))
    for _ in range(random.choice([0, 1, 1, 2, 5])):
        at, length = random.randrange(len(data) + 1), random.choice([0, 1, 1, 8])
        data[at : at + length] = random.choice([b"", random.choice(PIECES).encode(), data[:at], random.randbytes(1)])
    return bytes(data)


def fuzz(seed, tries):
    """How many mazes and how many clear errors came out. Anything else is raised."""
    random, mazes = Random(seed), 0
    for _ in range(tries):
        data, voice.language = mangled(random), random.choice(LANGUAGES)
        hints = random.choice([Hints()] * 5 + [Hints(wall="0"), Hints(case=2), Hints((0, 0), (1, 1)), Hints(flip=True)])
        try:
            try:
                reading = read(data, hints)
            except Problem as problem:
                assert str(problem)
                continue
            assert read(write.native(reading.maze)).maze == reading.maze and reading.account is not None
            mazes += 1
        except Exception as error:
            error.add_note(f"{data!r} {hints}")
            raise
    return mazes, tries - mazes


if __name__ == "__main__":
    deadline, rounds = time.monotonic() + float(sys.argv[1]), 0
    while time.monotonic() < deadline:
        fuzz(time.time_ns(), 1000)
        rounds += 1
    print(f"{rounds * 1000} files gave only mazes and clear errors")

"""Mazes for tests, and an oracle that shares no code with the product."""

import os
import shutil
import subprocess
import sys
from random import Random

import networkx as nx
import pytest

from visualizer import Maze, search
from visualizer.timeline.record import Timeline

COMMAND = [sys.executable, "-m", "visualizer"]


def maze_of(picture):
    """From rows of # . S E, with / between them. B is both the start and the exit."""
    rows = picture.split("/")
    places = {symbol: (r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    walls = bytes(symbol == "#" for symbol in "".join(rows))
    return Maze(len(rows), len(rows[0]), walls, places.get("B") or places["S"], places.get("B") or places["E"])


def random_maze(seed, least=1, most=9, corners=False):
    random = Random(seed)
    rows, cols, share = random.randint(least, most), random.randint(least, most), random.choice([0.1, 0.25, 0.4])
    ends = [0, rows * cols - 1] if corners else [random.randrange(rows * cols) for _ in range(2)]
    walls = bytes(at not in ends and random.random() < share for at in range(rows * cols))
    return Maze(rows, cols, walls, *(divmod(at, cols) for at in ends))


def graph_of(maze):
    graph = nx.grid_2d_graph(maze.rows, maze.cols)
    graph.remove_nodes_from([divmod(at, maze.cols) for at, wall in enumerate(maze.walls) if wall])
    return graph


def distances(maze):
    return nx.single_source_shortest_path_length(graph_of(maze), maze.start)


def recorded(maze, name="dfs", order=None):
    return finished(search.start(maze, name, order))


def finished(run):
    timeline = Timeline(run)
    while not timeline.complete:
        timeline.record(0.1)
    return timeline


def mazestep(*words, stdin=b"", **environment):
    done = subprocess.run(
        [*COMMAND, *map(str, words)], input=stdin, capture_output=True, env={**os.environ, **environment}, timeout=60
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode(errors="replace")
    return done


def need(*programs):
    """Skip on a user's machine; fail in CI."""
    for program in programs:
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")

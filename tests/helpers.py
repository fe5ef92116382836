"""Mazes for tests, and an oracle that shares no code with the product."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from random import Random

import networkx as nx
import pytest

from visualizer import Maze, search
from visualizer.timeline.record import Timeline

COMMAND = [sys.executable, "-m", "visualizer"]


def maze_of(picture, diagonals=False):
    """From rows of # . S E, with / between them. B is a start and an exit, e a further exit, a digit a cost."""
    rows = picture.split("/")
    cells, cols = "".join(rows), len(rows[0])
    starts, exits = ([divmod(at, cols) for at, symbol in enumerate(cells) if symbol in ends] for ends in ("SB", "EB"))
    exits += [divmod(at, cols) for at, symbol in enumerate(cells) if symbol == "e"]
    costs = bytes(int(symbol) if symbol.isdigit() else 1 for symbol in cells) if any(map(str.isdigit, cells)) else None
    walls = bytes(symbol == "#" for symbol in cells)
    return Maze(len(rows), cols, walls, None, None, costs=costs, diagonals=diagonals).with_ends(starts, exits)


def random_maze(seed, least=1, most=9, corners=False):
    random = Random(seed)
    rows, cols, share = random.randint(least, most), random.randint(least, most), random.choice([0.1, 0.25, 0.4])
    ends = [0, rows * cols - 1] if corners else [random.randrange(rows * cols) for _ in range(2)]
    walls = bytes(at not in ends and random.random() < share for at in range(rows * cols))
    return Maze(rows, cols, walls, *(divmod(at, cols) for at in ends))


def wide_maze(seed, most=7):
    """With any number of starts and exits, and now and then costs and diagonal moves."""
    random, maze = Random(f"wide {seed}"), random_maze(seed, 1, most)
    starts, exits = (
        [divmod(random.randrange(len(maze.walls)), maze.cols) for _ in range(random.randint(0, 3))] for _ in "se"
    )
    maze = maze.with_ends(starts, exits)
    costs = bytes(1 if wall else random.choice([0, 1, 2, 9, 40]) for wall in maze.walls) if seed % 2 else None
    return replace(maze, costs=costs, diagonals=seed % 3 == 0)


def graph_of(maze):
    graph = nx.grid_2d_graph(maze.rows, maze.cols)
    if maze.diagonals:
        graph.add_edges_from(
            ((r, c), (r + 1, c + dc)) for r, c in list(graph) for dc in (-1, 1) if (r + 1, c + dc) in graph
        )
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

"""Mazes in which each room lists its four sides."""

import json
from dataclasses import replace
from random import Random

import pytest
from test_formats import walled

from visualizer import Problem
from visualizer.formats import Hints, Unsure, read

STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
WRITERS = {
    "numbers": lambda codes: "\n".join(",".join(map(str, row)) for row in codes),
    "hex": lambda codes: "\n".join("".join(f"{code:x}" for code in row) for row in codes),
    "literal": lambda codes: f"rooms = {codes}",
    "nested": lambda codes: str([[list(map(int, f"{code:04b}")) for code in row] for row in codes]),
    "bits": lambda codes: "\n".join("".join(f"{code:04b}" for code in row) for row in codes),
    "doors": lambda codes: "\n".join(" ".join(f"{code:04b}") for row in codes for code in row),
}


def codes_of(maze, steps=STEPS, set_if_open=False):
    def code(row, col):
        return sum((maze.is_open((row + dr, col + dc)) == set_if_open) << bit for bit, (dr, dc) in enumerate(steps))

    return [[code(row, col) for col in range(1, maze.cols, 2)] for row in range(1, maze.rows, 2)]


@pytest.mark.parametrize("form", WRITERS)
def test_any_order_of_the_sides_gives_the_same_maze(form):
    for seed in range(40):
        random = Random(seed)
        maze = walled(
            seed, *random.choices(range(7, 21, 2), k=2), kind=random.choice(["winding", "branching", "loops"])
        )
        assert read(WRITERS[form](codes_of(maze, random.sample(STEPS, 4), seed % 2))).maze == maze, seed


def test_the_ends_are_rooms_and_are_taken_only_if_they_fit_one_way_round():
    maze = walled(2, 9, 17, "winding")
    file = WRITERS["hex"](codes_of(maze)) + "\n\n1,0\n{}\nESSEESSENEESS"
    assert read(file.format("8,3")).maze == replace(maze, start=(1, 3), exit=(7, 17))
    with pytest.raises(Unsure, match="does not settle"):
        read(file.format("4,3"))


def test_neighbours_that_disagree_are_named():
    codes = codes_of(walled(1, 15, 15, "winding"))
    codes[2][3] ^= 2
    with pytest.raises(Problem, match=r"rooms \(2, 3\) and \(2, 4\) disagree"):
        read(WRITERS["numbers"](codes))
    assert read(WRITERS["numbers"](codes), Hints(costs=True)).maze.costs


def test_a_file_without_its_outer_wall_is_not_turned_inside_out():
    codes = codes_of(walled(1, 15, 15, "winding"))
    codes[0], codes[-1] = [code & ~1 for code in codes[0]], [code & ~4 for code in codes[-1]]
    with pytest.raises(Problem, match="which are walls and which are doors"):
        read(WRITERS["numbers"](codes))


def test_random_costs_and_narrow_mazes_are_never_taken_for_rooms():
    random = Random(3)
    for _ in range(200):
        costs = [random.choices(range(1, random.choice([10, 40])), k=5) for _ in range(5)]
        assert read(WRITERS["numbers"](costs)).maze.rows == 5
        narrow = [[0] * 4, *(random.choices((0, 0, 1), k=4) for _ in range(22)), [0] * 4]
        assert read(WRITERS["numbers"](narrow)).maze.cols == 4


def test_further_bits_may_mark_the_ends_so_none_are_assumed():
    maze = walled(1, 15, 15, "winding")
    codes = codes_of(maze)
    codes[2][3] += 16
    with pytest.raises(Unsure, match="No start or exit") as doubt:
        read(WRITERS["numbers"](codes))
    assert doubt.value.draft.maze == maze


@pytest.mark.parametrize("names", [("top", "right", "bottom", "left"), ("N", "E", "S", "W")])
@pytest.mark.parametrize("by_column", [False, True])
def test_objects_with_a_flag_for_each_side(names, by_column):
    for seed in range(10):
        maze = walled(seed, 9, 13, "winding")
        codes = codes_of(maze, set_if_open=seed % 2)
        rooms = [code for run in (zip(*codes, strict=True) if by_column else codes) for code in run]
        file = json.dumps([{name: bool(code >> bit & 1) for bit, name in enumerate(names)} for code in rooms])
        with pytest.raises(Unsure, match="No start or exit"):
            read(file)
        assert read(file, Hints(maze.start, maze.exit)).maze == maze
        named = f'{{"start": {{"row": 2.0, "col": 0}}, "goal": {{"row": 1, "col": 5}}, "cells": {file}}}'
        assert read(named).maze == maze.with_ends([(5, 1)], [(3, 11)])


def test_mazes_that_follow_one_another_are_not_one():
    mazes = [walled(seed, 9, 9, "winding") for seed in (1, 2)]
    file = "\n".join(WRITERS["bits"](codes_of(maze)) for maze in mazes)
    with pytest.raises(Problem, match="2 mazes"):
        read(file)
    assert read(file, Hints(lines=(6, 10))).maze == mazes[1]


def test_a_table_of_right_walls_and_one_of_bottom_walls_are_one_maze():
    right, bottom = "0 1 0 1\n1 0 0 1\n0 0 1 1\n0 1 0 1", "0 0 1 0\n0 1 1 0\n1 0 0 0\n1 1 1 1"
    drawn = """
+--+--+--+--+
|     |     |
+  +  +--+  +
|  |        |
+  +--+--+  +
|        |  |
+--+  +  +  +
|     |     |
+--+--+--+--+
"""
    assert read(f"4 4\n{right}\n\n{bottom}\n").maze == read(drawn).maze
    assert read(f"4 4\n{right}\n\n4 4\n{bottom}\n", Hints((0, 0), (1, 1))).cases == 2


def test_four_bit_codes_that_do_not_agree_are_not_taken_for_costs():
    random = Random(3)
    file = "\n".join(" ".join(str(random.randrange(16)) for _ in range(12)) for _ in range(12))
    with pytest.raises(Problem, match="walls of one room"):
        read(file)
    assert read(file, Hints(costs=True)).maze.costs

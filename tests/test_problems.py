"""The table of problems: inputs by their rules, and answers against networkx."""

import json
import re
from pathlib import Path

import networkx as nx
import pytest
from helpers import graph_of, maze_of, mazestep

from visualizer import Problem, load
from visualizer.problems.answers import answer, answer_text, whole_answer
from visualizer.problems.inputs import read_input, write_input
from visualizer.problems.problem import built_in, problem_named
from visualizer.problems.rules import breach, fitted
from visualizer.problems.samples import sample
from visualizer.storage import BUNDLED

WITH_INPUT = [name for name, problem in built_in().items() if problem.has_input]


def reference(problem, maze):
    graph = graph_of(maze)
    if problem.asks in ("regions", "sizes"):
        sizes = sorted(map(len, nx.connected_components(graph)))
        return sizes if problem.asks == "sizes" else len(sizes)
    if problem.asks == "routes":
        return len(list(nx.all_simple_paths(graph, maze.start, maze.exit)))
    known = nx.multi_source_dijkstra_path_length(graph, set(maze.starts), weight=lambda _, to, __: maze.cost(to))
    if problem.asks == "spread":
        return max(known.values()) if len(known) == len(graph) else None
    best = min((known[exit] for exit in maze.exits if exit in known), default=None)
    extra = {"cells": 1, "between": -1, "cost": maze.cost(maze.start)}.get(problem.asks, 0)
    return None if best is None else best + extra


@pytest.mark.parametrize("name", WITH_INPUT)
def test_samples_are_valid_read_back_whole_and_are_answered_rightly(name):
    problem = problem_named(name)
    for seed in range(25):
        maze = sample(problem, seed)
        assert maze == sample(problem, seed) and not breach(problem, maze)
        text = write_input(problem, [maze])
        assert read_input(problem, text)[0] == read_input(problem, f"\n{text}\n\n".replace("\n", " \n"))[0] == maze
        assert answer(problem, maze) == reference(problem, maze)


@pytest.mark.parametrize("name", WITH_INPUT)
def test_any_maze_is_written_as_an_input_or_the_reason_is_given(name):
    problem, written = problem_named(name), 0
    for maze in (*map(load, BUNDLED), maze_of("S#/.E")):
        try:
            fit = fitted(problem, maze)
        except Problem as reason:
            assert re.match(f"This maze cannot be an input of {name}: .+", str(reason))
        else:
            assert read_input(problem, write_input(problem, [fit]))[0] == fit
            written += 1
    assert written


@pytest.mark.parametrize(
    ("name", "given", "wanted"),
    [
        ("baekjoon-2178", "2 3/110/011", "4"),
        ("baekjoon-7576", "3 2/1 0 0/-1 0 0", "3"),
        ("baekjoon-7576", "2 2/1 -1/-1 0", "-1"),
        ("baekjoon-7576", "2 2/1 1/1 -1", "0"),
        ("baekjoon-7576", "2 2/0 0/0 0", "-1"),
        ("baekjoon-4485", "2/1 9/2 3/2/0 0/0 0/0", "Problem 1: 6/Problem 2: 0"),
        ("baekjoon-2667", "5/11001/00001/00001/10000/00000", "3/1/2/3"),
        ("leetcode-1091", "grid = [[1,0],[0,0]]", "-1"),
        ("leetcode-1091", "[[0]]", "1"),
        ("leetcode-1091", "[[0,1],[1,0]]", "2"),
        ("leetcode-1926", 'maze = [["+","+"],[".","+"]], entrance = [1,0]', "-1"),
        ("swea-5105", "1/5/20031/11111/11111/11111/11111", "#1 2"),
        ("atcoder-abc007c", "3 4/2 2/2 3/####/#..#/####", "1"),
        ("atcoder-atc001a", "1 3/s#g", "No"),
        ("cses-1193", "2 2/A#/.B", "YES/2/DR"),
    ],
)
def test_answers_are_in_the_judges_units(name, given, wanted):
    problem = problem_named(name)
    assert whole_answer(problem, read_input(problem, given.replace("/", "\n"))) == wanted.replace("/", "\n")


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("baekjoon-2178", "2 3/110/01", "Line 3: row 2 has 2 cells, not 3"),
        ("baekjoon-2178", "2 3/110/021", "Line 3, column 2: '2'"),
        ("baekjoon-2178", "2/11/11", "Line 1: expected 2 numbers"),
        ("baekjoon-2178", "2 2/10/01", "line 2 .* must have a route"),
        ("baekjoon-2178", "2 2/01/11", "Line 2: the start"),
        ("baekjoon-2178", "2 2/11/11/11", "Line 4: the input should have ended"),
        ("baekjoon-2178", "3 2/11/11", "ends too early"),
        ("baekjoon-2178", "999999 2/11", "Line 1: .* from 2 to 100"),
        ("atcoder-atc001a", "1 3/ssg", "one start, not 2"),
        ("programmers-1844", "open('ran', 'w')", "literals"),
    ],
)
def test_an_input_that_breaks_the_rules_gets_its_line_and_the_cause(name, given, message):
    with pytest.raises(Problem, match=message):
        read_input(problem_named(name), given.replace("/", "\n"))
    assert not Path("ran").exists()


def test_the_teachers_problem_in_the_manual_works():
    page = (Path(__file__).parents[1] / "docs" / "problems.md").read_text("utf-8")
    table, given = re.search(r"(?s)```toml\n(.*?)```.*?```text\n(.*?)```", page).groups()
    assert len(table.splitlines()) <= 10 and all(f"`{name}`" in page for name in built_in())
    Path("lab.toml").write_bytes(table.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (
        json.loads(mazestep("solve", "-", "--problem", "lab.toml", "--json", stdin=given.encode()).stdout)["answer"]
        == "5"
    )
    problem = problem_named("lab.toml")
    assert answer_text(problem, read_input(problem, "1 3\nM*C")[0]) == "none"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("", "asks cannot be"),
        ('asks = "moves"', "nothing gives the size"),
        ('asks = "moves"\nsides = [7, 7]\nwal = "#"', "no key 'wal'"),
        ('asks = "moves"\nsides = [7]', "sides cannot be"),
        ('asks = "moves"\nsides = [7, 7]\nstart = "given"', "given"),
        ("asks = moves", "not a problem file"),
    ],
)
def test_a_faulty_problem_file_names_the_cause(table, message):
    Path("lab.toml").write_text(table)
    with pytest.raises(Problem, match=message):
        problem_named("lab.toml")


TOMATOES = "4 3\n1 0 -1 0\n0 -1 0 0\n0 0 0 1\n"


def test_the_command_line_names_the_problems_that_an_unclear_file_fits():
    done = mazestep("solve", "-", stdin=TOMATOES.encode())
    assert done.returncode == 2 and b"baekjoon-7576" in done.stderr
    assert b"baekjoon-7576" in mazestep("problems").stdout


def test_the_window_offers_them_opens_the_search_that_fits_and_ends_with_the_answer(start):
    Path("in.txt").write_text(TOMATOES)
    user = start()
    user.drop("in.txt")
    assert "Baekjoon 7576" in user.words()
    assert user.keys("enter").screen.searches.name == "bfs" and len(user.maze.starts) == 2
    assert "The answer" not in user.words() and "The answer to Baekjoon 7576: 2," in user.keys("end").words()

"""Verdicts on right and wrong programs, alone and as a class."""

import csv
import json
import re
from pathlib import Path

import networkx as nx
import pytest
from helpers import graph_of, mazestep, need
from learners import (
    BFS,
    CASES,
    COPIED_PATH,
    CPP,
    DFS,
    HEAD,
    ISLANDS,
    JAVA_BFS,
    JAVA_LITERAL,
    MARK_ON_ENTRY,
    PATH_ONLY,
    RELAX,
    ROUTE,
    SCRIPT,
    changed,
    checked,
    repeated,
    saved,
)

from visualizer import load, solve
from visualizer.check import inputs
from visualizer.problems.inputs import read_input, write_input
from visualizer.problems.problem import built_in
from visualizer.words import LANGUAGES, BadInput, voice

VERDICTS = [
    ("unmarks", PATH_ONLY),
    *(
        (None, source)
        for source in (
            DFS,
            BFS,
            ROUTE,
            RELAX,
            repeated(30),
            "table = [[0 for _ in range(600)] for _ in range(600)]" + DFS,
            DFS + "\nprint(solve([[0] * 200], (0, 0), (0, 199)))",
        )
    ),
    (None, DFS + "\nif __name__ == '__main__':\n    input()"),
    ("no-marks", changed(DFS, "    방문.add((행, 열))\n", "")),
    ("no-marks", changed(DFS, "가로, 출구, 방문)", "가로, 출구, set())")),
    ("no-marks", changed(BFS, MARK_ON_ENTRY, "", "    search.seen[start[0]][start[1]] = True\n", "")),
    ("no-marks", changed(BFS, MARK_ON_ENTRY, "")),
    ("no-marks", changed(ROUTE, " or cell in seen", "")),
    ("dropped-result", changed(DFS, "방문):\n            return True", "방문):\n            pass")),
    ("dropped-result", changed(DFS, "return 탐색(maze", "탐색(maze")),
    ("negative-index", changed(DFS, "행 < 0 or 열 < 0 or ", "")),
    ("negative-index", changed(BFS, "0 <= ", "")),
    ("negative-index", changed(ROUTE, "0 <= c", "c")),
    ("unmarks", changed(DFS, "True\n    return False", "True\n    방문.remove((행, 열))\n    return False")),
    ("unmarks", changed(ROUTE, "path.pop()", "del seen[path.pop()]")),
    ("unmarks", COPIED_PATH),
    ("marks-late", changed(BFS, MARK_ON_ENTRY, "", "pop(0)\n", "pop(0)\n        search.seen[r][c] = True\n")),
    ("not-shortest", changed(BFS, "pop(0)", "pop()")),
    ("not-shortest", changed(ROUTE, "path if walk(start) else None", "len(path) - 1 if walk(start) else -1")),
    ("swapped-axes", changed(DFS, "행 >= len(미로) or 열 >= len(미로[0])", "행 >= len(미로[0]) or 열 >= len(미로)")),
    ("swapped-axes", changed(DFS, "미로[행][열]", "미로[열][행]")),
    (
        "swapped-axes",
        changed(
            BFS,
            "self.maze[r][c]",
            "self.maze[c][r]",
            "r < len(self.maze) and 0 <= c < len(self.maze[0])",
            "c < len(self.maze) and 0 <= r < len(self.maze[0])",
            "[[False] * len(row) for row in maze]",
            "[[False] * 99 for _ in range(99)]",
        ),
    ),
    ("off-by-one", changed(BFS, "return moves", "return moves + 1")),
    ("start-is-exit", changed(BFS, "return moves", "return moves or -1")),
    ("direction-never-tried", changed(DFS, ", (-1, 0)]", "]")),
    ("wrong-answer", changed(DFS, "행 < 0 or", "행 <= 0 or")),
    ("wrong-answer", changed(ROUTE, "        path.pop()\n", "")),
    ("wrong-answer", HEAD + "return True"),
    ("wrong-answer", HEAD + "return 'yes'"),
    ("crash", changed(DFS, "행 >= len", "행 > len")),
    ("timeout", changed(BFS, "todo.pop(0)", "todo[0]")),
]


@pytest.mark.parametrize(
    ("diagnosis", "source"), VERDICTS, ids=[f"{at}-{name}" for at, (name, _) in enumerate(VERDICTS)]
)
def test_verdicts(diagnosis, source):
    report = checked(source)
    assert (report.diagnosis, report.problem.name) == (diagnosis, "solve")
    for voice.language in LANGUAGES:
        assert report.problem.title in report.text()
    if diagnosis:
        assert max(report.maze.rows, report.maze.cols) <= 5 or diagnosis in ("marks-late", "timeout", "unmarks")


@pytest.mark.parametrize(
    ("source", "diagnosis", "blamed"),
    [
        (changed(DFS, "방문):\n            return True", "방문):\n            pass"), "dropped-result", "if 탐색("),
        (changed(DFS, "행 < 0 or 열 < 0 or ", ""), "negative-index", "방문.add"),
        (changed(DFS, "(행, 열) == 출구", "[행, 열] == 출구"), "stood-on-exit", "== 출구"),
        (changed(DFS, "행 >= len", "행 > len"), "crash", "if 미로[행][열]"),
        (
            changed(DFS, "True\n    return False", "True\n    방문.remove((행, 열))\n    return False"),
            "unmarks",
            "remove",
        ),
        (changed(BFS, "pop(0)", "pop()"), "not-shortest", "pop()"),
        (changed(BFS, "return moves", "return moves + 1"), "off-by-one", "moves + 1\n"),
        (changed(BFS, "return moves", "return moves if moves < 99 else -1"), "wrong-answer", None),
        (changed(CASES, "    been = set()\n", "", "\ndef", "\nbeen = set()\ndef"), "not-reset", None),
        (changed(SCRIPT, "    print(solve())", "    print('answer:', solve())"), "extra-output", None),
        (changed(JAVA_BFS, "pollFirst", "pollLast"), "not-shortest", "pollLast"),
        (changed(JAVA_BFS, "new boolean[102][102]", "new boolean[100][100]"), "crash", "seen[y][x]) continue"),
        (changed(JAVA_BFS, "seen[1][1] = true", "seen[1][1] = 1"), "crash", "seen[1][1]"),
        (
            changed(JAVA_LITERAL, "!= '.')", "!= '.' || r + c == 0 && room[1][0] == '.' && room[0][2] == '#')"),
            "wrong-answer",
            None,
        ),
    ],
    ids=lambda value: value if value and len(value) < 20 else "",
)
def test_the_right_line_is_blamed_or_none(source, diagnosis, blamed):
    if "static" in source:
        need("javac")
    report = checked(source)
    assert report.diagnosis == diagnosis
    assert blamed in source.splitlines(True)[report.line - 1] if blamed else report.line is None


@pytest.mark.parametrize(
    ("source", "name", "problem"),
    [
        (SCRIPT, "a.py", "baekjoon-2178"),
        (CASES, "a.py", "swea-4875"),
        (ISLANDS, "a.py", "leetcode-200"),
        (JAVA_BFS, "Main.java", "baekjoon-2178"),
        (JAVA_LITERAL, "Main.java", "own-maze"),
        (CPP, "a.cpp", "baekjoon-2178"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_right_programs_are_recognised_and_pass(source, name, problem):
    need(*{".java": ["javac"], ".cpp": ["g++"]}.get(Path(name).suffix, []))
    report = checked(source, name=name)
    assert (report.diagnosis, report.problem.name) == (None, problem) and report.tried >= 200


def test_a_wrong_cpp_program_gets_an_input_that_is_valid_and_small():
    need("g++")
    report = checked(changed(CPP, "way < 4", "way < 3"), name="a.cpp")
    (maze,) = read_input(report.problem, report.input)
    assert report.diagnosis == "direction-never-tried" and report.line is None and len(maze.walls) <= 20
    assert f"“{nx.shortest_path_length(graph_of(maze), maze.start, maze.exit) + 1}”" in report.text()


@pytest.mark.parametrize("name", [name for name, problem in built_in().items() if problem.has_input])
def test_every_input_of_a_check_is_valid_for_its_problem(name):
    problem = built_in()[name]
    mazes = [*inputs.small(problem), *inputs.middling(problem), *inputs.large(problem)]
    assert len(mazes) >= 300 and max(max(maze.rows, maze.cols) for maze in mazes) >= min(problem.sides[1], 47)
    shrunk = [other for maze in inputs.small(problem)[::60] for other in inputs.smaller(problem, maze, False)]
    for maze in mazes[::7] + shrunk[::5] + inputs.large(problem)[:-1]:
        assert read_input(problem, write_input(problem, [maze]))[0] == maze


def test_state_between_calls_fails_only_where_the_judge_would_fail_it():
    stale = changed(
        ISLANDS, "count = 0", "count = self.total[0]", "return count", "self.total[0] = count\n        return count"
    )
    assert checked(changed(stale, "Solution:", "Solution:\n    total = [0]")).diagnosis == "not-reset"
    report = checked(changed(DFS, "exit):", "exit, seen=set()):", "exit, set())", "exit, seen)"))
    assert not report.diagnosis and "Called twice" in report.text()


def test_a_sibling_module_may_have_state_and_a_librarys_name():
    saved("seen = set()\n" + changed(DFS, "set())", "seen)"), "queue.py")
    assert not checked("# takes no input\nfrom queue import solve").diagnosis


def test_deep_recursion_is_remarked_on():
    assert "RecursionError" in checked(DFS).text()
    assert "RecursionError" not in checked("import sys; sys.setrecursionlimit(10**6)" + DFS).text()


def test_a_program_of_another_problem_is_not_judged():
    with pytest.raises(BadInput, match="not clear which problem"):
        checked("a, b = map(int, input().split())\nprint(a + b)")
    done = mazestep("check", saved("console.log(1)", "a.js"))
    assert done.returncode == 2 and b"JavaScript" in done.stderr


@pytest.mark.parametrize("edit", [("== 1:", "== '1':"), ("0 <= nx", "0 < nx"), ("ny < m", "ny <= m")])
def test_a_program_that_is_never_right_is_known_by_the_input_that_it_searches(edit):
    report = checked(changed(SCRIPT, *edit))
    assert report.diagnosis and report.problem.name == "baekjoon-2178"


def test_a_maze_in_the_source_is_judged_though_its_recursion_never_ends():
    need("javac")
    assert checked(changed(JAVA_LITERAL, "room[r][c] != '.'", "room[r][c] == '#'")).diagnosis == "no-marks"


def test_a_maze_in_the_source_with_other_moves_is_not_judged():
    need("javac")
    with pytest.raises(BadInput, match="not judged"):
        checked(changed(JAVA_LITERAL, "go(r - 1, c)", "go(r, c + 2) || go(r - 1, c)"))


def test_a_teacher_can_demand_a_kind_of_answer():
    assert mazestep("check", saved(DFS), "--answer", "moves").returncode == 1
    assert mazestep("check", saved(BFS), "--answer", "moves").returncode == 0


def test_a_class_is_held_to_one_problem_and_every_file_is_accounted_for():
    need("javac")
    for name, source in {
        "__kim.py": SCRIPT,
        "=lee.py": changed(SCRIPT, "print(solve())", "print('=1+1')"),
        "박/Main.java": JAVA_BFS,
        "choi/main.py": "import tools\ntools.run()",
        "choi/tools.py": changed(SCRIPT, 'if __name__ == "__main__":', "def run():"),
        "other.py": CASES,
        "notes.hwp": "",
    }.items():
        saved(source, f"class/{name}")
    done = mazestep("check", "class", "-o", "marks.csv", "--lang", "ko")
    with open("marks.csv", encoding="utf-8-sig", newline="") as stream:
        rows = {row["file"]: row for row in csv.DictReader(stream)}
    assert done.returncode == 1 and Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")
    assert {name: (row["passed"], row["diagnosis"]) for name, row in rows.items()} == {
        "__kim.py": ("true", ""),
        "'=lee.py": ("false", "wrong-answer"),
        "박/Main.java": ("true", ""),
        "choi/main.py": ("true", ""),
        "choi/tools.py": ("true", "helper"),
        "other.py": ("false", "crash"),
        "notes.hwp": ("false", "not-judged"),
    }
    assert rows["other.py"]["problem"] == "baekjoon-2178" and "오류" in rows["other.py"]["message"]
    assert mazestep("check", "class", "-o", "class/__kim.py").returncode == 2


@pytest.mark.parametrize("name", ["학생.py", "Lab.java"])
def test_a_starter_is_judged_as_unfinished_and_never_replaces_a_file(name):
    need(*["javac"] * name.endswith("java"))
    assert [mazestep("new", name, "--lang", "ko").returncode for _ in range(2)] == [0, 2]
    done = mazestep("check", name, "--json")
    report = json.loads(done.stdout)
    Path("failing.txt").write_text(report["maze"], "utf-8")
    assert (done.returncode, report["diagnosis"]) == (1, "wrong-answer") and solve(load("failing.txt")).found


def test_the_bug_in_the_manual():
    need("javac")
    page = (Path(__file__).parents[1] / "docs" / "own-code.md").read_text("utf-8")
    source, printed = re.search(r"(?s)```java\n(.*?)```.*?```text\n(.*?)```", page).groups()
    done = mazestep("check", saved(source, "Main.java"), PYTHONIOENCODING="utf-8")
    assert done.stdout.decode().splitlines() == printed.splitlines()

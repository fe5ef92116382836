"""Model-written solvers in many styles, right and wrong, each named after the verdict that it must get."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from helpers import COMMAND, finished, maze_of, mazestep, random_maze

from visualizer import Maze, load, solve, steps
from visualizer.homework.solver import Solver
from visualizer.search.steps import Effect
from visualizer.storage import ASSETS
from visualizer.timeline.moment import Moment
from visualizer.timeline.sentence import sentence
from visualizer.words import LANGUAGES, voice

DFS = """
def 탐색(미로, 행, 열, 출구, 방문):
    if 행 < 0 or 열 < 0 or 행 >= len(미로) or 열 >= len(미로[0]):
        return False
    if 미로[행][열] == 1 or (행, 열) in 방문:
        return False
    방문.add((행, 열))
    print("방문", 행, 열)
    if (행, 열) == 출구:
        return True
    for 세로, 가로 in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if 탐색(미로, 행 + 세로, 열 + 가로, 출구, 방문):
            return True
    return False

def solve(maze, start, exit):
    return 탐색(maze, *start, exit, set())
"""
BFS = """
class Search:
    def __init__(self, maze):
        self.maze = maze
        self.seen = [[False] * len(row) for row in maze]

    def free(self, r, c):
        return 0 <= r < len(self.maze) and 0 <= c < len(self.maze[0]) and self.maze[r][c] == 0

def solve(maze, start, exit):
    search, todo = Search(maze), [(*start, 0)]
    search.seen[start[0]][start[1]] = True
    while todo:
        r, c, moves = todo.pop(0)
        if (r, c) == exit:
            return moves
        for nr, nc in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if search.free(nr, nc) and not search.seen[nr][nc]:
                search.seen[nr][nc] = True
                todo.append((nr, nc, moves + 1))
    return -1
"""
ROUTE = """
def solve(maze, start, exit):
    seen, path = {}, []
    def walk(cell):
        r, c = cell
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or cell in seen:
            return False
        seen[cell] = True
        path.append(cell)
        if cell == exit or any(walk(near) for near in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]):
            return True
        path.pop()
        return False
    return path if walk(start) else None
"""
RELAX = """
import numpy as np
def solve(maze, start, exit):
    dist = np.full((len(maze), len(maze[0])), 999)
    dist[start] = 0
    changed = True
    while changed:
        changed = False
        for r in range(len(maze)):
            for c in range(len(maze[0])):
                for a, b in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
                    if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[r][c] and dist[a, b] + 1 < dist[r, c]:
                        dist[r, c], changed = dist[a, b] + 1, True
    return dist[exit] if dist[exit] < 999 else -1
"""
COPIED_PATH = """
def solve(maze, start, exit, path=()):
    r, c = start
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or start in path:
        return None
    if start == exit:
        return [*path, start]
    for near in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        found = solve(maze, near, exit, (*path, start))
        if found:
            return found
"""
SCRIPT = """
import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
graph = []
for _ in range(n):
    graph.append(list(map(int, input().strip())))
def solve():
    queue = deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x + 1, y), (x, y + 1)):
            if nx < n and ny < m and graph[nx][ny] == 1:
                graph[nx][ny] = graph[x][y] + 1
                queue.append((nx, ny))
    return graph[n - 1][m - 1]
if __name__ == "__main__":
    print(solve())
"""
HEAD = "def solve(maze, start, exit):\n    "
MARK_ON_ENTRY = "                search.seen[nr][nc] = True\n"


def changed(source, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def repeated(times):
    return changed(BFS, "def solve", "def once") + f"{HEAD}return [once(maze, start, exit) for _ in range({times})][0]"


PATH_ONLY = """
def solve(maze, start, exit):
    def go(path):
        r, c = path[-1]
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[a][b] and (a, b) not in path:
                if (a, b) == exit or go([*path, (a, b)]):
                    return True
        return False
    return start == exit or go([start])
"""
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
            "[[False] * 9 for _ in range(9)]",
        ),
    ),
    ("off-by-one", changed(BFS, "return moves", "return moves + 1")),
    ("start-is-exit", changed(BFS, "return moves", "return moves or -1")),
    ("wrong-answer", changed(DFS, ", (-1, 0)]", "]")),
    ("wrong-answer", changed(DFS, "행 < 0 or", "행 <= 0 or")),
    ("wrong-answer", changed(ROUTE, "        path.pop()\n", "")),
    ("wrong-answer", HEAD + "return True"),
    ("wrong-answer", HEAD + "return 'yes'"),
    ("crash", changed(DFS, "행 >= len", "행 > len")),
    ("timeout", repeated(70)),
    ("timeout", changed(BFS, "todo.pop(0)", "todo[0]")),
]


def solver(source):
    Path("mine.py").write_text(source, "utf-8")
    return Solver(Path("mine.py"))


def watched(source, maze, input=""):
    return finished(solver(source).watch(maze, input))


def limit_only_memory(monkeypatch):
    """Filling memory is slow on a busy machine, so a limit on time could otherwise be reached first."""
    monkeypatch.setattr("visualizer.homework.process.MOST_MEMORY", 250 * 2**20)
    monkeypatch.setattr("visualizer.homework.process.STALL", 100)
    monkeypatch.setattr("visualizer.homework.solver.CHECK_SECONDS", 100)


def told(timeline, *kinds):
    return [(step.kind, step.cell) for step in map(timeline.step, range(timeline.last)) if step.kind in kinds]


@pytest.mark.parametrize(
    ("diagnosis", "source"), VERDICTS, ids=[f"{at}-{name}" for at, (name, _) in enumerate(VERDICTS)]
)
def test_verdicts(diagnosis, source):
    report = solver(source).check()
    assert report.diagnosis == diagnosis
    for voice.language in LANGUAGES:
        assert report.text()
    if diagnosis:
        assert 1 <= report.line <= len(source.splitlines())
        assert max(report.maze.rows, report.maze.cols) <= 5 or diagnosis in ("marks-late", "timeout", "unmarks")


@pytest.mark.parametrize(
    ("body", "diagnosis", "message"),
    [
        ("return (", "crash", "cannot read"),
        ("return input()", "crash", "input()"),
        ("raise SystemExit", "crash", "exit()"),
        ("import os; os._exit(3)", "crash", "Python itself ended"),
        ("return solve(maze, start, exit)", None, "never ends"),
        ("while True: print('x' * 999)", "timeout", "printed more"),
        ("return [b'x' * 10**8 for _ in range(30)]", "crash", "memory"),
        ("return sum(range(10**13))", "timeout", "no progress"),
    ],
)
def test_whatever_the_code_does_there_is_a_clear_message(body, diagnosis, message, monkeypatch):
    if message == "memory":
        limit_only_memory(monkeypatch)
    if message == "no progress":
        monkeypatch.setattr("visualizer.homework.process.STALL", 1)
    report = solver(HEAD + body).check()
    assert report.diagnosis == (diagnosis or report.diagnosis) and message in report.text()
    if message not in ("memory", "no progress"):
        timeline = watched(HEAD + body, load("classic"))
        assert message in sentence(Moment(timeline, timeline.last))
    assert report.line == 2 or message in ("memory", "Python itself ended")


@pytest.mark.parametrize("name", ["dfs", "dfs-check-first", "bfs", "astar"])
def test_watching_our_listings_gives_our_marks(name):
    source = (ASSETS / "listings" / f"{name.replace('-', '_')}.py").read_text("utf-8")
    for maze in (load("dead-end"), load("wide"), maze_of("S./.E"), random_maze(5, 5)):
        kinds = ("mark", "block", "distance")
        assert told(watched(source, maze), *kinds) == [
            (step.kind, step.cell) for step in steps(maze, name) if step.kind in kinds
        ]


@pytest.mark.parametrize(
    ("source", "name", "kind"),
    [(DFS, "dfs", "mark"), (ROUTE, "dfs", "mark"), (BFS, "bfs", "distance")],
    ids=["set", "dict", "table"],
)
def test_marks_are_found_wherever_they_are_kept(source, name, kind):
    maze = load("dead-end")
    marks = [cell for _, cell in told(watched(source, maze), "mark")]
    assert len(marks) > 20 and marks == [step.cell for step in steps(maze, name) if step.kind == kind][: len(marks)]


def test_a_list_of_cells_shows_as_the_queue():
    timeline = watched(BFS, load("dead-end"))
    moment = Moment(timeline, [at for at in range(timeline.last) if timeline.step(at).kind == "join"][2])
    assert [entry.cell for entry in moment.frontier(0, 9)] == [(0, 1), (1, 0)]


def test_a_recursions_deque_does_not_hide_its_stack():
    assert not watched(
        "from collections import deque" + changed(ROUTE, "{}, []", "{}, deque()"), load("classic")
    ).total(Effect.JOIN)


def test_an_exception_stops_on_its_line_with_the_calls_still_waiting():
    timeline = watched(changed(DFS, "열 >= len", "열 > len"), load("dead-end"))
    moment = Moment(timeline, timeline.last)
    assert (moment.depth, moment.counts["marked"]) == (
        9,
        7,
    ) and "Line 5: Your code stopped with IndexError" in sentence(moment)


def test_deep_recursion_is_allowed_and_remarked_on():
    timeline = watched(ROUTE, Maze(1, 1200, bytes(1200), (0, 0), (0, 1199)))
    assert "That is right" in (ending := sentence(Moment(timeline, timeline.last))) and "RecursionError" in ending
    assert "RecursionError" in solver(DFS).check().text()
    assert "RecursionError" not in solver("import sys; sys.setrecursionlimit(10**6)" + DFS).check().text()


def test_the_window_shows_their_code_and_runs_it_again_when_saved(start):
    user = start(solver=solver(DFS).path).keys("end")
    user.keys("home").click_cell((2, 6))
    assert all(text in user.keys("right").words() for text in ("mine.py", "탐색(2, 6, (6, 6))", "행 = 2", "방문 1 6"))
    assert user.keys("up").screen.playing.moment.step.cell == (1, 6)
    assert user.keys("c end").screen.race.moments(user.position)[0].counts["marked"] == 23
    solver(changed(DFS, "방문):\n            return True", "방문):\n            pass"))
    user.keys("esc").until(lambda: "pass" in user.screen.playing.timelines[0].run.notes.source)
    assert "news is lost" in user.keys("f6").words()
    user.keys("enter")
    assert len(user.maze.walls) == 2 and "carries on at line 12, with True" in user.words()


def test_a_judge_style_script_is_given_the_files_text(start):
    Path("in.txt").write_text("2 3\n110\n011\n")
    user = start("in.txt", solver=solver(SCRIPT).path).keys("end")
    assert "printed: 4" in user.words() and user.screen.playing.moment.distances[1, 2] == 5


def test_new_and_check_on_the_command_line():
    Path("class").mkdir()
    assert mazestep("new", "class/학생.py", "--lang", "ko").returncode == 0
    Path("class/good.py").write_bytes(DFS.replace("\n", "\r\n").encode("cp949"))
    assert mazestep("new", "class/good.py").returncode == 2 and mazestep("check", "class/good.py").returncode == 0
    done = mazestep("check", "class/학생.py", "--json")
    report = json.loads(done.stdout)
    Path("failing.txt").write_text(report["maze"], "utf-8")
    assert (done.returncode, report["diagnosis"]) == (1, "wrong-answer") and solve(load("failing.txt")).found
    assert b"1 of 2 passed" in mazestep("check", "class").stdout
    assert {name: one["passed"] for name, one in json.loads(mazestep("check", "class", "--json").stdout).items()} == {
        "good.py": True,
        "학생.py": False,
    }


@pytest.mark.parametrize("body", ["while True: pass", "return sum(range(10**13))"])
def test_no_child_outlives_a_killed_window(body):
    with subprocess.Popen([sys.executable, "-m", "visualizer", "watch", solver(HEAD + body).path]) as window:
        while not (children := psutil.Process(window.pid).children(recursive=True)):
            assert window.poll() is None
            time.sleep(0.05)
        time.sleep(0.5)
        window.kill()
    deadline = time.monotonic() + 15
    while any(child.is_running() and child.status() != psutil.STATUS_ZOMBIE for child in children):
        assert time.monotonic() < deadline
        time.sleep(0.1)


STARTS_OTHERS = """
import os, subprocess, sys
if not os.path.exists("pids"):
    sleeper = "import os, time; print(os.getpid(), flush=True); time.sleep(120)"
    others = [
        subprocess.Popen([sys.executable, "-c", sleeper], stdout=subprocess.PIPE, start_new_session=apart)
        for apart in (False, True)
    ]
    with open("pids.part", "wb") as pids:
        pids.writelines(other.stdout.readline() for other in others)
    os.rename("pids.part", "pids")
"""


@pytest.mark.parametrize(
    ("body", "killed"),
    [("return True", False), ("os._exit(3)", False), ("return sum(range(10**13))", True)],
    ids=["returns", "dies", "we-are-killed"],
)
def test_processes_that_a_solver_starts_end_with_it(body, killed):
    with subprocess.Popen([*COMMAND, "check", solver(STARTS_OTHERS + HEAD + body).path]) as checking:
        while killed and not Path("pids").exists():
            assert checking.poll() is None
            time.sleep(0.05)
        if killed:
            checking.kill()
    pids, deadline = list(map(int, Path("pids").read_text().split())), time.monotonic() + 15
    assert len(pids) == 2
    while any(map(psutil.pid_exists, pids)):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_limit_on_memory_counts_every_process(monkeypatch):
    limit_only_memory(monkeypatch)
    hog = "import time; kept = b'x' * 300_000_000; time.sleep(120)"
    report = solver(f"import subprocess, sys\n{HEAD}subprocess.run([sys.executable, '-c', {hog!r}])").check()
    assert "too much memory" in report.text()


def test_the_bug_in_the_manual():
    page = (Path(__file__).parents[1] / "docs" / "own-code.md").read_text("utf-8")
    source, printed = re.search(r"(?s)```python\n(def find_path.*?)```.*?```text\n(.*?)```", page).groups()
    solver(source)
    assert mazestep("check", "mine.py", PYTHONIOENCODING="utf-8").stdout.decode().splitlines() == printed.splitlines()


def test_a_line_that_only_returns_the_answer_is_not_blamed():
    report = solver(changed(BFS, "pop(0)", "pop()")).check()
    assert report.diagnosis == "not-shortest"
    assert f"Line {report.line}: Your code returned" in report.text() and report.text().count("Line") == 1

"""Whatever a program does, it is stopped, explained and cleaned up after."""

import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from helpers import COMMAND, mazestep, need
from learners import DFS, HEAD, JAVA_BFS, changed, checked, saved

from visualizer.words import BadInput


def limit_only_memory(monkeypatch):
    """Filling memory is slow on a busy machine, so a limit on time could otherwise be reached first."""
    monkeypatch.setattr("visualizer.runners.process.MOST_MEMORY", 250 * 2**20)
    monkeypatch.setattr("visualizer.runners.process.STALL", 100)


@pytest.mark.parametrize(
    ("body", "diagnosis", "message"),
    [
        ("return (", "crash", "cannot read"),
        ("return input()", "crash", "more input"),
        ("raise SystemExit", "crash", "exit()"),
        ("import os; os._exit(3)", "crash", "without a word"),
        ("return solve(maze, start, exit)", None, "never ends"),
        ("while True: print('x' * 999)", "timeout", "printed too much"),
        ("return [b'x' * 10**8 for _ in range(30)]", "crash", "memory"),
        ("return sum(range(10**13))", "timeout", "no progress"),
    ],
)
def test_whatever_the_code_does_there_is_a_clear_message(body, diagnosis, message, monkeypatch):
    if message == "memory":
        limit_only_memory(monkeypatch)
    if message == "no progress":
        monkeypatch.setattr("visualizer.runners.process.STALL", 0.5)
    report = checked(HEAD + body, "solve")
    assert report.diagnosis == (diagnosis or report.diagnosis) and message in report.text()
    assert report.line == 2 or message in ("memory", "without a word", "no progress")


def test_a_bare_except_does_not_defeat_the_limits():
    body = "while True:\n        try:\n            while True: pass\n        except: pass"
    assert checked(HEAD + body, "solve").diagnosis == "timeout"


def test_an_exception_in_a_thread_is_found():
    report = checked("import threading\ndef run():\n    [][0]\nthreading.Thread(target=run).start()", "baekjoon-2178")
    assert (report.diagnosis, report.line) == ("crash", 3)


def test_the_learners_folder_is_left_as_it_was():
    saved(DFS, "lab/helper.py")
    Path("lab/main.py").write_bytes("# 숙제\r\nopen('log.txt', 'w')\r\nfrom helper import solve".encode("cp949"))
    assert mazestep("check", "lab/main.py").returncode == 0
    assert sorted(path.name for path in Path().rglob("*.*") if path.parts[0] == "lab") == ["helper.py", "main.py"]
    assert not Path("log.txt").exists()


def test_a_compile_error_is_told_in_the_compilers_words():
    need("javac")
    report = checked(changed(JAVA_BFS, "seen[1][1]", "sean[1][1]"))
    assert report.line == 15 and "cannot find symbol" in report.text() and "sean" in report.text()


def test_without_a_jdk_it_says_how_to_get_one(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    with pytest.raises(BadInput, match="Install one"):
        checked(JAVA_BFS)


@pytest.mark.parametrize("body", ["while True: pass", "return sum(range(10**13))"])
def test_no_child_outlives_a_killed_window(body):
    with subprocess.Popen([sys.executable, "-m", "visualizer", "watch", saved(HEAD + body)]) as window:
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
os.chdir(HERE)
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
    with subprocess.Popen(
        [*COMMAND, "check", saved(STARTS_OTHERS.replace("HERE", repr(str(Path.cwd()))) + HEAD + body)]
    ) as checking:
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
    report = checked(f"import subprocess, sys\n{HEAD}subprocess.run([sys.executable, '-c', {hog!r}])", "solve")
    assert "too much memory" in report.text()

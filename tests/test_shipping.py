"""How the program reaches its users: the README's commands, and the licences of the standalone folder."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy
import pygame
import pytest

ROOT = Path(__file__).parents[1]


def commands(page):
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (ROOT / page).read_text("utf-8"))
    return "".join(blocks).splitlines()


@pytest.mark.parametrize("page", ["README.md", "docs/quick-start.ko.md", "docs/standalone.md"])
def test_commands_are_plain_words_which_every_shell_reads_alike(page):
    assert commands(page) and [line for line in commands(page) if not re.fullmatch(r"[\w ./-]+", line)] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in commands("README.md") if "pytest" in line]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()


@pytest.fixture
def run_in_a_fresh_clone(tmp_path):
    """With the machine's own Python, whose pip is shown only the wheels in the current folder."""
    if subprocess.run([sys._base_executable, "-m", "pip", "--version"], input=b"", capture_output=True).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pip is not installed")
    Path("assets").mkdir()
    script = shutil.copy(ROOT / "assets" / "run.py", "assets")
    offline = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path.as_uri()}
    return lambda *words: subprocess.run(
        [sys._base_executable, script, *words], input=b"", capture_output=True, env=os.environ | offline
    )


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for uv is a shell script.")
def test_the_command_installs_uv_once_and_hands_over(run_in_a_fresh_clone):
    with zipfile.ZipFile(wheel := Path("uv-1-py3-none-any.whl"), "w") as archive:
        program = zipfile.ZipInfo("uv-1.data/scripts/uv")
        program.external_attr = 0o100755 << 16
        archive.writestr(program, '#!/bin/sh\nprintf "%s\\n" "$@"; exit 7')
        archive.writestr("uv-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: uv\nVersion: 1")
        archive.writestr("uv-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        archive.writestr("uv-1.dist-info/RECORD", "")
    first = run_in_a_fresh_clone("mazestep", "my maze.txt")
    assert (first.returncode, first.stdout.splitlines()[-2:]) == (7, [b"mazestep", b"my maze.txt"])
    wheel.unlink()
    second = run_in_a_fresh_clone("pytest")
    assert (second.returncode, second.stderr) == (7, b"")


def test_where_pip_fails_the_command_says_what_to_type(run_in_a_fresh_clone):
    done = run_in_a_fresh_clone("mazestep")
    assert done.returncode == 1 and b"uv run mazestep" in done.stderr and b"Traceback" not in done.stderr


def test_the_standalone_folder_gets_the_licences_of_what_is_in_it(tmp_path):
    runpy.run_path(str(ROOT / "assets" / "licences.py"))["gather"]([numpy.__file__, pygame.__file__], tmp_path / "out")
    texts = {
        folder.name: b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
        for folder in (tmp_path / "out").iterdir()
    }
    expected = {
        "Mazestep": [b"MIT License"],
        "Python": [b"Python Software Foundation"],
        "numpy": [b"NumPy Developers"],
        "pygame-ce": [b"LESSER GENERAL PUBLIC LICENSE", b"Sam Lantinga", b"FreeType"],
        "fonts": [b"NAVER", b"Kil Hyung-jin", b"Adobe", b"The Inter Project Authors", b"The M+ FONTS Project Authors"],
    }
    assert texts.keys() == expected.keys()
    assert [phrase for name, phrases in expected.items() for phrase in phrases if phrase not in texts[name]] == []

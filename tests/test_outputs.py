"""What writing a file may replace, and what it leaves as it was."""

import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import COMMAND, mazestep
from PIL import Image

from visualizer import load
from visualizer.cli import main
from visualizer.formats import read
from visualizer.generate import generate
from visualizer.storage import save

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


def refused(words, path, capsys, why="not an earlier output"):
    before = Path(path).read_bytes()
    return main(words.split()) == 2 and why in capsys.readouterr().err and Path(path).read_bytes() == before


@pytest.fixture(autouse=True)
def own_hook(monkeypatch):
    """`main` sets it."""
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)


def test_generate_replaces_only_a_generated_maze(capsys):
    Path("a.txt").touch()
    for options in ("", "--kind loops --no-route", "--seed 3"):
        assert main(f"generate 7x9 {options} -o a.txt".split()) == 0
    assert load("a.txt") == generate(7, 9, seed=3)
    made = Path("a.txt").read_text("utf-8")
    for text in ("print('mine')", "S.E", made + "A remark\n", made.replace(" 1 ", " 0 ", 1)):
        Path("a.txt").write_text(text, "utf-8")
        assert refused("generate 5x5 -o a.txt", "a.txt", capsys)


@pytest.mark.parametrize("name", ["a.png", "a.gif", "a.pdf"])
def test_export_replaces_only_an_export(name, capsys):
    Path("m.txt").write_text("S.\n#E")
    assert main(["export", "m.txt", "-o", name]) == 0
    first = Path(name).read_bytes()
    assert main(["export", "m.txt", "--exit", "0,1", "-o", name]) == 0 and Path(name).read_bytes() != first
    Image.new("RGB", (9, 9)).save(name)
    assert refused(f"export m.txt -o {name}", name, capsys)


def test_export_never_replaces_its_input(capsys):
    picture = Image.new("1", (3, 2), 1)
    picture.putpixel((1, 0), 0)
    picture.resize((60, 40)).save("m.png")
    os.link("m.png", "same.png")
    ends = "--start 0,0 --exit 0,2"
    assert refused(f"export m.png {ends} -o same.png", "m.png", capsys, "being read")
    with open("m.png", "rb") as given:
        done = subprocess.run([*COMMAND, "export", "-", *ends.split(), "-o", "m.png"], stdin=given, capture_output=True)
    assert b"being read" in done.stderr


@posix
def test_a_pipe_is_written_to_and_stays_a_pipe():
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    mazestep("generate", "5x5", "--seed", 1, "-o", "pipe")
    assert read(os.read(reader, 9999)).maze == generate(5, 5, seed=1) and Path("pipe").is_fifo()
    os.close(reader)


def test_every_name_of_a_file_gets_the_new_contents_or_keeps_the_old(monkeypatch):
    Path("a").write_bytes(b"the old one")
    os.link("a", "b")
    save(Path("a"), b"new")
    assert Path("b").read_bytes() == b"new"

    def fail_in_place(number):
        if os.path.samestat(os.fstat(number), os.stat("a")):
            raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", fail_in_place)
    with pytest.raises(OSError, match="full"):
        save(Path("a"), b"a longer one")
    assert Path("b").read_bytes() == b"new" and sorted(os.listdir()) == ["a", "b"]


@posix
@pytest.mark.parametrize("may_give_away", [True, False])
def test_the_owner_the_rights_and_a_link_are_kept(monkeypatch, may_give_away):
    Path("a").write_bytes(b"old")
    Path("a").chmod(0o640)
    Path("link").symlink_to("a")
    if os.getuid() == 0:
        os.chown("a", 1234, 5678)
    before = os.stat("a")

    def forbid(*_):
        raise PermissionError

    if not may_give_away:
        monkeypatch.setattr(os, "chown", forbid)
    save(Path("link"), b"new")
    after = os.stat("a")
    assert (after.st_uid, after.st_gid, stat.S_IMODE(after.st_mode)) == (before.st_uid, before.st_gid, 0o640)
    assert Path("a").read_bytes() == b"new" and Path("link").is_symlink()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows minds")
def test_exporting_over_an_open_file_says_so(capsys):
    assert main(["export", "classic", "-o", "활동지.pdf"]) == 0
    with open("활동지.pdf", "rb"):
        assert refused("export classic -o 활동지.pdf", "활동지.pdf", capsys, "open in another program")

"""A real window, on an X server of the test's own."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from helpers import COMMAND, mazestep, need
from PIL import ImageGrab

from visualizer import load
from visualizer.app.services.settings import Settings
from visualizer.draw.theme import LIGHT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The window is on X11 only under Linux.")


@pytest.fixture
def screen(monkeypatch):
    need("Xvfb", "xdotool")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"],
        stdout=subprocess.PIPE,
    ) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().decode().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield
        server.terminate()


def xdotool(words):
    return subprocess.run(["xdotool", *words.split()], check=True, capture_output=True, text=True, timeout=30).stdout


@contextmanager
def window(*words):
    Settings.load().set("invited", True)  # Else it would begin with a question.
    with subprocess.Popen([*COMMAND, *words]) as process:
        try:
            xdotool(f"windowfocus --sync {xdotool(f'search --sync --onlyvisible --pid {process.pid}').split()[0]}")
            until(lambda: area(LIGHT.card) > 50_000)
            yield process
        finally:
            process.kill()


def area(colour):
    counts = {rgb: count for count, rgb in ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).getcolors(10**6)}
    return counts.get(tuple(pygame.Color(colour))[:3], 0)


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def test_keys_the_mouse_and_typing(screen):
    with window() as process:
        assert area(LIGHT.blocked) < 500
        xdotool("keydown Right")
        until(lambda: area(LIGHT.blocked) > 2000)
        xdotool("keyup Right key Home")
        until(lambda: area(LIGHT.blocked) < 500)
        xdotool("mousemove 192 672 click 1")
        until(lambda: area(LIGHT.blocked) > 20_000)
        xdotool("key 2 ctrl+c 3 ctrl+v sleep 0.3 key ctrl+s sleep 0.3 type pasted")
        xdotool("key Return")
        until(Path("pasted.txt").exists)
        assert load("pasted.txt") == load("classic")
        xdotool("key ctrl+q")
        assert process.wait(20) == 0


@pytest.mark.parametrize("layout", ["us", "de", "fr", "es", "it", "se", "jp"])
def test_signs_are_typed_as_the_layout_has_them(screen, layout):
    need("setxkbmap")
    xdotool("key Shift_L")  # The server makes its keyboard at the first key, and would then forget the layout.
    subprocess.run(["setxkbmap", layout], check=True)
    with window():
        assert area(LIGHT.wall) > 20_000
        xdotool("key plus")
        settings = Path(".config/mazestep/settings.json")
        until(lambda: '"speed": 8' in settings.read_text("utf-8"))
        xdotool("key question")
        until(lambda: area(LIGHT.wall) < 5000)  # The list of keys shades the board.


def test_the_keypad_follows_num_lock(screen):
    with window():
        keypad_1 = 87  # X11's code for the key, which is End without NumLock
        xdotool(f"key {keypad_1}")
        until(lambda: area(LIGHT.blocked) > 20_000)
        xdotool(f"key 2 sleep 0.3 key Num_Lock {keypad_1} sleep 0.3 key ctrl+s sleep 0.3 key Return")
        until(Path("dead-end.txt").exists)


def test_closing_during_a_long_search(screen):
    mazestep("generate", "1500x1500", "--kind", "scattered", "-o", "big.txt")
    with window("big.txt", "-a", "bfs") as process:
        xdotool("key End sleep 0.3 key ctrl+q")
        assert process.wait(20) == 0


def test_a_teachers_level(screen):
    Path("corner.toml").write_text('title = "Corner"\ntask = "walk"\nmaze = "S.\\n#E"')
    with window("game", "corner.toml"):
        xdotool("key Return Right Down")
        until(Path(".data/mazestep/progress.json").exists)
        assert "Corner" in Path(".data/mazestep/progress.json").read_text()

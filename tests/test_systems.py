"""Other people's computers: their screens, keyboards, input methods, drives and file names."""

import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pygame
import pytest
from helpers import maze_of

from visualizer import load
from visualizer.app.input import chords, keys
from visualizer.app.screens import browser
from visualizer.app.system import folders as files
from visualizer.draw import sprites

SHIFT = pygame.KMOD_LSHIFT


def strike(user, key, place=0, mod=0):
    user.post(pygame.KEYDOWN, key=key, scancode=place, mod=mod)
    user.post(pygame.KEYUP, key=key)
    user.settle()
    return user


def compose(user, finished, unfinished):
    user.type(finished).post(pygame.TEXTEDITING, text=unfinished)
    return user


@pytest.mark.skipif(sys.platform != "win32", reason="It needs Windows' own screen, at whatever scaling that has.")
def test_the_window_fits_a_windows_desktop_pixel_for_pixel(monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    code = """
import ctypes, pygame
from visualizer.app.system.window import Window
window = Window()
assert ctypes.windll.user32.IsProcessDPIAware(), "Windows would stretch and blur it"
assert window.surface.size == window.frame.size
assert pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]).contains(window.surface.get_rect())
"""
    done = subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("sign", "place"),
    [("ß", pygame.KSCAN_MINUS), (",", pygame.KSCAN_M), ("'", pygame.KSCAN_MINUS)],
    ids=["German", "French", "Spanish"],
)
def test_the_question_mark_is_where_the_layout_has_it(start, sign, place):
    user = start()
    assert strike(user, ord(sign), place).name == "Player"
    assert strike(user, ord(sign), place, SHIFT).name == "Help"


def test_the_japanese_plus_and_the_french_minus_and_full_stop(start):
    user = start()
    assert strike(user, ord(";"), pygame.KSCAN_SEMICOLON, SHIFT).app.settings.speed == 8
    assert strike(user, ord(")"), pygame.KSCAN_MINUS).app.settings.speed == 4
    assert strike(user, ord(";"), pygame.KSCAN_COMMA, SHIFT).name == "Blank"


def test_the_next_maze_needs_no_bracket(start):
    user = start()
    assert user.keys("ctrl+pagedown").maze == load("classic")
    assert user.keys("ctrl+pageup").maze == load("dead-end")


@pytest.mark.parametrize(
    ("system", "mod", "maze", "position"),
    [("win32", 0, "dead-end", 1), ("win32", pygame.KMOD_NUM, "past-the-exit", 0), ("darwin", 0, "past-the-exit", 0)],
)
def test_the_keypad_is_arrows_without_num_lock(start, monkeypatch, system, mod, maze, position):
    user = start()
    monkeypatch.setattr(chords, "sys", type("System", (), {"platform": system}))
    strike(user, pygame.K_KP_6, pygame.KSCAN_KP_6, mod)
    assert (user.maze, user.position) == (load(maze), position)


def test_a_mac_has_keys_for_full_screen_and_for_choosing_a_cell(start):
    user = start()
    assert user.keys("cmd+right cmd+right enter").screen.playing.moment.step.cell == (0, 2)
    assert user.keys("alt+enter").app.window.full_screen
    assert not user.keys("ctrl+s alt+enter").app.window.full_screen and user.name == "Dialog"
    assert [keys.label(chord, mac=True) for chord in ("alt+enter", "ctrl+arrows")] == ["Option+Enter", "Cmd+←↑→↓"]


@pytest.mark.parametrize("confirm", [lambda user: user.keys("enter"), lambda user: user.click("button", 0)])
def test_saving_takes_the_syllable_that_is_being_composed(start, confirm):
    confirm(compose(start().keys("ctrl+s"), "미", "로")).type("로")
    assert [path.name for path in Path().glob("*.txt")] == ["미로.txt"]


@pytest.mark.parametrize("late", ["로", ""])
def test_the_syllable_stays_in_its_own_field_whether_or_not_it_is_sent_again(start, late):
    user = compose(start().keys("ctrl+s"), "미", "로").keys("tab")
    compose(user, late, "로").type("로").type("봇").keys("enter")
    assert load("미로.txt").labels["title"] == "로봇"


def test_backspace_in_a_syllable_takes_only_a_letter_of_it(start):
    user = compose(start().keys("ctrl+s"), "미", "록").keys("backspace")
    compose(user, "", "로").keys("enter")
    assert Path("미로.txt").exists()


def test_pasting_into_a_field_survives_a_busy_clipboard(start, monkeypatch):
    def busy():
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    user = start().keys("ctrl+s").type("kept")
    assert "clipboard" in user.keys("ctrl+v").words()
    user.keys("esc enter")
    assert Path("kept.txt").exists()


@pytest.mark.parametrize("style", sprites.FONTS)
@pytest.mark.parametrize(
    ("name", "shown"),
    [(unicodedata.normalize("NFD", "미로 찾기.txt"), "미로 찾기.txt"), ("caf\udce9.txt", "caf?.txt")],
    ids=["decomposed", "undecodable"],
)
def test_any_file_name_is_drawn_legibly(style, name, shown):
    def look(text):
        lines = [sprites.text(text, style, 20, "#000000", room) for room in (None, 60)]
        pixels = [pygame.image.tobytes(line, "RGBA") for line in lines]
        return pixels, sprites.text_width(text, style, 20), sprites.wrap(text, style, 20, 30)

    pygame.font.init()
    assert look(name) == look(shown)


def test_decomposed_names_are_listed_in_their_place(start):
    names = ["가.txt", unicodedata.normalize("NFD", "나.txt"), "다.txt"]
    for name in names:
        Path(name).write_text("S.E")
    assert [item.name for item in start("가.txt").keys("o").screen.items] == ["..", *names]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a name is always text, or a link needs rights.")
def test_odd_entries_do_not_block_their_folder(start):
    Path("a.txt").write_text("S.E")
    Path("b.txt").symlink_to("b.txt")
    Path("c.txt").symlink_to("nowhere")
    os.mkfifo("d.txt")
    Path(os.fsdecode(b"e\xe9.txt")).write_text("S#E")
    user = start("a.txt")
    assert user.keys("]").maze == maze_of("S#E") and user.pixels()
    assert user.keys("] o down").pixels() and len(user.screen.items) == 3
    assert user.keys("enter").maze == maze_of("S#E")
    assert user.keys("o tab tab").pixels() and user.screen.items[0].name == "e\udce9.txt"


def test_the_browser_lists_pictures_posts_and_source_code(start):
    names = [f"a.{suffix}" for suffix in ("bmp", "cc", "gif", "h", "jpeg", "JPG", "js", "md", "txt")]
    for name in [*names, "a.exe"]:
        Path(name).write_text("S.E")
    assert [item.name for item in start("a.txt").keys("o").screen.items] == ["..", *names]


def test_the_drives_are_found():
    places = (__file__, os.environ.get("SYSTEMROOT", __file__))
    assert {Path(Path(place).anchor) for place in places} <= set(files.drives())


@pytest.mark.parametrize("way", ["o tab", "o tab tab" + " backspace" * 20], ids=["recent", "above the top folder"])
def test_the_browser_reaches_another_drive(start, monkeypatch, tmp_path, way):
    (stick := tmp_path / "stick").mkdir()
    (stick / "a.txt").write_text("S#E")
    monkeypatch.setattr(browser, "drives", lambda: [stick])
    user = start().keys(way)
    user.click("item", [item.path for item in user.screen.items].index(stick))
    assert user.keys("enter").maze == maze_of("S#E")

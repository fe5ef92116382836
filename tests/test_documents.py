"""Opening, editing and saving, through the window."""

import errno
import os
from pathlib import Path

import pygame
import pytest
from helpers import maze_of

from visualizer import load
from visualizer.app.player import Player
from visualizer.formats import read
from visualizer.generate import generate
from visualizer.storage import bundled, data_folder


def file(name, picture):
    Path(name).write_text(picture.replace("/", "\n"), "utf-8")
    return Path(name).absolute()


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[0])
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: held.__setitem__(0, text))
    return held


def test_a_dropped_file_starts_a_clean_run_and_shows_its_name(start):
    user = start().keys("shift+right f9")
    user.drop(file("미로 1.txt", "0 0/1 0"))
    assert (user.maze, user.position) == (maze_of("S./#E"), 0) and not user.screen.moment.board.any()
    assert "미로 1.txt" in user.words() and "1 is wall; start and exit at the corners" in user.words()


def test_a_bad_file_is_explained_and_the_maze_stays(start):
    user = start().keys("right")
    user.drop(file("bad.txt", "0 0 0/0 0/0 0 0"))
    assert "Line 2, column 3" in user.words()
    assert (user.keys("enter").maze, user.position) == (load("dead-end"), 1)


def test_a_dropped_python_file_is_only_read(start):
    user = start()
    user.drop(file("a.py", "open('ran', 'w')/maze = [[0, 0], [1, 0]]"))
    assert user.maze == maze_of("S./#E") and not Path("ran").exists()


def test_brackets_walk_through_a_file_and_its_folder_past_bad_files(start):
    file("m10.txt", "S..E")
    file("m3.txt", "S.S")
    user = start(file("m2.txt", "S./E.//S./.E"))
    assert user.keys("]").maze == maze_of("S./.E")
    assert "second start" in user.keys("]").words()
    assert user.keys("]").maze == maze_of("S..E")
    assert user.keys("1 ] ] [").maze == load("classic")


def test_the_browser_by_keys(start):
    Path("sub").mkdir()
    file("sub/a.txt", "S.E")
    file("sub/b.txt", "S#E")
    user = start().keys("o down")
    user.until(lambda: "never backtracks" in user.words())
    assert user.keys("enter").maze == load("classic")
    assert user.keys("o tab tab enter b enter").maze == maze_of("S#E")
    assert "b.txt" in user.keys("1 o tab").words()


def test_an_ambiguous_file_is_settled_by_the_user(start):
    user = start(file("a.txt", "11111/10001/10101/10001/11111"))
    assert user.name == "Picker" and user.maze == load("dead-end")
    user.keys("f f")
    for cell in ((0, 0), (1, 3), (3, 1)):
        user.click_cell(cell)
    assert user.keys("enter").maze == maze_of("#####/#..S#/#.#.#/#E..#/#####")


def test_flipping_and_naming_the_walls(start):
    user = start(file("a.txt", "S01/10E"))
    assert user.keys("f").maze == maze_of("S#./.#E")
    user.drop(file("b.txt", "S7K/KKE"))
    assert user.type("7").keys("enter").maze == maze_of("S#./..E")


def test_a_changed_file_reloads_unless_there_are_edits(start):
    user = start(file("a.txt", "S.E"))
    file("a.txt", "S..E")
    user.until(lambda: user.maze == maze_of("S..E"))
    user.keys("e right space")
    file("a.txt", "S...E")
    user.until(lambda: "changed on disk" in user.words())
    assert user.maze == maze_of("S#.E")


def test_editing_by_keys(start):
    user = start(file("a.txt", "S../.../..E")).keys("right right e right space shift+down")
    user.until(lambda: "takes 4 moves" in user.words())
    assert user.maze == maze_of("S#./.#./..E")
    assert user.keys("down s x").maze == maze_of(".#./.#./.B.")
    assert user.keys("ctrl+z ctrl+z ctrl+z ctrl+y").maze == maze_of("S#./.#./..E")
    assert user.keys("r").type("2").keys("tab right enter").maze == maze_of("S#../.#.E")
    assert user.keys("delete").maze == maze_of("S.../...E")
    assert user.keys("e").position == 0 and user.screen.moment.maze == user.maze


def test_editing_by_mouse(start):
    user = start(file("a.txt", "S.../..../...E")).click("edit")
    user.drag(user.point_of((1, 0)), user.point_of((1, 3)))
    user.until(lambda: "No route" in user.words())
    user.click_cell((1, 2))
    user.drag(user.point_of((0, 0)), user.point_of((1, 0)), user.point_of((2, 0)))
    assert user.maze == maze_of("..../##.#/S..E")
    assert user.click("undo").click("undo").click("undo").maze == maze_of("S.../..../...E")


def test_saving_never_replaces_another_notation_or_a_bundled_maze_unasked(start):
    original, before = file("a.txt", "S.E"), bundled("classic").read_bytes()
    user = start(original).keys("e right space ctrl+s tab").type("제\0목").keys("enter")
    assert (
        original.read_text() == "S.E"
        and load("a-2.txt") == maze_of("S#E")
        and load("a-2.txt").labels == {"title": "제목"}
    )
    user.keys("space ctrl+s")
    assert user.name == "Editor" and load("a-2.txt") == maze_of("S.E")
    assert "already exists" in user.keys("ctrl+shift+s").type("a").keys("enter").words()
    user.keys("enter")
    assert original.read_text() == "S.E"
    user.keys("2 delete ctrl+s enter")
    assert bundled("classic").read_bytes() == before and not any(load("classic.txt").walls)


@pytest.mark.parametrize("leaving", ["ctrl+q", "2", "]", "n enter"])
def test_unsaved_edits_are_never_lost(start, leaving):
    user = start().keys("e right space esc")
    edited = user.maze
    assert "not saved" in user.keys(leaving).words() and load(data_folder() / "unsaved-maze.txt") == edited
    assert (user.keys("esc").maze, user.app.running) == (edited, True)
    user.keys(f"{leaving} enter enter")
    assert load("dead-end.txt") == edited and (user.maze != edited or not user.app.running)
    assert not (data_folder() / "unsaved-maze.txt").exists()


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES])
def test_a_failed_save_keeps_the_file_and_the_edits(start, monkeypatch, code):
    user = start().keys("e ctrl+s enter right space")
    before = Path("dead-end.txt").read_bytes()

    def fail(_):
        raise OSError(code, "no")

    monkeypatch.setattr(os, "fsync", fail)
    assert "Nothing was changed" in user.keys("ctrl+s").words()
    assert (
        Path("dead-end.txt").read_bytes() == before
        and user.app.desk.document.unsaved
        and not list(Path().glob(".*.part"))
    )


def test_an_unexpected_error_keeps_the_edits_and_says_where_its_report_is(start, monkeypatch, capsys):
    user = start().keys("e right space esc")
    monkeypatch.setattr(Player, "update", lambda *_: 1 / 0)
    monkeypatch.setattr("visualizer.app.pauses.tune", lambda: None)
    assert user.app.run() == 70
    told, report = capsys.readouterr().err, data_folder() / "mazestep-error.txt"
    assert str(report) in told and "ZeroDivisionError" in report.read_text()
    assert "unsaved-maze.txt" in told and load(data_folder() / "unsaved-maze.txt") == user.maze


def test_a_mistake_in_a_dialog_is_explained_and_can_be_corrected(start):
    user = start().keys("n down").type("many").keys("enter")
    assert "'many' is not a whole number" in user.words()
    assert user.keys("enter ctrl+a").type("9").keys("enter").maze.rows == 9
    assert "needs a name" in user.keys("ctrl+s backspace enter").words()


def test_copy_and_paste(start, clipboard):
    user = start()
    for button in range(4):
        user.keys("ctrl+shift+c").click("button", button)
        assert read(clipboard[0]).maze == load("dead-end")
    assert clipboard[0].startswith("int[][]")
    assert user.keys("2 ctrl+c 1 ctrl+v").maze == load("classic")


def test_a_new_maze_and_cancelling_a_large_one(start):
    user = start().keys("n right down").type("8").keys("down").type("12").keys("down").type("5").keys("enter")
    assert user.maze == generate(8, 12, "branching", 5)
    user.keys("n down").type("2048").keys("down").type("2048").press("enter")
    assert user.name == "Working"
    assert user.keys("esc").maze == generate(8, 12, "branching", 5) and user.name == "Player"

"""Opening, editing and saving, through the window."""

import ctypes
import errno
import os
import signal
import sys
from pathlib import Path

import pygame
import pytest
from helpers import maze_of

from visualizer import Problem, load
from visualizer.app.screens.player import Player
from visualizer.formats import read
from visualizer.formats.write import native
from visualizer.generate import generate
from visualizer.storage import bundled, data_folder, stamp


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
    user.draw()  # After a slow opening, the player hears of the maze with its next frame.
    assert (user.maze, user.position) == (maze_of("S./#E"), 0) and not user.screen.playing.moment.board.any()
    assert "미로 1.txt" in user.words() and "1 is wall; start and exit at the corners" in user.words()


def test_a_bad_file_is_explained_and_the_maze_stays(start):
    user = start().keys("right")
    user.drop(file("bad.txt", "0 0 0/0 0/0 0 0"))
    assert "Line 2, column 3" in user.words()
    assert (user.keys("enter").maze, user.position) == (load("dead-end"), 1)


def test_a_dropped_python_file_can_be_read_without_running_it(start):
    user = start()
    user.drop(file("a.py", "open('ran', 'w')/maze = [[0, 0], [1, 0]]"))
    user.keys("right enter")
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
    assert user.keys("e").position == 0 and user.screen.playing.moment.maze == user.maze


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
    monkeypatch.setattr("visualizer.app.system.pauses.tune", lambda: None)
    assert user.app.run() == 70
    told, report = capsys.readouterr().err, data_folder() / "mazestep-error.txt"
    assert str(report) in told and "ZeroDivisionError" in report.read_text("utf-8")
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


ANNOTATED = """mazestep maze 1
# drawn for week 3
Title:  Pond
author: 김 선생
note: first
note: second
wall: 1
start: 0, 0  # the gate
exit: 1 2

0 0 0
1 0 0

Ask the class: why is it three moves?
"""


def annotated(text=ANNOTATED, encoding="utf-8"):
    Path("a.txt").write_bytes(text.encode(encoding))
    return Path("a.txt").absolute()


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("cp949", "\r\n"), ("utf-16", "\r\n")])
def test_saving_changes_only_the_lines_of_the_maze(start, encoding, newline):
    path = annotated(ANNOTATED.replace("\n", newline), encoding)
    user = start(path).keys("e right s right space ctrl+s")
    wanted = ANNOTATED.replace("0, 0 ", "0, 1 ").replace("0 0 0", "0 0 1")
    assert user.name == "Editor" and path.read_bytes().decode() == wanted.replace("\n", newline)
    user.keys("r").type("3").keys("enter ctrl+s")
    assert path.read_text("utf-8") == wanted.replace("1 0 0\n", "1 0 0\n0 0 0\n").replace("exit: 1 2", "exit: 2 2")


def test_a_new_title_keeps_the_notes(start):
    start(annotated()).keys("ctrl+shift+s tab").type("Lake").keys("enter")
    assert Path("a-2.txt").read_text("utf-8") == ANNOTATED.replace(" Pond", "Lake")
    start("classic").keys("ctrl+shift+s tab").type("Mine").keys("enter")
    notes = {name: text for name, text in read(bundled("classic").read_bytes()).maze.labels.items() if "note" in name}
    assert load("classic.txt").labels == {"title": "Mine", **notes} and len(notes) == 2


@pytest.mark.parametrize("rest", ["# mine\nS.E\n...\n", "start: 0 0\ngoal = (1, 2)\n0 0 0\n1 0 0\n"])
def test_a_file_whose_lines_cannot_be_kept_is_not_saved_over(start, rest):
    path = annotated(text := "mazestep maze 1\n" + rest)
    user = start(path).keys("e right x ctrl+s enter")
    assert path.read_text() == text and load("a-2.txt") == user.maze and user.maze.exit == (0, 1)


def notice_change(user, path):
    os.utime(path, (1, path.stat().st_mtime + 60))
    user.until(lambda: user.app.opener._changes._seen == stamp(path))
    user.settle()


def test_touching_the_file_changes_nothing(start):
    user = start(path := annotated()).keys("e right space ctrl+s")
    notice_change(user, path)
    assert user.keys("ctrl+z").maze == maze_of("S../#.E")
    notice_change(user, path)
    assert "changed on disk" not in user.words()
    assert user.keys("ctrl+s").name == "Editor" and path.read_text("utf-8") == ANNOTATED


def test_undoing_the_edits_shows_the_changed_file_and_redo_brings_them_back(start):
    user = start(path := annotated()).keys("e right space")
    notice_change(user, annotated(ANNOTATED.replace("1 0 0", "0 0 0")))
    assert user.keys("ctrl+s").name == "Dialog" and load(path) == maze_of("S../..E")
    assert user.keys("esc ctrl+z").maze == maze_of("S../..E") and "•" not in user.words()
    assert user.keys("ctrl+y").maze == maze_of("S#./#.E") and "•" in user.words()


def test_a_note_added_on_disk_survives_undo_and_save(start):
    user = start(path := annotated()).keys("e right space ctrl+s")
    notice_change(user, annotated(path.read_text("utf-8") + "note.ko: 연못\n"))
    user.keys("ctrl+z ctrl+s")
    assert path.read_text("utf-8") == ANNOTATED + "note.ko: 연못\n"


def test_discarding_never_deletes_the_rescue_copy_that_is_being_opened(start):
    user = start(annotated()).keys("e right space ctrl+q esc right space")
    user.drop(rescue := data_folder() / "unsaved-maze.txt")
    user.click("button", 1)
    assert load(rescue) == user.maze == maze_of("S#./#.E") and "week 3" in rescue.read_text("utf-8")
    user.keys("2")
    assert list(data_folder().iterdir()) == [rescue]


@pytest.mark.parametrize(
    "name", [name for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
)
def test_a_signal_keeps_the_edits_and_the_next_window_says_where(start, monkeypatch, capsys, name):
    user = start().keys("e right space esc")
    monkeypatch.setattr("visualizer.app.system.pauses.tune", lambda: None)
    rescue, number = user.app.desk.rescue, getattr(signal, name)
    monkeypatch.setattr(user.app, "tick", lambda: signal.raise_signal(number))
    monkeypatch.setattr(user.app.desk, "rescue", lambda: signal.raise_signal(number) or rescue())  # and a second one
    before = signal.signal(number, lambda *_: pytest.fail("the window does not heed it"))
    try:
        with pytest.raises(KeyboardInterrupt):
            user.app.run()
    finally:
        signal.signal(number, before)
    assert load(data_folder() / "unsaved-maze.txt") == user.maze and "unsaved-maze.txt" in capsys.readouterr().err
    assert "Your unsaved maze is kept" in start().words()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has such a console")
def test_closing_the_console_keeps_the_edits(start, monkeypatch):
    user, handlers = start().keys("e right space esc"), []
    monkeypatch.setattr("visualizer.app.system.pauses.tune", lambda: None)
    monkeypatch.setattr(ctypes.windll.kernel32, "SetConsoleCtrlHandler", lambda handler, _: handlers.append(handler))
    monkeypatch.setattr(user.app, "tick", lambda: (handlers[0](2), setattr(user.app, "running", False)))
    user.app.run()
    assert load(data_folder() / "unsaved-maze.txt") == user.maze


def test_two_windows_share_the_recent_files(start):
    first, second = start(), start()
    first.drop(file("one.txt", "S.E"))
    second.drop(file("two.txt", "S#E"))
    first.drop(file("three.txt", "S..E"))
    assert [Path(path).stem for path in start().app.settings.recent] == ["three", "two", "one"]


def test_a_busy_clipboard_is_explained(start, monkeypatch):
    def busy(*_):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    user = start()
    for chord in ("ctrl+c", "esc ctrl+v"):
        assert "using the clipboard" in user.keys(chord).words()


def test_running_out_of_memory_is_one_message(start, monkeypatch, capsys):
    user = start().keys("e right space esc")
    with monkeypatch.context() as patch:
        patch.setattr("visualizer.formats.read", lambda *_: bytes(2**62))
        assert "not enough memory" in user.keys("2").words()
    user.keys("esc")
    monkeypatch.setattr(Player, "update", lambda *_: bytes(2**62))
    monkeypatch.setattr("visualizer.app.system.pauses.tune", lambda: None)
    assert user.app.run() == 2 and "not enough memory" in capsys.readouterr().err
    assert load(data_folder() / "unsaved-maze.txt") == user.maze


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_odd_names_and_loops_of_links_in_the_window(start):
    user = start(file(name := os.fsdecode(b"\xb9\xcc.txt"), "S.E")).keys("x up up enter enter ctrl+s enter")
    assert Path(name.replace(".txt", "-sheet.pdf")).exists() and load(name.replace(".", "-2.")) == user.maze
    Path("loop.txt").symlink_to("loop.txt")
    assert "in a circle" in user.keys("ctrl+shift+s").type("loop").keys("enter").words()


def test_the_window_takes_symbols_and_lines_for_a_file(start):
    Path("two.txt").write_text("#####\n#S E#\n#####\nSecond\naaaaa\napbqa\nabbca\naacca\n")
    window = start("two.txt").keys("shift+f")
    for typed in ("a", "q", "1,1", "5-8"):
        window.type(typed).keys("tab")
    window.keys("enter")
    assert window.maze == maze_of("#####/#E.S#/#...#/##..#")


def test_a_fault_in_the_first_maze_does_not_shut_off_the_others(start):
    path = file("two.txt", "First/#####/#S..#/###./#E..#/#####/Second/#####/#S.E#/#####")
    with pytest.raises(Problem, match=r"4 cells.* first of 2 grids.*--case"):
        load(path)
    window = start()
    window.drop(path)
    assert "first of 2 grids" in window.words() and "--case" not in window.words()
    window.keys("tab tab tab tab").type("2").keys("enter")
    assert window.maze == maze_of("#####/#S.E#/#####")


def test_where_no_grid_is_found_the_lines_can_be_typed_at_once(start):
    window = start()
    window.drop(file("blank.txt", "board = [/" + "    [0, 0, 0],/" * 3 + "]/" + "fill(board)/" * 6))
    assert "No maze was found" in window.words()
    window.type("1-5").keys("enter")
    assert window.maze == maze_of("S../.../..E")


def test_clearing_and_saving_drops_the_old_title_and_keeps_the_users_other_lines(start):
    Path("mine.txt").write_text(native(load("dead-end")) + "\nSee week 3.\n", "utf-8")
    start("mine.txt").keys("e delete ctrl+s")
    assert not load("mine.txt").labels and not any(load("mine.txt").walls)
    assert "See week 3." in Path("mine.txt").read_text("utf-8")

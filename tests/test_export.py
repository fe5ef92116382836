import re
from pathlib import Path

import numpy as np
import pytest
from helpers import distances, mazestep, recorded
from PIL import Image

from visualizer import load, search, solve
from visualizer.export.pictures import GIF_SIZE, Scene, export_gif
from visualizer.export.worksheet import answers, like_mazes
from visualizer.timeline.record import Timeline


def pages(name):
    return len(re.findall(rb"/Type /Page\b", Path(name).read_bytes()))


def test_a_png_shows_the_step_that_was_asked_for(monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    for name, options in (("first", "--step 0"), ("last", "--step 210"), ("end", "")):
        mazestep("export", "dead-end", "-o", f"{name}.png", "--board", *options.split())
    areas = [
        {colour: count for count, colour in Image.open(f"{name}.png").getcolors(10**6)} for name in ("first", "last")
    ]
    assert areas[1][0xF0, 0x9D, 0x8B] > 50 * areas[0][0xF0, 0x9D, 0x8B]
    assert Path("last.png").read_bytes() == Path("end.png").read_bytes()


def test_a_long_gif_is_sampled():
    mazestep("export", "large", "-a", "bfs", "--board", "-o", "a.gif")
    with Image.open("a.gif") as gif:
        assert 250 < gif.n_frames <= 300


def test_each_frame_of_a_gif_shows_its_step():
    scene = Scene(recorded(load("classic")), "Classic")
    export_gif(Path("a.gif"), scene, lambda share: None)
    with Image.open("a.gif") as gif:
        assert gif.n_frames == scene.track.last + 1
        for step in (0, 1, 50, scene.track.last):
            gif.seek(step)
            error = np.abs(np.asarray(gif.convert("RGB"), int) - scene.picture(step, GIF_SIZE))
            assert error.mean() < 3 and (error > 90).mean() < 0.0001


def test_worksheets_have_keys():
    mazestep("export", "classic", "-o", "one.pdf", "--lang", "ko")
    mazestep("export", "classic", "-o", "class.pdf", "--copies", 3)
    assert (pages("one.pdf"), pages("class.pdf")) == (2, 6)
    maze = load("dead-end")
    assert dict(answers(search.start(maze, "bfs"))) == distances(maze)
    written = list(answers(search.start(maze, "dfs")))
    assert [number for _, number in written if number] == list(range(1, 24)) and ((2, 4), None) in written


def test_a_class_gets_different_mazes_of_like_difficulty():
    mazes = like_mazes(7, 7, 30, 1, None)
    marked = [solve(maze, "dfs").counts["marked"] for maze in mazes]
    assert len(set(mazes)) == 30 and max(marked) - min(marked) <= 10 and mazes == like_mazes(7, 7, 30, 1, None)


def test_from_the_window_nothing_is_replaced_unasked(start):
    Path("dead-end.png").write_text("mine")
    user = start().keys("right x enter enter")
    assert Path("dead-end.png").read_text() == "mine"
    user.keys("x enter").click("button", 0)
    assert Image.open("dead-end.png").size == (1920, 1080)
    user.keys("c x left enter").type("2").keys("enter")
    assert pages("dead-end.pdf") == 4


def test_a_cancelled_export_leaves_no_file(start):
    user = start().keys("x right right")
    user.press("enter")
    job = user.screen.job
    user.until(lambda: (job.share or 0) > 0.15)
    user.keys("esc").until(job.done)
    assert user.name == "Player" and not [path for path in Path().iterdir() if path.is_file()]


def test_the_window_exports_its_own_run_and_records_no_second(start, monkeypatch):
    user = start().keys("end left")
    monkeypatch.setattr(Timeline, "__init__", lambda *_: pytest.fail("a second run takes as much memory again"))
    before = user.screen.playing.moment.board.copy()
    user.keys("x right enter x right right right enter")
    mazestep("export", "dead-end", "--board", "--step", user.position, "-o", "same.png")
    assert Path("dead-end.png").read_bytes() == Path("same.png").read_bytes()
    with Image.open("dead-end.gif") as gif:
        assert gif.n_frames > 100 and (user.screen.playing.moment.board == before).all()

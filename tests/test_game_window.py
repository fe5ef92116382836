"""The course, played through key and mouse events."""

import json
from itertools import pairwise, product
from pathlib import Path

import pytest
from helpers import maze_of

from visualizer import solve
from visualizer.game.level import course
from visualizer.maze import DIRECTION_NAMES
from visualizer.storage import data_folder
from visualizer.timeline.script import script_of


def choose_cell(user, cell, mouse):
    if mouse:
        user.click_cell(cell)
        return
    row, col = user.screen.board.focus
    moves = (
        ["down"] * (cell[0] - row) + ["up"] * (row - cell[0]) + ["right"] * (cell[1] - col) + ["left"] * (col - cell[1])
    )
    user.keys(" ".join([*moves, "enter"]))


def give(user, answer, mouse):
    task = user.screen.task
    question = task.question
    if isinstance(answer, tuple) and question.kind == "dfs-move":
        way = maze_of("B").direction(question.cell, answer)
        user.click("move", way) if mouse else user.keys(DIRECTION_NAMES[way])
    elif isinstance(answer, tuple):
        choose_cell(user, answer, mouse)
    elif question.kind == "line":
        line = script_of(task.timeline.run).listing.line_of[answer]
        user.click("line", line) if mouse else user.keys("up " * 15 + "down " * (line - 1) + "enter")
    else:
        index = question.options.index(answer)
        user.click("option", index) if mouse else user.keys("abcd"[index])


def play(user, mouse, badly=False):
    task = user.screen.task
    if task.level.task == "walk":
        user.keys("up left up" * badly)
        for before, cell in pairwise(solve(task.maze).route):
            user.click_cell(cell) if mouse else user.keys(DIRECTION_NAMES[maze_of("B").direction(before, cell)])
    elif task.level.task == "build":
        solution = task.solution()
        from visualizer.game.build import toggled

        spare = (cell for cell in product(range(5, 0, -1), repeat=2) if cell not in (*solution, task.maze.exit))
        harmless = next(
            cell
            for cell in spare
            if task.meets(toggled(task.maze, {*solution, cell}))
            and not any(task.meets(toggled(task.maze, {one, cell})) for one in solution)
        )
        for cell in [harmless] * badly + sorted(solution):
            choose_cell(user, cell, mouse)
    while not task.done:
        question, number = task.question, task.number
        if badly:
            wrong = [option for option in question.options if option != question.answer]
            give(
                user,
                wrong[0]
                if wrong
                else "mark"
                if question.kind == "line"
                else next(cell for cell in ((0, 0), (0, 1), (1, 0)) if cell not in (question.answer, question.cell)),
                mouse,
            )
            assert task.number == number
        give(user, question.answer, mouse)
        assert task.number == number + 1
    user.keys("space") if user.name != "Finish" else None
    assert user.name == "Finish"


def saved():
    return json.loads((data_folder() / "progress.json").read_text("utf-8"))["levels"]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
def test_every_level_can_be_played_to_three_stars(start, mouse):
    user = start().keys("m")
    user.click("game").click("tab", "tracing").click("level", 0) if mouse else user.keys("g tab enter")
    for level in course():
        assert user.screen.title == level.title
        play(user.click("button", 0) if mouse else user.keys("enter"), mouse)
        user.click("choose") if mouse else user.keys("enter")
    assert saved() == {level.id: {"title": level.title, "stars": 3} for level in course()}
    first = user.screen.task.maze
    play(user, mouse)
    assert user.keys("enter").screen.task.maze != first


def test_wrong_play_does_not_earn_three_stars(start):
    user = start().keys("m g tab")
    for index in range(len(course())):
        play(user.click("level", index).keys("enter"), mouse=True, badly=True)
        user.keys("esc")
    assert len(saved()) == len(course()) and all(level["stars"] < 3 for level in saved().values())


def test_a_level_that_was_guessed_through_is_not_won_and_offers_a_fresh_maze(start):
    user = start().keys("m g tab").click("level", 16).keys("enter")
    seen = user.screen.task.maze
    play(user, mouse=True, badly=True)
    assert "Not yet" in user.words() and saved()["final"]["stars"] == 0
    assert user.keys("enter").screen.task.maze != seen
    play(user, mouse=True)
    assert saved()["final"]["stars"] == 3


def test_a_second_hint_costs_a_star_and_a_teachers_level_is_saved(start):
    Path("corner.toml").write_text('title = "Corner"\ntask = "walk"\nmaze = "S.\\n#E"')
    user = start().keys("g tab")
    user.drop(Path("corner.toml"))
    assert "Go right" in user.keys("enter h h").words()
    user.keys("right down")
    assert list(saved().values()) == [{"title": "Corner", "stars": 2}]


def test_fog_hides_what_is_not_next_to_you(start):
    pictures = []
    for far in ("..E", "#.E", "E.#"):
        Path("a.toml").write_text(f'title = "A"\ntask = "walk"\nmaze = "S..\\n...\\n{far}"')
        user = start().keys("g tab")
        user.drop(Path("a.toml"))
        pictures.append(user.keys("enter").pixels())
    assert len(set(pictures)) == 1


def test_a_press_while_the_search_runs_on_is_no_answer(start):
    user = start().keys("g tab").click("level", 5).keys("enter")
    user.click_cell((0, 0))
    assert user.screen.task.mistakes == 0 and "Hidden" in user.words() and not user.spots("call")

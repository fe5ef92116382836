"""Levels with cards: they are won through real events, and an arrangement does what its code does."""

import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from helpers import mazestep, need, random_maze

from visualizer.app.screens.course import PARTS, Course
from visualizer.cards.deck import FUNCTIONS
from visualizer.cards.running import filmed, run
from visualizer.cards.source import written
from visualizer.game.begin import begin
from visualizer.game.level import course, load_level, teachers_course
from visualizer.game.progress import Progress
from visualizer.words import LANGUAGES, BadInput, voice

LEVELS = course(PARTS["cards"])
BY_ID = {level.id: level for level in LEVELS}


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr("visualizer.app.screens.bench.FINISH_DELAY", 0.001)


def enter(start, id):
    return start().keys("g").click("level", LEVELS.index(BY_ID[id])).keys("enter")


def focus_on(user, name):
    task = user.screen.task
    column = task.program if name in task.program else task.spare
    user.keys(("left " if name in task.program else "right ") + "up " * 12 + "down " * column.index(name))


def arrange(user, program, mouse):
    for name in (*user.screen.task.program, *program):
        if mouse:
            user.click("card", name)
        else:
            focus_on(user, name)
            user.keys("enter")


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize("level", LEVELS, ids=BY_ID)
def test_every_level_is_won(start, level, mouse):
    user = enter(start, level.id)
    if level.task == "cards":
        arrange(user, level.solution, mouse)
    for row, col in user.screen.task.solution() if level.task == "hunt" else ():
        if mouse:
            user.click_cell((row, col))
        else:
            user.keys("up " * 6 + "left " * 6 + "down " * row + "right " * col + "enter")
    user.click("last") if mouse else user.keys("end")
    user.until(lambda: user.name == "Finish")
    assert Progress().stars(level.id) == 3


@pytest.mark.parametrize("language", ["python", "java"])
def test_no_level_is_won_as_given_or_by_the_solution_before(language):
    building = [level for level in LEVELS if level.task == "cards"]
    for before, level in pairwise([building[0], *building]):
        task = begin(level, 0)
        task.code_language = language
        assert not task.succeeds(task.results())
        # The levels that begin from nothing ask for the same program again, on purpose.
        if level.given and before.function == level.function and before is not level:
            task.arrange(level.given if level.solution == before.solution else before.solution)
            assert not task.succeeds(task.results()), level.id


def arrangements(count):
    random = Random(1)
    for seed in range(count):
        name = random.choice(["how-far", "find-path", "find-path", "shortest", "shortest", "region"])
        right = next(level.solution for level in reversed(LEVELS) if level.function == name and level.solution)
        program = [card for card in right if random.random() < 0.85]
        for card in random.sample(list(FUNCTIONS[name].cards), random.randint(0, 2)):
            program = [other for other in program if other != card]
            program.insert(random.randint(0, len(program)), card)
        yield name, tuple(program), random_maze(seed, 2, 4)


def test_an_arrangement_does_what_its_python_does():
    troubles = set()
    for name, program, maze in arrangements(150):
        ours, names = run(name, program, maze, "python"), {"__name__": "saved"}
        troubles.add(ours.trouble)
        if ours.trouble != "work":
            exec(written(FUNCTIONS[name], program, "python").text, names)
            try:
                theirs = names["solve"](list(map(list, maze.grid())), maze.start, maze.exit)
            except (IndexError, RecursionError):
                theirs = None
            assert ours.value == theirs, (program, maze)
    assert {None, "edge", "overflow"} <= troubles


def test_an_arrangement_does_what_its_java_does():
    need("javac")
    cases = [(*case, ours) for case in arrangements(80) if (ours := run(*case, "java")).trouble != "work"]
    calls = []
    for at, (name, program, maze, _) in enumerate(cases):
        Path(f"P{at}.java").write_text(written(FUNCTIONS[name], program, "java").text.replace("Main", f"P{at}"))
        grid, start, exit = (
            json.dumps(part).translate(str.maketrans("[]", "{}"))
            for part in (list(map(list, maze.grid())), maze.start, maze.exit)
        )
        call = f"P{at}.solve(new int[][] {grid}, new int[] {start}, new int[] {exit})"
        calls.append(f'try {{ System.out.println({call}); }} catch (Throwable t) {{ System.out.println("null"); }}')
    Path("All.java").write_text(f"class All {{ public static void main(String[] a) {{ {' '.join(calls)} }} }}")
    subprocess.run(["javac", *Path().glob("*.java")], check=True)
    printed = subprocess.check_output(["java", "-cp", ".", "All"], timeout=60).split()
    assert list(map(json.loads, printed)) == [ours.value for *_, ours in cases]


def test_the_maze_that_beats_a_program_becomes_the_next_opponent(start):
    user = enter(start, "any-maze")
    arrange(user, ("edge-no", "wall-no", "exit-yes", "ask-if"), mouse=True)
    user.keys("end").until(lambda: user.name == "CardsScreen" and len(user.screen.task.mazes) == 3)
    assert "stack overflows" in user.keys("end").words() and not Progress().stars("any-maze")


@pytest.mark.parametrize("chords", ["ctrl+s", "j ctrl+s"])
def test_saved_cards_are_a_program_that_passes(start, chords):
    need(*["javac"] * ("j" in chords))
    user = enter(start, "any-wave")
    arrange(user, BY_ID["any-wave"].solution, mouse=True)
    user.keys(chords)
    assert mazestep("check", "Main.java" if "j" in chords else "mine.py").returncode == 0
    assert "j" in chords or subprocess.check_output([sys.executable, "mine.py"]).split() == [b"3"]


def test_a_card_is_dragged_into_place_and_out_again(start):
    user = enter(start, "someone-knows")
    user.drag(user.spots("card", "arrived-0")[0].rect.center, user.spots("card", "next-plus-one")[0].rect.center)
    assert user.screen.task.program == ("arrived-0", "next-plus-one")
    user.drag(user.spots("card", "arrived-0")[0].rect.center, user.spots("pile", None)[0].rect.center)
    assert user.screen.task.program == ("next-plus-one",)


def test_a_card_after_a_return_says_that_it_never_runs(start):
    user = enter(start, "someone-knows").click("card", "arrived-0")
    assert "never reached" in user.words() and "A return ends the call" in user.keys("h").words()


def test_a_hunt_praises_the_maze_that_breaks_the_program(start, monkeypatch):
    monkeypatch.setattr("visualizer.app.screens.bench.FINISH_DELAY", 60)
    user = enter(start, "hunt-first-answer")
    assert "UNBROKEN" in user.keys("end").words()
    user.click_cell((0, 1))
    user.screen.playback.seek(user.screen.timeline.last)
    assert "BROKEN!" in user.words()
    assert user.keys("esc").name == "Course" and Progress().stars("hunt-first-answer") == 3


def test_a_crash_stops_on_the_card_that_caused_it():
    program = ("oldest", "skip-reached", "skip-closed", "one-more", "join")
    timeline = filmed("shortest", program, BY_ID["the-flood"].maze, "java")
    assert written(FUNCTIONS["shortest"], program, "python").card_at[timeline.run.notes.lines[-1]] == "skip-reached"


def test_a_half_built_program_survives_quitting(start):
    user = enter(start, "the-edge").click("card", "edge-no")
    focus_on(user, "edge-no")
    user.keys("shift+up").app.stage.close_all()
    assert enter(start, "the-edge").screen.task.program == ("wall-no", "exit-yes", "edge-no", "right")


def test_a_mistake_plays_out_and_is_told_in_both_languages(start):
    user, said = enter(start, "lost-message").keys("space"), []
    user.screen.playback.seek(0)
    for voice.language in LANGUAGES:
        said += [user.keys("pagedown").words() for _ in range(user.screen.timeline.last)]
        user.screen.playback.seek(0)
    assert any("The news stops here" in words for words in said) and any("소식이 여기서" in words for words in said)


def test_hints_lead_to_the_solution_and_the_first_is_free(start):
    user = enter(start, "lost-message")
    assert user.keys("h").screen.task.stars == 3
    assert "You do not need “Ask each neighbour.”" in user.keys("h").words() and user.screen.task.stars == 2


def test_a_level_file_can_only_name_cards():
    Path("a.toml").write_text('title = "A"\ntask = "cards"\nfunction = "how-far"\nmaze = "S.E"\ncards = ["print(1)"]')
    with pytest.raises(BadInput, match="is not one of arrived-0"):
        load_level(Path("a.toml"))


def test_a_teachers_folder_is_a_course_whose_results_can_be_handed_in(start):
    Path("week").mkdir()
    for source in sorted(PARTS["cards"].glob("*.toml"))[:2]:
        Path("week", source.name).write_bytes(source.read_bytes())
    user = start()
    user.app.stage.show(Course(user.app.stage, user.app.settings, teachers_course(Path("week"))))
    arrange(user.keys("tab enter enter"), LEVELS[0].solution, mouse=True)
    user.keys("end").until(lambda: user.name == "Finish")
    assert "Add your own step" in user.keys("enter").words()
    user.keys("esc esc ctrl+s").type("=김하나").keys("enter")
    rows = [line.split(",") for line in Path("mazestep-김하나.csv").read_text("utf-8-sig").splitlines()]
    assert [(row[0], row[3]) for row in rows] == [("name", "stars"), ("'=김하나", "3"), ("'=김하나", "0")]
    Path("week/bad.toml").write_text("title = 1")
    assert b"bad.toml" in mazestep("game", "week").stderr

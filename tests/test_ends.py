"""Where a maze from another program starts and ends: by its marks, by the words around it, or else by a question."""

import json

import pytest
from helpers import maze_of
from test_formats import text
from test_surroundings import CORNERS, DIGITS, LITERAL, SPACED, WALLED

from visualizer import Problem
from visualizer.formats import Hints, Unsure, read

WALLED_DIGITS = "/".join(" ".join("1" if cell == "#" else "0" for cell in row) for row in WALLED)
NAMED = CORNERS.with_ends([(2, 0)], [(4, 6)])


@pytest.mark.parametrize(
    "file",
    [
        LITERAL + "inicio = (2, 0)\nfin = (4, 6)",
        LITERAL + "start_node = (2, 0)\nend_node = (4, 6)",
        LITERAL + "si, sj = 2, 0\nei, ej = 4, 6",
        LITERAL + "#define START_ROW 2\n#define START_COL 0\n#define END_ROW 4\n#define END_COL 6",
        "START 2 0\nEND 4 6\n" + SPACED,
        "(2,0) (4,6)\n" + SPACED,
        "7\n7\n" + SPACED + "\n2 0\n4 6",
        SPACED + "\n출발 2 0\n도착 4 6",
        SPACED + "\n\n2,0\n4,6\n" + "EESS" * 4,
    ],
)
def test_named_ends_are_read(file):
    assert read(file).maze == CORNERS.with_ends([(2, 0)], [(4, 6)])


@pytest.mark.parametrize(
    ("file", "quote"),
    [
        (LITERAL + "mouse = [2, 0]\ncheese = [4, 6]", r"mouse = \[2, 0\]"),
        (LITERAL + "Point a{2, 0};", "Point a{2, 0};"),
        (LITERAL + "Point startAt(6, 6);", "startAt"),
        (LITERAL + "gold = {x: 2, y: 4}", "gold"),
        (LITERAL + "ratX = 2\nratY = 0", "ratX = 2 ratY = 0"),
        (LITERAL + "if x == 4 and y == 6:", "x == 4 and y == 6"),
        (LITERAL + "maze[4][6] = 9", r"maze\[4\]\[6\]"),
        (LITERAL + "init = [2, 0]\ngoal = [4, 6]", "init"),
        (LITERAL + "game = Game(maze, 2, 0, 4, 6)", "Game"),
        (json.dumps({"grid": DIGITS, "from": [2, 0]}, indent=1), "2, 0"),
        ("7 7 // size\n2 0 // from here\n" + SPACED, "2 0 // from"),
        (SPACED + "\nS 2 0\nE 4 6", "S 2 0"),
        (SPACED + "\n[2,0]\n[4,6]", r"'\[2,0\]'"),
        (LITERAL + "start = {3, 1}\ngoal = {5, 7}\nlocal steps = 0", "'3 1', which does not settle"),
    ],
)
def test_numbers_that_may_be_the_ends_are_a_question(file, quote):
    with pytest.raises(Unsure, match=quote):
        read(file)
    assert read(file, Hints((2, 0), (4, 6))).maze == CORNERS.with_ends([(2, 0)], [(4, 6)])


@pytest.mark.parametrize(
    "code",
    [
        "for step in range(0, 4): pass",
        "show(figsize=(5, 4), color=(255, 4, 4))",
        "steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
        "board = Board(7, 7)",
        "assert maze[1][1] == 1",
        "done = at == (6, 6)\nprint(maze[2][0])",
    ],
)
def test_other_numbers_leave_the_ends_at_the_corners(code):
    assert read(LITERAL + code).maze == CORNERS


def test_each_3_is_an_exit():
    assert len(read(text("20003/01110/00003/01110/00003")).maze.exits) == 3


def test_a_robot_among_walls_of_o():
    assert read(text("OOOOOO/O .  U/O OO O/OXO  O/OOOOOO")).maze == maze_of("######/#....E/#.##.#/#S#..#/######")


def test_2_and_3_are_no_customary_pair_among_other_digits():
    assert "3 is the start" in read(text("8888888/8311118/8888818/8211118/8888888")).account


def test_two_letters_among_coins_are_not_taken_for_the_ends():
    with pytest.raises(Unsure, match="'R' is rare"):
        read(text("+-+-+-+/|C C R|/+ +-+ +/|C C G|/+-+-+-+"))


def test_that_the_row_comes_first_is_said_where_either_order_fits():
    assert "row comes first" in read(SPACED + "\nstart = (0, 4)\nend = (6, 0)").account
    with pytest.raises(Unsure, match="does not settle"):
        read(SPACED + "\nstart 0, 4\nend 6, 0")
    assert "row comes first" not in read(SPACED + "\nstart 2, 0\nend 6, 0").account


@pytest.mark.parametrize("form", ["{ends}{maze}", "{maze}{ends}"])
def test_each_of_several_literals_has_its_own_ends(form):
    file = "".join(form.format(maze=LITERAL, ends=f"start = ({row}, 0)\nend = (4, 6)\n") for row in (0, 1, 2))
    assert [read(file, Hints(case=case)).maze.start for case in (1, 2, 3)] == [(0, 0), (1, 0), (2, 0)]


def test_a_digit_may_mark_an_end_in_a_spaced_drawing():
    rows = [" ".join(row).translate(str.maketrans("SE.", "0X ")) for row in WALLED]
    assert read("\n".join(rows)).maze == maze_of("/".join(WALLED))


@pytest.mark.parametrize("file", [f"7 7\n{SPACED}\n1 1\n7 1", LITERAL + "start = (3, 3)\nend = (5, 1)"])
def test_ends_that_fit_only_when_counted_from_1_are_both_asked_for(file):
    with pytest.raises(Unsure, match=r"does not settle .* the start"):
        read(file, Hints(exit=(6, 0)))


def test_2_and_3_are_not_taken_for_the_ends_among_other_codes():
    with pytest.raises(Unsure):
        read(text("11151/12001/10301/14001/11111"), Hints(wall="1"))


def test_ends_that_fit_only_with_the_column_first_are_both_asked_for():
    with pytest.raises(Unsure, match="does not settle"):
        read("start=1,3\nend=7,5\n" + "\n".join(WALLED).replace("S", ".").replace("E", "."))


def test_2_and_3_in_a_drawing_do_not_outrank_the_ends_below_it():
    with pytest.raises(Unsure):
        read(text("4 5/...#2/#.#../#3..#/###../0 0/3 4"))


def test_many_3s_are_things_on_the_floor():
    with pytest.raises(Problem, match="could be a wall, floor"):
        read(text("111111111/100303001/103010301/100020001/130010031/100000001/111111111"))


@pytest.mark.parametrize(
    "ends",
    ["Start Point\n{}\n\nEnd Point\n{}", "start position: {}\ngoal position: {}", "start:\n{}\nexit:\n{}"],
)
def test_ends_below_each_titled_maze_are_its_own(ends):
    file = f"MAZE #1\n\n{SPACED}\n\n{ends.format('2,0', '4,6')}\n\nMAZE #2\n\n{SPACED}\n\n{ends.format('0,1', '6,0')}\n"
    assert read(file).maze == NAMED
    assert read(file, Hints(case=2)).maze == CORNERS.with_ends([(0, 1)], [(6, 0)])


def test_ends_may_be_numbered_with_their_mazes():
    file = "".join(f"maze{n} = {DIGITS}\nstart{n} = [2, 0]\ngoal{n} = [4, {3 * n}]\n" for n in (1, 2))
    assert read(file, Hints(case=2)).maze == NAMED


def test_e_is_the_entrance_where_it_comes_first_and_the_words_agree():
    rows = [row.translate(str.maketrans("SE", "ES")) for row in WALLED]
    assert read(f"mapa = {rows}\nbuscar(mapa, entrada, salida)").maze == maze_of("/".join(WALLED))
    assert read(f"grid = {rows}\nsolve(grid)").maze == maze_of("/".join(rows))
    assert read(f"mapa = {WALLED}\nleer(entrada, salida)").maze == maze_of("/".join(WALLED))


def test_an_exit_above_the_grid_is_not_taken_for_a_wrong_size():
    assert read(text(f"1 1/7 5/{WALLED_DIGITS}")).maze == maze_of("/".join(WALLED))


def test_d_and_a_are_depart_and_arrivee_in_either_order():
    assert read(text("X..A/X.XX/XD.X/XXXX")).maze == maze_of("#..E/#.##/#S.#/####")


def test_the_ends_may_stand_before_the_size():
    assert read(text(f"(1,1)/(7,5)/7/9/{WALLED_DIGITS}")).maze == maze_of("/".join(WALLED))


def test_a_border_round_passages_is_in_doubt_even_if_it_shuts_the_exit_out():
    with pytest.raises(Unsure, match="could be the wall"):
        read(text("0000000E0/011111000/010101110/011101010/010111110/011010100/010111110/011101010/0S0000000"))


def test_doors_numbered_2_and_3_do_not_outrank_a_lettered_start():
    rows = "/".join(WALLED).replace("E", "X").replace("#.#.#.#.#", "#2#3#.#.#")
    assert read(text(rows), Hints(wall="#")).maze == maze_of("/".join(WALLED))


@pytest.mark.parametrize("remark", ["start: 2 0, exit: 4 6", "출발: 2 0, 도착: 4 6"])
def test_a_remark_beside_a_row_may_name_the_ends(remark):
    rows = SPACED.split("\n")
    assert read("\n".join([f"{rows[0]} // {remark}", *rows[1:]])).maze == NAMED


def test_one_of_two_exits_is_never_the_start():
    with pytest.raises(Unsure, match="No start"):
        read(text("#######/#.....#/#.###.E/#.....#/###E###"))


def test_a_spreadsheet_may_name_the_ends_in_rows_of_their_own():
    assert read("Start,2,0,,,,\nGoal,4,6,,,,\nMaze,,,,,,\n" + SPACED.replace(" ", ",")).maze == NAMED


def test_naming_the_wall_does_not_choose_among_three_likely_ends():
    file = text("#######/#D..k.#/#.###G#/#.....S/#######")
    with pytest.raises(Unsure, match="'D' is rare"):
        read(file, Hints(wall="#"))
    assert read(file, Hints("D", "S", "#")).maze == maze_of("#######/#S....#/#.###.#/#.....E/#######")

"""The named rules by which a file is read, on look-alikes of what courses publish."""

import json

import notations
import pytest
from helpers import maze_of
from test_formats import text, walled, with_gaps

from visualizer import Problem
from visualizer.formats import Hints, Unsure, read
from visualizer.formats.choice import best_formed
from visualizer.formats.sheet import Sheet
from visualizer.generate import generate

SMALL = "S.##/#..#/##.E"
DIGITS = "0 0 1 1\n1 0 0 1\n1 1 0 0"
POST = """Week 3 - the maze
---
1. Read the grid
2. A*
3. Print it

{}

Output
5
/**
 * Walks.
 */
int[][] moves = {{{{0, 1}}, {{1, 0}}}};
T.draw(1, 1);
}}
---
"""


@pytest.mark.parametrize(
    "grid",
    [
        DIGITS,
        "3\n4\n" + DIGITS,
        "0\n" + DIGITS,
        "3x4* o12\n" + DIGITS,
        "int maze[3][4] = {0,0,1,1,1,0,\n0,1,1,1,0,0};",
        "#define W 4\nint maze[][W] = {0,0,1,1,1,0,0,1,1,1,0,0};",
        "int maze[12] = {\n0,0,1,1,\n1,0,0,1,\n1,1,0,0};",
        "auto m = {\n" + ",\n".join(f"std::array<int, 4>{{{row}}}" for row in ("0,0,1,1", "1,0,0,1", "1,1,0,0")) + "};",
        "m = [[0,0,1,1], \\\n[1,0,0,1], \\\n[1,1,0,0]]",
        "found = [[0, 0], [0, 1], [1, 1], [1, 2]]\nm = [[0,0,1,1],[1,0,0,1],[1,1,0,0]]",
        "<table>\n<tr><td>0</td><td>0</td>\n<td>1<td>1</tr>\n<tr><td>1<td><b>0</b><td>0<td>1<tr><td>1<td>1<td>0<td>0</table>",
        "|0|0|1|1|\n|-|-|-|-|\n|1|0|0|1|\n|1|1|0|0|",
        "| | 0 | 1 | 2 | 3 |\n|:-:|-|-|-|-|\n|**0**|S|0|1|1|\n|**1**|1|0|0|1|\n|**2**|1|1|0|E|",
    ],
)
def test_a_document_gives_its_one_grid(grid):
    for file in (grid, POST.format(grid)):
        reading = read(file)
        assert (reading.maze, reading.cases) == (maze_of(SMALL), 1)


def test_a_notebook_gives_the_maze_in_its_cells():
    cells = [{"source": ["# Week 3"]}, {"source": [f"{row}\n" for row in ('m = """', *SMALL.split("/"), '"""')]}]
    assert read(json.dumps({"cells": cells, "nbformat": 4}, indent=1)).maze == maze_of(SMALL)


def test_a_document_without_a_grid_is_no_maze():
    with pytest.raises(Problem, match="No maze"):
        read(POST.format(""))


def test_a_slip_in_the_grid_is_reported_and_not_passed_over():
    with pytest.raises(Problem, match="Line 8, column 4"):
        read(POST.format("0 0 1 1\n1 0 0\n1 1 0 0\n0 0 0 0"))


@pytest.mark.parametrize("symbols", ["01XO", "0 ab", "*0@$", "o#@%", "wcse", "X SE", "1079", "8+PQ"])
def test_a_border_that_encloses_passages_is_the_wall_whatever_its_symbol(symbols):
    for seed in range(25):
        maze = walled(seed)
        got = read(notations.grid(maze, "", *symbols)).maze
        assert got.walls == maze.walls and {got.start, got.exit} == {maze.start, maze.exit}


def test_a_border_of_0_is_read_between_its_gaps():
    for seed in range(25):
        maze = with_gaps(walled(seed))
        assert read(notations.grid(maze, ",", "0", "1")).maze == maze


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("000000/011000/000010/010010/000000", "S...../.##.../....#./.#..#./.....E"),
        ("....../.####./.#..#./.#..../......", "S...../.####./.#..#./.#..../.....E"),
        ("m = {{START, EMPTY, Cell.WALL},/{WALL, EMPTY, WALL},/{WALL, EMPTY, END}};", "S.#/#.#/#.E"),
        ("1 1/2 4/######/#....#/#..#.#/######", "######/#S...#/#..#E#/######"),
        ("start,empty,wall,wall/wall,empty,empty,wall/wall,wall,empty,end", SMALL),
        ("#S####/#000#E/###0#0/#00000", "#S####/#...#E/###.#./#....."),
        ("2 4/S.##/#..E//.#../..#.", "S.##/#..E"),
        ("======/=S   =/= == =/=   E=/======", "######/#S...#/#.##.#/#...E#/######"),
        ("print(bfs())/# maze = 0 0 1/#        1 0 0/#        1 1 0/# result: 4", "S.#/#../##E"),
        ("-S--/---E", ".S../...E"),
        ("#X#/# #/#O#", "#E#/#.#/#S#"),
        ("1,1,1,1/1,200,0,1/1,1,201,1/1,1,1,1", "####/#S.#/##E#/####"),
        ("#####/..#F#/#...#/#####", "#####/S.#E#/#...#/#####"),
        ("2 2/+-+-+/    |/+-+ +/|    /+-+-+", "#####/S...#/###.#/#...E/#####"),
        (" - - /|S .|/ -   /|F .|/ - - ", "#####/#S..#/###.#/#E..#/#####"),
        ("_____/| | |/|___|", "#####/#S#.#/#.#.#/#..E#/#####"),
        ("3 4/0 1/2 3/1 0 1 1/1 0 0 1/1 1 0 0", "#S##/#..#/##.E"),
        ("int m[3][3] = {{0}, {1, 1, 0}, {0}};", "S../##./..E"),
    ],
)
def test_look_alikes(file, wanted):
    assert read(text(file)).maze == maze_of(wanted)


@pytest.mark.parametrize(
    ("file", "question"),
    [
        ("00000/00100/0S1E0/00100/00000", "could be the wall"),
        ("010000/011100/010111/111000/001000/001000", "No start or exit"),
        ("0100000/0111110/0000010/0111110/0000000/0111110/0000010", "could be the wall"),
        ("1S11/0101/010E/0111", "could be the wall"),
        ("1 1 1 0/1 0 0 1/0 0 1 1/0 0 1 1", "could be the wall"),
        ("aabb/baab/bbaa/abba", "could be the wall"),
        ("0 0 0/0 1 9/0 0 0", "'9' is rare"),
        ("3 3/1 1/2 2/0 0 0/0 0 0/0 0 0", "does not settle"),
        ("3 4/2 1/0 0 1 1/1 0 0 1/1 1 0 0", "does not settle"),
    ],
)
def test_two_possible_readings_are_a_question(file, question):
    with pytest.raises(Unsure, match=question):
        read(text(file))


def test_following_the_advice_never_gives_a_wrong_maze():
    closed = walled(1)
    drawing = "\n".join(map(",".join, notations.thin(closed).split("\n")))
    assert read(drawing).maze == read(drawing, Hints(wall="+-|")).maze == closed
    with pytest.raises(Unsure, match="'9' is rare"):
        read(text("0 0 0/0 1 9/0 0 0"), Hints(wall="1"))
    with pytest.raises(Unsure, match="'@' is rare"):
        read(text(".@.#/#.../..@."), Hints(wall="#"))
    with pytest.raises(Problem, match="no '#'"):
        read(DIGITS, Hints(wall="#"))
    with pytest.raises(Problem, match="underscores"):
        read(text("_______A/| |_  |/|_  | |/|X|_  |/|___|_|"))


def test_the_ends_and_the_lines_can_be_named():
    file = text("S.#/#.E/#../Second/q0-1/") + text("q 0 -1/-1 0 p/0 0 0")
    assert read(file, Hints(lines=(1, 3))).maze == maze_of("S.#/#.E/#..")
    assert read(file, Hints("p", "q", "-1", lines=(6, 8))).maze == maze_of("E.#/#.S/...")
    with pytest.raises(Problem, match="on those lines"):
        read(file, Hints(lines=(4, 4)))


def test_five_hundred_mazes_of_50_by_50_are_within_the_limit():
    maze = generate(50, 50, "loops", 1)
    file = "500\n" + f"50 50\n{notations.grid(maze, '', start='2', exit='3')}\n" * 500
    reading = read(file, Hints(case=500))
    assert (reading.maze, reading.cases) == (maze, 500)
    with pytest.raises(Problem, match=r"100,000 lines.*--lines"):
        read(file * 5)
    assert read(file * 5, Hints(lines=(2, 52))).maze == maze


def test_marks_that_only_the_supposed_wall_joins_raise_a_question():
    with pytest.raises(Unsure, match=r"Either \* or - could"):
        read("**@****\n*******\n--**---\n*-**-**\n--**---\n***&***")


def test_a_maze_that_lost_its_spaces_is_refused():
    with pytest.raises(Problem, match=r"Line 2 .* lost spaces"):
        read("#########\n#S # #\n# # ### #\n# # #\n### # # #\n# #E#\n#########")


def test_a_pair_that_the_code_uses_column_first_is_x_and_y():
    code = "grid = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]\nstart = [2, 0]\ngoal = [0, 2]\nprint(grid[goal[1]][goal[0]])"
    assert (read(code).maze.start, read(code).maze.exit) == ((0, 2), (2, 0))


def test_emphasis_in_a_grid_is_passed_over():
    assert read("<pre>\n<b>S</b>.##\n#..#\n##.<b>E</b>\n</pre>").maze == maze_of(SMALL)


def test_a_small_grid_with_minus_one_is_a_grid():
    assert read("0 -1 0\n0 0 -1\n-1 0 0", Hints(wall="-1")).maze == maze_of("S#./..#/#.E")


def test_a_run_of_one_letter_is_no_word():
    assert read("+--+--+--+\n|  kkkkkk|\n+ k+--+ k+\n| kkkkkkk|\n+--+--+--+").maze.rows == 5


@pytest.mark.parametrize("joint", ['"\n    "', '\\n" +\n    "', '"\n    + "'])
def test_one_string_that_is_written_a_row_to_a_line(joint):
    rows = joint.join(SMALL.split("/"))
    assert read(f'int main() {{\n  char text[] = "{rows}";\n}}').maze == maze_of(SMALL)


def test_a_table_of_records_is_named_as_one():
    with pytest.raises(Problem, match="table of records"):
        read("node,up,down,left\n1,2,,\n2,3,1,\n3,,2,1\n")


def test_a_sample_input_in_a_comment_is_read():
    assert read("# 3 4\n# 1100\n# 0110\n# 0011\n\nimport sys\nn, m = input().split()").maze == maze_of(SMALL)


def test_a_few_codes_among_floor_and_wall_are_not_costs():
    rows = ["1," * 9 + "1", "1,70,0,0,72,0,0,0,0,1", "1," * 8 + "0,1", "1,71,0,0,73,0,0,0,0,1", "1," * 9 + "1"]
    with pytest.raises(Problem, match="'70'"):
        read("\n".join(rows))


def test_a_list_of_rows_that_follows_two_pairs_is_read_whole():
    code = "board = Board((0, 0), (2, 3), ['..##',\n    '#..#',\n    '##..'])"
    assert read(code).maze == maze_of(SMALL)


def test_a_string_that_is_only_printed_is_no_maze():
    with pytest.raises(Problem, match="No maze"):
        read('match cell {\n  Start => print!("S "),\n  End => print!("E "),\n}\nlet start = (0, 0);')


def test_a_files_name_above_a_grid_is_no_row():
    assert read("maze_3x4_1700011010.txt\n\n" + SMALL.replace("/", "\n")).maze == maze_of(SMALL)


def test_a_list_of_each_rooms_doors_is_not_taken_for_a_grid():
    with pytest.raises(Problem, match="four doors"):
        read("3\n" + "0 1 0 1\n1 0 0 1\n0 0 1 1\n" * 3)


def test_a_last_row_of_typed_spaces_is_floor():
    rows = ["S #######", "# #     #", "# # ### #", "# #####E#", "         "]
    assert read("".join(",".join(row) + ",\n" for row in rows)).maze == maze_of("/".join(rows).replace(" ", "."))


def test_a_box_drawing_with_a_line_for_each_row_of_corners():
    drawn = ["╷ ╶─┬─┐", "├─╴ ╵ │", "│ ╶───┤", "└───╴ ╵"]
    assert read("\n".join(drawn)).maze == maze_of("#S#####/#...#.#/###.#.#/#.....#/#.#####/#.....#/#####E#")


def test_wide_squares_with_two_spaces_for_a_floor_cell():
    maze = with_gaps(walled(3, kind="winding"))
    assert read("\n".join("".join(("  ", "■")[wall] for wall in row) for row in maze.grid())).maze == maze


def test_of_scraps_the_tallest_is_the_one_to_complain_of():
    rule, letters = Sheet(["+--+--+"], [1]), Sheet(["+a+b+c|", "|d+e+f|", "|g+h+i|"], [3, 4, 5])
    assert best_formed([rule, letters], alone=True) == [letters]


def test_a_negative_number_above_a_grid_is_no_size():
    assert read("-16 4\n" + SMALL.replace("/", "\n")).maze == maze_of(SMALL)


def test_a_short_row_among_a_floor_that_is_not_blank_is_called_short():
    with pytest.raises(Problem, match="has 7 cells"):
        read("#########\n#S=#=E#\n#==#====#\n#=======#\n#########")


def test_a_frame_with_no_posts_inside_is_not_one_cell():
    with pytest.raises(Problem, match="'q'"):
        read("+---S-+\n| q   |\n|   q |\n|q    |\n+-E---+")


@pytest.mark.parametrize("statement", ['strcpy(map[{}],  "{}");', 'rows[{}] = "{}"'])
def test_rows_that_are_filled_in_a_statement_each(statement):
    code = "".join(f"\t{statement.format(*row)}\n" for row in enumerate(SMALL.split("/")))
    assert read(f"void fill() {{\n{code}}}").maze == maze_of(SMALL)


def test_a_lettered_heading_is_no_row():
    assert read("## A)\n" + SMALL.replace("/", "\n")).maze == maze_of(SMALL)


def test_a_box_drawing_off_any_lattice_is_a_block_a_character():
    assert read("┌ ─┬───┐\n│  │ ──┤\n│ ─┘   │\n│      │\n└───── ┘").maze.rows == 5


def test_a_size_that_is_right_is_never_called_wrong():
    with pytest.raises(Unsure, match="does not settle"):
        read("1 1\n3 1\n5\n" + "0 0 0 0 0\n0 1 1 1 0\n" * 2 + "0 0 0 0 0")


def test_a_row_with_a_letter_of_another_script_does_not_halve_the_maze():
    with pytest.raises(Problem, match=r"Line 4.* has words on it"):
        read("┌ ─┬───┐\n│  │ ──┤\n│ ─┘   │\n│ 별 │ │\n│ ───┘ │\n│      │\n└───── ┘")


@pytest.mark.parametrize(
    "file",
    [
        'class A {\n  void show() {\n    log("(" + x + ", " + y + ")");\n  }\n}\n' * 3,
        "# Solver\nIt can use:\n- A*\nRun it with make.",
        "pygame\nos\nrandom",
        'pick = ask("Search", ["BFS", "DFS", "A*"])\n' + "print(pick)\n" * 6,
        'img = new(\n    "RGBA",\n    (w, h),\n)\n' + "print(img)\n" * 6,
        "links = {\n  'a': ['b'],\n  'b': ['a', 'c'],\n  'c': ['b', 'd'],\n  'd': ['c'],\n}",
        "".join(f"{at // 2}, {at - at // 2}\n" for at in range(14)),
        "".join(f"{at // 6} {at % 6} R {'NS'[at % 2]} E\n" for at in range(36)),
        "The rooms\nare joined\nlike this:\n\n n\nw e\n s\n\nand so\nthey are\nstored.",
        "def f():\n  one()\n  two()\n  three()\n  four()\n  pass\n  \n\n# \n# MAIN\n# \nf()",
        "# CSES\nMy answers",
        "# Search\nIt has\nthese:\n- DFS\n- Greedy\n- A*\n\n#\n#\n\nRun it\nand see",
        "shape = [" + "(top + 1, left + 2),\n" * 9 + "]",
        "".join(f"{at // 4} {at % 4} R N {'NS'[at % 2]}\n" for at in range(16)),
        "6 7\n0 1 4\n1 2 9\n1 3 2\n3 4 5\n2 4 1\n4 5 3\n2 5 8",
    ],
)
def test_what_is_no_maze_is_called_that(file):
    with pytest.raises(Problem, match=r"^No maze"):
        read(file)


def test_a_narrow_grid_of_costs_is_read_on_request():
    assert read("".join(f"{at % 7} {at % 5}\n" for at in range(3, 14)), Hints(costs=True)).maze.rows == 11


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("W S W W/ W U U W/W U W W/ W U E W", "hexagonal"),
        ("__7/|_7/*_|", "sides of one room"),
        ("      #####/START     #/      # # #/      ### #", "Line 2, column 1: .* words"),
        ("#######/#S.k.q#/#k.q.k#/#q..kE#/#######", r"'k' could be a wall, floor or a slip; the grid has # \. k q"),
        ("e0A01/1B011/10A0B/11B0x", "'A' could be a wall"),
        (",rate,seed,loss/" + "7,0.95,41,0.25,3/" * 6, "No maze could be read.* '0.95'"),
        ("57 39 39 39 39 45/" + "57 00 04 00 00 57/57 00 00 12 00 57/" * 2 + "57 39 39 39 39 57", "or add --costs"),
        ("2 3/0 0.5 0/1 0 0", "'0.5' is not a cell"),
        ("######/#S...#/#.,#.#/#...E#/######", "Line 3, column 3: ','"),
        ("+--+---+/|dogcat|/+-+ow--+/|S.+.+E|/+--+---+", "could be a wall"),
        ("0 0 0/0 1 0/0 0 1", r"No exit was recognised.* \(2, 2\) holds '1'"),
        ("#### ##/#o    #/### # #/#q    #/#######", r"'o' and 'q', or .* gap at \(0, 4\)"),
        (
            "start: 1 1/exit: 3 3/+-+-+-+/|     |/+ +-+ +/|   | |/+ + + +/|     |/+-+-+-+",
            "'1 1', which does not settle",
        ),
    ],
)
def test_a_refusal_names_the_true_cause(file, cause):
    with pytest.raises(Problem, match=cause):
        read(text(file))


def test_a_size_on_two_lines_promises_no_count():
    assert "promises" not in read("3\n3\n0,0,1,\n1,0,0,\n1,1,0,").account


def test_a_call_beside_a_sample_input_does_not_move_its_start():
    assert read(DIGITS + "\n\nMy answer\nprint(bfs(1, 1))").maze == maze_of(SMALL)


def test_an_exit_marked_x_among_costs_is_no_wall():
    assert read("S 2 3\n4 5 6\n1 7 X").maze.exit == (2, 2)


def test_an_unframed_grid_with_marks_of_its_own_and_no_plain_floor_is_a_question():
    with pytest.raises(Unsure, match="Either \\* or -"):
        read(text("**#**/-*--*/-----/*--**/$*--*"))
    file = text("!##oo/oo#oo/oo##?/ooooo")
    with pytest.raises(Unsure, match="Either # or o"):
        read(file)
    assert read(file, Hints(wall="o")).maze == maze_of("S..##/##.##/##..E/#####")


def test_a_large_frame_of_ones_is_a_wall_even_if_it_shuts_passages_off():
    corridor = "1" + "0" * 15 + "1"
    rows = ["1" * 17, *[corridor, "1" * 15 + "01", corridor, "1" * 17] * 4]  # four passages
    rows[1], rows[3] = "0" * 16 + "1", "1" + "0" * 16
    assert read("\n".join(map(",".join, rows))).maze.walls == bytes(map(int, "".join(rows)))


def test_no_pair_in_a_list_of_walls_is_the_size_of_those_below_it():
    with pytest.raises(Problem, match="No maze was found"):
        read(text("20 20/1 2/2 15/5 4/5 10/5 13/5 16/5 17/5 19/5 20/7 7/8 1/8 12"))


def test_a_size_of_low_digits_is_no_row_of_a_grid_of_letters():
    rows = ["OX" * 50, "O" * 100] * 50
    with pytest.raises(Problem, match="Line 102, column 101: this row has 101 cells"):
        read("\n".join(["100", "100", *rows]) + "Z")


def test_a_grid_on_one_line_with_its_ends_after_it_is_refused_for_the_one_line():
    with pytest.raises(Problem, match="all in one line"):
        read("0010" * 100 + " 14 12 6 3")


def test_marks_of_its_own_do_not_make_a_blank_floor_a_question():
    assert read(text("#K  #  V#/#   #   #/#       #/#########")).maze.start == (0, 1)


def test_a_log_of_words_for_cells_is_a_maze():
    rows = [" ".join("WALL" if cell == "#" else "PASS" for cell in row) for row in ("#####", "...##", "##...", "#####")]
    assert read("\n".join(rows)).maze == maze_of("#####/S..##/##..E/#####")


def test_text_to_be_printed_names_no_end():
    file = "const maze = [[0, 0, 1], [1, 0, 1], [1, 0, 0]];\nlog(`start = (${row}, ${col})`);"
    assert read(file).maze == maze_of("S.#/#.#/#.E")


def test_a_margin_outside_the_wall_of_a_literal_is_no_short_cut():
    rows = ["######", "S    #", "#### #", "E    #", "######"]
    file = "".join(f'row[{number}] = " {row}";\n' for number, row in enumerate(rows, 1))
    assert read(file).maze == maze_of("/".join(rows).replace(" ", "."))
    named = read(file.replace("S", " ").replace("E", " ") + "start = (1, 5)\ngoal = (3, 2)").maze
    assert (named.cols, named.start, named.exit) == (7, (1, 5), (3, 2))


def test_a_start_that_the_code_names_elsewhere_makes_two_rare_symbols_a_question():
    board = 'board = ["======",\n"= K  =",\n"=   D=",\n"=    =",\n"======"];\n'
    with pytest.raises(Unsure, match=r"start = \{ x: 1, y: 3,"):
        read(board + 'start = {\n  x: 1,\n  y: 3,\n  facing: "up"\n}')
    assert read(board + "start = {x: 2, y: 1}").maze.exits


def test_blank_lines_between_all_rows_of_a_tiny_open_maze_are_not_dropped():
    with pytest.raises(Problem, match="Line 2 is blank"):
        read("A ###\n\n###\n\n  B")


def test_a_wall_typed_in_the_other_case_is_no_end():
    with pytest.raises(Unsure, match="is rare"):
        read(text("XXXXX/0X@0X/xXX0X/0000X/0XX0X"))


def test_a_grid_of_one_letter_could_be_floor_or_wall():
    file = text("sxxx/xxxx/xxxe")
    with pytest.raises(Unsure, match="has only x"):
        read(file)
    assert read(file, Hints(wall="#")).maze == maze_of("S.../..../...E")
    assert read(file, Hints(wall="x")).maze == maze_of("S###/####/###E")


@pytest.mark.parametrize("marks", ["XY", "ox"])
def test_which_of_two_rare_letters_is_the_start(marks):
    assert read(text("#####/#{}  #/### #/#{}  #/#####".format(*marks))).maze.start == (1, 1)


def test_two_ends_side_by_side_are_no_word():
    assert read(text("5 5/#####/## ##/#KQ #/## ##/#####")).maze == maze_of("#####/##.##/#SE.#/##.##/#####")


def test_a_level_of_two_tiles_and_a_few_codes_is_not_costs():
    rows = ["0" * 11, *["12222222221", "12111211121"] * 4, "13256789231", "1" * 11]
    with pytest.raises(Problem, match="could be a wall"):
        read("\n".join(rows[1:] * 2 + rows[:1]))


def test_gaps_in_walls_that_have_no_posts_stay_open():
    rows = "+-------+/|S      |/|----- -|/|       |/|- -----|/|      E|/+-------+"
    assert read(text(rows)).maze == maze_of("#########/#S......#/######.##/#.......#/##.######/#......E#/#########")


def test_labels_and_arrows_outside_the_gaps_are_no_rows():
    rows = "START/ v/# #####/#     #/##### #/#     #/### ###/   ^/ FINISH"
    assert read(text(rows)).maze == maze_of("#S#####/#.....#/#####.#/#.....#/###E###")


def test_a_maze_of_one_column_below_its_two_sides():
    assert read(text("4/1/S/././E")).maze == maze_of("S/././E")


def test_a_stray_space_in_one_row_does_not_make_a_list_of_the_rest():
    rows = ["**********", "5*********", "***@@@@X**", "@@@5432@@@", "* 3@@****1*", "****2@***1", "*4********"] * 2
    with pytest.raises(Problem) as refusal:
        read("\n".join(rows))
    assert "list of edges" not in str(refusal.value)


def test_a_grid_of_walls_alone_is_not_advised_to_name_the_same_symbol_either_way():
    with pytest.raises(Unsure, match=r"Either # or \."):
        read(text("K##/###/##Q"), Hints("K", "Q"))

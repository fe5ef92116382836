"""What stands around a grid, or on each of its lines, is never taken for cells."""

import json

import pytest
from helpers import maze_of
from test_formats import text

from visualizer import Problem
from visualizer.formats import Hints, Unsure, read

ROWS = ["..#....", ".##.##.", "....#..", "#.#.#.#", "..#....", ".###.#.", ".....#."]
DIGITS = [[int(cell == "#") for cell in row] for row in ROWS]
SPACED = "\n".join(" ".join(map(str, row)) for row in DIGITS)
LITERAL = "maze = [\n" + "".join(f"    {row},\n" for row in DIGITS) + "]\n"
WALLED = ["#########", "#S..#...#", "#.#.#.#.#", "#.#...#.#", "#.#####.#", "#...#..E#", "#########"]
CORNERS = maze_of("S" + "/".join(ROWS)[1:-1] + "E")


@pytest.mark.parametrize(
    ("first", "dress"),
    [
        ("// A sample", "// {1}"),
        ("/** A sample", " * {1}"),
        ("# A sample", "# {1}"),
        ("It says:", "> {1}"),
        ("maze:", '  - "{1}"'),
        ("<maze>", "  <row>{1}</row>"),
        ("", "{1}<br>"),
        ("", "{1}$"),
        ('val level = """', "    |{1}"),
        ("", 'rows.add("{1}");'),
        ("", 'text += "{1}\\n";'),
        ("", 'line{0} db "{1}"'),
    ],
)
def test_what_every_row_shares_is_dress(first, dress):
    assert read("\n".join([first, *(dress.format(*row) for row in enumerate(WALLED))])).maze == maze_of(
        "/".join(WALLED)
    )


@pytest.mark.parametrize(
    "file",
    [
        "".join(f"maze.append({row})\n" for row in DIGITS),
        "".join(f"row{at} = {row}\n" for at, row in enumerate(DIGITS)),
        "".join(f"  .byte {str(row)[1:-1]}\n" for row in DIGITS),
        "maze = [" + SPACED.replace("\n", "; ") + "];",
        "".join(f"|{'|'.join(map(str, row))}|\n" for row in DIGITS),
        "".join("".join(f"[{cell}]" for cell in row) + "\n" for row in DIGITS),
        json.dumps([row.replace("#", "█") for row in ROWS]),
    ],
)
def test_rows_in_statements_and_cells_between_dividers(file):
    assert read(file).maze == CORNERS


def test_a_left_wall_beside_a_corridor_is_no_comment():
    rows = ["#A#####", "# #   #", "# # # #", "#   #B#", "# #####"]
    assert read(text("B   /#  #/ #  /# A /#   /#   ")).maze == maze_of("E.../#..#/.#../#.S./#.../#...")
    assert read("My maze\n" + "\n".join(rows)).maze.cols == 7
    assert read(text("# #####/# #   #/#   # #/# ### #/# ###E#"), Hints(start=(0, 1))).maze.cols == 7


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("\n".join(f"{row}{' -> ' if at == 3 else '    '}{row}" for at, row in enumerate(ROWS)), "side by side"),
        (text("S.#/..#/#..//##./#../..E"), "several floors"),
        (SPACED.replace("\n", " "), "all in one line"),
        ("7 7\n" + SPACED.replace(" ", "\n"), "one column"),
        ("   S  O O   OO  O   O    O O   F ", "all in one line"),
        (text("01000/10100/01010/00101/00010"), "adjacency matrix"),
        (text("0110 1010 0011/" * 4), "'0110' is not a cell"),
        (text("========/= Maze =/========/=S   = =/= ==  E=/========"), "Line 2.* words"),
        (text("0 0 2 1 0/0 0 0 1 0/0 1 1 1 0/0 3 0 0 0").replace("0 0 0 1 0", "1 1 1 1 0"), "could be the wall"),
        (text("..X../X.X.X/...../.XX.X/...XS"), "No exit was recognised"),
        (text("1,2/3,0/3/1"), "^No maze"),
        ("7 # nodes\n0 4 2 # edges\n4 1 3\n1 3 4\n3 2 2\n" + "0 # the way in\n" * 6, "^No maze"),
        ("one two\n#\n\n" + "#" * 30 + "\n##\n" + "some words\n" * 6, "^No maze"),
        ("12,8\n" + "".join(f"{at + 10},{at // 2}\n" for at in range(30)), "^No maze"),
        ("app\n" + "│   │   ├── main.py   # starts it\n" * 5 + "│   └── tests", "^No maze"),
        ("---\nlayout: home\n---", "^No maze"),
        (text("5,5,4/0,2/1,2/3,1/3,2"), "^No maze"),
        (
            "".join(f"{name}    {at}    {at * 137}   {at * 1.7:.2f}\n" for at, name in enumerate("BNTJKQRV", 1)),
            "No maze",
        ),
        (text("S.#/..#/#..///##./#../.../..E"), "several floors"),
        ("class A {\n  #name;\n  #h_;\n  #w_;\n" + "  #other;\n" * 6, "^No maze"),
        ("var all=" + "something," * 9000, "^No maze"),
        (text("12 3 3 3 14/" + "2 -1 5 4 2/2 6 7 4 2/" * 3 + "13 3 3 3 15"), "--wall; if they are costs"),
        (text("##########/#S..,,.~.#/#,,,,,,#/#.......G#/##########"), "Line 3.* 8 cells"),
        ("def f():\n" + "  rest(now)\n" * 6 + "  for a, b in [(1, 0), (0, 1)]:", "^No maze"),
        ('say("___________");\nsay("__YOU WON__");\nsay("___________");\n' + "stop();\n" * 6, "^No maze"),
        (text("    0/00  0  00/  0/ 0    0//0/000 00000000/  0"), "Line 5 is blank"),
    ],
)
def test_what_would_pass_for_one_grid_is_named(file, cause):
    with pytest.raises(Problem, match=cause):
        read(file)


def test_a_drawing_in_strings_may_have_its_route_in_hashes():
    code = 'String s = "+ +-+\\n"\n  + "|# #|\\n"\n  + "+-+ +\\n"\n  + "|  #|\\n"\n  + "+-+ +";'
    assert read(code).maze == maze_of("#S###/#...#/###.#/#...#/###E#")


def test_a_narrow_maze_of_equals_signs():
    assert read(text("====/=S =/== =/=E =/==== ")).maze == maze_of("####/#S.#/##.#/#E.#/####")


@pytest.mark.parametrize(
    "file",
    [
        "".join(f"let level{at} = `" + "\n".join(WALLED) + "`;\n\n" for at in range(2)),
        "String[][] all = {{\n" + "\n}, {\n".join([",\n".join(f'  "{row}"' for row in WALLED)] * 2) + "\n}};",
    ],
)
def test_several_mazes_in_template_strings_or_in_one_array(file):
    assert (read(file).maze, read(file).cases) == (maze_of("/".join(WALLED)), 2)


@pytest.mark.parametrize(
    "lines",
    [
        ["SOS", *WALLED],
        ["# . S E", *WALLED],
        [*WALLED, "S", "E", "#"],
        [*WALLED, "-" * 9],
        [*WALLED, "-" * 9, *WALLED],
        [f"{row}  // row {at}" for at, row in enumerate(WALLED)],
        [WALLED[0], WALLED[1] + "   S = start", WALLED[2] + "   # = wall", *WALLED[3:]],
    ],
)
def test_titles_legends_and_rules_that_touch_the_wall(lines):
    assert read("\n".join(lines)).maze == maze_of("/".join(WALLED))


def test_a_run_of_letters_in_a_row_is_no_remark():
    rows = ["Level one", "#############", "#S#   www   #", "#     ###  E#", "#           #", "#############"]
    assert read("\n".join(rows), Hints(wall="#")).maze.rows == 5
    with pytest.raises(Problem, match="'w'"):
        read("\n".join(rows))


@pytest.mark.parametrize(
    "file",
    [
        "\n".join(" ".join(f"{cell:.18e}" for cell in row) for row in DIGITS),
        "sprite = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]\n" + LITERAL,
    ],
)
def test_numpys_long_numbers_and_a_table_of_something_else(file):
    assert read(file).maze == CORNERS


@pytest.mark.parametrize("remark", ["0表示墙", "0 = pared", "1 = path", "0 means blocked"])
def test_a_remark_says_which_digit_is_the_wall(remark):
    assert read(f"# {remark}\nm = [[0, 2, 1], [0, 0, 1], [0, 0, 3]]").maze == maze_of("#S./##./##E")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (text("#######/#S.*..#/#..*..#/#....E#/#######"), r"'\*' could be a wall"),
        (text("#######/#S.F..#/#..#..#/#....E#/#######"), "'F' could be a wall"),
        (text("#.#####/#K.#..#/#..#D.#/#.....#/#####.#"), "'D' and 'K', or .* gap"),
        (text("0001000/1111111/0001001/11S0E11/0101010/1111111/0001000"), "could be the wall"),
        (text("XWXXXX/XWWWWX/XWXXWX/XWWWWX/XXXXWXX"), "Line 5.* 7 cells"),
        (text("10,00,01,11,00/00,11,10,01,10/01,10,10,00,11/" * 2), "sides of one room"),
        (text("4 3/0 1 0/1 1 0/0 0 1/1 0 0 1/0 1 1 0"), "a table each"),
        (text("#######/#S_.~.#/#~#_#.#/#._.~_#/#_.~.E#/") + "Route\n" + text("eeesss/sseeee/eeeees"), "'~' could be"),
        (text("0012100/0112110/0002000/0113110/0000000"), "'2' could be a wall, floor"),
        (text("SXXO/OOXO/OOXX/OOXE"), "could be the wall"),
        (text("1 2 99 4 1/3 99 1 2 2/" * 3), "a cost or a slip"),
        ("#######\n#S\t  #\n# ### #\n#    E#\n#######", "Line 2 has a tab"),
        ("\n".join(f"{row} {at}" for at, row in enumerate(WALLED)), "numbers beside them"),
        (LITERAL.replace("maze", "hWalls") + LITERAL.replace("maze", "vWalls"), "a table each"),
        (text("3 5/11111/10001/11111/1 1/3 1"), "does not settle"),
        (text("3 5/#####/#...#/#####/2 2/2 4"), "does not settle"),
    ],
)
def test_a_second_meaning_is_not_passed_over(file, cause):
    with pytest.raises(Problem, match=cause):
        read(file)


def test_a_short_row_beyond_a_wall_with_a_gap_is_a_row():
    assert read(text("B        #/######## #/### #### #/A")).maze.rows == 4


def test_a_narrow_case_before_a_wide_one_is_kept():
    file = "2 12\n" + "101110111011\n" * 2 + "9 40\n" + ("1" * 40 + "\n") * 9
    assert (read(file).maze.cols, read(file).cases) == (12, 2)


def test_spaced_costs_without_a_0_or_a_1():
    assert read(text("12 3 3 3 14/" + "2 8 5 4 2/2 6 7 4 2/" * 2)).maze.cols == 5


@pytest.mark.parametrize(
    "file",
    [
        f"int main() {{}}\n/* The first\n{SPACED}*/",
        "char rows[] =\n{\n" + ",\n".join("0b" + row.replace(" ", "") for row in SPACED.split("\n")) + "\n};",
        f'val maze = """\n{SPACED}""".trimmed()',
        "char m[7][8] = {  //* or # is a wall\n" + "".join(f'  {{"{row}"}},\n' for row in ROWS) + "};",
        "A sample:\n<br>" + "\n<br>".join(ROWS),
        "\n".join("\\" * row.startswith("#") + row for row in ROWS),
    ],
)
def test_rows_at_a_comments_end_in_binary_or_in_markdown(file):
    assert read(file).maze == CORNERS


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (f"7 7 3\n{SPACED}\n2 0 4 6\n0 1 4 5\n6 4 2 5", "may name one"),
        ("m = [[0, 1, 0], [0, 1, 0], [1, 1, 0]]\nwhile stack:\n    step()", "no route joins"),
        (text("S1111/11011/11111/10111/1111K"), "could be the wall"),
        (json.dumps({"v": DIGITS, "h": DIGITS}), "a table each"),
        ("m = {\n" + ("{" + "{wall, false}, {path, true}, " * 3 + "},\n") * 4 + "};", "a list or a record"),
        (text("3 3/O . O | O/- . -/O | O . O/. - ./O . O . O"), "written between them"),
        (json.dumps({"maze": DIGITS[:3], "start": [0, 2], "end": [6, 2]}), "does not settle"),
        ("4\n4\n" + "0\n1\n" * 8, "one column"),
    ],
)
def test_other_notations_are_not_forced_into_a_grid(file, cause):
    with pytest.raises(Problem, match=cause):
        read(file)


def test_a_faulty_maze_in_a_document_is_not_passed_over_for_a_smaller_one():
    file = "some words\n" * 6 + text("########/#A Q#/# ## Q ###/#  #/########/") + "then\n" + text("####/#AB#/####")
    with pytest.raises(Problem, match="'Q'"):
        read(file)


def test_a_sparse_drawing_keeps_the_width_that_its_size_gives():
    assert read(text("4 6/  B   /  # # /#   A /      ")).maze == maze_of("..E.../..#.#./#...S./......")


def test_many_kinds_of_number_with_a_0_are_costs_only_on_request():
    file = text("4 5/3 6 0 1 2/5 5 7 2 1/0 3 6 4 4/2 1 7 3 5")
    with pytest.raises(Problem, match="--costs"):
        read(file)
    assert read(file, Hints(costs=True)).maze.costs[:3] == bytes([3, 6, 0])


def test_a_maze_that_is_passed_to_a_class_is_not_its_solution():
    code = "solution = Solver([[0, 1, 1],\n  [0, 0, 1],\n  [1, 0, 0]])\n" + "print(solution)\n" * 6
    assert read(code).maze == maze_of("S##/..#/#.E")


@pytest.mark.parametrize(
    ("opening", "row", "joint", "closing"),
    [
        ("char[][] m = {", '"{text}".toCharArray()', ",", "};"),
        ("const m = [", "'{text}'.split('')", ",", "];"),
        ("const m = [", '[..."{text}"]', ",", "];"),
        ("val m = arrayOf(", "charArrayOf({cells})", ",", ")"),
        ("$m = array(", "array({cells})", ",", ");"),
        ("m = (", "'{text}\\n'", "", ")"),
        ("m = [", '"{spaced}"', ",", "]"),
        ("m = [", '"{letters}"', ",", "]"),
        ("m = {", '"{text}\\n"', ",", "};"),
        ("#define MAP \\", '"{text}"', ", \\", ""),
        ("m = <<~END", "  {text}", "", "END"),
    ],
)
def test_literals_of_many_languages(opening, row, joint, closing):
    blank = [text.replace(".", " ") for text in WALLED]
    rows = [
        row.format(text=text, cells=str(list(text))[1:-1], spaced=" ".join(text), letters=text.replace("#", "w"))
        for text in blank
    ]
    code = "\n".join([opening, f"{joint}\n".join(rows), closing, *["go on"] * 6])
    assert read(code).maze == maze_of("/".join(WALLED))


@pytest.mark.parametrize("line", ['"row{at}": {row},', "{at}: {row},", "row{at}={packed}", "{at}0 DATA {cells}"])
def test_a_numbered_name_before_each_row(line):
    rows = [
        line.format(at=at, row=row, cells=str(row)[1:-1], packed="".join(map(str, row)))
        for at, row in enumerate(DIGITS, 1)
    ]
    assert read("\n".join(rows)).maze == CORNERS


@pytest.mark.parametrize("divider", "-:./")
def test_any_divider_between_digits(divider):
    assert read(SPACED.replace(" ", divider)).maze == CORNERS


@pytest.mark.parametrize("indent", [None, 2])
def test_a_flat_list_is_cut_at_the_width_that_is_named(indent):
    layer = {"data": [cell for row in DIGITS for cell in row], "height": 7, "width": 7}
    assert read(json.dumps({"tilewidth": 16, "layers": [layer]}, indent=indent)).maze == CORNERS


@pytest.mark.parametrize("heading", ["7 9\n# S E", "#\n \nS\nE", "; 1\n", "P1\n# drawn by hand\n9 7"])
def test_short_lines_above_a_wall_are_no_rows(heading):
    assert read("\n".join([heading, *WALLED])).maze == maze_of("/".join(WALLED))


def test_cells_that_are_syllables():
    rows = [" ".join(row).translate(str.maketrans("#.", "벽길")) for row in WALLED]
    assert read("\n".join(rows)).maze == maze_of("/".join(WALLED))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (text("000/010/000/0100/0000"), "this row has 4 cells"),
        (text("1 1 1 1 1/1 0 0/0 1/1 0 1 0 1//1 0 0 0 1/1 1 1 1 1"), "this row has 3 cells"),
        (str([list(row) for row in ["42k17z", "k3b9y2", "5z6214", "7y83kb", "219z63"] * 2]), "walls of one room"),
        (text("/".join("10" * pairs for pairs in (4, 9, 5, 12, 7))), "no grid"),
        (text("6/9/" + "#.......#/" * 5), "gives the size as 6 × 9"),
        (text("╔═╗╔╗╥╔╡/║╥╚╝╚╩╣╥/╚╩══╗╞╩╣/╞═══╩══╝"), "sides of one room"),
        (text("some words/" * 6 + "#########/S # #/# # ### #/# # #/##### # #/# E/#########"), "lost spaces"),
        (text("4 4/" + "+1 -2 *3 +1/*2 -1 +4 -3/" * 2), r"'\+1'"),
        (text("3/9/" + "#.......#/" * 7), "gives the size as 3 × 9"),
        ("board = " + str([["o"] * 6] * 6) + "\nfill(board)" * 6, "One that code builds"),
        ("{\\rtf1\\ansi\n\\f0 " + "\\\n".join(WALLED) + "}", "rich text"),
        (json.dumps([[{"kind": cell} for cell in row] for row in DIGITS]), "a list or a record"),
    ],
)
def test_the_cause_is_the_true_one(file, cause):
    with pytest.raises(Problem, match=cause):
        read(file)


def test_a_first_row_that_reads_like_a_size_is_kept():
    assert read(text("110x01/100001/101101/1y0001")).maze.rows == 4


def test_a_row_of_spaces_is_floor_beside_a_row_with_a_stray_space():
    rows = ["S X  ", "X XX  ", "  X  ", "     ", " XXX ", "   XE", "XX   "]
    assert read("\n".join(rows)).maze == maze_of("S.#../#.##./..#../...../.###./...#E/##...")


@pytest.mark.parametrize(
    "file", ["1/0/room/sword/1/1/hall/nothing/" * 5, "2/4 3 1/1 2/2 3/2//" + "9 8 1/4 9/5 6/7//" * 4]
)
def test_a_size_that_fits_a_few_numbers_by_chance_makes_no_maze(file):
    with pytest.raises(Problem, match=r"^No maze"):
        read(text(file))


def test_a_grid_on_one_line_below_its_size():
    reading = read("2\n" + ("7\n" + SPACED.replace("\n", " ") + "\n") * 2)
    assert (reading.maze, reading.cases) == (CORNERS, 2)


def test_a_count_of_rows_with_the_symbols_after_it_is_no_row():
    assert read("\n".join(["7.#o", *(row + ".." for row in ROWS)])).maze.rows == 7


def test_a_matrix_of_weights_is_no_grid_of_costs():
    with pytest.raises(Problem, match="adjacency"):
        read("\n".join(",".join(str((a * b + a + b) % 9 * (a != b)) for b in range(6)) for a in range(6)))


def test_a_word_among_spaced_digits_is_named():
    with pytest.raises(Problem, match="Line 3, column 4: 'key' is not a cell"):
        read(text("0 0 1 0 0 0 0 1 0 0 1 0/" * 2 + "0 1 0 key 0 0 1 0 0 0 1 0/" + "0 1 1 0 0 0 0 1 0 0 0 0/" * 3))


def test_a_title_in_half_blocks_is_passed_over():
    title = "\n".join(
        ["▄██▀ ▄██▄ ███▀ ▄██▄", *["██   █  █ ██   █  █", "███  ████  ██  ████"] * 2, "▀██▄ █  █ ▄██▀ █  █"]
    )
    assert read(f"/*\n{title}\n*/\n" + "wait(here)\n" * 6 + LITERAL).maze == CORNERS


def test_a_japanese_comment_does_not_make_a_file_binary():
    assert read(f"# 迷路、左上から\n{LITERAL}".encode("cp932")).maze == CORNERS


@pytest.mark.parametrize("level", ["", " " * 7])
def test_a_blank_line_between_thin_walls_without_posts_is_a_level(level):
    drawing = [" - - - ", "|S . .|", "   -   ", "|.|.|.|", level, "|.|E .|", " - - - "]
    assert read("\n".join(drawing)).maze == maze_of("#######/#S....#/#.###.#/#.#.#.#/#.#.#.#/#.#E..#/#######")


def test_the_one_long_row_is_named_below_a_size_with_the_ends_on_its_line():
    rows = [row.replace(".", " ") + "###" * (at == 3) for at, row in enumerate(WALLED)]
    with pytest.raises(Problem, match=r"Line 5, column 10: this row has 12 cells"):
        read("\n".join(["7 9 1 1 5 7", *rows]))


def test_rows_that_are_each_the_one_field_of_an_object():
    file = '{"maze": [\n' + ",\n".join(f"  {json.dumps({'cells': list(row)})}" for row in WALLED) + "\n]}"
    assert read(file).maze == maze_of("/".join(WALLED))


def test_a_size_named_v_makes_no_table_of_vertical_walls():
    assert read("int grid[V][V] = " + str(DIGITS).translate(str.maketrans("[]", "{}"))).maze == CORNERS


def test_spaced_rows_in_a_comment_of_two_dashes():
    rows = ["-- " + " ".join(row.replace(".", " ").replace("#", "W")) for row in WALLED]
    assert read("\n".join(["-- a sample", *rows])).maze == maze_of("/".join(WALLED))


def test_a_tab_in_a_drawing_of_letters_is_named():
    rows = [row.replace("#", "X").replace("...", "\t").replace(".", " ") for row in WALLED]
    with pytest.raises(Problem, match="has a tab"):
        read("\n".join(rows))


@pytest.mark.parametrize(
    "file",
    [
        "\n".join(["+---------+", *(f"|{row}|" for row in WALLED), "+---------+"]),
        "\n".join(["_" * 9, *WALLED, "-" * 9]),
        "<pre><code>" + "\n".join(WALLED) + "</code></pre>",
        "\n".join(WALLED).replace("#", "\x1b[44m#\x1b[0m"),
        'string map = @"\n' + "\n".join(WALLED) + '";',
        'let map = "\\\n' + "\\n\\\n".join(WALLED) + '\\n\\\n";',
        "\n".join(" ".join({"#": "wall", ".": "path", "S": "start", "E": "end"}[at] for at in row) for row in WALLED),
    ],
)
def test_frames_tags_colours_and_words(file):
    assert read(file).maze == read(file, Hints(wall="#")).maze == maze_of("/".join(WALLED))


def test_any_symbol_may_be_the_post_of_thin_walls():
    drawing = text("#--#--#/|S |  |/#  #  #/|    E|/#--#--#")
    assert read(drawing).maze == maze_of("#####/#S#.#/#.#.#/#..E#/#####")


def test_scattered_1s_in_two_corners_of_a_literal_are_not_surely_floor():
    with pytest.raises(Unsure, match="could be the wall"):
        read(str([[int((row * 5 + col * 2) % 7 == 0) for col in range(9)] for row in range(9)]))


def test_cells_that_are_pairs_are_named_in_a_file_of_two_mazes():
    mazes = [",\n".join(["{" + ", ".join(["{WALL, FALSE}", "{PATH, FALSE}"] * half) + "}"] * 4) for half in (2, 3)]
    with pytest.raises(Problem, match="a list or a record"):
        read("".join(f"Block maze[][6] = {{\n{maze}\n}};\n" for maze in mazes))


def test_of_two_customary_walls_and_no_floor_one_is_the_floor():
    assert read("\n".join(WALLED).translate(str.maketrans("#.", "-+"))).maze == maze_of("/".join(WALLED))


def test_a_small_size_among_the_headings_does_not_hide_the_grid():
    with pytest.raises(Unsure) as doubt:
        read(text("7 7/2/1 3/3 1/5 4/") + SPACED)
    assert doubt.value.draft.maze.rows == 7


def test_four_flags_and_a_tag_on_each_line_are_a_list():
    with pytest.raises(Problem, match="list of edges, rooms"):
        read(text("Row/" + "{1,0,0,1,-}/{0,0,1,1,-}/{1,1,0,0,K}/" * 2))


def test_sparse_codes_of_sides_that_disagree_are_not_taken_for_a_slip():
    rows = [[(row * 7 + col * 3) % 16 * ((row + col) % 3 == 0) for col in range(12)] for row in range(12)]
    with pytest.raises(Problem, match="walls of one room"):
        read("\n".join(",".join(map(str, row)) for row in rows))


@pytest.mark.parametrize("empty", ["[,]", "[ ; ]", '{"cells": [ , ]}'])
def test_a_list_with_nothing_in_it_is_passed_over(empty):
    assert read(f"seen = {empty}\n{LITERAL}").maze == CORNERS


def test_a_frame_may_end_in_overlines():
    assert read("\n".join(["_" * 11, *(f"|{row}|" for row in WALLED), "¯" * 11])).maze == maze_of("/".join(WALLED))


def test_a_word_before_the_first_row_is_not_taken_for_cells():
    with pytest.raises(Problem, match="has words on it"):
        read("--body " + "\n".join(row.replace(".", " ") + "#" * 9 for row in WALLED), Hints(wall="#"))


def test_a_large_open_field_among_words():
    rows = ["".join(" X"[(row * 7 + col * col) % 11 < 2] for col in range(30)) for row in range(30)]
    assert read("the report goes on\n" * 6 + "S" + "\n".join(rows)[1:-1] + "G").maze.rows == 30


def test_strange_marks_with_no_route_put_a_customary_wall_in_doubt():
    rows = ["*********", "*#*******", "*------**", "******-**", "*-****-**", "*------**", "*******$*", "*********"]
    with pytest.raises(Unsure, match="could be the wall"):
        read("\n".join(rows))


def test_a_blank_line_in_an_open_field_is_not_dropped():
    rows = ["S ##  ", "  #  #", " ## ##", "", "  ### ", "##   E"]
    with pytest.raises(Problem, match="Line 4 is blank"):
        read("\n".join(rows))
    assert read("\n".join(row or " " * 6 for row in rows)).maze.rows == 6


def test_things_that_are_placed_below_a_grid_are_no_rows():
    wide = [row + "....." for row in ROWS]
    with pytest.raises(Unsure, match="may name one"):
        read("\n".join([*wide, "M 2 4", "K 5 6", "1 3 3"]))


@pytest.mark.parametrize(
    ("opening", "closing"), [('echo "', '" | ./solver'), ("printf '", "' > in.txt"), ('m = "', '";')]
)
def test_a_quote_may_open_on_the_first_row_and_close_on_the_last(opening, closing):
    assert read("Try it:\n\n" + opening + "\n".join(WALLED) + closing + "\n").maze == maze_of("/".join(WALLED))


FREEHAND = [
    "+-----------+",
    "|S  |   |   |",
    "| ---  -- | |",
    "|         | |",
    "|---  ----- |",
    "|     |    E|",
    "+-----------+",
]


def test_a_map_in_bars_and_dashes_that_has_no_rooms_is_read_a_character_to_a_cell():
    assert read("\n".join(FREEHAND)).maze == maze_of("/".join(FREEHAND).translate(str.maketrans("+-| ", "###.")))


def test_a_question_about_the_walls_names_all_their_symbols():
    with pytest.raises(Unsure, match=r"Either '\+\|-' or a space \(' '\)"):
        read("\n".join(FREEHAND).replace("|     |    E|", "|     |   |E|").replace("----- |", "------|"))


def test_a_joined_string_may_begin_with_its_size():
    file = 'String input = "7 9\\n"\n' + "\n".join(f'    + "{row}\\n"' for row in WALLED) + ";"
    assert read(file).maze == maze_of("/".join(WALLED))


def test_walls_between_rooms_are_named_when_blanks_stand_for_the_posts():
    with pytest.raises(Problem, match="written between them"):
        read(text("3 3/O . O | O/-   .   -/O | O . O/.   -   ./O . O . O"))


def test_a_maze_that_is_commented_out_gives_way_to_one_that_is_not():
    spare = "".join(f"// {row.replace('.', '#', 1)}\n" for row in WALLED)
    reading = read(f"// let level = `\n{spare}// `;\n\nlet level = `\n" + "\n".join(WALLED) + "\n`;\n")
    assert (reading.maze, reading.cases) == (maze_of("/".join(WALLED)), 1)


def test_the_banner_of_a_source_file_is_not_a_maze_with_a_slip():
    banner = ["*" * 70, " " * 70, "::  :::  ".rjust(70)]
    with pytest.raises(Problem, match="No maze"):
        read("".join(f"# {line} #\n" for line in banner) + "#    build rules\nall: main.o\n")


def test_one_of_several_numbers_is_not_blamed_as_a_wrong_size():
    assert read(text("40/7/2/2/1/" + "/".join(WALLED))).maze == maze_of("/".join(WALLED))


def test_a_field_without_walls_is_not_taken_for_double_width():
    rows = [" " * 10, "  G       ", *[" " * 10] * 3, "      S   ", " " * 10]
    assert read("\n".join(rows)).maze == maze_of("/".join(rows).replace(" ", ".").replace("G", "E"))


def test_a_table_beside_two_tables_of_walls_is_no_maze_either():
    with pytest.raises(Problem, match="a table each"):
        read(json.dumps({"tiles": ROWS, "h": ROWS, "v": ROWS}))


def test_an_indent_that_the_size_shares_is_not_floor():
    rows = ["S #  ", "  # #", "#    ", "  # E"]
    assert read("".join(f"    {line}\n" for line in ["4 5", *rows])).maze == maze_of("/".join(rows).replace(" ", "."))


def test_rows_of_a_literal_that_is_commented_out_are_not_a_grid_with_a_left_wall():
    spare = "".join(f'# "{row.translate(str.maketrans("#.", "+ "))}",\n' for row in WALLED)
    reading = read(f"# level = [\n{spare}# ]\nlevel = [\n" + "".join(f'"{row}",\n' for row in WALLED) + "]\n")
    assert (reading.maze, reading.cases) == (maze_of("/".join(WALLED)), 1)


def test_a_lone_backtick_is_no_row():
    assert read("`\n" + "\n".join(WALLED) + "\n`\n").maze == maze_of("/".join(WALLED))


def test_a_width_above_the_height_is_no_count_of_mazes():
    assert "promises" not in read(text("9/7/" + "/".join(WALLED))).account


def test_cells_may_be_members_of_a_scoped_enum():
    names = {"#": "CLOSED", ".": "OPEN", "S": "START", "E": "END"}
    rows = ",\n".join("{ " + ", ".join(f"Tile::{names[cell]}" for cell in row) + " }" for row in WALLED)
    assert read(f"Tile level[7][9] = {{\n{rows}\n}};").maze == maze_of("/".join(WALLED))


@pytest.mark.parametrize("count", [40, 3000])
def test_a_json_list_of_wall_cells_is_no_grid_however_it_is_laid_out(count):
    walls = [[at // 60, at % 60] for at in range(count)]
    with pytest.raises(Problem, match="No maze"):
        read(json.dumps({"start": [3, 2], "end": [10, 11], "walls": walls}, indent=2))


def test_nine_digits_in_a_line_could_be_three_rows():
    with pytest.raises(Problem, match="all in one line"):
        read("201001003")


def test_a_setting_above_the_grid_is_no_row():
    assert read(f"diagonals\nfalse\n{SPACED.replace(' ', '')}").maze == CORNERS


def test_an_open_field_of_thin_walls_keeps_its_rows():
    reading = read("\n".join([" - - - ", "|S . .|", "       ", "|. . .|", "       ", "|. . E|", " - - - "]))
    assert (reading.maze.rows, reading.maze.cols, reading.maze.exit) == (7, 7, (5, 5))


@pytest.mark.parametrize("joint", [" ..\n  ", "\n  .. ", " .\n  "])
def test_rows_may_be_joined_by_dots_as_in_lua_and_php(joint):
    assert read("level = " + joint.join(f'"{row}"' for row in WALLED) + "\n").maze == maze_of("/".join(WALLED))


def test_a_table_in_a_remark_is_not_the_maze():
    rows = SPACED.split("\n")
    rows[2] += "  // unlike [[0, 1, 0], [0, 0, 0], [1, 1, 0]]"
    assert read("\n".join(rows)).maze == CORNERS


def test_numbered_remarks_are_no_ends():
    assert read("\n".join(f"{row}  // row {at}" for at, row in enumerate(SPACED.split("\n")))).maze == CORNERS

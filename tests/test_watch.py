"""The picture of a learner's program, and the window that shows it."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import distances, finished, maze_of, mazestep, need, random_maze
from learners import BFS, CASES, DFS, ISLANDS, JAVA_BFS, JAVA_LITERAL, ROUTE, SCRIPT, changed, opened, repeated, saved

from visualizer import Maze, load, steps
from visualizer.programs.recognise import open_program
from visualizer.programs.recording import Recording
from visualizer.search.steps import Effect
from visualizer.storage import ASSETS
from visualizer.timeline.moment import Moment
from visualizer.timeline.sentence import sentence
from visualizer.words import LANGUAGES, voice

FRAME = """
from collections import deque
import heapq
def solve(maze, start, exit):
    h, w = len(maze), len(maze[0])
    far = [[-1] * w for _ in range(h)]
    far[start[0]][start[1]] = 0
    {begin}
    while {more}:
        {take}
        for b, a in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if 0 <= b < h and 0 <= a < w and not maze[b][a] and far[b][a] < 0:
                far[b][a] = far[y][x] + 1
                {add}
    return far[exit[0]][exit[1]]
"""
QUEUES = {
    "x-first": ("q = deque([start[::-1]])", "q", "x, y = q.popleft()", "q.append((a, b))"),
    "flat": ("q = [start[0] * w + start[1]]", "q", "y, x = divmod(q.pop(0), w)", "q.append(b * w + a)"),
    "parallel": ("q = [start[1]]; p = [start[0]]", "q", "x = q.pop(0); y = p.pop(0)", "q.append(a); p.append(b)"),
    "by-turns": ("q = [*start]", "q", "y = q.pop(0); x = q.pop(0)", "q.append(b); q.append(a)"),
    "heap": ("q = [(0, *start)]", "q", "_, y, x = heapq.heappop(q)", "heapq.heappush(q, (far[b][a], b, a))"),
    "pointer": ("q = [start]; at = 0", "at < len(q)", "y, x = q[at]; at += 1", "q.append((b, a))"),
    "array": (
        "q = [0] * 99; q[0] = start; at, end = 0, 1",
        "at < end",
        "y, x = q[at]; at += 1",
        "q[end] = b, a; end += 1",
    ),
    "deleted": ("q = [start]; import pathlib; here = pathlib.Path()", "q", "y, x = q[0]; del q[0]", "q.append((b, a))"),
    "keys": ("q = ['%d,%d' % start]", "q", "y, x = map(int, q.pop(0).split(','))", "q.append(f'{b},{a}')"),
    "next-level": (
        "q = [start]; later = []; ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
        "q or later",
        "q, later = (q, later) if q else (later, q); y, x = q.pop(0)",
        "later.append((b, a))",
    ),
}


def played(program, maze, input=""):
    recording = Recording(program, maze and program.fitted(maze), input)
    recording.ready.wait()
    return finished(recording.as_run())


def watched(source, maze, problem=None, input=""):
    with opened(source, problem) as program:
        return played(program, maze, input)


def told(timeline, *kinds):
    return [(step.kind, step.cell) for step in map(timeline.step, range(timeline.last)) if step.kind in kinds]


def ending(timeline):
    return sentence(Moment(timeline, timeline.last))


@pytest.mark.parametrize("suffix", ["py", "java"])
@pytest.mark.parametrize("name", ["dfs", "dfs-check-first", "bfs", "astar"])
def test_watching_our_listings_gives_our_marks(name, suffix):
    need(*["javac"] * (suffix == "java"))
    kinds = ("mark", "block", "distance")
    with closing(open_program(ASSETS / "listings" / f"{name.replace('-', '_')}.{suffix}")) as program:
        for maze in (load("dead-end"), load("wide"), maze_of("S./.E"), random_maze(5, 5)):
            timeline = played(program, maze)
            assert told(timeline, *kinds) == [(s.kind, s.cell) for s in steps(maze, name) if s.kind in kinds]
            assert timeline.step(timeline.last).value is True


@pytest.mark.parametrize("style", QUEUES)
def test_any_way_of_keeping_a_queue_lands_on_the_right_cells(style):
    source = FRAME.format(**dict(zip(("begin", "more", "take", "add"), QUEUES[style], strict=True)))
    with opened(source) as program:
        for maze in (maze for seed in range(25) if len(distances(maze := random_maze(seed, 2))) > 5):
            timeline, true = played(program, maze), distances(maze)
            shown = Moment(timeline, timeline.last).distances
            assert {cell: shown[cell] - 1 for cell in true} == true
            assert [cell for _, cell in told(timeline, "join")] == [cell for _, cell in told(timeline, "distance")]
            assert timeline.run.panels.container.name == ("heap" if style == "heap" else "queue")


RENAMED = """
from collections import deque
def spread(waiting, maze, far):
    while waiting:
        y, x = waiting.popleft()
        for b, a in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if 0 <= b < len(maze) and 0 <= a < len(maze[0]) and not maze[b][a] and far[b][a] < 0:
                far[b][a] = far[y][x] + 1
                waiting.append((b, a))
def solve(maze, start, exit):
    global y
    y = 99
    far = [[-1] * len(maze[0]) for _ in maze]
    far[start[0]][start[1]] = 0
    first = deque()
    first.append(start)
    spread(first, maze, far)
    return far[exit[0]][exit[1]]
"""


JAVA_RENAMED = """
import java.util.*;
public class Solver {
    static void spread(Queue<int[]> waiting, int[][] maze, int[][] far) {
        while (!waiting.isEmpty()) {
            int[] at = waiting.poll();
            for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int y = at[0] + way[0], x = at[1] + way[1];
                if (y < 0 || x < 0 || y >= maze.length || x >= maze[0].length) continue;
                if (maze[y][x] != 0 || far[y][x] > 0) continue;
                far[y][x] = far[at[0]][at[1]] + 1;
                waiting.add(new int[] {y, x});
            }
        }
    }
    static int solve(int[][] maze, int[] start, int[] exit) {
        int[][] far = new int[maze.length][maze[0].length];
        far[start[0]][start[1]] = 1;
        Queue<int[]> first = new LinkedList<>();
        first.add(start);
        spread(first, maze, far);
        return far[exit[0]][exit[1]] - 1;
    }
}
"""


@pytest.mark.parametrize("source", [RENAMED, JAVA_RENAMED], ids=["python", "java"])
def test_a_queue_that_is_passed_under_another_name_keeps_its_entries(source):
    need(*["javac"] * (source is JAVA_RENAMED))
    timeline = watched(source, load("dead-end"))
    first_join = next(index for index in range(timeline.last) if timeline.step(index).kind == "join")
    first_turn = source[: source.index("waiting.po")].count("\n") + 1
    assert timeline.run.notes[first_join].line < first_turn


def test_a_local_variable_hides_a_global_of_its_name():
    timeline = watched(RENAMED, load("dead-end"))
    shown = [[name for name, _ in timeline.run.notes[index].variables] for index in range(timeline.last)]
    assert max(names.count("y") for names in shown) == 1


@pytest.mark.parametrize("source", [DFS, ROUTE], ids=["set", "dict"])
def test_calls_and_marks_are_ours_on_any_maze(source):
    with opened(source) as program:
        for maze in (maze_of("S./.#/../#E"), *(random_maze(seed, 2) for seed in range(25))):
            timeline, kinds = played(program, maze), ("mark", "visit")
            ours = [(step.kind, step.cell) for step in steps(maze, "dfs") if step.kind in kinds]
            assert [step for step in told(timeline, *kinds) if step[1][0] > -9] == ours or maze.start == maze.exit
            assert not timeline.total(Effect.JOIN)


def test_java_objects_that_count_from_one_with_x_first():
    need("javac")
    maze = load("dead-end")
    timeline, true = watched(JAVA_BFS, maze), distances(maze)
    shown = [step for step in map(timeline.step, range(timeline.last)) if step.kind == "distance"]
    assert len(shown) > 20 and all(step.value == true[step.cell] + 1 for step in shown)
    assert timeline.run.panels.origin == 1 and "That is right" in ending(timeline)
    for voice.language in LANGUAGES:
        assert all(sentence(Moment(timeline, index)) for index in range(timeline.last))


def test_a_start_that_was_coloured_beforehand_is_not_blocked_by_its_mark():
    source = (ASSETS / "listings" / "dfs.py").read_text("utf-8")
    source = changed(
        source,
        "!= OPEN",
        "not in (OPEN, 9)",
        "    return find_path(*start)",
        "    maze[0][0] = 9\n    return find_path(*start)",
    )
    assert told(watched(source, maze_of("S./#E")), "mark", "block") == [
        ("mark", cell) for cell in ((0, 0), (0, 1), (1, 1))
    ]


def test_a_queue_that_is_made_afresh_forgets_what_was_waiting():
    timeline = watched(repeated(2), maze_of("..../S.E./...."))
    assert timeline.run.panels.container.name == "queue"
    assert Moment(timeline, timeline.steps_with(Effect.JOIN)[timeline.total(Effect.JOIN) // 2]).queued == 1


def test_a_marked_exit_in_the_source_is_not_taken_for_the_only_wall():
    source = changed(DFS, "def solve(maze, start, exit):", "def run(maze, start, exit):")
    with opened(source + "print(run([[0, 1, 0], [0, 1, 0], [0, 0, 0], [1, 1, 2]], (0, 0), (3, 2)))") as program:
        assert replace(program.literal.maze, labels={}) == maze_of("S#./.#./.../##E")


def test_a_search_that_leaps_is_drawn_where_it_writes():
    source = changed(SCRIPT, "(x + 1, y), (x, y + 1)", "(x + 1, x), (x, x + 1)")
    timeline = watched(source, maze_of("S..../...../....E"), "baekjoon-2178")
    written = [(timeline.cell(at), timeline.run.notes[at - 1].text) for at in range(1, timeline.last)]
    stores = [(cell, text) for cell, text in written if text.startswith("graph[")]
    assert len(stores) > 5 and all(text.startswith("graph[{}][{}]".format(*cell)) for cell, text in stores)


def test_a_table_of_marks_is_not_taken_for_the_maze():
    source = changed(BFS, "[[False] * len(row) for row in maze]", "[[False] * 5] * 3", "def solve", "def run")
    timeline = watched(
        source + "run([list(map(int, row)) for row in ('00010', '01000', '01110')], (0, 0), (2, 4))", None
    )
    assert timeline.maze.walls == maze_of("S..#./.#.../.###E").walls


def test_a_java_thread_keeps_its_calls_in_order():
    need("javac")
    printing = 'System.out.println(go(0, 0) ? "out" : "stuck")'
    timeline = watched(
        changed(JAVA_LITERAL, printing, f'new Thread(null, () -> {printing}, "", 1 << 26).start()'), None
    )
    assert timeline.total(Effect.CALL) == timeline.total(Effect.RETURN) > 20
    assert timeline.ended(0) == timeline.steps_with(Effect.RETURN)[-1]


def test_a_stack_is_called_a_stack():
    assert watched(ISLANDS, load("dead-end")).run.panels.container.name == "stack"


def test_the_end_is_green_only_for_a_right_answer():
    ends = [watched(source, load("dead-end"), "solve") for source in (BFS, changed(BFS, "return moves", "return 1"))]
    assert [timeline.step(timeline.last).value for timeline in ends] == [True, False]


def test_a_program_of_no_known_problem_is_drawn_on_its_own_table():
    source = changed(SCRIPT, "n, m =", "_, m, n =", "print(solve())", "print(solve() * 7)")
    timeline = watched(source, None, input="9 4 3\n1101\n0111\n1001\n")
    assert timeline.maze.walls == maze_of("S.#./#.../.##E").walls and len(told(timeline, "join")) > 6
    assert timeline.step(timeline.last).value is None and "not judged" in ending(timeline)


def test_a_table_that_fits_no_maze_is_shown_as_it_is(start):
    source = "t = [[0] * 4 for _ in range(3)]\nfor r in range(3):\n    for c in range(4):\n        t[r][c] = 7 * r * c"
    user = start(program=saved(source)).keys("end")
    assert "shows the values in t" in user.words() and user.screen.playing.moment.distances[2, 3] == 43
    assert not user.screen.playing.moment.board.any()


def test_a_reused_list_is_copied_as_it_is_seen():
    source = FRAME.format(
        begin="q = [[*start]]; one = [0, 0]", more="q", take="y, x = q.pop(0)", add="one[:] = b, a; q.append(one)"
    )
    timeline = watched(source, load("dead-end"), "solve")
    assert told(timeline, "join")[:3] == [("join", cell) for cell in ((0, 0), (1, 0), (0, 1))]


def test_an_exception_stops_on_its_line_with_the_calls_still_waiting():
    timeline = watched(changed(DFS, "열 >= len", "열 > len"), load("dead-end"))
    moment = Moment(timeline, timeline.last)
    assert (moment.depth, moment.counts["marked"]) == (9, 7)
    assert "Line 5: Your code stopped with IndexError" in sentence(moment)


def test_deep_recursion_is_allowed_and_remarked_on():
    said = ending(watched(ROUTE, Maze(1, 1200, bytes(1200), (0, 0), (0, 1199))))
    assert "That is right" in said and "RecursionError" in said


def test_deep_recursion_may_pass_through_a_cache():
    code = "from functools import cache\ndef solve(maze, start, exit):\n    @cache\n    def walk(col):\n"
    code += "        return maze[0][col] == 0 and ((0, col) == exit or walk(col + 1))\n    return walk(0)"
    assert "That is right" in ending(watched(code, Maze(1, 2000, bytes(2000), (0, 0), (0, 1999))))


def test_the_window_shows_their_code_and_runs_it_again_when_saved(start):
    user = start("dead-end", program=saved(DFS)).keys("end")
    user.keys("home").click_cell((2, 6))
    assert all(text in user.keys("right").words() for text in ("mine.py", "탐색(2, 6, (6, 6))", "행 = 2", "방문 1 6"))
    assert user.keys("up").screen.playing.moment.step.cell == (1, 6)
    assert user.keys("c end").screen.playing.track.moments(user.position)[0].counts["marked"] == 23
    saved(changed(DFS, "방문):\n            return True", "방문):\n            pass"))
    user.keys("esc").until(lambda: "pass" in user.screen.playing.timelines[0].run.notes.source)
    user.settle()
    assert "news is lost" in user.keys("f6").words()
    user.keys("enter").until(lambda: "carries on at line 12, with True" in user.words())
    assert len(user.maze.walls) == 2


def test_one_key_passes_the_reading_of_the_input(start):
    user = start("dead-end", program=saved(SCRIPT))
    user.until(lambda: user.screen.playing.track.complete)
    assert "the search begins" in user.keys("down").words() and user.position > 7


def test_an_edited_maze_is_written_in_the_problems_form(start):
    Path("in.txt").write_text("2 3\n110\n011\n")
    user = start("in.txt", program=saved(SCRIPT)).keys("end")
    assert "printed “4”. That is right" in user.words() and "Baekjoon 2178" in user.words()
    user.keys("e").click_cell((0, 2))
    assert user.keys("enter end").screen.playing.moment.distances[0, 2] == 4 and "That is right" in user.words()
    user.keys("e").click_cell((1, 1))
    user.click_cell((0, 2))
    assert "route" in user.keys("enter end").words() and not user.screen.playing.moment.board.any()


def test_each_case_has_a_board_of_its_own(start):
    Path("input.txt").write_text(
        "2\n5\n20000\n" + "11110\n" * 3 + "11113\n5\n21000\n11000\n" + "00000\n" * 2 + "00003\n"
    )
    user = start(program=saved(CASES))
    assert "“#1 1”. That is right" in user.keys("end").words() and "“#1 0”. That is right" in user.keys("] end").words()


def test_a_maze_in_the_source_is_the_board_and_can_be_edited(start):
    need("javac")
    user = start(program=saved(JAVA_LITERAL)).keys("end")
    assert replace(user.maze, labels={}) == maze_of("S.#../#.#.#/...../.###E") and "returned true" in user.words()
    user.keys("e").click_cell((2, 4))
    assert "returned false. That is right" in user.keys("enter end").words()
    assert Path("Mine.java").read_text("utf-8") == JAVA_LITERAL


def test_a_dropped_program_runs_only_when_asked(start):
    path, user = saved(f"open({str(Path('ran').absolute())!r}, 'w')" + DFS), start()
    user.drop(path.absolute())
    assert "your rights" in user.words() and not user.keys("esc").screen.own and not Path("ran").exists()
    user.keys("w m enter enter end")
    assert "That is right" in user.words() and Path("ran").exists()


def test_the_reading_can_be_corrected(start):
    user = start("dead-end", program=saved(BFS))
    assert "queue: todo" in user.words() and "marks: seen" in user.words()
    assert "marks: seen" not in user.keys("f7 down right enter").words() and "queue: todo" in user.words()


def test_a_syntax_error_shows_at_once_on_its_line(start):
    user = start(program=saved("x = 1\nif x\n    pass"))
    user.until(lambda: "Line 2: Python cannot read the file: expected ':'" in user.words())


def test_an_export_shows_the_run_on_screen(start):
    log = str(Path("runs").absolute())
    user = start("dead-end", program=saved(f"print(end='.', file=open({log!r}, 'a'), flush=True)" + DFS))
    before = Path(log).read_text()
    user.keys("x down down enter enter")
    assert Path(log).read_text() == before and list(Path().glob("*.gif"))


def test_watch_prints_json():
    board, *rest, end = map(json.loads, mazestep("watch", saved(DFS), "dead-end", "--json").stdout.splitlines())
    assert board["rows"][0] == "S......" and (end["kind"], end["value"]) == ("end", True)
    assert [(step["line"], step["cell"]) for step in rest if step["kind"] == "mark"][:2] == [(7, [0, 0]), (7, [0, 1])]


def test_distances_that_are_given_before_the_search_to_cells_that_it_begins_with():
    source = """
from collections import deque
def solve(maze, start, exit):
    far = [[-1] * len(line) for line in maze]
    far[0][0] = 0
    far[0][1] = 1
    far[1][0] = 1
    todo = deque([(0, 1), (1, 0)])
    while todo:
        a, b = todo.popleft()
        for c, d in ((a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1)):
            if 0 <= c < len(maze) and 0 <= d < len(maze[0]) and not maze[c][d] and far[c][d] < 0:
                far[c][d] = far[a][b] + 1
                todo.append((c, d))
    return far[exit[0]][exit[1]]
"""
    steps = map(json.loads, mazestep("watch", saved(source), "classic", "--json").stdout.splitlines())
    shown = {tuple(step["cell"]): step["value"] for step in steps if step["kind"] == "distance"}
    assert shown == distances(load("classic"))

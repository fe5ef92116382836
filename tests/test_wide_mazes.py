"""Several ends or none, costs and diagonal moves: the searches against networkx, the files, and the window."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import networkx as nx
import pytest
from helpers import graph_of, maze_of, mazestep, recorded, wide_maze

from visualizer import Maze, Problem, load, solve, steps
from visualizer.formats import Hints, Unsure, read, write
from visualizer.generate import generate
from visualizer.search import SEARCHES
from visualizer.timeline.moment import Moment
from visualizer.timeline.script import script_of
from visualizer.timeline.sentence import sentence
from visualizer.words import LANGUAGES, voice


def best(maze, price):
    """The lowest price of a route; None if there is none."""
    if not maze.starts:
        return None
    known = nx.multi_source_dijkstra_path_length(graph_of(maze), set(maze.starts), weight=lambda _, to, __: price(to))
    return min((known[exit] for exit in maze.exits if exit in known), default=None)


@pytest.mark.parametrize("name", ["dfs", "dfs-check-first", "dfs-stack", "bfs", "astar", "dijkstra"])
def test_routes_agree_with_networkx(name):
    for seed in range(400):
        maze = wide_maze(seed)
        result, moves = solve(maze, name), best(maze, lambda _: 1)
        assert result.found == (moves is not None)
        if result.found:
            assert result.route[0] in maze.starts and result.route[-1] in maze.exits
            assert nx.is_simple_path(graph_of(maze), result.route)
            if name == "bfs":
                assert result.moves == moves
            elif SEARCHES[name].heeds_costs:
                assert (result.cost if maze.costs else result.moves) == best(maze, maze.cost)


def test_the_stack_marks_what_the_recursion_marks():
    for seed in range(300):
        maze = wide_maze(seed)
        own, recursive = (
            [step.cell for step in steps(maze, name) if step.kind == "mark"] for name in ("dfs-stack", "dfs")
        )
        assert own == recursive


def test_routes_are_counted_as_by_brute_force():
    for seed in range(200):
        maze = wide_maze(seed, 3 if seed % 3 == 0 else 4)
        graph = graph_of(maze).to_directed()
        graph.remove_edges_from(list(graph.out_edges(maze.exits)))
        wanted = sum(len(list(nx.all_simple_paths(graph, start, exit))) for start in maze.starts for exit in maze.exits)
        assert solve(maze, "all-routes").count == wanted


def test_regions_are_the_components():
    for seed in range(200):
        maze = wide_maze(seed)
        wanted = [len(part) for part in sorted(nx.connected_components(graph_of(maze)), key=min)]
        result = solve(maze, "regions")
        assert (result.sizes, result.count) == (wanted, len(wanted))


def test_counting_stops_at_its_limit_and_says_so(monkeypatch):
    monkeypatch.setattr(sys.modules["visualizer.search.all_routes"], "MOST_CALLS", 5000)
    result = solve(load("open-room"), "all-routes")
    assert result.stopped and result.counts["calls"] == 5000 and result.count > 0


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SEARCHES)
def test_every_step_has_a_sentence_and_a_line(name, language):
    voice.language = language
    for seed in range(24):
        timeline = recorded(wide_maze(seed, 2 if name == "all-routes" else 4), name)
        for moment in (Moment(timeline, index) for index in range(timeline.last + 1)):
            assert "{" not in sentence(moment)
            assert script_of(timeline.run, "java").line(moment) or moment.step.kind in ("ready", "end")


def test_the_teaching_mazes_make_their_points():
    swamp = load("swamp")
    fewest, cheapest = solve(swamp, "bfs"), solve(swamp, "dijkstra")
    assert fewest.moves < cheapest.moves and cheapest.cost < fewest.cost
    assert solve(load("four-routes"), "all-routes").count == 4
    assert len(set(solve(load("islands"), "regions").sizes)) > 2
    assert len(load("waves").starts) == 3 and solve(load("waves")).farthest > 3
    assert len(list(load("crossroads").neighbours(load("crossroads").start))) == 4


def test_saving_keeps_everything_and_a_plain_maze_stays_in_format_1():
    for seed in range(300):
        maze = replace(wide_maze(seed), labels={"title": "1 2 # 3"})
        text = write.native(maze)
        reading = read(text.replace("\n", "\r\n").encode("utf-8-sig"))
        assert (reading.maze, reading.maze.labels, reading.native) == (maze, maze.labels, True)
        assert text.startswith(f"mazestep maze {1 if maze.is_plain else 2}\n")


@pytest.mark.parametrize(
    ("file", "wanted"),
    [("1 2 3/3 1 2/2 3 1", "123/312/231"), ("S,9,4/2,#,7/0,5,E", "S94/2#7/05E"), ("1 0 5/7 9 4", "105/794")],
)
def test_a_grid_of_costs_is_read_as_costs_and_that_is_said(file, wanted):
    reading, maze = read(file.replace("/", "\n")), maze_of(wanted)
    assert (reading.maze.costs, reading.maze.walls) == (maze.costs, maze.walls) and "cost" in reading.account


def test_numbers_that_may_be_costs_are_a_question():
    with pytest.raises(Unsure, match="--costs"):
        read("1 1 1\n1 2 3\n1 1 1")
    assert read("1 1\n2 3", Hints(costs=True)).maze.costs == bytes([1, 1, 2, 3])
    with pytest.raises(Problem, match="from 0 to 99"):
        read("1 1 1\n2 300 1\n1 1 1", Hints(costs=True))


def test_the_command_line_never_ignores_costs_in_silence():
    done = mazestep("solve", "swamp", "-a", "bfs", "--json")
    assert b"does not look at costs" in done.stderr and json.loads(done.stdout)["cost"] == 38
    assert json.loads(mazestep("solve", "swamp", "--json").stdout)["dijkstra"]["cost"] == 12
    assert json.loads(mazestep("solve", "open-room", "-a", "bfs", "--diagonals", "--json").stdout)["moves"] == 3


def test_generated_costs_leave_the_walls_as_they_were():
    plain, priced = (generate(9, 11, "loops", 4, costs=costs) for costs in (False, True))
    assert replace(priced, costs=None) == plain and len(set(priced.costs)) > 3


def test_the_editor_paints_costs_and_ends_and_saves_them_with_the_users_lines(start):
    Path("a.txt").write_text(write.native(maze_of("S../.../..E")) + "Drawn in class.\n")
    user = start("a.txt").keys("e right c shift+down shift+c right c down left shift+s left shift+x d")
    wanted = maze_of("S5./.59/eSE", diagonals=True)
    assert user.maze == wanted
    user.keys("ctrl+s")
    assert load("a.txt") == wanted and "Drawn in class." in Path("a.txt").read_text()
    assert user.keys("shift+x right shift+s delete d ctrl+s").maze == maze_of("S../.../..E") == load("a.txt")
    assert Path("a.txt").read_text().startswith("mazestep maze 1")
    user.click("tool", "cost").click_cell((1, 1))
    user.click("tool", "exits").click_cell((2, 2))
    assert user.maze == maze_of("S../.0./...")


def test_a_search_is_chosen_from_the_list_by_keys_or_by_mouse(start):
    user = start().keys("s down down down down down e")
    assert (user.maze, user.screen.searches.name) == (load("swamp"), "dijkstra")
    assert "No route is cheaper" in user.keys("end").words()
    user.click("choose_search").click("example", list(SEARCHES).index("regions"))
    assert "#3" in user.keys("end").words() and user.maze == load("islands")


def test_a_stack_is_called_a_stack_and_its_top_leaves_next(start):
    user = start("crossroads", search="dfs-stack").keys("right " * 7)
    assert "Stack" in user.words() and "top, next out" in user.words() and "Queue" not in user.words()
    top = user.screen.playing.moment.frontier(0, 1)[0].cell
    assert user.keys("right").screen.playing.moment.step.cell == top == (3, 4)


@pytest.mark.parametrize("name", SEARCHES)
def test_every_search_is_drawn_compared_and_stepped_back_on_wide_mazes(start, name):
    for seed, maze in enumerate((wide_maze(3, 3), wide_maze(9, 3), Maze(2, 2, bytes(4), None, None))):
        Path(f"{seed}.txt").write_text(write.native(maze))
        user = start(f"{seed}.txt", search=name).keys("m home")
        first = user.pixels()
        for keys in ("right right right", "k down", "end", "k j c end", "c j"):
            user.keys(keys).draw()
        assert user.keys("home").pixels() == first
        user.keys("m")

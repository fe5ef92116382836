import sys
from itertools import pairwise, permutations

import networkx as nx
import pytest
from helpers import distances, graph_of, maze_of, random_maze

from visualizer import Maze, load, solve, steps
from visualizer.maze import parse_order
from visualizer.search import SEARCHES

ORDERS = ["".join(order) for order in permutations("RDLU")]
COMPLETE = [name for name in SEARCHES if name not in ("dfs-no-marks", "all-routes", "regions")]


def cells(maze, name, *kinds, order=None):
    return [(step.kind, step.cell) for step in steps(maze, name, order) if step.kind in kinds]


@pytest.mark.parametrize("name", COMPLETE)
def test_routes_agree_with_networkx(name):
    for seed in range(300):
        maze = random_maze(seed)
        result, truth = solve(maze, name, ORDERS[seed % 24]), distances(maze)
        assert result.found == (maze.exit in truth)
        if result.found:
            assert (result.route[0], result.route[-1]) == (maze.start, maze.exit)
            assert nx.is_simple_path(graph_of(maze), result.route)
        if not name.startswith("dfs"):
            assert result.moves == truth.get(maze.exit, -1)


def test_bfs_gives_every_distance_once():
    for seed in range(200):
        maze = random_maze(seed)
        given = [(step.cell, step.value) for step in steps(maze, "bfs") if step.kind == "distance"]
        assert sorted(given) == sorted(distances(maze).items())


def test_dfs_marks_in_the_preorder_of_networkx():
    for seed in range(200):
        maze, order = random_maze(seed), ORDERS[seed % 24]
        graph, ways = nx.DiGraph(), parse_order(order)
        open_cells = graph_of(maze)
        graph.add_nodes_from(open_cells)
        graph.add_edges_from(
            ((r, c), (r + dr, c + dc)) for r, c in open_cells for dr, dc in ways if (r + dr, c + dc) in open_cells
        )
        preorder = list(nx.dfs_preorder_nodes(graph, maze.start))
        wanted = preorder[: preorder.index(maze.exit) + 1] if maze.exit in preorder else preorder
        assert [cell for _, cell in cells(maze, "dfs", "mark", order=order)] == wanted
        assert cells(maze, "dfs", "mark", "block", order=order) == cells(
            maze, "dfs-check-first", "mark", "block", order=order
        )


def test_no_marks_overflows_only_where_real_recursion_would():
    def find_path(maze, cell):
        if not maze.is_open(cell):
            return False
        return cell == maze.exit or any(find_path(maze, (cell[0] + dr, cell[1] + dc)) for dr, dc in parse_order("RDLU"))

    for seed in range(200):
        maze = random_maze(seed)
        try:
            wanted = (find_path(maze, maze.start), False)
        except RecursionError:
            wanted = (False, True)
        result = solve(maze, "dfs-no-marks")
        assert (result.found, result.overflow) == wanted
    assert solve(maze_of("S" + "." * 500 + "E"), "dfs-no-marks").moves == 501


def test_the_overflow_states_its_depth():
    *_, last = steps(load("dead-end"), "dfs-no-marks")
    assert last.reason == "overflow"
    assert last.value == solve(load("dead-end"), "dfs-no-marks").counts["peak"] == 19


def test_dfs_runs_a_quarter_of_a_million_calls_deep():
    limit = sys.getrecursionlimit()
    snake = b"".join(
        bytes(709) if row % 2 == 0 else bytes(col != (708 if row % 4 == 1 else 0) for col in range(709))
        for row in range(709)
    )
    result = solve(Maze(709, 709, snake, (0, 0), (708, 708)), "dfs-check-first")
    assert result.counts["peak"] > 250_000 and result.found
    assert sys.getrecursionlimit() == limit


@pytest.mark.parametrize("name", COMPLETE)
@pytest.mark.parametrize(
    ("picture", "moves"),
    [
        ("S" + "." * 1998 + "E", 1999),
        ("B", 0),
        ("../.B", 0),
        ("S.#../#...E", 5),
        ("S#/../#./../.E", 5),
        ("S#E", -1),
        ("S/#/E", -1),
        ("S.#./..#E", -1),
    ],
    ids=range(8),
)
def test_mazes_that_other_tools_get_wrong(name, picture, moves):
    assert solve(maze_of(picture), name).moves == moves


def test_an_open_room_queues_each_cell_once():
    given = [step for step in steps(Maze(12, 12, bytes(144), (0, 0), (11, 11)), "bfs") if step.kind == "distance"]
    assert (len(given), given[0].value, given[-1].value) == (144, 0, 22)


def test_a_search_leaves_the_maze_as_it_was():
    maze = load("dead-end")
    first, _, again = (list(steps(maze, name)) for name in ("dfs", "bfs", "dfs"))
    assert first == again and maze == load("dead-end")


def test_each_return_is_followed_by_its_caller():
    for before, after in pairwise(steps(load("dead-end"))):
        assert (before.kind == "return") == (after.kind in ("resume", "end"))


def test_the_bundled_mazes_make_their_points():
    classic, dead_end = load("classic"), load("dead-end")
    assert (solve(classic, "dfs").moves, solve(classic, "dfs").blocked, solve(classic).moves) == (16, [], 12)
    assert [solve(dead_end, name).counts["calls"] for name in ("dfs", "dfs-check-first")] == [59, 23]
    assert not solve(load("no-way-out")).found
    assert nx.cycle_basis(graph_of(load("loops"))) and not any(load("open-room").walls)
    past = load("past-the-exit")
    assert set(past.neighbours(past.exit)) & set(solve(past, "dfs").route[:-10])
    assert load("wide").cols > 2 * load("wide").rows and len(solve(load("deep"), "dfs").blocked) > 30


def test_unknown_names_are_refused():
    with pytest.raises(ValueError, match="dfs-check-first"):
        solve(load("classic"), "greedy")
    with pytest.raises(ValueError, match="once"):
        solve(load("classic"), "dfs", "RRDU")

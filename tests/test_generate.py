import zlib
from itertools import product

import networkx as nx
import pytest
from helpers import distances, graph_of

from visualizer import Problem
from visualizer.generate import KINDS, generate

SIZES = list(product((1, 2, 3, 4, 7, 10), repeat=2))


@pytest.mark.parametrize("kind", KINDS)
def test_any_size_is_solvable_unless_asked_otherwise(kind):
    for (rows, cols), seed in product(SIZES, range(6)):
        maze = generate(rows, cols, kind, seed)
        assert (maze.rows, maze.cols) == (rows, cols) and maze.exit in distances(maze)
        if rows + cols > 3:
            assert maze.exit not in distances(generate(rows, cols, kind, seed, solvable=False))


def test_the_kinds_differ_as_their_names_say():
    graphs = {kind: graph_of(generate(40, 41, kind, 1)) for kind in KINDS}
    dead_ends = {kind: sum(degree == 1 for _, degree in graph.degree) for kind, graph in graphs.items()}
    assert nx.is_tree(graphs["winding"]) and nx.is_tree(graphs["branching"])
    assert dead_ends["branching"] > 1.5 * dead_ends["winding"]
    assert nx.is_connected(graphs["loops"]) and len(nx.cycle_basis(graphs["loops"])) > 10


def test_a_seed_always_gives_the_same_maze():
    assert [zlib.crc32(generate(12, 15, kind, 7).walls) for kind in KINDS] == [
        2192995743,
        1654457019,
        2322907076,
        1972659482,
    ]
    assert len({generate(12, 15, "winding", seed) for seed in range(20)}) == 20


@pytest.mark.parametrize("size", [(0, 5), (5, -1), (2049, 5)])
def test_sizes_out_of_range_are_refused(size):
    with pytest.raises(Problem, match="2048"):
        generate(*size)

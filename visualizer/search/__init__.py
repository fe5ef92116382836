"""The searches, by name."""

from collections.abc import Callable
from typing import NamedTuple

from visualizer.maze import Maze, Order, parse_order
from visualizer.search.all_routes import all_routes
from visualizer.search.astar import astar
from visualizer.search.bfs import bfs
from visualizer.search.dfs import dfs
from visualizer.search.dfs_check_first import dfs_check_first
from visualizer.search.dfs_no_marks import dfs_no_marks
from visualizer.search.dfs_stack import dfs_stack
from visualizer.search.dijkstra import dijkstra
from visualizer.search.regions import regions
from visualizer.search.run import CALLS, HEAP, QUEUE, STACK, Container, Panels, Run
from visualizer.search.steps import Steps


class Search(NamedTuple):
    generator: Callable[[Maze, Order], Steps]
    order: str  # of the neighbours, unless another is chosen
    family: str  # the tab that it is under
    group: str  # its heading in the list of searches; V moves between those of one group
    example: str  # the bundled maze that makes its point
    container: Container
    tally: str | None = None
    heeds_costs: bool = False


SEARCHES = {
    "dfs": Search(dfs, "RDLU", "dfs", "route", "dead-end", CALLS),
    "dfs-check-first": Search(dfs_check_first, "RDLU", "dfs", "route", "dead-end", CALLS),
    "dfs-no-marks": Search(dfs_no_marks, "RDLU", "dfs", "route", "loops", CALLS),
    "bfs": Search(bfs, "URDL", "bfs", "best", "waves", QUEUE),
    "astar": Search(astar, "URDL", "bfs", "best", "open-room", HEAP, heeds_costs=True),
    "dijkstra": Search(dijkstra, "URDL", "bfs", "best", "swamp", HEAP, heeds_costs=True),
    "dfs-stack": Search(dfs_stack, "RDLU", "dfs", "stack", "crossroads", STACK),
    "all-routes": Search(all_routes, "RDLU", "dfs", "count", "four-routes", CALLS, "routes"),
    "regions": Search(regions, "RDLU", "dfs", "count", "islands", CALLS, "regions"),
}


def usual_searches(maze: Maze) -> list[str]:
    """Those that suit a maze when none is named, the most telling first."""
    if not maze.starts:
        return ["regions"]
    if maze.costs:
        return ["dijkstra", "bfs"]
    return ["dfs", "bfs"] if maze.exits and not maze.more_starts else ["bfs"]


def start(maze: Maze, name: str = "dfs", order: str | None = None) -> Run:
    if name not in SEARCHES:
        raise ValueError(f"there is no search {name!r}; choose from {', '.join(SEARCHES)}")
    search = SEARCHES[name]
    moves = maze.moves(parse_order(order or search.order))
    panels = Panels(search.container, ranks=search.container is not STACK, tally=search.tally)
    return Run(name, maze, moves, search.generator(maze, moves), panels)

"""A*: like BFS, but the queue gives out the cell through which a route could be cheapest."""

from heapq import heappop, heappush
from operator import add

from visualizer.maze import Maze, Order
from visualizer.search.bfs import Distances
from visualizer.search.parents import follow_back, no_parents
from visualizer.search.steps import SKIP_OFF_BOARD, SKIP_SEEN, SKIP_WALL, TAKE, Effect, Event, Steps

BEGIN = Event("begin", "distance", Effect.DISTANCE, int)
IMPROVE = Event("improve", "distance", Effect.DISTANCE | Effect.TEST, int)
FIRST_ESTIMATE = Event("first-estimate", "join", Effect.JOIN, int)
ESTIMATE = Event("estimate", "join", Effect.JOIN, int)


def astar(maze: Maze, order: Order) -> Steps:
    """Find a cheapest route, and stop as soon as an exit leaves the queue."""
    distance: Distances = [[None] * maze.cols for _ in range(maze.rows)]
    parents, exits, cheapest = no_parents(maze), set(maze.exits), min(set(maze.costs or [1]))
    moves_for = max if maze.diagonals else add

    def guess(row: int, col: int) -> int:
        """The cost to the nearest exit if there were no walls and every cell were cheap: never too much."""
        return cheapest * min((moves_for(abs(row - r), abs(col - c)) for r, c in exits), default=0)

    queue: list[tuple[int, int, int, int]] = []
    for row, col in maze.starts:
        distance[row][col] = 0
        yield BEGIN, row, col, 0
        heappush(queue, (guess(row, col), guess(row, col), row, col))
        yield FIRST_ESTIMATE, row, col, guess(row, col)

    reached = None
    while queue:
        estimate, left, row, col = heappop(queue)
        yield TAKE, row, col, 0
        if (row, col) in exits:
            reached = row, col
            break
        for dr, dc in order:
            r, c = row + dr, col + dc
            if not maze.is_open((r, c)):
                yield SKIP_WALL if maze.contains((r, c)) else SKIP_OFF_BOARD, r, c, 0
                continue
            total, known = estimate - left + maze.cost((r, c)), distance[r][c]
            if known is not None and known <= total:
                yield SKIP_SEEN, r, c, 0
            else:
                distance[r][c], parents[r][c], rest = total, (row, col), guess(r, c)
                yield IMPROVE, r, c, total
                heappush(queue, (total + rest, rest, r, c))
                yield ESTIMATE, r, c, total + rest

    yield from follow_back(maze, reached, parents, maze.cost)

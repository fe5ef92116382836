"""A*: like BFS, but the queue gives out the cell through which a route could be shortest."""

from heapq import heappop, heappush

from visualizer.maze import Maze, Order
from visualizer.search.bfs import Distances, trace_back
from visualizer.search.steps import SKIP_OFF_BOARD, SKIP_SEEN, SKIP_WALL, TAKE, Effect, Event, Steps

BEGIN = Event("begin", "distance", Effect.DISTANCE, int)
IMPROVE = Event("improve", "distance", Effect.DISTANCE | Effect.TEST, int)
FIRST_ESTIMATE = Event("first-estimate", "join", Effect.JOIN, int)
ESTIMATE = Event("estimate", "join", Effect.JOIN, int)


def astar(maze: Maze, order: Order) -> Steps:
    """Find a shortest route, and stop as soon as the exit leaves the queue."""
    distance: Distances = [[None] * maze.cols for _ in range(maze.rows)]

    def guess(row: int, col: int) -> int:
        """The moves to the exit if there were no walls: never too many."""
        return abs(row - maze.exit[0]) + abs(col - maze.exit[1])

    row, col = maze.start
    distance[row][col] = 0
    yield BEGIN, row, col, 0
    queue = [(guess(row, col), guess(row, col), row, col)]
    yield FIRST_ESTIMATE, row, col, guess(row, col)

    while queue:
        estimate, left, row, col = heappop(queue)
        yield TAKE, row, col, 0
        if (row, col) == maze.exit:
            break
        moves = estimate - left + 1
        for dr, dc in order:
            r, c = row + dr, col + dc
            if not maze.is_open((r, c)):
                yield SKIP_WALL if maze.contains((r, c)) else SKIP_OFF_BOARD, r, c, 0
            elif (known := distance[r][c]) is not None and known <= moves:
                yield SKIP_SEEN, r, c, 0
            else:
                distance[r][c] = moves
                yield IMPROVE, r, c, moves
                heappush(queue, (moves + guess(r, c), guess(r, c), r, c))
                yield ESTIMATE, r, c, moves + guess(r, c)

    yield from trace_back(maze, order, distance)

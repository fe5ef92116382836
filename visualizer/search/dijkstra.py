"""Dijkstra's search: like BFS, but the queue gives out the cell that is cheapest to reach."""

from heapq import heappop, heappush
from math import inf

from visualizer.maze import WALL, Maze, Order
from visualizer.search.parents import follow_back, no_parents
from visualizer.search.steps import ORIGIN, SKIP_OFF_BOARD, SKIP_SEEN, SKIP_WALL, TAKE, Effect, Event, Steps

LOWER = Event("lower", "distance", Effect.DISTANCE | Effect.JOIN | Effect.TEST, int)


def dijkstra(maze: Maze, order: Order) -> Steps:
    """Find a cheapest route, and stop as soon as an exit leaves the queue."""
    board, cost, rows, cols = maze.grid(), maze.cost_grid(), maze.rows, maze.cols
    distance = [[inf] * cols for _ in range(rows)]
    parents, exits = no_parents(maze), set(maze.exits)

    queue: list[tuple[int, int, int]] = []
    for row, col in maze.starts:
        distance[row][col] = 0
        heappush(queue, (0, row, col))
        yield ORIGIN, row, col, 0

    reached = None
    while queue:
        so_far, row, col = heappop(queue)
        yield TAKE, row, col, 0
        if (cell := (row, col)) in exits:
            reached = cell
            break
        for dr, dc in order:
            r, c = row + dr, col + dc
            if not (0 <= r < rows and 0 <= c < cols):
                yield SKIP_OFF_BOARD, r, c, 0
            elif board[r][c] == WALL:
                yield SKIP_WALL, r, c, 0
            elif (total := so_far + cost[r][c]) >= distance[r][c]:
                yield SKIP_SEEN, r, c, 0
            else:
                distance[r][c], parents[r][c] = total, cell
                heappush(queue, (total, r, c))
                yield LOWER, r, c, total

    yield from follow_back(maze, reached, parents, maze.cost)

"""Flood fill: the size of a region is 1 for this cell, plus whatever its neighbours find."""

from visualizer.maze import OPEN, WALL, Maze, Order
from visualizer.search.all_routes import ADD, NONE_AT_MARK, NONE_AT_WALL, NONE_OFF_BOARD
from visualizer.search.dfs import PATH
from visualizer.search.recursion import Call, recurse
from visualizer.search.steps import CALL, MARK, Effect, Event, Steps

SIZE_BACK = Event("size-back", "return", Effect.RETURN | Effect.FILL, int)
REGION = Event("region", "region", Effect.TALLY, int)
FILLED = Event("filled", "end", Effect.END, int)


def regions(maze: Maze, order: Order) -> Steps:
    """Fill from each open cell that no earlier fill has reached, row by row."""
    board = maze.grid()

    def fill(row: int, col: int) -> Call:
        yield CALL, row, col, 0
        if not (0 <= row < maze.rows and 0 <= col < maze.cols):
            yield NONE_OFF_BOARD, row, col, 0
            return 0
        if board[row][col] != OPEN:
            yield NONE_AT_WALL if board[row][col] == WALL else NONE_AT_MARK, row, col, 0
            return 0

        board[row][col] = PATH
        yield MARK, row, col, 0
        size = 1
        for dr, dc in order:
            more = yield fill(row + dr, col + dc)
            size += more
            yield ADD, row, col, more
        yield SIZE_BACK, row, col, size
        return size

    count = 0
    for row, cells in enumerate(board):
        while (col := cells.find(OPEN)) >= 0:
            size = yield from recurse(fill(row, col))
            count += 1
            yield REGION, row, col, size
    yield FILLED, *maze.home, count

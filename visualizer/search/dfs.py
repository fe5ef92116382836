"""Depth-first search: a cell reaches the exit if it is the exit, or if one of its neighbours reaches it.

Each `yield EVENT, row, col, value` reports a step to the player. Skip those lines and this is the textbook's code;
`yield find_path(...)` is the recursive call.
"""

from visualizer.maze import OPEN, WALL, Maze, Order
from visualizer.search.recursion import Call, first_to_succeed
from visualizer.search.steps import (
    AT_EXIT,
    BLOCK,
    CALL,
    DEAD_END,
    HIT_MARK,
    HIT_WALL,
    MARK,
    OFF_BOARD,
    PASS_BACK,
    RESUME,
    Steps,
    ending,
)  # fmt: skip

PATH, BLOCKED = 2, 3


def dfs(maze: Maze, order: Order) -> Steps:
    """Find some route, not always the shortest. Each call checks its own cell."""
    board, exits = maze.grid(), set(maze.exits)

    def find_path(row: int, col: int) -> Call:
        yield CALL, row, col, 0
        if not (0 <= row < maze.rows and 0 <= col < maze.cols):
            yield OFF_BOARD, row, col, False
            return False
        if board[row][col] != OPEN:
            yield HIT_WALL if board[row][col] == WALL else HIT_MARK, row, col, False
            return False

        board[row][col] = PATH
        yield MARK, row, col, 0
        if (row, col) in exits:
            yield AT_EXIT, row, col, True
            return True

        for dr, dc in order:
            found = yield find_path(row + dr, col + dc)
            yield RESUME, row, col, found
            if found:
                yield PASS_BACK, row, col, True
                return True

        board[row][col] = BLOCKED
        yield BLOCK, row, col, 0
        yield DEAD_END, row, col, False
        return False

    found = yield from first_to_succeed(find_path(*start) for start in maze.starts)
    yield ending(maze, found)

"""Depth-first search that looks before it calls."""

from visualizer.maze import OPEN, WALL, Maze, Order
from visualizer.search.dfs import BLOCKED, PATH
from visualizer.search.recursion import Call, first_to_succeed
from visualizer.search.steps import (
    ACCEPT,
    AT_EXIT,
    BLOCK,
    DEAD_END,
    ENTER,
    MARK,
    PASS_BACK,
    RESUME,
    SKIP_OFF_BOARD,
    SKIP_SEEN,
    SKIP_WALL,
    Steps,
    ending,
)  # fmt: skip


def dfs_check_first(maze: Maze, order: Order) -> Steps:
    """Make the marks of `dfs`, in the same order, but call only the cells that can be entered."""
    board, exits = maze.grid(), set(maze.exits)

    def find_path(row: int, col: int) -> Call:
        yield ENTER, row, col, 0
        board[row][col] = PATH
        yield MARK, row, col, 0
        if (row, col) in exits:
            yield AT_EXIT, row, col, True
            return True

        for dr, dc in order:
            r, c = row + dr, col + dc
            if not (0 <= r < maze.rows and 0 <= c < maze.cols):
                yield SKIP_OFF_BOARD, r, c, 0
            elif board[r][c] != OPEN:
                yield SKIP_WALL if board[r][c] == WALL else SKIP_SEEN, r, c, 0
            else:
                yield ACCEPT, r, c, 0
                found = yield find_path(r, c)
                yield RESUME, row, col, found
                if found:
                    yield PASS_BACK, row, col, True
                    return True

        board[row][col] = BLOCKED
        yield BLOCK, row, col, 0
        yield DEAD_END, row, col, False
        return False

    found = yield from first_to_succeed(find_path(r, c) for r, c in maze.starts if board[r][c] == OPEN)
    yield ending(maze, found)

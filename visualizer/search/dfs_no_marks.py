"""A beginner's first try: depth-first search that does not remember where it has been."""

from collections import Counter

from visualizer.maze import Cell, Maze, Order
from visualizer.search.recursion import Call, first_to_succeed
from visualizer.search.steps import (
    AT_EXIT,
    CALL,
    DEAD_END,
    HIT_WALL,
    OFF_BOARD,
    OVERFLOW,
    PASS_BACK,
    RESUME,
    Steps,
    ending,
)  # fmt: skip

# Without marks a call depends on its cell alone, so one that waits on itself never ends. Stopping after a few such
# repeats therefore cuts off no run that would have ended, and the overflow is small enough to watch.
REPEATS = 6


def dfs_no_marks(maze: Maze, order: Order) -> Steps:
    """Reach the exit by luck, or bounce between cells until the stack overflows."""
    calls: Counter[Cell] = Counter()
    exits = set(maze.exits)

    def find_path(row: int, col: int) -> Call:
        yield CALL, row, col, 0
        if not maze.is_open((row, col)):
            yield HIT_WALL if maze.contains((row, col)) else OFF_BOARD, row, col, False
            return False
        if (row, col) in exits:
            yield AT_EXIT, row, col, True
            return True

        calls[row, col] += 1
        if calls[row, col] == REPEATS:
            raise RecursionError(row, col)

        for dr, dc in order:
            found = yield find_path(row + dr, col + dc)
            yield RESUME, row, col, found
            if found:
                yield PASS_BACK, row, col, True
                return True

        yield DEAD_END, row, col, False
        return False

    try:
        found = yield from first_to_succeed(find_path(*start) for start in maze.starts)
        yield ending(maze, found)
    except RecursionError as overflow:
        row, col = overflow.args
        yield OVERFLOW, row, col, calls.total()

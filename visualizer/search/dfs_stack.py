"""Depth-first search with a stack that the program keeps itself. It marks what the recursion marks, in that order."""

from visualizer.maze import OPEN, WALL, Cell, Maze, Order
from visualizer.search.dfs import PATH
from visualizer.search.parents import follow_back, no_parents
from visualizer.search.steps import MARK, SKIP_OFF_BOARD, SKIP_SEEN, SKIP_WALL, Effect, Event, Steps

FIRST_PUSH = Event("first-push", "join", Effect.JOIN)
PUSH = Event("push", "join", Effect.JOIN | Effect.TEST)
POP = Event("pop", "visit", Effect.LEAVE)
STALE = Event("stale", "skip")


def dfs_stack(maze: Maze, order: Order) -> Steps:
    """The last cell in is the first out, so the neighbours go on in reverse."""
    board, parents, exits = maze.grid(), no_parents(maze), set(maze.exits)
    stack: list[tuple[int, int, Cell | None]] = []
    for row, col in reversed(maze.starts):
        stack.append((row, col, None))
        yield FIRST_PUSH, row, col, 0

    reached = None
    while stack:
        row, col, parent = stack.pop()
        yield POP, row, col, 0
        if board[row][col] != OPEN:
            yield STALE, row, col, 0
            continue
        board[row][col], parents[row][col] = PATH, parent
        yield MARK, row, col, 0
        if (cell := (row, col)) in exits:
            reached = cell
            break
        for dr, dc in reversed(order):
            r, c = row + dr, col + dc
            if not (0 <= r < maze.rows and 0 <= c < maze.cols):
                yield SKIP_OFF_BOARD, r, c, 0
            elif board[r][c] != OPEN:
                yield SKIP_WALL if board[r][c] == WALL else SKIP_SEEN, r, c, 0
            else:
                stack.append((r, c, cell))
                yield PUSH, r, c, 0

    yield from follow_back(maze, reached, parents, lambda _: 1)

"""Backtracking over every route: a mark lasts only as long as its call, so that other routes may use the cell."""

from visualizer.maze import OPEN, WALL, Maze, Order
from visualizer.search.dfs import PATH
from visualizer.search.recursion import Call, recurse
from visualizer.search.steps import CALL, MARK, Effect, Event, Steps

MOST_CALLS = 1_000_000  # An open 7 x 7 room has 575 million routes.

# These four serve every recursion that returns a number.
NONE_OFF_BOARD = Event("off-board", "return", Effect.RETURN, int)
NONE_AT_WALL = Event("hit-wall", "return", Effect.RETURN, int)
NONE_AT_MARK = Event("hit-mark", "return", Effect.RETURN, int)
ADD = Event("add", "resume", value_type=int)

ONE_ROUTE = Event("one-route", "return", Effect.RETURN | Effect.TALLY, int)
UNMARK = Event("unmark", "unmark", Effect.UNMARK)
ROUTES_BACK = Event("routes-back", "return", Effect.RETURN, int)
COUNTED = Event("counted", "end", Effect.END, int)
GAVE_UP = Event("gave-up", "end", Effect.END, int)


class TooMany(Exception):
    """The limit on calls is reached."""


def all_routes(maze: Maze, order: Order) -> Steps:
    """Count the routes that enter no cell twice, and end at the first exit that they meet."""
    board, exits = maze.grid(), set(maze.exits)
    calls = found = 0

    def count_routes(row: int, col: int) -> Call:
        nonlocal calls, found
        if (calls := calls + 1) > MOST_CALLS:
            raise TooMany
        yield CALL, row, col, 0
        if not (0 <= row < maze.rows and 0 <= col < maze.cols):
            yield NONE_OFF_BOARD, row, col, 0
            return 0
        if board[row][col] != OPEN:
            yield NONE_AT_WALL if board[row][col] == WALL else NONE_AT_MARK, row, col, 0
            return 0
        if (row, col) in exits:
            found += 1
            yield ONE_ROUTE, row, col, 1
            return 1

        board[row][col] = PATH
        yield MARK, row, col, 0
        routes = 0
        for dr, dc in order:
            more = yield count_routes(row + dr, col + dc)
            routes += more
            yield ADD, row, col, more
        board[row][col] = OPEN
        yield UNMARK, row, col, 0
        yield ROUTES_BACK, row, col, routes
        return routes

    try:
        for start in maze.starts:
            yield from recurse(count_routes(*start))
        yield COUNTED, *maze.home, found
    except TooMany:
        yield GAVE_UP, *maze.home, found

"""My maze solver.

    mazestep watch mine.py     shows it on the board, and runs it again each time you save
    mazestep check mine.py     tries it on a few hundred mazes

maze[row][col] is 0 for open and 1 for wall. start and exit are (row, col).
"""

OPEN, WALL, PATH, BLOCKED = 0, 1, 2, 3


def find_path(maze, row, col, exit):
    """Can the exit be reached from (row, col)?"""
    # 1. Return False if the cell is off the board, a wall, or already marked.
    # 2. Mark the cell PATH.
    # 3. Return True if it is the exit.
    # 4. Call find_path on each of the four neighbours. What should happen when one returns True?
    # 5. If none did, mark the cell BLOCKED.
    return False


def solve(maze, start, exit):
    return find_path(maze, start[0], start[1], exit)


# When that passes:
# 6. Return the route, as a list of cells from start to exit, or None if there is none.
# 7. Return the fewest moves, or -1 if there is no route. Recursion will not do: use a queue.

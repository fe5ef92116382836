"""Backtracking: the number of routes."""

OPEN, WALL, PATH, BLOCKED = 0, 1, 2, 3
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
NE, SE, SW, NW = (-1, 1), (1, 1), (1, -1), (-1, -1)


# show: row=row col=col routes=sum
def count(row, col):  # @call
    if not inside(row, col):
        return 0  # @off-board
    if maze[row][col] != OPEN:
        return 0  # @hit-wall @hit-mark
    if (row, col) == exit_cell:
        return 1  # @one-route
    maze[row][col] = PATH  # @mark
    routes = 0
    for dr, dc in (RIGHT, DOWN, LEFT, UP):
        routes += count(row + dr, col + dc)  # @add
    maze[row][col] = OPEN  # @unmark
    return routes  # @routes-back


# hide


def inside(row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0])


def solve(grid, start, exit):
    global maze, exit_cell
    maze, exit_cell = grid, exit
    return count(*start)


if __name__ == "__main__":
    print(solve([[0, 0, 0], [0, 1, 1], [0, 0, 0]], (0, 0), (2, 2)))

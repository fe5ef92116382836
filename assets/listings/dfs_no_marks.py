"""Depth-first search without marks. On most mazes the stack overflows."""

OPEN, WALL = 0, 1
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
NE, SE, SW, NW = (-1, 1), (1, 1), (1, -1), (-1, -1)


# show: row=row col=col dr=dr dc=dc
def find_path(row, col):  # @call @overflow
    if not inside(row, col):
        return False  # @off-board
    if maze[row][col] == WALL:
        return False  # @hit-wall
    if (row, col) == exit_cell:
        return True  # @at-exit
    for dr, dc in (RIGHT, DOWN, LEFT, UP):
        if find_path(row + dr, col + dc):  # @resume
            return True  # @pass-back
    return False  # @dead-end


# hide


def inside(row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0])


def solve(grid, start, exit):
    global maze, exit_cell
    maze, exit_cell = grid, exit
    return find_path(*start)


if __name__ == "__main__":
    print(solve([[0, 0, 0], [0, 1, 1], [0, 0, 0]], (0, 0), (2, 2)))

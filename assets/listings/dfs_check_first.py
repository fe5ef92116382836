"""Depth-first search that tests a neighbour before calling it."""

OPEN, WALL, PATH, BLOCKED = 0, 1, 2, 3
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
NE, SE, SW, NW = (-1, 1), (1, 1), (1, -1), (-1, -1)


# show: row=row col=col r=r c=c
def find_path(row, col):  # @enter
    maze[row][col] = PATH  # @mark
    if (row, col) == exit_cell:
        return True  # @at-exit
    for dr, dc in (RIGHT, DOWN, LEFT, UP):
        r, c = row + dr, col + dc
        if is_open(r, c):  # @accept @skip-off-board @skip-wall @skip-seen
            if find_path(r, c):  # @resume
                return True  # @pass-back
    maze[row][col] = BLOCKED  # @block
    return False  # @dead-end


# hide


def inside(row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0])


def is_open(row, col):
    return inside(row, col) and maze[row][col] == OPEN


def solve(grid, start, exit):
    global maze, exit_cell
    maze, exit_cell = grid, exit
    return find_path(*start)


if __name__ == "__main__":
    print(solve([[0, 0, 0], [0, 1, 1], [0, 0, 0]], (0, 0), (2, 2)))

"""Flood fill: the sizes of the regions."""

OPEN, WALL, PATH, BLOCKED = 0, 1, 2, 3
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
NE, SE, SW, NW = (-1, 1), (1, 1), (1, -1), (-1, -1)


# show: row=row col=col size=sum+1
def fill(row, col):  # @call
    if not inside(row, col):
        return 0  # @off-board
    if maze[row][col] != OPEN:
        return 0  # @hit-wall @hit-mark
    maze[row][col] = PATH  # @mark
    size = 1
    for dr, dc in (RIGHT, DOWN, LEFT, UP):
        size += fill(row + dr, col + dc)  # @add
    return size  # @size-back


def regions():
    for row, col in cells():
        if maze[row][col] == OPEN:
            sizes.append(fill(row, col))  # @region


# hide


def inside(row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0])


def cells():
    return [(row, col) for row in range(len(maze)) for col in range(len(maze[0]))]


def solve(grid, start, exit):
    global maze, sizes
    maze, sizes = grid, []
    regions()
    return sizes


if __name__ == "__main__":
    print(solve([[0, 0, 0], [0, 1, 1], [0, 0, 0]], (0, 0), (2, 2)))

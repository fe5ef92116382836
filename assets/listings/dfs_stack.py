"""Depth-first search with a stack of its own."""

OPEN, WALL, PATH, BLOCKED = 0, 1, 2, 3
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
NE, SE, SW, NW = (-1, 1), (1, 1), (1, -1), (-1, -1)


# show: row=row col=col near=near
def find_path(start):
    ways = (RIGHT, DOWN, LEFT, UP)
    stack = [start]  # @first-push
    while stack:
        row, col = stack.pop()  # @pop
        if maze[row][col] != OPEN:
            continue  # @stale
        maze[row][col] = PATH  # @mark
        if (row, col) == exit_cell:
            return True  # @trace-back @found
        for dr, dc in reversed(ways):
            near = (row + dr, col + dc)
            if not is_open(near):
                continue  # @skip-off-board @skip-wall @skip-seen
            stack.append(near)  # @push
    return False  # @no-route


# hide


def inside(row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0])


def is_open(cell):
    return inside(*cell) and maze[cell[0]][cell[1]] == OPEN


def solve(grid, start, exit):
    global maze, exit_cell
    maze, exit_cell = grid, exit
    return find_path(start)


if __name__ == "__main__":
    print(solve([[0, 0, 0], [0, 1, 1], [0, 0, 0]], (0, 0), (2, 2)))

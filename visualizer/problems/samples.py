"""Valid inputs of a problem, from a seed."""

from dataclasses import replace
from random import Random

from visualizer.maze import OPEN, WALL, Cell, Maze
from visualizer.problems.answers import count_routes, fewest_moves
from visualizer.problems.problem import Problem
from visualizer.problems.rules import border, border_exits, breach
from visualizer.words import BadInput

MOST_TRIES = 20_000  # cells entered in counting a sample's routes, so that any program can count them


def sample(problem: Problem, seed: int, size: tuple[int, int] | None = None, density: float | None = None) -> Maze:
    """Of about this size, as far as the problem allows; by default a small one."""
    random = Random(seed)
    for attempt in range(200):
        rows, cols = sides(problem, *(size or (random.randint(4, 9), random.randint(4, 9))))
        share = random.choice((0.15, 0.3, 0.4)) if density is None or attempt > 20 else density
        walls = bytes(random.random() < share for _ in range(rows * cols))
        if maze := valid_with(problem, Maze(rows, cols, walls, None, None), random):
            return maze
    raise BadInput("problem.no-sample", name=problem.name)


def sides(problem: Problem, rows: int, cols: int) -> tuple[int, int]:
    rows, cols = (max(problem.sides[0], min(side, problem.sides[1])) for side in (rows, cols))
    return rows, rows if problem.square else cols


def valid_with(problem: Problem, maze: Maze, random: Random) -> Maze | None:
    """These walls, and these ends where the problem leaves them free, made into a valid input if that is easy."""
    walls, inset = bytearray(maze.walls), int(problem.walled)
    if min(maze.rows, maze.cols) <= 2 * inset:
        return None
    for row, col in border(maze) if problem.walled else ():
        walls[row * maze.cols + col] = WALL

    def anywhere() -> Cell:
        return random.randrange(inset, maze.rows - inset), random.randrange(inset, maze.cols - inset)

    corners = {"top-left": [(0, 0)], "bottom-right": [(maze.rows - 1, maze.cols - 1)], "none": [], "border": []}
    count = random.choice((1, 1, 2, 3)) if problem.asks == "spread" else 1
    starts = corners.get(problem.start, list(maze.starts) or sorted(anywhere() for _ in range(count)))
    if problem.usual_start:
        starts = [(min(problem.usual_start[0], maze.rows - 1), min(problem.usual_start[1], maze.cols - 1))]
    exits = corners.get(problem.exit, list(maze.exits) or [anywhere()])
    made = Maze(maze.rows, maze.cols, bytes(walls), None, None, diagonals=problem.diagonals).with_ends(starts, exits)
    if problem.costs:
        least, most = problem.costs
        cheap = least + (most - least) // 3
        costs = bytes(random.randint(cheap, most) if wall else random.randint(least, cheap) for wall in walls)
        made = replace(made, walls=bytes(len(walls)), costs=costs)
    if problem.exit == "border":
        made = made.with_ends(starts, border_exits(made, starts))
    if problem.always_route and fewest_moves(made) is None:
        made = _with_route(made, random)
    countable = problem.asks != "routes" or count_routes(made, MOST_TRIES) is not None
    return made if countable and not breach(problem, made) else None


def _with_route(maze: Maze, random: Random) -> Maze:
    walls, (row, col), (last_row, last_col) = bytearray(maze.walls), maze.home, maze.exit or maze.home
    while (row, col) != (last_row, last_col):
        if random.random() * (abs(last_row - row) + abs(last_col - col)) < abs(last_row - row):
            row += 1 if last_row > row else -1
        else:
            col += 1 if last_col > col else -1
        walls[row * maze.cols + col] = OPEN
    return maze.with_walls(walls)

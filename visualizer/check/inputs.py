"""The inputs of a check: the same each time, and each one valid for the problem."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count, product
from random import Random

from visualizer.maze import Cell, Maze
from visualizer.problems.answers import count_routes
from visualizer.problems.problem import Problem
from visualizer.problems.rules import border_exits, breach
from visualizer.problems.samples import MOST_TRIES, sides, valid_with
from visualizer.programs.literal import Literal

SMALL = 300
LARGEST_SEARCHED = 125  # side; beyond it, a large input is thin or mostly wall, so that a check stays quick
LARGEST_UNSTATED = 47  # side, where no judge states a limit: enough for a route of over 1,000 moves
DENSITIES = (0, 0.1, 0.2, 0.3, 0.3, 0.4, 0.55)


def _made(problem: Problem, rows: int, cols: int, walls: bytes, random: Random, *ends: Cell) -> Maze | None:
    """The ends are moved inside the fence, if there must be one."""
    inset = int(problem.walled)
    if min(rows, cols) <= 2 * inset:
        return None
    start, exit = [
        (max(inset, min(row, rows - 1 - inset)), max(inset, min(col, cols - 1 - inset))) for row, col in ends
    ] or (None, None)
    maze = Maze(rows, cols, walls, None, None)
    return valid_with(problem, maze.with_ends([start], [exit]) if start and exit else maze, random)


def _scattered(
    problem: Problem, rows: int, cols: int, density: float, random: Random, far: bool = False
) -> Maze | None:
    rows, cols = sides(problem, rows, cols)
    walls = random.randbytes(rows * cols).translate(bytes(byte < 256 * density for byte in range(256)))
    corners = random.choice((((0, 0), (rows, cols)), ((rows, cols), (0, 0)), ((0, cols), (rows, 0))))
    maze = _made(problem, rows, cols, walls, random, *(corners if far else ()))
    if maze and problem.blocked_ends and random.random() < 0.08:
        at, ends = random.choice(((0, ((), maze.exits)), (len(walls) - 1, (maze.starts, ()))))
        maze = maze.with_ends(*(ends if len(walls) > 1 else ((), ())))
        maze = maze.with_walls(maze.walls[:at] + b"\1" + maze.walls[at + 1 :])
    return maze


def _winding(problem: Problem, rows: int, cols: int, random: Random, upright: bool, every: int = 2) -> Maze | None:
    """One corridor, to and fro."""
    rows, cols = sides(problem, rows, cols)
    inset = int(problem.walled)
    lanes, length = (side - 2 * inset for side in ((cols, rows) if upright else (rows, cols)))
    if min(lanes, length) < 1:
        return None
    gaps = (b"\1" * (length - 1) + b"\0", b"\0" + b"\1" * (length - 1))
    lines = [gaps[lane // every % 2] if lane % every and lane < lanes - 1 else bytes(length) for lane in range(lanes)]
    fence, wall = [b"\1" * (length + 2)] * inset, b"\1" * inset
    walls = b"".join([*fence, *(wall + line + wall for line in lines), *fence])
    walls = b"".join(walls[row::rows] for row in range(rows)) if upright else walls
    return _made(problem, rows, cols, walls, random, (0, 0), (rows, cols))


def _room(problem: Problem, side: int, random: Random, shut: bool) -> Maze | None:
    """Empty, so that a wasteful search shows itself. The exit may be walled off."""
    rows, cols = sides(problem, side, side)
    maze = _made(problem, rows, cols, bytes(rows * cols), random, (0, 0), (rows, cols))
    if not (shut and maze and maze.exit):
        return maze
    walls = bytearray(maze.walls)
    for row, col in maze.neighbours(maze.exit):
        walls[row * cols + col] = 1
    return valid_with(problem, maze.with_walls(walls), random)


@cache
def small(problem: Problem) -> list[Maze]:
    """The smallest first."""
    random, made = Random(1), dict[Maze | None, None]()
    shapes = list(product(range(1, 9), repeat=2))
    for turn in count():
        rows, cols = shapes[turn * 7 % len(shapes)]
        rows, cols = (side + max(problem.sides[0] - 3, 0) for side in (rows, cols))
        made[_scattered(problem, rows, cols, random.choice(DENSITIES), random, far=turn % 3 == 0)] = None
        if len(made) > SMALL or turn > 20 * SMALL:
            break
    for side, either in product((3, 5, 7, 9), (False, True)):
        made |= dict.fromkeys((_winding(problem, side, side, random, either), _room(problem, side - 1, random, either)))
    return sorted(filter(None, made), key=lambda maze: len(maze.walls))


@cache
def middling(problem: Problem) -> list[Maze]:
    """With two-digit indices, and with room for many routes."""
    random = Random(2)
    made = [_room(problem, side, random, shut) for side in (12, 16) for shut in (False, True)]
    for turn in range(24):
        rows, cols = random.randint(11, 18), random.randint(11, 18)
        made.append(_scattered(problem, rows, cols, DENSITIES[1 + turn % 4], random, far=turn % 3 > 0))
    made += [_winding(problem, 17, 17, random, upright) for upright in (False, True)]
    return sorted(dict.fromkeys(filter(None, made)), key=lambda maze: len(maze.walls))


@cache
def large(problem: Problem) -> list[Maze]:
    """Up to the problem's limits."""
    most = LARGEST_UNSTATED if problem.asks == "any" else problem.sides[1]
    random, searched = Random(3), min(most, LARGEST_SEARCHED)
    thin = 21 if most > searched and not problem.square else searched
    made = [
        _room(problem, min(most, 26), random, False),
        _scattered(problem, most, 2, 0, random, far=True) if not problem.square else None,
        _scattered(problem, 2, most, 0, random, far=True) if not problem.square else None,
        _scattered(problem, searched // 2, searched // 2, 0.5, random),
        _scattered(problem, searched, searched, 0.2, random, far=True),
        _winding(problem, most, thin, random, False),
        _winding(problem, thin, most, random, True) if thin < most or not problem.costs else None,
        _winding(problem, most, most, random, False, every=most) if most > searched else None,
    ]
    if problem.costs:  # the greatest total
        made += [replace(maze, costs=bytes([problem.costs[1]]) * len(maze.walls)) for maze in made[:1] if maze]
    if problem.asks in ("regions", "sizes"):  # the most regions, and the largest
        rows, cols = sides(problem, searched, searched)
        chequers = bytes((row + col) % 2 for row in range(rows) for col in range(cols))
        made += [_made(problem, rows, cols, walls, random) for walls in (chequers, bytes(rows * cols))]
    return sorted(dict.fromkeys(filter(None, made)), key=lambda maze: len(maze.walls))


def several(problem: Problem) -> list[list[Maze]]:
    """Cases to be given in one input, or one after another."""
    random = Random(4)
    return [random.sample(small(problem), min(size, len(small(problem)))) for size in (2, 2, 2, 3, 3, 5, 10, 10)]


def in_place_of(literal: Literal) -> list[Maze]:
    """The program's own maze, and others of its size."""
    if literal.is_guess:
        return [literal.maze]
    random, size = Random(5), len(literal.maze.walls)
    shares = (random.choice((0.15, 0.25, 0.35, 0.45)) for _ in range(SMALL + 20))
    others = [literal.with_inside(bytes(random.random() < share for _ in range(size))) for share in shares]
    return list(dict.fromkeys([literal.maze, *sorted(others, key=lambda maze: -maze.walls.count(1))]))


def smaller(problem: Problem, maze: Maze, same_size: bool) -> Iterator[Maze]:
    """Valid inputs with fewer rows, fewer columns or fewer walls; the boldest first."""
    cuts = [] if same_size else _cuts(maze, problem.square)
    plainer = (
        maze.with_walls(maze.walls[:at] + b"\0" + maze.walls[at + 1 :])
        for at, wall in enumerate(maze.walls if len(maze.walls) <= 81 else b"")
        if wall
    )
    for group in ((_without(maze, *cut) for cut in cuts), plainer):
        for other in group:
            if problem.exit == "border":
                other = other.with_ends(other.starts, border_exits(other, other.starts))
            moved = problem.usual_start and other.start != maze.start
            countable = problem.asks != "routes" or count_routes(other, MOST_TRIES) is not None
            if countable and not moved and not breach(problem, other):
                yield other


def _cuts(maze: Maze, square: bool) -> list[tuple[range, range]]:
    def spans(side: int) -> list[range]:
        sizes = dict.fromkeys(size for size in (side // 2, side // 4, side // 8, 2, 1) if 0 < size < side)
        return [range(at, at + size) for size in sizes for at in range(side - size, -1, -max(size, side // 16))]

    if square:
        return [(rows, cols) for rows in spans(maze.rows) for cols in spans(maze.cols) if len(rows) == len(cols)]
    cuts = [(rows, range(0)) for rows in spans(maze.rows)] + [(range(0), cols) for cols in spans(maze.cols)]
    return sorted(cuts, key=lambda cut: -len(cut[0]) / maze.rows - len(cut[1]) / maze.cols)


def _without(maze: Maze, rows: range, cols: range) -> Maze:
    def cut(grid: list[bytearray]) -> bytes:
        return b"".join(row[: cols.start] + row[cols.stop :] for at, row in enumerate(grid) if at not in rows)

    def moved(index: int, gone: range, side: int) -> int:
        return min(index - max(min(index, gone.stop) - gone.start, 0), side - 1)

    height, width = maze.rows - len(rows), maze.cols - len(cols)
    costs = cut(maze.cost_grid()) if maze.costs else None
    ends = ([(moved(r, rows, height), moved(c, cols, width)) for r, c in cells] for cells in (maze.starts, maze.exits))
    return Maze(height, width, cut(maze.grid()), None, None, costs=costs, diagonals=maze.diagonals).with_ends(*ends)

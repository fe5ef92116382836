"""A maze that is written in the program. Which symbol is a wall, and where the ends are, is learned by running it."""

from collections import Counter
from dataclasses import dataclass, replace

from visualizer.maze import DIRECTIONS, DOWN, RIGHT, Cell, Maze
from visualizer.picture import events
from visualizer.picture.film import Film
from visualizer.picture.ground import RARE, ground_of
from visualizer.picture.roles import Corrections, choose_roles
from visualizer.picture.translate import Translator
from visualizer.problems.rules import border
from visualizer.runners.messages import TABLE, Attempt, Observation, Outcome, Rows
from visualizer.runners.process import Runner
from visualizer.search.steps import BareStep, Effect
from visualizer.words import BadInput

OBSERVATIONS = 20_000


@dataclass(frozen=True)
class Literal:
    rows: Rows
    maze: Maze  # with no exit, if the program does not show where that is
    forward_only: bool = False  # It moves only right and down, as a common exercise asks.
    is_guess: bool = False  # The exit is, since the program never gets as far as an answer.

    def fitted(self, maze: Maze) -> Maze:
        """These walls, between the program's own ends."""
        own = self.maze
        if (maze.rows, maze.cols) != (own.rows, own.cols):
            raise BadInput("own.literal-size", rows=own.rows, cols=own.cols)
        same = (maze.walls, maze.starts, maze.exits) == (own.walls, own.starts, own.exits)
        return maze if same else replace(own.with_walls(maze.walls), labels=maze.labels)

    def written(self, maze: Maze) -> Rows:
        own = self.maze
        symbols = [symbol for row in self.rows for symbol in row]
        usual = {
            wall: symbol for (symbol, wall), _ in Counter(zip(symbols, own.walls, strict=True)).most_common()[::-1]
        }
        cells = [
            old if was == now else usual[now] for old, was, now in zip(symbols, own.walls, maze.walls, strict=True)
        ]
        return [cells[first : first + own.cols] for first in range(0, len(cells), own.cols)]

    def with_inside(self, walls: bytes | bytearray) -> Maze:
        """A program whose maze has a fence round it may count on that."""
        own, walls = self.maze, bytearray(walls)
        edge = border(own)
        for row, col in edge if sum(map(own.is_open, edge)) <= 2 else ():
            walls[row * own.cols + col] = not own.is_open((row, col))
        return own.with_walls(walls)


def find_literal(runner: Runner) -> Literal | None:
    seen, outcome = _observed(runner, None)
    ground = ground_of([one for one in seen if one.kind != TABLE or one.detail])
    if not ground or 1 not in ground.maze.walls or outcome.trouble == "input":
        return None
    literal = Literal(ground.rows, ground.maze)
    room = literal.with_inside(bytes(len(ground.maze.walls)))
    exit = _exit(literal, _steps(runner, literal, literal.maze)[0]) or _exit(literal, _steps(runner, literal, room)[0])
    if not exit and outcome.trouble:
        return Literal(ground.rows, ground.maze.with_ends(ground.maze.starts, [_likely_exit(literal)]), is_guess=True)
    if not exit or exit in ground.maze.starts or 1 not in ground.maze.with_ends([], [exit]).walls:
        return literal
    ended = Literal(ground.rows, ground.maze.with_ends(ground.maze.starts, [exit]))
    walls = bytearray(ended.with_inside(room.walls).walls)
    for row, col in room.neighbours(exit):
        walls[row * room.cols + col] = 1
    steps, outcome = _steps(runner, ended, ended.maze.with_walls(walls))
    if outcome.recursion is True and not room.direction(room.home, exit):  # Other cells will do as well.
        return literal
    ways = _ways(steps)
    if not ways <= set(DIRECTIONS):  # It jumps, or cuts corners: some other game.
        return literal
    return replace(ended, forward_only=ways == {RIGHT, DOWN})


def _observed(runner: Runner, rows: Rows | None) -> tuple[list[Observation], Outcome]:
    seen: list[Observation] = []
    return seen, runner.attempt(Attempt(literal=rows, observations=OBSERVATIONS), seen.extend)


def _steps(runner: Runner, literal: Literal, maze: Maze) -> tuple[list[BareStep], Outcome]:
    (seen, outcome), film = _observed(runner, literal.written(maze)), Film("", "")
    Translator(film, maze, choose_roles(seen, maze, Corrections(origin=0))).feed(seen)
    return list(film.steps()) if outcome.recursion in (0, 1) else [], outcome


def _exit(literal: Literal, steps: list[BareStep]) -> Cell | None:
    """Where the recursion first succeeds or, if it looks ahead, the marked cell beside that."""
    successes = (
        (row, col) for event, row, col, value in steps if event.placed and event.effects & Effect.RETURN and value
    )
    cell = next(successes, None)
    if not cell or not literal.maze.contains(cell):
        return None
    marked = _marked(literal)
    return next((one for one in (cell, *literal.maze.neighbours(cell)) if one in marked), cell)


def _open_cells(literal: Literal) -> list[Cell]:
    return [divmod(at, literal.maze.cols) for at, wall in enumerate(literal.maze.walls) if not wall]


def _marked(literal: Literal) -> list[Cell]:
    """The cells, but for the start, that have a symbol of their own."""
    counts = Counter(symbol for row in literal.rows for symbol in row)
    return [
        (r, c) for r, c in _open_cells(literal) if counts[literal.rows[r][c]] <= RARE and (r, c) != literal.maze.start
    ]


def _likely_exit(literal: Literal) -> Cell:
    return (_marked(literal) or _open_cells(literal))[-1]


def _ways(steps: list[BareStep]) -> set[Cell]:
    """The moves from each call to those that it makes."""
    stack: list[Cell] = []
    ways = set()
    for event, row, col, _ in steps:
        if event is events.CALL:
            ways |= {(row - before[0], col - before[1]) for before in stack[-1:]}
            stack.append((row, col))
        elif event.placed and event.effects & Effect.RETURN:
            stack.pop()
    return ways

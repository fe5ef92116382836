"""Change a few walls, until the searches do what the goal asks."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, combinations, islice, product

from visualizer.game.level import Level, wrong_key
from visualizer.game.task import Task
from visualizer.maze import Cell, Maze
from visualizer.search.result import solve
from visualizer.words import Phrase

MOST_WORK = 1_000_000  # cells searched, in looking for a solution to hint at


def toggled(maze: Maze, cells: Iterable[Cell]) -> Maze:
    walls = bytearray(maze.walls)
    for row, col in cells:
        walls[row * maze.cols + col] ^= 1
    return replace(maze, walls=bytes(walls))


def fewest_changes(maze: Maze, most: int, most_tries: int, will_do: Callable[[Maze], bool]) -> set[Cell]:
    """The walls to add or remove; empty if so many tries find none."""
    cells = [cell for cell in product(range(maze.rows), range(maze.cols)) if cell not in (maze.start, maze.exit)]
    tries = chain.from_iterable(combinations(cells, count) for count in range(1, min(most, len(cells)) + 1))
    return set(next((changes for changes in islice(tries, most_tries) if will_do(toggled(maze, changes))), ()))


class Build(Task):
    def __init__(self, level: Level, maze: Maze) -> None:
        super().__init__(level, maze)
        self.original = maze
        self.changed: set[Cell] = set()
        self._solution: set[Cell] | None = None
        if self.done:
            raise wrong_key("goal", "already-met")

    def measure(self, maze: Maze) -> dict[str, float]:
        """How the maze does on each possible goal; nothing if it has no route."""
        dfs = solve(maze, "dfs", self.level.order)
        if not dfs.found:
            return {}
        shortest = solve(maze).moves
        return {
            "blocked": len(dfs.blocked),
            "ratio": dfs.moves / max(shortest, 1),
            "shortest": shortest,
            "dfs": dfs.moves,
        }

    def meets(self, maze: Maze) -> bool:
        figures = self.measure(maze)
        return all(figures.get(name, 0) >= least for name, least in self.level.goal.items())

    @property
    def done(self) -> bool:
        return self.meets(self.maze)

    @property
    def prompt(self) -> Phrase:
        goals = [Phrase(f"game.goal-{name}", least=least) for name, least in self.level.goal.items()]
        return Phrase("game.build", goals=" ".join(map(str, goals)), changes=self.level.changes)

    @property
    def summary(self) -> Phrase:
        figures = self.measure(self.maze)
        return Phrase("game.build-state" if figures else "game.build-no-route", changed=len(self.changed), **figures)

    def toggle(self, cell: Cell) -> None:
        if self.done:
            return
        if cell in (self.maze.starts[0], self.maze.exits[0]):
            self.remark(Phrase("game.build-ends"))
            return
        self.changed ^= {cell}
        self.maze, self.hinted = toggled(self.original, self.changed), None
        self.mistakes = max(len(self.changed) - self.level.changes, 0)  # Taking a change back is free.
        self.feedback = None

    def solution(self) -> set[Cell]:
        """The fewest changes that meet the goal; empty if a bounded search finds none."""
        if self._solution is None:
            tries = MOST_WORK // len(self.original.walls)
            self._solution = fewest_changes(self.original, self.level.changes, tries, self.meets)
        return self._solution

    def advice(self, step: int) -> tuple[Phrase, Cell | None]:
        if step and self.solution():
            cell = min(self.changed - self.solution() or self.solution() - self.changed)
            return Phrase("hint.change", cell=cell), cell
        return Phrase(f"hint.build-{next(iter(self.level.goal))}"), None

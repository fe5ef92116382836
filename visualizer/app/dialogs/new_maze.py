"""The dialog that makes a random maze."""

import random
from collections.abc import Callable

from visualizer.app.dialogs.dialog import Dialog, number
from visualizer.app.services.document import Document
from visualizer.app.services.stage import Stage
from visualizer.draw.form import Choice, TextField
from visualizer.generate import KINDS, generate
from visualizer.maze import Maze
from visualizer.words import say


def ask_for_new_maze(stage: Stage, maze: Maze, then: Callable[[Document], None]) -> None:
    """It offers the size and the kind of the maze that is shown."""
    last_kind = maze.labels.get("title", "").partition(" ")[0].lower()
    kind = Choice(
        say("app.kind"), [say(f"kind.{name}") for name in KINDS], KINDS.index(last_kind) if last_kind in KINDS else 0
    )
    rows, cols = TextField(say("app.rows"), str(maze.rows), step=2), TextField(say("app.cols"), str(maze.cols), step=2)
    seed = TextField(say("app.seed"), str(random.randrange(100_000)), step=1)
    route = Choice(say("app.route"), [say("app.with-route"), say("app.without-route")])
    costs = Choice(say("app.costs"), [say("app.no"), say("app.yes")], int(bool(maze.costs)))

    def make() -> None:
        size, chosen_seed = (number(rows), number(cols)), number(seed, 0, 10**18)
        stage.work(
            say("keys.new"),
            lambda report: Document.of(
                generate(*size, KINDS[kind.index], chosen_seed, not route.index, report, bool(costs.index))
            ),
            then,
        )

    stage.show(
        Dialog(
            stage, say("keys.new"), fields=[kind, rows, cols, seed, route, costs], buttons=[(say("button.make"), make)]
        )
    )

"""The dialog that makes a random maze."""

import random
from typing import TYPE_CHECKING

from visualizer.app.dialog import Dialog
from visualizer.app.document import Document
from visualizer.draw.form import Choice, TextField
from visualizer.generate import KINDS, generate
from visualizer.maze import MAX_SIDE
from visualizer.words import BadInput, say

if TYPE_CHECKING:
    from visualizer.app.shell import App


def number(entry: TextField, least: int = 1, most: int = MAX_SIDE) -> int:
    text = entry.text.strip().replace(",", "")
    if not (text.isdecimal() and least <= int(text) <= most):
        raise BadInput("cli.want-number", text=entry.text, least=least, most=most)
    return int(text)


def ask_for_new_maze(app: "App") -> None:
    maze = app.desk.document.maze
    last_kind = maze.labels.get("title", "").partition(" ")[0].lower()
    kind = Choice(
        say("app.kind"), [say(f"kind.{name}") for name in KINDS], KINDS.index(last_kind) if last_kind in KINDS else 0
    )
    rows, cols = TextField(say("app.rows"), str(maze.rows), step=2), TextField(say("app.cols"), str(maze.cols), step=2)
    seed = TextField(say("app.seed"), str(random.randrange(100_000)), step=1)
    route = Choice(say("app.route"), [say("app.with-route"), say("app.without-route")])

    def make() -> None:
        size, chosen_seed = (number(rows), number(cols)), number(seed, 0, 10**18)
        app.work(
            say("keys.new"),
            lambda report: Document.of(generate(*size, KINDS[kind.index], chosen_seed, not route.index, report)),
            app.desk.offer,
        )

    app.show(Dialog(app, say("keys.new"), fields=[kind, rows, cols, seed, route], buttons=[(say("button.make"), make)]))

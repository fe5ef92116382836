"""Opens the window as the command line asked."""

import os
from pathlib import Path

from visualizer.app.desk import RESCUE
from visualizer.app.document import Document, Source
from visualizer.app.player import Player
from visualizer.app.settings import Settings
from visualizer.app.shell import App
from visualizer.formats import NO_HINTS, Hints, Unsure
from visualizer.storage import BUNDLED, bundled
from visualizer.words import Phrase, voice


def launch(
    language: str | None = None,
    maze: str | None = None,
    hints: Hints = NO_HINTS,
    search: str | None = None,
    order: str | None = None,
    solver: Path | None = None,
) -> App:
    settings = Settings.load()
    voice.language = language or settings.language or voice.language
    source, doubt = Source.fetch(maze or bundled(BUNDLED[0]), hints), None
    try:
        document = Document.read(source)
    except Unsure as unsure:
        document, doubt = Document.read(Source.fetch(bundled(BUNDLED[0]))), unsure

    voice.origin = settings.origin
    app = App(settings)
    app.desk.adopt(document)
    if solver:
        from visualizer.app.watcher import Watcher
        from visualizer.homework.solver import Solver

        app.show(Watcher(app, Solver(solver)))
    else:
        app.show(Player(app, search or "dfs", order))
    app.screen.update(0)
    if not (settings.invited or maze or solver):
        app.toast(Phrase("game.invitation"), 8)
        settings.set("invited", True)
    latest = Path(*settings.recent[:1])
    if not maze and latest.name.startswith(RESCUE) and os.path.isfile(latest):  # A closed terminal could not say so.
        app.toast(Phrase("app.rescued", path=latest), 8)
    if doubt:
        from visualizer.app.picker import Picker

        app.show(Picker(app, source, doubt))
    return app

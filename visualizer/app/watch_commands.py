"""Bringing a file into the window. A program runs only once the user has said so."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.opener import Opener
from visualizer.app.screens.browser import Browser
from visualizer.app.screens.player import Player
from visualizer.app.services.document import Document, Source
from visualizer.app.services.settings import Settings
from visualizer.app.stack import ScreenStack
from visualizer.draw import actions
from visualizer.draw.form import Button
from visualizer.formats import NO_HINTS
from visualizer.maze import Maze
from visualizer.programs.watching import Opened, open_to_watch
from visualizer.runners.source import WATCHED
from visualizer.words import BadInput, say


def document_for(opened: Opened) -> Document:
    """The file, where it reads as a maze. Until a program has shown its own table, there is only a blank."""
    with suppress(BadInput, OSError):
        if opened.file and opened.file != "-":
            return Document.read(Source.fetch(opened.file, opened.hints))
    return Document.of(opened.maze or Maze(1, 1, b"\0", (0, 0), (0, 0)))


class WatchCommands:
    def __init__(self, stage: ScreenStack, settings: Settings, opener: Opener, player: Player) -> None:
        self._stage, self._settings, self._opener, self._player = stage, settings, opener, player
        self.handlers = [
            actions.WATCH.does(lambda: self._browse(for_program=True)),
            actions.OPEN.does(lambda: self._browse(for_program=False)),
            actions.DROP.does(self._drop),
        ]

    def _browse(self, for_program: bool) -> None:
        take = partial(self._take, run_first=for_program)
        self._stage.show(Browser(self._stage, self._settings, self._opener.desk.document, take, for_program))

    def _drop(self, path: Path) -> None:
        if "maze" in self._stage.screen.groups:
            self._take(path, run_first=True)

    def _take(self, path: Path, run_first: bool) -> None:
        screen = next(screen for screen in reversed(self._stage.screens) if not screen.overlay)
        if path.suffix.lower() in WATCHED and screen is self._player:
            self._offer(path, run_first)
        else:
            self._opener.open(path)

    def _offer(self, path: Path, run_first: bool) -> None:
        run: Button = (say("own.run-it"), lambda: self._opener.desk.unless_unsaved(partial(self._run, path)))
        read: Button = (say("own.read-it"), partial(self._opener.open, path))
        buttons = [run, read] if run_first else [read, run]
        self._stage.show(Dialog(self._stage, path.name, say("own.rights"), buttons=buttons))

    def _run(self, path: Path) -> None:
        def prepare(_: object) -> tuple[Opened, Document]:
            opened = open_to_watch(path, None, NO_HINTS)
            return opened, document_for(opened)

        def show(prepared: tuple[Opened, Document]) -> None:
            self._opener.desk.adopt(prepared[1])
            self._player.watch(prepared[0])

        self._stage.work(say("own.starting", name=path.name), prepare, show)

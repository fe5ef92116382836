"""Holds the maze that is in the window, and saves it. Nothing here loses an unsaved edit."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.dialogs.replacing import confirm_replacing
from visualizer.app.services.document import Document, Source
from visualizer.app.services.settings import Settings
from visualizer.app.services.stage import Stage
from visualizer.app.system.folders import typed_path
from visualizer.draw.form import Button, TextField
from visualizer.formats import NO_HINTS, Reading
from visualizer.maze import Maze
from visualizer.storage import data_folder, same_file, save, save_text, stamp, unused
from visualizer.words import Phrase, pick, say

RESCUE = "unsaved-maze"
LARGE = 100_000  # cells; saving more would hold up a frame


class Desk:
    def __init__(self, stage: Stage, settings: Settings, document: Document) -> None:
        self._stage, self._settings = stage, settings
        self._rescued: Path | None = None
        self._question: Dialog | None = None
        self.on_adopted: Callable[[Document], None] = lambda _: None
        self.adopt(document)

    def adopt(self, document: Document) -> None:
        self.document = document
        self.on_adopted(document)
        if document.source.path and not document.source.bundled:
            self._settings.remember(document.source.path)

    def offer(self, document: Document) -> None:
        self._hand_over_rescue(document.source.path)
        self.unless_unsaved(partial(self.adopt, document))

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        if not self.document.unsaved:
            self._drop_rescue()
            then()
            return

        def discard() -> None:
            self._drop_rescue()
            then()

        self.rescue()  # The system may be shutting down, and not wait for an answer.
        if self._question:
            self._stage.close(self._question)
        buttons: list[Button] = [(say("button.save"), partial(self.save, then)), (say("button.discard"), discard)]
        self._question = Dialog(
            self._stage, say("app.unsaved"), say("app.unsaved-why", title=self.document.title), buttons=buttons
        )
        self._stage.show(self._question)

    def rescue(self) -> Path | None:
        """Put a copy of unsaved edits where the list of recent files shows it."""
        for folder in (data_folder(), Path(tempfile.gettempdir())) if self.document.unsaved else ():
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                path = self._rescued or unused(folder / f"{RESCUE}.txt")
                save_text(path, self.document.text(self.document.maze))
                self._settings.remember(path)
                self._rescued = path
                return path
        return None

    def _hand_over_rescue(self, path: Path | None) -> None:
        """A copy that the user opens, or saves to, is their file: no longer ours to rewrite or delete."""
        if same_file(path, self._rescued):
            self._rescued = None

    def _drop_rescue(self) -> None:
        if self._rescued:
            with suppress(OSError):
                self._rescued.unlink()
        self._rescued = None

    def _own_file(self) -> Path | None:
        """The file that the maze came from, if saving to it would lose nothing."""
        document, source = self.document, self.document.source
        safe = not source.bundled and source.is_on_disk() and document.revision(document.maze)
        return source.path if safe else None

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if path := self._own_file():
            self._write(path, self.document.maze, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        document, folder = self.document, self.document.folder
        name = TextField(say("app.file-name"), unused(folder / f"{document.stem}.txt").name)
        title = TextField(say("app.title"), pick(document.maze.labels, "title"))
        offered = title.text

        kept = document.source.path and not self._own_file()
        where = say("app.in-folder", folder=folder) + ("\n" + say("app.original-kept") if kept else "")

        def confirm() -> None:
            path = typed_path(folder, name.text, ".txt")
            labels = document.maze.labels
            if title.text != offered:  # The old title's translations go with it.
                others = {name: text for name, text in labels.items() if name.partition(".")[0] != "title"}
                labels = {"title": title.text.strip(), **others}
            write_it = partial(self._write, path, replace(document.maze, labels=labels), then)
            if path == self._own_file():
                write_it()
            else:
                confirm_replacing(self._stage, path, write_it)

        self._stage.show(
            Dialog(
                self._stage,
                say("keys.save_as"),
                where,
                [name, title],
                [(say("button.save"), confirm)],
            )
        )

    def _write(self, path: Path, maze: Maze, then: Callable[[], object]) -> None:
        before = self.document

        def write(_: object) -> Source:
            save(path, data := before.text(maze).encode(errors="replace"))
            return Source(data, NO_HINTS, path, stamp(path))

        if len(maze.walls) < LARGE:  # At once, so that a mistake in the name finds the dialog still there.
            self._written(write(None), maze, then)
        else:
            self._stage.work(say("keys.save"), write, lambda source: self._written(source, maze, then))

    def _written(self, source: Source, maze: Maze, then: Callable[[], object]) -> None:
        path, saved = source.path, Document(source, Reading(maze, native=True))
        self._hand_over_rescue(path)
        saved.follow(self.document)
        self.adopt(saved)
        self._drop_rescue()
        self._stage.toast(Phrase("app.saved", path=path))
        then()

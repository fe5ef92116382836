"""Opening, saving, pasting and copying the maze in the window. Nothing here loses an unsaved edit."""

import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.app import clipboard
from visualizer.app.dialog import Dialog
from visualizer.app.document import Document, Source
from visualizer.app.files import confirm_replacing, maze_files, typed_path
from visualizer.app.reading_options import ask_how_to_read
from visualizer.draw.form import Button, TextField
from visualizer.formats import NO_HINTS, Hints, Reading, Unsure, write
from visualizer.maze import Maze
from visualizer.storage import BUNDLED, Changes, bundled, data_folder, same_file, save, save_text, stamp, unused
from visualizer.words import BadInput, Phrase, explain, has, pick, say

if TYPE_CHECKING:
    from visualizer.app.shell import App

RESCUE = "unsaved-maze"


class Desk:
    document: Document

    def __init__(self, app: "App") -> None:
        self.app = app
        self._passed: tuple[Path, int] | None = None  # where [ and ] stand, after a maze that would not open
        self._rescued: Path | None = None
        self._question: Dialog | None = None

    @property
    def folder(self) -> Path:
        """Where to offer to save."""
        source = self.document.source
        return source.path.parent if source.path and not source.bundled else Path.cwd()

    @property
    def stem(self) -> str:
        """A name to offer for a file that is made from this maze."""
        path = self.document.source.path
        return path.stem if path else re.sub(r"\W+", "-", self.document.title).strip("-")[:60] or "maze"

    def adopt(self, document: Document) -> None:
        self.document, self._passed = document, None
        self._outdated = False  # the file has changed, and is yet to be read again
        self._changes = Changes(document.source.path, document.source.stamp)
        if document.source.path and not document.source.bundled:
            self.app.settings.remember(document.source.path)

    def offer(self, document: Document) -> None:
        self._hand_over_rescue(document.source.path)
        self.unless_unsaved(partial(self.adopt, document))

    def load(
        self, fetch: Callable[[], Source], name: str = "", quietly: bool = False,
        then: Callable[[Document], None] | None = None,
    ) -> None:  # fmt: skip
        """Read a maze and show it. If it cannot be read, say why, and keep the current one."""
        fetched: list[Source] = []

        def read(_: object) -> Document:
            fetched.append(fetch())
            return Document.read(fetched[0])

        def failed(error: BadInput | OSError) -> None:
            if isinstance(error, Unsure):
                from visualizer.app.picker import Picker

                self.app.show(Picker(self.app, fetched[0], error))
            elif quietly:
                self.app.toast(Phrase("app.named", name=name, message=explain(error)), 8)
            elif isinstance(error, BadInput) and has(f"{error.key}.window"):  # An option can settle it.
                self.reread(fetched[0], name, say(f"{error.key}.window", **error.values))
            else:
                self.app.show(Dialog(self.app, say("app.cannot-open", name=name), str(explain(error))))

        self.app.work(say("app.opening"), read, then or self.offer, failed)

    def reread(self, source: Source, name: str, why: str = "") -> None:
        def again(hints: Hints) -> None:
            self.load(lambda: replace(source, hints=hints), name)

        ask_how_to_read(
            self.app, say("app.cannot-open", name=name) if why else say("keys.reread"), why, source.hints, again
        )

    def open(self, path: Path, hints: Hints = NO_HINTS, quietly: bool = False) -> None:
        self.load(partial(Source.fetch, path, hints), path.name, quietly)

    def watch(self) -> None:
        """Reload the file if it has changed on disk, as soon as there are no edits in the way."""
        source = self.document.source
        if self._changes.happened():
            self._outdated = not source.is_on_disk()
            if self._outdated and self.document.unsaved:
                self.app.toast(Phrase("app.changed-on-disk"), 8)
        if source.path and self._outdated and not self.document.unsaved:
            self._outdated = False
            self.load(partial(Source.fetch, source.path, source.hints), source.path.name, True, self._reloaded)

    def _reloaded(self, document: Document) -> None:
        document.follow(self.document)
        self.offer(document)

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
            self.app.close(self._question)
        buttons: list[Button] = [(say("button.save"), partial(self.do_save, then)), (say("button.discard"), discard)]
        self._question = Dialog(
            self.app, say("app.unsaved"), say("app.unsaved-why", title=self.document.title), buttons=buttons
        )
        self.app.show(self._question)

    def rescue(self) -> Path | None:
        """Put a copy of unsaved edits where the list of recent files shows it."""
        for folder in (data_folder(), Path(tempfile.gettempdir())) if self.document.unsaved else ():
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                path = self._rescued or unused(folder / f"{RESCUE}.txt")
                save_text(path, self.document.text(self.document.maze))
                self.app.settings.remember(path)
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

    def drop_file(self, path: Path) -> None:
        if "maze" in self.app.screen.groups:
            self.open(path)

    def do_bundled(self, index: int) -> None:
        self.open(bundled(BUNDLED[index]))

    def do_open(self) -> None:
        from visualizer.app.browser import Browser

        self.app.show(Browser(self.app))

    def do_new(self) -> None:
        from visualizer.app.new_maze import ask_for_new_maze

        ask_for_new_maze(self.app)

    def do_edit(self) -> None:
        from visualizer.app.editor import Editor

        self.app.show(Editor(self.app))

    def do_previous_maze(self) -> None:
        self.do_next_maze(-1)

    def do_next_maze(self, by: int = 1) -> None:
        source, reading = self.document.source, self.document.reading
        here = source.path or Path()
        path, case = self._passed or (here, reading.case)
        if path == here and 1 <= case + by <= reading.cases:
            self._passed = path, case + by
            self.load(lambda: replace(source, hints=source.hints.for_case(case + by)), path.name, quietly=True)
            return
        files = maze_files(here.parent) if source.path else list(map(bundled, BUNDLED))
        if files:
            path = files[(files.index(path) + by) % len(files) if path in files else 0]
            self._passed = path, 1
            self.open(path, quietly=True)

    def do_flip(self) -> None:
        document = self.document
        source = Source(document.text(document.maze)) if document.unsaved else document.source
        self.load(lambda: replace(source, hints=replace(source.hints, flip=not source.hints.flip)), document.title)

    def do_reread(self) -> None:
        self.reread(self.document.source, self.document.title)

    def do_paste(self) -> None:
        self.load(partial(Source, clipboard.get()), say("app.clipboard"))

    def do_copy(self, form: Callable[[Maze], str] = write.native) -> None:
        clipboard.put(form(self.document.maze))
        self.app.toast(Phrase("app.copied"))

    def do_copy_as(self) -> None:
        forms = {
            say("app.as-text"): write.native,
            say("app.as-input"): write.classroom,
            "Python": write.python_literal,
            "Java": write.java_literal,
        }
        buttons = [(label, partial(self.do_copy, form)) for label, form in forms.items()]
        self.app.show(Dialog(self.app, say("keys.copy_as"), buttons=buttons))

    def _own_file(self) -> Path | None:
        """The file that the maze came from, if saving to it would lose nothing."""
        document, source = self.document, self.document.source
        safe = not source.bundled and source.is_on_disk() and document.revision(document.maze)
        return source.path if safe else None

    def do_save(self, then: Callable[[], object] = lambda: None) -> None:
        if path := self._own_file():
            self._write(path, self.document.maze, then)
        else:
            self.do_save_as(then)

    def do_save_as(self, then: Callable[[], object] = lambda: None) -> None:
        document, folder = self.document, self.folder
        name = TextField(say("app.file-name"), unused(folder / f"{self.stem}.txt").name)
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
                confirm_replacing(self.app, path, write_it)

        self.app.show(
            Dialog(
                self.app,
                say("keys.save_as"),
                where,
                [name, title],
                [(say("button.save"), confirm)],
            )
        )

    def _write(self, path: Path, maze: Maze, then: Callable[[], object]) -> None:
        before = self.document
        save(path, data := before.text(maze).encode(errors="replace"))
        self._hand_over_rescue(path)
        saved = Document(Source(data, NO_HINTS, path, stamp(path)), Reading(maze, native=True))
        saved.follow(before)
        self.adopt(saved)
        self._drop_rescue()
        self.app.toast(Phrase("app.saved", path=path))
        then()

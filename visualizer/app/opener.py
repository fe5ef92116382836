"""Reading mazes into the window: by name, the next one, again in another way, and when the file changes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from visualizer.app.desk import Desk
from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.dialogs.reading_options import ask_how_to_read
from visualizer.app.screens.picker import Picker
from visualizer.app.services.document import Document, Source
from visualizer.app.services.stage import Stage
from visualizer.app.system.folders import maze_files
from visualizer.draw.form import Button, Choice
from visualizer.formats import NO_HINTS, Hints, Unsure
from visualizer.problems.opening import fitting
from visualizer.problems.problem import Problem
from visualizer.storage import BUNDLED, Changes, bundled
from visualizer.words import BadInput, Phrase, explain, for_window, say


class Opener:
    def __init__(self, stage: Stage, desk: Desk) -> None:
        self.stage, self.desk = stage, desk
        self._follow(desk.document)
        desk.on_adopted = self._follow

    def _follow(self, document: Document) -> None:
        self._changes = Changes(document.source.path, document.source.stamp)
        self._outdated = False  # the file has changed, and is yet to be read again
        self._passed: tuple[Path, int] | None = None  # where [ and ] stand, after a maze that would not open

    def load(
        self, fetch: Callable[[], Source], name: str = "", quietly: bool = False,
        then: Callable[[Document], None] | None = None,
    ) -> None:  # fmt: skip
        """Read a maze and show it. If it cannot be read, say why, and keep the current one."""
        fetched: list[Source] = []

        fits: list[Problem] = []

        def read(_: object) -> Document:
            fetched.append(source := fetch())
            try:
                return Document.read(source)
            except BadInput:
                fits.extend(() if source.hints.problem or source.hints.settled else fitting(source.data))
                raise

        def failed(error: BadInput | OSError) -> None:
            if isinstance(error, BadInput) and fetched and (isinstance(error, Unsure) or not quietly):
                self.settle(fetched[0], error, fits, name)
            elif quietly:
                self.stage.toast(Phrase("app.named", name=name, message=explain(error)), 8)
            else:
                self.stage.show(Dialog(self.stage, say("app.cannot-open", name=name), str(explain(error))))

        self.stage.work(say("app.opening"), read, then or self.desk.offer, failed)

    def open(self, path: Path, hints: Hints = NO_HINTS, quietly: bool = False) -> None:
        self.load(partial(Source.fetch, path, hints), path.name, quietly)

    def settle(self, source: Source, error: BadInput, fits: Sequence[Problem] = (), name: str = "") -> None:
        """Ask whatever could make the file readable."""
        name = source.path.name if source.path else name
        why = for_window(error)
        if fits:
            self._offer_problems(source, name, str(why), fits, partial(self.settle, source, error, (), name))
        elif isinstance(error, Unsure):
            load, reread = partial(self._load_picked, name), partial(self.reread, source, name)
            self.stage.show(Picker(self.stage, source, error, load, reread))
        elif why is not error or source.hints.problem:
            self.reread(source, name, str(why), wants_lines="--lines" in str(error))
        else:
            self.stage.show(Dialog(self.stage, say("app.cannot-open", name=name), str(error)))

    def _load_picked(self, name: str, source: Source) -> None:
        self.load(lambda: source, name)

    def _offer_problems(
        self, source: Source, name: str, why: str, fits: Sequence[Problem], otherwise: Callable[[], None]
    ) -> None:
        choice = Choice(say("problem.label"), [problem.title for problem in fits])

        def confirm() -> None:
            self.load(lambda: replace(source, hints=Hints(problem=fits[choice.index].name)), name)

        buttons: list[Button] = [(say("button.open"), confirm), (say("button.by-hand"), otherwise)]
        self.stage.show(Dialog(self.stage, name, f"{why} {say('problem.fits.window')}", [choice], buttons))

    def reread(self, source: Source, name: str, why: str = "", wants_lines: bool = False) -> None:
        title = say("app.cannot-open", name=name) if why else say("keys.reread")

        def load(hints: Hints) -> None:
            self.load(lambda: replace(source, hints=hints), name)

        ask_how_to_read(self.stage, title, why, source.hints, load, wants_lines)

    def flip(self) -> None:
        document = self.desk.document
        source = Source(document.text(document.maze)) if document.unsaved else document.source
        self.load(source.flipped, document.title)

    def open_next(self, by: int) -> None:
        source, reading = self.desk.document.source, self.desk.document.reading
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

    def watch(self) -> None:
        """Reload the file if it has changed on disk, as soon as there are no edits in the way."""
        document = self.desk.document
        source = document.source
        if self._changes.happened():
            self._outdated = not source.is_on_disk()
            if self._outdated and document.unsaved:
                self.stage.toast(Phrase("app.changed-on-disk"), 8)
        if source.path and self._outdated and not document.unsaved:
            self._outdated = False
            self.load(partial(Source.fetch, source.path, source.hints), source.path.name, True, self._reloaded)

    def _reloaded(self, document: Document) -> None:
        document.follow(self.desk.document)
        self.desk.offer(document)

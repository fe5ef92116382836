"""Finding a maze to open: the bundled ones, recent files and folders, with a preview."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from time import perf_counter, sleep
from typing import NamedTuple

from visualizer.app.services.document import Document
from visualizer.app.services.jobs import Job
from visualizer.app.services.settings import Settings
from visualizer.app.services.stage import Screen, Stage
from visualizer.app.system.folders import drives, entries
from visualizer.draw import actions
from visualizer.draw.bars import size_of
from visualizer.draw.board import draw_board
from visualizer.draw.canvas import RIGHT_ALIGNED, Box, Canvas, cut
from visualizer.draw.form import draw_sheet
from visualizer.draw.view import View
from visualizer.formats import Reading, Unsure, read_file
from visualizer.maze import DOWN, LEFT, RIGHT, UP, Direction
from visualizer.meter import Meter
from visualizer.runners.source import WATCHED
from visualizer.storage import BUNDLED, bundled, child_command
from visualizer.words import BadInput, Phrase, explain, for_window, pick, say

PLACES = ("bundled", "recent", "folder")
ROW, PAGE = 34, 10


class Item(NamedTuple):
    path: Path
    name: str
    is_folder: bool = False


type Preview = tuple[Reading | None, Phrase | None]


def preview(path: Path) -> Preview:
    try:
        return read_file(path), None
    except Unsure as doubt:
        return doubt.draft, for_window(doubt)
    except (BadInput, OSError) as error:
        return None, explain(error)


def system_dialog(folder: Path, report: Meter) -> str:
    """Tk must not share a process with SDL on macOS, so a child shows the dialog."""
    with subprocess.Popen(
        [*child_command("file-dialog"), folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as child:
        try:
            while child.poll() is None:
                report(0)
                sleep(0.03)
        finally:
            child.kill()
        if child.returncode:
            raise BadInput("app.no-system-dialog")
        return os.fsdecode(child.communicate()[0])


class Browser(Screen):
    groups = ("browse", "window")
    overlay = True

    def __init__(
        self,
        stage: Stage,
        settings: Settings,
        document: Document,
        open: Callable[[Path], None],
        for_program: bool = False,
    ) -> None:
        self._stage, self._settings, self._open = stage, settings, open
        self.folder, source = document.folder, document.source
        self._for_program = for_program
        self.items: list[Item] = []
        self.index = self._first_row = 0
        self._job: tuple[Path, Job[Preview]] | None = None
        self._preview: Preview | None = None
        self._typed = "", 0.0
        self.place = "bundled"
        self.handlers = [
            actions.PLACE.does(self._place),
            actions.GO_TO_PLACE.does(self._place),
            actions.MOVE.does(self._move),
            actions.ITEM.does(self._click),
            actions.ITEM.on_wheel(lambda turns, _: self._scroll(turns)),
            actions.PARENT.does(self._parent),
            actions.CHOOSE.does(self._choose),
            actions.DROP.does(self._take),
            actions.SYSTEM_DIALOG.does(self._system_dialog),
        ]
        has_folder = source.path and not source.bundled and self.folder.is_dir()
        self._place("folder" if has_folder or for_program else "bundled", source.path)

    def _place(self, place: str | None = None, select: Path | None = None) -> None:
        place = place or PLACES[(PLACES.index(self.place) + 1) % len(PLACES)]
        if place == "bundled":
            paths = list(map(bundled, BUNDLED))
            self.items = [
                Item(path, f"{number}   " * (number < 10) + pick(read_file(path).maze.labels, "title"))
                for number, path in enumerate(paths, 1)
            ]
        elif place == "recent":
            files = [path for path in map(Path, self._settings.recent) if os.path.isfile(path)]
            folders = dict.fromkeys([*(path.parent for path in files), Path.cwd(), Path.home(), *drives()])
            self.items = [
                *(Item(path, path.name) for path in files),
                *(Item(path, str(path), True) for path in folders),
            ]
        else:
            self._list(self.folder)
        self.place = place
        self.index = next(
            (at for at, item in enumerate(self.items) if item.path == select),
            int(place == "folder" and len(self.items) > 1),
        )

    def _list(self, folder: Path) -> None:
        folders, files = entries(folder)
        self.folder = folder
        if folder == folder.parent:
            ways_out = [Item(path, str(path), True) for path in dict.fromkeys([folder, *drives()])]
        else:
            ways_out = [Item(folder.parent, "..", True)]
        self.items = [
            *ways_out,
            *(Item(path, path.name, True) for path in folders),
            *(Item(path, path.name) for path in files if path.suffix.lower() in WATCHED or not self._for_program),
        ]

    def update(self, seconds: float) -> bool:
        item = self.items[self.index]
        if self._job and self._job[0] != item.path:
            self._preview = None
            if not self._job[1].done():
                return True
            self._job = None
        if item.is_folder or self._preview or self._for_program:
            return False
        self._job = self._job or (item.path, Job(lambda _: preview(item.path)))
        self._preview = self._job[1].result() if self._job[1].done(0.003) else None
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas, theme = canvas.with_room(980, 620), canvas.theme
        inside = draw_sheet(canvas, 950, 590, say("keys.watch" if self._for_program else "keys.open"))
        footer = cut(inside, "bottom", 36, 10)
        canvas.button(cut(footer, "right", 110, 10), say("button.open"), actions.CHOOSE(), strong=True)
        for action in (actions.PLACE, actions.PARENT, actions.SYSTEM_DIALOG):
            canvas.cut_key_button(footer, "left", action, say(f"keys.{action.name}"), 6)
        listing = cut(inside, "left", 400, 20)
        tabs = cut(listing, "top", 34, 8)
        for place in PLACES:
            canvas.button(
                cut(tabs, "left", 130, 5),
                say(f"app.place-{place}"),
                actions.GO_TO_PLACE(place),
                strong=place == self.place,
            )
        if self.place == "folder":
            shown = str(self.folder) if len(str(self.folder)) < 46 else f"…{str(self.folder)[-44:]}"
            canvas.text(shown, cut(listing, "top", 22, 2).midleft, 14, theme.muted, room=listing.w)
        self._draw_items(canvas, listing)
        if self._preview:
            self._draw_preview(canvas, inside, *self._preview)

    def _draw_items(self, canvas: Canvas, box: Box) -> None:
        theme, fits = canvas.theme, int(box.h / ROW)
        self._first_row = max(min(self._first_row, self.index, len(self.items) - fits), self.index - fits + 1, 0)
        for index, item in enumerate(self.items[self._first_row : self._first_row + fits], self._first_row):
            row = cut(box, "top", ROW - 2, 2)
            if canvas.spot(row, actions.ITEM(index)) or index == self.index:
                canvas.box(
                    row,
                    theme.accent_soft if index == self.index else theme.well,
                    8,
                    theme.accent if index == self.index else None,
                    2,
                )
            if item.is_folder:
                canvas.icon("folder", cut(row, "left", 26).move(6, 0).center, 16, theme.muted)
            canvas.text(item.name, (row.left + 12, row.centery), 16, room=row.w - 20)
        if len(self.items) > fits:
            canvas.text(
                f"{self.index + 1} / {len(self.items)}", (box.right, box.top + 8), 13, theme.muted, align=RIGHT_ALIGNED
            )

    def _draw_preview(self, canvas: Canvas, box: Box, reading: Reading | None, trouble: Phrase | None) -> None:
        if reading:
            words = cut(box, "bottom", 66, 4)
            draw_board(canvas, box, reading.maze, View(), still=True)
            note = str(trouble or pick(reading.maze.labels, "note") or reading.account)
            canvas.paragraph(f"{size_of(reading.maze)}  ·  {note}".strip(" ·"), words, 15, canvas.theme.muted)
        else:
            canvas.paragraph(str(trouble), box.inflate(-40, -40), 17, canvas.theme.bad, middle=True)

    def key(self, chord: str) -> bool:
        """Typing jumps to the first name that begins that way."""
        jumps = {"pageup": -PAGE, "pagedown": PAGE, "home": -len(self.items), "end": len(self.items)}
        if chord in jumps:
            self._scroll(-jumps[chord])
        elif len(chord) == 1 and chord.isalnum():
            typed = (self._typed[0] if perf_counter() < self._typed[1] + 1 else "") + chord
            self._typed = typed, perf_counter()
            self.index = next(
                (
                    at
                    for prefix in (typed, chord)
                    for at, item in enumerate(self.items)
                    if item.name.casefold().startswith(prefix)
                ),
                self.index,
            )
        else:
            return False
        return True

    def _scroll(self, turns: int) -> None:
        self.index = max(0, min(self.index - turns, len(self.items) - 1))

    def _move(self, way: Direction) -> None:
        if way in (UP, DOWN):
            self._scroll(-way[0])
        elif way == LEFT:
            self._parent()
        elif way == RIGHT and self.items[self.index].is_folder:
            self._choose()

    def _click(self, index: int) -> None:
        again, self.index = index == self.index, index
        if again or self.items[index].is_folder:
            self._choose()

    def _parent(self) -> None:
        self._enter(self.folder.parent if self.place == "folder" else self.folder)

    def _enter(self, folder: Path) -> None:
        before = self.folder
        self._list(folder)
        self._place("folder", before if before != folder.parent else None)

    def _choose(self) -> None:
        item = self.items[self.index]
        if item.is_folder:
            self._enter(item.path)
        else:
            self._take(item.path)

    def _take(self, path: Path) -> None:
        self._stage.close(self)
        self._open(path)

    def _system_dialog(self) -> None:
        self._stage.work(
            say("keys.system_dialog"),
            lambda report: system_dialog(self.folder, report),
            lambda name: self._take(Path(name)) if name else None,
        )

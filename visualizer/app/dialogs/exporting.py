"""The dialog that exports what the window shows."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from visualizer.app.dialogs.dialog import Dialog, number
from visualizer.app.dialogs.replacing import confirm_replacing
from visualizer.app.services.document import Document
from visualizer.app.services.settings import Settings
from visualizer.app.services.stage import Stage
from visualizer.app.system.folders import typed_path
from visualizer.draw.form import Choice, TextField
from visualizer.draw.theme import THEMES
from visualizer.draw.view import View
from visualizer.export.pictures import PNG_SIZE, Scene, export_gif, save_image
from visualizer.export.worksheet import MOST_COPIES, export_pdf
from visualizer.maze import order_letters
from visualizer.meter import Meter
from visualizer.search.run import Run
from visualizer.timeline.playback import Playback
from visualizer.timeline.race import Race
from visualizer.timeline.record import Timeline
from visualizer.words import Phrase, say

FORMS = {
    "view-png": ".png",
    "board-png": ".png",
    "view-gif": ".gif",
    "board-gif": ".gif",
    "sheet-pdf": ".pdf",
    "class-pdf": ".pdf",
}


class Showing(NamedTuple):
    """What is on the screen."""

    playback: Playback
    track: Timeline | Race
    timelines: list[Timeline]
    start_again: Callable[[], list[Run]]


def ask_for_export(stage: Stage, settings: Settings, document: Document, shown: View, showing: Showing) -> None:
    playback, track, timelines, start_again = showing
    playback.pause()
    forms = [form for form in FORMS if isinstance(track, Timeline) or not form.startswith("board")]
    choice = Choice(say("export.what"), [say(f"export.{form}") for form in forms])
    name = TextField(say("app.file-name"), document.stem)
    copies = TextField(say("export.copies"), "30", step=1)
    run, title = timelines[0].run, document.title
    order = order_letters(run.order) if run.name.startswith("dfs") and order_letters(run.order) != "RDLU" else None
    view = replace(
        shown,
        cursor=None,
        pointed=None,
        selected=None,
        motion=1,
        stop_cells=set(),
        stop_lines=set(),
        asking=False,
    )

    def export(sheets: int | None = None) -> None:
        form = forms[choice.index]
        path = typed_path(document.folder, name.text, FORMS[form])
        path = path if path.suffix.lower() == FORMS[form] else path.with_name(path.name + FORMS[form])

        def scene(of: Timeline | Race) -> Scene:
            return Scene(of, title, view, THEMES[settings.theme], form.startswith("board"))

        def gif(report: Meter) -> None:
            # The job's thread cannot share a run that is still being recorded.
            sides = [side.twin() for side in timelines] if track.complete else list(map(Timeline, start_again()))
            export_gif(path, scene(Race(*sides) if len(sides) > 1 else sides[0]), report)

        def begin() -> None:
            work: Callable[[Meter], None] = gif
            if FORMS[form] == ".png":  # One frame is drawn at once, from the window's own run.
                work = partial(save_image, path, scene(track).picture(playback.position, PNG_SIZE), "PNG")
            elif FORMS[form] == ".pdf":
                work = partial(export_pdf, path, document.maze, title, order, sheets, random.randrange(1000))
            stage.work(say("export.working"), work, lambda _: stage.toast(Phrase("app.saved", path=path), 6))

        confirm_replacing(stage, path, begin)

    def choose() -> None:
        if forms[choice.index] != "class-pdf":
            export()
            return
        buttons = [(say("button.export"), lambda: export(number(copies, 1, MOST_COPIES)))]
        stage.show(Dialog(stage, say("export.class-pdf"), say("export.class-why"), [copies], buttons))

    stage.show(
        Dialog(
            stage,
            say("keys.export"),
            say("app.in-folder", folder=document.folder),
            [choice, name],
            [(say("button.export"), choose)],
        )
    )

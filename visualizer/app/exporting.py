"""The dialog that exports what the window shows."""

import random
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from visualizer.app.dialog import Dialog
from visualizer.app.files import confirm_replacing, typed_path
from visualizer.app.new_maze import number
from visualizer.draw.form import Choice, TextField
from visualizer.draw.theme import THEMES
from visualizer.export.pictures import PNG_SIZE, Scene, export_gif, save_image
from visualizer.export.worksheet import MOST_COPIES, export_pdf
from visualizer.maze import order_letters
from visualizer.meter import Meter
from visualizer.timeline.race import Race
from visualizer.timeline.record import Timeline
from visualizer.words import Phrase, say

if TYPE_CHECKING:
    from visualizer.app.run_screen import RunScreen

FORMS = {
    "view-png": ".png",
    "board-png": ".png",
    "view-gif": ".gif",
    "board-gif": ".gif",
    "sheet-pdf": ".pdf",
    "class-pdf": ".pdf",
}


def ask_for_export(screen: "RunScreen") -> None:
    app, desk, track = screen.app, screen.app.desk, screen.playback.track
    assert isinstance(track, Timeline | Race)
    forms = [form for form in FORMS if isinstance(track, Timeline) or not form.startswith("board")]
    choice = Choice(say("export.what"), [say(f"export.{form}") for form in forms])
    name = TextField(say("app.file-name"), desk.stem)
    copies = TextField(say("export.copies"), "30", step=1)
    run, title = screen.timelines[0].run, desk.document.title
    order = order_letters(run.order) if run.name.startswith("dfs") and order_letters(run.order) != "RDLU" else None
    view = replace(
        deepcopy(screen.view),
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
        path = typed_path(desk.folder, name.text, FORMS[form])
        path = path if path.suffix.lower() == FORMS[form] else path.with_name(path.name + FORMS[form])

        def scene(of: Timeline | Race) -> Scene:
            return Scene(of, title, view, THEMES[app.settings.theme], form.startswith("board"))

        def gif(report: Meter) -> None:
            # The job's thread cannot share a run that is still being recorded.
            sides = [
                side.twin() if side.complete else screen.start(side.run.name, order_letters(side.run.order))
                for side in screen.timelines
            ]
            export_gif(path, scene(Race(*sides) if len(sides) > 1 else sides[0]), report)

        def begin() -> None:
            work: Callable[[Meter], None] = gif
            if FORMS[form] == ".png":  # One frame is drawn at once, from the window's own run.
                work = partial(save_image, path, scene(track).picture(screen.playback.position, PNG_SIZE), "PNG")
            elif FORMS[form] == ".pdf":
                work = partial(export_pdf, path, screen.maze, title, order, sheets, random.randrange(1000))
            app.work(say("export.working"), work, lambda _: app.toast(Phrase("app.saved", path=path), 6))

        confirm_replacing(app, path, begin)

    def choose() -> None:
        if forms[choice.index] != "class-pdf":
            export()
            return
        buttons = [(say("button.export"), lambda: export(number(copies, 1, MOST_COPIES)))]
        app.show(Dialog(app, say("export.class-pdf"), say("export.class-why"), [copies], buttons))

    app.show(
        Dialog(
            app,
            say("keys.export"),
            say("app.in-folder", folder=desk.folder),
            [choice, name],
            [(say("button.export"), choose)],
        )
    )

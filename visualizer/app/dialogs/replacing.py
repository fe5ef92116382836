"""The question before a file is replaced."""

from collections.abc import Callable
from pathlib import Path

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.services.stage import Stage
from visualizer.words import say


def confirm_replacing(stage: Stage, path: Path, write: Callable[[], object]) -> None:
    if not path.exists():
        write()
        return
    dialog = Dialog(
        stage, say("app.replace"), say("app.replace-why", path=path), buttons=[(say("button.replace"), write)]
    )
    dialog.key("tab")  # Enter alone keeps the file.
    stage.show(dialog)

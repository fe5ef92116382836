"""What happens after an error that nobody expected."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from visualizer.app.desk import Desk
from visualizer.storage import data_folder, save_text, unused
from visualizer.words import say

CRASHED = 70


def report_crash(error: Exception, desk: Desk) -> int:
    """Keep unsaved edits, write a report, and say where both are."""
    details = (
        f"{platform.platform()}, Python {platform.python_version()}\n\n{''.join(traceback.format_exception(error))}"
    )
    where = details
    for folder in (data_folder(), Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            save_text(report := unused(folder / "mazestep-error.txt"), details)
            where = str(report)
            break
    rescued = desk.rescue()
    message = say("app.crashed", report=where) + ("\n" + say("app.rescued", path=rescued) if rescued else "")
    print(f"mazestep: {message}", file=sys.stderr)
    if getattr(sys, "frozen", False):  # Nobody may be looking at a console.
        with suppress(pygame.error):
            pygame.display.message_box("Mazestep", message, "error")
    return CRASHED

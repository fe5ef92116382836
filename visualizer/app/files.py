"""Choosing files from inside the window."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.app.dialog import Dialog
from visualizer.storage import BUNDLED, MAZES, bundled
from visualizer.words import Problem, say

if TYPE_CHECKING:
    from visualizer.app.shell import App

MAZE_SUFFIXES = {
    "",
    ".txt",
    ".csv",
    ".tsv",
    ".png",
    ".maze",
    ".maz",
    ".lay",
    ".map",
    ".json",
    ".in",
    ".dat",
    ".py",
    ".java",
    ".c",
    ".cpp",
}


def entries(folder: Path) -> tuple[list[Path], list[Path]]:
    """The subfolders, and the files that may hold mazes, with maze2 before maze10."""
    with os.scandir(folder) as found:
        visible = [entry for entry in found if not entry.name.startswith(".")]
    visible.sort(key=lambda entry: re.sub(r"\d+", lambda number: number[0].zfill(12), entry.name.casefold()))
    files = [
        Path(entry) for entry in visible if os.path.splitext(entry.name)[1].lower() in MAZE_SUFFIXES and entry.is_file()
    ]
    return [Path(entry) for entry in visible if entry.is_dir()], files


def maze_files(folder: Path) -> list[Path]:
    return list(map(bundled, BUNDLED)) if folder == MAZES else entries(folder)[1]


def typed_path(folder: Path, name: str, suffix: str) -> Path:
    """The file that a typed name means. Quotes, as Windows copies them with a path, are not part of it."""
    path = folder / os.path.expanduser(name.strip().strip('"'))
    if not name.strip(' ".') or "\0" in name or not path.name:
        raise Problem("app.no-name")
    return path if path.suffix else path.with_name(path.name + suffix)


def confirm_replacing(app: "App", path: Path, write: Callable[[], object]) -> None:
    if not path.exists():
        write()
        return
    dialog = Dialog(
        app, say("app.replace"), say("app.replace-why", path=path), buttons=[(say("button.replace"), write)]
    )
    dialog.key("tab")  # Enter alone keeps the file.
    app.show(dialog)

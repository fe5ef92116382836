"""Where bundled and user files are, and how a file is saved."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import BinaryIO

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
MAZES = _ROOT / "mazes"

ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]  # the likeliest first

# In the order of the keys 1 to 9.
BUNDLED = ("dead-end", "classic", "no-way-out", "loops", "open-room", "past-the-exit", "wide", "deep", "large")


def bundled(name: str) -> Path:
    return MAZES / f"{name}.txt"


def settings_folder() -> Path:
    from platformdirs import user_config_path

    return user_config_path("mazestep", appauthor=False)


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mazestep", appauthor=False)


def unused(path: Path) -> Path:
    """This path or, if it is taken, the first free one like it."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes replace the file all at once, or not at all."""
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        if target.exists():
            target.open("ab").close()  # Renaming over a read-only file would succeed.
        with draft.open("x+b") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()


def save_text(path: Path, text: str) -> None:
    with saving(path) as stream:
        stream.write(text.encode(errors="replace"))


def decode(data: bytes) -> str | None:
    """The text of a file as editors in Korea and the West save it; None if it is not text."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=100)
    # Its own ranking goes by how much a reading looks like prose, which a maze does not.
    return next((str(text) for name in ENCODINGS for text in readings if name in text.could_be_from_charset), None)


def stamp(path: Path | None) -> tuple[int, int] | None:
    """Something that changes when the file does."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None


class Changes:
    """Notices when a file is saved, looking a few times a second."""

    def __init__(self, path: Path | None, seen: tuple[int, int] | None = None) -> None:
        self._path, self._seen, self._next_look = path, seen or stamp(path), 0.0

    def happened(self) -> bool:
        if monotonic() < self._next_look:
            return False
        before, self._next_look = self._seen, monotonic() + 0.3
        self._seen = stamp(self._path) or before
        return self._seen != before


def child_command(job: str) -> list[str]:
    """The command that starts another Mazestep process for a job, in a standalone build too."""
    python = [] if getattr(sys, "frozen", False) else ["-P", "-m", "visualizer"]
    return [sys.executable, *python, "--child", job]

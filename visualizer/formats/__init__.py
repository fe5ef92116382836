"""Bytes to `Maze`: text to sheets of symbols, then a table of legends."""

import re
import sys
from dataclasses import replace
from pathlib import Path

from visualizer.formats.grids import grid_sheets
from visualizer.formats.interpret import interpret
from visualizer.formats.literals import literal_sheets
from visualizer.formats.sheet import Hints, Reading, Sheet, Unsure
from visualizer.formats.thin import pyamaze_sheets
from visualizer.formats.write import SIGNATURE, VERSION
from visualizer.maze import MAX_SIDE
from visualizer.storage import BUNDLED, bundled, decode
from visualizer.words import Phrase, Problem

__all__ = ["NO_HINTS", "Hints", "Reading", "Unsure", "fetch", "locate", "read", "read_file"]

MOST_BYTES = 32 * 2**20
NO_HINTS = Hints()

_TYPOGRAPHY = {"\r\n": "\n", "\r": "\n", "\xa0": " ", "\u3000": " ", "\u202f": " ", "\u2007": " "}
_TYPOGRAPHY |= dict.fromkeys("\ufeff\u200b\ufe0f\x1a", "")
# These stay as they are in our own format, whose titles may hold them.
_ORNAMENTS = {"“": '"', "”": '"', "‘": "'", "’": "'", "─": "-", "│": "|"} | dict.fromkeys("┌┐└┘├┤┬┴┼", "+")
_SIGNED = re.compile(rf"\s*{SIGNATURE} (\d{{1,9}})\b", re.I)


def locate(name: str | Path) -> Path:
    """The file of this name or, failing that, the bundled maze."""
    return bundled(str(name)) if name in BUNDLED and not Path(name).is_file() else Path(name)


def fetch(source: str | Path) -> bytes:
    """The bytes of a path, a bundled name, or standard input for "-". Reading stops just past the limit."""
    if source == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    path = locate(source)
    if not path.exists() and len(path.parts) == 1 and not path.suffix:
        raise Problem("read.no-such-maze", name=source, names=", ".join(BUNDLED))
    with path.open("rb") as stream:
        return stream.read(MOST_BYTES + 1)


def read_file(source: str | Path, hints: Hints = NO_HINTS) -> Reading:
    return read(fetch(source), hints)


def read(data: bytes | str, hints: Hints = NO_HINTS) -> Reading:
    """The maze in a file's contents. Raises `Problem`; `Unsure` if the user could settle it by looking."""
    if len(data) > MOST_BYTES:
        raise Problem("read.file-too-large", most=MOST_BYTES // 2**20, side=str(MAX_SIDE))
    sheets, native = _sheets(data, hints)
    if not sheets:
        raise Problem("read.no-maze")
    case = 1 if hints.case is None else hints.case
    if not 1 <= case <= len(sheets):
        raise Problem("read.no-such-case", case=case, count=len(sheets))
    try:
        reading = interpret(sheets[case - 1], hints)
    except Unsure as doubt:
        doubt.draft = replace(doubt.draft, case=case, cases=len(sheets))
        raise
    notes = [Phrase("read.case", case=case, count=len(sheets))] if len(sheets) > 1 else []
    return replace(reading, notes=[*notes, *reading.notes], case=case, cases=len(sheets), native=native)


def _sheets(data: bytes | str, hints: Hints) -> tuple[list[Sheet], bool]:
    if isinstance(data, bytes) and data.startswith(b"\x89PNG"):
        from visualizer.formats.image import image_sheet

        return [image_sheet(data)], False
    text = decode(data) if isinstance(data, bytes) else data
    if text is None or "\0" in text:
        raise Problem("read.not-text")
    for typed, plain in _TYPOGRAPHY.items():
        text = text.replace(typed, plain)
    if signed := _SIGNED.match(text):
        if int(signed[1]) > VERSION:
            raise Problem("read.newer", version=int(signed[1]))
        sheets = grid_sheets(text, hints, headed=False)
        return sheets, len(sheets) == 1
    for typed, plain in _ORNAMENTS.items():
        text = text.replace(typed, plain)
    return pyamaze_sheets(text) or literal_sheets(text) or grid_sheets(text, hints), False

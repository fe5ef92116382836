"""Bytes to `Maze`: find the sheets of symbols in a file, keep the best-formed, and say what the symbols mean."""

import re
import sys
from dataclasses import replace
from pathlib import Path

from visualizer.formats.choice import best_formed, is_a_list, is_an_adjacency_matrix, is_like_a_maze, is_of_tiles
from visualizer.formats.corners import with_rows_for_cells
from visualizer.formats.documents import document_sheets
from visualizer.formats.frames import without_frame
from visualizer.formats.grids import grid_sheets
from visualizer.formats.interpret import interpret
from visualizer.formats.markup import without_markup
from visualizer.formats.notebook import cells_of_notebook
from visualizer.formats.objects import object_sheets
from visualizer.formats.pyamaze import pyamaze_sheets
from visualizer.formats.sheet import Hints, Reading, Sheet, Unsure
from visualizer.formats.sides import from_sides
from visualizer.formats.wide import wide_sheet
from visualizer.formats.write import SIGNATURE, VERSION, WIDE
from visualizer.maze import MAX_SIDE
from visualizer.storage import BUNDLED, bundled, decode
from visualizer.words import BadInput, Phrase
lazy from visualizer.formats.image import image_sheet

__all__ = [
    "NO_HINTS",
    "Hints",
    "Reading",
    "Unsure",
    "chosen_lines",
    "fetch",
    "is_picture",
    "is_signed",
    "locate",
    "read",
    "read_file",
]

MOST_BYTES = 32 * 2**20
NO_HINTS = Hints()

_TYPOGRAPHY = {"\r\n": "\n", "\r": "\n", "\xa0": " ", "\u3000": " ", "\u202f": " ", "\u2007": " "}
_TYPOGRAPHY |= dict.fromkeys("\ufeff\u200b\ufe0f\x1a", "")
# These stay as they are in our own format, whose titles may hold them.
_ORNAMENTS = {"“": '"', "”": '"', "‘": "'", "’": "'"} | dict.fromkeys("─━═¯", "-") | dict.fromkeys("│┃║", "|")
_ORNAMENTS |= dict.fromkeys("┌┐└┘├┤┬┴┼╴╵╶╷┏┓┗┛┣┫┳┻╋╸╹╺╻╔╗╚╝╠╣╦╩╬", "+")
_OF_ONE_SYMBOL = ("read.unknown-symbol", "read.unknown-number", "read.not-a-cost")
_SIGNED = re.compile(rf"\s*{SIGNATURE} (\d{{1,9}})\b", re.I)
_ESCAPED_SYMBOL = re.compile(r"\\u(2[5-7b][0-9a-f]{2})", re.I)  # a block, a square or a star, as JSON writes it
_PICTURE = re.compile(rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{8}..\0\0|RIFF.{4}WEBP", re.S)


def locate(name: str | Path) -> Path:
    """The file of this name or, failing that, the bundled maze."""
    return bundled(str(name)) if name in BUNDLED and not Path(name).is_file() else Path(name)


def fetch(source: str | Path) -> bytes:
    """The bytes of a path, a bundled name, or standard input for "-". Reading stops just past the limit."""
    if source == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    path = locate(source)
    if not path.exists() and len(path.parts) == 1 and not path.suffix:
        raise BadInput("read.no-such-maze", name=source, names=", ".join(BUNDLED))
    with path.open("rb") as stream:
        return stream.read(MOST_BYTES + 1)


def is_picture(data: bytes | str) -> bool:
    return isinstance(data, bytes) and bool(_PICTURE.match(data))


def read_file(source: str | Path, hints: Hints = NO_HINTS) -> Reading:
    return read(fetch(source), hints)


def read(data: bytes | str, hints: Hints = NO_HINTS) -> Reading:
    """The maze in a file's contents. Raises `BadInput`; `Unsure` if the user could settle it by looking."""
    _check_length(data)
    sheets, native = _sheets(data, hints)
    if not data.strip():
        raise BadInput("read.no-maze")
    if not sheets:
        raise BadInput("read.no-maze-in-lines" if hints.lines else "read.unrecognised")
    case = 1 if hints.case is None else hints.case
    if not 1 <= case <= len(sheets):
        raise BadInput("read.no-such-case", case=case, count=len(sheets))
    try:
        reading = interpret(sheets[case - 1], hints) if native else _of_a_document(sheets[case - 1], hints)
    except Unsure as doubt:
        doubt.draft = replace(doubt.draft, case=case, cases=len(sheets))
        raise
    except BadInput as fault:
        if hints.case is None and any(is_like_a_maze(other) and not other.fault for other in sheets[1:]):
            raise BadInput("read.first-of-several", fault=fault, count=len(sheets)) from None
        raise
    notes = [Phrase("read.case", case=case, count=len(sheets))] if len(sheets) > 1 else []
    if hints.diagonals:
        reading = replace(reading, maze=replace(reading.maze, diagonals=True))
    return replace(reading, notes=[*notes, *reading.notes], case=case, cases=len(sheets), native=native)


def _of_a_document(sheet: Sheet, hints: Hints) -> Reading:
    """Unless the user says what its symbols are, a sheet may turn out to be rooms, a list, or no maze at all."""
    sheet = without_frame(sheet, hints.wall or "")
    if hints.wall or hints.costs or sheet.stated:
        return interpret(sheet, hints)
    sheet = from_sides(sheet) or sheet
    if is_a_list(sheet):
        raise BadInput("read.list", line=sheet.lines[0])
    if is_an_adjacency_matrix(sheet) and not (sheet.start or hints.start):
        raise BadInput("read.matrix", line=sheet.lines[0])
    try:
        return interpret(sheet, hints)
    except BadInput as fault:
        if fault.key in _OF_ONE_SYMBOL and is_like_a_maze(sheet) and is_of_tiles(sheet):
            raise BadInput("read.tiles", line=sheet.lines[0], count=len(sheet.census())) from None
        if hints.lines or is_like_a_maze(sheet):
            raise
        if fault.key == "read.long-cell" and re.search(r"\w", str(fault.values["symbol"])):
            raise BadInput("read.not-cells", **fault.values) from None
        raise BadInput("read.no-grid", line=sheet.lines[0]) from None


def _check_length(data: bytes | str) -> None:
    if len(data) > MOST_BYTES:
        raise BadInput("read.file-too-large", most=MOST_BYTES // 2**20, side=str(MAX_SIDE))


def is_signed(data: bytes | str) -> bool:
    """Whether it is in our own format."""
    return bool(_SIGNED.match(text_of(data)))


def chosen_lines(data: bytes | str, hints: Hints) -> str:
    """The text, with every line that is not wanted left blank, so that the others keep their numbers."""
    _check_length(data)
    text = cells_of_notebook(text_of(data))
    if not hints.lines:
        return text
    first, last = hints.lines
    chosen = text.split("\n", last)[first - 1 : last]
    return "\n" * (first - 1) + "\n".join(chosen) if chosen else ""


def _sheets(data: bytes | str, hints: Hints) -> tuple[list[Sheet], bool]:
    """The mazes of a file, and whether it is one maze in our own format."""
    if isinstance(data, bytes) and is_picture(data):
        return [image_sheet(data)], False
    text = chosen_lines(data, hints)
    if signed := _SIGNED.match(text):
        if int(signed[1]) > VERSION:
            raise BadInput("read.newer", version=int(signed[1]))
        if int(signed[1]) == WIDE:
            return [wide_sheet(text)], not hints.lines
        sheets = best_formed(grid_sheets(text, hints, headed=False), alone=True)
        return sheets, len(sheets) == 1 and not hints.lines
    text = _ESCAPED_SYMBOL.sub(lambda escape: chr(int(escape[1], 16)), text)
    if not text.isascii():
        text = with_rows_for_cells(text)
        for typed, plain in _ORNAMENTS.items():
            text = text.replace(typed, plain)
    return pyamaze_sheets(text) or object_sheets(text) or document_sheets(without_markup(text), hints), False


def text_of(data: bytes | str) -> str:
    """A file's text, with the line ends and spaces that were meant."""
    text = decode(data) if isinstance(data, bytes) else data
    if text is None or "\0" in text:
        raise BadInput("read.not-text")
    for typed, plain in _TYPOGRAPHY.items():
        text = text.replace(typed, plain)
    return text

"""Hints as the user types them, on the command line or in the window."""

import re

from visualizer.maze import Cell
from visualizer.words import BadInput


def number_pair(text: str, between: str) -> tuple[int, int] | None:
    found = re.fullmatch(rf"[\s(]*(-?\d{{1,9}})\s*[{between}]\s*(-?\d{{1,9}})[\s)]*", text)
    return (int(found[1]), int(found[2])) if found else None


def typed_end(text: str) -> Cell | str:
    """A cell, or the symbol that marks it."""
    if len(text) == 1 or re.fullmatch(r"-?\d+", text):
        return text
    if cell := number_pair(text, ", "):
        return cell
    raise BadInput("read.want-end", text=text)


def typed_lines(text: str) -> tuple[int, int]:
    lines = number_pair(text if not text.strip().isdecimal() else f"{text}-{text}", "–~:, -")
    if not lines or not 1 <= lines[0] <= lines[1]:
        raise BadInput("read.want-lines", text=text)
    return lines

"""Reads JSON in which each room is an object with a flag for each side, such as `"north": true`."""

import re
from dataclasses import replace

from visualizer.formats.remarks import ENDS, MOST_TEXT, named_ends
from visualizer.formats.sheet import Sheet
from visualizer.formats.sides import LEAST_ROOMS, from_named_sides

_NAMES = ("n|north|top|up", "s|south|bottom|down", "e|east|right", "w|west|left")
_FLAGS = [re.compile(rf'"(?:{names})": *(true|false)', re.I) for names in _NAMES]


def object_sheets(text: str) -> list[Sheet]:
    """No custom places the ends in such files, so only a named row and column count."""
    if "true" not in text:
        return []
    sides = [flag.findall(text) for flag in _FLAGS]
    if len(set(map(len, sides))) > 1 or len(sides[0]) < LEAST_ROOMS:
        return []
    codes = bytes(sum(1 << bit for bit, flag in enumerate(room) if flag == "true") for room in zip(*sides, strict=True))
    sheet = from_named_sides(codes)
    if not sheet:
        return []
    claims = list(named_ends(text[:MOST_TEXT] + text[-MOST_TEXT:]))
    for end in ENDS:
        own = [(claim.axis, (claim.number or "").removesuffix(".0")) for claim in claims if claim.end == end]
        rows, cols = ({number for axis, number in own if axis == wanted} for wanted in "rc")
        if len(rows) == len(cols) == 1 and all(map(str.isdecimal, rows | cols)):
            setattr(sheet, end, (2 * int(rows.pop()) + 1, 2 * int(cols.pop()) + 1))
    return [replace(sheet, unmarked=True)]

"""Reads format 2 of our own files, which has room for several ends or none, costs and diagonal moves."""

import re

from visualizer.formats.sheet import Sheet, Stated, check_size, symbols_of
from visualizer.formats.write import field_name, is_row
from visualizer.maze import Cell
from visualizer.words import BadInput

_CELLS = re.compile(r"\s*(none\b|(?:[\s;(]*\d{1,9}[ ,]+\d{1,9}\)?)+)", re.I)


def wide_sheet(text: str) -> Sheet:
    numbers: list[int] = []
    sheet, fields = Sheet([], numbers), {}
    for number, line in enumerate(text.split("\n"), 1):
        if is_row(line):
            row, fault = symbols_of(line.split(), number)
            sheet.rows.append(row)
            sheet.fault = sheet.fault or fault
            numbers.append(number)
            check_size(len(numbers), 1)
        elif name := field_name(line):
            value = line.partition(":")[2].strip()
            if name not in ("start", "exit") or _CELLS.match(value):  # `exit: by the pond` is a remark.
                fields[name] = value
    if not sheet.rows:
        raise BadInput("read.no-maze")
    sheet.labels = {name: value for name, value in fields.items() if name.partition(".")[0] in ("title", "note")}
    if fields.get("moves", "4") not in ("4", "8"):
        raise BadInput("read.bad-field", name="moves")
    sheet.wall = fields.get("wall") or "1"
    starts, exits = (_cells(fields, end) for end in ("start", "exit"))
    sheet.stated = Stated(starts, exits, costs=sheet.wall == "#", diagonals=fields.get("moves") == "8")
    return sheet


def _cells(fields: dict[str, str], end: str) -> list[Cell]:
    if not (listed := _CELLS.match(fields.get(end, ""))):
        raise BadInput("read.bad-field", name=end)
    numbers = list(map(int, re.findall(r"\d+", listed[0])))
    return list(zip(numbers[::2], numbers[1::2], strict=False))

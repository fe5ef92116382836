"""Rules, titles and legends that touch a grid, and look like rows of it."""

import re
from itertools import groupby, takewhile
from statistics import median_high

from visualizer.formats.lines import Line
from visualizer.formats.marks import STARTS

RULES = "-=*_~"
ARROWS = frozenset("v^↓↑")  # that point at a gap from outside
MOST_OUTSIDE = 4  # lines

_PLACED = re.compile(r"\w \d+ \d+ *")


def parted_by_rules(lines: list[Line]) -> list[list[Line]]:
    """A line of one symbol that no row has is a rule, unless it is the top or the bottom of a frame."""
    rules = [line for line in lines if len(line.cells) > 2 and line.cells[0] in RULES and len(set(line.cells)) == 1]
    numbers = {line.number for line in rules}
    rows = [line for line in lines if line.cells and line.number not in numbers]
    if not (rules and rows) or rules[0].number < rows[0].number < rules[-1].number:
        return [lines]
    if any(rules[0].cells[0] in row.cells or "|" in row.cells for row in rows):
        return [lines]
    return [list(part) for is_rule, part in groupby(lines, lambda line: line.number in numbers) if not is_rule]


def without_foreign_edges(data: list[Line]) -> list[Line]:
    """Drops rules and legends: lines at either edge that have little in common with the rest."""
    begin, end = 0, len(data)
    while end - begin > 2 and not data[begin].numbers and _is_foreign(data[begin], data[begin + 1 : end][:50]):
        begin += 1
    end -= _listed_things(data)
    while end - begin > 2 and not data[end - 1].numbers and _is_foreign(data[end - 1], data[begin : end - 1][-50:]):
        end -= 1
    return _within_the_wall(_within_the_wall(data[begin:end])[::-1])[::-1]


def _listed_things(data: list[Line]) -> int:
    """How many lines at the end place things on a far wider grid, as `M 7 13` does."""
    width = median_high([len(line.cells) for line in data[:9]] or [0])
    short = list(takewhile(lambda line: 3 * len(line.cells) < width and _PLACED.fullmatch(line.text), data[::-1]))
    return len(short) if any(not line.numbers for line in short) else 0


def _within_the_wall(data: list[Line]) -> list[Line]:
    """A few short lines that touch a wall with no gap in it, from outside, are a title or a legend."""
    width = median_high([len(line.cells) for line in data[:50]] or [0])
    outside = list(takewhile(lambda line: 2 * len(line.cells) <= width, data[: MOST_OUTSIDE + 1]))
    if not outside or len(outside) == len(data) or any(line.numbers for line in outside[1:]):
        return data
    wall = data[len(outside)]
    touches = abs(wall.number - outside[-1].number) == 1
    is_solid = width > 4 and wall.cells == wall.cells[:1] * width and wall.cells[:1] not in "0. "
    size = data[:1] if data[0].numbers else []
    return size + data[len(outside) :] if touches and is_solid else data


def _is_foreign(line: Line, others: list[Line]) -> bool:
    """A line as long as the rows is one of them, unless it brings several new symbols."""
    rows = [other for other in others if len(other.numbers) not in (1, 2)] or others
    known = set("".join(other.cells for other in rows))
    if any("|" in other.cells for other in rows):
        known |= set("+-_")  # thin walls
    new = [symbol for symbol in line.cells if symbol not in known]
    is_short = len(rows) > 3 and 2 * len(line.cells) <= median_high(len(other.cells) for other in rows)
    if new and is_short and _is_a_label(line):
        return True
    if any(len(other.cells) == len(line.cells) or len(other.text) == len(line.text) for other in rows):
        is_a_table = line.is_numeric and len(known) > 4  # in which any row may bring new numbers
        return len(set(new) - STARTS) > 2 and len(rows) > 3 and not is_a_table
    return len(new) > len(line.cells) / 2 and not any(new.count(start) == 1 for start in STARTS)


def _is_a_label(line: Line) -> bool:
    """An arrow, or numbers among symbols, as in `S 2 0` or `9.xo`."""
    has_numbers = bool(re.search(r"\d\D+\d|^\d+\D{2}", line.text)) and not line.cells.isdigit()
    return has_numbers or line.cells in ARROWS

"""Mazes whose walls are lines between cells, turned into blocks: N cells and their walls become 2N + 1."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd

from visualizer.formats.sheet import Sheet
from visualizer.maze import Cell
from visualizer.words import BadInput, Phrase

WALL = "|"  # of the blocks; any other symbol could be a route that is drawn in the cells


def thin_sheet(rows: list[str], lines: Sequence[int]) -> Sheet | None:
    """None unless these rows are a drawing of thin walls."""
    if len(rows) < 2 or not any("|" in row for row in rows[:4]):
        return None
    if sum("_" in row for row in rows) > len(rows) / 4 and not any("+" in row for row in rows):
        return _underscores(rows, lines)
    if "-" in rows[0] + rows[-1] and not set(rows[0].strip(" |")) & set("|_"):
        return _posts_and_dashes(rows, lines)
    return None


def _columns(rows: list[str], posts: str) -> range:
    """The evenly spaced columns in which these symbols stand."""
    found = sorted({at for row in set(rows) for at, symbol in enumerate(row) if symbol in posts}) or [0]
    return range(found[0], found[-1] + 1, gcd(*(at - found[0] for at in found)) or 1)


def _posts_and_dashes(rows: list[str], lines: Sequence[int]) -> Sheet:
    """From drawings such as `+--+` and `o---o`, whose cells may be more than one line high."""
    post = next((symbol for symbol in rows[0].strip()[:1] + rows[-1].strip()[-1:] if symbol in "+oO.*#@"), "+")
    levels = [at for at, row in enumerate(rows) if "-" in row or not row.strip() or (post in row and "|" not in row)]
    columns, height = _columns([rows[at] for at in levels], post), gcd(*levels)
    if len(columns) < 2 and "-" in rows[0]:  # no posts
        columns = _columns([re.sub("(?<=-) (?=-)", "|", rows[0]), *rows[1:]], "|")
    if len(columns) < 2 or not height:
        raise BadInput("read.thin", line=lines[0], column=1)
    if min(columns.step, height) < 2 or _is_drawn_freely(rows, columns, levels):  # Each character is a block.
        width = max(len(row.rstrip()) for row in rows)
        return Sheet([row.ljust(width)[:width] for row in rows], lines)
    if (len(rows) - 1) % height:
        raise BadInput("read.thin", line=lines[-1], column=1)

    blocks, numbers = [], []
    for first, last in pairwise(sorted({*range(0, len(rows), height), *range(1, len(rows) + 1, height)})):
        texts, level = [row.ljust(columns[-1] + 1) for row in rows[first:last]], not first % height
        astray = [bar.start() for bar in re.finditer(r"\|", texts[0]) if bar.start() not in columns]
        if astray or texts[0][columns[-1] + 1 :].strip():
            raise BadInput("read.thin", line=lines[first], column=min(astray, default=columns[-1] + 1) + 1)
        sides = [WALL if level else _block(texts[0][at], "|") for at in columns]
        spans = [_block("".join(text[left + 1 : right] for text in texts), "-") for left, right in pairwise(columns)]
        blocks.append(_woven(sides, spans))
        numbers.append(lines[first])
    return blocks_sheet(blocks, numbers)


def _is_drawn_freely(rows: list[str], columns: range, levels: list[int]) -> bool:
    """A slip is rare. Where most inner bars miss the corners, or there is only a frame, no rooms were meant."""
    inner = [at for row in rows[:50] for at in range(columns[0] + 1, columns[-1]) if row[at : at + 1] == "|"]
    astray = sum(at not in columns for at in inner)
    has_gaps_within_a_wall = len({rows[at].strip() for at in levels if "-" in rows[at]}) > 1
    has_only_a_frame = len(columns) == 2 and (len(levels) == 2 or has_gaps_within_a_wall)
    return has_only_a_frame or astray > max(2, len(inner) / 2)


def _underscores(rows: list[str], lines: Sequence[int]) -> Sheet:
    """From drawings such as `|_ _|`, where a line holds a row of cells and the walls under them."""
    columns = _columns(rows, "|")
    if columns.step < 2 or "|" in rows[0] or any(row.strip(" _|") for row in rows):
        raise BadInput("read.underscores", line=lines[0])
    blocks: list[str] = []
    numbers: list[int] = []
    for row, line in zip((row.ljust(columns[-1] + 1) for row in rows), lines, strict=True):
        spans = [row[left + 1 : right] for left, right in pairwise(columns)]
        if any("_" in span and " " in span for span in spans):
            raise BadInput("read.underscores", line=line)
        if blocks:
            blocks.append(_woven([WALL if row[at] == "|" else " " for at in columns], " " * len(spans)))
        blocks.append(_woven(WALL * len(columns), [_block(span, "_") for span in spans]))
        numbers += [line] * (len(blocks) - len(numbers))
    return blocks_sheet(blocks, numbers)


def _woven(sides: Sequence[str], spans: Sequence[str]) -> str:
    return "".join(side + span for side, span in zip(sides, [*spans, ""], strict=True))


def _block(drawn: str, wall: str) -> str:
    return WALL if wall in drawn else drawn.strip()[:1] or " "


def blocks_sheet(blocks: list[str], lines: Sequence[int]) -> Sheet:
    return Sheet(blocks, lines, wall=WALL, thin=True, notes=[Phrase("read.thin-as-blocks")])


def original_moves(route: Sequence[Cell]) -> int:
    """The length of a route through blocks, counted in the cells of the thin-wall maze."""
    return max(sum(row % 2 and col % 2 for row, col in route) - 1, 0)

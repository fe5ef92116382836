"""Parts the lines of a text into grids, and tells the numbers around a grid from its rows.

Words end a grid. Between words, a size that fits the rows below it wins; failing one, a grid is a run of like rows,
and the lines at its edges that are not like them are its heading.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import batched, groupby, pairwise, takewhile

from visualizer.formats.edges import parted_by_rules, without_foreign_edges
from visualizer.formats.lines import Line
from visualizer.formats.marks import STARTS
from visualizer.formats.sheet import is_even, number_of, symbol_of
from visualizer.formats.spacing import with_empty_rows
from visualizer.words import BadInput

MOST_HEADINGS = 12  # lines between a size and its grid

_DIGIT_CELLS = "0123" + symbol_of(-1)
_MARKED_ROW = re.compile("[01]+x[01]+")  # It reads like a size.


@dataclass
class Block:
    rows: list[Line]
    above: list[Line] = field(default_factory=list)  # lines of numbers
    below: list[Line] = field(default_factory=list)
    size: tuple[int, int] | None = None  # if a size above it fits
    fault: BadInput | None = None

    @property
    def span(self) -> tuple[int, int]:
        return (self.above or self.rows)[0].number, (self.below or self.rows)[-1].number


def blocks_of(lines: list[Line], case_chosen: bool) -> list[Block]:
    blocks: list[Block] = []
    for is_prose, passage in groupby(lines, lambda line: not line.cells and not line.blank):
        for part in () if is_prose else parted_by_rules(list(passage)):
            blocks += _Passage(with_empty_rows(part), case_chosen).blocks()
    return blocks


class _Passage:
    """Lines of cells and numbers with no words between them."""

    def __init__(self, data: list[Line], case_chosen: bool) -> None:
        self.data, self.case_chosen = without_foreign_edges(data), case_chosen

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        at = heading = 0
        while at < len(self.data):
            found = self._sized(at)
            if not found and self._is_heading(at, after_grid=bool(blocks)):
                at += 1
                continue
            parts, end = found or self._unsized(at, len(blocks) + 1)
            is_a_footer = blocks and not found and end == at + 1  # One line, such as a route, takes no heading.
            (blocks[-1].below if is_a_footer else parts[0].above)[:0] = self.data[heading:at]
            blocks += parts
            at = heading = end
        if blocks:
            blocks[-1].below += self.data[heading:]
        return blocks

    def _is_heading(self, at: int, after_grid: bool) -> bool:
        line, below = self.data[at], self.data[at + 1 : at + 9]
        if not line.numbers or not below:
            return bool(line.numbers) and (after_grid or not _is_digit_row(line))
        widths = Counter(len(other.cells) for other in (line, *below))
        usual = max(widths, key=lambda width: (widths[width], width))
        if not any(symbol.isdigit() for row in below for symbol in row.cells) and len(line.numbers) == 2:
            return True
        if _could_be_row(line, usual):
            return len(line.numbers) == 1 and bool(self._sized(at + 1)) and len(widths) > 1
        short_row = len(line.cells) > 2 and all(map(_is_digit_row, (line, *below[:2])))
        return not short_row or bool(self._sized(at + 1))

    def _places(self, at: int) -> int:
        """How many lines a start and an exit would take here; 0 if they are not here."""
        counts = [len(line.numbers) for line in self.data[at : at + 2]]
        if counts == [2, 2]:
            return 2
        return int(counts[:1] == [4] and max(self.data[at].numbers) > 1)

    def _short_lines(self, at: int, width: int) -> int:
        """How many lines here are a few numbers each, far too few for a row."""
        lines = self.data[at : at + MOST_HEADINGS]
        return len(list(takewhile(lambda line: line.numbers and 2 * len(line.cells) < width, lines)))

    def _layouts(self, at: int) -> Iterator[tuple[Block, int]]:
        """Each way in which a size on this line matches the rows below it, and the line after those rows."""
        numbers = self.data[at].numbers if at + 1 < len(self.data) else ()
        if len(numbers) == 3 and not (_is_digit_row(self.data[at]) and len(self.data[at + 1].cells) == 3):
            numbers = numbers[:2]  # The third belongs to the judge's own problem.
        if len(numbers) not in (1, 2) or min(numbers) < 1:
            return
        yield from self._below(at, at + 1, numbers)
        if len(numbers) == 1 and len(other := self.data[at + 1].numbers) == 1:  # a line for each side
            could_be_cells = min(*numbers, *other) <= 2 and all(row.is_numeric for row in self.data[at + 2 : at + 3])
            if other[0] > 0 and not could_be_cells:
                yield from self._below(at, at + 2, numbers + other)
        height, width, flat = numbers[0], numbers[-1], self.data[at + 1]
        if min(numbers) > 2 and len(flat.cells) == height * width and flat.is_numeric:  # as judges print an array
            rows = [flat._replace(text=row, cells=row) for row in map("".join, batched(flat.cells, width, strict=True))]
            yield Block(rows, [self.data[at]], size=(height, width)), at + 2

    def _below(self, at: int, after: int, size: tuple[int, ...]) -> Iterator[tuple[Block, int]]:
        for height, width in ((size[0], size[-1]), (size[-1], size[0])):
            headings = self._short_lines(after, width) if len(size) == 2 else 0  # After one side may come the other.
            for begin in (after, after + self._places(after), after + headings):
                end = begin + height
                if end <= len(self.data) and all(_fits(self.data[row], width) for row in range(begin, end)):
                    rows = self.data[begin:end]
                    spans = (max(len(row.cells), len(row.text) * (not row.delimited)) for row in rows)
                    if any(span >= width - 1 for span in spans) and not (width > 2 and _are_places(rows)):
                        yield Block(rows, self.data[at:begin], size=(height, width)), end

    def _sized(self, at: int) -> tuple[list[Block], int] | None:
        for block, end in self._layouts(at):
            are_ends_above = sum(len(line.numbers) for line in block.above) > 4
            used = 0 if are_ends_above else self._places(end)
            if used and self._is_over(end + used):
                block.below = self.data[end : end + used]
                return [block], end + used
            after = self.data[end : end + 1]
            is_parted = bool(after) and after[0].number > block.rows[-1].number + 1 and not after[0].numbers
            width = len(block.rows[0].cells)
            is_a_footer = any(_is_of_numbers(line) and not _could_be_row(line, width) for line in after)
            if self._is_over(end) or is_parted or is_a_footer:
                return [block], end
        return None

    def _is_over(self, at: int) -> bool:
        """Whether no more of a grid can follow at this line."""
        return at == len(self.data) or any(self._layouts(at))

    def _is_label(self, at: int, case: int) -> bool:
        """Whether this line only numbers the grid below it."""
        line, below = self.data[at], self.data[at + 1 : at + 2]
        return line.numbers == (case,) and any(len(row.cells) > len(line.cells) + 1 for row in below)

    def _unsized(self, begin: int, case: int) -> tuple[list[Block], int]:
        data, end, used = self.data, begin + 1, 0
        while end < len(data):
            if data[end].numbers and len(data[end].cells) != len(data[begin].cells):
                used = self._places(end)
                if used and (self._is_over(end + used) or self._is_label(end + used, case + 1)):
                    break
                used = 0
                if self._is_label(end, case + 1) or self._sized(end) or _is_unlike(data[end], data[begin:end][-50:]):
                    break
            end += 1
        blocks = self._split_at_blanks(data[begin:end])
        blocks[-1].below = data[end : end + used]
        return blocks, end + used

    def _split_at_blanks(self, rows: list[Line]) -> list[Block]:
        """Blank lines may part two mazes, or just be stray."""
        parts = [rows[:1]]
        for above, line in pairwise(rows):
            if line.number > above.number + 1:
                parts.append([])
            parts[-1].append(line)
        if len(parts) == 1 or min(map(len, parts)) == 1:
            return [Block(rows)]
        with_start = max(sum(any(start in line.cells for line in part) for part in parts) for start in STARTS)
        widths = [max(len(line.cells) for line in part) for part in parts]
        squares = all(len(part) == width for part, width in zip(parts, widths, strict=True))
        solved = any("v" in line.cells for line in parts[-1])  # the second board that `solve` prints
        are_even = all(is_even([line.text.rstrip() for line in part]) for part in parts)
        several = with_start > 1 or solved or (len(set(widths)) > 1 and are_even) or (squares and not with_start)
        is_far_apart = parts[1][0].number - parts[0][-1].number > 2
        could_be_floors = (is_far_apart or len(set(map(len, parts))) == 1) and len(parts[0]) > 2
        if not several and ((with_start and not could_be_floors) or len(rows) == widths[0]):
            return [Block(rows)]
        fault = None if several or self.case_chosen else BadInput("read.blank-line", line=parts[0][-1].number + 1)
        return [Block(part, fault=fault) for part in parts]


def _is_unlike(line: Line, rows: list[Line]) -> bool:
    """Whether a line of numbers cannot be a row that has lost some cells."""
    apart = line.number > rows[-1].number + 1 and len(line.numbers) < 3
    foreign = not set(line.cells) - {" "} <= set("".join(row.cells for row in rows))
    return apart or (foreign and len(line.numbers) != len(rows[-1].cells))


def _fits(line: Line, width: int) -> bool:
    """A row in which spaces are floor may have lost some at its end."""
    ragged = None in map(number_of, line.cells[:2]) and (line.delimited or " " in line.text)
    return len(line.cells) == width or (ragged and len(line.cells) < width)


def _are_places(rows: list[Line]) -> bool:
    """In a long list of them, one is the size of the next few by chance."""
    return all(len(row.numbers) == 2 for row in rows) and not all(set(row.cells) <= set("0123 ") for row in rows)


def _is_of_numbers(line: Line) -> bool:
    """A size, an answer, or one of several lines that each give a start and an exit."""
    return bool(line.numbers) or (len(line.cells) == 4 and line.is_numeric)


def _is_digit_row(line: Line) -> bool:
    return not line.cells.lstrip().strip(_DIGIT_CELLS)


def _could_be_row(line: Line, width: int) -> bool:
    has_a_mark = bool(_MARKED_ROW.fullmatch(line.cells))
    return len(line.cells) == width and (_is_digit_row(line) or has_a_mark or (width > 2 and line.cells.isdigit()))

"""Parts the lines of a text into grids, and tells the numbers around a grid from its rows.

A judge's file is: a count of mazes; then for each a size or a case number, the rows, and a start and an exit before
or after them. Any of these may be missing. A line such as `1 1` could be any of them, so what follows it decides.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from visualizer.formats.legends import MARKS
from visualizer.formats.lines import Line
from visualizer.formats.sheet import check_size
from visualizer.formats.spacing import with_empty_rows
from visualizer.words import Problem

_STARTS = {start for start, _ in MARKS}


class Block(NamedTuple):
    rows: list[Line]
    first: int  # the numbers of its first and last lines, with the size, the start and the exit
    last: int
    size: tuple[int, ...] = ()
    ends: tuple[int, ...] = ()  # the start's row and column, then the exit's
    ends_lead: bool = False


class Blocks:
    def __init__(self, lines: list[Line], case_chosen: bool) -> None:
        self.lines, self.case_chosen = lines, case_chosen
        self.data = data = with_empty_rows(lines)
        dashed = any(set(line.cells) & set("-|@") for line in data[:60] if line.cells.strip("-"))
        if not dashed and any(line.cells.strip("-") for line in data):  # Then dashes only underline a title.
            self.data = data = [line for line in data if len(line.cells) < 3 or line.cells.strip("-")]
        self.promised: int | None = None
        counted = len(data) > 2 and len(data[0].numbers) == 1 and not self._sized(0) and self._heads(1, case=1)
        if counted and not all(_could_be_row(line, len(data[0].cells)) for line in data):
            self.promised = data.pop(0).numbers[0]

    def __iter__(self) -> Iterator[Block]:
        at, case = 0, 1
        while at < len(self.data):
            line = self.data[at]
            answer = len(line.numbers) == 1 and (len(line.cells) < 3 or line.cells.strip("01"))
            if at and at + 1 == len(self.data) and (answer or line.numbers == (0, 0)):
                return  # the sample's answer, or a judge's mark for the end of the input
            found, at = self._sized(at) or self._unsized(at, case)
            yield from found
            case += len(found)

    def _after_prose(self, at: int) -> bool:
        return not all(line.blank for line in self.lines[self.data[at - 1].number : self.data[at].number - 1])

    def _places(self, at: int) -> tuple[tuple[int, ...], int]:
        """The start and the exit, if they could stand here on one line or two, and how many lines that is."""
        counts = [len(line.numbers) for line in self.data[at : at + 2]]
        used = 2 if counts == [2, 2] else 1 if counts[:1] == [4] and max(self.data[at].numbers) > 1 else 0
        return tuple(number for line in self.data[at : at + used] for number in line.numbers), used

    def _size(self, at: int) -> tuple[int, int] | None:
        numbers = self.data[at].numbers if at + 1 < len(self.data) else ()
        if len(numbers) == 3 and not _could_be_row(self.data[at], len(self.data[at + 1].cells)):
            numbers = numbers[:2]  # The third belongs to the judge's own problem.
        return (numbers[0], numbers[-1]) if len(numbers) in (1, 2) and min(numbers) > 0 else None

    def _layouts(self, at: int) -> Iterator[tuple[Block, int]]:
        """Each way in which a size on this line matches the rows below it, and the line after those rows."""
        size = self._size(at)
        for height, width in (size, size[::-1]) if size else ():
            for leading, used in (((), 0), self._places(at + 1)):
                begin, end = at + 1 + used, at + 1 + used + height
                if end <= len(self.data) and all(_fits(self.data[row], width) for row in range(begin, end)):
                    first, last = self.data[at].number, self.data[end - 1].number
                    yield Block(self.data[begin:end], first, last, (height, width), leading, bool(leading)), end

    def _sized(self, at: int) -> tuple[list[Block], int] | None:
        for block, end in self._layouts(at):
            trailing, used = ((), 0) if block.ends else self._places(end)
            if used and self._is_over(end + used):
                return [block._replace(ends=trailing, last=self.data[end + used - 1].number)], end + used
            if self._is_over(end) or (
                len(self.data[end].numbers) in (1, 2) and not _could_be_row(self.data[end], block.size[1])
            ):
                return [block], end
        return None

    def _is_over(self, at: int) -> bool:
        """Whether no more of a grid can follow at this line."""
        return at == len(self.data) or self._after_prose(at) or any(self._layouts(at))

    def _is_label(self, at: int, case: int) -> bool:
        """Whether this line only numbers the grid below it."""
        line, below = self.data[at], self.data[at + 1 : at + 2]
        return line.numbers == (case,) and any(len(row.cells) > len(line.cells) + 1 for row in below)

    def _heads(self, at: int, case: int) -> bool:
        return self._is_label(at, case) or bool(self._sized(at))

    def _unsized(self, at: int, case: int) -> tuple[list[Block], int]:
        data, first = self.data, self.data[at].number
        begin = end = at + self._is_label(at, case)
        self._reject_wrong_size(begin)
        ends: tuple[int, ...] = ()
        width, used = len(data[begin].cells), 0
        for end in range(begin + 1, len(data) + 1):
            if end == len(data) or self._after_prose(end):
                break
            if data[end].numbers and len(data[end].cells) != width:
                ends, used = self._places(end)
                if used and (self._is_over(end + used) or self._is_label(end + used, case + 1)):
                    break
                ends, used = (), 0
                if self._heads(end, case + 1):
                    break
        blocks = [Block(rows, rows[0].number, rows[-1].number) for rows in self._split_at_blanks(data[begin:end])]
        blocks[0] = blocks[0]._replace(first=first)
        blocks[-1] = blocks[-1]._replace(last=data[end + used - 1].number, ends=ends)
        return blocks, end + used

    def _reject_wrong_size(self, at: int) -> None:
        """This line looks like a size that no grid matches: say how the grid below it differs."""
        header, size = self.data[at], self._size(at)
        if not size:
            return
        below = len(self.data[at + 1].cells)
        if _could_be_row(header, below) or (len(header.cells) > 2 and not header.cells.strip("0123")):
            return
        check_size(*size)
        begin = at + 1 + (self._places(at + 1)[1] if size[1] != 2 and at + 3 < len(self.data) else 0)
        rows = self.data[begin : begin + 1]
        for line in self.data[begin + 1 :]:
            if len(line.numbers) in (1, 2) and len(line.cells) < min(4, len(rows[0].cells)):
                break
            rows.append(line)
        facts = {"size": "{} × {}".format(*size), "header": header.number}
        for line in rows:
            if not _fits(line, size[1]):
                column = min(len(line.cells), size[1]) + 1
                raise Problem("read.wrong-width", line=line.number, column=column, found=len(line.cells), **facts)
        raise Problem("read.wrong-height", line=rows[min(len(rows) - 1, size[0])].number, found=len(rows), **facts)

    def _split_at_blanks(self, rows: list[Line]) -> list[list[Line]]:
        """Blank lines may part two mazes, or just be stray."""
        parts = [rows[:1]]
        for above, line in pairwise(rows):
            if line.number > above.number + 1:
                parts.append([])
            parts[-1].append(line)
        whole = [line for part in parts for line in part]
        if len(parts) == 1 or min(map(len, parts)) == 1:
            return [whole]
        with_start = max(sum(any(start in line.cells for line in part) for part in parts) for start in _STARTS)
        widths = [max(len(line.cells) for line in part) for part in parts]
        squares = all(len(part) == width for part, width in zip(parts, widths, strict=True))
        solved = any("v" in line.cells for line in parts[-1])  # the second board that `solve` prints
        if with_start == len(parts) or solved or (not with_start and (squares or len(set(widths)) > 1)):
            return parts
        if with_start == 1 or len(whole) == widths[0]:
            return [whole]
        if not self.case_chosen:
            raise Problem("read.blank-line", line=parts[0][-1].number + 1)
        return parts


def _fits(line: Line, width: int) -> bool:
    """A row in which spaces are floor may have lost some at its end."""
    ragged = not line.cells[0].isdigit() and (line.delimited or " " in line.text)
    return len(line.cells) == width or (ragged and len(line.cells) < width)


def _could_be_row(line: Line, width: int) -> bool:
    return len(line.cells) == width and not line.cells.strip("0123")

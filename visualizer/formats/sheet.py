"""What the readers hand to each other: a sheet of symbols on the way in, a reading on the way out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from visualizer.maze import MAX_SIDE, Cell, Maze
from visualizer.words import Phrase, Problem, say


@dataclass(frozen=True)
class Hints:
    """What the user says about a file. It outranks what the file says."""

    start: Cell | None = None
    exit: Cell | None = None
    wall: str | None = None
    case: int | None = None  # from 1
    flip: bool = False  # what would be read as floor is wall, and the reverse
    settled: bool = False  # the user has looked at the grid, and agrees about the walls


@dataclass
class Sheet:
    """Rows of symbols, a character a cell, and what the text around them said."""

    rows: list[str]
    lines: Sequence[int]  # where each row stands in the file
    start: Cell | None = None
    exit: Cell | None = None
    wall: str | None = None
    wall_digit: str | None = None  # as a remark in passing has it
    unclear: dict[str, str] = field(default_factory=dict)  # the words on "start" or "exit" that name no one cell
    sized: bool = False  # a size stands above it
    judge_style: bool = False  # "rows cols", then digits with nothing between them
    unmarked: bool = False  # a map, in which no symbol is a start or an exit
    thin: bool = False  # walls were lines between the cells, and have become blocks
    labels: dict[str, str] = field(default_factory=dict)
    notes: list[Phrase] = field(default_factory=list)

    def place(self, cell: Cell) -> dict[str, int]:
        return {"line": self.lines[cell[0]], "column": cell[1] + 1}

    def find(self, symbols: str, most: int = 10_000) -> list[Cell]:
        """The first cells that hold one of these symbols."""
        found: list[Cell] = []
        pattern = re.compile(f"[{re.escape(symbols)}]" if symbols else "(?!)")
        for row, text in enumerate(self.rows):
            if len(found) < most and any(symbol in text for symbol in symbols):
                found += [(row, match.start()) for match in pattern.finditer(text)]
        return found[:most]

    def border(self) -> list[Cell]:
        rows, cols = len(self.rows), len(self.rows[0])
        across = [(row, col) for row in (0, rows - 1) for col in range(cols)]
        return sorted({*across, *((row, col) for row in range(rows) for col in (0, cols - 1))})

    def __getitem__(self, cell: Cell) -> str:
        """The symbol in a cell; empty off the sheet."""
        row, col = cell
        return self.rows[row][col] if 0 <= row < len(self.rows) and 0 <= col < len(self.rows[row]) else ""


@dataclass(frozen=True)
class Reading:
    """A maze, and how it was read."""

    maze: Maze
    notes: Sequence[Phrase] = ()  # everything that was assumed
    case: int = 1
    cases: int = 1
    thin: bool = False
    native: bool = False  # saving over the file would lose nothing

    @property
    def account(self) -> str:
        """The notes as one sentence."""
        return say("read.read-as", notes="; ".join(map(str, self.notes))) if self.notes else ""


class Unsure(Problem):
    """The file can be read in more ways than one. The window shows `draft` and lets the user decide."""

    draft: Reading


def check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE:
        raise Problem("read.too-large", most=str(MAX_SIDE))


_CELL_WORDS = {"true": "1", "false": "0", "": " "}
_NUMBER = re.compile(r"(\d)(?:\.0*)?(?:[eE]\+00)?")


def symbols_of(tokens: list[str], line: int) -> str:
    """A row of cells that were written apart, such as `'1'`, `0.` or `True`, as a character each."""
    check_size(1, len(tokens))
    symbols = {}
    for token in dict.fromkeys(tokens):
        bare = token.strip().strip("\"'")
        number = _NUMBER.fullmatch(bare)
        symbols[token] = number[1] if number else _CELL_WORDS.get(bare.lower(), bare)
        if len(symbols[token]) != 1:
            raise Problem("read.long-cell", line=line, column=tokens.index(token) + 1, symbol=bare[:20])
    return "".join([symbols[token] for token in tokens])

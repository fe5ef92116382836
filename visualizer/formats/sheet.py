"""What the readers hand to each other: a sheet of symbols on the way in, a reading on the way out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from visualizer.maze import MAX_SIDE, Cell, Maze
from visualizer.words import BadInput, Phrase, say

UNREADABLE = "\ufffd"  # stands for a cell that is written with several characters


@dataclass(frozen=True)
class Hints:
    """What the user says about a file. It outranks what the file says."""

    start: Cell | str | None = None  # a cell, or the symbol that marks it
    exit: Cell | str | None = None
    wall: str | None = None
    case: int | None = None  # from 1
    lines: tuple[int, int] | None = None  # the first and the last to read, from 1
    costs: bool = False  # the numbers are the costs of entering the cells
    diagonals: bool = False
    problem: str | None = None  # whose input the file is; `problems.opening` heeds it
    flip: bool = False  # what would be read as floor is wall, and the reverse
    settled: bool = False  # the user has looked at the grid, and agrees about the walls

    def for_case(self, case: int) -> Hints:
        """Symbols hold for every maze of a file; cells do not."""
        start, exit = (end if isinstance(end, str) else None for end in (self.start, self.exit))
        return Hints(start, exit, self.wall, case, self.lines, self.costs, self.diagonals, self.problem)


class Stated(NamedTuple):
    """What format 2 says in so many words."""

    starts: list[Cell]
    exits: list[Cell]
    costs: bool
    diagonals: bool


@dataclass
class Sheet:
    """Rows of symbols, a character a cell, and what the text around them said."""

    rows: list[str]
    lines: Sequence[int]  # where each row stands in the file
    start: Cell | None = None
    exit: Cell | None = None
    placings: list[tuple[Cell, Cell]] = field(default_factory=list)  # the ends that bare numbers could mean
    stated: Stated | None = None
    wall: str | None = None
    remarked_walls: set[str] = field(default_factory=set)  # as remarks in passing have it
    remarked_marks: tuple[Set[str], Set[str]] = (frozenset(), frozenset())  # likewise, for the start and the exit
    unclear: dict[str, str] = field(default_factory=dict)  # the words on "start" or "exit" that name no one cell
    claimed: list[tuple[str, set[Cell]]] = field(default_factory=list)  # words on an end, and the cells they could mean
    around: str = ""  # the words and the code beside it
    sized: bool = False  # a size stands above it
    judge_style: bool = False  # "rows cols", then digits with nothing between them
    literal: bool = False  # an array in source code
    unmarked: bool = False  # a map, in which no symbol is a start or an exit, and no custom places them
    thin: bool = False  # walls were lines between the cells, and have become blocks
    picture: bool = False  # 1 is dark, 0 is light, and a space is the rest of an end's spot
    auxiliary: bool = False  # named as something else, such as the directions, or only stray marks
    fault: BadInput | None = None  # told only if this sheet is the one that is wanted
    labels: dict[str, str] = field(default_factory=dict)
    notes: list[Phrase] = field(default_factory=list)

    def place(self, cell: Cell) -> dict[str, int]:
        return {"line": self.lines[cell[0]], "column": cell[1] + 1}

    def quoted_ends(self) -> dict[str, str]:
        """The ends that the words name, for when their numbers do not count this sheet's rows and columns."""
        named = {"start": self.start, "exit": self.exit}
        return {end: f"{cell[0]} {cell[1]}" for end, cell in named.items() if cell}

    def doubt_numbers(self) -> None:
        """For when the ends may be counted in another way, as in the cells of a drawing and not its characters."""
        self.unclear |= self.quoted_ends()
        self.start, self.exit, self.placings = None, None, []

    def find(self, symbols: str, most: int = 10_000) -> list[Cell]:
        """The first cells that hold one of these symbols."""
        found: list[Cell] = []
        pattern = re.compile(f"[{re.escape(symbols)}]" if symbols else "(?!)")
        for row, text in enumerate(self.rows):
            if len(found) < most and any(symbol in text for symbol in symbols):
                found += [(row, match.start()) for match in pattern.finditer(text)]
        return found[:most]

    def census(self) -> Counter[str]:
        """How often each symbol occurs."""
        counts: Counter[str] = Counter()
        rest = "".join(self.rows)
        while rest:  # far quicker than counting cell by cell
            symbol, before = rest[0], len(rest)
            rest = rest.replace(symbol, "")
            counts[symbol] = before - len(rest)
            if len(counts) == 8:
                return counts + Counter(rest)
        return counts

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    def border(self) -> list[Cell]:
        rows, cols = self.size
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


class Unsure(BadInput):
    """The file can be read in more ways than one. The window shows `draft` and lets the user decide."""

    draft: Reading


def countings(start: Cell, exit: Cell) -> Iterator[tuple[Cell, Cell]]:
    """The ends that these numbers could mean: from 0 or from 1, and with the row or the column first."""
    for origin in (0, 1):
        a, b, c, d = (number - origin for number in (*start, *exit))
        yield from (((a, b), (c, d)), ((b, a), (d, c)))


def check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE:
        raise BadInput("read.too-large", most=str(MAX_SIDE))


CELL_WORDS = {"true": "1", "false": "0", "": " ", "start": "S", "player": "S"}
CELL_WORDS |= dict.fromkeys(("wall", "block", "blocked", "closed", "obstacle", "inf"), "#")
CELL_WORDS |= dict.fromkeys(("empty", "open", "path", "pass", "passage", "floor", "free", "road", "space"), ".")
CELL_WORDS |= dict.fromkeys(("end", "exit", "goal", "finish", "target", "objective"), "E")
_NUMBER = re.compile(r"(0?\d|-?[1-9]\d{0,3})(?:\.0*)?(?:[eE]\+00)?")
_QUALIFIER = re.compile(r"^(?:[^\W\d]\w*+(?:\.|::)|:)(?=\w)")  # of Cell.WALL or :wall
_PRIVATE_ZERO = 0xF4000  # A number of several characters, such as -1, becomes one that no file uses.


def symbol_of(number: int) -> str:
    return str(number) if 0 <= number <= 9 else chr(_PRIVATE_ZERO + number)


def number_of(symbol: str) -> int | None:
    if symbol.isdecimal():
        return int(symbol)
    return ord(symbol) - _PRIVATE_ZERO if abs(ord(symbol) - _PRIVATE_ZERO) < 10_000 else None


def written(symbols: Iterable[str]) -> str:
    """Symbols as the file has them, with spaces between."""
    return " ".join(symbol if number_of(symbol) is None else str(number_of(symbol)) for symbol in symbols).strip()


def meant(typed: str, census: Counter[str]) -> str:
    """The symbols that the user typed: one number that the grid has, such as -1, or else each character."""
    number = _NUMBER.fullmatch(typed)
    return symbol_of(int(number[1])) if number and symbol_of(int(number[1])) in census else typed


def symbols_of(tokens: list[str], line: int) -> tuple[str, BadInput | None]:
    """A row of cells that were written apart, such as `'1'`, `0.` or `True`, as a character each; and its fault."""
    check_size(1, len(tokens))
    symbols, fault = {}, None
    for token in dict.fromkeys(tokens):
        bare = _QUALIFIER.sub("", token.strip().strip("\"'"))
        number = _NUMBER.fullmatch(bare)
        symbols[token] = symbol_of(int(number[1])) if number else CELL_WORDS.get(bare.lower(), bare)
        if len(symbols[token]) != 1:
            symbols[token] = UNREADABLE
            fault = fault or BadInput("read.long-cell", line=line, column=tokens.index(token) + 1, symbol=bare[:20])
    return "".join([symbols[token] for token in tokens]), fault


def is_even(rows: Sequence[str]) -> bool:
    """Whether most rows are of one length."""
    return 2 * Counter(map(len, rows)).most_common(1)[0][1] > len(rows)


def counts_up(cells: Sequence[str]) -> bool:
    """Whether these are the numbers or letters of rows or columns."""
    counts = ([str(at + origin) for at in range(len(cells))] for origin in (0, 1))
    return len(cells) > 2 and list(cells) in (*counts, list(ascii_uppercase[: len(cells)]))


def shown(symbol: str) -> Phrase | str:
    """A symbol as a message quotes it."""
    if symbol == " ":
        return Phrase("read.blank")
    text = written(symbol)
    return f"'{text}'" if text.isprintable() else ascii(text)

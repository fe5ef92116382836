"""What passes between Mazestep and the process that runs a program. All of it is plain data.

A request is one line of fields. Each line of the reply is JSON: a list of observations or, last, an outcome.
An empty list says that the process has started. `assets/java/Probe.java` is the other writer of these.
"""

from base64 import b64decode, b64encode
from typing import Any, NamedTuple

# The kinds of observation, and what `name`, `value` and `detail` hold.
CALL = 0  # the function; its arguments; their names, and the line from which it is called
RETURN = 1  # -; the value
UNWIND = 2  # A call is left by an exception.
SET = 3  # variables' names; their values; whether they outlive the call
TEST = 4  # -; whether a condition held
STORE = 5  # the table; the new value; the indices, and the old value
ADD = 6  # the container; the item; "list", "set" or "heap"
TAKE = 7  # likewise
FILL = 8  # a container that is new, or newly named; its items; "list", "set", "heap" or "dict"
PRINT = 9  # -; the text
TABLE = 10  # its name; its rows, as the search begins; whether it is written in the source

ELIDED = "…"  # stands for a value that is too large to copy

type Rows = list[list[str]]


class Observation(NamedTuple):
    kind: int
    line: int  # counted through all the program's files
    name: str
    value: Any  # a number, a string, True, False, None, or a short list of those
    detail: Any


class Attempt(NamedTuple):
    """One run of the program."""

    input: str = ""
    function: str = ""  # to be called with the arguments; without one, the program runs from the top
    arguments: tuple[Rows, ...] = ()  # a grid, then cells, each a single row
    quoted: bool = False  # the grid's cells are characters
    literal: Rows | None = None  # in place of the grid in the source
    work: int = 10**6  # the most calls and turns of loops
    depth: int = 10**4
    observations: int = 0  # the most to report; 0 for none
    keep: bool = False  # what the last attempt left in the program's variables

    def encode(self) -> bytes:
        grids = ("\x1d".join(map(_joined, self.arguments)), _joined(self.literal or []))
        texts = [b64encode(text.encode(errors="replace")).decode() for text in (self.input, self.function, *grids)]
        numbers = (self.quoted, self.work, self.depth, self.observations, self.keep)
        return ",".join([*texts, *(str(int(number)) for number in numbers)]).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> Attempt:
        fields = line.split(b",")
        input, function, arguments, literal = (b64decode(field).decode() for field in fields[:4])
        quoted, work, depth, observations, keep = map(int, fields[4:])
        grids = tuple(map(_split, arguments.split("\x1d"))) if arguments else ()
        return cls(input, function, grids, bool(quoted), _split(literal) or None, work, depth, observations, bool(keep))


def _joined(rows: Rows) -> str:
    return "\x1e".join(map("\x1f".join, rows))


def _split(text: str) -> Rows:
    return [row.split("\x1f") for row in text.split("\x1e")] if text else []


class Outcome(NamedTuple):
    output: str = ""
    value: Any = None  # of the function
    recursion: Any = None  # what the first outermost recursive call returned
    trouble: str | None = None  # why it did not end well; the wording is `own.TROUBLE`
    error: str = ""
    line: int | None = None
    work: int = 0
    depth: int = 0
    own_limit: int | None = None  # on depth, where the language would have stopped it sooner than we do

    @property
    def is_too_deep(self) -> bool:
        """For the language's own limit, though not for ours."""
        return bool(self.own_limit and self.depth > self.own_limit)

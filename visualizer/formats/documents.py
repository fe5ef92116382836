"""Finds the grids in a text that may be anything: a maze alone, a post or a program."""

import re

from visualizer.formats.choice import among_words, best_formed, is_well_formed, stands_out
from visualizer.formats.dress import undressed
from visualizer.formats.grids import grid_sheets
from visualizer.formats.legend import remarked_marks
from visualizer.formats.literals import literal_sheets
from visualizer.formats.remarks import MOST_TEXT
from visualizer.formats.sheet import Hints, Sheet
from visualizer.formats.sides import joined_rooms, joined_tables
from visualizer.words import BadInput

MOST_BESIDE = 5  # lines beside a grid, in a file that is only a maze

_RECORDS = re.compile(r"(?:[^\W\d]\w+,){3,}+\w+\n[01],.*\n[12],.*\n[23],")  # named columns, and numbered rows
_ROWS_OF_OBJECTS = re.compile(r'\[\s*+\[(?:\s*+\{\s*+"?\w++"?:[^{}]*+\},){3}')
_QUOTES_ON_ROWS = re.compile(
    r"""(?m)^[^"'\n]{0,80}+("{3}|'{3}|(?<=[ (=])["'](?![^\n]*[a-z]{2}))"""
    r"""(?P<rows>(?:[^\s"'][^"'\n]*+\n){2,}+[^"'\n]*+)\1(?:(?:\.\w| ?[|>;]).*)?"""
)
_TEMPLATE = re.compile(r"= `([^`]*+)`")  # JavaScript's string of several lines
# A comment or a string may open on the first row and close on the last.
_ENCLOSING = re.compile(r'''(?m)(?<=[01#+])(?:\*/ *|""".*|";)$|^/\* ?(?=[01#]{4}|[01] [01] )''')
_JSON = re.compile(r'\s*+\{\s*+"\w++" ?:')  # Its lines are only layout.
_TAKEN = "literal ="  # stands for a line of a literal
_SENTENCE = re.compile(r"[^:=]*?[^\W\d_]{2}[^:=]*+\Z")  # words that name no value
_WORDS = re.compile(r".{0,80}?[^\W\d_A-Z]{2}")


def document_sheets(text: str, hints: Hints) -> list[Sheet]:
    if _RECORDS.match(text):
        raise BadInput("read.records")
    if text.startswith("{\\rtf"):
        raise BadInput("read.rich-text")
    text = _QUOTES_ON_ROWS.sub(lambda string: string["rows"], _TEMPLATE.sub(r'= """\1"""', text))
    literals = joined_rooms(literal_sheets(text))
    if not any(map(is_well_formed, literals)) and (bare := undressed(text)) != text:
        last = text.count("\n") + 1  # Only the moved remarks stand below it.
        sheets = _with_plain_grids([sheet for sheet in literal_sheets(bare) if sheet.lines[0] <= last], bare, hints)
        if any(is_well_formed(sheet) and stands_out(sheet) and not sheet.fault for sheet in sheets):
            return _live(sheets, text)
    sheets = _with_plain_grids(literals, text, hints)
    if not any(map(is_well_formed, sheets)) and (objects := _ROWS_OF_OBJECTS.search(text, 0, MOST_TEXT)):
        raise BadInput("read.cell-lists", line=text.count("\n", 0, objects.start()) + 1)
    return sheets


def _live(sheets: list[Sheet], text: str) -> list[Sheet]:
    """Those that are commented out count only if there is no other."""
    lines = text.split("\n")
    live = [sheet for sheet in sheets if not lines[sheet.lines[0] - 1].lstrip().startswith("//")]
    return live if any(map(stands_out, live)) else sheets


def _with_plain_grids(literals: list[Sheet], text: str, hints: Hints) -> list[Sheet]:
    lines = (_ENCLOSING.sub("", text) if "/" in text or '"' in text else text).split("\n")
    for sheet in literals:  # What is a literal is not a plain grid as well.
        first, last = sheet.lines[0], sheet.lines[-1]
        lines[first - 1 : last] = [f"// {line[:80]}" if sheet.auxiliary else _TAKEN for line in lines[first - 1 : last]]
    plain = [] if _JSON.match(text) and text.rstrip().endswith("}") else grid_sheets("\n".join(lines), hints)
    sheets = sorted([*literals, *plain], key=lambda sheet: sheet.lines[0])
    marks = remarked_marks(text)
    for sheet in sheets:
        sheet.remarked_marks = marks
    best = best_formed(sheets, alone=_is_alone(sheets, lines))
    has_words = sum(line != _TAKEN and bool(_WORDS.match(line)) for line in lines) > MOST_BESIDE
    is_a_small_part = len(lines) - lines.count("") > MOST_BESIDE * sum(len(sheet.rows) + 1 for sheet in best)
    is_a_document = has_words or is_a_small_part
    best = among_words(best) if is_a_document and not (hints.lines or hints.costs) else best
    return best if hints.wall or hints.costs else joined_tables(best)


def _is_alone(sheets: list[Sheet], lines: list[str]) -> bool:
    """Whether the tallest sheet has nothing beside it but a title, its size and its ends."""
    taken = max((set(sheet.lines) for sheet in sheets), key=len, default=set())
    beside = [line for number, line in enumerate(lines, 1) if number not in taken and line.strip()]
    return len(beside) <= MOST_BESIDE and sum(bool(_SENTENCE.match(line)) for line in beside) <= 1

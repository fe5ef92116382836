"""Finds array literals in source code: Java, C, Python, NumPy or JSON. They are matched as text and never run."""

import re
from collections.abc import Iterator

from visualizer.formats.remarks import MOST_TEXT, read_ends, wall_digit
from visualizer.formats.sheet import Sheet, check_size, symbols_of
from visualizer.words import Problem

DEEPEST = 16
MOST_GROUPS = 100_000

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_COMMENT = re.compile(r"//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)")
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|{_COMMENT.pattern}")
_INNERMOST = re.compile(r"[\[{]([^\[\]{}()]*+)[\]}]|\(([^\[\]{}()]*+)\)")
_BETWEEN_ROWS = re.compile(r"(?:\.toCharArray\(\))?[\s,;]*+(?:new \w+\[\]\s*+|list\s*+)?")
_OPENED = re.compile(r"[\[{(]\s*(?:new \w+\[\]\s*|list\s*)?\Z")
_CLOSED = re.compile(r"[\s,]*+[\]})]")
_TOKEN = re.compile(rf"{_STRING}|[^\s,]+")
_OTHER_TABLE = re.compile(
    r"\b(?:dir|move|delta|offset|neighbo|방향|visited|dist|route|expected|solution)"
    r"\w*+[\w\[\]\"']*+ *+[:=][^=;{\[]*+(?:\[\])*+\s*+[\[{]\s*+\Z",
    re.I,
)
_TOO_DEEP = re.compile(rf"(?:[\[{{(][\s,\d]{{0,20}}+){{{DEEPEST}}}")


def literal_sheets(text: str) -> list[Sheet]:
    brackets = sum(map(text.count, "[{("))
    if not brackets:
        return []
    if brackets > MOST_GROUPS or _TOO_DEEP.search(text):
        raise Problem("read.too-deep")
    # A maze that is commented out is still the maze, if there is no other.
    return _sheets(text) or _sheets(re.sub(r"(?m)^[ \t]*(?:#|//)|/\*|\*/", "", text))


def _sheets(text: str) -> list[Sheet]:
    code = _without_block_comments(text)
    if "#" in code or "//" in code:
        code = "\n".join(map(_blank_comments, code.split("\n")))
    found, failures = [], []
    for run in _runs(code):
        try:
            if sheet := _sheet(code, run):
                found.append((sheet, run[0].start(), run[-1].end()))
        except Problem as problem:
            offsets = len(run) <= 8 and any("-1" in group[0] for group in run)
            failures.append((0 if offsets else run[-1].end() - run[0].start(), problem))
    # Source code has other tables too, such as the four directions. Only the largest thing in it must be a maze.
    length, worst = max(failures, key=lambda failure: failure[0], default=(0, None))
    if worst and (worst.key == "read.too-large" or all(length >= end - begin for _, begin, end in found)):
        raise worst
    found = [table for table in found if not _serves_the_maze(code, *table)] or found
    digit = wall_digit(text[:MOST_TEXT] + text[-MOST_TEXT:])
    for index, (sheet, begin, end) in enumerate(found):
        after = code[end : found[index + 1][1] if index + 1 < len(found) else None]
        read_ends((code[:begin] if len(found) == 1 else "")[-MOST_TEXT:] + after[:MOST_TEXT], sheet)
        sheet.wall_digit = digit
    return [sheet for sheet, _, _ in found]


def _serves_the_maze(code: str, sheet: Sheet, begin: int, end: int) -> bool:
    """Whether a table is named as something else, or is only a start and an exit on lines of their own."""
    before = code[max(begin - 200, 0) : begin]
    return bool(_OTHER_TABLE.search(before)) or (list(map(len, sheet.rows)) == [2, 2] and not _OPENED.search(before))


def _without_block_comments(text: str) -> str:
    return re.sub(r"(?s)/\*.*?(?:\*/|\Z)", lambda comment: "\n" * comment[0].count("\n"), text)


def _blank_comments(line: str) -> str:
    if len(line) > 200_000 or not ("#" in line or "//" in line):
        return line
    return _STRING_OR_COMMENT.sub(r"\1", line)


def _runs(code: str) -> Iterator[list[re.Match[str]]]:
    """Innermost brackets that follow one another, as the rows of a table do."""
    run: list[re.Match[str]] = []
    for group in _INNERMOST.finditer(code):
        if not group[0][1:-1].strip():
            continue
        if run and not _BETWEEN_ROWS.fullmatch(code, run[-1].end(), group.start()):
            yield run
            run = []
        run.append(group)
    if run:
        yield run


def _sheet(code: str, run: list[re.Match[str]]) -> Sheet | None:
    begin, end = run[0].start(), run[-1].end()
    before = code[max(begin - 200, 0) : begin]
    opened, closed = _OPENED.search(before), _CLOSED.match(code, end)
    line = code.count("\n", 0, begin) + 1
    if (
        len(run) == 1
        and (strings := _strings(run[0], line))
        and (len(strings.rows) > 1 or not before.strip()[-1:].isalnum())
    ):
        return strings
    on_own_lines = not before.rpartition("\n")[2].strip() and len(run) > 1 and run[0][0][0] != "("
    if not (opened or on_own_lines) or (len(run) == 1 and not (closed and re.search(r"[\d'\"]", run[0][0]))):
        return None
    if len(run) == 1 and (run[0][0][0] == "(" or before.rstrip().endswith("(")):
        return None  # an argument, not a table
    if bool(opened) != bool(closed):
        raise Problem("read.unclosed", line=line + code.count("\n", begin, end))

    check_size(len(run), run[0][0].count(","))
    rows, lines = [], []
    for group in run:
        line += code.count("\n", begin, group.start())
        begin = group.start()
        body = group[0][1:-1]
        if body.count(",") > 1 and len(body) > 500 and " " not in body.replace(", ", ",").strip():
            tokens = body.strip().rstrip(",").split(",")
        else:
            tokens = _TOKEN.findall(body)
        whole_row = len(tokens) == 1 and tokens[0][0] in "\"'" and len(tokens[0]) > 2
        rows.append(tokens[0][1:-1] if whole_row else symbols_of(tokens, line))
        lines.append(line)
    return Sheet(rows, lines)


def _strings(group: re.Match[str], line: int) -> Sheet | None:
    """A list with a string for each row."""
    body = group[0][1:-1]
    if not body.lstrip().startswith(('"', "'")):
        return None
    rows, lines, at = [], [], 0
    for token in _TOKEN.finditer(body):
        if token[0][0] not in "\"'" or re.search("[a-z]{2}", re.sub("[sgexo]", "", token[0])):
            return None
        line, at = line + body.count("\n", at, token.start()), token.start()
        rows.append(token[0][1:-1])
        lines.append(line)
        check_size(len(rows), 1)
    if all(re.fullmatch(r"\S(?: \S)+", row) for row in rows):
        rows = [row[::2] for row in rows]
    return Sheet(rows, lines) if max(map(len, rows)) > 1 else None

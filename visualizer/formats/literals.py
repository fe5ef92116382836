"""Finds array literals in source code: Java, C, Python, NumPy or JSON. They are matched as text and never run."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import batched

from visualizer.formats.legend import remarked_walls
from visualizer.formats.remarks import MOST_TEXT, read_ends, words_stand_below
from visualizer.formats.sheet import CELL_WORDS, UNREADABLE, Sheet, check_size, is_even, number_of, symbols_of
from visualizer.formats.spacing import within_the_walls
from visualizer.formats.thin import thin_sheet
from visualizer.maze import MAX_SIDE
from visualizer.words import BadInput

DEEPEST = 16
MOST_LETTERS = 4  # kinds, in a maze of letters
MOST_GROUPS = 100_000

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_BLOCK = r"/\*(?s:.*?)(?:\*/|\Z)"
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|//.*|#(?!define ).*|{_BLOCK}")
_BLOCK_COMMENT = re.compile(rf'("[^"\n]*+"|//.*)|{_BLOCK}')
_INNERMOST = re.compile(r"[\[{]([^\[\]{}()]*+)[\]}]|\(([^\[\]{}()]*+)\)")
_CONSTRUCTOR = r"(?:new )?\w{0,9}(?i:array|list)(?:Of)?|vec!|[\w.]+\.(?:of|asList)"
_ROW_TYPE = rf"(?:(?:new \w+ ?\[\]|{_CONSTRUCTOR}|(?:std::)?(?:array|vector)<[\w, ]+>)\s*+)?"
_BETWEEN_ROWS = re.compile(rf"[\s,;\\_]*+{_ROW_TYPE}")
_INTO_CELLS = re.compile(r"""(?<=["'])\.(?i:toCharArray|split)\((?:""|'')?\)|(?<=\[)\.\.\.(?=["'])""")
_OPENED = re.compile(rf"[\[{{(][\s_]*{_ROW_TYPE}\Z")
_TWO_SIDES = re.compile(r"\[(\w*)\] ?\[(\w+)\] *=\s*\Z")
_SIDES = [
    re.compile(rf'(?i)(?:{names})"? *[=:] *"?([1-9]\d{{0,3}})\b') for names in ("width|cols|columns", "height|rows")
]
_CONSTANT = re.compile(r"""\b([^\W\d]\w++)(?: *+=| ) *+(-?\d{1,3}|'.'|".")(?= *(?:[;,}]|$))""", re.M)
_CLOSED = re.compile(r"[\s,]*+[\]})]")
_KEYED = re.compile(r"""\{\s*["']?\w+["']? ?:(?!:)""")  # a record, not a row
_SUM = re.compile(r"""[^"']*?\w ?[-+*] ?[^\W\d]|[^"']*?[^\W\d] ?[-+*] ?\w""")  # an expression, such as x + 1
_WHOLE_ROWS = re.compile(r'.\s*+(?:"[^"\n]{3,}+", *+\n\s*+){2}"')
_TOKEN = re.compile(rf"{_STRING}|[^\s,]+")
_OTHER_TABLE = re.compile(
    r"\b(?:dir|move|delta|offset|neighbo|방향|visited|dist|route|path|expected|solution|answer|\w{0,20}colou?r|sprite|shape|font|kernel|icon)"
    r"\w*+[\w\[\]\"']*+ *+[:=](?![ \w]*+\()[^=;{\[]*+(?:\[\])*+\s*+[\[{]\s*+\Z",
    re.I,
)
_ONE_SIDE = re.compile(
    r"(?:(?<![\w\[])[hv](?:_?walls?|\b)|(?:horiz|vert)\w*+|walls?_?[hv])"
    r"[\w\[\]\"']*+ *+[:=][^=;{\[]*+(?:\[\])*+(?:\s*+[\[{]){1,2}+\Z",
    re.I,
)
_PIECE = r"""(?:"[^"\n]*+"|'[^'"\n]{3,}+')"""
_JOINED = re.compile(
    rf"{_PIECE}(?:(?:, *\\|[ \t+.\\]*+)\n[\s+.]*+{_PIECE}){{2,}}+"
)  # one string, written a row to a line
_ESCAPED = re.compile(r'"((?:[^"\n\\]{3,}+\\n){2,}+[^"\n\\]*+)"')  # one string on one line
_COUNTS_FROM_ONE = re.compile(r"(?m)^ *(?:local \w|function \w[^{\n]*+\n(?!\s*\{))|= *\[[\d\s,]++;")  # Lua, MATLAB
_TOO_DEEP = re.compile(rf"(?:[\[{{(][\s,\d]{{0,20}}+){{{DEEPEST}}}")


def literal_sheets(text: str) -> list[Sheet]:
    brackets = sum(map(text.count, "[{("))
    if not (brackets or "\\" in text or '= "' in text):
        return []
    if brackets > MOST_GROUPS or _TOO_DEEP.search(text):
        raise BadInput("read.too-deep")
    sheets = _sheets(text, text)
    if any(not sheet.auxiliary for sheet in sheets):
        return sheets
    # A maze that is commented out is still the maze, if there is no other.
    return _sheets(re.sub(r"(?m)^[ \t]*(?:#|//)|/\*|\*/", "", text), text)


def _sheets(code: str, text: str) -> list[Sheet]:
    code = _JOINED.sub(_as_list, _without_block_comments(code))
    code = _INTO_CELLS.sub("", code) if "." in code else code
    code = _ESCAPED.sub(_split_at_escapes, code) if "\\n" in code else code
    if "#" in code or "//" in code:
        code = "\n".join(map(_blank_comments, code.split("\n")))
    found, line, counted = [], 1, 0
    for run in _runs(code):
        begin, end = run[0].start(), run[-1].end()
        line, counted = line + code.count("\n", counted, begin), begin
        if sheet := _sheet(code, run, line):
            sheet.literal, sheet.auxiliary = True, _serves_the_maze(code, sheet, begin)
            found.append((sheet, begin, end))
    tables = [sheet for sheet, _, _ in found]
    sides = [sheet for sheet, begin, _ in found if _ONE_SIDE.search(code[max(begin - 200, 0) : begin + 1])]
    for sheet in tables if len(sides) > 1 else sides:  # Beside two tables of walls, any other only serves them.
        sheet.fault = BadInput("read.wall-tables", line=sides[0].lines[0])
    walls = remarked_walls(text[:MOST_TEXT] + text[-MOST_TEXT:]) if found else set()
    counts_from_one = bool(found and _COUNTS_FROM_ONE.search(code, 0, MOST_TEXT))
    mazes = [table for table in found if not table[0].auxiliary] or found
    surroundings = _surroundings(code, [(begin, end) for _, begin, end in mazes])
    for (sheet, _, _), around in zip(mazes, surroundings, strict=True):
        sheet.around = around
        read_ends(sheet.around, sheet)
        if sheet.thin or counts_from_one:
            sheet.doubt_numbers()
        if not (sheet.start or sheet.exit or sheet.unclear):  # The code's own numbers count a margin.
            sheet.rows = within_the_walls(sheet.rows)
        sheet.remarked_walls = walls
    return tables


def _surroundings(code: str, spans: list[tuple[int, int]]) -> list[str]:
    """The code that belongs to each maze."""
    bounds = [0, *(at for span in spans for at in span), len(code)]
    gaps = [code[begin:end] for begin, end in batched(bounds, 2, strict=True)]
    above, below = [gap[-MOST_TEXT:] for gap in gaps[:-1]], [gap[:MOST_TEXT] for gap in gaps[1:]]
    if len(spans) > 1 and not words_stand_below(above[0], below[-1], usually=True):
        return above
    return [above[0] + below[0], *below[1:]] if spans else []


def _as_list(joined: re.Match[str]) -> str:
    is_all_there_is = not joined.string[: joined.start()].strip()  # a spreadsheet's quoted rows
    rows = re.sub(r'(?:\\n)?"[ \t+.,\\]*(?:(\n\s*)[+.]*|\Z)', r'",\1', joined[0].replace("'", '"'))
    return joined[0] if is_all_there_is else f"[{rows}]"


def _split_at_escapes(string: re.Match[str]) -> str:
    rows = string[1].removesuffix("\\n").split("\\n")
    return '["' + '", "'.join(rows) + '"]' if len(set(map(len, rows))) == 1 else string[0]


def _serves_the_maze(code: str, sheet: Sheet, begin: int) -> bool:
    """Whether a table is named as something else, is a list of cells, or is only a start and an exit."""
    before = code[max(begin - 200, 0) : begin]
    pairs = set(map(len, sheet.rows)) == {2}
    places = pairs and any(map(_is_coordinate, set("".join(sheet.rows))))
    are_records = code[begin] == "(" and (pairs or sheet.size[1] == 3 < sheet.size[0])
    is_two_ends = len(sheet.rows) == 2 and not _OPENED.search(before)
    return bool(_OTHER_TABLE.search(before)) or places or (pairs and is_two_ends) or are_records


def _is_coordinate(symbol: str) -> bool:
    return symbol == UNREADABLE or number_of(symbol) not in (None, 0, 1)


def _without_block_comments(text: str) -> str:
    """One cannot begin in a string or in a line's comment."""
    if "/*" not in text:
        return text
    return _BLOCK_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)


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
        # A pair beside a list has other brackets, and a list of whole rows is a maze by itself.
        is_alike = run and run[-1][0][0] == group[0][0] and not _WHOLE_ROWS.match(group[0])
        if run and not (is_alike and _BETWEEN_ROWS.fullmatch(code, run[-1].end(), group.start())):
            yield run
            run = []
        run.append(group)
    if run:
        yield run


def _sheet(code: str, run: list[re.Match[str]], line: int) -> Sheet | None:
    begin, end = run[0].start(), run[-1].end()
    before = code[max(begin - 200, 0) : begin]
    opened, closed = _OPENED.search(before), _CLOSED.match(code, end)
    if len(run) == 1:
        strings = _strings(run[0], line)
        is_argument = run[0][0][0] == "(" or before.strip()[-1:].isalnum()  # or a subscript
        if strings and (len(strings.rows) > 1 or not is_argument):
            return _drawn(strings)
        if not opened:
            return _flat(run[0], before, code, line)
        if run[0][0][0] == "(" or before.rstrip().endswith("(") or not (closed and re.search(r"[\d'\"]", run[0][0])):
            return None
    on_own_lines = not before.rpartition("\n")[2].strip() and run[0][0][0] != "("
    are_cells = len(run[0][0]) == 3  # as in [0][1][0]
    if are_cells and not opened:
        return None
    if not (opened or on_own_lines) or _KEYED.match(run[0][0]) or any(_SUM.match(row[0], 0, 200) for row in run[:9]):
        return None

    if len(run) > MAX_SIDE and run[0][0].count(",") < 3:  # a long list of cells or edges
        return None
    check_size(len(run), run[0][0].count(","))
    bodies = []
    for group in run:
        line, begin = line + code.count("\n", begin, group.start()), group.start()
        bodies.append((_tokens(group[0][1:-1]), line))
    if values := _constants(code, set(bodies[0][0] + bodies[len(bodies) // 2][0])):
        bodies = [([values.get(token, token) for token in tokens], line) for tokens, line in bodies]
    width = max(len(tokens) for tokens, _ in bodies)
    is_c = run[0][0][0] == "{" and bool(_TWO_SIDES.search(before.rstrip().removesuffix("{")))
    sheet = _of_rows([(tokens * width if is_c and tokens == ["0"] else tokens, line) for tokens, line in bodies])
    if bool(opened) != bool(closed):
        sheet.fault = BadInput("read.unclosed", line=line)
    return sheet


def _constants(code: str, sample: set[str]) -> dict[str, str]:
    """The value of each name that is given only one, if rows hold names that say nothing by themselves."""
    if not any(token.isidentifier() and len(token) > 1 and token.lower() not in CELL_WORDS for token in sample):
        return {}
    given = set(_CONSTANT.findall(code, 0, MOST_TEXT))
    times = Counter(name for name, _ in given)
    return {name: value for name, value in given if times[name] == 1 and name.lower() not in CELL_WORDS}


def _drawn(strings: Sheet) -> Sheet:
    """Strings may be a drawing of thin walls."""
    try:
        return thin_sheet(strings.rows, strings.lines) or strings
    except BadInput as fault:
        return replace(strings, fault=fault)


def _tokens(body: str) -> list[str]:
    if len(body) > 500 and body.count(",") > 1 and " " not in body.replace(", ", ",").strip():
        return body.strip().rstrip(",").split(",")  # far quicker, for the rows of a large maze
    return _TOKEN.findall(body)


def _of_rows(bodies: list[tuple[list[str], int]]) -> Sheet:
    sheet = Sheet([], [line for _, line in bodies])
    for tokens, line in bodies:
        whole_row = len(tokens) == 1 and tokens[0][0] in "\"'" and len(tokens[0]) > 2
        row, fault = (tokens[0][1:-1], None) if whole_row else symbols_of(tokens, line)
        sheet.rows.append(row)
        sheet.fault = sheet.fault or fault
    return sheet


def _flat(group: re.Match[str], before: str, code: str, line: int) -> Sheet | None:
    """One list for the whole grid. The declared width parts the rows, or else lines and semicolons do."""
    body = group[0][1:-1]
    if group[0][0] == "(" or _KEYED.match(group[0]) or not before.rstrip().endswith(("=", '":')):
        return None
    is_a_field = before.rstrip().endswith('":')  # JSON lays out every list in lines.
    rows = [(row, number) for number, text in enumerate(body.split("\n"), line) for row in text.split(";")]
    bodies = [(tokens, number) for row, number in rows if (tokens := _tokens(row))]
    if width := _declared_width(before, code) or _named_width(code, sum(len(tokens) for tokens, _ in bodies)):
        cells = [(token, number) for tokens, number in bodies for token in tokens]
        bodies = [([token for token, _ in cells[at : at + width]], cells[at][1]) for at in range(0, len(cells), width)]
    check_size(len(bodies), 1)
    if len(bodies) < 2 or len(bodies[0][0]) < 2:
        return None
    sheet = _of_rows(bodies)
    return sheet if width or (is_even(sheet.rows) and not is_a_field) else None


def _declared_width(before: str, code: str) -> int | None:
    """The 4 of `maze[3][4] =`, also by way of a constant."""
    sides = _TWO_SIDES.search(before)
    if not sides:
        return None
    constant = re.search(rf"\b{sides[2]} *[= ] *(\d+)\b", code[:MOST_TEXT])
    width = sides[2] if sides[2].isdecimal() or not constant else constant[1]
    return int(width) if re.fullmatch("[0-9]{1,9}", width) else None


def _named_width(code: str, cells: int) -> int | None:
    """The width that the file names, if a height that it names makes up the number of cells."""
    widths, heights = _named_sides(code)
    return next((width for width in widths if not cells % width and cells // width in heights), None)


@lru_cache(maxsize=1)
def _named_sides(code: str) -> list[list[int]]:
    """Cached, since a file may have thousands of lists."""
    return [list(map(int, side.findall(code[:MOST_TEXT] + code[-MOST_TEXT:]))) for side in _SIDES]


def _strings(group: re.Match[str], line: int) -> Sheet | None:
    """A list with a string for each row."""
    body = group[0][1:-1]
    is_a_call = group[0][0] == "(" and "\n" not in body
    if is_a_call or not body.lstrip().startswith(('"', "'")):
        return None
    rows, lines, at = [], [], 0
    has_many_letters = sum(map(str.isalpha, set(body[:2000]))) > MOST_LETTERS
    could_be_words = has_many_letters or body.count("\n") < 4 or bool(re.search(r"\d", body[:2000]))
    for token in _TOKEN.finditer(body):
        if token[0][0] not in "\"'" or (could_be_words and re.search("[a-z]{2}", re.sub("[sgexo]", "", token[0]))):
            return None
        line, at = line + body.count("\n", at, token.start()), token.start()
        rows.append(token[0][1:-1].removesuffix("\\n"))
        lines.append(line)
        check_size(len(rows), 1)
    if len(rows) > 2 and sorted(rows[0].split()) == sorted(map(str, (len(rows) - 1, len(rows[1])))):  # its size
        rows, lines = rows[1:], lines[1:]
    if len(rows[0]) > 2 and set("".join(row[1::2] for row in rows)) in ({" "}, {","}):
        rows = [row[::2] for row in rows]
    are_words = len(set(lines)) == 1 and len(set(map(len, rows))) > 1 and any(map(str.isalpha, rows))  # ["BFS", "A*"]
    return Sheet(rows, lines) if max(map(len, rows)) > 1 and not are_words else None

"""Takes the dress off rows, line for line: a comment's mark, a tag, a remark, or the statement that stores each."""

import re
from itertools import groupby

LEAST_ROWS = 3
LONGEST = 300_000  # characters; nobody dresses a larger maze, and looking would slow its opening

_MARK = re.compile(
    r"[ \t]*+(//++|--(?= |$)|0b(?=[01]{4})|[#*>;%-](?=[ /]|$)|(?:\w+:?\s+)?\.?(?:byte|word|data|d[bw])\b)", re.I
)
_NAMED = re.compile(r"^ *\w+ ?[=:] ?(?=\d)")  # the `maze =` before a first row
_WORD = re.compile(r"(?![xosge])[a-z가-힣]{2}")
_NUMBERED = re.compile(r"(?m)^[ \t]*+[^\W\d_]{3,}+[ _]?\d++ ?[=:] ?(?=[\d#])")  # row3=
_TAGGED = re.compile(r"(?m)^[ \t]*+<(\w++)[^<>\n]*+>([^<>\n]{3,500}+)</\1>$|(?<=[^\s\\/])(?:\\n)?\\$")
_REMARKED = re.compile(
    r"(?m)^(?!.*\+-- )(?=.{0,200}(?:([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|[가-힣]{2}))"  # a word, but no tree of files
    r"(?P<row> *+[^a-z가-힣\n]{4,150}[^\sa-z가-힣/])(?: {2,}| +//| +<-)(?P<remark>.*[^\s#*|])$"
)
_ROW_LABEL = re.compile(r"(?i)^[ /]*+(?:row ?\d++)?")
_STATEMENT = re.compile(
    r"""(?P<before>[ \t{]*+"\w+": ?|[^"\n]{1,60}?)"""
    r"""(?P<row>"[^"\n]{3,}+"|[\[{](?:[\w'"#.*|?$@ -]++,){2}[^\]}\n]*+[\]}])[^"]{0,20}"""
)


def undressed(text: str) -> str:
    if len(text) > LONGEST:
        return text
    text = _TAGGED.sub(r"\2", _NUMBERED.sub("", text))
    lines = _REMARKED.sub(r"\g<row>", text).split("\n")
    lines = [line for _, run in groupby(lines, _mark) for line in _without_marks(list(run))]
    lines = [line for _, run in groupby(lines, _statement) for line in _as_a_list(list(run))]
    # The remarks move to the end, since they may name the wall or the ends.
    remarks = [_ROW_LABEL.sub("", found["remark"], 1) for found in _REMARKED.finditer(text)]
    return "\n\n// ".join(["\n".join(lines), *remarks])


def _mark(line: str) -> str:
    return mark[1].split()[-1] if (mark := _MARK.match(line)) else ""


def _without_marks(run: list[str]) -> list[str]:
    """A `#` or a `*` may be the left wall, unless it stands before words, before digits alone or before other walls."""
    if len(run) < LEAST_ROWS or not (mark := _mark(run[0])):
        return run
    rests = [_MARK.sub("", line, 1) for line in run]
    is_a_comment = any(map(_WORD.search, rests)) or "".join(rests).replace(" ", "").isdigit()
    is_a_bullet = mark in "*-" and "#" in "".join(rests) and mark not in "".join(rests)
    rows = [rest.strip() for rest in rests if not _WORD.search(rest)]
    are_spaced_walls = any(mark in row for row in rows) and not any(row[1::2].strip() for row in rows)
    if mark in "#*%-" and (are_spaced_walls or not (is_a_comment or is_a_bullet)):
        return run
    return [_NAMED.sub("", rest.removeprefix(" ")) for rest in rests]


def _statement(line: str) -> tuple[str, int] | None:
    """What stands before the row, but for its number; and the row's length."""
    found = _STATEMENT.fullmatch(line) if len(line) < 1000 else None
    before = re.sub(r"[\d\s]", "", found["before"]) if found else ""
    if not found or not re.search(r"\w|^[-:]$|^\"\":$", before):
        return None
    return before, found["row"].count(",") or len(found["row"])


def _as_a_list(run: list[str]) -> list[str]:
    if len(run) < LEAST_ROWS or not _statement(run[0]):
        return run
    rows = [found["row"].replace('\\n"', '"') for found in map(_STATEMENT.fullmatch, run) if found]
    return ("[" + ",\n".join(rows) + "]").split("\n")

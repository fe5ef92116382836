"""A document is mostly not maze: of the grids that it holds, only the best-formed count."""

import re
from collections import Counter
from enum import IntEnum
from statistics import median_high

from visualizer.formats.marks import MARK_SYMBOLS
from visualizer.formats.sheet import UNREADABLE, Sheet, is_even, number_of
from visualizer.formats.walls import CUSTOMARY

SAMPLE = 40  # rows, and cells of each
MOST_SYMBOLS = 8  # other than numbers; more are words
MOST_KINDS = 6  # of symbol, in a small maze
MOST_SLIPS = 4
PLAIN = 0.75  # the share of a maze's cells that its two commonest symbols fill
MOST_FIELDS = 8  # in a list of edges or coordinates
BANNER = 15  # times as wide as high
LEAST_MAP = 5  # the side from which an even grid is a map, whatever its symbols


class Form(IntEnum):
    SCRAP = 0  # a rule, a stray line of code, a list of directions
    TABLE = 1  # of many kinds of value, or a tiny one of two kinds
    MAZE = 2


def best_formed(sheets: list[Sheet], alone: bool) -> list[Sheet]:
    """A maze with a slip in it still counts, so that the slip is reported. The tallest scrap counts if `alone`."""
    sheets = [sheet for sheet in sheets if sheet.sized or len(sheet.rows) > 1 or sheet.rows[0].strip("-")]  # no rule
    forms = [_form(sheet) for sheet in sheets]
    least = max([*forms, Form.SCRAP if alone else Form.TABLE])
    best = [sheet for sheet, form in zip(sheets, forms, strict=True) if form == least]
    tallest = max((len(sheet.rows) for sheet in best), default=0)
    return [sheet for sheet in best if least > Form.SCRAP or len(sheet.rows) == tallest]


def is_well_formed(sheet: Sheet) -> bool:
    return _form(sheet) == Form.MAZE


def among_words(sheets: list[Sheet]) -> list[Sheet]:
    """Those that stand out. A larger one stays too, so that its fault is told and no lesser maze takes its place."""
    least = min((_area(sheet) for sheet in sheets if _has_a_telling_size(sheet) or stands_out(sheet)), default=None)
    return [sheet for sheet in sheets if least is not None and (_area(sheet) >= least)]


def _has_a_telling_size(sheet: Sheet) -> bool:
    """Among many numbers, some fit a few others by chance."""
    could_be_chance = _narrowest(sheet) <= 3 and any((number_of(symbol) or 0) > 1 for symbol in _sampled(sheet))
    return sheet.sized and _area(sheet) > 1 and not could_be_chance


def _area(sheet: Sheet) -> int:
    return sum(map(len, sheet.rows))


def stands_out(sheet: Sheet) -> bool:
    """Among code and prose, a grid must be too customary or too large to be a banner, a table or a stray line."""
    if _is_between_walls(sheet):
        return True
    counts, narrowest = _sampled(sheet), _narrowest(sheet)
    familiar = CUSTOMARY | {symbol for symbol in MARK_SYMBOLS if counts[symbol] == 1}
    strange = sum(count for symbol, count in counts.items() if symbol not in familiar)
    is_one_line_repeated = len(set(sheet.rows)) == 1 and not sheet.rows[0].isdigit()
    is_jagged = narrowest < SAMPLE / 2 and not is_even([row.rstrip() for row in sheet.rows])
    is_stray = is_one_line_repeated or is_jagged
    is_a_title = narrowest <= LEAST_MAP + 1 and sum(map(str.isalpha, counts)) > MOST_KINDS
    is_yet_to_be_filled = sheet.literal and len(set("".join(sheet.rows))) == 1 and not sheet.fault
    if is_a_title or is_yet_to_be_filled or (is_stray and not sheet.literal):
        return False
    if narrowest < 3:
        return narrowest == 2 and not strange
    is_plain = sum(count for _, count in counts.most_common(3)) >= PLAIN * counts.total()
    if narrowest < LEAST_MAP:
        has_two_marks = strange <= 2 and max(sheet.size) < 3 * narrowest
        return is_plain and (not strange or has_two_marks or narrowest > 3)
    return is_plain or sheet.literal or all(number_of(symbol) is not None or symbol.isalnum() for symbol in counts)


def _is_between_walls(sheet: Sheet) -> bool:
    return len(sheet.rows) > LEAST_MAP + 1 and sheet.rows[0] == sheet.rows[-1] == "#" * max(map(len, sheet.rows))


def is_like_a_maze(sheet: Sheet) -> bool:
    """Whether a fault in it is worth telling. In anything else, the fault is that it is no maze."""
    is_a_stray_line = len(sheet.rows) == 1 and not (sheet.fault or sheet.find("S", 1))
    if _is_lettering(sheet) or _is_a_banner(sheet) or is_a_stray_line:
        return False
    counts = _sampled(sheet)
    is_a_table = counts[" "] and sum(map(str.isdigit, counts)) > MOST_KINDS and not counts.keys() & set("#|")
    if is_a_table and not sheet.fault:
        return False
    del counts[" "]
    if _narrowest(sheet) >= LEAST_MAP and is_even(sheet.rows):
        return 3 * len(counts) < counts.total() and counts[UNREADABLE] <= MOST_SLIPS
    ends = min(sum(counts[symbol] for symbol in MARK_SYMBOLS - CUSTOMARY), 2)
    customary = sum(counts[symbol] for symbol in CUSTOMARY) + ends >= PLAIN * counts.total()
    is_marked = counts["S"] == counts["E"] == 1 and len(sheet.rows) > 1 and len(set(map(len, sheet.rows))) == 1
    is_plain = is_marked or (is_well_formed(sheet) and counts.total() > MOST_SYMBOLS)
    few_kinds = len(counts) <= MOST_KINDS or len(sheet.rows) >= LEAST_MAP or sheet.sized
    return counts[UNREADABLE] <= MOST_SLIPS and few_kinds and (customary or is_plain)


def is_of_tiles(sheet: Sheet) -> bool:
    """Of so many kinds that no two of them could be the wall and the floor, or of most of a room's 16 codes."""
    counts = _sampled(sheet)
    has_no_terrain = 2 * sum(count for _, count in counts.most_common(2)) < counts.total()
    are_codes = all(number_of(symbol) in range(16) for symbol in counts)
    return (len(counts) > MOST_SYMBOLS and has_no_terrain) or (len(counts) > 10 and are_codes)


def is_a_list(sheet: Sheet) -> bool:
    """Of edges, rooms or coordinates: a few fields on each of many lines, with many kinds of number or of two sorts."""
    records = [row.split() if " " in row.strip() else list(row) for row in sheet.rows[:SAMPLE]]
    fields = median_high(map(len, records))
    counts = _sampled(sheet)
    beyond_one = sum(count for symbol, count in counts.items() if (number_of(symbol) or 0) > 1)
    if set(map(len, sheet.rows)) == {2} and beyond_one > 2 and not sheet.sized:  # more than a start and an exit
        return True
    are_flags_with_a_tag = all(re.fullmatch(r"[01]{4}\D", row) for row in sheet.rows[:SAMPLE])  # a room's sides
    if are_flags_with_a_tag and len(sheet.rows) > 3:
        return True
    is_drawn = sum(row.count("|") for row in sheet.rows[:SAMPLE]) > len(records)
    if is_drawn or fields > MOST_FIELDS or len(sheet.rows) <= 2 * fields or sheet.sized or _has_a_drawn_field(records):
        return False
    kinds = sum(number_of(symbol) is not None for symbol in counts)
    columns = ["".join(column) for column in zip(*records, strict=False)]
    of_two_sorts = any(map(str.isalpha, columns)) and any(map(str.isdigit, columns))
    return of_two_sorts or (kinds > 4 and len(sheet.rows) > fields * (fields - 1))


def _has_a_drawn_field(records: list[list[str]]) -> bool:
    return all(any("#" in field and len(field) > 3 for field in record) for record in records)


def is_an_adjacency_matrix(sheet: Sheet) -> bool:
    """Square and symmetric, with 0 down its diagonal and a neighbour for each node."""
    rows = sheet.rows
    if len(rows) < LEAST_MAP or any(len(row) != len(rows) or row[at] != "0" for at, row in enumerate(rows)):
        return False
    is_sparse = 2 * sum(row.count("0") for row in rows) > len(rows) ** 2
    is_weighted = len(_sampled(sheet)) > MOST_KINDS
    linked = sum(bool(row.strip("0")) for row in rows) > len(rows) / 2
    return (
        (is_sparse or is_weighted)
        and linked
        and all(row == "".join(column) for row, column in zip(rows, zip(*rows, strict=True), strict=True))
    )


def _is_lettering(sheet: Sheet) -> bool:
    """Titles are drawn with half blocks."""
    return len(_sampled(sheet).keys() & set("▀▄▌▐")) > 1


def _is_a_banner(sheet: Sheet) -> bool:
    """A few very long lines, as at the head of a source file."""
    return 1 < len(sheet.rows) <= LEAST_MAP and median_high(map(len, sheet.rows)) > BANNER * len(sheet.rows)


def _narrowest(sheet: Sheet) -> int:
    return min(len(sheet.rows), median_high(map(len, sheet.rows)))


def _sampled(sheet: Sheet) -> Counter[str]:
    return Counter("".join(row[:SAMPLE] for row in sheet.rows[:SAMPLE]))


def _form(sheet: Sheet) -> Form:
    widths = [len(row) for row in sheet.rows]
    has_one_long_row = len(widths) < 6 and max(widths) > 4 * median_high(widths)  # a start, an exit and a route, say
    if sheet.auxiliary or has_one_long_row or _is_lettering(sheet):
        return Form.SCRAP
    counts = _sampled(sheet)
    narrowest = _narrowest(sheet)
    readable = [count for symbol, count in counts.most_common() if symbol != UNREADABLE]
    plain = sum(readable[:2]) + sum(count == 1 for count in readable[2:4]) >= PLAIN * counts.total()
    is_a_map = narrowest >= LEAST_MAP and len(set(widths)) == 1 and counts["#"] > 2 * len(widths[:SAMPLE])
    if sheet.sized or sheet.thin or is_a_map or (plain and narrowest > 2 and len(readable) > 1):
        return Form.MAZE
    few_kinds = sum(number_of(symbol) is None for symbol in counts) <= MOST_SYMBOLS
    if (narrowest > 2 and is_even(sheet.rows) and few_kinds) or (plain and narrowest == 2 and len(readable) > 1):
        return Form.TABLE
    return Form.SCRAP

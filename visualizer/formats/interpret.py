"""From a sheet of symbols to a maze, or to a question where two readings are possible."""

from collections import Counter
from dataclasses import replace

from visualizer.formats.costs import NO_COST, costs_of, looks_like_costs, might_be_costs
from visualizer.formats.enclosure import frame_of
from visualizer.formats.ends import (
    Ends,
    complete_ends,
    doubt_about,
    fit_only_otherwise,
    nearest,
    placed_ends,
    reject_outside,
    reject_second_start,
    stated_ends,
)
from visualizer.formats.guesses import doubt_about_a_program, doubt_about_guessed_marks, doubt_about_mentions
from visualizer.formats.marks import MARK_SYMBOLS, marks_of
from visualizer.formats.sheet import (
    Hints,
    Reading,
    Sheet,
    Unsure,
    check_size,
    is_even,
    meant,
    number_of,
    shown,
    written,
)
from visualizer.formats.walls import Terrain, terrain_of
from visualizer.maze import Cell, Maze, carve
from visualizer.words import BadInput, Phrase

SHADES = {"black": "1", "white": "0"}  # of a picture
MOST_LISTED = 12  # symbols, in a message


def interpret(sheet: Sheet, hints: Hints) -> Reading:
    _check_shape(sheet)
    census = sheet.census()
    given = meant(_given_wall(sheet, hints) or "", census) or None
    priced = hints.costs or (sheet.stated.costs if sheet.stated else not given and looks_like_costs(sheet, census))
    numbers = "".join(symbol for symbol in census if number_of(symbol) is not None) if priced else ""
    marks = marks_of(sheet, census, hints, (given or "") + numbers)
    mark_symbols = marks.start + marks.exits
    no_terrain = mark_symbols + " " * sheet.picture
    counts = Counter({symbol: count for symbol, count in census.items() if symbol not in no_terrain})
    stated = stated_ends(sheet, marks, hints)
    # Ends that were picked on the grid say nothing new about its walls.
    evidence = stated_ends(sheet, marks, Hints()) if hints.settled else stated
    if priced:
        terrain = Terrain(given or "".join(set(NO_COST) - set(mark_symbols)), "".join(counts))
    elif given:
        terrain = _given_terrain(given, counts)
    else:
        terrain = terrain_of(sheet, counts, mark_symbols, evidence.starts[:1] + evidence.exits[:1])
    wall = "".join(counts.keys() - set(terrain.walls)) if hints.flip else terrain.walls

    if fit_only_otherwise(sheet, wall):
        return interpret(replace(sheet, start=None, exit=None, unclear=sheet.quoted_ends()), hints)
    stated = placed_ends(sheet, wall, stated)
    ends = complete_ends(sheet, wall, stated, hints)
    reject_outside(sheet, stated)
    doubt = _doubt_about_symbols(sheet, counts, terrain, stated, hints)
    reject_second_start(sheet, stated.starts)  # Among many strange symbols, one that recurs is hardly a start.
    doubt = doubt or doubt_about(ends, stated, sheet, wall)
    table = {ord(symbol): int(symbol in wall) for symbol in census}
    walls = b"".join([row.translate(table).encode() for row in sheet.rows])
    if might_be_costs(census) and not (priced or given or hints.settled):
        doubt = Unsure("read.maybe-costs")
    if not (doubt or hints.start or hints.exit):
        doubt = doubt_about_guessed_marks(sheet, wall, ends) if marks.guessed else None
        doubt = doubt or doubt_about_mentions(sheet, ends, stated)
        is_all_guessed = not (priced or given or hints.settled or stated.starts or stated.exits)
        doubt = doubt or (doubt_about_a_program(sheet, wall, ends) if is_all_guessed else None)
    if doubt:
        doubt.draft = _draft(sheet, walls, wall, ends)
        raise doubt

    notes = list(sheet.notes)
    if priced and not sheet.stated:
        notes.append(Phrase("read.costs"))
    elif counts and (not sheet.wall or given != sheet.wall or hints.flip):
        notes.append(Phrase("read.wall-is", symbol=_named(sheet, sorted(counts.keys() & set(wall)) or list(wall[:1]))))
    costs = costs_of(sheet, census, wall + mark_symbols) if priced else None
    diagonals = bool(sheet.stated and sheet.stated.diagonals)
    maze = Maze(*sheet.size, walls, None, None, sheet.labels, costs=costs, diagonals=diagonals)
    maze = maze.with_ends(ends.starts, ends.exits)
    notes += ends.notes
    if len(ends.exits) > 1 and not sheet.stated:
        maze = maze.with_ends(ends.starts, [nearest(maze), *ends.exits])
        notes.append(Phrase("read.nearest-exit", count=len(ends.exits), cell=maze.exit))
    return Reading(maze, notes, thin=sheet.thin)


def _check_shape(sheet: Sheet) -> None:
    if sheet.fault:
        raise sheet.fault
    widths = [len(row) for row in sheet.rows]
    check_size(len(widths), max(widths))
    _check_widths(sheet, widths)


def _check_widths(sheet: Sheet, widths: list[int]) -> None:
    usual = max(dict.fromkeys(widths), key=widths.count)
    if not usual:
        raise BadInput("read.no-maze")
    if len(widths) > 3 and not is_even(sheet.rows):  # No row is the odd one out.
        raise BadInput("read.uneven", line=sheet.lines[0], least=min(widths), most=max(widths))
    for row, width in enumerate(widths):
        if width != usual:
            raise BadInput("read.ragged", found=width, wanted=usual, **sheet.place((row, min(width, usual))))


def _given_wall(sheet: Sheet, hints: Hints) -> str | None:
    """Thin walls are drawn, not written, so no symbol that the user names can be them."""
    if sheet.thin or not hints.wall:
        return sheet.wall
    if sheet.picture and hints.wall not in SHADES:
        raise BadInput("read.picture-wall")
    return SHADES[hints.wall] if sheet.picture else hints.wall


def _given_terrain(wall: str, counts: Counter[str]) -> Terrain:
    """All else is open, but a symbol that occurs once or twice may still be meant as an end."""
    if len(counts) > 1 and not counts.keys() & set(wall):
        raise BadInput("read.no-such-symbol", symbol=shown(wall), symbols=written(sorted(counts)))
    others = [symbol for symbol, _ in counts.most_common() if symbol not in wall]
    return Terrain(wall, "".join(others[:1] + [symbol for symbol in others if counts[symbol] > 2]) + " ")


def _doubt_about_symbols(
    sheet: Sheet, counts: Counter[str], terrain: Terrain, stated: Ends, hints: Hints
) -> Unsure | None:
    named_marks = {sheet[cell] for cell in stated.starts + stated.exits if counts[sheet[cell]] == 1}
    strangers = [symbol for symbol in counts if symbol not in terrain.walls + terrain.floors]
    strangers = [symbol for symbol in strangers if symbol not in named_marks]
    ends_known = bool(stated.starts and stated.exits)
    if strangers:
        cell = sheet.find("".join(strangers), 1)[0]
        facts = {"symbol": shown(sheet[cell]), **sheet.place(cell)}
        could_be_ends = sum(counts[symbol] for symbol in strangers) <= 2 and " " not in strangers
        if (could_be_ends or hints.wall) and not ends_known:
            return Unsure("read.lone-symbol", **facts)
        rivals = [symbol for symbol in strangers if counts[symbol] == 1 and symbol in MARK_SYMBOLS - set("23")]
        if rivals and hints.wall and not (hints.start or hints.exit):  # Naming the wall does not settle the ends.
            cell = sheet.find(rivals[0], 1)[0]
            return Unsure("read.lone-symbol", symbol=shown(rivals[0]), **sheet.place(cell))
        accepted = hints.wall or sheet.wall or (could_be_ends and hints.start and hints.exit)
        if not accepted:
            raise _fault_at(sheet, cell)
    ends_on_walls = ends_known and {sheet[stated.starts[0]], sheet[stated.exits[0]]} <= set(terrain.walls)
    could_be_reversed = ends_on_walls and counts.keys() == {"0", "1"} and not (hints.wall or sheet.wall or hints.flip)
    could_be_reversed = could_be_reversed and frame_of(sheet, "")[0] not in set(terrain.walls)
    if hints.settled or (terrain.sure and not could_be_reversed):
        return None
    if sheet.picture:
        return Unsure("read.which-shade")
    if len(counts) == 1 and "#" not in counts:  # The advice takes # for a wall that the grid does not have.
        return Unsure("read.one-symbol", symbol=written(counts))
    wall, floor = (_as_typed(symbols, counts) for symbols in (terrain.walls, terrain.floors))
    return Unsure("read.which-wall", one=wall, other=floor)


def _as_typed(symbols: str, counts: Counter[str]) -> Phrase | str:
    """All that the grid has of them, since naming only one would turn the others into floor."""
    present = [written(symbol) or " " for symbol in symbols if counts[symbol]] or [written(symbols[:1]) or " "]
    present.sort(key="-".__eq__)  # A leading dash would pass for an option.
    if present == [" "]:
        return Phrase("read.space")
    return present[0] if len(present) == 1 else f"'{''.join(present)}'"


def _fault_at(sheet: Sheet, cell: Cell) -> BadInput:
    if not sheet.rows[cell[0]][cell[1] :].strip():  # Where the floor is not blank, blanks only fill up a short row.
        _check_widths(sheet, [len(row.rstrip()) for row in sheet.rows])
    symbols = written(symbol for symbol, _ in sheet.census().most_common(MOST_LISTED) if symbol != " ")
    key = "read.unknown-number" if number_of(sheet[cell]) is not None else "read.unknown-symbol"
    return BadInput(key, symbol=shown(sheet[cell]), symbols=symbols, **sheet.place(cell))


def _named(sheet: Sheet, symbols: list[str]) -> Phrase | str:
    if sheet.picture:
        return Phrase("read.black" if "1" in symbols else "read.white")
    return written(symbols) or Phrase("read.blank")


def _draft(sheet: Sheet, walls: bytes, wall: str, ends: Ends) -> Reading:
    """The likeliest reading, with the first and the last open cell for ends that are missing."""
    start, exit = (
        cells[0] if cells and sheet[cells[0]] not in wall else divmod(max(spare, 0), sheet.size[1])
        for cells, spare in ((ends.starts, walls.find(0)), (ends.exits, walls.rfind(0)))
    )
    return Reading(carve(*sheet.size, walls, start, exit, sheet.labels), thin=sheet.thin)

"""Where a maze starts and ends: as the user says, as the file marks it, or else by custom."""

from collections import deque
from dataclasses import dataclass, field

from visualizer.formats.marks import MARK_SYMBOLS, PLAIN_STARTS, Marks, runs_backwards
from visualizer.formats.remarks import ENDS
from visualizer.formats.sheet import Hints, Sheet, Unsure, countings, shown, written
from visualizer.maze import Cell, Maze
from visualizer.words import BadInput, Phrase

MOST_OPEN = 1 / 3  # of a border that is a wall, whose gaps are the ways out


@dataclass(frozen=True)
class Ends:
    """The candidates for each. Either list may be empty."""

    starts: list[Cell]
    exits: list[Cell]
    notes: list[Phrase] = field(default_factory=list)  # what was assumed


def stated_ends(sheet: Sheet, marks: Marks, hints: Hints) -> Ends:
    """The user's cell outranks a mark, and a mark the words around it, which in code are often only a first value."""
    if sheet.stated:
        starts, exits = (
            [chosen] if isinstance(chosen, tuple) else listed
            for chosen, listed in zip((hints.start, hints.exit), sheet.stated[:2], strict=True)
        )
        return Ends(starts, exits)
    is_arbitrary = marks.guessed or runs_backwards(sheet, marks) or (marks.start not in PLAIN_STARTS and marks.exits)
    found, notes = [], []
    if is_arbitrary and not (sheet.picture or (hints.start and hints.exit)):  # A picture names its spots.
        notes.append(Phrase("read.marks", start=written(marks.start), exit=written(marks.exits)))
    for name, chosen, named, symbols in zip(
        ENDS, (hints.start, hints.exit), (sheet.start, sheet.exit), marks[:2], strict=True
    ):
        marked = sheet.find(symbols)
        if isinstance(chosen, tuple):
            found.append([chosen])
        elif named and (not marked or named in marked):
            found.append([named])
        else:
            found.append(marked)
            notes += [_assumed(name, marked)] if named else []
    return Ends(found[0], found[1], notes)


def reject_second_start(sheet: Sheet, starts: list[Cell]) -> None:
    if len(starts) > 1 and not sheet.stated:
        facts = {"symbol": shown(sheet[starts[0]]), "first": sheet.lines[starts[0][0]], **sheet.place(starts[1])}
        raise BadInput("read.two-starts", **facts)


def reject_outside(sheet: Sheet, stated: Ends) -> None:
    for name, cells in zip(ENDS, (stated.starts, stated.exits), strict=True):
        for cell in cells:
            if not sheet[cell]:
                raise BadInput("read.outside", cell=cell, **facts_about(sheet, name))


def facts_about(sheet: Sheet, name: str) -> dict[str, object]:
    return {"what": Phrase(f"read.{name}"), "option": f"--{name}", "last": (sheet.size[0] - 1, sheet.size[1] - 1)}


def _assumed(name: str, cells: list[Cell]) -> Phrase:
    return Phrase("read.assumed", what=Phrase(f"read.{name}"), cell=cells[0])


def fit_only_otherwise(sheet: Sheet, wall: str) -> bool:
    """From 1, or with the column first. Then an end that happens to be open as it stands is in doubt as well."""
    if not (sheet.start and sheet.exit) or sheet.wall:
        return False
    as_written, *others = (
        all(sheet[cell] not in wall for cell in cells) for cells in countings(sheet.start, sheet.exit)
    )
    return any(others) and not as_written


def placed_ends(sheet: Sheet, wall: str, stated: Ends) -> Ends:
    """Bare numbers give the ends if only one way of counting puts both on open cells."""
    possible = {cells for cells in sheet.placings if all(sheet[cell] not in wall for cell in cells)}
    if len(possible) != 1 or stated.starts or stated.exits:
        return stated
    start, exit = possible.pop()
    return Ends([start], [exit], [_assumed("start", [start]), _assumed("exit", [exit])])


def complete_ends(sheet: Sheet, wall: str, stated: Ends, hints: Hints) -> Ends:
    """What is not stated goes by custom."""
    starts, exits, notes = list(stated.starts), list(stated.exits), list(stated.notes)
    if sheet.stated or (starts and exits):
        return stated
    openings = [cell for cell in sheet.border() if sheet[cell] not in wall]
    # A start that is only named, in a grid of digits without a wall around it, leaves the exit at its usual corner.
    cornered = sheet.start and wall in ("0", "1") and (sheet.size[0] - 1, sheet.size[1] - 1) in openings
    start_in_file = starts and (sheet.start or sheet[starts[0]] in MARK_SYMBOLS or not isinstance(hints.start, tuple))
    if start_in_file and not (cornered or "exit" in sheet.unclear):
        if not sheet.start and len(openings) > MOST_OPEN * len(sheet.border()):
            return stated
        return Ends(starts, [cell for cell in openings if cell != starts[0]], [*notes, Phrase("read.exit-on-border")])
    usual = Ends([], []) if sheet.unmarked else _customary_ends(sheet, wall, openings)
    others = [cell for cell in openings if cell not in exits]
    if exits and len(others) == 1 and not sheet.unmarked:  # the only way in
        usual = Ends(others, exits)
    if not (starts or exits or sheet.unclear):
        return usual
    if usual.starts == exits or usual.exits == starts:  # The known end stands where the other usually does.
        usual = Ends(usual.exits, usual.starts)
    for name, cells, assumed in (("start", starts, usual.starts), ("exit", exits, usual.exits)):
        is_taken = set(assumed) & {*starts, *exits} and sheet.size != (1, 1)
        if assumed and not (cells or is_taken) and name not in sheet.unclear:
            cells += assumed
            notes.append(_assumed(name, assumed))
    return Ends(starts, exits, notes)


def _customary_ends(sheet: Sheet, wall: str, openings: list[Cell]) -> Ends:
    """At the two gaps in the maze's wall, or else at the corners."""
    row, col = len(sheet.rows) - 1, len(sheet.rows[0]) - 1
    walled = sheet[0, 0] in wall and sheet[row, col] in wall
    if walled and len(openings) <= 200:
        gaps = [(r, c) for r, c in openings if (r - 1, c) not in openings and (r, c - 1) not in openings]
        if len(gaps) == 2:
            return Ends(gaps[:1], gaps[1:], [Phrase("read.ends-gaps")])
    if walled and (openings or not sheet.thin):
        return Ends([], [])
    inset = int(sheet.thin)
    return Ends([(inset, inset)], [(row - inset, col - inset)], [Phrase("read.ends-corners")])


def doubt_about(ends: Ends, stated: Ends, sheet: Sheet, wall: str) -> Unsure | None:
    """An end that is missing or on a wall can be picked anew."""
    doubt = None
    for name, cells, is_stated in zip(ENDS, (ends.starts, ends.exits), (stated.starts, stated.exits), strict=True):
        facts = facts_about(sheet, name)
        cells = [cell for cell in cells if sheet[cell] in wall] or cells  # the faulty ones first
        if not cells and sheet.stated:
            continue
        if not cells and name in sheet.unclear:
            doubt = doubt or Unsure("read.unclear", text=sheet.unclear[name], **facts)
        elif not cells:
            doubt = doubt or Unsure("read.missing" if ends.starts or ends.exits else "read.missing-both", **facts)
        elif sheet[cells[0]] in wall:
            at_a_corner = "read.missing" if sheet.picture else "read.corner-on-wall"
            key = "read.on-wall" if is_stated else at_a_corner
            doubt = doubt or Unsure(key, cell=cells[0], symbol=shown(sheet[cells[0]]), **facts, **sheet.place(cells[0]))
    return doubt


def nearest(maze: Maze) -> Cell:
    """The exit that is the fewest moves away; the first one if none can be reached."""
    # Flat indices and no steps: this runs while a file loads, on up to four million cells.
    width = maze.cols + 1
    closed = bytearray(b"\1".join(maze.grid()) + b"\1" * (width + 1))
    wanted = {row * width + col for row, col in maze.exits}
    queue = deque([maze.home[0] * width + maze.home[1]])
    while queue:
        at = queue.popleft()
        if at in wanted:
            return divmod(at, width)
        for near in (at - width, at + 1, at + width, at - 1):
            if not closed[near]:
                closed[near] = 1
                queue.append(near)
    return maze.exits[0]

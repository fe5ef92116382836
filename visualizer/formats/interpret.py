"""From a sheet of symbols to a maze: which symbols are walls, and where the start and the exit are.

Only the file's own evidence counts. Whether a reading can be solved never does.
"""

from collections import deque

from visualizer.formats.legends import legend_for, symbols_in
from visualizer.formats.sheet import Hints, Reading, Sheet, Unsure, check_size
from visualizer.maze import Cell, Maze, carve
from visualizer.words import Phrase, Problem

# The least side at which a border with two gaps is surely a wall. Below it, 1-is-open mazes often look the same.
SURELY_WALLED = 7


def interpret(sheet: Sheet, hints: Hints) -> Reading:
    _check_shape(sheet)
    rows, cols = len(sheet.rows), len(sheet.rows[0])
    symbols, stated = symbols_in(sheet), hints.wall or sheet.wall
    legend = legend_for(sheet, symbols, stated)
    notes = list(sheet.notes)
    doubt: Unsure | None = None

    starts = [sheet.start] if sheet.start else sheet.find(legend.start, 2)
    exits = [sheet.exit] if sheet.exit else sheet.find(legend.exit)
    if len(starts) > 1 and not hints.start:
        raise Problem("read.two-starts", first=sheet.lines[starts[0][0]], **sheet.place(starts[1]))
    if legend.start == "2" and len(symbols & {"2", "3"}) == 1 and not (hints.start and hints.exit):
        doubt = Unsure("read.lone-digit", symbol=min(symbols & {"2", "3"}))

    wall = legend.walls
    if wall == "1" and not stated:
        said = Hints() if hints.settled else hints  # Ends that were picked on the grid say nothing new about it.
        ends = [cell for cell in (said.start or next(iter(starts), None), said.exit or next(iter(exits), None)) if cell]
        wall, sure = _wall_digit(sheet, ends, marked=bool(symbols - {"0", "1"}))
        doubt = doubt or (None if sure or hints.settled else Unsure("read.which-wall"))
    if hints.flip:
        wall = "".join(symbols - set(wall + legend.start + legend.exit))
    if not sheet.wall or hints.wall or hints.flip:
        shown = sorted(symbols & set(wall)) or wall[:1]
        notes.append(Phrase("read.wall-is", symbol=" ".join(shown) if "".join(shown).strip() else Phrase("read.blank")))
    table = {ord(symbol): int(symbol in wall) for symbol in symbols}
    walls = b"".join([row.translate(table).encode() for row in sheet.rows])

    corners = [(1, 1), (rows - 2, cols - 2)] if sheet.thin else [(0, 0), (rows - 1, cols - 1)]
    openings = [cell for cell in sheet.border() if sheet[cell] not in wall]
    if starts and not exits:
        exits = [cell for cell in openings if cell != (hints.start or starts[0])]
        if not hints.exit:
            notes.append(Phrase("read.exit-on-border"))
    elif not starts and not sheet.unmarked:
        starts, default_exits, how = _default_ends(sheet, wall, corners, openings)
        if not (hints.start or hints.exit or exits):
            notes.append(Phrase(f"read.ends-{how}"))
        else:
            for name, assumed in (
                ("start", not hints.start and starts),
                ("exit", not (hints.exit or exits) and default_exits),
            ):
                if assumed:
                    notes.append(Phrase("read.assumed", what=Phrase(f"read.{name}"), cell=assumed[0]))
        exits = exits or default_exits
    starts, exits = [hints.start] if hints.start else starts, [hints.exit] if hints.exit else exits

    for name, cells in (("start", starts), ("exit", exits)):
        what = Phrase(f"read.{name}")
        facts = {"what": what, "option": f"--{name}", "last": (rows - 1, cols - 1)}
        if not cells:
            doubt = doubt or Unsure("read.missing", **facts)
        elif not sheet[cells[0]]:
            raise Problem("read.outside", cell=cells[0], **facts)
        elif sheet[cells[0]] in wall:
            doubt = doubt or Unsure("read.on-wall", cell=cells[0], **facts, **sheet.place(cells[0]))

    if doubt:
        first, last = walls.find(0), walls.rfind(0)
        start = starts[0] if starts and sheet[starts[0]] not in wall else divmod(max(first, 0), cols)
        exit = exits[0] if exits and sheet[exits[0]] not in wall else divmod(max(last, 0), cols)
        doubt.draft = Reading(carve(rows, cols, walls, start, exit, sheet.labels), thin=sheet.thin)
        raise doubt

    maze = Maze(rows, cols, walls, starts[0], exits[0], sheet.labels)
    if len(exits) > 1:
        maze = Maze(rows, cols, walls, starts[0], _nearest(maze, exits), sheet.labels)
        notes.append(Phrase("read.nearest-exit", count=len(exits), cell=maze.exit))
    return Reading(maze, notes, thin=sheet.thin)


def _check_shape(sheet: Sheet) -> None:
    widths = [len(row) for row in sheet.rows]
    check_size(len(widths), max(widths))
    usual = max(dict.fromkeys(widths), key=widths.count)
    if not usual:
        raise Problem("read.no-maze")
    for row, width in enumerate(widths):
        if width != usual:
            raise Problem("read.ragged", found=width, wanted=usual, **sheet.place((row, min(width, usual))))


def _default_ends(
    sheet: Sheet, wall: str, corners: list[Cell], openings: list[Cell]
) -> tuple[list[Cell], list[Cell], str]:
    """Where an unmarked maze begins and ends: at the two gaps in its wall, or else at the corners."""
    walled = sheet[0, 0] in wall and sheet[len(sheet.rows) - 1, len(sheet.rows[0]) - 1] in wall
    gaps = (
        [(row, col) for row, col in openings if (row - 1, col) not in openings and (row, col - 1) not in openings]
        if walled and len(openings) <= 200
        else []
    )
    if len(gaps) == 2:
        return gaps[:1], gaps[1:], "gaps"
    if walled and (openings or not sheet.thin):
        return [], [], "corners"
    return corners[:1], corners[1:], "corners"


def _wall_digit(sheet: Sheet, ends: list[Cell], marked: bool) -> tuple[str, bool]:
    """Which of 0 and 1 is the wall, and whether the evidence for that is clear."""
    rows, cols = len(sheet.rows), len(sheet.rows[0])
    border = [sheet[cell] for cell in sheet.border()]
    zeros, ones = border.count("0"), border.count("1")
    under_ends = {sheet[cell] for cell in ends}
    if under_ends == {"0"} and not marked:
        return "1", True

    if marked or sheet[0, 0] != "1" or sheet[rows - 1, cols - 1] != "1":
        # The mirror image of a walled maze: a border of 0 around passages of 1.
        dense = sum(row.count("1") for row in sheet.rows) >= 0.4 * (rows - 2) * (cols - 2)
        ringed = min(rows, cols) >= SURELY_WALLED and dense and (ones <= 2 if marked else ones == 2)
        return "1", not ((ringed and not sheet.sized) or (len(ends) == 2 and under_ends == {"1"}))

    if under_ends == {"1"} and sheet.start:
        return "0", False
    if min(rows, cols) < 3 or zeros > max(2, len(border) / 5):
        return "0", True
    if sheet.judge_style:
        return ("0", True) if min(rows, cols) < 5 or zeros not in (0, 2) or under_ends == {"1"} else ("1", False)
    return "1", min(rows, cols) >= SURELY_WALLED and under_ends != {"1"}


def _nearest(maze: Maze, exits: list[Cell]) -> Cell:
    """The exit that is the fewest moves away; the first one if none can be reached."""
    # Flat indices and no steps: this runs while a file loads, on up to four million cells.
    width = maze.cols + 1
    closed = bytearray(b"\1".join(maze.grid()) + b"\1" * (width + 1))
    wanted = {row * width + col for row, col in exits}
    queue = deque([maze.start[0] * width + maze.start[1]])
    while queue:
        at = queue.popleft()
        if at in wanted:
            return divmod(at, width)
        for near in (at - width, at + 1, at + width, at - 1):
            if not closed[near]:
                closed[near] = 1
                queue.append(near)
    return exits[0]

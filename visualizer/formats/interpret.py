"""From a sheet of symbols to a maze: above all, which symbols are walls.

Only the file's own evidence counts. Whether a reading can be solved never does.
"""

from dataclasses import replace

from visualizer.formats.ends import Ends, complete_ends, doubt_about, marked_ends, nearest
from visualizer.formats.legends import Legend, legend_for, symbols_in
from visualizer.formats.sheet import Hints, Reading, Sheet, Unsure, check_size
from visualizer.maze import Cell, Maze, carve
from visualizer.words import Phrase, Problem

# The least side at which a border with two gaps is surely a wall. Below it, 1-is-open mazes often look the same.
SURELY_WALLED = 7


def interpret(sheet: Sheet, hints: Hints) -> Reading:
    _check_shape(sheet)
    rows, cols, symbols = len(sheet.rows), len(sheet.rows[0]), symbols_in(sheet)
    legend = legend_for(sheet, symbols, hints.wall or sheet.wall)
    marked = marked_ends(sheet, legend, hints)
    wall, wall_doubt = _wall_symbols(sheet, symbols, legend, marked, hints)
    table = {ord(symbol): int(symbol in wall) for symbol in symbols}
    walls = b"".join([row.translate(table).encode() for row in sheet.rows])

    ends = complete_ends(sheet, wall, marked, hints)
    end_doubt = doubt_about(ends, sheet, wall)
    if doubt := wall_doubt or end_doubt:
        start, exit = (
            cells[0] if cells and sheet[cells[0]] not in wall else divmod(max(spare, 0), cols)
            for cells, spare in ((ends.starts, walls.find(0)), (ends.exits, walls.rfind(0)))
        )
        doubt.draft = Reading(carve(rows, cols, walls, start, exit, sheet.labels), thin=sheet.thin)
        raise doubt

    notes = list(sheet.notes)
    if not (sheet.wall or sheet.thin) or hints.wall or hints.flip:
        shown = " ".join(sorted(symbols & set(wall)) or wall[:1])
        notes.append(Phrase("read.wall-is", symbol=shown if shown.strip() else Phrase("read.blank")))
    notes += marked.notes + ends.notes
    maze = Maze(rows, cols, walls, ends.starts[0], ends.exits[0], sheet.labels)
    if len(ends.exits) > 1:
        maze = replace(maze, exit=nearest(maze, ends.exits))
        notes.append(Phrase("read.nearest-exit", count=len(ends.exits), cell=maze.exit))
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


def _wall_symbols(
    sheet: Sheet, symbols: set[str], legend: Legend, marked: Ends, hints: Hints
) -> tuple[str, Unsure | None]:
    wall, doubt = legend.walls, None
    if legend.start == "2" and len(symbols & {"2", "3"}) == 1 and not (hints.start and hints.exit):
        doubt = Unsure("read.lone-digit", symbol=min(symbols & {"2", "3"}))
    either_digit = wall == "1" and not (hints.wall or sheet.wall)
    if either_digit and sheet.wall_digit:
        wall = sheet.wall_digit
    elif either_digit:
        said = Hints() if hints.settled else hints  # Ends that were picked on the grid say nothing new about it.
        starts, exits = [said.start] if said.start else marked.starts, [said.exit] if said.exit else marked.exits
        wall, sure = _wall_digit(sheet, starts[:1] + exits[:1], marked=bool(symbols - {"0", "1"}))
        doubt = doubt or (None if sure or hints.settled else Unsure("read.which-wall"))
    if hints.flip:
        wall = "".join(symbols - set(wall + legend.start + legend.exit))
    return wall, doubt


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

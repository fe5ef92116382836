"""Structure outranks a table of symbols: a border that encloses connected passages is the wall."""

from collections import Counter
from enum import IntEnum

from visualizer.formats.sheet import Sheet
from visualizer.maze import Cell

CELLS_A_GAP = 5  # A frame has no more gaps than one in this many cells.
SAMPLE = 150  # rows and columns; the corner of a larger maze tells enough


class Enclosure(IntEnum):
    NONE = 0  # only scattered cells, as obstacles in a field are
    POSSIBLE = 1
    SURE = 2


def frame_of(sheet: Sheet, marks: str) -> tuple[str | None, int]:
    """The symbol that runs round the border, if one does, and how many cells of the border are gaps in it."""
    border = Counter(symbol for cell in sheet.border() if (symbol := sheet[cell]) not in marks)
    if min(sheet.size) < 3 or not border:
        return None, 0
    ((symbol, count),) = border.most_common(1)
    gaps = border.total() - count
    return (symbol if gaps <= max(2, border.total() // CELLS_A_GAP) else None), gaps


def enclosure(sheet: Sheet, frame: str, ends: list[Cell]) -> Enclosure:
    """What the frame holds. A passage is a piece that is longer than the grid's side, as no straight obstacle is."""
    rows = [row[:SAMPLE] for row in sheet.rows[:SAMPLE]]
    side, whole = max(len(rows), len(rows[0])), max(sheet.size) <= SAMPLE
    pieces = _pieces({(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != frame})
    passages = [piece for piece in pieces if len(piece) >= side]
    length = sum(map(len, passages))
    are_inside = [not whole or any(end in passage for passage in passages) for end in ends]
    share = length / max(sum(map(len, pieces)), 1)
    winding = share >= 0.8 and length >= 1.5 * side and min(sheet.size) >= 5
    if not all(are_inside):  # A maze with no route may shut one end out.
        return Enclosure.POSSIBLE if winding and any(are_inside) and length > 3 * side else Enclosure.NONE
    if share < 0.5:
        return Enclosure.NONE
    return Enclosure.SURE if winding and (len(passages) == 1 or not whole) else Enclosure.POSSIBLE


def joins(sheet: Sheet, floor: str, ends: list[Cell]) -> bool:
    """Whether this symbol leads from one end to the other, in a grid that is small enough to tell quickly."""
    if max(sheet.size) > SAMPLE:
        return False
    return any(piece >= set(ends) for piece in _pieces_of(sheet, floor, ends))


def wholeness(sheet: Sheet, symbols: str, ends: list[Cell]) -> float:
    """The share of these symbols' cells that lie in their largest piece."""
    pieces = _pieces_of(sheet, symbols, ends)
    return max(map(len, pieces)) / sum(map(len, pieces))


def _pieces_of(sheet: Sheet, symbols: str, ends: list[Cell]) -> list[set[Cell]]:
    return _pieces({*sheet.find(symbols + " " * sheet.picture, SAMPLE**2), *ends})


def _pieces(cells: set[Cell]) -> list[set[Cell]]:
    pieces = []
    while cells:
        piece = [cells.pop()]
        for row, col in piece:
            joined = cells & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            cells -= joined
            piece += joined
        pieces.append(set(piece))
    return pieces

"""Grids whose numbers are the costs of entering the cells."""

from collections import Counter

from visualizer.formats.enclosure import frame_of
from visualizer.formats.sheet import Sheet, number_of, shown
from visualizer.formats.walls import CUSTOMS
from visualizer.maze import MAX_COST
from visualizer.words import BadInput

LEAST_MAP = 25  # cells
NO_COST = "#" + "".join(terrain.walls for terrain in CUSTOMS if not terrain.walls.isdigit())  # walls among numbers


def looks_like_costs(sheet: Sheet, census: Counter[str]) -> bool:
    """Three kinds of number that recur; with 0, which is usually floor among a few codes, five kinds."""
    numbers = {symbol: count for symbol, count in census.items() if (number_of(symbol) or 0) > 0}
    recurring = sum(count > 1 for count in numbers.values())
    mostly_numbers = sum(numbers.values()) + census["0"] > census.total() / 2
    many_kinds = len(numbers) >= 5 or (recurring >= 3 and "0" not in census)
    two_commonest = sum(count for _, count in census.most_common(2))
    is_floor_and_wall = census["0"] > 2 and two_commonest > 0.85 * census.total()  # with a few codes
    are_in_range = all(0 <= (number_of(symbol) or 0) <= MAX_COST for symbol in census)
    if not (mostly_numbers and many_kinds and are_in_range) or is_floor_and_wall or len(sheet.rows) == 1:
        return False
    dear, dearest = sorted(numbers, key=lambda symbol: number_of(symbol) or 0)[-2:]
    if numbers[dearest] > 2 and (number_of(dearest) or 0) > 5 * (number_of(dear) or 0):  # So high a cost may be a wall.
        return False
    # A game's map of tiles has many kinds too, but one of them is its floor or its frame.
    are_codes = census["0"] and number_of(dearest) in (*range(8), 14, 15)  # small ones, or four bits for the sides
    has_a_floor = are_codes or (census.total() > LEAST_MAP and census["0"] > census.total() / 4)
    return not has_a_floor and number_of(frame_of(sheet, "")[0] or "#") is None


def might_be_costs(census: Counter[str]) -> bool:
    """Only 1, 2 and 3, say: a wall and two ends, but no floor."""
    return len(census) > 2 and "0" not in census and census.most_common(2)[1][1] == 1 and "".join(census).isdigit()


def costs_of(sheet: Sheet, census: Counter[str], free: str) -> bytes:
    """The `free` symbols, which are walls and marks, cost 1."""
    table = dict.fromkeys(map(ord, free + "."), 1)
    for symbol in census.keys() - set(free + "."):
        cost = number_of(symbol)
        if cost is None or not 0 <= cost <= MAX_COST:
            raise BadInput(
                "read.not-a-cost", symbol=shown(symbol), most=MAX_COST, **sheet.place(sheet.find(symbol, 1)[0])
            )
        table[ord(symbol)] = cost
    return b"".join([row.translate(table).encode() for row in sheet.rows])

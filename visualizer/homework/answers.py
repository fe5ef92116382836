"""Judges what a solver returns: True or False, the fewest moves, or a route."""

from collections import deque
from itertools import pairwise
from typing import Any

from visualizer.maze import Cell, Maze
from visualizer.words import Phrase


def plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's own."""
    return value.tolist() if type(value).__module__ == "numpy" else value


def claims_route(value: Any) -> bool:
    value = plain(value)
    if type(value) is int:
        return value >= 0
    return value is True or (isinstance(value, list | tuple | deque) and len(value) > 0)


def as_route(value: Any) -> list[Cell] | None:
    value = plain(value)
    if not isinstance(value, list | tuple | deque) or not all(
        isinstance(cell, list | tuple) and len(cell) == 2 for cell in value
    ):
        return None
    route = [(plain(row), plain(col)) for row, col in value]
    return route if all(type(row) is int and type(col) is int for row, col in route) else None


def expectation(moves: int) -> Phrase:
    return Phrase("own.expected-route" if moves >= 0 else "own.expected-none", moves=moves)


def fault(maze: Maze, moves: int, value: Any) -> Phrase | None:
    """What is wrong with the answer, given the fewest moves (-1 for no route); None if it is right."""
    value, route = plain(value), as_route(value)
    says_none = value is None or value is False or route == [] or (type(value) is int and value == -1)
    if not (says_none or route or type(value) in (bool, int)):
        return Phrase("own.odd-answer")
    if moves < 0:
        return None if says_none else expectation(moves)
    if type(value) is int:
        return None if value == moves else Phrase("own.expected-moves", moves=moves)
    if says_none:
        return expectation(moves)
    if route and (route[0], route[-1]) != (maze.starts[0], maze.exits[0]):
        return Phrase("own.route-ends", start=maze.starts[0], exit=maze.exits[0])
    for before, cell in pairwise(route or ()):
        if not (maze.is_open(cell) and maze.direction(before, cell)):
            return Phrase("own.route-breaks", before=before, cell=cell)
    return None

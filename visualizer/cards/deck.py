"""The cards, and the function that each deck builds."""

import tomllib
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from visualizer.maze import Maze
from visualizer.problems.answers import count_routes, distances, fewest_moves
from visualizer.storage import ASSETS

Code = dict[str, str]  # in "python" and in "java"
Program = tuple[str, ...]  # the names of cards


class Card(NamedTuple):
    sort: str  # "stop", "ask", "near", "mark" or "say"
    code: Code

    @property
    def is_for_neighbour(self) -> bool:
        return self.sort == "near"


def _code(python: str, java: str) -> Code:
    return {"python": python, "java": java}


class Function(NamedTuple):
    deck: str
    name: Code
    java_type: str
    wanted: Callable[[Maze], object]
    last: Code  # what it returns if no card has
    first: Code = _code("", "")
    loop: Code = _code("", "")  # that the cards are inside

    @property
    def cards(self) -> dict[str, Card]:
        return _decks()[self.deck]


def _moves(maze: Maze) -> int:
    return -1 if (moves := fewest_moves(maze)) is None else moves


_COUNT = ("count", _code("count", "count"), "int")
_TOTAL = (_code("return total", "return total;"), _code("total = 0", "int total = 0;"))
_NONE = _code("return -1", "return -1;")
FUNCTIONS = {
    "how-far": Function("how-far", _code("how_far", "howFar"), "int", _moves, _NONE),
    "find-path": Function(
        "find-path", _code("find_path", "findPath"), "boolean", lambda maze: _moves(maze) >= 0,
        _code("return False", "return false;"),
    ),
    "shortest": Function(
        "shortest", _code("shortest", "shortest"), "int", _moves, _NONE,
        _code("dist[row][col] = 0; queue.append(start)", "dist[row][col] = 0; queue.add(start);"),
        _code("while queue:", "while (!queue.isEmpty()) {"),
    ),
    "routes": Function(*_COUNT, count_routes, *_TOTAL),
    "region": Function(*_COUNT, lambda maze: len(distances(maze)), *_TOTAL),
}  # fmt: skip
EACH_NEIGHBOUR = _code("for r, c in neighbours(row, col):", "for (int[] near : neighbours(row, col)) {")


@cache
def _decks() -> dict[str, dict[str, Card]]:
    decks = tomllib.loads((ASSETS / "cards" / "deck.toml").read_text("utf-8"))
    return {
        deck: {name: Card(sort, _code(python, java)) for name, (sort, python, java) in cards.items()}
        for deck, cards in decks.items()
    }

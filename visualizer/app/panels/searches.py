"""The searches on offer, and which of them the player shows, with which order of neighbours."""

from collections.abc import Callable
from functools import partial
from itertools import permutations
from typing import NamedTuple

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.services.stage import Stage
from visualizer.draw import actions
from visualizer.draw.form import Choice
from visualizer.maze import Direction, Maze, order_letters, order_of
from visualizer.search import SEARCHES, start
from visualizer.search.run import Run
from visualizer.words import say

ORDERS = ["".join(letters) for letters in permutations("RDLU")]


class Offer(NamedTuple):
    family: str  # the tab that it is under
    group: str
    start: Callable[[Maze, str | None], Run]
    example: str | None = None


def _start(name: str, maze: Maze, order: str | None) -> Run:
    return start(maze, name, order)


BUILT_IN = {
    name: Offer(search.family, search.group, partial(_start, name), search.example) for name, search in SEARCHES.items()
}


def order_choice(run: Run) -> Choice:
    arrows = [" ".join(order).translate(str.maketrans("RDLU", "→↓←↑")) for order in ORDERS]
    return Choice(say("app.order"), arrows, ORDERS.index(order_letters(run.order)) if run.order else 0)


def turned(run: Run) -> str:
    """The run's order of neighbours, begun one later."""
    return order_letters((*order_of(run.order)[1:], *run.order[:1]))


def with_first(run: Run, way: Direction) -> str:
    return (
        turned(run)
        if run.order[0] == way
        else order_letters((way, *(other for other in order_of(run.order) if other != way)))
    )


class SearchPanel:
    def __init__(
        self, stage: Stage, offers: dict[str, Offer], name: str, order: str | None, restart: Callable[[bool], None]
    ) -> None:
        """`restart` is told whether the search itself has changed."""
        self._stage, self.offers, self.name, self._restart = stage, offers, name, restart
        self.versions: dict[str, str] = {}  # the search that each tab shows
        for other, offer in offers.items():
            self.versions.setdefault(offer.family, name if offer.family == self.tab else other)
        self._orders = {self.tab: order}  # for each family
        self.handlers = [
            actions.NEXT_FAMILY.does(self._next_family),
            actions.NEXT_VERSION.does(self._next_version),
            actions.ORDER.does(lambda: self._reorder(turned(self._run))),
            actions.TRY_FIRST.does(lambda way, _: self._reorder(with_first(self._run, way))),
            actions.CHOOSE_ORDER.does(self._ask_for_order),
        ]

    @property
    def tab(self) -> str:
        return self.offers[self.name].family

    def start(self, maze: Maze) -> Run:
        self._run = self.offers[self.name].start(maze, self._orders.get(self.tab))
        return self._run

    def prefer(self, name: str) -> None:
        """For the next run."""
        self.name = self.versions[self.offers[name].family] = name

    def choose(self, name: str) -> None:
        self.prefer(name)
        self._restart(True)

    def choose_tab(self, tab: str) -> None:
        if tab != self.tab:
            self.choose(self.versions[tab])

    def _next_family(self) -> None:
        tabs = list(self.versions)
        self.choose_tab(tabs[(tabs.index(self.tab) + 1) % len(tabs)])

    def _next_version(self) -> None:
        versions = [name for name, offer in self.offers.items() if offer.group == self.offers[self.name].group]
        if len(versions) > 1:
            self.choose(versions[(versions.index(self.name) + 1) % len(versions)])
        else:
            self.choose("dfs")

    def _reorder(self, order: str) -> None:
        self._orders[self.tab] = order
        self._restart(False)

    def _ask_for_order(self) -> None:
        choice = order_choice(self._run)
        buttons = [(say("button.ok"), lambda: self._reorder(ORDERS[choice.index]))]
        self._stage.show(Dialog(self._stage, say("keys.choose_order"), fields=[choice], buttons=buttons))

"""The main screen: one search on one maze."""

from itertools import islice
from typing import TYPE_CHECKING

from visualizer.app.compare import Compare
from visualizer.app.dialog import Dialog
from visualizer.app.run_screen import ORDERS, RunScreen, order_choice, turned, with_first
from visualizer.draw.canvas import Canvas
from visualizer.draw.player import draw_player
from visualizer.maze import Cell, Direction
from visualizer.search import SEARCHES, Run, start
from visualizer.search.listing import listing
from visualizer.search.steps import Effect
from visualizer.timeline import stops
from visualizer.timeline.moment import Moment
from visualizer.timeline.record import Finder, Timeline
from visualizer.words import Phrase, say

if TYPE_CHECKING:
    from visualizer.app.shell import App

PANELS = [(True, True), (True, False), (False, True), (False, False)]  # the code, and the side panel


class Player(RunScreen):
    groups: tuple[str, ...] = ("play", "search", "maze", "board", "window")

    def __init__(self, app: "App", name: str = "dfs", order: str | None = None) -> None:
        super().__init__(app)
        self.name, self.tab = name, SEARCHES[name].family
        self.families = {other: search.family for other, search in SEARCHES.items()}
        self.versions: dict[str, str] = {}  # the search that each tab shows
        for other, family in self.families.items():
            self.versions.setdefault(family, name if family == self.tab else other)
        self._orders = {self.tab: order}  # for each family

    def run_of(self, name: str, order: str | None) -> Run:
        return start(self.maze, name, order)

    def make_track(self) -> Timeline:
        self.timelines = [self.start(self.name, self._orders.get(self.tab))]
        return self.timelines[0]

    def moment_at(self, position: int) -> Moment:
        return Moment(self.timelines[0], position)

    @property
    def moment(self) -> Moment:
        return self.moment_at(self.playback.position)

    def breakpoints(self) -> list[Finder]:
        view, run = self.view, self.timelines[0].run
        lines = [stops.at_lines(listing(run, view.code_language), view.stop_lines)] if view.stop_lines else []
        return [*super().breakpoints(), *lines, *([stops.before_question] if view.asking else [])]

    def draw(self, canvas: Canvas) -> None:
        self.grid = draw_player(canvas, self.draw_top(canvas), self.moment, self.view)

    def do_over(self) -> None:
        """Past the call that begins here or next; with a queue, on to the next level."""
        moment, timeline = self.moment, self.timelines[0]
        if timeline.where[Effect.LEVEL] or (timeline.has_queue and timeline.run.source is None):
            effect = Effect.LEVEL if timeline.where[Effect.LEVEL] else Effect.LEAVE
            self.playback.run_to((stops.before_effect if self.view.asking else stops.at_effect)(effect))
            return
        self.do_step()
        for calling in (moment, self.moment):
            if calling.effects & Effect.CALL and timeline.callers[calling.call] >= 0:
                self.playback.run_to(stops.after_return(calling.call))
                break

    def do_out(self) -> None:
        """Back in the caller; with a queue, to the level before."""
        moment, timeline = self.moment, self.timelines[0]
        if timeline.has_queue and timeline.run.source is None:
            self.playback.seek(
                timeline.previous(Effect.LEVEL if timeline.where[Effect.LEVEL] else Effect.LEAVE, moment.index) or 0
            )
        elif moment.call >= 0:
            self.playback.run_to(stops.after_return(moment.call))

    def do_previous_backtrack(self) -> None:
        step = self.timelines[0].previous(Effect.BLOCK, self.playback.position)
        if step:
            self.playback.seek(step)
        else:
            self.app.toast(Phrase("app.no-backtrack"))

    def choose(self, name: str, tab: str) -> None:
        self.name, self.tab, self.versions[tab] = name, tab, name
        self.view.stop_lines = set()
        self.restart()

    def do_tab(self, tab: str) -> None:
        if tab == "compare":
            self.do_compare()
        elif tab != self.tab:
            self.choose(self.versions[tab], tab)

    def do_next_family(self) -> None:
        tabs = list(self.versions)
        self.do_tab(tabs[(tabs.index(self.tab) + 1) % len(tabs)])

    def do_next_version(self) -> None:
        versions = [name for name, family in self.families.items() if family == self.tab]
        if len(versions) > 1:
            self.choose(versions[(versions.index(self.name) + 1) % len(versions)], self.tab)
        else:
            self.do_tab("dfs")

    def _reorder(self, order: str) -> None:
        self._orders[self.tab] = order
        self.restart()

    def do_order(self) -> None:
        self._reorder(turned(self.timelines[0].run))

    def do_try_first(self, way: Direction) -> None:
        self._reorder(with_first(self.timelines[0].run, way))

    def do_choose_order(self) -> None:
        choice = order_choice(say("app.order"), self.timelines[0].run)
        self.app.show(
            Dialog(
                self.app,
                say("keys.choose_order"),
                fields=[choice],
                buttons=[(say("button.ok"), lambda: self._reorder(ORDERS[choice.index]))],
            )
        )

    def do_compare(self) -> None:
        self.playback.pause()
        self.app.show(Compare(self.app, self, self.timelines[0].run))

    def do_code_language(self) -> None:
        """Breakpoints move to the same lines of the other listing."""
        run, settings = self.timelines[0].run, self.app.settings
        before = listing(run, settings.code_language).line_of
        settings.turn("code_language")
        if before:
            after = listing(run, settings.code_language).line_of
            self.view.stop_lines = {after[name] for name, line in before.items() if line in self.view.stop_lines}

    def do_tree(self) -> None:
        self.view.tree, self.view.show_side = not self.view.tree or not self.view.show_side, True

    def do_panels(self) -> None:
        view = self.view
        view.show_code, view.show_side = PANELS[(PANELS.index((view.show_code, view.show_side)) + 1) % len(PANELS)]

    def do_ask(self) -> None:
        self.view.asking = not self.view.asking
        self.app.toast(Phrase("app.asking-on" if self.view.asking else "app.asking-off"))

    def do_line(self, line: int) -> None:
        """A line that makes no step of its own passes its breakpoint to the next that does."""
        tagged = listing(self.timelines[0].run, self.view.code_language).line_of.values()
        self.view.stop_lines ^= {min((other for other in tagged if other >= line), default=max(tagged, default=line))}

    def do_breakpoint(self) -> None:
        line = self.moment.line(listing(self.timelines[0].run, self.view.code_language), self.view.selected)
        if line and not self.view.cursor:
            self.do_line(line)
        else:
            super().do_breakpoint()

    def do_call(self, call: int, cell: Cell | None = None) -> None:
        moment = self.moment
        waiting = call != moment.call and moment.began(call) <= moment.index < moment.timeline.call_ends[call]
        self.playback.pause()
        self.view.selected, self.view.code_scroll = call if waiting and call != self.view.selected else None, 0

    def do_select_older(self, by: int = 1) -> None:
        stack = list(islice(self.moment.stack(), self.view.side_scroll + 100))
        if stack:
            at = max(
                0, min((stack.index(self.view.selected) if self.view.selected in stack else 0) + by, len(stack) - 1)
            )
            self.view.selected, self.view.side_scroll = None, max(at - 3, 0)
            self.do_call(stack[at])
        else:
            self.view.side_scroll += by

    def do_select_newer(self) -> None:
        self.do_select_older(-1)

    def do_node(self, step: int, cell: Cell) -> None:
        self.playback.seek(step)

    def wheel_side(self, turns: int) -> None:
        self.view.side_scroll -= turns * max(1, self.view.side_scroll // 20)

    def wheel_line(self, turns: int, line: int) -> None:
        self.view.code_scroll -= 2 * turns

"""Two searches, or two orders of neighbours, side by side."""

from typing import TYPE_CHECKING

from visualizer.app.dialog import Dialog
from visualizer.app.run_screen import ORDERS, RunScreen, order_choice, turned, with_first
from visualizer.draw.canvas import Canvas
from visualizer.draw.compare import draw_race
from visualizer.draw.form import Choice, Field
from visualizer.maze import Direction, order_letters
from visualizer.search import Run
from visualizer.search.steps import Effect
from visualizer.timeline import stops
from visualizer.timeline.moment import Moment
from visualizer.timeline.race import Race, step_at, tick_of
from visualizer.words import has, say

if TYPE_CHECKING:
    from visualizer.app.player import Player
    from visualizer.app.shell import App


class Compare(RunScreen):
    groups = ("play", "compare", "maze", "board", "window")
    tab = "compare"
    race: Race

    def __init__(self, app: "App", player: "Player", run: Run) -> None:
        """Begins with the player's search against its natural rival."""
        super().__init__(app)
        self.player, self.families, self.names = player, player.families, list(player.families)
        order = order_letters(run.order) or None
        self.sides: list[tuple[str, str | None]] = [(run.name, order), ("bfs", None)]
        if run.source is not None:
            self.sides[1] = "bfs" if player.timelines[0].has_queue else "dfs", None
        elif run.name != "dfs":
            self.sides = [("dfs", order if player.tab == "dfs" else None), (run.name, order)]

    def run_of(self, name: str, order: str | None) -> Run:
        return self.player.run_of(name, order)

    def make_track(self) -> Race:
        self.timelines = [self.start(*side) for side in self.sides]
        self.race = Race(*self.timelines)
        return self.race

    def moment_at(self, position: int) -> Moment:
        return self.race.moments(position)[0]

    def draw(self, canvas: Canvas) -> None:
        self.grid = draw_race(canvas, self.draw_top(canvas), self.race, self.playback.position, self.view)

    def _set(self, side: int, name: str, order: str | None = None) -> None:
        self.sides[side] = name, order
        self.restart()

    def do_left_search(self, side: int = 0) -> None:
        self._set(side, self.names[(self.names.index(self.sides[side][0]) + 1) % len(self.names)])

    def do_right_search(self, side: int = 1) -> None:
        self.do_left_search(side)

    def do_right_order(self) -> None:
        self._set(1, self.sides[1][0], turned(self.timelines[1].run))

    def do_try_first(self, way: Direction, side: int) -> None:
        self._set(side, self.sides[side][0], with_first(self.timelines[side].run, way))

    def do_choose_sides(self) -> None:
        titles = [say(f"search.{name}") if has(f"search.{name}") else name for name in self.names]
        pairs = [
            (Choice(say(f"app.{label}"), titles, self.names.index(name)), order_choice(say("app.order"), timeline.run))
            for label, (name, _), timeline in zip(("left", "right"), self.sides, self.timelines, strict=True)
        ]

        def apply() -> None:
            self.sides = [(self.names[search.index], ORDERS[order.index]) for search, order in pairs]
            self.restart()

        fields: list[Field] = [field for pair in pairs for field in pair]
        self.app.show(Dialog(self.app, say("keys.choose_sides"), fields=fields, buttons=[(say("button.ok"), apply)]))

    def do_over(self) -> None:
        if any(side.where[Effect.LEVEL] for side in self.timelines):
            self.playback.run_to(stops.at_effect(Effect.LEVEL))
        else:
            self.do_step()

    def do_out(self) -> None:
        self._back_to(Effect.LEVEL)

    def do_previous_backtrack(self) -> None:
        self._back_to(Effect.BLOCK)

    def _back_to(self, effect: int) -> None:
        tick = max(self.playback.position - 1, 0)
        steps = [(side, side.previous(effect, step_at(side, tick) + 1)) for side in self.timelines]
        self.playback.seek(max((tick_of(side, step) for side, step in steps if step), default=0))

    def do_leave_compare(self) -> None:
        self.app.close(self)

    def do_close(self) -> None:
        if self.playback.goal or self.view.cursor:
            super().do_close()
        else:
            self.do_leave_compare()

    def do_tab(self, tab: str) -> None:
        if tab != self.tab:
            self.do_leave_compare()
            self.player.update(0)
            self.player.do_tab(tab)

"""The side panel: choosing among the calls or the waiting cells, and stepping over and out of them."""

from itertools import islice

from visualizer.app.panels.code import scrolled
from visualizer.app.panels.playing import Playing
from visualizer.app.services.stage import Stage
from visualizer.draw import actions
from visualizer.draw.view import View
from visualizer.search.run import CALLS
from visualizer.search.steps import Effect
from visualizer.timeline import stops
from visualizer.timeline.script import script_of
from visualizer.words import Phrase


class SidePanel:
    def __init__(self, stage: Stage, view: View, playing: Playing) -> None:
        self._stage, self._view, self._playing = stage, view, playing
        self.handlers = [
            actions.OVER.does(self._step_over),
            actions.OUT.does(self._step_out),
            actions.PREVIOUS_BACKTRACK.does(self._previous_backtrack),
            actions.TREE.does(self._toggle_tree),
            actions.CALL.does(lambda call, _: self._select(call)),
            actions.SELECT_OLDER.does(lambda: self._select_along(1)),
            actions.SELECT_NEWER.does(lambda: self._select_along(-1)),
            actions.NODE.does(lambda step, _: playing.playback.seek(step)),
            actions.SIDE.on_wheel(lambda turns, limits: self._scroll(-turns * max(1, view.side_scroll // 20), limits)),
        ]

    def _stride(self) -> int | None:
        """The effect that ↑ and ↓ go by, in a run with a queue."""
        timeline = self._playing.timelines[0]
        if timeline.run.panels.container is CALLS:
            return None
        return Effect.LEVEL if timeline.total(Effect.LEVEL) else Effect.LEAVE

    def _step_over(self) -> None:
        """Past the set-up, or the call that begins here or next; with a queue, on to the next level."""
        playing, before = self._playing, self._playing.moment
        if before.index < (begins := script_of(before.run).begins):
            playing.playback.run_to(stops.at_step(begins))
            return
        if effect := self._stride():
            playing.playback.run_to((stops.before_effect if self._view.asking else stops.at_effect)(effect))
            return
        playing.step(1)
        for moment in (before, playing.moment):
            if moment.effects & Effect.CALL and moment.call is not None and moment.caller is not None:
                playing.playback.run_to(stops.after_return(moment.call))
                break

    def _step_out(self) -> None:
        """Back in the caller; with a queue, to the level before."""
        playback, moment = self._playing.playback, self._playing.moment
        if effect := self._stride():
            playback.seek(moment.timeline.previous(effect, moment.index) or 0)
        elif moment.call is not None:
            playback.run_to(stops.after_return(moment.call))

    def _previous_backtrack(self) -> None:
        moment = self._playing.moment
        if step := moment.timeline.previous(Effect.BLOCK, moment.index):
            self._playing.playback.seek(step)
        else:
            self._stage.toast(Phrase("app.no-backtrack"))

    def _toggle_tree(self) -> None:
        view = self._view
        view.tree, view.show_side = not view.tree or not view.show_side, True

    def _select(self, call: int) -> None:
        view = self._view
        self._playing.playback.pause()
        view.selected = call if self._playing.moment.is_waiting(call) and call != view.selected else None
        view.code_scroll = 0

    def _select_along(self, by: int) -> None:
        view = self._view
        stack = list(islice(self._playing.moment.stack(), view.side_scroll + 100))
        if stack:
            at = scrolled(stack.index(view.selected) if view.selected in stack else 0, by, range(len(stack)))
            view.selected, view.side_scroll = None, max(at - 3, 0)
            self._select(stack[at])
        elif rows := self._stage.spot_of(actions.SIDE):
            self._scroll(by, *rows.arguments)

    def _scroll(self, by: int, limits: range) -> None:
        self._view.side_scroll = scrolled(self._view.side_scroll, by, limits)

"""The code panel: its language, its scrolling, and breakpoints on its lines."""

from visualizer.app.panels.playing import Playing
from visualizer.app.services.settings import Settings
from visualizer.draw import actions
from visualizer.draw.view import View
from visualizer.timeline.record import Finder
from visualizer.timeline.script import Script, script_of


def scrolled(position: int, by: int, limits: range) -> int:
    return max(limits[0], min(min(position, limits[-1]) + by, limits[-1]))


class CodePanel:
    def __init__(self, settings: Settings, view: View, playing: Playing) -> None:
        self._settings, self._view, self._playing = settings, view, playing
        self.handlers = [
            actions.CODE_LANGUAGE.does(self._change_language),
            actions.LINE.does(self._toggle_line),
            actions.BREAKPOINT.does(self._toggle_breakpoint),
            actions.CODE.on_wheel(self._scroll),
        ]

    @property
    def _script(self) -> Script:
        return script_of(self._playing.timelines[0].run, self._settings.code_language)

    def breakpoints(self) -> list[Finder]:
        return [self._script.at_lines(self._view.stop_lines)] if self._view.stop_lines else []

    def _change_language(self) -> None:
        """Breakpoints move to the same lines of the other listing."""
        before = self._script.listing.line_of
        self._settings.turn("code_language")
        if before:
            after = self._script.listing.line_of
            self._view.stop_lines = {after[name] for name, line in before.items() if line in self._view.stop_lines}

    def _toggle_line(self, line: int) -> None:
        """A line that makes no step of its own passes its breakpoint to the next that does."""
        tagged = self._script.listing.line_of.values()
        self._view.stop_lines ^= {min((other for other in tagged if other >= line), default=max(tagged, default=line))}

    def _toggle_breakpoint(self) -> None:
        line = self._script.line(self._playing.moment, self._view.selected)
        if line and not self._view.cursor:
            self._toggle_line(line)
        else:
            self._playing.toggle_breakpoint(self._playing.board.focus)

    def _scroll(self, turns: int, limits: range) -> None:
        self._view.code_scroll = scrolled(self._view.code_scroll, -2 * turns, limits)

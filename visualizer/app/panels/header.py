"""The header over a run, with the notice on how the maze's file was read."""

from collections.abc import Iterable, Sequence

from visualizer.app.panels.playing import Playing
from visualizer.app.services.document import Document
from visualizer.draw import actions
from visualizer.draw.bars import draw_header, draw_notice, size_of
from visualizer.draw.canvas import Box, Canvas
from visualizer.formats.thin import original_moves
from visualizer.words import say

COMPARE_TAB = "compare"
BUTTONS = (actions.LANGUAGE, actions.EXPORT, actions.OPEN, actions.EDIT, actions.GAME, actions.HELP)


class RunHeader:
    def __init__(self, playing: Playing, families: Iterable[str], buttons: Sequence[actions.Plain] = BUTTONS) -> None:
        self._playing, self._families = playing, list(families)
        self._buttons = buttons
        self._original: tuple[object, int | None] = (None, None)  # a playback, and its route's length

    def draw(self, canvas: Canvas, document: Document, tab: str) -> Box:
        """Gives the room below."""
        tabs = [
            *((name, say(f"search.family.{name}")) for name in self._families),
            (COMPARE_TAB, say("button.compare")),
        ]
        title = document.title + " •" * document.unsaved
        body = draw_header(canvas, title, size_of(document.maze), tabs, tab, self._buttons)
        if tab == "own":  # That has a notice of its own.
            return body
        if document.answer and not document.unsaved:
            at_end = self._playing.playback.at_end
            draw_notice(canvas, body, str(document.answer) if at_end else document.reading.account, actions.REREAD)
        elif document.reading.notes and not document.unsaved:
            length = self._original_length() if document.reading.thin and self._playing.playback.at_end else None
            original = "" if length is None else say("cli.original", moves=length)
            draw_notice(canvas, body, f"{document.reading.account} {original}", actions.FLIP)
        return body

    def _original_length(self) -> int | None:
        """Of a thin-wall maze's route, in the cells that its file has."""
        if self._original[0] is not self._playing.playback:
            route = self._playing.moment.route
            self._original = self._playing.playback, original_moves(route) if route else None
        return self._original[1]

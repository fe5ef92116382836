"""The code panel: the listing with its running line, and the variables."""

import keyword
import re
import textwrap
from bisect import bisect_left
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import Surface

from visualizer.draw import sprites
from visualizer.draw.canvas import RIGHT_ALIGNED, Box, Canvas, cut
from visualizer.draw.theme import Theme
from visualizer.draw.view import View
from visualizer.maze import DOWN
from visualizer.search import Run
from visualizer.search.listing import Listing, listing
from visualizer.timeline.moment import Moment
from visualizer.words import has, say

_KEYWORDS = {*keyword.kwlist, "int", "boolean", "new"}
_GOOD, _BAD = {"True", "true", "PATH"}, {"False", "false", "BLOCKED"}
_TOKENS = re.compile(r"""#.*|"[^"]*"|'[^']*'|\w+|[^\w#"']+|.""")
SMALLEST = 14


def run_title(run: Run) -> str:
    return say(f"search.{run.name}") if run.source is None and has(f"search.{run.name}") else run.name


def draw_run_heading(canvas: Canvas, box: Box, run: Run, action: str, *arguments: int) -> None:
    """The search's name and its order of neighbours, both to be clicked."""
    theme, title = canvas.theme, run_title(run)
    arrows = 80 if run.source is None else 0
    name = cut(box, "left", min(canvas.measure(title, 15, "bold") + 28, box.w - arrows))
    if canvas.spot(name, action, *arguments):
        canvas.box(name, theme.accent_soft)
    if canvas.key_of:
        canvas.icon("next", cut(name, "right", 20).center, 10, theme.muted, DOWN)
    canvas.text(title, (name.left + 6, name.centery), 15, style="bold", room=name.w - 6)
    for way in run.order if arrows else ():
        place = cut(box, "left", 19)
        if canvas.spot(place, "try_first", way, *arguments):
            canvas.box(place, theme.accent_soft, 5)
        canvas.icon("arrow", place.center, 13, theme.muted, way)


def _draw_heading(canvas: Canvas, box: Box, run: Run, view: View, fixed: bool) -> None:
    for language in ("java", "python") if run.source is None else ():
        if language == view.code_language or box.w > 340:
            label = language.capitalize()
            tab = cut(box, "right", canvas.measure(label, 14, "bold") + 16, 2)
            canvas.button(tab, label, "code_language", quiet=language != view.code_language, size=14)
    draw_run_heading(
        replace(canvas, spots=[], pointer=(-1, -1), key_of=None) if fixed else canvas, box, run, "next_version"
    )


def draw_code(canvas: Canvas, box: Box, moment: Moment, view: View, fixed: bool = False) -> None:
    """A `fixed` run's search and order cannot be changed."""
    theme, run = canvas.theme, moment.timeline.run
    inside = canvas.card(box, 10)
    heading = cut(inside, "top", 28, 4)
    canvas.keep(
        heading,
        (run.name, run.order, view.code_language, fixed),
        lambda: _draw_heading(canvas, heading, run, view, fixed),
    )

    code = listing(run, view.code_language)
    note = moment.note(moment.index)
    if note and note.printed and inside.h > 260:
        output = cut(inside, "bottom", 62, 4)
        canvas.box(output, theme.well)
        for number, line in enumerate(note.printed.splitlines()[-3:]):
            canvas.text(
                line, (output.left + 8, output.top + 13 + 18 * number), 14, theme.muted, "code", room=output.w - 16
            )
    rows = 1 if run.source is None else 4 if inside.h > 300 else 2
    _draw_variables(canvas, cut(inside, "bottom", 22 * rows + 8, 2), moment.variables(code, view.selected))
    lit, waiting = moment.line(code, view.selected), view.selected is not None
    look = (code, lit, waiting, view.chosen_line, view.code_scroll, *view.stop_lines)
    canvas.keep(inside.inflate(16, 0), look, lambda: _draw_listing(canvas, inside, code, view, lit, waiting))


@lru_cache(maxsize=8)
def _folded(code: Listing, width: int) -> list[tuple[int, str]]:
    """The rows to draw, each with its line's number. A line that is too long goes on in the next row."""
    rows = []
    for number, line in enumerate(code.lines, 1):
        indent = " " * min(len(line) - len(line.lstrip()) + 4, width // 2)
        room = width if line.isascii() else width * len(line) // (len(line) + sum(letter > "\u1100" for letter in line))
        parts = (
            [line]
            if len(line) <= room
            else textwrap.wrap(line[:600], max(room, len(indent) + 4), subsequent_indent=indent)
        )
        rows += [(number, part) for part in parts or [""]]
    return rows


def _draw_listing(canvas: Canvas, box: Box, code: Listing, view: View, lit: int, waiting: bool) -> None:
    theme = canvas.theme
    gutter = 20 + 8 * len(str(len(code.lines)))
    room = box.w - gutter - 2
    # The largest text at which the whole listing fits, but never less than can be read from the back of a room.
    size = max(
        SMALLEST, min(17, int(2 * room / max(*map(len, code.lines[:200]), 1)), int(box.h / len(code.lines) - 2.5))
    )
    rows = _folded(code, max(int(room * 40 / canvas.measure("m" * 40, size, "code")), 16))
    pitch = max(size + 2.5 + 2 * (len(rows) > 24), min(box.h / len(rows), size * 1.7))
    fits = max(int(box.h / pitch + 0.01), 1)
    middle = max(
        0, min(bisect_left(rows, view.chosen_line or lit, key=lambda row: row[0]) - fits // 2, len(rows) - fits)
    )
    first = max(0, min(middle + view.code_scroll, len(rows) - fits))
    view.code_scroll = first - middle

    rest = box.copy()
    for number, group in groupby(rows[first : first + fits], key=lambda row: row[0]):
        parts = [part for _, part in group]
        line = cut(rest, "top", pitch * len(parts))
        pointed, stop = canvas.spot(line, "line", number), number in view.stop_lines
        if number == lit and not waiting:
            canvas.box(line, theme.accent_soft, 6)
            canvas.box(Box(line.topleft, (4, line.h)), theme.accent, 2)
        if number == view.chosen_line or (number == lit and waiting):
            canvas.box(line, None, 6, theme.accent if waiting else theme.ink, 2)
        y = line.top + pitch / 2
        if stop or pointed:
            canvas.box(Box(line.left + 5, y - 9, gutter - 9, 18), theme.bad if stop else theme.bad_soft, 9)
        canvas.text(
            str(number),
            (line.left + gutter - 10, y),
            13,
            theme.on_strong if stop else theme.muted,
            "code",
            RIGHT_ALIGNED,
        )
        for part in parts:
            sprite, place = _coloured(part, canvas.px(size), theme), canvas.rect(cut(line, "top", pitch))
            canvas.surface.blit(sprite, (place.left + canvas.px(gutter), place.centery - sprite.height // 2))
    if fits < len(rows):
        canvas.box(
            Box(box.right + 3, box.top + box.h * first / len(rows), 4, max(box.h * fits / len(rows), 8)), theme.line, 2
        )


@lru_cache(maxsize=128)
def _coloured(line: str, size: int, theme: Theme) -> Surface:
    surface = Surface(
        (sprites.text_width(line, "code", size), sprites.font("code", size).get_height()), pygame.SRCALPHA
    )
    left = 0
    for word in _TOKENS.findall(line):
        colour = (
            theme.good
            if word in _GOOD
            else theme.bad
            if word in _BAD
            else theme.accent
            if word in _KEYWORDS
            else theme.ink
        )
        token = sprites.text(word, "code", size, theme.muted if word[0] == "#" else colour)
        surface.blit(token, (left, 0))
        left += token.width
    return surface


def _draw_variables(canvas: Canvas, box: Box, variables: list[tuple[str, object]]) -> None:
    canvas.box(Box(box.left + 6, box.top, box.w - 12, 1), canvas.theme.line, 0)
    size = 16 if box.w > 400 and box.h < 40 else 14
    x, y = box.left + 8, box.top + 19
    for name, value in variables:
        text = f"{name} = {value}"
        if x > box.left + 8 and x + canvas.measure(text, size, "code") > box.right:
            x, y = box.left + 8, y + 22
        if y > box.bottom:
            break
        x += canvas.text(text, (x, y), size, style="code", room=box.right - x) + size * 1.2

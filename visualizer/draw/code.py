"""The code panel: the listing with its running line, and the variables."""

import keyword
import re
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Surface

from visualizer.draw import sprites
from visualizer.draw.canvas import RIGHT_ALIGNED, Box, Canvas, cut
from visualizer.draw.theme import Theme
from visualizer.draw.view import View
from visualizer.search import Run
from visualizer.search.listing import Listing, listing
from visualizer.timeline.moment import Moment
from visualizer.words import has, say

_KEYWORDS = {*keyword.kwlist, "int", "boolean", "new"}
_GOOD, _BAD = {"True", "true", "PATH"}, {"False", "false", "BLOCKED"}
_TOKENS = re.compile(r"""#.*|"[^"]*"|'[^']*'|\w+|[^\w#"']+|.""")
WIDEST_FITTED = 60  # characters; the text does not shrink for longer lines


def run_title(run: Run) -> str:
    return say(f"search.{run.name}") if run.source is None and has(f"search.{run.name}") else run.name


def draw_run_heading(canvas: Canvas, box: Box, run: Run, action: str, *arguments: int) -> None:
    """The search's name and its order of neighbours, both to be clicked."""
    theme, title = canvas.theme, run_title(run)
    arrows = 80 if run.source is None else 0
    name = cut(box, "left", min(canvas.measure(title, 15, "bold") + 12, box.w - arrows))
    if canvas.spot(name, action, *arguments):
        canvas.box(name, theme.accent_soft)
    canvas.text(title, (name.left + 6, name.centery), 15, style="bold", room=name.w - 8)
    for way in run.order if arrows else ():
        place = cut(box, "left", 19)
        if canvas.spot(place, "try_first", way, *arguments):
            canvas.box(place, theme.accent_soft, 5)
        canvas.icon("arrow", place.center, 13, theme.muted, way)


def draw_code(canvas: Canvas, box: Box, moment: Moment, view: View, fixed: bool = False) -> None:
    """A `fixed` run's search and order cannot be changed."""
    theme, run = canvas.theme, moment.timeline.run
    inside = canvas.card(box, 10)
    heading = cut(inside, "top", 28, 4)
    if run.source is None:
        for language in ("java", "python"):
            if language == view.language or heading.w > 400:
                label = language.capitalize()
                tab = cut(heading, "right", canvas.measure(label, 14, "bold") + 16, 2)
                canvas.button(tab, label, "code_language", quiet=language != view.language, size=14)
    draw_run_heading(replace(canvas, spots=[], pointer=(-1, -1)) if fixed else canvas, heading, run, "next_version")

    code = listing(run, view.language)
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
    draw_listing(canvas, inside, code, view, moment.line(code, view.selected), waiting=view.selected is not None)


def draw_listing(canvas: Canvas, box: Box, code: Listing, view: View, lit: int, waiting: bool = False) -> None:
    theme = canvas.theme
    gutter = 20 + 8 * len(str(len(code.lines)))
    longest = min(max(map(len, code.lines[:500])), WIDEST_FITTED)
    size = max(11, min(17, int(2 * (box.w - gutter - 4) / max(longest, 1))))
    size = min(size, max(14, int(box.h / len(code.lines) - 2.5)))
    pitch = max(size + 2.5, min(box.h / len(code.lines), size * 1.7))
    fits = max(int(box.h / pitch + 0.01), 1)
    middle = max(0, min((view.chosen_line or lit) - 1 - fits // 2, len(code.lines) - fits))
    first = max(0, min(middle + view.code_scroll, len(code.lines) - fits))
    view.code_scroll = first - middle

    for number, line in enumerate(code.lines[first : first + fits], first + 1):
        row = Box(box.left, box.top + (number - first - 1) * pitch, box.w, pitch)
        pointed = canvas.spot(row, "line", number)
        if number == lit:
            canvas.box(row, None if waiting else theme.accent_soft, 6, theme.accent if waiting else None, 2)
            if not waiting:
                canvas.box(Box(row.left, row.top, 4, row.h), theme.accent, 2)
        if number == view.chosen_line:
            canvas.box(row, None, 6, theme.ink, 2)
        stop = number in view.stop_lines
        if stop or pointed:
            canvas.box(Box(row.left + 5, row.centery - 9, gutter - 9, 18), theme.bad if stop else theme.bad_soft, 9)
        canvas.text(
            str(number),
            (row.left + gutter - 10, row.centery),
            13,
            theme.on_strong if stop else theme.muted,
            "code",
            RIGHT_ALIGNED,
        )
        sprite, place = _coloured(line[:200], canvas.px(size), theme), canvas.rect(row)
        canvas.surface.blit(
            sprite,
            (place.left + canvas.px(gutter), place.centery - sprite.height // 2),
            (0, 0, place.w - canvas.px(gutter), sprite.height),
        )
    if fits < len(code.lines):
        thumb = Box(box.right + 3, box.top + box.h * first / len(code.lines), 4, max(box.h * fits / len(code.lines), 8))
        canvas.box(thumb, theme.line, 2)


@lru_cache(maxsize=256)
def _coloured(line: str, size: int, theme: Theme) -> Surface:
    face, line = sprites.font("code", size), sprites.printable(line)
    surface = Surface((face.size(line)[0] + size, face.get_height()), pygame.SRCALPHA)
    for token in _TOKENS.finditer(line):
        word = token[0]
        colour = (
            theme.good
            if word in _GOOD
            else theme.bad
            if word in _BAD
            else theme.accent
            if word in _KEYWORDS
            else theme.ink
        )
        if word.strip() and face.size(word)[0]:
            surface.blit(
                face.render(word, True, theme.muted if word[0] == "#" else colour),
                (face.size(line[: token.start()])[0], 0),
            )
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

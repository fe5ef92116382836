"""The map of the course, and the card that ends a level."""

import math
from collections.abc import Sequence
from itertools import pairwise

from visualizer.draw import actions
from visualizer.draw.bars import GAP
from visualizer.draw.canvas import CENTRED, Box, Canvas, cut, first_that_applies
from visualizer.draw.form import draw_sheet
from visualizer.draw.theme import mix
from visualizer.words import say

COLUMNS = 6
STAR_DELAY, STAR_TIME = 0.22, 0.3  # seconds


def place_of(index: int) -> tuple[int, int]:
    """A level's row and column on the winding path."""
    row, along = divmod(index, COLUMNS)
    return row, COLUMNS - 1 - along if row % 2 else along


def draw_stars(
    canvas: Canvas, centre: tuple[float, float], earned: int, size: float, seconds: float = math.inf
) -> None:
    """Three stars. The earned ones pop in one after another."""
    theme = canvas.theme
    for number in range(3):
        at = (centre[0] + (number - 1) * size * 1.1, centre[1])
        share = min((seconds - STAR_DELAY * number) / STAR_TIME, 1) if number < earned else 0
        grown = round(size * (share + 0.5 * math.sin(share * math.pi))) if share > 0 else 0
        if grown:
            canvas.icon("star", at, grown, theme.marker)
        canvas.icon(
            "hollow-star",
            at,
            max(grown, size),
            theme.queue_ink if grown else mix(theme.card, theme.muted, 0.5),
            weight=0.05,
        )


def draw_map(canvas: Canvas, body: Box, titles: Sequence[str], stars: Sequence[int], chosen: int, about: str) -> None:
    """The last stop is the endless practice."""
    theme = canvas.theme
    footer = canvas.card(cut(body, "bottom", 92, GAP), 14).inflate(-8, 0)
    canvas.button(
        cut(footer, "right", 170, 20).inflate(0, -18),
        f"{say('button.play')}  (Enter)",
        actions.CHOOSE(),
        strong=True,
        size=16,
    )
    canvas.text(titles[chosen], cut(footer, "top", 26, 2).midleft, 19, style="bold", room=footer.w)
    canvas.paragraph(about, footer, 16, theme.muted, middle=True)

    area = canvas.card(body, 16)
    width, height = area.w / COLUMNS, area.h / math.ceil(len(titles) / COLUMNS)
    boxes = [
        Box(area.left + col * width, area.top + row * height, width, height)
        for row, col in map(place_of, range(len(titles)))
    ]
    nodes = [Box(0, 0, 56, 56).move_to(center=(box.centerx, box.centery - 26)) for box in boxes]
    for index, (node, following) in enumerate(pairwise(nodes)):
        colour = theme.good if stars[index] else theme.line
        if node.centery == following.centery:
            canvas.box(node.union(following).inflate(-56, -50), colour, 0)
            continue
        # The path turns outside the titles.
        side = 1 if node.centerx > area.centerx else -1
        turn = Box(0, node.centery - 3, width, height + 6).move_to(centerx=node.centerx)
        with canvas.clipped(canvas.rect(turn.move(side * width / 2, 0))):
            canvas.box(turn, None, 34, colour, 6)
    for index, (box, node) in enumerate(zip(boxes, nodes, strict=True)):
        pointed = canvas.spot(box.inflate(-16, -8), actions.LEVEL(index))
        if index == chosen or pointed:
            canvas.box(node.inflate(14, 14), theme.card, 35, theme.accent if index == chosen else theme.line, 3)
        fill = theme.good if stars[index] else theme.well
        fill = theme.accent if index == chosen else fill
        canvas.box(node, fill, 28, theme.line if fill == theme.well else None, 2)
        endless = index == len(titles) - 1
        canvas.text(
            "∞" if endless else str(index + 1),
            node.center,
            26 if endless else 21,
            theme.ink if fill == theme.well else theme.on_strong,
            "bold",
            CENTRED,
        )
        canvas.text(
            titles[index],
            (node.centerx, node.bottom + 21),
            15,
            style="bold" if index == chosen else "text",
            align=CENTRED,
            room=width - 18,
        )
        if not endless:
            draw_stars(canvas, (node.centerx, node.bottom + 45), stars[index], 20)


def draw_finish(canvas: Canvas, stars: int, seconds: float, summary: str, lesson: str, has_next: bool) -> None:
    canvas = canvas.with_room(620, 440)
    inside = draw_sheet(canvas, 560, 390 if lesson else 310, say(f"game.finished-{stars}"))
    draw_stars(canvas, cut(inside, "top", 104).center, stars, 76, seconds)
    bar = cut(inside, "bottom", 40, 8)
    onward = first_that_applies((not stars, "button.fresh-maze"), (has_next, "button.next")) or "button.done"
    canvas.button(
        cut(bar, "right", 190),
        f"{say(onward)}  (Enter)",
        actions.CHOOSE(),
        strong=True,
    )
    for action in (actions.AGAIN, actions.CLOSE):
        canvas.cut_key_button(bar, "left", action, gap=6)
    canvas.paragraph(summary, cut(inside, "top", 48, 4), 16, canvas.theme.muted, middle=True)
    canvas.paragraph(lesson, inside, 18)

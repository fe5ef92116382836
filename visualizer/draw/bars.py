"""The bars that run across the window: the header, the sentence and a notice."""

from collections.abc import Sequence

from visualizer.draw.canvas import CENTRED, Box, Canvas, cut
from visualizer.draw.theme import Colour
from visualizer.maze import Maze
from visualizer.search.steps import Effect
from visualizer.timeline.moment import Moment
from visualizer.timeline.sentence import sentence
from visualizer.timeline.stops import before_question
from visualizer.words import has, pick, say

MARGIN, GAP = 14, 10


def size_of(maze: Maze) -> str:
    return f"{maze.rows} × {maze.cols}"


def draw_header(
    canvas: Canvas,
    title: str,
    detail: str = "",
    tabs: Sequence[tuple[str, str]] = (),
    chosen: str = "",
    actions: Sequence[str] = (),
) -> Box:
    """Clear the canvas, draw the header, and give the room below it. A tab is a name and its label."""
    body = canvas.whole
    bar = cut(body, "top", 50 if body.h > 600 else 42)
    canvas.page(body.inflate(2, 4))
    canvas.box(Box(0, bar.bottom - 1, bar.w, 2), canvas.theme.line, 0)
    parts = (title, detail, tuple(tabs), chosen, tuple(actions))
    canvas.keep(bar, parts, lambda: _draw_header(canvas, bar, *parts))
    return body.inflate(-2 * MARGIN, -2 * GAP - 2)


def _draw_header(
    canvas: Canvas,
    bar: Box,
    title: str,
    detail: str,
    tabs: Sequence[tuple[str, str]],
    chosen: str,
    actions: Sequence[str],
) -> None:
    theme = canvas.theme
    canvas.box(bar, theme.card, 0)
    middle = bar.centerx
    bar.inflate_ip(-2 * MARGIN, 32 - bar.h)

    tab_width = max((canvas.measure(label, 15, "bold") + 24 for _, label in tabs), default=0)
    tabs_width = len(tabs) * (tab_width + 4)
    labels = {action: say(f"button.{action}") for action in actions}
    for action in actions[:-1]:  # Where room is short, the first buttons go. The last lists them all.
        if sum(canvas.key_button_width(label, name) for name, label in labels.items()) > bar.w - tabs_width - 190:
            del labels[action]
    for action, label in reversed(labels.items()):
        canvas.key_button(cut(bar, "right", canvas.key_button_width(label, action)), label, action)
    if tabs:
        strip = cut(bar, "right", max(tabs_width + 8, bar.right - middle + tabs_width / 2), 8)
        for name, label in tabs:
            canvas.button(cut(strip, "left", tab_width, 4), label, "tab", name, strong=name == chosen)
    used = canvas.text(title, (bar.left + 6, bar.centery), 18, style="bold", room=bar.w - canvas.measure(detail) - 18)
    canvas.text(detail, (bar.left + used + 16, bar.centery + 1), 15, theme.muted)


def draw_notice(canvas: Canvas, body: Box, text: str, action: str | None = None) -> None:
    """A line of information, cut from the top of the body."""
    bar = cut(body, "top", 34, GAP - 2)
    canvas.box(bar, canvas.theme.queued, 10)
    if action:
        label = say(f"button.{action}")
        canvas.key_button(cut(bar, "right", canvas.key_button_width(label, action) + 4).inflate(0, -4), label, action)
    canvas.paragraph(text, bar.inflate(-24, 0), 15, middle=True)


def draw_message(canvas: Canvas, box: Box, tag: str, colour: Colour, text: str) -> None:
    inside = canvas.card(box, 4).inflate(-14, 0)
    chip = cut(inside, "left", max(canvas.measure(tag, 13, "bold") + 22, 96), 12).inflate(0, 26 - inside.h)
    canvas.box(chip, colour, 13)
    canvas.text(tag, chip.center, 13, canvas.theme.on_strong, "bold", CENTRED)
    canvas.paragraph(text, inside, 19, middle=True)


def draw_sentence(canvas: Canvas, box: Box, moment: Moment, code_language: str, asking: bool = False) -> None:
    theme, step, timeline = canvas.theme, moment.step, moment.timeline
    if asking and before_question(timeline, moment.index - 1, timeline.last) == moment.index:
        coming = timeline.step(moment.index + 1)
        draw_message(
            canvas,
            box,
            say("tag.ask"),
            theme.queue_ink,
            say(f"panel.ask-{coming.kind}", cell=coming.cell, value=(coming.value or 0) + 1),
        )
        return
    if step.value is True or moment.effects & (Effect.MARK | Effect.ROUTE):
        colour = theme.good
    elif moment.effects & Effect.RETURN or step.kind == "resume":
        colour = theme.bad
    else:
        colour = (
            theme.bad
            if moment.effects & (Effect.BLOCK | Effect.END)
            else theme.muted
            if moment.bounced
            else theme.accent
        )
    tag = say(f"tag.{step.reason}" if has(f"tag.{step.reason}") else f"tag.{step.kind}")
    point = pick(moment.maze.labels, "note") if not moment.index and timeline.run.source is None else ""
    text = f"{point} {say('panel.begin')}" if point and canvas.key_of else point or sentence(moment, code_language)
    draw_message(canvas, box, tag, colour, text)

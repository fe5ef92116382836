"""The bars that run across the window: the header, the sentence and a notice."""

from collections.abc import Sequence

from visualizer.draw import actions
from visualizer.draw.canvas import CENTRED, Box, Canvas, cut
from visualizer.draw.theme import Colour, Theme
from visualizer.maze import Maze
from visualizer.search.steps import Effect
from visualizer.timeline.moment import Moment
from visualizer.timeline.script import script_of
from visualizer.timeline.sentence import sentence
from visualizer.timeline.stops import before_question
from visualizer.words import has, say

MARGIN, GAP = 14, 10


def size_of(maze: Maze) -> str:
    return f"{maze.rows} × {maze.cols}"


def draw_header(
    canvas: Canvas,
    title: str,
    detail: str = "",
    tabs: Sequence[tuple[str, str]] = (),
    chosen: str = "",
    buttons: Sequence[actions.Plain] = (),
) -> Box:
    """Clear the canvas, draw the header, and give the room below it. A tab is a name and its label."""
    theme, body = canvas.theme, canvas.whole
    bar = cut(body, "top", 50 if body.h > 600 else 42)
    canvas.box(body.inflate(2, 4), theme.page, 0)
    canvas.box(Box(0, bar.bottom - 1, bar.w, 2), theme.line, 0)
    canvas.box(bar, theme.card, 0)
    middle = bar.centerx
    bar.inflate_ip(-2 * MARGIN, 32 - bar.h)

    tab_width = max((canvas.measure(label, 15, "bold") + 24 for _, label in tabs), default=0)
    tabs_width = len(tabs) * (tab_width + 4)
    labels = {action: say(f"button.{action.name}") for action in buttons}
    for action in buttons[:-1]:  # Where room is short, the first buttons go. The last lists them all.
        if sum(canvas.key_button_width(label, name) for name, label in labels.items()) > bar.w - tabs_width - 190:
            del labels[action]
    for action in reversed(labels):
        canvas.cut_key_button(bar, "right", action)
    if tabs:
        strip = cut(bar, "right", max(tabs_width + 8, bar.right - middle + tabs_width / 2), 8)
        for name, label in tabs:
            canvas.button(cut(strip, "left", tab_width, 4), label, actions.TAB(name), strong=name == chosen)
    used = canvas.text(title, (bar.left + 6, bar.centery), 18, style="bold", room=bar.w - canvas.measure(detail) - 18)
    canvas.text(detail, (bar.left + used + 16, bar.centery + 1), 15, theme.muted)
    return body.inflate(-2 * MARGIN, -2 * GAP - 2)


def draw_notice(canvas: Canvas, body: Box, text: str, action: actions.Plain | None = None) -> None:
    """A line of information, cut from the top of the body."""
    bar = cut(body, "top", 34, GAP - 2)
    canvas.box(bar, canvas.theme.queued, 10)
    if action:
        label = say(f"button.{action.name}")
        canvas.key_button(cut(bar, "right", canvas.key_button_width(label, action) + 4).inflate(0, -4), label, action())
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
    script = script_of(timeline.run, code_language)
    names = (f"{timeline.run.panels.container.name}.{step.reason}", step.reason, step.kind)
    tag = say(next(filter(has, (f"tag.{name}" for name in names))))
    text = "" if moment.index else script.opening(moment)
    if text and canvas.interactive:
        text += f" {say('panel.begin')}"
    draw_message(canvas, box, tag, _mood(moment, theme), text or sentence(moment, code_language))


def _mood(moment: Moment, theme: Theme) -> Colour:
    hands_back = moment.effects & Effect.RETURN or moment.step.kind == "resume"
    is_plain = moment.step.kind == "line" or (moment.step.reason == "own-end" and moment.step.value is None)
    if is_plain:
        return theme.muted
    counts_something = hands_back and moment.step.value
    if moment.step.value is True or counts_something or moment.effects & (Effect.MARK | Effect.ROUTE | Effect.TALLY):
        return theme.good
    if moment.step.reason in ("spread", "counted", "filled"):
        return theme.accent
    if hands_back or moment.effects & (Effect.BLOCK | Effect.END):
        return theme.bad
    return theme.muted if moment.bounced else theme.accent

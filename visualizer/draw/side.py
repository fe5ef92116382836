"""The side panel: the call stack or the queue, or the tree in their place."""

from functools import lru_cache
from itertools import islice

from pygame import SRCALPHA, Surface

from visualizer.draw import actions
from visualizer.draw.canvas import CENTRED, RIGHT_ALIGNED, Box, Canvas, cut, first_that_applies
from visualizer.draw.theme import Theme
from visualizer.draw.tree import draw_tree
from visualizer.draw.view import View
from visualizer.maze import Direction
from visualizer.search.run import CALLS
from visualizer.search.steps import Effect
from visualizer.timeline.moment import FAILED, SUCCEEDED, WAITING, Moment
from visualizer.timeline.script import script_of
from visualizer.words import has, say, spell

DEEPEST_SCROLL = 20_000  # calls; reaching one means walking down to it


def draw_side(canvas: Canvas, box: Box, moment: Moment, view: View, tabs: bool = True) -> None:
    theme, container = canvas.theme, moment.run.panels.container
    load, draw_rows = (moment.depth, _draw_calls) if container is CALLS else (moment.queued, _draw_waiting)
    if moment.run.panels.calls_too and not view.tree:
        calls = canvas.card(cut(box, "bottom", box.h / 2, 8), 10)
        canvas.text(say("panel.calls"), cut(calls, "top", 24, 4).move(6, 0).midleft, style="bold")
        if moment.depth:
            _draw_calls(canvas, calls, moment, view)
    inside = canvas.card(box, 10)
    heading = cut(inside, "top", 28, 6)
    names = [f"panel.{container.name}", "panel.tree"]
    for name in names if tabs and canvas.interactive else [names[view.tree]]:
        tab = cut(heading, "left", canvas.measure(say(name), 15, "bold") + 16, 2)
        if tabs and canvas.interactive:
            canvas.button(tab, say(name), actions.TREE(), quiet=name != names[view.tree])
        else:
            canvas.text(say(name), (tab.left + 6, tab.centery), style="bold")
    size = say(f"panel.{container.name}.size", count=load)
    if canvas.measure(size, 14) > heading.w - 6:
        size = spell(load)
    canvas.text(size, (heading.right - 4, heading.centery), 14, theme.muted, align=RIGHT_ALIGNED, room=heading.w - 4)

    if not load and not (view.tree and moment.index):
        canvas.text(say("panel.empty"), inside.center, 15, theme.muted, align=CENTRED)
    elif view.tree:
        draw_tree(canvas, inside, moment, view)
    else:
        draw_rows(canvas, inside, moment, view)


def _fit(canvas: Canvas, box: Box, count: int, view: View, extra: float = 0) -> tuple[float, int, int]:
    """The height of a row, how many to pass over, and how many to show."""
    pitch = max(29, min(44, (box.h - extra) / count))
    shown = count if count * pitch <= box.h - extra + 1 else max(1, int((box.h - extra - 20) / pitch))
    farthest = max(min(count - shown, DEEPEST_SCROLL), 0)
    canvas.spot(box, actions.SIDE(range(farthest + 1)))
    return pitch, max(0, min(view.side_scroll, farthest)), shown


def _draw_more(canvas: Canvas, box: Box, above: int, below: int) -> None:
    parts = [
        say(key, count=count) for key, count in (("panel.more-above", above), ("panel.more-below", below)) if count
    ]
    if parts:
        canvas.text(" · ".join(parts), (box.centerx, box.top + 10), 13, canvas.theme.muted, align=CENTRED, room=box.w)


def _draw_calls(canvas: Canvas, box: Box, moment: Moment, view: View) -> None:
    theme, run, script = canvas.theme, moment.run, script_of(moment.run, view.code_language)
    handed_back = moment.step.kind == "resume" or moment.effects & Effect.RETURN
    if handed_back or box.h > 200:  # The strip stays, so that the calls do not jump when a value passes.
        strip = cut(box, "top", 24, 4)
        if handed_back and script.value_at(moment, moment.index):
            key = "panel.receives" if moment.step.kind == "resume" else "panel.returns"
            text = say(key, value=script.value_at(moment, moment.index))
            fill, ink = (theme.good_soft, theme.good) if moment.step.value else (theme.bad_soft, theme.bad)
            canvas.box(strip, fill, 12)
            canvas.text(text, strip.center, 14, ink, "bold", CENTRED, strip.w - 12)

    pitch, skipped, shown = _fit(canvas, box, moment.depth, view)
    for call in islice(moment.stack(), skipped, skipped + shown):
        row, cell = cut(box, "top", pitch - 4, 4), moment.cell_of(call)
        running = call == moment.call
        pointed = canvas.spot(row, actions.CALL(call, cell)) or cell == view.pointed
        edge = first_that_applies((running, theme.accent), (call == view.selected, theme.ink), (pointed, theme.line))
        canvas.box(row, theme.accent_soft if running else theme.well, 8, edge, 2)
        row.inflate_ip(-16, 0)
        if run.order:
            chip, tried = min(24, row.h - 4, row.w / 2.5 / len(run.order)), moment.tried(call)
            chips = _chips(tuple((way, tried.get(way)) for way in run.order), canvas.px(chip), theme)
            canvas.stamp(chips, canvas.rect(cut(row, "right", chips.width / canvas.scale, 3)).center)
        labels = script.call_labels(moment, call)
        size = max(13, min(15, int(1.9 * row.w / len(labels[0]))))  # A letter is half as wide as it is high.
        label = labels[0] if len(labels[0]) * size <= 1.9 * row.w else labels[-1]
        canvas.text(label, row.midleft, size, style="code", room=row.w)
    _draw_more(canvas, box, skipped, moment.depth - shown - skipped)


@lru_cache(maxsize=128)
def _chips(outcomes: tuple[tuple[Direction, str | None], ...], size: int, theme: Theme) -> Surface:
    """An arrow for each direction, which shows what has become of it."""
    looks = {
        FAILED: (theme.bad_soft, theme.bad),
        WAITING: (theme.accent, theme.on_strong),
        SUCCEEDED: (theme.good, theme.on_strong),
    }
    gap = size // 8
    canvas = Canvas(Surface((len(outcomes) * (size + gap) - gap, size), SRCALPHA), 1, theme)
    row = canvas.whole
    for way, outcome in outcomes:
        box, (fill, ink) = cut(row, "left", size, gap), looks.get(outcome or "", (theme.card, theme.muted))
        canvas.box(box, fill, size / (2 if outcome == SUCCEEDED else 5))
        canvas.icon("arrow", box.center, size * 0.58, ink, way)
        if outcome == FAILED:
            canvas.icon("slash", box.center, size * 0.85, ink, weight=0.055)
    return canvas.surface


def _draw_waiting(canvas: Canvas, box: Box, moment: Moment, view: View) -> None:
    theme, run = canvas.theme, moment.timeline.run
    pitch, skipped, shown = _fit(canvas, box, moment.queued, view, extra=48 * run.panels.ranks)
    heading = next(filter(has, (f"search.{run.name}.rank", "search.rank"))) if run.panels.ranks else None
    on_top = run.panels.container.newest_first
    rank, drawn, next_out = None, 0, "panel.top" if on_top else "panel.next-out"
    for entry in moment.frontier(skipped, shown):
        if heading and entry.rank != rank:
            if drawn and box.h < pitch + 24:
                break
            rank = entry.rank
            canvas.text(say(heading, rank=rank), cut(box, "top", 22, 2).move(6, 0).midleft, 14, theme.muted, "bold")
        if drawn and box.h < pitch - 4:
            break
        row, fresh = cut(box, "top", pitch - 4, 4), entry.joined == moment.index
        pointed = canvas.spot(row, actions.NODE(entry.joined, entry.cell)) or entry.cell == view.pointed
        canvas.box(row, theme.queued, 8, first_that_applies((fresh, theme.accent), (pointed, theme.queue_ink)), 2)
        used = canvas.text(spell(entry.cell), (row.left + 10, row.centery), 15, style="code")
        is_next = not (drawn or skipped or view.asking)
        tag = first_that_applies((fresh and not (is_next and on_top), "panel.just-added"), (is_next, next_out))
        if tag:
            canvas.text(
                say(tag),
                (row.right - 10, row.centery),
                14,
                theme.queue_ink,
                align=RIGHT_ALIGNED,
                room=row.w - used - 26,
            )
        drawn += 1
    _draw_more(canvas, box, skipped, moment.queued - drawn - skipped)

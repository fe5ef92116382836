"""The side panel: the call stack or the queue, or the tree in their place."""

from functools import lru_cache
from itertools import islice

from pygame import SRCALPHA, Surface

from visualizer.draw.canvas import CENTRED, RIGHT_ALIGNED, Box, Canvas, cut
from visualizer.draw.theme import Theme
from visualizer.draw.tree import draw_tree
from visualizer.draw.view import View
from visualizer.maze import Direction
from visualizer.search.steps import NOWHERE, Effect
from visualizer.timeline.moment import FAILED, SUCCEEDED, WAITING, Moment
from visualizer.words import has, say, spell

DEEPEST_SCROLL = 20_000  # calls; reaching one means walking down to it


def draw_side(canvas: Canvas, box: Box, moment: Moment, view: View, tabs: bool = True) -> None:
    theme, queue = canvas.theme, moment.timeline.has_queue
    inside = canvas.card(box, 10)
    canvas.spot(box, "side")
    heading = cut(inside, "top", 28, 6)
    names = ["panel.queue" if queue else "panel.stack", "panel.tree"]
    for name in names if tabs and canvas.key_of else [names[view.tree]]:
        tab = cut(heading, "left", canvas.measure(say(name), 15, "bold") + 16, 2)
        if tabs and canvas.key_of:
            canvas.button(tab, say(name), "tree", quiet=name != names[view.tree])
        else:
            canvas.text(say(name), (tab.left + 6, tab.centery), style="bold")
    size = say("panel.waiting", count=moment.queued) if queue else say("panel.depth", count=moment.depth)
    if canvas.measure(size, 14) > heading.w - 6:
        size = spell(moment.queued if queue else moment.depth)
    canvas.text(size, (heading.right - 4, heading.centery), 14, theme.muted, align=RIGHT_ALIGNED, room=heading.w - 4)

    if not (moment.queued if queue else moment.depth) and not (view.tree and moment.index):
        canvas.text(say("panel.empty"), inside.center, 15, theme.muted, align=CENTRED)
    elif view.tree:
        draw_tree(canvas, inside, moment, view)
    elif queue:
        _draw_queue(canvas, inside, moment, view)
    else:
        _draw_stack(canvas, inside, moment, view)


def _fit(box: Box, count: int, view: View, extra: float = 0) -> tuple[float, int]:
    """The height of a row, and how many to show. Keeps the scrolling in range."""
    pitch = max(29, min(44, (box.h - extra) / count))
    shown = count if count * pitch <= box.h - extra + 1 else max(1, int((box.h - extra - 20) / pitch))
    view.side_scroll = max(0, min(view.side_scroll, count - shown, DEEPEST_SCROLL))
    return pitch, shown


def _draw_more(canvas: Canvas, box: Box, above: int, below: int) -> None:
    parts = [
        say(key, count=count) for key, count in (("panel.more-above", above), ("panel.more-below", below)) if count
    ]
    if parts:
        canvas.text(" · ".join(parts), (box.centerx, box.top + 10), 13, canvas.theme.muted, align=CENTRED, room=box.w)


def truth(value: int, code_language: str) -> str:
    return str(bool(value)).lower() if code_language == "java" else str(bool(value))


def _draw_stack(canvas: Canvas, box: Box, moment: Moment, view: View) -> None:
    theme, timeline = canvas.theme, moment.timeline
    handed_back = moment.step.kind == "resume" or moment.effects & Effect.RETURN
    if handed_back or box.h > 200:  # The strip stays, so that the calls do not jump when a value passes.
        strip = cut(box, "top", 24, 4)
        if handed_back:
            note, value = moment.note(moment.index), moment.step.value or 0
            text = say(
                "panel.receives" if moment.step.kind == "resume" else "panel.returns",
                value=note.text if note else truth(value, view.code_language),
            )
            canvas.box(strip, theme.good_soft if value else theme.bad_soft, 12)
            canvas.text(text, strip.center, 14, theme.good if value else theme.bad, "bold", CENTRED, strip.w - 12)

    pitch, shown = _fit(box, moment.depth, view)
    for call in islice(moment.stack(), view.side_scroll, view.side_scroll + shown):
        row, cell = cut(box, "top", pitch - 4, 4), moment.cell_of(call)
        running = call == moment.call
        pointed = canvas.spot(row, "call", call, cell) or cell == view.pointed
        edge = theme.accent if running else theme.ink if call == view.selected else theme.line if pointed else None
        canvas.box(row, theme.accent_soft if running else theme.well, 8, edge, 2)
        note = moment.note(moment.began(call))
        label = note.text if note else ("findPath" if view.code_language == "java" else "find_path") + spell(cell)
        row.inflate_ip(-16, 0)
        if cell[0] != NOWHERE and timeline.run.order:
            chip, tried = min(24, row.h - 4, row.w / 10), moment.tried(call)
            chips = _chips(tuple((way, tried.get(way)) for way in timeline.run.order), canvas.px(chip), theme)
            canvas.stamp(chips, canvas.rect(cut(row, "right", chips.width / canvas.scale, 3)).center)
        size = max(13, min(15, int(1.9 * row.w / len(label))))  # A letter is half as wide as it is high.
        if not note and len(label) * size > 1.9 * row.w:
            label = spell(cell)
        canvas.text(label, row.midleft, size, style="code", room=row.w)
    _draw_more(canvas, box, view.side_scroll, moment.depth - shown - view.side_scroll)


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


def _draw_queue(canvas: Canvas, box: Box, moment: Moment, view: View) -> None:
    theme, run = canvas.theme, moment.timeline.run
    pitch, shown = _fit(box, moment.queued, view, extra=48)
    heading = next(filter(has, (f"search.{run.name}.rank", "search.rank"))) if run.source is None else None
    rank, drawn = None, 0
    for entry in moment.frontier(view.side_scroll, shown):
        if heading and entry.rank != rank:
            if drawn and box.h < pitch + 24:
                break
            rank = entry.rank
            canvas.text(say(heading, rank=rank), cut(box, "top", 22, 2).move(6, 0).midleft, 14, theme.muted, "bold")
        if drawn and box.h < pitch - 4:
            break
        row, fresh = cut(box, "top", pitch - 4, 4), entry.joined == moment.index
        pointed = canvas.spot(row, "node", entry.joined, entry.cell) or entry.cell == view.pointed
        canvas.box(row, theme.queued, 8, theme.accent if fresh else theme.queue_ink if pointed else None, 2)
        used = canvas.text(spell(entry.cell), (row.left + 10, row.centery), 15, style="code")
        tag = (
            "panel.just-added"
            if fresh
            else "panel.next-out"
            if not (drawn or view.side_scroll or view.asking)
            else None
        )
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
    _draw_more(canvas, box, view.side_scroll, moment.queued - drawn - view.side_scroll)

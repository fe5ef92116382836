"""The tree panel: a row for each depth or level."""

import pygame

from visualizer.draw import actions
from visualizer.draw.canvas import CENTRED, RIGHT_ALIGNED, Box, Canvas, cut, first_that_applies
from visualizer.draw.view import View
from visualizer.search.run import CALLS
from visualizer.search.steps import Effect
from visualizer.timeline.moment import Moment
from visualizer.timeline.script import Script, script_of
from visualizer.timeline.tree import Node, tree_rows
from visualizer.words import spell, voice

LEAST_PITCH, NODE_HEIGHT, GAP = 28, 19, 4


def draw_tree(canvas: Canvas, box: Box, moment: Moment, view: View) -> None:
    theme, queue = canvas.theme, moment.run.panels.container is not CALLS
    script = None if queue else script_of(moment.run)
    ruler = cut(box, "left", canvas.measure(spell(max(moment.depth, moment.count(Effect.LEVEL), 10)), 12) + 4, 6)
    labels: dict[int, str] = {}

    def width(node: Node) -> float:
        if node.id not in labels:
            labels[node.id] = _label(moment, node, script)
        return GAP + (NODE_HEIGHT if node.bare else len(labels[node.id]) * 6.5 + 14)

    level, rows = tree_rows(moment, max(2, int(box.h / LEAST_PITCH)), box.w, width)
    pitch = min(40, box.h / max(len(rows), 1))
    boxes: dict[Node, Box] = {}
    for depth, row in enumerate(rows):
        y = box.top + depth * pitch + NODE_HEIGHT / 2
        canvas.text(spell(level + depth), (ruler.right, y), 12, theme.muted, align=RIGHT_ALIGNED)
        # Brothers and sisters are centred under their parent, then nudged apart and back into the panel.
        left = box.left
        for node in row:
            if node is row[0] or node.parent is not row[row.index(node) - 1].parent:
                family = sum(width(other) for other in row if other.parent is node.parent)
                left = max(left, (boxes[node.parent].centerx if node.parent else box.centerx) - (family - GAP) / 2)
            boxes[node] = Box(left, y - NODE_HEIGHT / 2, width(node) - GAP, NODE_HEIGHT)
            left += width(node)
        right = box.right
        for node in reversed(row):
            boxes[node].right = min(boxes[node].right, right)
            right = boxes[node].left - GAP

    for node, place in boxes.items():
        if node.parent:
            ends = canvas.rect(boxes[node.parent]).midbottom, canvas.rect(place).midtop
            pygame.draw.aaline(
                canvas.surface, theme.accent if node.live else theme.muted, *ends, canvas.px(3) if node.live else 1
            )
    for node, place in boxes.items():
        pointed = canvas.spot(place, actions.NODE(node.step, node.cell)) or node.cell == view.pointed
        if node.live and not (node.finished and not queue):
            fill, ink = theme.accent, theme.on_strong
        elif queue:
            fill, ink = (theme.near if node.finished else theme.queued), theme.ink
        else:
            fill, ink = (
                (theme.good_soft, theme.good)
                if node.finished and moment.timeline.value(node.finished)
                else (theme.bad_soft, theme.bad)
            )
        edge = first_that_applies((pointed, theme.ink), (queue and not node.finished, theme.queue_ink))
        canvas.box(place, fill, NODE_HEIGHT / 2, edge, 2 if pointed else 1)
        canvas.text(labels[node.id], place.center, 13, ink, "code", CENTRED)
        if node.folded:
            canvas.text("…", (place.centerx, place.bottom + 1), 14, theme.muted, "bold", CENTRED)


def _label(moment: Moment, node: Node, script: Script | None) -> str:
    """A cell; with a script, a call and what it has returned."""
    name = f"{node.cell[0] + voice.origin},{node.cell[1] + voice.origin}"
    if not script:
        return name
    if not moment.timeline.event(node.step).placed:
        name = script.call_labels(moment, node.id)[0].partition("(")[0][:10]
    if not node.finished:
        return name
    result = script.value_at(moment, node.finished)
    result = result[0] if result in ("True", "False") else result[:5]
    return result[:1] if node.bare else f"{name} {result}"

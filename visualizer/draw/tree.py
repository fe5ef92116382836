"""The tree panel: a row for each depth or level."""

import pygame

from visualizer.draw.canvas import CENTRED, RIGHT_ALIGNED, Box, Canvas, cut
from visualizer.draw.view import View
from visualizer.search.steps import NOWHERE, Effect
from visualizer.timeline.moment import Moment
from visualizer.timeline.tree import Node, tree_rows
from visualizer.words import spell, voice

LEAST_PITCH, NODE_HEIGHT, GAP = 28, 19, 4


def draw_tree(canvas: Canvas, box: Box, moment: Moment, view: View) -> None:
    theme, queue = canvas.theme, moment.timeline.has_queue
    ruler = cut(box, "left", canvas.measure(spell(max(moment.depth, moment.count(Effect.LEVEL), 10)), 12) + 4, 6)
    labels: dict[int, str] = {}

    def width(node: Node) -> float:
        if node.id not in labels:
            labels[node.id] = _label(moment, node, queue)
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
        pointed = canvas.spot(place, "node", node.step, node.cell) or node.cell == view.pointed
        if node.live and not (node.finished and not queue):
            fill, ink = theme.accent, theme.on_strong
        elif queue:
            fill, ink = (theme.near if node.finished else theme.queued), theme.ink
        else:
            fill, ink = (theme.good_soft, theme.good) if node.value else (theme.bad_soft, theme.bad)
        edge = theme.ink if pointed else theme.queue_ink if queue and not node.finished else None
        canvas.box(place, fill, NODE_HEIGHT / 2, edge, 2 if pointed else 1)
        canvas.text(labels[node.id], place.center, 13, ink, "code", CENTRED)
        if node.folded:
            canvas.text("…", (place.centerx, place.bottom + 1), 14, theme.muted, "bold", CENTRED)


def _label(moment: Moment, node: Node, queue: bool) -> str:
    name = f"{node.cell[0] + voice.origin},{node.cell[1] + voice.origin}"
    if queue:
        return name
    result = "T" if node.value else "F"
    if note := moment.note(node.step):
        name = note.text.partition("(")[0][:10] if node.cell[0] == NOWHERE else name
        returned = moment.note(moment.timeline.call_ends[node.id]) if node.finished else None
        result = returned.text[:5] if returned and returned.text not in ("True", "False") else result
    return result[:1] if node.bare else f"{name} {result}" if node.finished else name

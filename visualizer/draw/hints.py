"""Words that float over a screen for a moment."""

from pygame import Rect

from visualizer.draw.canvas import CENTRED, Box, Canvas


def draw_toast(canvas: Canvas, text: str) -> None:
    lines = canvas.wrap(text, min(canvas.whole.w - 80, 820), 16)[:4]
    box = Box(0, 0, max(canvas.measure(line, 16) for line in lines) + 36, 22 * len(lines) + 18)
    box.midbottom = (canvas.whole.centerx, canvas.whole.bottom - 172)
    canvas.box(box, canvas.theme.ink, 12)
    for number, line in enumerate(lines):
        canvas.text(line, (box.centerx, box.top + 20 + 22 * number), 16, canvas.theme.card, align=CENTRED)


def draw_tooltip(canvas: Canvas, over: Rect, text: str, key: str) -> None:
    text = f"{text}  ({key})" if key else text
    box = Box(0, 0, canvas.measure(text, 14) + 20, 28)
    box.midbottom = (over.centerx / canvas.scale, over.top / canvas.scale - 6)
    if box.top < 0:
        box.top = over.bottom / canvas.scale + 6
    box.clamp_ip(canvas.whole.inflate(-8, -8))
    canvas.box(box, canvas.theme.ink, 7)
    canvas.text(text, box.center, 14, canvas.theme.card, align=CENTRED)

"""A body for each call: the running one is awake, those that wait are asleep, and an answer passes between them."""

from itertools import islice

from visualizer.draw.camera import Grid
from visualizer.draw.canvas import CENTRED, Box, Canvas
from visualizer.search.steps import Effect
from visualizer.timeline.moment import Moment

MOST_ROBOTS = 120


def draw_robots(canvas: Canvas, grid: Grid, moment: Moment, answer: str) -> None:
    theme, size = canvas.theme, grid.size / canvas.scale
    cells = [moment.cell_of(call) for call in islice(moment.stack(), MOST_ROBOTS)]
    for at, cell in reversed(list(enumerate(cells))):
        # A call that is off the board stands on its edge.
        place = min(max(cell[0], -0.6), grid.maze.rows - 0.4), min(max(cell[1], -0.6), grid.maze.cols - 0.4)
        x, y = (part / canvas.scale for part in grid.centre(place))
        _draw_robot(canvas, (x, y), size * (0.44 if at else 0.62), is_awake=not at)
        if not at and answer and (moment.effects & Effect.RETURN or moment.step.kind == "resume"):
            bubble = Box(0, 0, canvas.measure(answer, 15, "bold") + 20, 26).move_to(center=(x, y - size * 0.56))
            is_news = answer.lstrip("-").isdecimal() or moment.step.value
            canvas.box(bubble, theme.good if is_news else theme.bad, 13, theme.card, 2)
            canvas.text(answer, bubble.center, 15, theme.on_strong, "bold", CENTRED)


def _draw_robot(canvas: Canvas, centre: tuple[float, float], width: float, is_awake: bool) -> None:
    theme = canvas.theme
    colour, body = theme.accent if is_awake else theme.good, Box(0, 0, width, width * 0.8).move_to(center=centre)
    canvas.box(Box(0, 0, width * 0.07, width * 0.2).move_to(midbottom=body.midtop), colour, 0)
    canvas.box(
        Box(0, 0, width * 0.2, width * 0.2).move_to(center=(body.centerx, body.top - width * 0.2)), colour, width
    )
    canvas.box(body, colour, width * 0.3)
    for side in (-1, 1):
        eye = Box(0, 0, width * 0.28, width * (0.28 if is_awake else 0.07)).move_to(center=centre)
        canvas.box(eye := eye.move(side * width * 0.2, -width * 0.06), theme.on_strong, width * 0.14)
        if is_awake:
            canvas.box(eye.inflate(-width * 0.15, -width * 0.15), theme.ink, width * 0.07)

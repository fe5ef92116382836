"""The column of tools beside a board that is edited."""

from collections.abc import Mapping, Sequence

from visualizer.draw import actions
from visualizer.draw.actions import Plain
from visualizer.draw.canvas import Box, Canvas, cut
from visualizer.words import say


def draw_tools(
    canvas: Canvas, box: Box, tools: Mapping[str, Plain | None], chosen: str, buttons: Sequence[Plain], **facts: object
) -> None:
    """Tools for the mouse, each with the action whose key does the same; then buttons."""
    inside = canvas.card(box, 10)
    canvas.button(cut(inside, "bottom", 38, 4), say("button.done"), actions.DONE(), strong=True)
    pitch = min(40, (inside.h - 10) / (len(tools) + len(buttons)))
    for tool, action in tools.items():
        canvas.key_button(
            cut(inside, "top", pitch - 2, 2),
            say(f"app.tool-{tool}", **facts),
            actions.TOOL(tool),
            chosen=tool == chosen,
            key_of=action,
        )
    canvas.box(cut(inside, "top", 9).inflate(0, -8), canvas.theme.line, 0)
    for action in buttons:
        canvas.key_button(cut(inside, "top", pitch - 2, 2), say(f"button.{action.name}"), action())

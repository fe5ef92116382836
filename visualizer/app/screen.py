"""What every screen has in common.

The shell turns input into calls named `GESTURE_ACTION`. A key or a click is `do`; the other gestures are `press`,
`drag`, `wheel` and `other` (the right button). The action comes from the key table or from the spot under the mouse.
"""

from typing import TYPE_CHECKING

from visualizer.draw.canvas import Canvas

if TYPE_CHECKING:
    from visualizer.app.shell import App


class Screen:
    groups: tuple[str, ...] = ("window",)  # of the key table
    overlay = False  # drawn over the screen beneath it
    typing = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. True if that calls for a new frame."""
        return False

    def work(self) -> bool:
        """Do a millisecond of what can be done between frames. False if there is nothing."""
        return False

    def key(self, chord: str) -> bool:
        """A chance to take a key before the table does."""
        return False

    def text(self, typed: str, finished: bool) -> None:
        """Characters, while `typing`."""

    def closed(self) -> None:
        """Called once the screen is gone."""

    def do_close(self) -> None:
        self.app.close(self)

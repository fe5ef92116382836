"""Small screens that lie over another: a form, a progress bar, and the blank."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Any

from visualizer.app import clipboard, keys
from visualizer.app.jobs import Job
from visualizer.app.screen import Screen
from visualizer.draw.canvas import Box, Canvas, cut
from visualizer.draw.form import Button, Choice, Field, TextField, draw_form, draw_sheet
from visualizer.words import BadInput, say

if TYPE_CHECKING:
    from visualizer.app.shell import App

LONGEST_ENTRY = 400


class Dialog(Screen):
    """Enter presses the first button, or the one with the focus. Esc always cancels."""

    overlay = True

    def __init__(
        self, app: "App", title: str, message: str = "", fields: Sequence[Field] = (), buttons: Sequence[Button] = ()
    ) -> None:
        super().__init__(app)
        self.title, self.message, self.fields = title, message, fields
        self.buttons: list[Button] = [*buttons, (say("button.cancel" if buttons else "button.ok"), lambda: None)]
        self.field: Field | None = None
        self._taken_early = ""  # a syllable that the input method may yet send as finished
        self._focus_on(0)

    def _finish_syllable(self) -> None:
        """A click, and on macOS any key, arrives while the input method still holds the last syllable."""
        if isinstance(self.field, TextField) and (syllable := self.field.composing):
            self._insert(syllable, True)
            self._taken_early = syllable
            self.app.window.want_text(False)  # This makes it let go. The next frame turns it on again.

    def _focus_on(self, index: int) -> None:
        self._finish_syllable()
        self.focus = index % (len(self.fields) + len(self.buttons))
        self.field = self.fields[self.focus] if self.focus < len(self.fields) else None
        self.typing = isinstance(self.field, TextField)

    def draw(self, canvas: Canvas) -> None:
        draw_form(canvas, self.title, self.message, self.fields, self.buttons, self.focus)

    def key(self, chord: str) -> bool:
        field, sideways = self.field, {"left": -1, "right": 1}.get(chord, 0)
        if chord == "enter" or (chord == "space" and not field):
            self.app.act("do", "button", max(self.focus - len(self.fields), 0))
        elif chord in ("tab", "down", "shift+tab", "up") or (sideways and not field):
            self._focus_on(self.focus + (sideways or (1 if chord in ("tab", "down") else -1)))
        elif sideways:
            self.do_field(self.focus, sideways)
        elif isinstance(field, TextField) and chord in ("backspace", "delete"):
            if not field.composing:  # Or else the input method takes a letter off its syllable.
                field.text, field.selected = "" if field.selected else field.text[:-1], False
        elif isinstance(field, TextField) and chord == "ctrl+v":
            self._finish_syllable()
            self.app.attempt(lambda: self._insert(" ".join(clipboard.get().split()), True))
        elif isinstance(field, TextField) and chord == "ctrl+a":
            self._finish_syllable()
            field.selected = True
        else:
            return chord not in keys.chords_of("close", "quit", "full_screen")
        return True

    def text(self, typed: str, finished: bool) -> None:
        repeated = finished and typed == self._taken_early
        if typed:
            self._taken_early = ""
        if not repeated:
            self._insert(typed, finished)

    def _insert(self, typed: str, finished: bool) -> None:
        typed = "".join(filter(str.isprintable, typed))
        if isinstance(field := self.field, TextField) and (typed or field.composing):
            kept = "" if field.selected else field.text
            field.text, field.composing = ((kept + typed)[:LONGEST_ENTRY], "") if finished else (kept, typed)
            field.selected = False

    def do_field(self, index: int, by: int) -> None:
        again = index == self.focus
        self._focus_on(index)
        if isinstance(self.field, Choice):
            self.field.index = (self.field.index + by) % len(self.field.options)
        elif self.field and by and self.field.step and self.field.text.isdecimal():
            self.field.text = str(max(int(self.field.text) + by * self.field.step, 1))
        elif self.field:
            self.field.selected = not again

    def do_button(self, index: int) -> None:
        self._finish_syllable()
        self.app.close(self)
        try:
            self.buttons[index][1]()
        except (BadInput, OSError):
            self.app.show(self)  # What was typed waits behind the message.
            raise


class Working(Screen):
    """Shown while a job runs. Closing it cancels the job."""

    overlay = True

    def __init__(self, app: "App", title: str, job: Job[Any], finish: Callable[[], None]) -> None:
        super().__init__(app)
        self.title, self.job, self.finish = title, job, finish

    def update(self, seconds: float) -> bool:
        if self.job.done():
            self.app.close(self)
            self.finish()
        return True

    def closed(self) -> None:
        self.job.cancel()

    def key(self, chord: str) -> bool:
        return chord not in ("esc", "ctrl+q")

    def draw(self, canvas: Canvas) -> None:
        inside = draw_sheet(canvas, 460, 150, self.title)
        bar = cut(inside, "top", 12)
        canvas.box(bar, canvas.theme.well, 6)
        if self.job.share is None:
            done = Box(bar.left + abs(perf_counter() % 2 - 1) * (bar.w - 90), bar.top, 90, bar.h)
        else:
            done = Box(bar.topleft, (max(12, round(bar.w * min(self.job.share, 1) / 4) * 4), bar.h))
        canvas.box(done, canvas.theme.accent, 6)
        label = say("button.cancel")
        canvas.key_button(
            cut(cut(inside, "bottom", 34), "right", canvas.key_button_width(label, "close")), label, "close"
        )


class Blank(Screen):
    """Black, until any key or click."""

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill("black")
        canvas.spot(canvas.whole, "wake")

    def key(self, chord: str) -> bool:
        if chord != "ctrl+q":
            self.do_close()
        return chord != "ctrl+q"

    def do_wake(self) -> None:
        self.do_close()

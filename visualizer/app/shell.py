"""The loop, the stack of screens, and the actions that work on every screen."""

from collections.abc import Callable
from functools import partial
from time import perf_counter, sleep
from typing import Any, TypeVar

import pygame

from visualizer.app import keys, pauses
from visualizer.app.controls import Controls
from visualizer.app.crash import report_crash, rescuing
from visualizer.app.desk import Desk
from visualizer.app.dialog import Blank, Dialog, Working
from visualizer.app.help import Help
from visualizer.app.jobs import Job
from visualizer.app.screen import Screen
from visualizer.app.settings import Settings
from visualizer.app.window import Window
from visualizer.draw.canvas import Canvas, scale_for
from visualizer.draw.hints import draw_toast, draw_tooltip
from visualizer.draw.theme import THEMES
from visualizer.meter import Meter
from visualizer.words import LANGUAGES, BadInput, Phrase, explain, has, say, voice

FRAME = 1 / 60
IDLE_NAP, BUSY_NAP = 0.012, 0.002
LEAST_WORK = 0.004
TOOLTIP_DELAY = 0.5
INSTANT = 0.03  # A job that ends within this shows no progress bar.
RESERVE = 96 * 2**20  # Never touched, so it takes no RAM. Given back, it leaves room for a rescue when memory runs out.

T = TypeVar("T")


class App:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.window = settings, Window()
        self.controls, self.desk = Controls(self), Desk(self)
        self.screens: list[Screen] = []
        self.running = True
        self._toast: tuple[Phrase, float] | None = None
        self._stale, self._moving, self._tooltip = True, False, False
        self._updated = self.frame_due = perf_counter()
        self._cards: list[pygame.Rect] = []  # as the last frame had them
        self._backdrop: tuple[object, pygame.Surface] | None = None

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def run(self) -> int:
        pauses.tune()
        reserve = bytes(RESERVE)
        try:
            with rescuing(self.desk):
                while self.running:
                    if not self.tick():
                        sleep(BUSY_NAP if self._stale or self._moving else IDLE_NAP)
        except Exception as error:
            del reserve
            return report_crash(error, self.desk)
        finally:
            while self.screens:
                self.screens.pop().closed()
        return 0

    def tick(self) -> bool:
        """One turn of the loop: input, then a frame if one is due, or else a slice of work. False if it may nap."""
        for event in pygame.event.get():
            self._stale = True
            self.controls.handle(event)
        self._stale |= self.controls.repeat()
        now = perf_counter()
        if now >= self.frame_due:
            was_moving, self._moving = self._moving, self.screen.update(now - self._updated)
            self._updated, tooltip = now, now > self.controls.resting_since + TOOLTIP_DELAY
            if self._toast and now > self._toast[1]:
                self._toast, self._stale = None, True
            self._stale |= was_moving or self._moving or tooltip != self._tooltip
            self._tooltip = tooltip
        self.window.want_text(self.screen.typing)
        if self._stale and now >= self.frame_due:
            self.draw()
            return True
        worked = self.screen.work()
        self._stale |= worked
        return worked

    def draw_if_stale(self) -> None:
        """A click must meet the spots of the screen as it now is."""
        if self._stale:
            self.screen.update(0)
            self.draw()
            self._stale = True

    def draw(self) -> None:
        began, self._stale = perf_counter(), False
        screen = self.screen
        canvas = self._canvas(screen, self.controls.pointer)
        if screen.overlay:
            self._draw_backdrop()
            canvas.spot(canvas.whole, "nothing" if isinstance(screen, Dialog | Working) else "close")
        canvas.expected_cards = () if screen.overlay else self._cards
        screen.draw(canvas)
        if canvas.expected_cards and canvas.cards != canvas.expected_cards:  # The page now shows in other places.
            screen.draw(canvas := self._canvas(screen, self.controls.pointer))
        self.controls.spots, self._cards = canvas.spots, canvas.cards
        if not isinstance(screen, Blank):
            spot = self.controls.spot_at(self.controls.pointer)
            if self._tooltip and spot and spot.action != "close" and has(f"keys.{spot.action}"):
                draw_tooltip(canvas, spot.rect, say(f"keys.{spot.action}"), keys.key_of(screen.groups, spot.action))
            if self._toast:
                draw_toast(canvas, str(self._toast[0]))
        self.window.frame.flip()
        # However slow the frame was, work gets its turn before the next.
        self.frame_due = max(began + FRAME - BUSY_NAP / 2, perf_counter() + LEAST_WORK)

    def _canvas(self, screen: Screen, pointer: tuple[int, int]) -> Canvas:
        surface, settings = self.window.surface, self.settings
        scale = scale_for(surface.size, settings.text_size)
        return Canvas(surface, scale, THEMES[settings.theme], pointer, partial(keys.key_of, screen.groups))

    def _draw_backdrop(self) -> None:
        surface, settings = self.window.surface, self.settings
        under = next(screen for screen in reversed(self.screens) if not screen.overlay)
        look = (surface.size, settings.theme, settings.text_size, voice.language, voice.origin)
        if not self._backdrop or self._backdrop[0] != look:
            under.draw(self._canvas(under, (-1, -1)))
            shade = pygame.Surface(surface.size, pygame.SRCALPHA)
            shade.fill((8, 10, 24, 150))
            surface.blit(shade, (0, 0))
            self._backdrop = look, surface.copy()
        surface.blit(self._backdrop[1], (0, 0))

    def show(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._toast = None
        self._changed_screen()

    def close(self, screen: Screen) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)
            screen.closed()
            self._changed_screen()

    def _changed_screen(self) -> None:
        self._backdrop, self._stale = None, True
        self.controls.let_go()

    def press(self, chord: str) -> bool:
        """Act on a key. True if it repeats while held."""
        self._toast = None
        screen = self.screen
        if screen.key(chord):
            return self.screen is screen and chord in ("backspace", "left", "right", "up", "down")
        command, arguments = keys.bindings(screen.groups).get(chord, (None, ()))
        return bool(command and self.act("do", command.action, *arguments) and command.repeats)

    def act(self, gesture: str, action: str, *arguments: Any) -> bool:
        """Call the method `gesture_action` of whoever has it. False if nobody does."""
        if gesture == "do":
            self._toast = None
        for owner in (self.screen, self.desk, self):
            if handler := getattr(owner, f"{gesture}_{action}", None):
                self.attempt(partial(handler, *arguments))
                self.screen.update(0)  # so that the next key of a burst meets what this one brought about
                return True
        return False

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except (BadInput, OSError) as error:
            self.show(Dialog(self, say("app.problem"), str(explain(error))))

    def work(
        self, title: str, work: Callable[[Meter], T], then: Callable[[T], object],
        otherwise: Callable[[BadInput | OSError], object] | None = None,
    ) -> None:  # fmt: skip
        """Do something that may be slow, with a progress bar and Esc to cancel."""
        job = Job(work)

        def finish() -> None:
            try:
                result = job.result()
            except (BadInput, OSError) as error:
                if not otherwise:
                    raise
                otherwise(error)
            else:
                then(result)

        if job.done(INSTANT):
            self.attempt(finish)
        else:
            self.show(Working(self, title, job, partial(self.attempt, finish)))

    def toast(self, phrase: Phrase, seconds: float = 3) -> None:
        self._toast, self._stale = (phrase, perf_counter() + seconds), True

    def do_help(self) -> None:
        self.show(Help(self, self.screen))

    def do_blank(self) -> None:
        self.show(Blank(self))

    def do_full_screen(self) -> None:
        self.window.toggle_full_screen()

    def do_larger(self, by: int = 1) -> None:
        self.settings.turn("text_size", by, wrap=False)
        self.toast(Phrase("app.text-size", percent=round(100 * self.settings.text_size)))

    def do_smaller(self) -> None:
        self.do_larger(-1)

    def do_theme(self) -> None:
        self.settings.turn("theme")

    def do_language(self) -> None:
        voice.language = LANGUAGES[(LANGUAGES.index(voice.language) + 1) % len(LANGUAGES)]
        self.settings.set("language", voice.language)

    def do_origin(self) -> None:
        self.settings.turn("origin")
        voice.origin = self.settings.origin
        self.toast(Phrase("app.origin", origin=voice.origin))

    def do_motion(self) -> None:
        self.settings.turn("reduced_motion")
        self.toast(Phrase("app.motion-off" if self.settings.reduced_motion else "app.motion-on"))

    def do_quit(self) -> None:
        self.desk.unless_unsaved(lambda: setattr(self, "running", False))

"""Turns the keyboard's and the mouse's events into actions."""

from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

import pygame

from visualizer.app import keys
from visualizer.draw.canvas import Spot

if TYPE_CHECKING:
    from visualizer.app.shell import App

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.05
DRAG_DISTANCE = 5  # pixels; a smaller movement is still a click


class Controls:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.spots: list[Spot] = []  # as the last frame left them
        self.pointer = (-1, -1)
        self.resting_since = 0.0
        self._held: tuple[int, str, float] | None = None  # a key, its chord, and when it next repeats
        self._grabbed: Spot | None = None
        self._grabbed_at: tuple[int, int] | None = None  # None once it has become a drag
        self._button = 0

    def spot_at(self, point: tuple[int, int]) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.collidepoint(point)), None)

    def handle(self, event: pygame.Event) -> None:
        app = self.app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.do_quit()
            case pygame.KEYDOWN:
                chord = keys.chord(event)
                self._held = (event.key, chord, perf_counter() + REPEAT_DELAY) if app.press(chord) else None
            case pygame.KEYUP if self._held and self._held[0] == event.key:
                self._held = None
            case pygame.TEXTINPUT | pygame.TEXTEDITING if app.screen.typing:
                app.screen.text(event.text, event.type == pygame.TEXTINPUT)
            case pygame.WINDOWFOCUSGAINED:
                app.window.restore_keys()
            case pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.WINDOWLEAVE:
                self.pointer = (-1, -1)
            case pygame.DROPFILE:
                app.act("drop", "file", Path(event.file))
            case pygame.MOUSEMOTION:
                self._move(app.window.to_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._press(app.window.to_pixels(event.pos), event.button)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._release()
            case pygame.MOUSEWHEEL if event.y:
                under = [spot for spot in reversed(self.spots) if spot.rect.collidepoint(self.pointer)]
                any(app.act("wheel", spot.action, event.y, *spot.arguments) for spot in under)

    def repeat(self) -> bool:
        """Fire a held key again, if it is due. Our own timer lets toggles stay single and never piles up presses."""
        if not self._held or perf_counter() < self._held[2] or not pygame.key.get_pressed()[self._held[0]]:
            return False
        key, chord, _ = self._held
        self._held = (key, chord, perf_counter() + REPEAT_INTERVAL) if self.app.press(chord) else None
        return True

    def let_go(self) -> None:
        """The screen has changed, so what was under the mouse or held down no longer counts."""
        self.spots, self._grabbed = [], None

    def _press(self, point: tuple[int, int], button: int) -> None:
        self.app.draw_if_stale()
        self.pointer, self._button = point, button
        self._grabbed, self._grabbed_at = self.spot_at(point), point
        if self._grabbed and button == pygame.BUTTON_LEFT:
            self.app.act("press", self._grabbed.action, *self._grabbed.arguments)

    def _move(self, point: tuple[int, int]) -> None:
        before, self.pointer, self.resting_since = self._grabbed_at or self.pointer, point, perf_counter()
        moved = (point[0] - before[0], point[1] - before[1])
        if (spot := self._grabbed) and not (self._grabbed_at and max(map(abs, moved)) < DRAG_DISTANCE):
            gesture = "drag" if self._button == pygame.BUTTON_LEFT else "slide"
            if self.app.act(gesture, spot.action, moved, *spot.arguments):
                self._grabbed_at = None

    def _release(self) -> None:
        spot, self._grabbed = self._grabbed, None
        if spot and self._grabbed_at and spot.rect.collidepoint(self.pointer):
            self.app.act("do" if self._button == pygame.BUTTON_LEFT else "other", spot.action, *spot.arguments)

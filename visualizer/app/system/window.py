"""The operating system's window."""

import os

import pygame

from visualizer.draw import sprites
from visualizer.draw.theme import LIGHT
from visualizer.words import BadInput

SMALL_SCREEN = 1366  # On one this narrow, the window takes all the room.


class Window:
    def __init__(self) -> None:
        # Windows then measures the desktop, the window and the mouse alike in pixels, at any scaling.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
        except pygame.error:
            raise BadInput("cli.no-screen") from None
        # With no screen, SDL falls back on a driver that shows nothing.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise BadInput("cli.no-screen")
        if pygame.display.get_driver() == "x11":
            # Copying through OpenGL takes milliseconds a frame on a machine without a graphics driver.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        width, height = pygame.display.get_desktop_sizes()[0]
        small = width <= SMALL_SCREEN
        share = min(0.8 * width / 1280, 0.85 * height / 720)
        size = (width, height) if small else (round(1280 * share), round(720 * share))
        self.frame = pygame.Window("Mazestep", size, resizable=True, allow_high_dpi=True, maximized=small)
        self.frame.minimum_size = (min(800, width), min(540, height))
        icon = sprites.box(64, 64, 14, LIGHT.wall).copy()
        icon.blit(sprites.icon("star", 46, LIGHT.marker), (9, 8))
        self.frame.set_icon(icon)
        self.full_screen = False
        self._typing = False
        self.restore_keys()

    @property
    def surface(self) -> pygame.Surface:
        return self.frame.get_surface()

    def to_pixels(self, point: tuple[float, float]) -> tuple[int, int]:
        """On a HiDPI screen the mouse is reported in points, each of several pixels."""
        density = self.surface.width / self.frame.size[0]
        return int(point[0] * density), int(point[1] * density)

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.frame.set_fullscreen(desktop=True)
        else:
            self.frame.set_windowed()

    def want_text(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing = typing
            self.restore_keys()

    def restore_keys(self) -> None:
        """While text input is on, a Korean input method swallows the letter keys."""
        (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

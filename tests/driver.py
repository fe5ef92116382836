"""Drives the window as a user does: through pygame's event queue."""

import time
from pathlib import Path

import pygame

from visualizer.app.dialogs.working import Working
from visualizer.app.launch import launch
from visualizer.draw.canvas import Canvas
from visualizer.formats import NO_HINTS
from visualizer.programs.watching import open_to_watch

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT, "cmd": pygame.KMOD_LGUI}
KEY_NAMES = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down", "+": "=", "?": "/"}


class Driver:
    def __init__(self, maze=None, size=(1280, 720), program=None, **options):
        opened = program and open_to_watch(Path(program), maze and str(maze), NO_HINTS)
        self.app = launch(maze=None if opened or not maze else str(maze), opened=opened, **options)
        pygame.event.clear()
        self.resize(*size)
        for _ in range(2 * bool(program)):  # Its own table may become the maze, which starts the run again.
            self.settle()
            self.draw()

    def close(self):
        self.app.stage.close_all()
        self.app.window.frame.destroy()

    @property
    def screen(self):
        return self.app.stage.screen

    @property
    def name(self):
        return type(self.screen).__name__

    @property
    def position(self):
        return self.screen.playing.playback.position

    @property
    def starting(self):
        """A learner's program has yet to show what it is."""
        timelines = self.screen.playing.timelines if hasattr(self.screen, "playing") else []
        return any(timeline.run.is_outdated is not bool for timeline in timelines)

    @property
    def seeking(self):
        return hasattr(self.screen, "playing") and self.screen.playing.playback.goal

    @property
    def maze(self):
        return self.app.desk.document.maze

    def post(self, kind, **facts):
        pygame.event.post(pygame.Event(kind, **facts))
        self.app.tick()

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            if not self.app.tick():
                time.sleep(0.002)

    def settle(self):
        self.until(lambda: not isinstance(self.screen, Working) and not self.seeking and not self.starting)

    def press(self, chord):
        *held, key = chord[:-1].split("+")
        key += chord[-1]
        code = pygame.key.key_code(KEY_NAMES.get(key, key))
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code, mod=sum(MODIFIERS[name] for name in held), scancode=0))
        self.post(pygame.KEYUP, key=code)

    def keys(self, chords):
        for chord in chords.split():
            self.press(chord)
            self.settle()
        return self

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        return self

    def resize(self, width, height):
        self.app.window.frame.size = (width, height)
        self.app.tick()
        self.app.draw()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def draw(self):
        self.app.stage.update(0)
        self.app.draw()

    def spots(self, action, *arguments):
        self.draw()
        return [
            spot
            for spot in self.app.stage.spots
            if spot.action.name == action and spot.arguments[: len(arguments)] == arguments
        ]

    def drag(self, *points, button=1):
        self.post(pygame.MOUSEMOTION, pos=points[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            self.post(pygame.MOUSEMOTION, pos=point)
        self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)

    def click(self, action, *arguments):
        self.drag(self.spots(action, *arguments)[-1].rect.center)
        self.settle()
        return self

    def point_of(self, cell):
        return tuple(map(int, self.spots("board")[0].arguments[0].centre(cell)))

    def click_cell(self, cell, button=1):
        self.drag(self.point_of(cell), button=button)
        self.settle()

    def pixels(self):
        self.draw()
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def words(self):
        """Every text in a frame."""
        seen, original = [], Canvas.text
        Canvas.text = lambda self, text, *a, **k: (seen.append(text), original(self, text, *a, **k))[1]
        try:
            self.draw()
        finally:
            Canvas.text = original
        return " ".join(seen)

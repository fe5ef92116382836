"""The blank screen."""

from visualizer.app.input import keys
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.canvas import Canvas


class Blank(Screen):
    """Black, until any key or click."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.handlers = [actions.WAKE.does(lambda: stage.close(self))]

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill("black")
        canvas.spot(canvas.whole, actions.WAKE())

    def key(self, chord: str) -> bool:
        wakes = chord not in keys.chords_of(actions.QUIT)
        if wakes:
            self._stage.close(self)
        return wakes

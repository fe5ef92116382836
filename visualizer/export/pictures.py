"""A step as a PNG, and a run as a GIF."""

import io
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field
from pathlib import Path

import numpy as np
import pygame
from PIL import Image, PngImagePlugin

from visualizer.draw.bars import draw_header, size_of
from visualizer.draw.board import draw_board_card
from visualizer.draw.canvas import Canvas, scale_for
from visualizer.draw.compare import draw_race
from visualizer.draw.player import draw_player
from visualizer.draw.theme import LIGHT, Theme
from visualizer.draw.view import View
from visualizer.meter import Meter
from visualizer.storage import save
from visualizer.timeline.moment import Moment
from visualizer.timeline.playback import LOOKAHEAD
from visualizer.timeline.race import Race
from visualizer.timeline.record import CLAIM, Timeline
from visualizer.words import BadInput

PNG_SIZE, GIF_SIZE = (1920, 1080), (1120, 630)
MOST_FRAMES = 300
CLEAR = 255  # the one index that the palette leaves free
LAST_FRAME_MS = 2500

MAKER = "Mazestep"
# The maker's name as each form stores it.
_MARKS = {
    ".png": b"tEXtSoftware\0" + MAKER.encode(),
    ".gif": b"!\xfe\x08" + MAKER.encode(),
    ".pdf": b"/Producer (\xfe\xff" + MAKER.encode("utf_16_be"),
}
MOST_BYTES = 64 * 2**20  # more than any export has


@dataclass
class Scene:
    """What to show, and how."""

    track: Timeline | Race
    title: str
    view: View = field(default_factory=View)
    theme: Theme = LIGHT
    board_only: bool = False

    def record(self, report: Meter, until: int | None = None) -> None:
        sides = self.track.sides if isinstance(self.track, Race) else [self.track]
        try:
            while not self.track.complete and (until is None or self.track.last < until):
                self.track.record(0.01)
                report(sides[0].total(CLAIM) / len(sides[0].maze.walls))
        finally:
            for side in sides:
                side.run.steps.close()

    def picture(self, position: int, size: tuple[int, int]) -> Image.Image:
        pygame.font.init()
        track, scale = self.track, scale_for(size)
        maze = (track.sides[0] if isinstance(track, Race) else track).maze
        if self.board_only and isinstance(track, Timeline):
            aspect, scale = maze.cols / maze.rows, scale * 1.3
            size = (
                min(round(size[1] * max(aspect, 0.7)), size[0]),
                min(round(size[0] / aspect + 100 * scale), size[1]),
            )
        canvas = Canvas(pygame.Surface(size, depth=32), scale, self.theme)
        if isinstance(track, Race):
            draw_race(canvas, draw_header(canvas, self.title, size_of(maze)), track, position, self.view)
        elif self.board_only:
            canvas.surface.fill(self.theme.card)
            draw_board_card(canvas, canvas.whole, Moment(track, position), self.view)
        else:
            draw_player(canvas, draw_header(canvas, self.title, size_of(maze)), Moment(track, position), self.view)
        return to_image(canvas.surface)


def to_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, surface.get_buffer().raw, "raw", "BGRX", surface.get_pitch())


def save_image(path: Path, image: Image.Image, form: str, report: Meter, **options: object) -> None:
    """Encoded in memory first, so that quitting or cancelling meanwhile leaves nothing on the disk."""
    (texts := PngImagePlugin.PngInfo()).add_text("Software", MAKER)
    image.save(encoded := io.BytesIO(), form, pnginfo=texts, comment=MAKER, producer=MAKER, **options)
    report(1)
    save(path, encoded.getvalue())


def is_export(path: Path) -> bool:
    """Whether `save_image` wrote this file, in the form that its name says."""
    with path.open("rb") as stream:
        data = stream.read(MOST_BYTES)
    annotated = data.startswith(b"%PDF") and data.count(b"%%EOF") > 1  # Readers add their notes after the end.
    return _MARKS[path.suffix.lower()] in data and not annotated


def export_png(path: Path, scene: Scene, step: int | None, report: Meter) -> None:
    """Without a step, the end."""
    scene.record(report, step if step is None else max(step, 0) + LOOKAHEAD)
    if step is not None and not 0 <= step <= scene.track.last:
        raise BadInput("export.no-such-step", step=step, last=scene.track.last)
    picture = scene.picture(scene.track.last if step is None else step, PNG_SIZE)
    save_image(path, picture, "PNG", report)


def export_gif(path: Path, scene: Scene, report: Meter) -> None:
    """A longer run is sampled evenly, from its first step to its last."""
    scene.record(lambda share: report(0.1 * share))
    last = scene.track.last
    count = min(last + 1, MOST_FRAMES)
    positions = [round(frame * last / (count - 1)) for frame in range(count)]
    palette = _palette(
        [scene.picture(position, GIF_SIZE) for position in positions[:: count // 6 + 1] + positions[-2:]], scene.theme
    )

    def frames() -> Iterator[Image.Image]:
        before = None
        for done, position in enumerate(positions):
            report(0.1 + 0.9 * done / count)
            frame = scene.picture(position, GIF_SIZE).quantize(palette=palette, dither=Image.Dither.NONE)
            now = np.array(frame)
            if before is not None:  # Leaving out what has not changed makes the file several times smaller.
                frame.frombytes(np.where(now == before, np.uint8(CLEAR), now).tobytes())
            before = now
            frame.putpalette([*(palette.getpalette() or []), *[255, 0, 255] * 256][:768])
            yield frame

    # Slow enough to read a short run; a long one takes about half a minute.
    durations = [max(100, min(500, 3000 // count * 10))] * (count - 1) + [LAST_FRAME_MS]
    rest = frames()
    animation = {"duration": durations, "loop": 0, "optimize": False, "transparency": CLEAR, "disposal": 1}
    save_image(path, next(rest), "GIF", report, save_all=True, append_images=rest, **animation)


def _palette(samples: list[Image.Image], theme: Theme) -> Image.Image:
    """One palette for all frames is several times quicker, and does not flicker."""
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * height))
    exact = bytes.fromhex("".join(colour[1:] for colour in dict.fromkeys(astuple(theme))))
    palette = strip.quantize(CLEAR - len(exact) // 3, Image.Quantize.FASTOCTREE)
    # The sampled colours serve the soft edges. Any that could stand in for one of the theme's would tint a whole panel.
    sampled, own = np.reshape(palette.getpalette() or [], (-1, 3)), np.frombuffer(exact, np.uint8).reshape(-1, 3)
    distinct = sampled[np.abs(sampled[:, None] - own).max(axis=2).min(axis=1) > 6]
    palette.putpalette(exact + distinct.astype(np.uint8).tobytes())
    return palette

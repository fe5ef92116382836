"""Reads a picture of a maze: dark is wall."""

import io
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from visualizer.formats.sheet import Sheet, check_size
from visualizer.maze import MAX_SIDE
from visualizer.words import Phrase, Problem

MOST_PIXELS = 2 * MAX_SIDE  # on a side
LEAST_UNEVEN_PITCH = 8  # pixels; a finer lattice must be exact, or it would fit any picture

Dark = NDArray[np.bool_]
Indices = NDArray[np.intp]


def image_sheet(data: bytes) -> Sheet:
    dark = _dark_pixels(data)
    inner = _cropped(dark)
    blocks = _between_thin_walls(inner)
    thin = blocks is not None
    if blocks is None:  # White around an outer wall is a margin. Without such a wall, it is floor.
        blocks = _equal_blocks(inner if _is_walled(inner) and not inner.all() else dark)
    rows, cols = blocks.shape
    symbols = np.where(blocks, np.uint8(ord("#")), np.uint8(ord(".")))
    notes = [Phrase("read.picture", rows=rows, cols=cols)]
    return Sheet([row.tobytes().decode() for row in symbols], range(1, rows + 1), wall="#", thin=thin, notes=notes)


def _dark_pixels(data: bytes) -> Dark:
    too_large = Problem("read.picture-too-large", most=str(MOST_PIXELS), side=str(MAX_SIDE))
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG"])
        if max(image.size) > MOST_PIXELS:
            raise too_large
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        if image.mode == "I;16":
            return np.asarray(image) < 1 << 15
        grey = image.convert("L")
        if image.mode not in ("1", "L"):
            _reject_colour(image.convert("RGB"), grey)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise Problem("read.picture-damaged") from None
    return np.asarray(grey) < 128


def _reject_colour(image: Image.Image, grey: Image.Image) -> None:
    """A drawn route or a coloured start would turn into walls."""
    for band in image.split():
        if box := ImageChops.difference(band, grey).point(lambda gap: gap > 60).getbbox():
            raise Problem("read.picture-colour", x=box[0], y=box[1])


def _cropped(dark: Dark) -> Dark:
    rows, cols = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    if not len(rows):
        raise Problem("read.no-maze")
    return dark[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]


def _is_walled(dark: Dark) -> bool:
    return all(edge.mean() > 0.6 for edge in (dark[0], dark[-1], dark[:, 0], dark[:, -1]))


def _runs(dark: Dark) -> Indices:
    """The heights of the bands of equal rows."""
    changes = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    return np.diff([0, *changes, len(dark)])


def _between_thin_walls(dark: Dark) -> Dark | None:
    """A block for each wall and each cell, if the picture is a lattice of thin walls."""
    rows, cols = _lattice(dark), _lattice(dark.T)
    if not (rows and cols):
        return None
    check_size(len(rows), len(cols))
    blocks = dark[rows][:, cols]
    around = np.pad(blocks, 1)
    # Lines that are drawn one by one may leave a notch where they meet.
    blocks[::2, ::2] |= (around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:])[::2, ::2]
    return blocks if _is_walled(blocks) else None


def _lattice(dark: Dark) -> list[int]:
    """If all edges lie on a lattice of thin walls and thicker cells: a pixel in each wall and cell. Else none."""
    runs = _runs(dark)
    lengths, edges = np.unique(runs), np.cumsum(runs)
    if len(runs) < 4 or len(lengths) < 2:
        return []
    # The ends of lines, or soft edges, may fray a wall into several thin bands.
    wide = runs >= lengths[1 + (lengths[1:] / lengths[:-1]).argmax()]
    wall, least = int(runs[: wide.argmax()].sum()), max(int(wide.sum()), 2)
    for cells in range(least, min(3 * least, least + 200) + 1):
        pitch = (edges[-1] - wall) / cells
        if not wall or pitch < (2 * wall + 1 if wall == runs[0] else 3 * wall):
            break
        offsets = (edges + pitch / 4) % pitch - pitch / 4
        if abs(offsets - wall / 2).max() <= wall / 2 + (pitch >= LEAST_UNEVEN_PITCH):
            middles, ink = np.arange(2 * cells + 1) * pitch / 2 + wall / 2, dark.sum(axis=1)
            near = np.clip(middles.astype(int)[:, None] + [0, -1, 1], 0, len(dark) - 1)
            near[1::2] = near[1::2, :1]
            return [int(rows[ink[rows].argmax()]) for rows in near]  # A wall may be a pixel off its place.
    return []


def _equal_blocks(dark: Dark) -> Dark:
    runs = [_runs(dark), _runs(dark.T)]
    block = min(int(lengths.min()) for lengths in runs)
    rows, cols = (_block_samples(lengths, block) for lengths in runs)
    check_size(len(rows), len(cols))
    return dark[rows][:, cols]


def _block_samples(runs: Indices, smallest: int) -> Indices:
    # A picture scaled by, say, 7.5 has blocks of 7 and of 8 pixels.
    single = runs[runs <= smallest + (smallest > 2)]
    counts = runs / (single.mean() if len(single) else smallest)
    # Between wide bands, those of one pixel are only the soft edges of a resized picture.
    blurred = smallest == 1 and (runs > 2).sum() > 4 and runs[runs > 2].sum() > 0.8 * runs.sum()
    if blurred or np.abs(counts - np.rint(counts)).max() > 0.3:
        raise Problem("read.picture-uneven")
    return np.repeat(np.cumsum(runs) - runs, np.rint(counts).astype(np.intp))

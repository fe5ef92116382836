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

Dark = NDArray[np.bool_]
Indices = NDArray[np.intp]


def image_sheet(data: bytes) -> Sheet:
    dark = _without_margin(_dark_pixels(data))
    runs = [_runs(dark), _runs(dark.T)]
    lattices = [_lattice(lengths) for lengths in runs]
    thin = all(map(len, lattices))
    if thin:
        rows, cols = lattices
    else:
        block = min(int(lengths.min()) for lengths in runs)
        rows, cols = (_block_samples(lengths, block) for lengths in runs)
    check_size(len(rows), len(cols))
    symbols = np.where(dark[rows][:, cols], np.uint8(ord("#")), np.uint8(ord(".")))
    notes = [Phrase("read.picture", rows=len(rows), cols=len(cols))]
    return Sheet([row.tobytes().decode() for row in symbols], range(1, len(rows) + 1), wall="#", thin=thin, notes=notes)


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


def _without_margin(dark: Dark) -> Dark:
    """White around an outer wall is a margin. Without such a wall, it is floor."""
    rows, cols = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    if not len(rows):
        raise Problem("read.no-maze")
    inner = dark[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    walled = all(edge.mean() > 0.6 for edge in (inner[0], inner[-1], inner[:, 0], inner[:, -1]))
    return inner if walled and not inner.all() else dark


def _runs(dark: Dark) -> Indices:
    """The heights of the bands of equal rows."""
    changes = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    return np.diff([0, *changes, len(dark)])


def _lattice(runs: Indices) -> Indices:
    """If all edges lie on a lattice of thin walls and thicker cells: a pixel in each wall and cell. Else none."""
    edges, wall = np.cumsum(runs), int(runs[0])
    least = max(len(runs) // 2, 1)
    for cells in range(least, min(3 * least, least + 200) + 1):
        pitch = (edges[-1] - wall) / cells
        if pitch < 2 * wall + 1 or len(runs) < 4:
            break
        offsets = (edges + pitch / 4) % pitch - pitch / 4
        if np.minimum(abs(offsets), abs(offsets - wall)).max() < (0.01 if pitch % 1 == 0 else 1):
            return np.asarray(np.arange(2 * cells + 1) * pitch / 2 + wall / 2, np.intp)
    return np.zeros(0, np.intp)


def _block_samples(runs: Indices, smallest: int) -> Indices:
    # A picture scaled by, say, 7.5 has blocks of 7 and of 8 pixels.
    single = runs[runs <= smallest + (smallest > 2)]
    counts = runs / (single.mean() if len(single) else smallest)
    # Between wide bands, those of one pixel are only the soft edges of a resized picture.
    blurred = smallest == 1 and (runs > 2).sum() > 4 and runs[runs > 2].sum() > 0.8 * runs.sum()
    if blurred or np.abs(counts - np.rint(counts)).max() > 0.3:
        raise Problem("read.picture-uneven")
    return np.repeat(np.cumsum(runs) - runs, np.rint(counts).astype(np.intp))

"""Sorts a picture's pixels into its two shades, and the coloured spots that mark the ends."""

import io
import warnings
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from visualizer.maze import MAX_SIDE
from visualizer.words import BadInput

MOST_PIXELS = 2 * MAX_SIDE  # on a side
MOST_BETWEEN = 0.02  # of a sharp picture's pixels lie between its two shades
LEAST_WALLS = 0.003  # of the pixels, if the walls are coloured
FOREIGN = 70  # of 255: how far a colour must lie from any blend of the two shades

type Mask = NDArray[np.bool_]


class Spot(NamedTuple):
    symbol: str
    colour: str
    area: tuple[slice, slice]
    mask: Mask  # of its pixels in that area


class Shades(NamedTuple):
    dark: Mask  # nearer to the darker shade
    between: Mask  # far from both
    spots: list[Spot]

    @property
    def is_sharp(self) -> bool:
        return bool(self.between.mean() <= MOST_BETWEEN)


def shades_of(image: Image.Image) -> Shades:
    dark, light = _two_shades(image)
    span = light - dark
    weights = 255 * span / max(float(span @ span), 1)
    blend = image.convert("L", (*weights, float(-weights @ dark)))  # 0 for the dark shade, 255 for the light
    foreign = np.zeros((image.height, image.width), np.bool_)
    for band, low, high in zip(image.split(), dark, light, strict=True):
        expected = blend.point(np.linspace(low, high, 256).round().astype(int).tolist())
        foreign |= np.asarray(ImageChops.difference(band, expected)) > FOREIGN
    level = np.asarray(blend)
    spots = _spots(np.asarray(image), foreign) if foreign.any() else []
    between = (level >= 64) & (level < 192) & ~foreign
    for spot in spots:  # A spot's soft edge is no faint line.
        between[tuple(slice(max(side.start - 2, 0), side.stop + 2) for side in spot.area)] = False
    return Shades(level < 128, between, spots)


def opened(data: bytes) -> Image.Image:
    too_large = BadInput("read.picture-too-large", most=str(MOST_PIXELS), side=str(MAX_SIDE))
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "BMP", "GIF", "JPEG", "WEBP"])
        if max(image.size) > MOST_PIXELS:
            raise too_large
        if image.mode == "I;16":
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        if image.has_transparency_data:
            image = _on_paper(image.convert("RGBA"))
        return image.convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except OSError, SyntaxError, ValueError:
        raise BadInput("read.picture-damaged") from None


def _on_paper(image: Image.Image) -> Image.Image:
    """White, unless nothing dark is drawn and the drawing would vanish on it."""
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    has_dark_ink = np.asarray(reduce(ImageChops.lighter, on_white.split()[:3])).min() < 128
    if has_dark_ink or np.asarray(reduce(ImageChops.darker, image.split())).max() < 255:  # or no white ink
        return on_white
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image)


def _two_shades(image: Image.Image) -> list[NDArray[np.float64]]:
    """The commonest colour, and the one that stands out from it most; the darker first."""
    colours = image.point(lambda value: value // 16 * 17).getcolors(16**3) or []
    counts, values = np.array([count for count, _ in colours]), np.array([colour for _, colour in colours], float)
    first = values[counts.argmax()]
    second = (counts * ((values - first) ** 2).sum(axis=1)).argmax()
    is_only_a_spot = np.ptp(values[second]) > FOREIGN and counts[second] < LEAST_WALLS * counts.sum()
    if is_only_a_spot:
        raise BadInput("read.no-maze")
    return sorted([first, values[second]], key=np.sum)


def _spots(pixels: NDArray[np.uint8], foreign: Mask) -> list[Spot]:
    """Any more colour than a small spot of each kind is a drawn route or a decoration, and would turn into walls."""
    strongest = np.full(foreign.shape, -1, np.int8)
    strongest[foreign] = pixels[foreign].argmax(axis=1)
    spots = []
    blue = "E" if (strongest == 1).any() else "S"  # whichever end has no spot of its own colour
    for band, symbol in enumerate(("E", "S", blue)):
        rows, cols = (np.flatnonzero((strongest == band).any(axis=axis)).tolist() for axis in (1, 0))
        if rows:
            area = slice(rows[0], rows[-1] + 1), slice(cols[0], cols[-1] + 1)
            mask = foreign[area]
            is_spot = max(mask.shape) <= max(foreign.shape) / 3 and mask.mean() > 0.4
            if not is_spot or max(mask.shape) > 3 * min(mask.shape) + 8:
                raise BadInput("read.picture-colour", x=cols[0], y=rows[0])
            spots.append(Spot(symbol, ("red", "green", "blue")[band], area, mask))
    is_green_and_blue = len(spots) == 2 and not (strongest == 0).any()  # No custom says which of these is the start.
    if is_green_and_blue:
        first, last = sorted(spots, key=lambda spot: spot.area[0].start + spot.area[1].start)
        return [first._replace(symbol="S"), last._replace(symbol="E")]
    return spots

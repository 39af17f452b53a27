"""Colours are written "#RRGGBB" or "#RRGGBBAA", in sRGB."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Rgba = tuple[float, float, float, float]


@lru_cache(maxsize=2048)
def to_bytes(colour: str) -> bytes:
    """Red, green, blue and alpha, a byte each."""
    if not colour.startswith("#") or len(colour) not in (7, 9):
        raise ValueError(f"{colour!r} is not a colour: write #RRGGBB or #RRGGBBAA")
    return bytes.fromhex(colour[1:].ljust(8, "F"))


@lru_cache(maxsize=2048)
def to_rgba(colour: str) -> Rgba:
    red, green, blue, alpha = to_bytes(colour)
    return red / 255, green / 255, blue / 255, alpha / 255


def palette(colours: Iterable[str]) -> NDArray[np.float32]:
    """An RGBA row for each colour, as `Batch.put_many` and `Model.scatter` take them."""
    return np.array([to_rgba(colour) for colour in colours], np.float32)


@lru_cache(maxsize=1024)
def mix(start: str, end: str, amount: float) -> str:
    """The colour that is `amount` of the way from `start` to `end`."""
    pairs = zip(to_bytes(start), to_bytes(end), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def fade(colour: str, opacity: float) -> str:
    """The same colour, with its alpha multiplied by `opacity`."""
    return f"{colour[:7]}{round(to_bytes(colour)[3] * min(1.0, max(0.0, opacity))):02x}"

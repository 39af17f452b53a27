"""The eight ways in which a touch panel's axes can lie on its picture."""

from collections.abc import Sequence
from math import dist
from typing import Literal, get_args

Axes = Literal[
    "normal", "mirror-x", "mirror-y", "mirror-xy",
    "swap", "swap-mirror-x", "swap-mirror-y", "swap-mirror-xy",
]  # fmt: skip
Place = tuple[float, float]
"""Fractions of the panel."""
NEAR = 0.2


def placed(axes: Axes, x: float, y: float) -> Place:
    """From what the panel reports to where the finger is."""
    return _mirrored(axes, *((y, x) if "swap" in axes else (x, y)))


def best_axes(current: Axes, targets: Sequence[Place], touches: Sequence[Place]) -> Axes | None:
    """Those that put each touch, which was placed by `current`, near its target."""
    reported = [_mirrored(current, *touch)[:: -1 if "swap" in current else 1] for touch in touches]
    candidates: tuple[Axes, ...] = get_args(Axes)
    for axes in candidates:
        pairs = zip(targets, reported, strict=True)
        if all(dist(target, placed(axes, *place)) <= NEAR for target, place in pairs):
            return axes
    return None


def _mirrored(axes: Axes, x: float, y: float) -> Place:
    mirrors = axes.partition("mirror-")[2]
    return 1 - x if "x" in mirrors else x, 1 - y if "y" in mirrors else y

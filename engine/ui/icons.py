"""Icons as strokes on a 24-unit grid, rasterised at whatever size they are shown."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

GRID = 24.0
Point = tuple[float, float]
Field = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Stroke:
    """A round-ended line through some points."""

    points: tuple[Point, ...]
    width: float
    filled: bool = False
    erases: bool = False

    def distance(self, x: Field, y: Field) -> Field:
        nearest = np.full(np.broadcast_shapes(x.shape, y.shape), np.inf)
        inside = np.zeros(nearest.shape, bool)
        ends = self.points[:1] if self.filled else self.points[-1:]
        for (x0, y0), (x1, y1) in pairwise(self.points + ends):
            run, rise = x1 - x0, y1 - y0
            along = np.clip(((x - x0) * run + (y - y0) * rise) / (run**2 + rise**2 + 1e-9), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - x0 - along * run, y - y0 - along * rise))
            if self.filled and rise:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * run / rise)
        return np.where(inside, -nearest, nearest) - self.width / 2


@dataclass(frozen=True, eq=False, slots=True)
class Icon:
    strokes: tuple[Stroke, ...]
    colour: str | None = None
    """Set on an icon that is always the same colour."""
    above: "Icon | None" = None
    """A further layer, for a second colour."""

    def coverage(self, pixels: int) -> NDArray[np.uint8]:
        steps = (np.arange(pixels) + 0.5) * GRID / pixels
        ink = np.zeros((pixels, pixels))
        for stroke in self.strokes:
            distance = stroke.distance(steps[None, :], steps[:, None])
            covered = np.clip(0.5 - distance * pixels / GRID, 0, 1)
            ink = np.minimum(ink, 1 - covered) if stroke.erases else np.maximum(ink, covered)
        return (ink * 255 + 0.5).astype(np.uint8)


def icon(*strokes: Stroke) -> Icon:
    return Icon(strokes)


def line(width: float, *points: Point) -> Stroke:
    return Stroke(points, width)


def solid(rounding: float, *points: Point) -> Stroke:
    return Stroke(points, rounding * 2, filled=True)


def dot(x: float, y: float, radius: float) -> Stroke:
    return Stroke(((x, y),), radius * 2)


def tile(x: float, y: float, width: float, height: float, radius: float) -> Stroke:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    return solid(radius, (left, top), (right, top), (right, bottom), (left, bottom))


def arc(width: float, centre: Point, radius: float, start: float, end: float) -> Stroke:
    """Clockwise, in degrees from twelve o'clock."""
    angles = np.linspace(start, end, 2 + int(abs(end - start) // 15))
    return Stroke(tuple(_polar(centre, radius, angle) for angle in angles), width)


def cut(stroke: Stroke) -> Stroke:
    return Stroke(stroke.points, stroke.width, stroke.filled, erases=True)


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def _spokes(width: float, inner: float, outer: float) -> list[Stroke]:
    angles = range(0, 360, 45)
    return [line(width, _polar((12, 12), inner, a), _polar((12, 12), outer, a)) for a in angles]


PAUSE = icon(tile(5, 4, 5, 16, 2), tile(14, 4, 5, 16, 2))
PLAY = icon(solid(2, (8, 5.5), (19, 12), (8, 18.5)))
CHECK = icon(line(4, (5, 12.5), (10, 17.5), (19, 7)))
CROSS = icon(line(4.5, (6, 6), (18, 18)), line(4.5, (18, 6), (6, 18)))
RIGHT = icon(line(3.4, (4, 12), (19, 12)), line(3.4, (13, 6), (19.5, 12), (13, 18)))
DOWN = icon(line(3.6, (12, 4), (12, 19)), line(3.6, (5.5, 13), (12, 19.5), (18.5, 13)))
BACK = icon(line(4, (15, 5), (8, 12), (15, 19)))
BOOST = icon(*(line(3.6, (5, y), (12, y - 6.5), (19, y)) for y in (11, 19.5)))
RESTART = icon(arc(3.4, (12, 13), 7.6, 100, 385), solid(1, (14, 2), (19.5, 7), (12.5, 9)))
POWER = icon(arc(3, (12, 13), 7.8, 42, 318), line(3, (12, 3), (12, 12)))
PODIUM = icon(tile(2, 11, 6, 10, 1.8), tile(9, 4, 6, 17, 1.8), tile(16, 14, 6, 7, 1.8))
CLOCK = icon(dot(12, 12, 10.5), cut(line(2.4, (12, 6.5), (12, 12.3), (16, 14.5))))
SUN = icon(dot(12, 12, 5), *_spokes(2.2, 8.3, 10.1))
GEAR = icon(dot(12, 12, 8), *_spokes(4.8, 6, 8.4), cut(dot(12, 12, 3.6)))
BOLT = icon(solid(0.8, (14, 2), (5, 13.5), (11, 13.5), (10, 22), (19, 10.5), (13, 10.5)))
STAR = icon(solid(1.3, *(_polar((12, 13), 5 if i % 2 else 10, i * 36) for i in range(10))))
LOCK = icon(
    arc(2.8, (12, 8), 4.6, -110, 110), tile(4, 9.5, 16, 12.5, 3), cut(line(3, (12, 14.5), (12, 17)))
)
ALERT = icon(
    solid(2, (12, 4), (21, 19.5), (3, 19.5)),
    cut(line(2.6, (12, 8.5), (12, 13.5))),
    cut(dot(12, 17.6, 1.5)),
)
HOME = icon(
    line(3.2, (3, 12), (12, 4), (21, 12)),
    solid(1.8, (12, 5), (16.8, 10), (16.8, 19.7), (7.2, 19.7), (7.2, 10)),
    cut(tile(10, 14.5, 4, 9, 1.6)),
)
TROPHY = icon(
    *(arc(2, (x, 8), 3.2, 0, 360) for x in (5.5, 18.5)),
    dot(12, 9, 6),
    tile(6, 2.5, 12, 7, 1.5),
    line(3, (12, 13), (12, 19)),
    tile(6.5, 18, 11, 3.6, 1.6),
)
VOLUME = icon(
    tile(2, 8.5, 6, 7, 1.6),
    solid(1.2, (7, 10), (12, 5.5), (12, 18.5), (7, 14)),
    arc(2, (12, 12), 5.3, 60, 120),
    arc(2, (12, 12), 9.6, 54, 126),
)
VIBRATION = icon(
    tile(7, 3, 10, 18, 3),
    cut(tile(9.3, 5.6, 5.4, 10.5, 1)),
    *(line(2.2, (x, 8.5), (x, 15.5)) for x in (3, 21)),
)
EYE = icon(arc(2.4, (12, 17), 11, -63, 63), arc(2.4, (12, 7), 11, 117, 243), dot(12, 12, 3.4))
_COIN_FACE = Icon((dot(12, 12, 9), cut(line(3.4, (12, 8.7), (12, 15.3)))), "#FFD84D")
COIN = Icon((dot(12, 12, 11.5),), "#EE9D12", above=_COIN_FACE)

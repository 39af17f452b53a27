"""Doors and windows. Each is one brick that fills its hole in the wall, dressed with trim.

A dresser's frame is at the bottom centre of the hole, on the outside of the wall.
"""

import math
from collections.abc import Callable

from msgspec import Struct

from tapdeck.games.idle_house_build.models.blueprint import palette as paint
from tapdeck.games.idle_house_build.models.blueprint.pieces import COURSE, Frame, Shape
from tapdeck.games.idle_house_build.models.blueprint.sheet import Sheet

Dresser = Callable[[Sheet, Frame, float, float], None]
BORDER = 0.09


class Opening(Struct, frozen=True):
    width: float
    courses: int
    dressers: tuple[Dresser, ...]
    sill: int = 2
    """Courses of wall below it."""

    def fit(self, sheet: Sheet, frame: Frame, layer: int, depth: float) -> None:
        height = self.courses * COURSE
        size = (self.width, height, depth)
        sheet.brick(frame, layer, (0, height / 2, -depth / 2), size, sheet.joinery.frame)
        for dress in self.dressers:
            dress(sheet, frame, self.width, height)


def roundel(sheet: Sheet, frame: Frame, y: float, width: float, proud: float, colour: str) -> None:
    sheet.trim(frame, (0, y, 0), (width, 2 * proud, width), colour, Shape.DISC, math.pi / 2)


def porthole(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    roundel(sheet, frame, height / 2, width * 1.2, 0.05, sheet.joinery.frame)
    roundel(sheet, frame, height / 2, width * 0.85, 0.07, sheet.joinery.glass)


def _glass(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    size = (width - 2 * BORDER, height - 2 * BORDER, 0.05)
    sheet.trim(frame, (0, height / 2, 0), size, sheet.joinery.glass)


def _mullion(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    sheet.trim(frame, (0, height / 2, 0), (0.06, height - BORDER, 0.09), sheet.joinery.frame)


def _transom(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    sheet.trim(frame, (0, height / 2, 0), (width - BORDER, 0.06, 0.08), sheet.joinery.frame)


def _sill(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    sheet.trim(frame, (0, -0.03, 0.05), (width + 0.14, 0.12, 0.22), paint.CREAM)


def _shutters(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    for side in (-1, 1):
        centre = (side * (width / 2 + 0.1), height / 2, 0.03)
        sheet.trim(frame, centre, (0.22, height, 0.1), sheet.joinery.accent)


def _flower_box(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    sheet.trim(frame, (0, -0.08, 0.12), (width + 0.08, 0.2, 0.26), paint.DARK_WOOD)
    sheet.trim(frame, (0, 0.05, 0.13), (width, 0.1, 0.22), paint.LEAF)
    for place, colour in ((-0.3, paint.PINK), (0, paint.BUTTER), (0.3, paint.CORAL)):
        sheet.trim(frame, (place * width, 0.12, 0.17), (0.14, 0.14, 0.14), colour, roll=0.8)


def _arch(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    roundel(sheet, frame, height - BORDER, width, 0.012, sheet.joinery.frame)
    roundel(sheet, frame, height - BORDER, width - 2 * BORDER, 0.03, sheet.joinery.glass)


def _balcony(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    span = width + 0.5
    sheet.trim(frame, (0, -0.04, 0.24), (span, 0.14, 0.5), paint.CREAM)
    sheet.trim(frame, (0, 0.42, 0.44), (span, 0.08, 0.08), sheet.joinery.accent)
    for post in range(-2, 3):
        sheet.trim(frame, (post * (span - 0.1) / 4, 0.2, 0.44), (0.07, 0.4, 0.07), paint.WHITE)


def _awning(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    stripe = (width + 0.2) / 5
    for index in range(5):
        colour = paint.WHITE if index % 2 else sheet.joinery.accent
        centre = ((index - 2) * stripe, height + 0.05, 0.26)
        sheet.trim(frame, centre, (stripe, 0.07, 0.62), colour, pitch=0.5)


def _leaf(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    size = (width - 0.24, height - 0.1, 0.12)
    sheet.trim(frame, (0, size[1] / 2, 0), size, sheet.joinery.accent)


def _arched_door(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    spring = height - 0.15
    roundel(sheet, frame, spring, width, 0.03, sheet.joinery.frame)
    roundel(sheet, frame, spring, width - 0.24, 0.065, sheet.joinery.accent)
    roundel(sheet, frame, spring - 0.03, 0.32, 0.08, paint.LAMPLIGHT)
    sheet.trim(frame, (width * 0.22, 0.55, 0.08), (0.11, 0.11, 0.11), paint.GOLD, Shape.BALL)


def _doorstep(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    sheet.trim(frame, (0, -0.2, 0.4), (width + 0.3, 0.2, 0.6), paint.STEP)


def _braces(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    size = (math.hypot(width, height) - 0.3, 0.11, 0.17)
    for side in (-1, 1):
        roll = side * math.atan2(height, width)
        sheet.trim(frame, (0, height / 2 - 0.04, 0), size, sheet.joinery.frame, roll=roll)


def _portcullis(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    roundel(sheet, frame, height - 0.1, width, 0.03, sheet.joinery.frame)
    roundel(sheet, frame, height - 0.1, width - 0.24, 0.05, paint.INK)
    sheet.trim(frame, (0, height / 2 - 0.05, 0), (width - 0.24, height - 0.1, 0.1), paint.INK)
    for bar in (-1, 0, 1):
        sheet.trim(frame, (bar * width / 4.4, height - 0.1, 0.05), (0.08, 0.9, 0.08), paint.GOLD)
    sheet.trim(frame, (0, height - 0.2, 0.05), (width - 0.3, 0.08, 0.09), paint.GOLD)
    sheet.trim(frame, (0, -0.12, 0.7), (width, 0.1, 1.4), paint.TIMBER, pitch=0.17)


def _clock(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    middle = height / 2
    roundel(sheet, frame, middle, width * 1.5, 0.06, paint.GOLD)
    roundel(sheet, frame, middle, width * 1.22, 0.08, paint.WHITE)
    sheet.trim(frame, (0, middle + 0.19, 0.09), (0.08, 0.46, 0.04), paint.INK)
    sheet.trim(frame, (0.13, middle - 0.06, 0.09), (0.36, 0.08, 0.04), paint.INK, roll=-0.45)


def _banner(sheet: Sheet, frame: Frame, width: float, height: float) -> None:
    accent = sheet.joinery.accent
    sheet.trim(frame, (0, height / 2, 0.03), (width + 0.06, height + 0.04, 0.08), accent)
    sheet.trim(frame, (0, 0, 0.025), (width * 0.75, width * 0.75, 0.08), accent, roll=math.pi / 4)
    sheet.trim(frame, (0, height / 2, 0.06), (0.22, 0.22, 0.06), paint.GOLD, roll=math.pi / 4)


_PANES = (_glass, _mullion, _transom)

OPENINGS = {
    "w": Opening(0.8, 3, (*_PANES, _sill)),
    "s": Opening(0.7, 3, (*_PANES, _sill, _shutters)),
    "f": Opening(0.8, 3, (*_PANES, _flower_box)),
    "n": Opening(0.55, 3, (_glass, _transom, _sill)),
    "a": Opening(0.6, 3, (_glass, _arch, _sill), sill=1),
    "o": Opening(0.5, 2, (porthole,)),
    "p": Opening(1.3, 4, (_glass, _mullion), sill=1),
    "g": Opening(0.7, 4, (_glass,), sill=1),
    "b": Opening(0.8, 4, (*_PANES, _balcony), sill=1),
    "m": Opening(1.1, 3, (_glass, _mullion, _sill, _awning), sill=1),
    "c": Opening(0.9, 3, (_clock,)),
    "v": Opening(0.5, 3, (_banner,)),
    "D": Opening(1.0, 4, (_leaf, _arched_door, _doorstep), sill=0),
    "X": Opening(1.7, 5, (_leaf, _braces, _doorstep), sill=0),
    "G": Opening(1.5, 4, (_portcullis,), sill=0),
}
"""The letters of a facade: window, shuttered, flower box, narrow, arched, porthole, picture window,
glass panel, balcony, market stall, clock, banner, door, barn door and gate. A dot is bare wall."""

"""What striking does to the ground: cracks, dust and flying debris."""

import math
from functools import cache
from itertools import pairwise

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from tapdeck.games.pen_dig.models.looks import Look
from tapdeck.games.pen_dig.models.terrain import FRONT
from tapdeck.scene import CUBE, Burst, Model, Scene, Unlit, mesh_of
from tapdeck.ui import mix, theme

# Each crack is a line of points from the top of the row. They appear in this order.
CRACKS = (
    ((0, 0), (-0.1, 0.25), (0.08, 0.48)),
    ((0.05, 0), (0.24, 0.16), (0.42, 0.2)),
    ((-0.1, 0.25), (-0.34, 0.4), (-0.38, 0.6)),
    ((0.08, 0.48), (-0.04, 0.8)),
    ((-0.75, 0), (-0.92, 0.26), (-0.8, 0.46)),
    ((0.75, 0), (0.95, 0.22), (0.86, 0.44)),
    ((0.08, 0.48), (0.34, 0.62), (0.4, 0.86)),
    ((-0.92, 0.26), (-1.2, 0.36), (-1.3, 0.62)),
    ((0.86, 0.44), (1.12, 0.6), (1.1, 0.84)),
    ((-0.8, 0.46), (-0.9, 0.82)),
)
CHIPS = Burst(4, (), speed=(2, 4.5), size=(0.1, 0.2), spread=(1, 0.5, 0.3), push=(0, 4.5, 1.5))
DEBRIS = Burst(18, (), speed=(2.5, 6), size=(0.2, 0.42), spread=(1, 0.7, 0.2), push=(0, 5.5, 2))
SPARSE_DEBRIS = replace(DEBRIS, count=6, speed=(4, 8), spread=(1, 0.25, 0.1), push=(0, 2, 2))
DUST = Burst(
    5,
    ("#FFF0DA", "#FFFFFF"),
    speed=(2.5, 5.5),
    size=(0.12, 0.27),
    life_seconds=(0.25, 0.42),
    spread=(1, 0.08, 0),
    radius=0.3,
    push=(0, 0.8, 0),
    spin=0,
)
CONFETTI = Burst(
    46,
    theme.CONFETTI,
    speed=(4, 9),
    life_seconds=(0.8, 1.3),
    spread=(1, 1, 0),
    push=(0, 6, 0),
    stretch=(1.2, 0.8, 0.3),
)


class Rubble:
    def __init__(self, scene: Scene) -> None:
        self._lines = [line for crack in CRACKS for line in pairwise(crack)]
        self._cracks = scene.add(CUBE, len(self._lines), casts_shadow=False)
        for index, ((x0, y0), (x1, y1)) in enumerate(self._lines):
            size = (math.hypot(x1 - x0, y1 - y0) + 0.04, 0.075 - 0.035 * y1, 0.02)
            turn = (0, 0, math.atan2(y0 - y1, x1 - x0))
            self._cracks.put(index, ((x0 + x1) / 2, -(y0 + y1) / 2, 0), size=size, turn=turn)
        self._debris = scene.add_particles(CUBE, 320, gravity=22, drag=0.8)
        self._dust = scene.add_particles(mesh_of(_puff), 80, drag=5)

    def crack(self, share: float, y: float, look: Look, shaft_width: int) -> None:
        self._cracks.mesh = mesh_of(_stroke, look.crack)
        self._cracks.count = math.ceil(share * len(self._lines))
        self._cracks.place((0, y - 0.02, FRONT + 0.07), size=(0.4 + 0.2 * shaft_width, 1, 1))

    def chip(self, y: float, look: Look) -> None:
        self._debris.burst((0, y + 0.1, 1.3), _made_of(CHIPS, look))
        self._dust.burst((0, y + 0.3, 1.6), DUST)

    def shatter(self, y: float, look: Look, shaft_width: int, *, racing: bool) -> None:
        """At speed a full burst from every row would bury the tool."""
        burst = SPARSE_DEBRIS if racing else DEBRIS
        origins = _along_a_row(burst.count, shaft_width) + np.array((0, y - 0.4, 1.2))
        self._debris.burst(origins, _made_of(burst, look))

    def confetti(self, y: float) -> None:
        self._debris.burst((0, y, 3.5), CONFETTI)

    def shift(self, rows: int) -> None:
        for particles in self._debris, self._dust:
            particles.shift((0, rows, 0))


@cache
def _along_a_row(count: int, width: int) -> NDArray[np.float64]:
    return np.linspace((-0.42 * width, 0, 0), (0.42 * width, 0, 0), count)


def _puff(model: Model) -> None:
    model.ring((0, 0, 0), 0, 1, Unlit("#FFFFFF"), sides=12)


def _stroke(model: Model, colour: str) -> None:
    model.box((0, 0, 0), (1, 1, 1), Unlit(colour), bevel=0)


@cache
def _made_of(burst: Burst, look: Look) -> Burst:
    """Paler than the wall, to show against it."""
    shades = (mix(look.blocks[0], "#FFF0DA", amount) for amount in (0.1, 0.25, 0.4, 0.55))
    return replace(burst, colours=(*shades, look.ore))

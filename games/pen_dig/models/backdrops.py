"""The flat scenery far behind the ground: the city's skyline, and each area's own."""

from collections.abc import Callable
from random import Random

import numpy as np

from engine.colour import palette
from engine.scene import Mesh, Model, Unlit
from engine.scene.mesh import COLOUR, POSITION

HALF_WIDTH = 10.0
ROOT = 3.0
"""How far below its base a silhouette goes on, so that parallax never shows its foot."""
CAVE_HEIGHT = 5.0

Silhouette = Callable[[Model, Random, float, str], None]
"""Adds one flat shape of a height and colour, standing on the origin."""


def tower(model: Model, chance: Random, height: float, colour: str) -> None:
    width, shade = chance.uniform(0.7, 1.15), Unlit(colour)
    _slab(model, 0, -ROOT, width, ROOT + height, shade)
    crown = chance.random()
    if crown < 0.3:
        _slab(model, 0, height, width / 2, 0.24, shade)
        _slab(model, 0, height, 0.06, 0.56, shade)
    elif crown < 0.5:
        model.ring((0, height, 0), 0, 0.4 * width, shade, sides=16)


def lit_tower(model: Model, chance: Random, height: float, colour: str) -> None:
    tower(model, chance, height, colour)
    for floor in range(-1, int(height / 0.33)):
        for x in (-0.22, 0, 0.22):
            if chance.random() < 0.3:
                _slab(model.group((0, 0, 0.02)), x, 0.33 * floor, 0.1, 0.15, Unlit("#FFDE96"))


def spike(model: Model, chance: Random, height: float, colour: str) -> None:
    model.gable((0, -ROOT, 0), (chance.uniform(1.6, 2.6), ROOT + height, 0.01), Unlit(colour))
    hanging = ROOT + 0.5 * height
    base = (0.5, CAVE_HEIGHT + ROOT - hanging, 0)
    model.gable(base, (2, hanging, 0.01), Unlit(colour), turn=(0, 0, np.pi))


def peak(model: Model, chance: Random, height: float, colour: str) -> None:
    size = (chance.uniform(1.3, 1.7) * (ROOT + height), ROOT + height, 0.01)
    model.gable((0, -ROOT, 0), size, Unlit(colour))


def shard(model: Model, chance: Random, height: float, colour: str) -> None:
    leaning, width = model.group(turn=(0, 0, chance.uniform(-0.35, 0.35))), chance.uniform(0.5, 0.9)
    _slab(leaning, 0, -ROOT, width, ROOT + height - 0.5, Unlit(colour))
    leaning.gable((0, height - 0.5, 0), (width, 0.6, 0.01), Unlit(colour))


def canopy(model: Model, chance: Random, height: float, colour: str) -> None:
    _slab(model, 0, -ROOT, 0.26, ROOT + height, Unlit(colour))
    cap = model.group((0, height, 0), size=(1, 0.55, 1))
    cap.ring((0, 0, 0), 0, chance.uniform(0.55, 0.9), Unlit(colour), sides=16)


def pillar(model: Model, chance: Random, height: float, colour: str) -> None:
    _slab(model, 0, -ROOT, 0.36, ROOT + height, Unlit(colour))
    _slab(model, 0, height, chance.choice((0.6, 0.6, 1.7)), 0.24, Unlit(colour))


def stars(model: Model, chance: Random, height: float, colour: str) -> None:
    model.ring((0, -1.4, 0), 0, 1.2 + 0.4 * height, Unlit(colour), sides=20)
    for _ in range(3):
        at = (chance.uniform(-0.6, 0.6), chance.uniform(1, CAVE_HEIGHT + 1), 0)
        model.ring(at, 0, chance.uniform(0.03, 0.09), Unlit("#FFF3C2"), sides=4)


def row_of(model: Model, shape: Silhouette, tallest: float, colour: str, seed: int) -> None:
    chance, x = Random(seed), -HALF_WIDTH
    while x < HALF_WIDTH:
        shape(model.group((x, 0, 0)), chance, tallest * chance.uniform(0.45, 1), colour)
        x += chance.uniform(0.8, 1.25)


def glow(top: str, bottom: str) -> Mesh:
    """A gradient that fills a cave from behind."""
    model = Model()
    for height in (-ROOT, 0, CAVE_HEIGHT):
        _slab(model, 0, height, 2 * HALF_WIDTH, ROOT if height else CAVE_HEIGHT, Unlit(top))
    mesh = model.mesh()
    above = mesh.vertices[:, POSITION][:, 1] > CAVE_HEIGHT / 2
    mesh.vertices[:, COLOUR] = palette((bottom, top))[above.astype(int)]
    return mesh


def _slab(model: Model, x: float, y: float, width: float, height: float, colour: Unlit) -> None:
    model.block((x, y, 0), (width, height, 0.01), colour, bevel=0)

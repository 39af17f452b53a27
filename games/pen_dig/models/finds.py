"""The fossils, gems and relics. Each faces the viewer, centred, about one unit across."""

import math
from functools import partial

from tapdeck.games.pen_dig.models.parts import (
    COPPER,
    CORAL,
    CREAM,
    DEEP_GOLD,
    GOLD,
    INK,
    IRON,
    SIDES,
    TEAL,
    Parts,
    around,
    crystal,
    cut_gem,
    star,
)
from tapdeck.scene import Mesh, Model, Unlit, mesh_of

BONE = "#FFF1D6"


def bone(model: Model) -> None:
    tilted = model.group(turn=(0, 0, 0.5))
    tilted.rod((-0.34, 0, 0), (0.34, 0, 0), 0.09, BONE)
    for end in SIDES:
        for side in SIDES:
            tilted.sphere((0.38 * end, 0.1 * side, 0), 0.13, BONE, sides=8)


def _ammonite(model: Model) -> None:
    for index in range(20):
        angle, out = 0.52 * index, 0.36 * 0.9**index
        at = (out * math.cos(angle), out * math.sin(angle), 0.006 * index)
        model.sphere(at, 0.04 + 0.45 * out, "#F6C98E" if index % 2 else "#E0A263", sides=8)


def _fish(model: Model) -> None:
    model.rod((-0.35, 0, 0), (0.2, 0, 0), 0.04, BONE)
    for x, reach in ((-0.2, 0.13), (-0.06, 0.2), (0.08, 0.24)):
        for side in SIDES:
            model.rod((x, 0, 0), (x - 0.06, reach * side, 0), 0.035, BONE, sides=6)
    model.gable((0.36, -0.17, 0), (0.46, 0.34, 0.14), BONE, turn=(0, 0, -math.pi / 2))
    model.gable((-0.42, -0.11, 0), (0.42, 0.22, 0.1), BONE, turn=(0, 0, -math.pi / 2))
    model.sphere((0.3, 0.04, 0.07), 0.045, Unlit(INK), sides=8)


def _gem(model: Model, colour: str) -> None:
    cut_gem(model.group(turn=(0.25, 0.2, 0.15)), colour)


def _tusk(model: Model) -> None:
    for index in range(8):
        piece = model.group((-0.3, 0.3, 0), turn=(0, 0, -1.75 + 0.25 * index))
        thick = 0.16 - 0.02 * index
        colour = BONE if index else "#C9A678"
        piece.cylinder((0.7, -0.11, 0), thick, 0.22, colour, top=thick - 0.02, sides=10)


def _key(model: Model) -> None:
    tilted = model.group(turn=(0, 0, -0.6))
    for link in around(tilted.group((-0.32, 0, 0)), 8, axis=(0, 0, 1)):
        link.rod((0.19, -0.07, 0), (0.19, 0.07, 0), 0.06, GOLD, sides=6)
    tilted.rod((-0.12, 0, 0), (0.52, 0, 0), 0.06, GOLD)
    for x in (0.28, 0.46):
        tilted.box((x, -0.13, 0), (0.1, 0.22, 0.09), DEEP_GOLD, bevel=0.02)


def _trilobite(model: Model) -> None:
    for index in range(6):
        shade = "#A79BC9" if index % 2 else "#C4B9E3"
        wide = 3.9 - 0.45 * index
        model.sphere((0, 0.14 - 0.11 * index, 0), 0.085, shade, stretch=(wide, 1, 1.2))
    model.capsule((0, -0.1, 0.06), 0.08, 0.5, "#DDD5F2")
    model.sphere((0, 0.28, 0), 0.2, "#C4B9E3", stretch=(1.9, 1, 0.7))
    for side in SIDES:
        model.sphere((0.16 * side, 0.32, 0.13), 0.045, Unlit(INK), sides=8)


def _geode(model: Model) -> None:
    model.disc((0, 0, -0.1), 0.5, 0.25, IRON, sides=9)
    model.disc((0, 0, -0.08), 0.41, 0.25, CREAM, sides=9)
    model.disc((0, 0, -0.06), 0.35, 0.25, "#5B3AA8", sides=9)
    for spoke in around(model, 7, axis=(0, 0, 1)):
        crystal(spoke.group((0, -0.33, 0.05), size=0.55, turn=(0.5, 0, 0)), "#C39BFF")


def _coin(model: Model) -> None:
    model.disc((0, 0, 0), 0.48, 0.12, COPPER, sides=11)
    model.disc((0, 0, 0.02), 0.38, 0.12, "#F7B27E", sides=11)
    star(model.group((0, 0, 0.08), size=0.55), "#C96A3A")


def urn(model: Model) -> None:
    model.sphere((0, -0.06, 0), 0.34, COPPER, stretch=(1, 1.1, 1))
    model.cylinder((0, -0.12, 0), 0.35, 0.12, TEAL, sides=12)
    model.cylinder((0, -0.5, 0), 0.2, 0.14, COPPER, top=0.12, sides=12)
    model.cylinder((0, 0.24, 0), 0.12, 0.24, COPPER, top=0.22, sides=12)
    for side in SIDES:
        model.rod((0.16 * side, 0.38, 0), (0.4 * side, 0.3, 0), 0.04, COPPER, sides=6)
        model.rod((0.4 * side, 0.3, 0), (0.3 * side, 0.08, 0), 0.04, COPPER, sides=6)


def _pearl(model: Model) -> None:
    for rib in range(-3, 4):
        fan = model.group((0, -0.3, -0.1), turn=(0, 0, 0.33 * rib))
        fan.sphere((0, 0.38, 0), 0.12, "#FF9DB5" if rib % 2 else "#FFC2D1", stretch=(1, 3.2, 0.6))
    model.sphere((0, -0.32, 0.05), 0.45, "#FF9DB5", stretch=(1, 0.25, 0.6))
    model.sphere((0, -0.06, 0.14), 0.22, "#FFFFFF", sides=16)


def egg(model: Model) -> None:
    model.sphere((0, 0, 0), 0.37, "#D8F5C4", sides=16, stretch=(1, 1.33, 1))
    for x, y, radius in ((-0.14, 0.18, 0.1), (0.15, -0.02, 0.12), (-0.1, -0.22, 0.08)):
        model.sphere((x, y, 0.29), radius, "#58BE62", sides=8, stretch=(1, 1, 0.6))


def _skull(model: Model) -> None:
    model.box((-0.24, 0.14, 0), (0.52, 0.56, 0.36), BONE, bevel=0.12)
    model.box((0.2, 0.1, 0), (0.62, 0.32, 0.3), BONE, bevel=0.09)
    model.box((0.04, -0.28, 0), (0.8, 0.13, 0.26), BONE, turn=(0, 0, -0.25))
    for x in (0.06, 0.22, 0.38):
        model.cylinder((x, -0.21, 0.1), 0.001, 0.16, CREAM, top=0.06, sides=5)
    for x, y, radius in ((-0.22, 0.22, 0.11), (0.38, 0.16, 0.045)):
        model.disc((x, y, 0.16), radius, 0.06, Unlit(INK), sides=10)


def crown(model: Model) -> None:
    tipped = model.group((0, -0.3, 0), turn=(0.25, 0, 0.12))
    tipped.cylinder((0, 0, 0), 0.38, 0.26, GOLD, top=0.42, sides=12)
    tipped.sphere((0, 0.26, 0), 0.31, CORAL)
    tipped.rock((0, 0.13, 0.41), 0.09, TEAL)
    for spoke in around(tipped, 6):
        spoke.cylinder((0, 0.24, 0.34), 0.13, 0.34, GOLD, top=0.02, sides=4)
        spoke.sphere((0, 0.6, 0.34), 0.06, CREAM, sides=6)


_MODELS: dict[str, Parts] = {
    "bone": bone,
    "ammonite": _ammonite,
    "fish": _fish,
    "emerald": partial(_gem, colour="#2FD68A"),
    "tusk": _tusk,
    "key": _key,
    "trilobite": _trilobite,
    "geode": _geode,
    "diamond": partial(_gem, colour="#A8F0FF"),
    "coin": _coin,
    "urn": urn,
    "pearl": _pearl,
    "egg": egg,
    "skull": _skull,
    "crown": crown,
    "star": partial(star, colour="#FFD84D"),
}


def find_mesh(find_id: str) -> Mesh:
    return mesh_of(_MODELS[find_id])

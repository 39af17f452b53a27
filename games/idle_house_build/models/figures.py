"""The crew's models. Each stands on its origin and faces along x, so a turn about z is a lean."""

import math
from collections.abc import Callable

from tapdeck.games.idle_house_build.models.blueprint import palette as paint
from tapdeck.scene import PAINT, Model, Unlit, Vec3, mesh_of, palette

Parts = Callable[[Model], None]

SHOULDER_HEIGHT = 0.62
CRANE_HEIGHT = 5.4
JIB_REACH = 1.9
SKIN = "#FFD2A8"
STEEL = "#DDE3F5"
EYES = Unlit(paint.INK)
SIDES = (-1, 1)


def _person(model: Model, coat: str) -> None:
    model.capsule((0, 0.48, 0), 0.26, 0.16, coat, sides=10)
    model.sphere((0, 0.94, 0), 0.27, SKIN)
    for side in SIDES:
        model.sphere((0.245, 0.95, side * 0.1), 0.04, EYES, sides=5)
        model.sphere((0.2, 0.86, side * 0.17), 0.045, Unlit("#FF9A8B"), sides=5)


def worker(model: Model) -> None:
    _person(model, PAINT)
    model.cylinder((0, 0.4, 0), 0.27, 0.07, "#FFF3C2", sides=10)
    for side in SIDES:
        model.capsule((0, 0.14, side * 0.12), 0.095, 0.1, "#433C78", sides=6)
    helmet = model.group((-0.03, 1.08, 0), turn=(0, 0, 0.3))
    helmet.sphere((0, 0.04, 0), 0.28, paint.GOLD, stretch=(1, 0.78, 1))
    helmet.cylinder((0.05, -0.02, 0), 0.33, 0.05, "#FFB81F", sides=14)
    helmet.capsule((0, 0.22, 0), 0.055, 0.2, "#FFDD66", sides=6, turn=(0, 0, math.pi / 2))


def arms(model: Model) -> None:
    """A pair, hanging from the shoulders at the origin."""
    for side in SIDES:
        model.rod((0, 0, side * 0.23), (0, -0.3, side * 0.38), 0.075, PAINT, sides=6)
        model.sphere((0, -0.35, side * 0.39), 0.09, SKIN, sides=6)


def barrow(model: Model) -> None:
    """In the hands of a worker at the origin."""
    tub = model.group((0.85, 0.28, 0), size=(1.25, 1, 1))
    tub.cylinder((0, 0, 0), 0.28, 0.26, paint.TEAL, top=0.42, sides=4, turn=(0, math.pi / 4, 0))
    model.disc((1.12, 0.16, 0), 0.16, 0.1, paint.INK, sides=10)
    for side in SIDES:
        model.rod(
            (0.22, 0.42, side * 0.34), (1.1, 0.2, side * 0.08), 0.035, paint.DARK_WOOD, sides=4
        )
        model.block((0.85, 0.5, side * 0.12), (0.44, 0.14, 0.21), paint.BRICK, bevel=0)


def robot(model: Model) -> None:
    for side in SIDES:
        model.block((0, 0, side * 0.2), (0.62, 0.22, 0.18), "#4A4570", bevel=0.08)
        model.box((0.26, 1.04, side * 0.1), (0.03, 0.12, 0.08), Unlit("#6FF3FF"), bevel=0)
        model.disc((0, 1.02, side * 0.3), 0.09, 0.08, paint.CORAL, sides=8)
    model.block((0, 0.2, 0), (0.46, 0.54, 0.52), STEEL, bevel=0.1)
    model.box((0.22, 0.48, 0), (0.06, 0.22, 0.28), PAINT, bevel=0)
    model.block((0, 0.8, 0), (0.48, 0.44, 0.58), STEEL, bevel=0.12)
    model.box((0.22, 1.03, 0), (0.08, 0.26, 0.42), EYES, bevel=0.03)
    model.cylinder((0, 1.22, 0), 0.02, 0.18, "#4A4570", sides=4)
    model.sphere((0, 1.44, 0), 0.07, Unlit(paint.CORAL), sides=6)


def crane(model: Model, height: float = CRANE_HEIGHT) -> None:
    model.cylinder((0, 0, 0), 0.5, 0.25, paint.CONCRETE, sides=12)
    for x in SIDES:
        for z in SIDES:
            model.block((x * 0.17, 0, z * 0.17), (0.08, height, 0.08), paint.GOLD, bevel=0)
    for bay in range(round(height / 0.45) - 1):
        for face in range(4):
            brace = model.group((0, 0.5 + bay * 0.45, 0), turn=(0, face * math.pi / 2, 0))
            lean = (0, 0, 0.65 if bay % 2 else -0.65)
            brace.box((0, 0, 0.17), (0.05, 0.55, 0.05), "#F2A20F", bevel=0, turn=lean)
    top = model.group((0, height, 0))
    top.block((0.12, -0.55, 0), (0.66, 0.55, 0.56), paint.CORAL, bevel=0.08)
    top.box((0.26, -0.22, 0), (0.42, 0.26, 0.6), paint.GLASS, bevel=0)
    top.block((JIB_REACH / 2 - 0.35, 0, 0), (JIB_REACH + 1.1, 0.18, 0.24), paint.GOLD)
    top.block((-0.75, -0.28, 0), (0.4, 0.5, 0.38), paint.CONCRETE)
    top.cylinder((0, 0.15, 0), 0.16, 0.6, paint.GOLD, top=0.03, sides=4)
    for end in (-0.8, JIB_REACH - 0.2):
        top.rod((0, 0.72, 0), (end, 0.18, 0), 0.022, paint.SLATE, sides=4)


def drone(model: Model) -> None:
    model.sphere((0, 0, 0), 0.26, paint.WHITE, stretch=(1.1, 0.7, 1), sides=10)
    model.sphere((0, 0.07, 0), 0.19, PAINT, stretch=(1.1, 0.8, 1), sides=8)
    model.sphere((0.25, 0, 0), 0.08, EYES, sides=6)
    for x in SIDES:
        for z in SIDES:
            hub = (x * 0.33, 0.1, z * 0.33)
            model.rod((0, 0, 0), hub, 0.035, "#4A4570", sides=4)
            model.cylinder(hub, 0.21, 0.04, PAINT, sides=10)
            model.cylinder(hub, 0.16, 0.055, Unlit("#F4FBFF"), sides=10)


def wizard(model: Model) -> None:
    """Stands on a cloud."""
    _person(model, PAINT)
    model.cylinder((0, 0.05, 0), 0.36, 0.45, PAINT, top=0.25, sides=10)
    model.cylinder((0.2, 0.42, 0), 0.02, 0.42, paint.WHITE, top=0.18, sides=8)
    hat = model.group((-0.03, 1.1, 0), turn=(0, 0, 0.28))
    hat.cylinder((0, 0, 0), 0.44, 0.05, PAINT, sides=12)
    hat.cylinder((0, 0.04, 0), 0.27, 0.1, paint.GOLD, top=0.24, sides=10)
    hat.cylinder((0, 0.1, 0), 0.24, 0.6, PAINT, top=0, sides=10)
    hat.rock((0, 0.72, 0), 0.09, Unlit(paint.BUTTER))
    for x, z, radius in ((0, 0, 0.42), (0.1, 0.42, 0.3), (0, -0.42, 0.32), (0.36, 0, 0.28)):
        model.sphere((x, -0.1, z), radius, Unlit(paint.WHITE), stretch=(1, 0.6, 1), sides=10)


def painted(
    model: Model, part: Parts, colour: str, at: Vec3 = (0, 0, 0), swing: float = 0.0
) -> None:
    model.scatter(mesh_of(part), at, turn=(0, 0, swing), colours=palette([colour]))


def waving(model: Model, body: Parts, colour: str) -> None:
    """A figure with its arms up, for a still picture."""
    painted(model, body, colour)
    painted(model, arms, colour, (0, SHOULDER_HEIGHT, 0), swing=2.6)

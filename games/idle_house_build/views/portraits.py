"""The shop's small pictures, made from the site's own models."""

import math
from collections.abc import Callable
from functools import partial

from tapdeck.engine import props
from tapdeck.engine.scene import Mesh, Model, Portrait, Unlit
from tapdeck.games.idle_house_build.models import figures
from tapdeck.games.idle_house_build.models.blueprint import palette as paint
from tapdeck.games.idle_house_build.models.island import LANDSCAPES, ground


def _picture(add: Callable[[Model], None], yaw: float = 36, pitch: float = 26) -> Portrait:
    def build() -> Mesh:
        model = Model()
        add(model)
        return model.mesh()

    return Portrait(build, yaw, pitch)


def _figure(body: Callable[[], Mesh], colour: str) -> Portrait:
    return _picture(partial(figures.waving, body=body, colour=colour), yaw=78, pitch=8)


def _bricks(model: Model, colour: str = paint.BRICK) -> None:
    for z in (-0.34, 0.34):
        model.block((0, 0, z), (1.3, 0.58, 0.64), colour, bevel=0.07)
    model.block((0, 0.58, 0), (0.64, 0.58, 1.3), colour, bevel=0.07)


def _hod(model: Model) -> None:
    model.rod((0, -1.1, 0), (0, 0, 0), 0.1, paint.DARK_WOOD)
    model.block((0, -0.1, 0), (1.6, 0.14, 1.5), paint.TIMBER)
    _bricks(model.group((0, 0.04, 0), size=0.9))


def _pair(model: Model) -> None:
    for z, colour in ((-0.36, "#4C8DF0"), (0.36, "#FF7A59")):
        figures.waving(model.group((z / 2, 0, z)), figures.worker, colour)


def _cog(model: Model) -> None:
    model.disc((0, 0, 0), 0.75, 0.35, paint.TEAL)
    model.disc((0, 0, 0), 0.3, 0.45, paint.CREAM)
    for tooth in range(4):
        model.box((0, 0, 0), (2, 0.38, 0.3), paint.TEAL, turn=(0, 0, tooth * math.pi / 4))


def _hook(model: Model) -> None:
    model.rod((0, 1.5, 0), (0, 0.9, 0), 0.06, paint.INK)
    model.box((0, 0.85, 0), (0.4, 0.4, 0.4), paint.CORAL, bevel=0.1)
    for side in (-1, 1):
        model.rod((0, 0.8, 0), (side * 0.6, 0.1, 0), 0.04, paint.INK)
    model.box((0, -0.1, 0), (1.6, 0.45, 0.6), paint.GOLD)


def _drone(model: Model) -> None:
    figures.painted(model, figures.drone(), paint.CORAL)


def _rotor(model: Model) -> None:
    model.cylinder((0, -0.5, 0), 0.28, 0.5, paint.SLATE, top=0.2)
    model.sphere((0, 0.08, 0), 0.2, paint.GOLD)
    for blade in range(3):
        arm = model.group(turn=(0, blade * math.tau / 3, 0))
        arm.sphere((0.55, 0, 0), 0.5, paint.CORAL, stretch=(1, 0.12, 0.42))


def _spell_book(model: Model) -> None:
    model.box((0, 0, 0), (1.2, 1.55, 0.4), paint.VIOLET, bevel=0.08)
    model.box((0.08, 0, 0), (1.1, 1.58, 0.24), paint.CREAM)
    model.box((0, 0.1, 0.2), (0.45, 0.45, 0.06), Unlit(paint.BUTTER), turn=(0, 0, math.pi / 4))


def _trowel(model: Model) -> None:
    tool = model.group(turn=(0, 0, -0.7))
    blade = tool.group(size=(1, 1, 0.2))
    blade.cylinder((0, 0, 0), 0.65, 1.4, "#9096BC", top=0, sides=4)
    blade.cylinder((0, -0.3, 0), 0.1, 0.3, "#9096BC", top=0.65, sides=4)
    tool.capsule((0, -0.75, 0), 0.2, 0.65, paint.CORAL)


def _coffee(model: Model) -> None:
    model.cylinder((0, 0, 0), 0.42, 1.1, paint.CREAM, top=0.58)
    model.cylinder((0, 0.3, 0), 0.49, 0.5, paint.CORAL, top=0.56)
    model.cylinder((0, 1.1, 0), 0.64, 0.2, paint.DARK_WOOD, top=0.55)


def _balloons(model: Model) -> None:
    for x, y, colour in ((-0.45, 1.1, paint.CORAL), (0.45, 1.15, paint.TEAL), (0, 1.5, paint.GOLD)):
        model.sphere((x, y, 1 - y), 0.42, colour, stretch=(1, 1.15, 1))
        model.rod((0, 0, 0), (x, y - 0.3, 1 - y), 0.03, paint.SLATE, sides=4)


def _lantern(model: Model) -> None:
    model.cylinder((0, 0, 0), 0.5, 0.2, paint.SLATE, sides=6)
    model.cylinder((0, 0.2, 0), 0.36, 0.75, Unlit(paint.BUTTER), top=0.48, sides=6)
    model.cylinder((0, 0.95, 0), 0.66, 0.4, paint.SLATE, top=0.12, sides=6)
    model.sphere((0, 1.42, 0), 0.14, paint.GOLD)


def _house(model: Model, storeys: int) -> None:
    height = 0.75 * storeys
    model.block((0, 0, 0), (1.3, height, 1.2), paint.BRICK)
    model.gable((0, height, 0), (1.65, 0.7, 1.45), paint.BLUE)
    model.block((0, 0, 0.6), (0.36, 0.58, 0.08), paint.TEAL)
    for storey in range(storeys):
        model.block((0.65, 0.22 + 0.7 * storey, 0), (0.08, 0.36, 0.6), Unlit(paint.LAMPLIGHT))


def _framed_house(model: Model) -> None:
    model.box((0, 0, -1), (2.6, 2.4, 0.2), paint.GOLD, bevel=0.08)
    model.box((0, 0, -0.9), (2.1, 1.9, 0.1), Unlit("#C9F2D6"))
    _house(model.group((0, -0.7, 0), turn=(0.1, -0.5, 0)), storeys=1)


def _key(model: Model) -> None:
    key = model.group(turn=(0, 0, -0.7))
    key.disc((-0.7, 0, 0), 0.55, 0.25, paint.GOLD)
    key.disc((-0.75, 0, 0), 0.22, 0.27, Unlit("#B9770E"))
    key.rod((-0.3, 0, 0), (1.1, 0, 0), 0.14, paint.GOLD)
    for x in (0.55, 0.95):
        key.box((x, -0.25, 0), (0.22, 0.45, 0.2), paint.GOLD)


def _land(model: Model, name: str) -> None:
    ground(model, LANDSCAPES[name])
    LANDSCAPES[name].plants[0](model.group(size=3.6, turn=(0, 0.6, 0)))


LAND_PICTURES = {name: _picture(partial(_land, name=name)) for name in LANDSCAPES}

PEACH, LEMON, AQUA, PERIWINKLE = "#FFE8DA", "#FFF2C4", "#D5F4F0", "#E4E9FF"
PICTURES: dict[str, tuple[Portrait, str]] = {
    "bricks-per-tap": (_picture(_bricks, yaw=45), PEACH),
    "income": (props.COIN_PILE, LEMON),
    "builder": (_figure(figures.worker, "#4C8DF0"), PERIWINKLE),
    "builder-speed": (props.STOPWATCH, AQUA),
    "builder-training": (_picture(_hod), PERIWINKLE),
    "teamwork": (_picture(_pair, yaw=85, pitch=8), LEMON),
    "mason": (_figure(figures.worker, paint.BARN_RED), PEACH),
    "mason-training": (Portrait(figures.barrow, yaw_degrees=20), PEACH),
    "robot": (_figure(figures.robot, paint.TEAL), AQUA),
    "robot-training": (_picture(_cog, yaw=15, pitch=10), AQUA),
    "crane": (Portrait(partial(figures.crane, 2.0), yaw_degrees=20, pitch_degrees=10), PERIWINKLE),
    "crane-training": (_picture(_hook, yaw=20, pitch=12), PERIWINKLE),
    "drone": (_picture(_drone, yaw=70), PEACH),
    "drone-training": (_picture(_rotor, pitch=40), PEACH),
    "wizard": (_figure(figures.wizard, paint.VIOLET), PERIWINKLE),
    "wizard-training": (_picture(_spell_book, yaw=25, pitch=15), PERIWINKLE),
    "power-tap": (_picture(_trowel, yaw=0, pitch=0), PEACH),
    "rush-hour": (_picture(_coffee, pitch=15), AQUA),
    "gold-rush": (_picture(partial(_bricks, colour=paint.GOLD), yaw=45), LEMON),
    "open-day": (_picture(_balloons, yaw=0, pitch=0), PERIWINKLE),
    "offline": (_picture(_lantern, pitch=12), PERIWINKLE),
    "house-size": (_picture(partial(_house, storeys=2)), PEACH),
    "land": (LAND_PICTURES["Meadow"], AQUA),
    "gallery": (_picture(_framed_house, yaw=0, pitch=0), AQUA),
    "prestige": (_picture(_key, yaw=0, pitch=0), LEMON),
}
"""Each card's picture, and the tint behind it."""

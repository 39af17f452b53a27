"""The game's own models, drawn small for the shop, the banners and the collection."""

from functools import cache, partial

from tapdeck.games.pen_dig.models import parts, tools, vehicles
from tapdeck.games.pen_dig.models.buildings import building_mesh
from tapdeck.games.pen_dig.models.finds import find_mesh
from tapdeck.scene import Model, Portrait, props


def _from_the_front(add_parts: parts.Parts) -> Portrait:
    return Portrait(add_parts, yaw_degrees=0, pitch_degrees=6, light=(-0.45, 0.6, 1))


def _hammer(model: Model) -> None:
    swung = model.group(turn=(0.2, 0.35, -0.6))
    swung.capsule((0, -0.3, 0), 0.17, 1.6, parts.WOOD)
    swung.box((0, 0.55, 0), (1.4, 0.75, 0.7), "#9096BC", bevel=0.12)
    swung.box((0, 0.55, 0), (0.36, 0.82, 0.77), parts.CORAL, bevel=0.06)


def _speedometer(model: Model) -> None:
    model.disc((0, 0, 0), 1, 0.3, parts.RUBBER, sides=32)
    model.disc((0, 0, 0.05), 0.84, 0.3, parts.WHITE, sides=32)
    for angle, colour in zip(
        range(-2, 3), (parts.CORAL, parts.CORAL, parts.GOLD, parts.TEAL, parts.TEAL), strict=True
    ):
        model.group(turn=(0, 0, 0.85 * angle)).box((0, 0.62, 0.2), (0.36, 0.2, 0.1), colour)
    model.rod((0, -0.1, 0.3), (0.4, 0.25, 0.3), 0.08, parts.INK)
    model.sphere((0, -0.1, 0.3), 0.17, parts.INK)


STRENGTH = _from_the_front(_hammer)
SPEED = props.STOPWATCH
DRIVER = _from_the_front(vehicles.driver)
LOAD = Portrait(vehicles.loaded_truck)
ENGINE = _from_the_front(_speedometer)
STAR = _from_the_front(partial(parts.star, colour=parts.GOLD))


@cache
def tool(level: int) -> Portrait:
    def leaning(model: Model) -> None:
        tools.whole_tool(model.group(turn=(0, 0, -0.55)), tools.RIGS[level])

    return _from_the_front(leaning)


@cache
def building(building_id: str, stage: int) -> Portrait:
    return Portrait(lambda model: model.add(building_mesh(building_id, stage)), 45, 30)


@cache
def find(find_id: str) -> Portrait:
    return _from_the_front(lambda model: model.add(find_mesh(find_id)))


@cache
def ore(colour: str) -> Portrait:
    return _from_the_front(partial(parts.crystals, colour=colour))

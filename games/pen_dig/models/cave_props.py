"""What stands on the floors of the caves. Each is up to about two units tall."""

from itertools import pairwise

from tapdeck.games.pen_dig.models import finds
from tapdeck.games.pen_dig.models.parts import (
    CREAM,
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    LAMP,
    RUBBER,
    SIDES,
    WOOD,
    Parts,
    around,
    chest,
    crystals,
    ore_heap,
    rocket,
    star,
)
from tapdeck.scene import Colour, Model, Unlit


def stalagmites(model: Model, colour: Colour) -> None:
    for x, radius, height in ((0, 0.36, 1.6), (0.42, 0.25, 0.9), (-0.38, 0.22, 0.65)):
        model.cylinder((x, 0, 0.3 * abs(x)), radius, height, colour, top=0.04, sides=6)


def crystal_cluster(model: Model, colour: Colour) -> None:
    crystals(model.group(size=(2.2, 3, 2.2), turn=(-0.3, 0, 0)), colour)


def mole(model: Model) -> None:
    model.cylinder((0, 0, 0), 0.65, 0.25, "#A26548", top=0.42, sides=9)
    model.capsule((0, 0.5, 0), 0.36, 0.35, "#6F6490")
    model.sphere((0, 0.62, 0.36), 0.1, "#FF8FAB", sides=8)
    model.sphere((0, 0.92, 0), 0.33, GOLD, stretch=(1, 0.7, 1))
    model.sphere((0, 1.0, 0.3), 0.09, LAMP, sides=6)
    for side in SIDES:
        model.sphere((0.15 * side, 0.73, 0.32), 0.045, Unlit(INK), sides=6)
        model.sphere((0.27 * side, 0.3, 0.34), 0.11, "#FFC2C9", sides=6)


def pyramid(model: Model) -> None:
    for step in range(4):
        side = 1.7 - 0.4 * step
        model.block((0, 0.32 * step, 0), (side, 0.32, side * 0.7), "#F5D08A")
    model.cylinder((0, 1.28, 0), 0.3, 0.36, GOLD, top=0, sides=4)
    model.block((0, 0, 0.58), (0.3, 0.42, 0.08), "#7A4B3D", bevel=0)


def cactus(model: Model) -> None:
    model.capsule((0, 0.75, 0), 0.2, 1.1, "#4DB77A", sides=8)
    for side, height in zip(SIDES, (0.6, 0.85), strict=True):
        elbow = (0.42 * side, height, 0)
        model.rod((0, height, 0), elbow, 0.12, "#4DB77A", sides=6)
        model.rod(elbow, (0.42 * side, height + 0.35, 0), 0.12, "#4DB77A", sides=6)
    model.rock((0, 1.52, 0), 0.11, "#FF8FAB")


def standing_urn(model: Model) -> None:
    finds.urn(model.group((0, 0.55, 0), size=1.1))


def mine_cart(model: Model) -> None:
    model.block((0, 0, 0.3), (1.9, 0.07, 0.1), IRON, bevel=0)
    model.block((0, 0.22, 0), (1.15, 0.58, 0.7), "#D9604F", bevel=0.08)
    model.block((0, 0.74, 0), (1.27, 0.1, 0.8), IRON)
    ore_heap(model.group((0, 0.72, 0), size=(1.05, 0.9, 0.7)))
    for side in SIDES:
        model.disc((0.33 * side, 0.24, 0.36), 0.18, 0.1, RUBBER, sides=10)


def pit_prop(model: Model) -> None:
    for side in SIDES:
        model.block((0.62 * side, 0, -0.2), (0.2, 2.3, 0.2), DARK_WOOD)
    model.block((0, 2.2, -0.2), (1.7, 0.22, 0.28), WOOD)
    model.block((0, 1.8, -0.1), (0.04, 0.4, 0.04), RUBBER, bevel=0)
    model.cylinder((0, 1.76, -0.1), 0.2, 0.14, RUBBER, top=0.05, sides=6)
    model.sphere((0, 1.62, -0.1), 0.18, LAMP, sides=8)


def mushrooms(model: Model, cap: Colour) -> None:
    for x, size in ((0, 1.0), (0.62, 0.5)):
        one = model.group((x, 0, 0.5 * x), size=size, turn=(0, 0, -0.25 * x))
        one.cylinder((0, 0, 0), 0.2, 1.15, CREAM, top=0.14, sides=8)
        one.sphere((0, 1.25, 0), 0.68, cap, stretch=(1, 0.58, 1))
        for spot in ((-0.32, 1.38, 0.48), (0.1, 1.5, 0.44), (0.38, 1.3, 0.52)):
            one.rock(spot, 0.11, Unlit("#FFFBE0"))


def snowman(model: Model) -> None:
    model.sphere((0, 0.42, 0), 0.5, "#FFFFFF")
    model.sphere((0, 1.12, 0), 0.35, "#FFFFFF")
    model.cylinder((0, 0.8, 0), 0.33, 0.13, "#FF6F61", sides=10)
    model.cylinder((0, 1.4, 0), 0.33, 0.05, RUBBER, sides=10)
    model.cylinder((0, 1.4, 0), 0.21, 0.32, RUBBER, sides=10)
    model.disc((0, 1.1, 0.45), 0.07, 0.3, "#FF9147", front=0.01, sides=6)
    for side in SIDES:
        model.sphere((0.13 * side, 1.23, 0.3), 0.045, Unlit(INK), sides=6)


def column(model: Model, height: float, colour: Colour) -> None:
    model.block((0, 0, 0), (0.8, 0.2, 0.8), colour)
    model.cylinder((0, 0.2, 0), 0.28, height, colour, top=0.24, sides=10)
    model.block((0, 0.2 + height, 0), (0.72, 0.18, 0.72), colour, turn=(0, 0.2, 0.05))


def coral(model: Model, colour: Colour) -> None:
    for x, height in ((-0.45, 0.9), (-0.1, 1.4), (0.25, 1.1), (0.55, 0.7)):
        model.rod((0, 0, 0), (x, height / 2, 0), 0.1, colour, sides=6)
        model.rod((x, height / 2, 0), (x, height, 0), 0.1, colour, sides=6)
    for x, y, radius in ((0.3, 1.7, 0.08), (0.1, 2.1, 0.11)):
        model.sphere((x, y, 0), radius, Unlit("#C9F7FF"), sides=8)


def palm(model: Model) -> None:
    model.rod((0, 0, 0), (0.2, 1.9, 0), 0.12, WOOD, sides=6)
    for frond in around(model.group((0.2, 1.95, 0)), 6):
        leaf = frond.group(turn=(0, 0, -0.35))
        leaf.sphere((0.48, 0, 0), 0.2, "#5CCB62", sides=6, stretch=(2.8, 0.5, 1.2))


def dinosaur(model: Model, hide: str = "#9D8CF5") -> None:
    model.sphere((0, 0.65, 0), 0.42, hide, stretch=(1.4, 1, 0.9))
    model.rod((0.35, 0.75, 0), (0.6, 1.6, 0), 0.15, hide)
    model.sphere((0.72, 1.68, 0), 0.2, hide, stretch=(1.4, 1, 1))
    model.rod((-0.45, 0.65, 0), (-0.95, 0.4, 0), 0.11, hide)
    model.sphere((0.72, 1.74, 0.18), 0.045, Unlit(INK), sides=6)
    for side in SIDES:
        model.cylinder((0.28 * side, 0, 0.16), 0.14, 0.5, hide, sides=8)


def volcano(model: Model) -> None:
    model.cylinder((0, 0, 0), 0.85, 1.2, "#5A3B4A", top=0.3, sides=7)
    model.cylinder((0, 0.92, 0), 0.45, 0.32, Unlit("#FF8A3D"), top=0.3, sides=7)
    for x, y, radius in ((0, 1.35, 0.2), (0.22, 1.8, 0.13), (-0.2, 2.05, 0.09)):
        model.rock((x, y, 0), radius, Unlit("#FFD23C"))


def gold_bars(model: Model) -> None:
    for layer in range(3):
        for bar in range(3 - layer):
            at = (0.52 * bar + 0.26 * layer - 0.52, 0.28 * layer, 0)
            model.block(at, (0.48, 0.28, 0.7), "#FFD84D", bevel=0.07)


def hoard(model: Model) -> None:
    model.cylinder((0, 0, 0), 0.85, 0.35, GOLD, top=0.55, sides=9)
    chest(model.group((0, 0.3, 0), size=1.3, turn=(0, -0.3, 0)))


def planet(model: Model, colour: Colour) -> None:
    floating = model.group((0, 1.5, 0), turn=(0.25, 0, 0.35))
    floating.sphere((0, 0, 0), 0.48, colour, sides=16)
    floating.cylinder((0, 0, 0), 0.85, 0.04, Unlit("#FFE9B0"))
    star(model.group((0.5, 0.45, 0), size=0.5), Unlit("#FFE066"))


def giant(model: Model, find: Parts, height: float = 0.95) -> None:
    """One of the finds, grown into scenery."""
    find(model.group((0, height, 0), size=1.8))


def candy_cane(model: Model) -> None:
    path = [(0, 0.3 * step, 0) for step in range(6)] + [(0.15, 1.75, 0), (0.42, 1.78, 0)]
    for index, (start, end) in enumerate(pairwise([*path, (0.58, 1.5, 0)])):
        model.rod(start, end, 0.13, "#FF4F5E" if index % 2 else CREAM, sides=6)


def bee(model: Model) -> None:
    flying = model.group((0, 1.4, 0), turn=(0, 0, 0.2))
    flying.sphere((0, 0, 0), 0.38, GOLD, stretch=(1.4, 1, 1))
    for x in (-0.22, 0.06):
        flying.sphere((x, 0, 0), 0.39, RUBBER, sides=10, stretch=(0.25, 1, 1))
        flying.sphere((x, 0.55, 0), 0.17, Unlit("#EAF8FF"), sides=8, stretch=(1, 1.6, 0.3))
    flying.sphere((0.33, 0.08, 0.27), 0.06, Unlit(INK), sides=6)


def pumpkin(model: Model) -> None:
    for x in (-0.22, 0, 0.22):
        model.sphere((x, 0.45, 0), 0.46, "#FF9147", sides=8, stretch=(0.8, 1, 1))
    model.cylinder((0, 0.85, 0), 0.08, 0.22, "#4DB764", sides=5)
    for side in SIDES:
        model.gable((0.2 * side, 0.5, 0.42), (0.2, 0.18, 0.1), LAMP)
    model.box((0, 0.3, 0.44), (0.44, 0.1, 0.08), LAMP, bevel=0)


def dragon(model: Model) -> None:
    dinosaur(model, "#FF6F61")
    model.gable((-0.2, 0.9, 0.2), (0.9, 0.8, 0.08), GOLD, turn=(0, 0, 0.4))
    model.cylinder((0.66, 1.82, 0), 0.07, 0.26, CREAM, top=0, sides=5)


def moon_rocket(model: Model) -> None:
    rocket(model.group(size=0.75), "#FF6F61")


def crayons(model: Model, colour: Colour) -> None:
    for x, height, paint in ((0, 1.8, colour), (0.55, 1.0, GOLD)):
        model.cylinder((x, 0, x / 2), 0.28, height, paint, sides=6)
        model.cylinder((x, height, x / 2), 0.28, 0.45, "#F5D5A8", top=0.1, sides=6)
        model.cylinder((x, height + 0.45, x / 2), 0.1, 0.2, paint, top=0, sides=6)

"""The boss rock, and the mole who drifts by with its coins."""

from tapdeck.games.pen_dig.models import cave_props
from tapdeck.games.pen_dig.models.looks import Look
from tapdeck.games.pen_dig.models.parts import CREAM, DEEP_GOLD, GOLD, INK, SIDES, WHITE, crystals
from tapdeck.scene import Model, Unlit
from tapdeck.ui import mix


def boulder(model: Model, look: Look) -> None:
    """Five units wide and four tall, made of an area's rock, hanging from the origin."""
    stone = mix(look.seam or look.blocks[0], INK, 0.2)
    model.group((0, -2, 0), size=(1.15, 1, 0.6)).rock((0, 0, 0), 2.1, stone, fine=True)
    for side in SIDES:
        model.rock((2.55 * side, -2.7, 0.7), 0.75, mix(stone, WHITE, 0.15), turn=(side, 1, 0))
        for x, y, lean, size in ((1.35, -0.75, 0.5, 2.0), (2.1, -1.55, 1.1, 1.4)):
            crystals(
                model.group((x * side, y, 0.4), size=size, turn=(0, 0, -lean * side)), look.ore
            )


def scowl(model: Model, hurt: bool) -> None:
    face = model.group((0, -1.75, 1.35), shadow=False)
    for side in SIDES:
        eye = face.group((0.78 * side, 0.1, 0))
        if hurt:
            for tilt in SIDES:
                turn = (0, 0, 0.4 * tilt * side)
                eye.box((0, 0.13 * tilt, 0), (0.75, 0.17, 0.1), Unlit(WHITE), bevel=0, turn=turn)
        else:
            eye.disc((0, 0, 0), 0.44, 0.1, Unlit(WHITE), sides=14)
            eye.disc((-0.08 * side, 0, 0.06), 0.22, 0.1, Unlit(INK), sides=10)
            eye.box((0, 0.42, 0.15), (1.1, 0.28, 0.1), Unlit(INK), turn=(0, 0, 0.35 * side))
    face.box((0, -0.95, 0), (1.6, 0.85 if hurt else 0.55, 0.1), Unlit("#3A1830"), bevel=0)
    for x in (-0.55, 0, 0.55):
        face.gable((x, -1.37 if hurt else -1.22, 0.1), (0.4, 0.36, 0.05), Unlit(CREAM))


def boss(model: Model, look: Look) -> None:
    boulder(model, look)
    scowl(model, hurt=False)


def lucky_mole(model: Model) -> None:
    cave_props.mole(model)
    for x, y, radius in ((0, 0.26, 0.27), (-0.45, 0.2, 0.16), (0.45, 0.2, 0.16)):
        model.disc((x, y, 0.62), radius, 0.08, DEEP_GOLD)
        model.disc((x, y, 0.64), 0.75 * radius, 0.08, Unlit(GOLD))

"""The pencil and its faces. It stands on its point, 5.4 units tall."""

import math
from enum import Enum, auto

from tapdeck.games.pen_dig.models.parts import INK, RUBBER, SIDES, SILVER, WHITE
from tapdeck.scene import Model, Unlit

YELLOW = "#FFC61F"
PINK = "#FF8FAB"
FLAT_SIDE_FORWARD = (0, math.pi / 6, 0)


class Mood(Enum):
    HAPPY = auto()
    BLINKING = auto()
    EAGER = auto()


def point(model: Model) -> None:
    model.cylinder((0, 0, 0), 0.02, 0.5, RUBBER, top=0.26)
    model.cylinder((0, 0.5, 0), 0.26, 0.85, "#FFE6BF", top=0.7)


def barrel(model: Model) -> None:
    """Everything above the sharpened wood: the body, the ferrule and the eraser."""
    model.cylinder((0, 1.22, 0), 0.62, 0.16, YELLOW, top=0.8, sides=6, turn=FLAT_SIDE_FORWARD)
    model.cylinder((0, 1.38, 0), 0.8, 2.6, YELLOW, sides=6, turn=FLAT_SIDE_FORWARD)
    for side, edge in zip(SIDES, ("#FFE985", "#EFA30F"), strict=True):
        model.group(shadow=False).capsule((0.4 * side, 1.86, 0.685), 0.022, 0.85, edge, sides=6)
    model.cylinder((0, 3.98, 0), 0.76, 0.6, "#D5DCEE", sides=24)
    for height in (3.98, 4.24, 4.5):
        model.cylinder((0, height, 0), 0.81, 0.09, SILVER, sides=24)
    model.cylinder((0, 4.55, 0), 0.72, 0.45, PINK, sides=24)
    model.sphere((0, 5, 0), 0.72, PINK, sides=24, stretch=(1, 0.55, 1))


def face(model: Model, mood: Mood = Mood.HAPPY) -> None:
    for side in SIDES:
        eye = model.group((0.29 * side, 3.1, 0.72))
        if mood is Mood.BLINKING:
            _closed_eye(eye)
        else:
            _open_eye(eye, glance=-0.08 if mood is Mood.EAGER else -0.03)
        arch = 3.76 if mood is Mood.EAGER else 3.66
        for end in (0.16 * side, arch - 0.035, 0.74), (0.43 * side, arch - 0.07, 0.74):
            model.rod((0.29 * side, arch, 0.74), end, 0.036, Unlit("#8A5216"), sides=6)
        model.sphere((0.48 * side, 2.66, 0.6), 0.14, Unlit("#FF9068"), stretch=(1, 0.7, 0.6))
    grin = 1.35 if mood is Mood.EAGER else 1
    _smile(model.group((0, 2.6, 0.7), size=(grin, grin, 1)))


def whole_pencil(model: Model) -> None:
    point(model)
    barrel(model)
    face(model)


def _open_eye(model: Model, glance: float) -> None:
    model.sphere((0, 0, 0), 0.27, Unlit(WHITE), sides=16, stretch=(0.95, 1.15, 0.4))
    model.sphere((0, glance, 0.08), 0.175, Unlit(INK), sides=16, stretch=(1, 1.15, 0.4))
    model.sphere((-0.06, glance + 0.09, 0.15), 0.06, Unlit(WHITE), sides=8)


def _closed_eye(model: Model) -> None:
    for side in SIDES:
        model.rod((0.18 * side, -0.05, 0), (0, 0.06, 0), 0.042, Unlit(INK), sides=6)


def _smile(model: Model) -> None:
    model.sphere((0, 0, 0), 0.22, Unlit(INK), sides=16, stretch=(1, 1, 0.2))
    # The paint covers the top half of the mouth.
    model.group(shadow=False).box((0, 0.12, 0.02), (0.48, 0.22, 0.06), YELLOW, bevel=0)
    model.sphere((0, -0.13, 0.04), 0.1, Unlit("#FF6F81"), stretch=(1.1, 0.6, 0.3))

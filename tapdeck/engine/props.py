"""Scenery that more than one game uses. Each function adds itself to a model, at its origin."""

from tapdeck.engine.scene import Mesh, Model, Portrait, Unlit
from tapdeck.engine.ui.theme import INK

GREEN_LEAVES = ("#58BE62", "#74D06A")
BLOSSOM = ("#FF9DB5", "#FFB9C8")
AUTUMN_LEAVES = ("#FFB23E", "#FFCB55")
BARK = "#8F5A3A"


def tree(model: Model, leaves: tuple[str, str] = GREEN_LEAVES) -> None:
    """Two units tall."""
    crown, tufts = leaves
    model.cylinder((0, 0, 0), 0.14, 0.8, BARK, top=0.1, sides=6)
    model.rock((0, 1.15, 0), 0.62, crown, fine=True)
    for tuft in ((0.36, 0.92, 0.2), (-0.35, 0.95, -0.1), (0, 1.6, 0.05)):
        model.rock(tuft, 0.39, tufts, fine=True)


def pine(model: Model) -> None:
    model.cylinder((0, 0, 0), 0.13, 0.5, BARK, sides=6)
    for tier, green in enumerate(("#2C9C72", "#36AD78", "#48BF80")):
        model.cylinder((0, 0.4 + 0.48 * tier, 0), 0.68 - 0.16 * tier, 0.85, green, top=0, sides=7)


def bush(model: Model) -> None:
    model.rock((0, 0.16, 0), 0.3, "#4DB764", fine=True)
    model.rock((0.28, 0.1, 0.08), 0.21, "#6CCB68", fine=True)


def flower(model: Model, petals: str) -> None:
    model.cylinder((0, 0, 0), 0.02, 0.16, "#3E9E55", sides=3)
    model.sphere((0, 0.19, 0), 0.075, petals, sides=6)


def coin(model: Model) -> None:
    """Faces the viewer, 0.6 across."""
    model.disc((0, 0, 0), 0.3, 0.09, "#FFB81F")
    model.disc((0, 0, 0), 0.22, 0.11, "#FFE066")
    model.box((0, 0, 0), (0.07, 0.24, 0.14), "#F2A20F", bevel=0)


def _stopwatch() -> Mesh:
    watch = Model()
    watch.disc((0, 0, 0), 1, 0.4, "#2FB5B0", sides=32)
    watch.disc((0, 0, 0.05), 0.78, 0.4, Unlit("#FFFFFF"), sides=32)
    watch.block((0, 0.95, 0), (0.5, 0.32, 0.3), "#FF6F61", bevel=0.07)
    watch.box((0.78, 0.78, 0), (0.3, 0.3, 0.25), "#FF6F61", turn=(0, 0, 0.8))
    watch.rod((0, 0, 0.3), (0.36, 0.4, 0.3), 0.08, INK)
    watch.sphere((0, 0, 0.3), 0.14, INK)
    return watch.mesh()


def _coin_pile() -> Mesh:
    pile = Model()
    for layer in range(4):
        gold = "#FFD84D" if layer % 2 else "#FFB81F"
        pile.cylinder((-0.35 + 0.06 * (layer % 2), 0.24 * layer, -0.3), 0.58, 0.21, gold)
    coin(pile.group((0.42, 0.42, 0.6), size=2, turn=(-0.2, -0.2, 0)))
    return pile.mesh()


STOPWATCH = Portrait(_stopwatch, yaw_degrees=0, pitch_degrees=0, light=(-0.45, 0.6, 1))
COIN_PILE = Portrait(_coin_pile, yaw_degrees=0, pitch_degrees=22, light=(-0.45, 0.6, 1))

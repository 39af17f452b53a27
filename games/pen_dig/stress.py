"""Pen Dig with a machine that breaks rows faster than every third tap, in 500 more chips."""

from collections.abc import Iterator
from itertools import cycle

from msgspec.structs import replace

from tapdeck import Host, Press, Step, Tap, Touch, Wait
from tapdeck.games.pen_dig.game import PenDig
from tapdeck.games.pen_dig.state import State
from tapdeck.games.pen_dig.views.rubble import CHIPS
from tapdeck.scene import CUBE

DEBRIS = 500
SOIL = ("#D9A066", "#B97A4A", "#EBC79E")
EACH_TAP = replace(
    CHIPS, count=DEBRIS // 10, colours=SOIL, life_seconds=(1.3, 1.6), spread=(1, 1, 0.1)
)
TAPS_BETWEEN_PURCHASES = 50
LEVELS = {"strength": 30, "speed": 6, "tool": 3}


class Stressed(PenDig):
    def __init__(self, state: State, host: Host) -> None:
        state.levels |= LEVELS
        super().__init__(state, host)
        self._chips = self._dig.scene.add_particles(CUBE, DEBRIS, gravity=9, drag=0.8)

    def touch(self, touch: Touch) -> None:
        super().touch(touch)
        if touch.phase == "down":
            self._chips.burst(self._dig.tip, EACH_TAP)

    def autoplay(self, taps_per_second: float) -> Iterator[Step]:
        for button in cycle(("buy.strength", "buy.speed")):
            for tap in range(TAPS_BETWEEN_PURCHASES):
                yield Tap(120 + 40 * (tap % 4), 400)
                yield Wait(1 / taps_per_second)
            yield Press(button)

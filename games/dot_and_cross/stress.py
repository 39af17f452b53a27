"""Dot and Cross at ten decisions a second, under 200 more pieces of confetti."""

from collections.abc import Iterator

from msgspec.structs import replace

from tapdeck import Host, Press, Step, Tap, Touch, Wait
from tapdeck.games.dot_and_cross import balance
from tapdeck.games.dot_and_cross.balance import Shape
from tapdeck.games.dot_and_cross.game import DotAndCross
from tapdeck.games.dot_and_cross.rules.timing import Phase
from tapdeck.games.dot_and_cross.state import State
from tapdeck.games.dot_and_cross.views.medallion import SCRAPS
from tapdeck.scene import CUBE

CONFETTI = 200
EACH_TAP = replace(SCRAPS, count=CONFETTI // 10, life_seconds=(1.3, 1.6))


class Stressed(DotAndCross):
    def __init__(self, state: State, host: Host) -> None:
        super().__init__(state, host)
        self._scraps = self._view.medallion.scene.add_particles(CUBE, CONFETTI, gravity=7, drag=4)

    def touch(self, touch: Touch) -> None:
        """No run can be played this fast, so a tap first skips the wait that the rules ask for."""
        if touch.phase != "down":
            return
        self._scraps.burst((0, 0, 1.5), EACH_TAP)
        if self.rules.shape is Shape.CROSS:
            self._announce(self.rules.advance(self.rules.ms_left / 1000))
        else:
            self._announce(self.rules.advance(balance.BOUNCE_MS / 1000))
            super().touch(touch)

    def autoplay(self, taps_per_second: float) -> Iterator[Step]:
        while True:
            if self.rules.may_restart:
                yield Press("restart")
            elif self.rules.phase is not Phase.OVER:
                yield Tap(180, 338)
            yield Wait(1 / taps_per_second)

"""A game's offer to set the time, on a handheld that started without knowing it."""

from collections.abc import Callable

from tapdeck.device.connections import Calendar, Network
from tapdeck.device.parts import Clock
from tapdeck.engine.ui import Ui, icons, theme
from tapdeck.firmware.shell.screen import Navigator
from tapdeck.firmware.shell.settings.date import DatePage

TOP = 114.0
"""Below the games' figures and corner buttons."""
NETWORK_SECONDS = 60.0
"""From power on. Until then a saved network may set the clock, and more exactly."""


class ClockOffer:
    """A banner that stays until it is answered or the clock is set."""

    def __init__(
        self, set_the_time: Callable[[], None], clock: Clock, network: Network | None
    ) -> None:
        self._set_the_time, self._clock, self._network = set_the_time, clock, network
        self._declined = False

    def draw(self, ui: Ui) -> None:
        is_covered = ui.overlay is not None and not ui.overlay_is_news
        if self._declined or is_covered or self._expects_the_network():
            return
        rect = (14, TOP, 332, 64)
        ui.cover(rect)
        ui.slab(rect, theme.PALE_GOLD, theme.SHADOW, 20, 4)
        ui.text("Set the time to be paid", 28, TOP + 21, 15)
        ui.text("for time switched off", 28, TOP + 40, 15)
        ui.button(
            "date",
            (206, TOP + 7, 82, 46),
            self._set_the_time,
            "Set",
            icon=icons.CLOCK,
            style=theme.GO,
        )
        ui.button("date.later", (293, TOP + 7, 46, 46), self._decline, icon=icons.CROSS)

    def _expects_the_network(self) -> bool:
        if self._network is None or self._clock.monotonic() >= NETWORK_SECONDS:
            return False
        return any(hotspot.saved for hotspot in self._network.status().hotspots)

    def _decline(self) -> None:
        self._declined = True


class DatePageOfGame(DatePage):
    """It leads back to the game, and does so by itself once the clock is set."""

    def __init__(
        self, navigator: Navigator, calendar: Calendar, clock: Clock, game_id: str
    ) -> None:
        super().__init__(navigator, calendar, clock)
        self._game_id = game_id

    def back(self) -> None:
        self.navigator.open(self._game_id)

    def advance(self, seconds: float, *, stalled: bool) -> None:
        if self._clock.trusted():
            self.back()

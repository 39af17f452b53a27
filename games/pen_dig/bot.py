"""The bot of `tapdeck demo`: it digs and shops, and visits the city about once a minute."""

from collections.abc import Iterator
from itertools import count

from tapdeck import Press, Step, Tap, Wait
from tapdeck.games.pen_dig.rules.mine import Mine
from tapdeck.games.pen_dig.rules.town import city_open

DIGGING_SECONDS = 4
ROUNDS_BETWEEN_VISITS = 14
PRESS_SECONDS = 0.07


def play(mine: Mine, taps_per_second: float) -> Iterator[Step]:
    for round_number in count(1):
        yield from _press(
            "collect", "tab.tools", "buy.tool", "tab.dig", "buy.speed", "buy.strength"
        )
        for tap in range(round(DIGGING_SECONDS * taps_per_second)):
            yield Tap(120 + 40 * (tap % 4), 400)
            yield Wait(1 / taps_per_second)
        if round_number % ROUNDS_BETWEEN_VISITS == 0 and city_open(mine.state):
            yield from _press("tab.city")
            yield Tap(180, 300, hold_seconds=2 * mine.rates.trip_seconds)
            yield from _press("buy.market", "buy.school", "buy.bakery", "buy.homes")
            yield from _press("tab.truck", "buy.driver", "buy.load", "surprise")


def _press(*buttons: str) -> Iterator[Step]:
    """With time between them for a tab's cards to show."""
    for button in buttons:
        yield Press(button)
        yield Wait(PRESS_SECONDS)

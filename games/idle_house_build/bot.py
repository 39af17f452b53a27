"""The bot of `tapdeck demo`: it lays bricks, and tries each card in the shop in turn."""

from collections.abc import Iterator
from itertools import cycle

from tapdeck import Press, Step, Tap, Wait
from tapdeck.games.idle_house_build.views import panel

BOT_TAPS = (Tap(130, 250), Tap(215, 290), Tap(170, 330), Tap(240, 235), Tap(110, 310))


def play(taps_per_second: float) -> Iterator[Step]:
    places = cycle(BOT_TAPS)
    for tab, buttons in cycle(panel.BUTTONS.items()):
        yield Press("surprise")
        yield Press(f"tab.{tab}")
        for button in buttons:
            for _ in range(3):
                yield next(places)
                yield Wait(1 / taps_per_second)
            yield Press(button)

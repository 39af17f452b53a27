"""What Idle House Build asks for in the day's orders: each takes a short visit."""

from tapdeck import Order
from tapdeck.games.idle_house_build.state import State


def _taps(state: State) -> float:
    return min(500, 100 + state.lifetime.taps / 25)


ORDERS = (Order("taps", "Tap the site {} times", lambda s: s.lifetime.taps, _taps),)

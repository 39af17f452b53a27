"""What Pen Dig asks for in the day's orders: each takes a short visit."""

from tapdeck import Order
from tapdeck.games.pen_dig.state import State


def _strikes(state: State) -> float:
    return min(500, 100 + state.lifetime.strikes / 25)


ORDERS = (Order("strikes", "Strike {} times", lambda s: s.lifetime.strikes, _strikes),)

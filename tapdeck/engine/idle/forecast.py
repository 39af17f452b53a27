"""How long it would take to get back to today's income after a prestige."""

from collections.abc import Callable

from msgspec import Struct

VISIT_STEPS = (5.0,) * 4 + (10.0,) * 4 + (30.0,) * 8
AWAY_SECONDS = 8 * 3_600.0
MOST_VISITS = 6


class Comeback(Struct, frozen=True):
    """The old income is back in the visit numbered `visits`, after `seconds` of play in all."""

    visits: int
    seconds: float


def forecast(income: float, trial: Callable[[float, bool], float]) -> Comeback | None:
    """When a player who visits for five minutes in every eight hours would have `income` again, or
    None if that takes over two days.

    `trial(seconds, away)` lets time pass in a copy of the rules that has started again. Unless away
    it taps and buys like a player. It returns the copy's income.
    """
    played = 0.0
    for visit in range(1, MOST_VISITS + 1):
        for seconds in VISIT_STEPS:
            played += seconds
            if trial(seconds, False) >= income:
                return Comeback(visit, played)
        trial(AWAY_SECONDS, True)
    return None

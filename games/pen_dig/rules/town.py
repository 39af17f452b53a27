"""What stands where in the cities, and how far they have grown."""

import math
from bisect import bisect_right

from tapdeck.games.pen_dig.balance import city as c
from tapdeck.games.pen_dig.balance.city import City, District
from tapdeck.games.pen_dig.balance.ground import CITY_AT_DEPTH
from tapdeck.games.pen_dig.balance.upgrades import Building
from tapdeck.games.pen_dig.state import State


def city_open(state: State) -> bool:
    return state.lifetime.deepest >= CITY_AT_DEPTH


def standing(state: State) -> list[Building]:
    return [c.BUILDINGS[name] for name in state.lots if name in c.BUILDINGS]


def growth_of(state: State, city: City) -> float:
    """From 0 to 1. First levels count the most, and putting a building away takes nothing back."""
    shares: list[float] = []
    for district in city.districts:
        levels = sorted(min(c.GROWN_LEVEL, state.level(each)) for each in district.buildings)
        shares += (math.sqrt(level / c.GROWN_LEVEL) for level in levels[-len(district.lots) :])
    return sum(shares) / len(shares)


def open_districts(state: State) -> list[District]:
    districts: list[District] = []
    if city_open(state):
        for city in c.CITIES:
            growth = growth_of(state, city)
            districts += (each for each in city.districts if growth >= each.opens_at_growth)
            if growth < c.HARBOUR_AT_GROWTH:
                break
    return districts


def district_of(lot: int) -> District:
    return next(district for district in c.DISTRICTS if lot in district.lots)


def free_lot(state: State, building: Building) -> int | None:
    """Where it would go, if its district has room. Each of the first few has a favourite lot."""
    district = c.DISTRICT_OF[building]
    favourite = district.lots.start + district.buildings.index(building)
    free = [lot for lot in district.lots if not state.lots[lot]]
    return favourite if favourite in free else free[-1] if free else None


def stage_of(state: State, building: Building) -> int:
    """0 if it was never built, then 1 to 5."""
    return bisect_right(c.STAGES, state.level(building))

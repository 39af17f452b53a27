"""What the mine and the trucks yield each second, with no finger on the screen."""

from msgspec import Struct

from tapdeck.games.pen_dig.balance.ground import CHEST_EVERY, Ore
from tapdeck.games.pen_dig.balance.upgrades import DRIVER_PACE
from tapdeck.games.pen_dig.rules import hauling
from tapdeck.games.pen_dig.rules.geology import stratum_at
from tapdeck.games.pen_dig.rules.rates import Rates, sale_price
from tapdeck.games.pen_dig.state import State

HEAPS_LAST_SECONDS = 8 * 3_600
"""A waiting heap counts as spread over this long, so that a small one makes no spike."""


class Outlook(Struct, frozen=True):
    metres: float
    income: float
    rent: float
    """Part of the income."""
    dug: dict[Ore, float]
    hauled: dict[Ore, float]


def outlook_of(state: State, rates: Rates) -> Outlook:
    stratum = stratum_at(state.depth)
    rows = rates.hits_per_second * rates.damage / stratum.hit_points
    mined = rows * stratum.coins * (rates.block_factor + rates.chest_factor / CHEST_EVERY)
    rent = rows * stratum.coins * rates.rent_factor + rates.rent_per_second
    area = stratum.area
    dug = hauling.split(rates, area.ore, rows * area.ore_per_block * rates.ore_factor)
    heaps = {ore: dug[ore] + state.hauls[ore.id].at_mine / HEAPS_LAST_SECONDS for ore in dug}
    laps = rates.has_driver * DRIVER_PACE / (2 * rates.trip_seconds)
    hauled = hauling.loads(state, rates, heaps, laps)
    price = sale_price(state, rates)
    trade = sum(hauled[ore] * hauling.pay_for(state.hauls[ore.id], rates, price) for ore in hauled)
    return Outlook(rows, mined + rent + trade, rent, dug, hauled)

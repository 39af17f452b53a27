"""Pen Dig as the pacing bots play it."""

import math
from collections.abc import Iterator

from tapdeck.engine.idle.costs import Amount
from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.rules.geology import stratum_at
from tapdeck.games.pen_dig.rules.mine import Mine, Steering
from tapdeck.games.pen_dig.rules.rates import (
    Rates,
    rates_after,
    stage_of,
    star_bonus,
    stars_on_offer,
)
from tapdeck.games.pen_dig.rules.shopping import bill_for, city_open, on_sale, open_districts
from tapdeck.games.pen_dig.state import State
from tests.rigs.pacing import VISIT_SECONDS, Offer

ORE_WORTH = 0.5
"""To the bot, delivering all the ore that it digs is worth this share of the coins that it digs."""
BACKLOG_SECONDS = 600
"""It hopes to clear the heap at the mine in this time."""


class PenDigPlayer:
    def __init__(self, state: State) -> None:
        self.state = state
        self.mine = Mine(state)
        self._rates_after: dict[str, Rates] = {}
        self._rates_before = self.mine.rates

    @property
    def earned(self) -> float:
        return self.state.lifetime.earned

    @property
    def automated(self) -> bool:
        return self.mine.rates.hits_per_second > 0

    @property
    def prestige_factor(self) -> float:
        state = self.state
        return star_bonus(state, state.stars + stars_on_offer(state)) / star_bonus(
            state, state.stars
        )

    def play(self, seconds: int, taps_per_second: int) -> None:
        """The mine and the city are different screens: it can't tap while it drives."""
        driving = self._must_drive()
        self.mine.steering = Steering.ONWARD if driving else Steering.HANDS_OFF
        for _ in range(0 if driving else seconds * taps_per_second):
            self.mine.tap()
        self.mine.advance(seconds)

    def stay_away(self, seconds: float) -> None:
        self.mine.catch_up(seconds)

    def offers(self, taps_per_second: int, away_seconds: float) -> list[Offer]:
        taps = taps_per_second * VISIT_SECONDS / (VISIT_SECONDS + away_seconds)
        dug_coins, dug_ore, coins, ore = self._flows(self.mine.rates, taps)
        ore_worth = ORE_WORTH * dug_coins / dug_ore
        offers = []
        for upgrade in on_sale(self.state):
            bill = bill_for(self.state, upgrade, Amount.ONE)
            if bill.levels:
                *_, new_coins, new_ore = self._flows(self._rates_with(upgrade), taps)
                wait = max(
                    _wait(bill.coins - self.state.coins, coins),
                    _wait(bill.ore - self.state.ore_in_city, ore),
                )
                gain = new_coins - coins + (new_ore - ore) * ore_worth
                offers.append(Offer(upgrade.id, bill.coins, gain, wait))
        return offers

    def buy(self, name: str) -> None:
        self.mine.buy(balance.UPGRADES[name])

    def prestige(self) -> None:
        self.mine.prestige()

    def sights(self) -> Iterator[str]:
        state = self.state
        yield from (area.name for area in balance.AREAS if area.top <= state.lifetime.deepest)
        yield from (tool.name for tool in balance.TOOLS[: state.lifetime.best_tool + 1])
        yield from (find.name for find in balance.FINDS if find.id in state.finds)
        if city_open(state):
            yield from (district.name for district in open_districts(state))
        yield from (f"{b.name} {stage}" for b in balance.BUILDINGS if (stage := stage_of(state, b)))

    def all_sights(self) -> Iterator[str]:
        for table in balance.AREAS, balance.TOOLS, balance.FINDS, balance.DISTRICTS:
            yield from (row.name for row in table)
        yield from (f"{b.name} {len(balance.BUILDING_STAGES)}" for b in balance.BUILDINGS)

    def _must_drive(self) -> bool:
        state, rates = self.state, self.mine.rates
        if rates.has_driver or not city_open(state):
            return False
        short_of_ore = state.ore_in_city < rates.truck_load
        return state.truck.position > 0 or (short_of_ore and state.ore_at_mine >= rates.truck_load)

    def _flows(self, rates: Rates, taps: float) -> tuple[float, float, float, float]:
        """Coins and ore dug, then coins earned in all and ore delivered, each a second."""
        stratum = stratum_at(self.state.depth)
        rows = (taps * rates.tap_damage + rates.hits_per_second * rates.damage) / stratum.hit_points
        with_chests = 1 + balance.CHEST_WORTH_BLOCKS / balance.CHEST_EVERY
        dug_coins = rows * stratum.coins * with_chests * rates.coin_factor
        dug_ore = rows * stratum.area.ore_per_block * rates.ore_factor
        pace = balance.DRIVER_PACE if rates.has_driver else balance.DRIVER_PACE / 4
        hauling = rates.truck_load * pace / (2 * rates.trip_seconds)
        ore = min(hauling, dug_ore + self.state.ore_at_mine / BACKLOG_SECONDS)
        coins = dug_coins + rates.rent_per_second + ore * rates.coins_per_ore
        return dug_coins, dug_ore, coins, ore

    def _rates_with(self, upgrade: balance.Upgrade) -> Rates:
        if self._rates_before is not self.mine.rates:
            self._rates_before, self._rates_after = self.mine.rates, {}
        if upgrade.id not in self._rates_after:
            self._rates_after[upgrade.id] = rates_after(self.state, upgrade, 1)
        return self._rates_after[upgrade.id]


def new_game() -> PenDigPlayer:
    return PenDigPlayer(State())


def _wait(shortfall: float, per_second: float) -> float:
    if shortfall <= 0:
        return 0.0
    return shortfall / per_second if per_second else math.inf

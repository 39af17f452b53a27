"""What is on sale in Pen Dig, and for how much."""

from msgspec import Struct

from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.balance import District, Upgrade
from tapdeck.games.pen_dig.rules.rates import city_growth
from tapdeck.games.pen_dig.state import State
from tapdeck.idle import Amount


class Bill(Struct, frozen=True):
    """What one press would buy. No levels means that the upgrade is at its top."""

    levels: int
    coins: float
    ore: float

    def payable(self, state: State) -> bool:
        return self.levels > 0 and self.coins <= state.coins and self.ore <= state.ore_in_city

    def nearness(self, state: State) -> float:
        """The share that the player has of whichever is shorter."""
        if not self.levels:
            return 0.0
        coins = state.coins / self.coins
        return min(coins, state.ore_in_city / self.ore) if self.ore else coins


def bill_for(state: State, upgrade: Upgrade, amount: Amount) -> Bill:
    owned = state.level(upgrade)
    levels = upgrade.coins.quote(owned, amount, state.coins).count
    if upgrade.ore is None:
        return Bill(levels, upgrade.coins.price(owned, levels), 0)
    levels = min(levels, upgrade.ore.quote(owned, amount, state.ore_in_city).count)
    return Bill(levels, upgrade.coins.price(owned, levels), upgrade.ore.price(owned, levels))


def tools_open(state: State) -> bool:
    return state.lifetime.deepest >= balance.TOOLS_AT_DEPTH


def city_open(state: State) -> bool:
    return state.lifetime.deepest >= balance.CITY_AT_DEPTH


def open_districts(state: State) -> list[District]:
    growth = city_growth(state)
    return [district for district in balance.DISTRICTS if growth >= district.opens_at_growth]


def on_sale(state: State) -> list[Upgrade]:
    """The upgrades within reach. Of the buildings, those that stand and the next one."""
    upgrades = [balance.STRENGTH, balance.SPEED]
    if tools_open(state):
        upgrades.append(balance.TOOL)
    if state.lifetime.ore_delivered:
        upgrades += balance.TRUCK_UPGRADES
    if city_open(state):
        for building in (each for district in open_districts(state) for each in district.buildings):
            upgrades.append(building)
            if not state.level(building):
                break
    return upgrades

"""Made-up Pen Dig saves, for pictures, measurements and tests."""

from typing import Any

from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.rules.geology import row_of
from tapdeck.games.pen_dig.state import Lifetime, State


def state_at(depth: int = 0, *, levels: dict[str, int] | None = None, **fields: Any) -> State:
    """A save at this depth, holding the finds above it."""
    state = State(depth=depth, lifetime=Lifetime(deepest=depth, blocks=depth), **fields)
    state.levels |= levels or {}
    state.finds = [find.id for find in balance.FINDS if row_of(find, state.seed) < depth]
    return state


def top_levels() -> dict[str, int]:
    return {upgrade.id: upgrade.coins.top_level for upgrade in balance.UPGRADES.values()}


def first_hour() -> State:
    """About where the greedy bot is after an hour."""
    mine = {"strength": 54, "speed": 18, "tool": 4, "driver": 1, "load": 18, "engine": 7}
    city = _city(14, 7, 7, 7, 5, 2, 2, 1)
    return _veteran(2_908, mine | city, coins=8.4e5, ore_at_mine=9e4, ore_in_city=18_700.0)


def first_week() -> State:
    mine = {"strength": 129, "speed": 46, "tool": 7, "driver": 1, "load": 49, "engine": 20}
    city = _city(25, 25, 21, 25, 21, 19, 17, 15, 16, 8, 4, 1)
    return _veteran(224_136, mine | city, coins=3.1e12, ore_at_mine=2e10, ore_in_city=8e8, stars=41)


def maxed(depth: int = 10**9) -> State:
    riches = dict.fromkeys(("coins", "ore_at_mine", "ore_in_city"), 8.88e40)
    return _veteran(depth, top_levels(), stars=4_000, **riches)


def _city(*levels: int) -> dict[str, int]:
    return {building.id: level for building, level in zip(balance.BUILDINGS, levels, strict=False)}


def _veteran(depth: int, levels: dict[str, int], **fields: Any) -> State:
    state = state_at(depth, levels=levels, **fields)
    life = state.lifetime
    life.strikes, life.best_tool = 14_400, levels["tool"]
    life.earned, life.ore_delivered = 20 * state.coins, 8 * state.ore_in_city
    return state

"""What the upgrades, buildings, finds and stars add up to."""

import math
from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from tapdeck.games.pen_dig import balance as b
from tapdeck.games.pen_dig.state import State


class Rates(Struct, frozen=True):
    damage: float
    tap_damage: float
    hits_per_second: float
    coin_factor: float
    ore_factor: float
    rent_per_second: float
    coins_per_ore: float
    truck_load: float
    trip_seconds: float
    """One way, with the player at the wheel."""
    has_driver: bool
    away_cap_seconds: float


def effect(upgrade: b.Upgrade, level: int) -> float:
    head_start = b.FIRST_SPEED_BONUS if upgrade is b.SPEED and level else 0
    linear = upgrade.start + head_start + upgrade.step * level
    return linear * upgrade.milestones.multiplier(level)


def rates_of(state: State) -> Rates:
    def owned(upgrade: b.Upgrade) -> float:
        return effect(upgrade, state.level(upgrade))

    tool = tool_of(state)
    width = tool.shaft_width / b.TOOLS[0].shaft_width
    damage = owned(b.STRENGTH) * tool.power * owned(b.POWER) * star_bonus(state, state.stars)
    city_levels = [state.level(building) for building in b.BUILDINGS]
    standing = sum(level > 0 for level in city_levels)
    return Rates(
        damage=damage,
        tap_damage=damage * owned(b.SCHOOL),
        hits_per_second=owned(b.SPEED) * owned(b.BAKERY),
        coin_factor=width * owned(b.BANK) * find_bonus(state) * star_bonus(state, state.stars),
        ore_factor=width * owned(b.FACTORY),
        rent_per_second=(owned(b.HOMES) + owned(b.FLATS) * sum(city_levels)) * owned(b.TOWN_HALL),
        coins_per_ore=owned(b.MARKET) * owned(b.TOWN_HALL),
        truck_load=owned(b.LOAD) * owned(b.GARAGE),
        trip_seconds=b.ROAD_KM / owned(b.ENGINE) * b.HOUR,
        has_driver=state.level(b.DRIVER) > 0,
        away_cap_seconds=b.AWAY_SECONDS + standing * b.AWAY_SECONDS_PER_BUILDING,
    )


def rates_after(state: State, upgrade: b.Upgrade, levels: int) -> Rates:
    """What the rates would be with more levels of one upgrade."""
    raised = {upgrade.id: state.level(upgrade) + levels}
    return rates_of(replace(state, levels=state.levels | raised))


def tool_of(state: State) -> b.Tool:
    return b.TOOLS[state.level(b.TOOL)]


def find_bonus(state: State) -> float:
    return 1 + len(state.finds) * b.BONUS_PER_FIND * effect(b.MUSEUM, state.level(b.MUSEUM))


def star_bonus(state: State, stars: int) -> float:
    """What this many stars multiply damage and mined coins by."""
    return 1 + stars * b.BONUS_PER_STAR * effect(b.TOWER, state.level(b.TOWER))


def stars_on_offer(state: State) -> int:
    """A prestige brings the stars up to what this depth is worth."""
    if state.depth < b.FIRST_STARS_AT_DEPTH:
        return 0
    worth = b.FIRST_STARS * math.pow(state.depth / b.FIRST_STARS_AT_DEPTH, b.STARS_EXPONENT)
    return max(0, int(worth) - state.stars)


def depth_for_next_star(state: State) -> int:
    share = max(1, (state.stars + 1) / b.FIRST_STARS)
    return math.ceil(b.FIRST_STARS_AT_DEPTH * math.pow(share, 1 / b.STARS_EXPONENT))


def city_growth(state: State) -> float:
    """From 0 to 1. A building's first levels count the most."""
    shares = (math.sqrt(state.level(building) / b.BUILDING_LEVELS) for building in b.BUILDINGS)
    return sum(shares) / len(b.BUILDINGS)


def stage_of(state: State, building: b.Upgrade) -> int:
    """0 for an empty lot, then 1 to 5."""
    return bisect_right(b.BUILDING_STAGES, state.level(building))

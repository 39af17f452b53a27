"""What the upgrades that a player owns add up to, before any boost."""

from msgspec import Struct

from tapdeck.games.idle_house_build import balance
from tapdeck.games.idle_house_build.balance import Land, Trade
from tapdeck.games.idle_house_build.state import State
from tapdeck.idle import bounded, power


class Gang(Struct, frozen=True):
    """Everyone hired in one trade. They take turns, evenly spaced."""

    trade: Trade
    workers: int
    load: int
    interval_seconds: float

    @property
    def loads_per_second(self) -> float:
        return self.workers / self.interval_seconds


class Rates(Struct, frozen=True):
    bricks_per_tap: int
    brick_pay: float
    gangs: tuple[Gang, ...]
    """One for each trade that has a worker."""
    crew_bricks_per_second: float
    away_rate: float
    away_cap_seconds: float


def rates_of(state: State) -> Rates:
    gangs = tuple(gang_of(state, trade) for trade in balance.TRADES if state.level(trade.hire))
    crew = sum(gang.load * gang.loads_per_second for gang in gangs)
    taps, nights = state.level(balance.BRICKS_PER_TAP), state.level(balance.NIGHT_SHIFT)
    helped = crew * state.level(balance.TEAMWORK) * balance.TEAMWORK_SECONDS_PER_LEVEL
    return Rates(
        bricks_per_tap=((1 + taps) << balance.TAP_MILESTONES.reached(taps)) + int(helped),
        brick_pay=_brick_pay(state),
        gangs=gangs,
        crew_bricks_per_second=crew,
        away_rate=balance.FIRST_AWAY_RATE + balance.AWAY_RATE_PER_LEVEL * nights,
        away_cap_seconds=balance.FIRST_AWAY_CAP_SECONDS
        + balance.AWAY_CAP_SECONDS_PER_LEVEL * nights,
    )


def gang_of(state: State, trade: Trade) -> Gang:
    workers = state.level(trade.hire)
    load = trade.load * (1 + state.level(trade.training))
    speed = 1 + balance.SPEED_PER_LEVEL * state.level(balance.BUILDER_SPEED)
    doublings = balance.TRADE_MILESTONES.reached(workers)
    return Gang(trade, workers, load << doublings, trade.interval_seconds / speed)


def land_at(level: int) -> Land:
    return balance.LANDS[min(level, len(balance.LANDS) - 1)]


def bonus_share(size_level: int) -> float:
    return balance.FIRST_BONUS_SHARE + balance.BONUS_SHARE_PER_LEVEL * size_level


def key_bonus(keys: int) -> float:
    return 1 + balance.PAY_BONUS_PER_KEY * keys


def keys_on_offer(state: State) -> int:
    """The golden keys that starting again now would add."""
    if state.plot.house < balance.PRESTIGE_FROM_HOUSE:
        return 0
    deserved = power(state.lifetime.earned / balance.FIRST_KEY_EARNINGS, 1 / balance.KEY_ROOT)
    return max(0, int(deserved) - state.keys)


def _brick_pay(state: State) -> float:
    level = state.level(balance.INCOME)
    pay = (balance.FIRST_BRICK_PAY + balance.BRICK_PAY_PER_LEVEL * level) * key_bonus(state.keys)
    land = power(balance.LAND_PAY_FACTOR, state.level(balance.NEW_LAND))
    return bounded(pay * balance.INCOME_MILESTONES.multiplier(level) * land)

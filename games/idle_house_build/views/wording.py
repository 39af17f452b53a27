"""What each upgrade's card says it does: the figure now, and after buying."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tapdeck.games.idle_house_build import balance
from tapdeck.games.idle_house_build.balance import Trade, Upgrade
from tapdeck.games.idle_house_build.rules.rates import bonus_share, gang_of, rates_of
from tapdeck.games.idle_house_build.state import State
from tapdeck.idle import duration, short, short_rate
from tapdeck.ui import Ui


def _per_tap(state: State) -> str:
    return short(rates_of(state).bricks_per_tap)


def _pay(state: State) -> str:
    return f"${short_rate(rates_of(state).brick_pay)}"


def _interval(state: State) -> str:
    return f"{short_rate(gang_of(state, balance.BUILDER).interval_seconds)}s"


def _bonus(state: State) -> str:
    return f"{bonus_share(state.level(balance.HOUSE_SIZE)):.0%}"


def _away_percent(state: State) -> str:
    return f"{rates_of(state).away_rate * 100:.0f}"


def _away_hours(state: State) -> str:
    return f"{rates_of(state).away_cap_seconds / balance.HOUR:.0f}"


def _output(state: State, trade: Trade) -> str:
    gang = gang_of(state, trade)
    return short_rate(gang.load * gang.loads_per_second)


def _load(state: State, trade: Trade) -> str:
    return short(gang_of(state, trade).load)


_FIGURES: dict[str, tuple[Callable[[State], str], str]] = {
    balance.BRICKS_PER_TAP.id: (_per_tap, " bricks"),
    balance.INCOME.id: (_pay, " a brick"),
    balance.BUILDER_SPEED.id: (_interval, ""),
    balance.TEAMWORK.id: (_per_tap, " a tap"),
    balance.HOUSE_SIZE.id: (_bonus, " bonus"),
    balance.NEW_LAND.id: (_pay, " a brick"),
    **{t.hire.id: (partial(_output, trade=t), " bricks/s") for t in balance.TRADES},
    **{t.training.id: (partial(_load, trade=t), " a load") for t in balance.TRADES},
}
ROOM_POINTS, TEXT_SIZE = 113, 12


def effect_of(state: State, upgrade: Upgrade, more_levels: int) -> str:
    """The unit is left off when the figures need all the room."""
    levels = state.levels | {upgrade.id: state.level(upgrade) + more_levels}
    states = (state, replace(state, levels=levels)) if more_levels else (state,)
    if upgrade is balance.NIGHT_SHIFT:
        return f"{'→'.join(map(_away_percent, states))}%, {'→'.join(map(_away_hours, states))}h"
    figure, unit = _FIGURES[upgrade.id]
    text = " → ".join(map(figure, states))
    return text + unit if Ui.measure(text + unit, TEXT_SIZE) <= ROOM_POINTS else text


_BOOSTED = {
    balance.POWER_TAP: "Taps",
    balance.RUSH_HOUR: "Crew",
    balance.GOLD_RUSH: "Money",
    balance.OPEN_DAY: "Bonuses",
}
BOOST_EFFECTS = {
    boost: f"{what} x{boost.factor} for {duration(boost.seconds)}"
    for boost, what in _BOOSTED.items()
}

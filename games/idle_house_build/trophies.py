"""What Idle House Build shows on the Trophies screen. Starting again takes none of it back."""

from operator import attrgetter

from tapdeck import Trophy
from tapdeck.games.idle_house_build import balance
from tapdeck.games.idle_house_build.rules.houses import NAMED_HOUSES
from tapdeck.games.idle_house_build.state import State
from tapdeck.idle import short

_houses = attrgetter("lifetime.houses")
_earned = attrgetter("lifetime.earned")
_crew = attrgetter("lifetime.best_crew")
_land = attrgetter("lifetime.best_land")
_LANDS = [land.name for land in balance.LANDS]


def _furthest_finished(state: State) -> int:
    return state.lifetime.best_house - 1


TROPHIES = (
    Trophy("first-house", "Home sweet home", "Finish the hut", 1, _houses),
    Trophy("first-hire", "Helping hand", "Hire a builder", 1, _crew),
    Trophy("taps", "Bricklayer", "Tap 1,000 times", 1_000, attrgetter("lifetime.taps")),
    Trophy("million", "Millionaire", "Earn $1M in all", 1e6, _earned),
    Trophy("castle", "Drawbridge down", "Finish the castle", NAMED_HOUSES, _furthest_finished),
    Trophy("boosts", "Overtime", "Start 25 boosts", 25, attrgetter("lifetime.boosts")),
    Trophy("seaside", "Sea view", "Move to the seaside", _LANDS.index("Seaside"), _land),
    Trophy("prestige", "Golden key", "Start again", 1, attrgetter("lifetime.prestiges")),
    Trophy("crew", "Big firm", "Have a crew of 100", 100, _crew),
    Trophy("houses", "Town planner", "Finish 1,000 houses", 1_000, _houses),
    Trophy("bricks", "A billion bricks", "Lay 1B bricks", 1e9, attrgetter("lifetime.bricks")),
    Trophy(
        "trades",
        "Every trade",
        "Hire all six kinds of builder",
        len(balance.TRADES),
        attrgetter("lifetime.best_trades"),
    ),
    Trophy("volcano", "Hot property", "Move to the volcano", _LANDS.index("Volcano"), _land),
    Trophy("moon", "Over the Moon", "Move to the Moon", _LANDS.index("Moon"), _land),
)


def figures(state: State) -> list[tuple[str, str]]:
    lifetime = state.lifetime
    return [
        ("Houses built", short(lifetime.houses)),
        ("Bricks laid", short(lifetime.bricks)),
        ("Money earned", f"${short(lifetime.earned)}"),
        ("Taps", short(lifetime.taps)),
        ("Golden keys", short(state.keys)),
    ]

"""What Pen Dig shows on the Trophies screen. A new mine takes none of it back."""

from operator import attrgetter

from tapdeck import Trophy
from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.rules.rates import city_growth
from tapdeck.games.pen_dig.state import State
from tapdeck.idle import short

_deepest = attrgetter("lifetime.deepest")
_tool = attrgetter("lifetime.best_tool")
_ore = attrgetter("lifetime.ore_delivered")
_TOOLS = [tool.name for tool in balance.TOOLS]


def _finds(state: State) -> int:
    return len(state.finds)


def _kinds_built(state: State) -> int:
    return sum(state.level(building) > 0 for building in balance.BUILDINGS)


def _percent_grown(state: State) -> float:
    return 100 * city_growth(state)


TROPHIES = (
    Trophy("depth-10", "Breaking ground", "Dig 10 m deep", 10, _deepest),
    Trophy("first-find", "What's this?", "Dig up a find", 1, _finds),
    Trophy("first-tool", "Sharpened", "Buy a new tool", 1, _tool),
    Trophy("first-building", "Founder", "Put up a building", 1, _kinds_built),
    Trophy(
        "strikes", "Writer's cramp", "Strike 2,000 times", 2_000, attrgetter("lifetime.strikes")
    ),
    Trophy("depth-1k", "A kilometre down", "Dig 1,000 m deep", 1_000, _deepest),
    Trophy("million", "Millionaire", "Earn 1M coins in all", 1e6, attrgetter("lifetime.earned")),
    Trophy("ore", "Long haul", "Deliver 1M ore", 1e6, _ore),
    Trophy("prestige", "A fresh point", "Start a new mine", 1, attrgetter("lifetime.prestiges")),
    Trophy("borer", "Full steam", "Own the Steam Borer", _TOOLS.index("Steam Borer"), _tool),
    Trophy("depth-100k", "Through the crust", "Dig 100 km deep", 100_000, _deepest),
    Trophy("kinds", "Skyline", "Build one of everything", len(balance.BUILDINGS), _kinds_built),
    Trophy("city", "Metropolis", "Grow the city to 75%", 75, _percent_grown),
    Trophy("finds", "Curator", "Collect every find", len(balance.FINDS), _finds),
)


def figures(state: State) -> list[tuple[str, str]]:
    lifetime = state.lifetime
    return [
        ("Deepest, m", short(lifetime.deepest)),
        ("Strikes", short(lifetime.strikes)),
        ("Coins earned", short(lifetime.earned)),
        ("Ore delivered", short(lifetime.ore_delivered)),
        ("Stars", short(state.stars)),
    ]

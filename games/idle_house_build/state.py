"""What Idle House Build saves."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from tapdeck.games.idle_house_build.balance import HOUSE_BRICKS, LOT_ORDER, MOST_FINISHES, Upgrade
from tapdeck.idle import Career

Count = Annotated[int, Meta(ge=0)]
Ordinal = Annotated[int, Meta(ge=1)]
Quantity = Annotated[float, Meta(ge=0)]
Resident = Annotated[int, Meta(ge=0, le=len(HOUSE_BRICKS))]
"""The number of a named house, or 0 for none."""
LOTS = len(LOT_ORDER)


class Plot(Struct, frozen=True):
    """All that is needed to draw a house again."""

    house: Ordinal = 1
    size_level: Count = 0


class Lifetime(Struct):
    """Figures that starting again leaves alone."""

    earned: Quantity = 0.0
    bricks: Count = 0
    taps: Count = 0
    houses: Count = 0
    best_house: Ordinal = 1
    """The furthest house that was begun."""
    best_land: Count = 0
    best_crew: Count = 0
    best_trades: Count = 0
    """The most kinds of builder at one time."""
    boosts: Count = 0
    prestiges: Count = 0
    best_hearts: Count = 0
    purchases: Count = 0
    """Made by hand."""
    returns: Count = 0
    """Visits after the first."""
    moves: Count = 0
    """Of houses in the town, by hand."""


class Town(Struct):
    lots: Annotated[list[Resident], Meta(min_length=LOTS, max_length=LOTS)] = field(
        default_factory=lambda: [0] * LOTS
    )
    opened: list[Resident] = field(default_factory=list)
    """The rare houses, each of which gave its design another finish."""
    luck: Quantity = 0.0
    rares: Count = 0
    """Found, whether opened or not."""

    def finishes(self, house: int) -> int:
        return min(MOST_FINISHES, self.opened.count(house))


class Run(Struct):
    """The player's own game, put aside during a challenge."""

    money: Quantity
    plot: Plot
    bricks: Count
    levels: dict[str, Count]
    earned_before: Quantity
    """In all, when the challenge began."""


class State(Struct):
    money: Quantity = 0.0
    plot: Plot = Plot()
    bricks: Count = 0
    """Laid in this house."""
    levels: dict[str, Count] = field(default_factory=dict)
    effort: dict[str, Quantity] = field(default_factory=dict)
    """How far each trade is toward its next load, from 0 to 1."""
    boost_timers: dict[str, Quantity] = field(default_factory=dict)
    """Seconds until each boost that was used can be used again."""
    keys: Count = 0
    gallery: list[Plot] = field(default_factory=list)
    """The latest generated houses to be finished, oldest first."""
    lifetime: Lifetime = field(default_factory=Lifetime)
    career: Career = field(default_factory=Career)
    town: Town = field(default_factory=Town)
    known_levels: dict[str, Count] = field(default_factory=dict)
    """The most of each upgrade that was ever given up by starting again."""
    promised_keys: Count = 0
    """What a save of version 1 had earned, by that version's reckoning."""
    parked: Run | None = None

    @property
    def reach(self) -> int:
        """The house that the player would be on, had they never started again."""
        return max(self.lifetime.best_house, self.lifetime.houses + 1)

    def level(self, upgrade: Upgrade) -> int:
        return self.levels.get(upgrade.id, 0)


def from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    """Keys on offer stay on offer, and the houses already built count toward rare ones."""
    lifetime = old.get("lifetime", {})
    promised = int((lifetime.get("earned", 0) / 1e6) ** (1 / 5))
    luck = lifetime.get("best_house", 1) ** 2 / 2
    return old | {"promised_keys": promised, "town": {"luck": luck}}

"""What Idle House Build saves."""

from typing import Annotated

from msgspec import Meta, Struct, field

from tapdeck.games.idle_house_build.balance import Upgrade

Count = Annotated[int, Meta(ge=0)]
Ordinal = Annotated[int, Meta(ge=1)]
Quantity = Annotated[float, Meta(ge=0)]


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

    def level(self, upgrade: Upgrade) -> int:
        return self.levels.get(upgrade.id, 0)

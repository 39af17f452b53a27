"""What Pen Dig saves."""

from typing import Annotated

from msgspec import Meta, Struct, field

from tapdeck.games.pen_dig.balance import BEDROCK_DEPTH, UPGRADES, Upgrade

Count = Annotated[int, Meta(ge=0)]
Depth = Annotated[int, Meta(ge=0, le=BEDROCK_DEPTH)]
Quantity = Annotated[float, Meta(ge=0)]


class Truck(Struct):
    position: Annotated[float, Meta(ge=0, lt=2)] = 0.0
    """0 at the mine and 1 at the city; from 1 to 2 it is on the way back."""
    cargo: Quantity = 0.0


class Lifetime(Struct):
    """Figures that no prestige takes back."""

    strikes: Count = 0
    """Made by the player."""
    blocks: Count = 0
    deepest: Depth = 0
    earned: Quantity = 0.0
    ore_delivered: Quantity = 0.0
    best_tool: Count = 0
    prestiges: Count = 0


class State(Struct):
    seed: Count = 0
    depth: Depth = 0
    damage: Quantity = 0.0
    """Done so far to the block under the pencil."""
    swing: Annotated[float, Meta(ge=0, le=1)] = 0.0
    """How far the next unattended strike has come."""
    coins: Quantity = 0.0
    ore_at_mine: Quantity = 0.0
    ore_in_city: Quantity = 0.0
    truck: Truck = field(default_factory=Truck)
    levels: dict[str, Count] = field(default_factory=lambda: dict.fromkeys(UPGRADES, 0))
    stars: Count = 0
    finds: list[str] = field(default_factory=list)
    lifetime: Lifetime = field(default_factory=Lifetime)

    def level(self, upgrade: Upgrade) -> int:
        return min(self.levels.get(upgrade.id, 0), upgrade.coins.top_level)

"""What the rules tell the picture, the speaker and the motor."""

from dataclasses import dataclass

from games.pen_dig.balance import Area, Find


@dataclass(frozen=True, slots=True)
class Struck:
    by_player: bool


@dataclass(frozen=True, slots=True)
class Broke:
    top: int
    rows: int
    coins: float
    chests: int


@dataclass(frozen=True, slots=True)
class Entered:
    area: Area


@dataclass(frozen=True, slots=True)
class Found:
    find: Find


@dataclass(frozen=True, slots=True)
class Loaded:
    ore: float


@dataclass(frozen=True, slots=True)
class Delivered:
    ore: float
    coins: float


Event = Struck | Broke | Entered | Found | Loaded | Delivered

"""What the rules tell the picture, the speaker and the motor."""

from msgspec import Struct

from tapdeck.games.pen_dig.balance import Area, Find


class Struck(Struct, frozen=True):
    by_player: bool


class Broke(Struct, frozen=True):
    top: int
    rows: int
    coins: float
    chests: int


class Entered(Struct, frozen=True):
    area: Area


class Found(Struct, frozen=True):
    find: Find


class Loaded(Struct, frozen=True):
    ore: float


class Delivered(Struct, frozen=True):
    ore: float
    coins: float


Event = Struck | Broke | Entered | Found | Loaded | Delivered

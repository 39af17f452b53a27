"""What the rules tell the picture, the speaker and the motor."""

from msgspec import Struct

from tapdeck.games.pen_dig.balance.ground import Area, Find
from tapdeck.games.pen_dig.balance.upgrades import Upgrade
from tapdeck.idle import Challenge


class Struck(Struct, frozen=True):
    by_player: bool


class Broke(Struct, frozen=True):
    top: int
    rows: int
    coins: float
    chests: int


class Entered(Struct, frozen=True):
    area: Area
    first_time: bool


class Found(Struct, frozen=True):
    find: Find


class BossWoke(Struct, frozen=True):
    pass


class BossBroke(Struct, frozen=True):
    area: Area
    coins: float
    first_time: bool


class Loaded(Struct, frozen=True):
    ore: float


class Delivered(Struct, frozen=True):
    ore: float
    coins: float


class Bought(Struct, frozen=True):
    upgrade: Upgrade
    levels: int
    by_player: bool


class Won(Struct, frozen=True):
    challenge: Challenge


Event = Struck | Broke | Entered | Found | BossWoke | BossBroke | Loaded | Delivered | Bought | Won

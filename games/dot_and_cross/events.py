"""What the rules tell the picture, the speaker and the motor."""

from msgspec import Struct

from tapdeck.games.dot_and_cross.balance import Mistake, Shape
from tapdeck.games.dot_and_cross.state import Record


class Shown(Struct, frozen=True):
    shape: Shape


class Scored(Struct, frozen=True):
    shape: Shape


class LevelReached(Struct, frozen=True):
    level: int


class Warned(Struct, frozen=True):
    share_left: float


class Counted(Struct, frozen=True):
    beats_left: int


class Lost(Struct, frozen=True):
    mistake: Mistake
    record: Record
    reactions_ms: tuple[int, ...]
    new_best: bool


Event = Shown | Scored | LevelReached | Warned | Counted | Lost

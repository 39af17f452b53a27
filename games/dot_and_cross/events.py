"""What the rules tell the picture, the speaker and the motor."""

from msgspec import Struct

from tapdeck.games.dot_and_cross.balance import Act, Mistake, Mode, Shape
from tapdeck.games.dot_and_cross.state import Record


class Shown(Struct, frozen=True):
    shape: Shape


class Gripped(Struct, frozen=True):
    """A hold or a double tap has begun."""

    act: Act


class Scored(Struct, frozen=True):
    act: Act
    points: int


class LevelReached(Struct, frozen=True):
    level: int


class Warned(Struct, frozen=True):
    share_left: float


class Counted(Struct, frozen=True):
    beats_left: int


class Slipped(Struct, frozen=True):
    """A mistake that the run survives."""

    mistake: Mistake


class Flipped(Struct, frozen=True):
    pass


class Ended(Struct, frozen=True):
    mistake: Mistake | None
    """None if the clock ran out."""
    record: Record
    reactions_ms: tuple[int, ...]
    new_best: bool = False
    unlocked: tuple[Mode, ...] = ()


Event = Shown | Gripped | Scored | LevelReached | Warned | Counted | Slipped | Flipped | Ended

"""Input as a game sees it."""

from typing import Literal

from msgspec import Struct


class Touch(Struct, frozen=True):
    """A finger, in layout points. Every `down` is followed by an `up` or a `cancel`."""

    phase: Literal["down", "move", "up", "cancel"]
    finger: int
    x: float
    y: float


class Key(Struct, frozen=True):
    """`space`, `escape`, `left`, `right`, `up`, `down` or a letter. Every press is released."""

    name: str
    down: bool

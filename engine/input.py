"""Input as a game sees it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Touch:
    """A finger, in layout points. Every `down` is followed by an `up` or a `cancel`."""

    phase: Literal["down", "move", "up", "cancel"]
    finger: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Key:
    """`space`, `escape`, `left`, `right`, `up`, `down` or a letter. Every press is released."""

    name: str
    down: bool

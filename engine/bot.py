"""What a game's demo bot can do. The firmware turns each step into real touches."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tap:
    """Touch a place in layout points, and keep the finger there for `hold_seconds`."""

    x: float
    y: float
    hold_seconds: float = 0.0


@dataclass(frozen=True, slots=True)
class Press:
    """Tap a button, if it is showing."""

    button: str


@dataclass(frozen=True, slots=True)
class Wait:
    """`Wait(0)` lasts until the next frame."""

    seconds: float


Step = Tap | Press | Wait

"""What a game's demo bot can do. The firmware turns each step into real touches."""

from msgspec import Struct


class Tap(Struct, frozen=True):
    """Touch a place in layout points, and keep the finger there for `hold_seconds`."""

    x: float
    y: float
    hold_seconds: float = 0.0


class Press(Struct, frozen=True):
    """Tap a button, if it is showing."""

    button: str


class Wait(Struct, frozen=True):
    """`Wait(0)` lasts until the next frame."""

    seconds: float


Step = Tap | Press | Wait

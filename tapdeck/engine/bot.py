"""What a game's demo bot can do. The firmware turns each step into real touches."""

from msgspec import Struct


class Tap(Struct, frozen=True):
    """A bot touches the point `x`, `y`, and keeps its finger there for `hold_seconds`."""

    x: float
    y: float
    hold_seconds: float = 0.0


class Press(Struct, frozen=True):
    """A bot taps the `button` of this name, if it is showing."""

    button: str


class Wait(Struct, frozen=True):
    """A bot waits for `seconds`. `Wait(0)` lasts until the next frame."""

    seconds: float


Step = Tap | Press | Wait
"""What `Game.autoplay` yields."""

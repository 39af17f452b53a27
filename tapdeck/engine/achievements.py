"""What a game offers to the Trophies screen. The firmware awards, keeps and shows them."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct


class Trophy(Struct, frozen=True):
    """Won for good the first time that `progress` of the game's state reaches `target`."""

    id: str
    """Saved, so it must never change."""
    title: str
    task: str
    """What to do, in up to about 30 characters."""
    target: float
    progress: Callable[[Any], float]


class Chart(Struct, frozen=True):
    """Bars with a short caption each, oldest first."""

    title: str
    unit: str
    bars: Sequence[tuple[str, float]]

"""What a game offers to the Trophies screen. The firmware awards, keeps and shows them."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct


class Trophy(Struct, frozen=True):
    """Won for good the first time that `progress(state)` reaches `target`. The `id` is saved, so it
    must never change. Under the `title`, `task` says what to do in about 30 characters."""

    id: str
    title: str
    task: str
    target: float
    progress: Callable[[Any], float]
    after: str = ""
    """The ID of the tier before this one. A series takes one row, which shows the next to win."""


class Chart(Struct, frozen=True):
    """A `title` over `bars`, each a short caption and a value in `unit`, oldest first."""

    title: str
    unit: str
    bars: Sequence[tuple[str, float]]

"""Trophies in a series."""

from collections.abc import Callable, Sequence
from typing import Any

from tapdeck.engine.achievements import Trophy
from tapdeck.engine.idle.numbers import short

NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X")


def tiers(
    id: str, title: str, task: str, targets: Sequence[float], progress: Callable[[Any], float]
) -> tuple[Trophy, ...]:
    """A trophy for each of up to ten `targets`, which stands for {} in `task`. The IDs are `id`,
    then `id`-2 and so on, so a released trophy can become the first of a series."""
    ids = ["", id, *(f"{id}-{tier}" for tier in range(2, len(targets) + 1))]
    return tuple(
        Trophy(ids[n + 1], title + NUMERALS[n], task.format(_round(goal)), goal, progress, ids[n])
        for n, goal in enumerate(targets)
    )


def _round(target: float) -> str:
    return f"{target:,.0f}" if target < 1e6 else short(target).replace(".00", "").replace(".0", "")

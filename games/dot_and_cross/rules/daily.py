"""The daily run: the same shapes for everyone on a date, as often as they like."""

from datetime import date

FIRST_SEED = 2**32
"""Other runs' seeds are all below this, so a seed alone says which day it belongs to."""


def seed_for(day: date) -> int:
    return FIRST_SEED + day.toordinal()


def day_of(seed: int) -> date | None:
    ordinal = seed - FIRST_SEED
    return date.fromordinal(ordinal) if 1 <= ordinal <= date.max.toordinal() else None

"""Curves for motion. Each takes progress, clamped to between 0 and 1."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """The nearest value from `low` to `high`."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, amount: float) -> float:
    """The value that is `amount` of the way from `start` to `end`."""
    return start + (end - start) * amount


def ease_in(progress: float) -> float:
    """From 0 to 1 as `progress` goes from 0 to 1, starting slowly."""
    return clamp(progress) ** 3


def ease_out(progress: float) -> float:
    """From 0 to 1, ending slowly."""
    return 1 - (1 - clamp(progress)) ** 3


def ease_in_out(progress: float) -> float:
    """From 0 to 1, starting and ending slowly."""
    progress = clamp(progress)
    return progress * progress * (3.0 - 2.0 * progress)


def overshoot(progress: float) -> float:
    """From 0 to a tenth past 1, then settling: a pop."""
    left = clamp(progress) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def wobble(progress: float, swings: float = 1.5) -> float:
    """Starts at 1 and swings about 0 as it dies away: a squash after a hit."""
    progress = clamp(progress)
    return math.cos(progress * swings * math.tau) * (1 - progress) ** 2


def approach(value: float, target: float, seconds: float, settle_seconds: float) -> float:
    """Move toward a target, closing 95% of the gap every `settle_seconds` at any frame rate."""
    return target + (value - target) * math.exp(-3 * seconds / settle_seconds)

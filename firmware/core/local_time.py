"""The time of day in the handheld's zone."""

from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from tapdeck.device.connections import Calendar

LATEST_TIME = 2.5e11
"""A datetime ends with the year 9999."""


def local_time(unix_time: float, calendar: Calendar | None) -> datetime:
    """With no calendar, as on a desktop, the zone is the computer's own."""
    zone = zone_named(calendar.zone()) if calendar else None
    return datetime.fromtimestamp(min(max(unix_time, 0), LATEST_TIME), zone)


@lru_cache(maxsize=1)
def zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError):
        return UTC

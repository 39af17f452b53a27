"""Time away from a game, counted so that it is paid once whatever the wall clock does."""

from typing import Self

import msgspec

from tapdeck.device.parts import Clock


class AwayLedger(msgspec.Struct):
    """Kept in a game's save, so its fields are part of the save format."""

    boot_id: str
    monotonic: float
    """With `boot_id`, the last reading."""
    owed_seconds: float = 0.0
    trusted_wall: float | None = None
    """The wall time at the last trusted reading."""
    counted_seconds: float = 0.0
    """Time since `trusted_wall` that the monotonic clock has already seen, away or playing."""
    debt_held: bool = False
    """The power has been off since `trusted_wall`, for a time not yet known."""
    unread: dict[str, float] = {}
    """The totals of a welcome-back sheet that has not been collected."""

    @classmethod
    def start(cls, clock: Clock) -> Self:
        """Begin counting now, with nothing owed."""
        wall = clock.wall() if clock.trusted() else None
        return cls(clock.boot_id, clock.monotonic(), trusted_wall=wall)

    def accrue(self, clock: Clock) -> None:
        """The time since the last reading was spent away."""
        self.owed_seconds += self._read_monotonic(clock)
        self._read_wall(clock)

    def played(self, clock: Clock) -> None:
        """The time since the last reading was spent playing."""
        self._read_monotonic(clock)
        self._read_wall(clock)

    def collect(self, clock: Clock) -> float:
        """Return all the seconds owed up to now, which are then paid."""
        self.accrue(clock)
        owed_seconds, self.owed_seconds = self.owed_seconds, 0.0
        return owed_seconds

    def _read_monotonic(self, clock: Clock) -> float:
        """Return the seconds since the last reading, or 0 if that was in another boot."""
        now = clock.monotonic()
        same_boot = clock.boot_id == self.boot_id and now >= self.monotonic
        seconds = now - self.monotonic if same_boot else 0.0
        self.boot_id, self.monotonic = clock.boot_id, now
        self.counted_seconds += seconds
        self.debt_held |= not same_boot
        return seconds

    def _read_wall(self, clock: Clock) -> None:
        if not clock.trusted():
            return
        wall = clock.wall()
        if self.debt_held and self.trusted_wall is not None:
            self.owed_seconds += max(0.0, wall - self.trusted_wall - self.counted_seconds)
        self.trusted_wall, self.counted_seconds, self.debt_held = wall, 0.0, False

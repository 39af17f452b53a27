"""Deciding whether a system that is on trial may stay."""

from dataclasses import dataclass, field

from msgspec import Struct

from tapdeck.firmware.runtime.remote.health import Health
from tapdeck.firmware.storage.update_record import Kind, UpdateError

FEWEST_FRAMES = 10
STEADY_SECONDS = 10.0


class Evidence(Struct, frozen=True):
    seconds: float
    """Since the trial began."""
    restarts: int
    health: Health | None
    confirmed: bool


@dataclass
class Trial:
    """A rollback needs only a steady app: the owner may be going back because of the rest."""

    kind: Kind
    limit_seconds: float
    _well_since: float | None = field(default=None, init=False)

    def is_passed(self, evidence: Evidence) -> bool:
        """False means that it is too soon to say. Raises UpdateError once the trial is lost."""
        if evidence.restarts:
            raise UpdateError("the app crashed or froze")
        if self.kind == "update" and evidence.health and evidence.health.unopened:
            raise UpdateError(f"the app could not open {', '.join(evidence.health.unopened)}")
        awaited = self._awaited_of_app(evidence)
        if not awaited and self.kind == "update" and not evidence.confirmed:
            awaited = "the computer could not get back in over SSH"
        if awaited and evidence.seconds >= self.limit_seconds:
            raise UpdateError(awaited)
        return not awaited

    def _awaited_of_app(self, evidence: Evidence) -> str:
        health = evidence.health
        if health is None or health.frames < FEWEST_FRAMES:
            self._well_since = None
            return "the app did not start, or froze"
        if self._well_since is None:
            self._well_since = evidence.seconds
        if self.kind == "update" and not health.touchscreen:
            return "the app found no touchscreen"
        if evidence.seconds - self._well_since < STEADY_SECONDS:
            return "the app did not run steadily"
        return ""

"""Saying once what is wrong with a part."""

import logging

log = logging.getLogger(__name__)


class Fault:
    """Logs each reason once, however often the part is tried. `cost` is what the player loses."""

    def __init__(self, cost: str) -> None:
        self._cost = cost
        self._reported: set[str] = set()

    def report(self, error: Exception) -> None:
        reason = str(error) or type(error).__name__
        if reason not in self._reported:
            self._reported.add(reason)
            log.warning("%s: %s", self._cost, reason)

"""Telling systemd that the app is up and still drawing, as sd_notify(3) describes."""

import os
import socket
import time
from collections.abc import Callable

LONGEST_FEED_GAP_S = 1.0
FEEDS_PER_TIMEOUT = 4


class Watchdog:
    """Outside systemd it does nothing. It never blocks or raises."""

    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._monotonic = monotonic
        self._feed_gap_s = _feed_gap_s()
        self._ready = False
        self._due = -float("inf")

    def frame_shown(self) -> None:
        """The first frame makes the service ready, and later ones feed its watchdog."""
        now = self._monotonic()
        if now >= self._due and self._send(b"WATCHDOG=1" if self._ready else b"READY=1"):
            self._ready = True
            self._due = now + self._feed_gap_s

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> bool:
        if not self._address:
            return False
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(message, self._address)
        except OSError:
            return False
        return True


def _feed_gap_s() -> float:
    timeout_us = os.environ.get("WATCHDOG_USEC", "")
    if timeout_us.isdecimal():
        return min(LONGEST_FEED_GAP_S, int(timeout_us) / 1e6 / FEEDS_PER_TIMEOUT)
    return LONGEST_FEED_GAP_S

"""The parts that a handheld's operating system runs, and a desktop leaves to its owner.

No method blocks a frame: a request starts the work, and a later reading shows how it went.
"""

from typing import Protocol

from msgspec import Struct


class Hotspot(Struct, frozen=True):
    name: str
    signal_percent: int
    """0 for a saved network that is out of range."""
    locked: bool
    saved: bool = False


class NetworkStatus(Struct, frozen=True):
    hostname: str = ""
    address: str | None = None
    ssh_fingerprint: str | None = None
    """As ssh shows it, "SHA256:...". None while SSH is off."""
    has_wifi: bool = False
    is_radio_off: bool = False
    """As Raspberry Pi OS keeps it, until it has a country."""
    country: str | None = None
    hotspots: tuple[Hotspot, ...] = ()
    """Those in range and those saved, each name once."""
    joined: str | None = None
    joining: str | None = None
    problem: str | None = None
    """Why the last request failed, in a sentence or two for the player."""


class Network(Protocol):
    def status(self) -> NetworkStatus: ...

    def scan(self) -> None: ...

    def join(self, name: str, password: str | None, hidden: bool = False) -> None:
        """None for an open or a saved network. A network, or its new password, is saved only if
        joining it works."""

    def set_country(self, code: str) -> None: ...

    def forget(self, name: str) -> None: ...


class Calendar(Protocol):
    def zone(self) -> str:
        """An IANA name, such as Europe/Paris."""

    def set_zone(self, name: str) -> None: ...

    def set_time(self, unix_seconds: float) -> None:
        """The clock is trusted once this has worked."""

    def problem(self) -> str | None:
        """Why the last request failed, as a short sentence for the player."""

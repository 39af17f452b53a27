"""What an update needs of the place where systems are installed."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from tapdeck.firmware.services.update.card import CardSlots
from tapdeck.firmware.services.update.releases import ReleaseSlots
from tapdeck.firmware.storage.update_record import Files, Slot


class Slots(Protocol):
    """Every method may raise UpdateError or OSError."""

    def board(self) -> str | None:
        """The image's board, or None on Raspberry Pi OS."""

    def running(self) -> Slot: ...

    def is_on_trial(self) -> bool:
        """Whether a power cut now would bring up another slot."""

    def examine(self, bundle: Path) -> str:
        """Return its version if it may be installed. Changes no slot."""

    def install(self, bundle: Path, on_percent: Callable[[int], None]) -> str:
        """Replace whatever is not running, and return the name of its slot."""

    def try_once(self, name: str) -> None:
        """Where that takes a reboot, this does not return."""

    def commit(self) -> None:
        """Make the running slot the one that starts from now on."""

    def give_up(self) -> None:
        """End the trial. Where that takes a reboot, this does not return."""


def find_slots(files: Files) -> Slots:
    return CardSlots(files) if CardSlots.are_here(files) else ReleaseSlots(files)

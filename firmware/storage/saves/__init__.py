"""Saves that outlive power cuts, bad cards and rollbacks. See docs/developer/formats.md."""

from tapdeck.firmware.storage.saves.codec import Saved, SaveFormat, UnsavableState
from tapdeck.firmware.storage.saves.lock import AlreadyRunning
from tapdeck.firmware.storage.saves.store import Store

__all__ = ["AlreadyRunning", "SaveFormat", "Saved", "Store", "UnsavableState"]

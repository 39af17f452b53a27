"""Saves that outlive power cuts, damaged cards, updates and rollbacks. See docs/saves.md."""

from tapdeck.firmware.saves.codec import Saved, SaveFormat, UnsavableState
from tapdeck.firmware.saves.lock import AlreadyRunning
from tapdeck.firmware.saves.store import Store

__all__ = ["AlreadyRunning", "SaveFormat", "Saved", "Store", "UnsavableState"]

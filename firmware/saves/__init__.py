"""Saves that outlive power cuts, damaged cards, updates and rollbacks. See docs/saves.md."""

from firmware.saves.codec import Saved, SaveFormat, UnsavableState
from firmware.saves.lock import AlreadyRunning
from firmware.saves.store import Store

__all__ = ["AlreadyRunning", "SaveFormat", "Saved", "Store", "UnsavableState"]

"""Whether anyone played between two saves of a game, or it only ran by itself."""

import logging
from typing import Any

from tapdeck.firmware.storage.saves import codec
from tapdeck.firmware.storage.saves.codec import SaveFormat, Snapshot

log = logging.getLogger(__name__)


def is_same_play(kind: SaveFormat[Any], one: Snapshot, other: Snapshot | None) -> bool:
    """`other` is None for a new game. If it can't be told, they differ, so the player chooses."""
    try:
        first = codec.decode(kind, one.data)[0]
        second = codec.decode(kind, other.data)[0] if other else codec.Saved(kind.type(), None)
        if first.away and second.away and first.away.last_input == second.away.last_input != "":
            return True
        return kind.deeds(first.state) == kind.deeds(second.state)
    except Exception:  # A game's own code.
        log.exception("%s can't say what was played", kind.name)
        return False

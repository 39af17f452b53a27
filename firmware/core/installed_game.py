"""An installed game with its save, whether or not it is open."""

from typing import Any

from msgspec.structs import replace

from tapdeck.device.parts import Clock
from tapdeck.engine.game import Game
from tapdeck.firmware.storage.away import AwayLedger
from tapdeck.firmware.storage.saves import Saved, SaveFormat, Store


def format_of(game_id: str, game: type[Game[Any]]) -> SaveFormat[Any]:
    name = f"saves/{game_id}"
    return SaveFormat(name, game.title, game.state_type, game.save_version, game.migrations)


class InstalledGame:
    def __init__(self, game_id: str, game: type[Game[Any]], store: Store, clock: Clock) -> None:
        self.id = game_id
        self.type = game
        self._store = store
        self._clock = clock
        self._format = format_of(game_id, game)
        self._erased_format = replace(self._format, name=f"erased/{game_id}")
        self._ledger: AwayLedger | None = None
        self.reload()

    @property
    def is_new(self) -> bool:
        return bool(self.state == self._format.type())

    def reload(self) -> None:
        """Go back to the last good save."""
        self._adopt(self._store.load(self._format))

    def away_seconds(self) -> float:
        """The time away that is waiting to be paid. Not for use while the game is being played."""
        if self._ledger is None:
            return 0.0
        self._ledger.accrue(self._clock)
        return self._ledger.owed_seconds

    def start_playing(self) -> float:
        """Return the time away, which is then paid."""
        self._ledger = self._ledger or AwayLedger.start(self._clock)
        return self._ledger.collect(self._clock)

    def save_play(self, state: Any, until_seconds_ago: float) -> None:
        """Save the open game. Time since it was last played counts as time away."""
        assert self._ledger is not None
        self.state = state
        self._ledger.played(self._clock)
        self._ledger.owed_seconds += until_seconds_ago
        self._store.save(self._format, state, self._ledger)

    def save_time_away(self) -> None:
        """For power off. A game that was never opened has nothing to save."""
        if self._ledger is not None:
            self._ledger.accrue(self._clock)
            self._store.save(self._format, self.state, self._ledger)

    def erase(self, *, keep_copy: bool) -> None:
        if keep_copy:
            self._keep_copy()
        self._adopt(None)
        self._store.save(self._format, self.state)

    def swap_with_erased(self) -> bool:
        """Return whether there was a copy. Whatever was played since takes its place."""
        copy = self._store.load(self._erased_format)
        if copy is None:
            return False
        since = self.state, self._ledger
        self._adopt(copy)
        self._store.save(self._format, self.state, self._ledger)
        self._store.flush()  # A cut between the two writes must leave the restored game.
        self._store.save(self._erased_format, *since)
        return True

    def _keep_copy(self) -> None:
        self._store.save(self._erased_format, self.state, self._ledger)
        self._store.flush()  # The copy reaches the card before the save is replaced.

    def _adopt(self, saved: Saved[Any] | None) -> None:
        self.state = saved.state if saved else self._format.type()
        self._ledger = saved.away if saved else None
        self.away_seconds()

"""What the card keeps: who the player is, the runs that wait, and the boards last seen."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import date

import msgspec
from msgspec import Struct, field

from tapdeck.engine.world import Board, Period, Replay
from tapdeck.firmware.storage.saves import SaveFormat
from tapdeck.leaderboard.limits import MOST_MOVES

MOST_WAITING = 500


class Member(Struct):
    secret: str = field(default_factory=lambda: secrets.token_hex(32))
    name: str = ""
    outbox: list[Replay] = []
    url: str = ""
    """The server that the fields below are about."""
    offered: list[str] = []
    """Fingerprints of the runs in the game's last offer."""
    player: int | None = None
    name_sent: str = ""
    last_sent: Replay | None = None
    """Sent again to carry a new name."""

    def at(self, url: str) -> "Member":
        """A different server has seen none of the runs."""
        return self if url == self.url else Member(self.secret, self.name, self.outbox, url)

    def take(self, runs: Sequence[Replay]) -> bool:
        """Queue the new ones. Returns whether anything changed."""
        fit = {_fingerprint(run): run for run in runs if run.score and len(run.moves) <= MOST_MOVES}
        new = [run for key, run in fit.items() if key not in self.offered]
        self.offered = list(fit)
        self.outbox += [run for run in new if run not in self.outbox]
        while len(self.outbox) > MOST_WAITING:
            # The newer half is spared: it holds this week's and today's best.
            self.outbox.remove(min(self.outbox[: MOST_WAITING // 2], key=lambda run: run.score))
        return bool(new)

    def unsent(self) -> list[Replay]:
        if not self.outbox and self.last_sent and self.name != self.name_sent:
            return [self.last_sent]
        return self.outbox


class Seen(Struct, frozen=True):
    board: Board
    day: date | None
    """Of a daily board."""
    fetched_at: float | None
    """Unix time, if the clock was trusted."""


class Cache(Struct):
    url: str
    boards: dict[Period, Seen] = {}


MEMBER_FORMAT = SaveFormat("leaderboard", "World ranks", Member)
CACHE_FORMAT = SaveFormat("leaderboard-cache", "World ranks", Cache)


def _fingerprint(run: Replay) -> str:
    played = msgspec.json.encode((run.rules_version, run.seed, run.moves))
    return hashlib.blake2s(played, digest_size=8).hexdigest()

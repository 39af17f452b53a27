"""A run is its seed and one move for each shape shown. Everything else follows from those."""

import hashlib
from collections.abc import Iterable

from tapdeck.games.dot_and_cross import balance
from tapdeck.games.dot_and_cross.balance import Mistake, Shape

# A move is the time of the tap, in whole ms since the shape was shown, or one of these.
WAITED, PAUSED = -1, -2


class ImpossibleMove(ValueError):  # noqa: N818 - reads as the condition
    """The rules could not have produced this move."""


def level_for(score: int) -> int:
    return 1 + score // balance.DECISIONS_PER_LEVEL


def window_ms(level: int) -> int:
    slack_ms = balance.FIRST_WINDOW_MS - balance.SHORTEST_WINDOW_MS
    return balance.SHORTEST_WINDOW_MS + round(
        slack_ms * balance.WINDOW_KEPT_PER_LEVEL ** (level - 1)
    )


class Run:
    """Given moves, it replays them."""

    def __init__(self, seed: int, moves: Iterable[int] = ()) -> None:
        self.seed = seed
        self.moves: list[int] = []
        self.score = 0
        self.shape = Shape.DOT
        self.mistake: Mistake | None = None
        self.reactions_ms: list[int] = []
        self._crosses_in_a_row = 0
        for move in moves:
            self.play(move)

    @property
    def level(self) -> int:
        return level_for(self.score)

    @property
    def window_ms(self) -> int:
        return window_ms(self.level)

    def play(self, move: int) -> None:
        if self.mistake:
            raise ImpossibleMove(f"move {len(self.moves) + 1} comes after the end of the run")
        if move not in (WAITED, PAUSED) and not balance.BOUNCE_MS <= move < self.window_ms:
            raise ImpossibleMove(f"move {len(self.moves) + 1}, {move} ms, is outside its window")
        self.moves.append(move)
        if move == PAUSED:
            self._show_next()
        elif self.shape is Shape.CROSS and move != WAITED:
            self.mistake = Mistake.TAPPED_CROSS
        elif self.shape is Shape.DOT and move == WAITED:
            self.mistake = Mistake.MISSED_DOT
        else:
            self.score += 1
            if move != WAITED:
                self.reactions_ms.append(move)
            self._show_next()

    def _show_next(self) -> None:
        may_cross = self._crosses_in_a_row < balance.MOST_CROSSES_IN_A_ROW
        is_cross = may_cross and _chance(self.seed, len(self.moves)) < balance.CROSS_CHANCE
        self.shape = Shape.CROSS if is_cross else Shape.DOT
        self._crosses_in_a_row = self._crosses_in_a_row + 1 if is_cross else 0


def _chance(seed: int, index: int) -> float:
    """From 0 to 1. A hash, so that it is the same on every machine and in every Python."""
    digest = hashlib.blake2s(f"{seed}:{index}".encode(), digest_size=4).digest()
    return int.from_bytes(digest, "big") / 2**32

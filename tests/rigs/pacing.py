"""Bots that play an idle game's rules, and the figures that say whether it is well paced."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from msgspec import Struct

MINUTE = 60
HOUR = 3_600
DAY = 86_400
TAPS_PER_SECOND = 4
VISIT_SECONDS = 5 * MINUTE
HOURS_BETWEEN_VISITS = (5, 7, 12)
WORTHWHILE_PRESTIGE = 2.0
"""A bot starts again when that multiplies its permanent bonus by this much."""


class Offer(Struct, frozen=True):
    """The next level of an upgrade that is on sale."""

    name: str
    price: float
    gain: float
    """The income a second that it would add."""
    wait_seconds: float
    """Until it can be paid for: 0 if it can be now."""

    @property
    def payback_seconds(self) -> float:
        """From now until it has paid for itself. The best buy has the least."""
        return self.wait_seconds + self.price / self.gain if self.gain > 0 else math.inf


class IdleGame(Protocol):
    """A game's rules, as a bot plays them."""

    @property
    def earned(self) -> float:
        """Money earned in all."""

    @property
    def automated(self) -> bool:
        """Whether the game earns without a finger."""

    @property
    def prestige_factor(self) -> float:
        """What starting again now would multiply the permanent bonus by: 1 if it is not allowed."""

    def play(self, seconds: int, taps_per_second: int) -> None: ...

    def stay_away(self, seconds: float) -> None: ...

    def offers(self, taps_per_second: int, away_seconds: float) -> Sequence[Offer]:
        """Valued for a player who is away this long after each `VISIT_SECONDS` of play."""

    def buy(self, name: str) -> None: ...

    def prestige(self) -> None: ...

    def sights(self) -> Iterable[str]:
        """The names of the things to see that are unlocked: places, models, features."""

    def all_sights(self) -> Iterable[str]:
        """Those that the game has in all, leaving out what it generates without end."""


@dataclass
class Log:
    """What happened to a bot. Times are seconds since its first tap."""

    earned: list[tuple[float, float]] = field(default_factory=list)
    purchases: list[tuple[float, str]] = field(default_factory=list)
    best_buys: set[str] = field(default_factory=set)
    """Upgrades that were bought as the best of all on sale, not just with what was left over."""
    could_buy: list[float] = field(default_factory=list)
    sights: dict[str, float] = field(default_factory=dict)
    prestiges: list[float] = field(default_factory=list)
    automated_at: float = math.inf

    @property
    def first_purchase_at(self) -> float:
        return self.purchases[0][0] if self.purchases else math.inf

    @property
    def first_prestige_at(self) -> float:
        return self.prestiges[0] if self.prestiges else math.inf

    def longest_with_nothing_to_buy(self, until: float) -> float:
        return _longest_gap(self.could_buy, until)

    def longest_with_nothing_new(self, until: float) -> float:
        return _longest_gap(self.sights.values(), until)


def play_greedily(game: IdleGame, seconds: float) -> Log:
    """Tap four times a second without a break, always saving for the best buy."""
    bot = _Bot(game, away_seconds=0)
    bot.play(seconds)
    return bot.log


def visit_daily(game: IdleGame, days: int) -> Log:
    """Play like the greedy bot for three short visits a day, and spend up before leaving."""
    bot = _Bot(game, away_seconds=DAY / len(HOURS_BETWEEN_VISITS) - VISIT_SECONDS)
    for hours in HOURS_BETWEEN_VISITS * days:
        bot.play(VISIT_SECONDS)
        bot.shop(saving=False)
        bot.stay_away(hours * HOUR - VISIT_SECONDS)
    return bot.log


class _Bot:
    def __init__(self, game: IdleGame, away_seconds: float) -> None:
        self.game = game
        self.away_seconds = away_seconds
        self.now = 0.0
        self.log = Log()

    def play(self, seconds: float) -> None:
        end = self.now + seconds
        while self.now < end:
            # The opening is judged to the second; later, longer steps keep the bots quick.
            step = 1 if self.now < 15 * MINUTE else 5
            self.game.play(step, TAPS_PER_SECOND)
            self.now += step
            self._look()
            if self.game.prestige_factor >= WORTHWHILE_PRESTIGE:
                self.game.prestige()
                self.log.prestiges.append(self.now)
            self.shop(saving=True)

    def stay_away(self, seconds: float) -> None:
        self.game.stay_away(seconds)
        self.now += seconds
        self._look()

    def shop(self, *, saving: bool) -> None:
        while True:
            offers = self.game.offers(TAPS_PER_SECOND, self.away_seconds)
            ranked = sorted(offers, key=lambda offer: offer.payback_seconds)
            choice = next((offer for offer in ranked if offer.wait_seconds == 0), None)
            if choice is None:
                return
            self.log.could_buy.append(self.now)
            if choice is ranked[0] and choice.gain > 0:
                self.log.best_buys.add(choice.name)
            elif saving:
                return
            self.game.buy(choice.name)
            self.log.purchases.append((self.now, choice.name))
            self._look()

    def _look(self) -> None:
        self.log.earned.append((self.now, self.game.earned))
        for sight in self.game.sights():
            self.log.sights.setdefault(sight, self.now)
        if self.game.automated:
            self.log.automated_at = min(self.log.automated_at, self.now)


def _longest_gap(times: Iterable[float], until: float) -> float:
    moments = [0, *sorted(time for time in times if time < until), until]
    return max(later - earlier for earlier, later in pairwise(moments))

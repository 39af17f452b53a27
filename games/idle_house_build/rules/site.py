"""The rules of Idle House Build.

Bricks are whole numbers and are conserved: each one goes into exactly one house, and is paid for
once, as it is laid. Nothing here takes longer when more time passes.
"""

from msgspec import Struct

from tapdeck.games.idle_house_build import balance
from tapdeck.games.idle_house_build.balance import Boost, Land, Trade, Upgrade
from tapdeck.games.idle_house_build.events import Event, Finished, Laid
from tapdeck.games.idle_house_build.rules.houses import NAMED_HOUSES, bricks_needed, build_from
from tapdeck.games.idle_house_build.rules.rates import bonus_share, keys_on_offer, land_at, rates_of
from tapdeck.games.idle_house_build.state import Plot, State
from tapdeck.idle import Amount, Quote, bounded

ROUNDING = 1e-9
"""Sixty sixtieths of a second must count as a whole one."""


class Absence(Struct, frozen=True):
    """What the crew did while the player was away."""

    bricks: int
    finished: Finished
    earned: float


class Site:
    def __init__(self, state: State) -> None:
        self.state = state
        self.rates = rates_of(state)

    def tap(self) -> list[Event]:
        self.state.lifetime.taps += 1
        return self._lay(self.bricks_per_tap, by=None)

    def advance(self, seconds: float) -> list[Event]:
        return self._work(seconds, pace=1)

    def catch_up(self, seconds: float) -> Absence:
        seconds = bounded(seconds)
        paid_seconds = min(seconds, self.rates.away_cap_seconds)
        events = self._work(paid_seconds, self.rates.away_rate)
        self._run_timers(seconds - paid_seconds)
        laid = [event for event in events if isinstance(event, Laid)]
        finished = sum((event for event in events if isinstance(event, Finished)), Finished())
        earned = bounded(sum(event.pay for event in laid) + finished.bonus)
        return Absence(sum(event.bricks for event in laid), finished, earned)

    @property
    def bricks_per_tap(self) -> int:
        return self.rates.bricks_per_tap * self.factor(balance.POWER_TAP)

    @property
    def brick_pay(self) -> float:
        return bounded(self.rates.brick_pay * self.factor(balance.GOLD_RUSH))

    @property
    def crew_pay_per_second(self) -> float:
        bricks = self.rates.crew_bricks_per_second * self.factor(balance.RUSH_HOUR)
        return bounded(bricks * self.brick_pay)

    @property
    def workers(self) -> int:
        return sum(gang.workers for gang in self.rates.gangs)

    @property
    def land(self) -> Land:
        return land_at(self.state.level(balance.NEW_LAND))

    def house_needed_for(self, upgrade: Upgrade) -> int:
        """The house that the player must have reached to buy the next level."""
        if upgrade is balance.NEW_LAND:
            return land_at(self.state.level(upgrade) + 1).from_house
        return upgrade.from_house

    def on_sale(self, upgrade: Upgrade) -> bool:
        untrainable = any(
            upgrade is trade.training and not self.state.level(trade.hire)
            for trade in balance.TRADES
        )
        return self.state.plot.house >= self.house_needed_for(upgrade) and not untrainable

    def quote(self, upgrade: Upgrade, amount: Amount) -> Quote:
        # Each land has its own milestone, so they sell one at a time.
        amount = Amount.ONE if upgrade is balance.NEW_LAND else amount
        return upgrade.costs.quote(self.state.level(upgrade), amount, self.state.money)

    def buy(self, upgrade: Upgrade, amount: Amount = Amount.ONE) -> bool:
        quote = self.quote(upgrade, amount)
        if not (self.on_sale(upgrade) and quote.within(self.state.money)):
            return False
        self.state.money -= quote.price
        self.state.levels[upgrade.id] = self.state.level(upgrade) + quote.count
        self.rates = rates_of(self.state)
        self._note_records()
        return True

    def has_unlocked(self, boost: Boost) -> bool:
        return self.state.lifetime.best_house >= boost.from_house

    def seconds_until_ready(self, boost: Boost) -> float:
        return self.state.boost_timers.get(boost.id, 0.0)

    def seconds_left(self, boost: Boost) -> float:
        left = self.seconds_until_ready(boost) - boost.cooldown_seconds
        return left if left > ROUNDING else 0.0

    def factor(self, boost: Boost) -> int:
        return boost.factor if self.seconds_left(boost) else 1

    def can_start(self, boost: Boost) -> bool:
        return self.has_unlocked(boost) and not self.seconds_until_ready(boost)

    def start(self, boost: Boost) -> bool:
        if not self.can_start(boost):
            return False
        self.state.boost_timers[boost.id] = boost.seconds + boost.cooldown_seconds
        self.state.lifetime.boosts += 1
        return True

    def prestige(self) -> bool:
        """Trade the money, upgrades and houses for golden keys. The gallery stays."""
        state, keys = self.state, keys_on_offer(self.state)
        if not keys:
            return False
        state.keys += keys
        state.lifetime.prestiges += 1
        state.money, state.plot, state.bricks = 0.0, Plot(), 0
        state.levels, state.effort, state.boost_timers = {}, {}, {}
        self.rates = rates_of(state)
        return True

    def _note_records(self) -> None:
        lifetime = self.state.lifetime
        lifetime.best_land = max(lifetime.best_land, self.state.level(balance.NEW_LAND))
        lifetime.best_crew = max(lifetime.best_crew, self.workers)
        lifetime.best_trades = max(lifetime.best_trades, len(self.rates.gangs))

    def _work(self, seconds: float, pace: float) -> list[Event]:
        if not self.state.boost_timers:
            return self._work_steadily(seconds * pace)
        events: list[Event] = []
        while seconds > 0:
            # Rates hold steady until the next boost wears off.
            stretch = min([seconds, *filter(None, map(self.seconds_left, balance.BOOSTS))])
            events += self._work_steadily(stretch * pace * self.factor(balance.RUSH_HOUR))
            self._run_timers(stretch)
            seconds -= stretch
        return events

    def _work_steadily(self, seconds: float) -> list[Event]:
        events: list[Event] = []
        for gang in self.rates.gangs:
            effort = self.state.effort.get(gang.trade.id, 0.0) + gang.loads_per_second * seconds
            loads = int(effort + ROUNDING)
            self.state.effort[gang.trade.id] = max(0.0, effort - loads)
            if loads:
                events += self._lay(loads * gang.load, gang.trade)
        return events

    def _run_timers(self, seconds: float) -> None:
        timers = self.state.boost_timers.items()
        self.state.boost_timers = {
            boost: left - seconds for boost, left in timers if left - seconds > ROUNDING
        }

    def _lay(self, bricks: int, by: Trade | None) -> list[Event]:
        state = self.state
        state.bricks += bricks
        state.lifetime.bricks += bricks
        events: list[Event] = [Laid(bricks, self._earn(bricks * self.brick_pay), by)]
        if state.bricks >= bricks_needed(state.plot):
            events.append(self._finish_houses())
        return events

    def _finish_houses(self) -> Finished:
        state, first = self.state, self.state.plot
        size_level, bricks = state.level(balance.HOUSE_SIZE), state.bricks
        state.plot, state.bricks = build_from(first, bricks, size_level)
        # The first house keeps the size that it was laid out at.
        in_first = bricks_needed(first)
        in_others = bricks - state.bricks - in_first
        worth = in_first * bonus_share(first.size_level) + in_others * bonus_share(size_level)
        houses = state.plot.house - first.house
        state.lifetime.houses += houses
        state.lifetime.best_house = max(state.lifetime.best_house, state.plot.house)
        self._hang_in_gallery(first)
        return Finished(houses, self._earn(worth * self.brick_pay * self.factor(balance.OPEN_DAY)))

    def _hang_in_gallery(self, first: Plot) -> None:
        latest, room = self.state.plot, balance.GALLERY_VARIATIONS
        houses = range(max(first.house, NAMED_HOUSES + 1, latest.house - room), latest.house)
        self.state.gallery += [
            first if house == first.house else Plot(house, latest.size_level) for house in houses
        ]
        del self.state.gallery[:-room]

    def _earn(self, money: float) -> float:
        money = bounded(money)
        self.state.money = bounded(self.state.money + money)
        self.state.lifetime.earned = bounded(self.state.lifetime.earned + money)
        return money

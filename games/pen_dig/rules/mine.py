"""Digging, hauling, buying and starting again.

Nothing is bought while time passes, and spare damage carries into the next block. So a stretch of
any length is worked out a stratum at a time, and play and catch-up share one `advance`.
"""

import math
from enum import Enum, auto

from msgspec import Struct

from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.balance import Find, Upgrade
from tapdeck.games.pen_dig.events import Broke, Delivered, Entered, Event, Found, Loaded, Struck
from tapdeck.games.pen_dig.rules.geology import Stratum, area_at, chests_between, row_of, stratum_at
from tapdeck.games.pen_dig.rules.rates import rates_of, stars_on_offer
from tapdeck.games.pen_dig.rules.shopping import bill_for, on_sale
from tapdeck.games.pen_dig.state import State
from tapdeck.idle import Amount, bounded

ROUNDING = 1e-9
"""Sixty sixtieths must make a whole strike, or a whole trip."""
EXACT_LAPS = 8
CATCH_UP_STEPS = 100


class Steering(Enum):
    """What the player asks of the truck."""

    HANDS_OFF = auto()
    ONWARD = auto()
    TO_CITY = auto()
    TO_MINE = auto()


class Absence(Struct, frozen=True):
    """What happened while the player was away."""

    paid_seconds: float
    blocks: int
    coins: float
    ore_delivered: float


class Mine:
    def __init__(self, state: State) -> None:
        self.state = state
        self.rates = rates_of(state)
        self.drilling = False
        """Whether a finger is held on the ground."""
        self.steering = Steering.HANDS_OFF
        self._held_swing = 0.0

    @property
    def cracked(self) -> float:
        """How near the block under the pencil is to breaking, from 0 to 1."""
        return min(1.0, self.state.damage / stratum_at(self.state.depth).hit_points)

    @property
    def next_find(self) -> Find | None:
        return next((find for find in balance.FINDS if find.id not in self.state.finds), None)

    def tap(self) -> list[Event]:
        self._held_swing = 0.0
        return self._strike(1)

    def advance(self, seconds: float) -> list[Event]:
        events: list[Event] = []
        while seconds > 0:
            pace = self._steer()
            if pace and self.state.truck.position == 0:
                events += self._load(trips=1)
            # Stop the clock at each end of the road, where the truck takes what is there by then.
            to_stop = (1 - self.state.truck.position % 1) / pace if pace else math.inf
            step = min(seconds, to_stop)
            events += self._work(step)
            events += self._roll(step * pace)
            seconds -= step
        return events

    def catch_up(self, seconds: float) -> Absence:
        """Pay for time away, up to the cap, as if the game had been left open."""
        self.drilling, self.steering = False, Steering.HANDS_OFF
        life = self.state.lifetime
        before = Absence(0, life.blocks, life.earned, life.ore_delivered)
        paid_seconds = min(bounded(seconds), self.rates.away_cap_seconds)
        self.advance(self._skip_laps(paid_seconds))
        return Absence(
            paid_seconds,
            life.blocks - before.blocks,
            life.earned - before.coins,
            life.ore_delivered - before.ore_delivered,
        )

    def buy(self, upgrade: Upgrade, amount: Amount = Amount.ONE) -> int:
        """Return the number of levels bought: 0 if they are not on sale or can't be paid for."""
        state = self.state
        bill = bill_for(state, upgrade, amount)
        if not bill.payable(state) or upgrade not in on_sale(state):
            return 0
        state.coins -= bill.coins
        state.ore_in_city -= bill.ore
        state.levels[upgrade.id] = state.level(upgrade) + bill.levels
        state.lifetime.best_tool = max(state.lifetime.best_tool, state.level(balance.TOOL))
        self.rates = rates_of(state)
        return bill.levels

    def prestige(self) -> int:
        """Start a new mine with a new pencil, and return the stars gained. The city stays."""
        state = self.state
        stars = stars_on_offer(state)
        if not stars:
            return 0
        state.stars += stars
        state.lifetime.prestiges += 1
        state.depth, state.damage, state.coins = 0, 0.0, 0.0
        # One level of Speed stays, or a player who left now would come back to no digging.
        kept = {balance.SPEED.id: min(1, state.level(balance.SPEED))}
        state.levels |= {upgrade.id: 0 for upgrade in balance.MINE_UPGRADES} | kept
        self.rates = rates_of(state)
        return stars

    def _work(self, seconds: float) -> list[Event]:
        state, rates = self.state, self.rates
        events: list[Event] = []
        self._earn(rates.rent_per_second * seconds)
        hits, state.swing = _whole(state.swing + rates.hits_per_second * seconds)
        if hits:
            events += [Struck(by_player=False), *self._dig(hits * rates.damage)]
        if self.drilling:
            swing = self._held_swing + balance.HELD_STRIKES_PER_SECOND * seconds
            strikes, self._held_swing = _whole(swing)
            if strikes:
                events += self._strike(strikes)
        return events

    def _strike(self, count: int) -> list[Event]:
        self.state.lifetime.strikes += count
        return [Struck(by_player=True), *self._dig(count * self.rates.tap_damage)]

    def _dig(self, damage: float) -> list[Event]:
        state = self.state
        state.damage += damage
        events: list[Event] = []
        while True:
            stratum = stratum_at(state.depth)
            breakable = int(state.damage / stratum.hit_points + ROUNDING)
            if not breakable:
                return events
            bottom = min(stratum.bottom, state.depth + breakable)
            find = self.next_find
            if find and (row := row_of(find, state.seed)) < bottom:
                # A find raises the worth of the rows after it, so stop at its own.
                events += self._break(stratum, max(row, state.depth) + 1)
                events.append(self._collect(find))
            else:
                events += self._break(stratum, bottom)

    def _break(self, stratum: Stratum, bottom: int) -> list[Event]:
        state, top = self.state, self.state.depth
        rows, chests = bottom - top, chests_between(top, bottom)
        worth = rows + chests * balance.CHEST_WORTH_BLOCKS
        coins = worth * stratum.coins * self.rates.coin_factor
        self._earn(coins)
        ore = rows * stratum.area.ore_per_block * self.rates.ore_factor
        state.ore_at_mine = bounded(state.ore_at_mine + ore)
        state.damage = bounded(state.damage - rows * stratum.hit_points)
        state.depth = bottom
        state.lifetime.blocks += rows
        state.lifetime.deepest = max(state.lifetime.deepest, bottom)
        broke, area = Broke(top, rows, coins, chests), area_at(bottom)
        return [broke] if area is stratum.area else [broke, Entered(area)]

    def _collect(self, find: Find) -> Event:
        self.state.finds.append(find.id)
        self.rates = rates_of(self.state)
        return Found(find)

    def _earn(self, coins: float) -> None:
        self.state.coins = bounded(self.state.coins + coins)
        self.state.lifetime.earned = bounded(self.state.lifetime.earned + coins)

    def _steer(self) -> float:
        """Turn the truck round if the player asks, and return its pace in trips a second."""
        truck, full_pace = self.state.truck, 1 / self.rates.trip_seconds
        if self.steering is Steering.HANDS_OFF:
            return full_pace * balance.DRIVER_PACE * self.rates.has_driver
        facing = Steering.TO_CITY if truck.position < 1 else Steering.TO_MINE
        if self.steering not in (facing, Steering.ONWARD):
            if truck.position % 1 == 0:
                return 0.0
            truck.position = (2 - truck.position) % 2
        return full_pace

    def _roll(self, trips: float) -> list[Event]:
        if not trips:
            return []
        truck = self.state.truck
        stop = math.floor(truck.position) + 1
        truck.position += trips
        if truck.position < stop - ROUNDING:
            return []
        truck.position = float(stop % 2)
        return self._unload() if stop == 1 else self._load(trips=1)

    def _load(self, trips: int) -> list[Event]:
        state = self.state
        ore = min(state.ore_at_mine, trips * self.rates.truck_load - state.truck.cargo)
        if ore <= 0:
            return []
        state.ore_at_mine -= ore
        state.truck.cargo += ore
        return [Loaded(ore)]

    def _unload(self) -> list[Event]:
        state = self.state
        ore, state.truck.cargo = state.truck.cargo, 0.0
        if not ore:
            return []
        state.ore_in_city = bounded(state.ore_in_city + ore)
        state.lifetime.ore_delivered = bounded(state.lifetime.ore_delivered + ore)
        coins = ore * self.rates.coins_per_ore
        self._earn(coins)
        return [Delivered(ore, coins)]

    def _skip_laps(self, seconds: float) -> float:
        """Do all but the driver's last few laps in batches, and return the time that is left."""
        pace = self._steer()
        laps = int(seconds * pace / 2) - EXACT_LAPS
        if laps <= 0:
            return seconds
        to_mine = (2 - self.state.truck.position) / pace
        self.advance(to_mine)
        batch = math.ceil(laps / CATCH_UP_STEPS)
        for done in range(0, laps, batch):
            trips = min(batch, laps - done)
            # The load on board is the batch's first; the one taken as it ends is the next's.
            self._work((trips - 1) * 2 / pace)
            self._load(trips)
            self._unload()
            self._work(2 / pace)
            self._load(trips=1)
        return seconds - to_mine - laps * 2 / pace


def _whole(swings: float) -> tuple[int, float]:
    """Split into finished swings and the part of the next."""
    count = int(swings + ROUNDING)
    return count, max(0.0, swings - count)

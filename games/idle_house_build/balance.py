"""Every cost, rate and unlock of Idle House Build."""

from msgspec import Struct

from tapdeck.idle import CostCurve, Milestones

HOUR = 3_600

HOUSE_BRICKS = (
    *(100, 240, 320, 480, 600, 800, 920, 1_050, 1_300),
    *(5_200, 6_400, 8_000, 10_000, 13_000, 16_000, 20_000),
)
"""For each named design."""
EXTRA_BRICKS_PER_HOUSE = 2_000
"""After the named designs, each house needs this many more than the one before."""
EVERY_BRICK_DRAWN_UP_TO = 5_000
"""In a larger house, one drawn brick stands for several."""
GALLERY_VARIATIONS = 10


class Upgrade(Struct, frozen=True):
    id: str
    name: str
    costs: CostCurve
    from_house: int = 1


BRICKS_PER_TAP = Upgrade("bricks-per-tap", "Bricks per tap", CostCurve(1_200, 4))
TAP_MILESTONES = Milestones((10,), then_every=5)

INCOME = Upgrade("income", "Income", CostCurve(200, 1.6))
FIRST_BRICK_PAY = 10
BRICK_PAY_PER_LEVEL = 1
INCOME_MILESTONES = Milestones((10, 25), then_every=25)

BUILDER_SPEED = Upgrade("builder-speed", "Builder speed", CostCurve(1_000, 2.8, limit=40))
SPEED_PER_LEVEL = 0.1

HOUSE_SIZE = Upgrade("house-size", "House size", CostCurve(100_000, 3), from_house=10)
SIZE_PERCENT = (100, 9, 1)
"""Of the usual number of bricks: a constant, then terms in the level and its square."""
FIRST_BONUS_SHARE = 0.25
"""A finished house pays this share of what its bricks would earn now."""
BONUS_SHARE_PER_LEVEL = 0.15

TEAMWORK = Upgrade("teamwork", "Teamwork", CostCurve(2e6, 8, limit=10), from_house=13)
TEAMWORK_SECONDS_PER_LEVEL = 0.03
"""A tap also lays what the whole crew lays in this time."""

NIGHT_SHIFT = Upgrade("offline", "Night shift", CostCurve(50_000, 7, limit=10), from_house=7)
FIRST_AWAY_RATE = 0.5
AWAY_RATE_PER_LEVEL = 0.05
FIRST_AWAY_CAP_SECONDS = 8 * HOUR
AWAY_CAP_SECONDS_PER_LEVEL = 4 * HOUR


class Trade(Struct, frozen=True):
    """A kind of builder. Each one hired lays `load` bricks every `interval_seconds`."""

    hire: Upgrade
    training: Upgrade
    """Each level adds the first load again."""
    load: int
    interval_seconds: float

    @property
    def id(self) -> str:
        return self.hire.id


def _trade(
    name: str, training: str, price: float, load: int, interval_seconds: float, from_house: int
) -> Trade:
    key = name.lower()
    hire = Upgrade(key, f"Hire {key}", CostCurve(price, 1.6), from_house)
    train = Upgrade(f"{key}-training", training, CostCurve(price * 80, 8), max(3, from_house))
    return Trade(hire, train, load, interval_seconds)


TRADES = (
    _trade("Builder", "Brick hods", 400, load=1, interval_seconds=2, from_house=1),
    _trade("Mason", "Big barrows", 20_000, load=4, interval_seconds=3, from_house=5),
    _trade("Robot", "Turbo arms", 600_000, load=12, interval_seconds=2, from_house=12),
    _trade("Crane", "Steel cables", 2e7, load=100, interval_seconds=5, from_house=27),
    _trade("Drone", "Twin rotors", 8.5e8, load=300, interval_seconds=3, from_house=37),
    _trade("Wizard", "Spell books", 2e14, load=8_000, interval_seconds=4, from_house=2_000),
)
BUILDER = TRADES[0]
TRADE_MILESTONES = Milestones((10, 25), then_every=25)


class Land(Struct, frozen=True):
    name: str
    from_house: int


LANDS = (
    Land("Meadow", 1),
    Land("Orchard", 12),
    Land("Autumn", 25),
    Land("Seaside", 34),
    Land("Snowfield", 40),
    Land("Desert", 150),
    Land("Candy", 600),
    Land("Volcano", 4_500),
    Land("Moon", 12_000),
)
NEW_LAND = Upgrade("land", "New land", CostCurve(1e6, 18, limit=len(LANDS) - 1), from_house=9)
LAND_PAY_FACTOR = 2

UPGRADES = {
    upgrade.id: upgrade
    for upgrade in (
        *(BRICKS_PER_TAP, INCOME, BUILDER_SPEED, HOUSE_SIZE, TEAMWORK, NIGHT_SHIFT, NEW_LAND),
        *(upgrade for trade in TRADES for upgrade in (trade.hire, trade.training)),
    )
}


class Boost(Struct, frozen=True):
    id: str
    name: str
    factor: int
    seconds: float
    cooldown_seconds: float
    """Counted from when it wears off."""
    from_house: int


POWER_TAP = Boost("power-tap", "Power tap", 3, seconds=15, cooldown_seconds=120, from_house=6)
RUSH_HOUR = Boost("rush-hour", "Rush hour", 3, seconds=30, cooldown_seconds=240, from_house=10)
GOLD_RUSH = Boost("gold-rush", "Gold rush", 3, seconds=30, cooldown_seconds=360, from_house=23)
OPEN_DAY = Boost("open-day", "Open day", 5, seconds=60, cooldown_seconds=600, from_house=31)
BOOSTS = (POWER_TAP, RUSH_HOUR, GOLD_RUSH, OPEN_DAY)

PRESTIGE_FROM_HOUSE = len(HOUSE_BRICKS) + 1
FIRST_KEY_EARNINGS = 1e6
"""Golden keys go with the fifth root of all the money ever earned, counted in these."""
KEY_ROOT = 5
PAY_BONUS_PER_KEY = 0.1

"""Every cost, rate and unlock in Pen Dig. `python -m tools.pacing pen-dig` plots the effect.

Saves refer to upgrades and finds by `id`, so an id never changes.
"""

from msgspec import Struct

from tapdeck.idle import Amount, CostCurve, Milestones, Quote

HOUR = 3_600

HELD_STRIKES_PER_SECOND = 4
DRIVER_PACE = 0.4
"""The hired driver's speed, as a share of the player's."""
ROAD_KM = 0.05
AWAY_SECONDS = 12 * HOUR
AWAY_SECONDS_PER_BUILDING = HOUR

TOOLS_AT_DEPTH = 10
CITY_AT_DEPTH = 30
PRESTIGE_SHOWN_AT_DEPTH = 2_000

FIRST_STARS = 10
FIRST_STARS_AT_DEPTH = 5_500
STARS_EXPONENT = 0.5
BONUS_PER_STAR = 0.1
BONUS_PER_FIND = 0.05

DEPTH_SCALE = 10
HARDNESS_EXPONENT = 1.8
COINS_EXPONENT = 1.15
STRATUM_THICKNESS = 0.04
"""Blocks are alike within a stratum, which is this share of its own depth thick."""
CHEST_EVERY = 14
CHEST_WORTH_BLOCKS = 5
BEDROCK_DEPTH = 10**15
"""Centuries away with every upgrade. It keeps the depth exact in any JSON reader."""


class Area(Struct, frozen=True):
    name: str
    top: int
    hardness: float
    coins: float
    ore: str
    ore_per_block: float


# From Sandstone down, each area starts just under a chest.
AREAS = (
    Area("Grass", 0, 3, 2, "Pebbles", 1),
    Area("Dirt", 1, 3.5, 2, "Clay", 1),
    Area("Deep Earth", 2, 4, 2.2, "Flint", 1),
    Area("Stone", 4, 4.5, 2.4, "Copper", 1),
    Area("Sandstone", 70, 5, 2.8, "Turquoise", 2),
    Area("Old Mine", 224, 5.5, 3.4, "Silver", 5),
    Area("Mushroom Grotto", 546, 6.5, 4.2, "Jade", 12),
    Area("Glacier", 1_106, 8, 5.5, "Sapphire", 30),
    Area("Crystal Caves", 1_904, 10, 7, "Amethyst", 70),
    Area("Sunken Ruins", 2_688, 13, 10, "Pearl", 160),
    Area("Lost Jungle", 15_400, 17, 14, "Amber", 500),
    Area("Magma", 63_000, 23, 20, "Ruby", 2_000),
    Area("Golden Vault", 224_000, 32, 30, "Gold", 8_000),
    Area("Starry Core", 700_000, 45, 45, "Stardust", 30_000),
)
FIRST_REPEATED_AREA = 4
"""Below the last area, those from this one on come round again, each twice as deep as the last."""
ENDLESS_HARDNESS = 1.3
ENDLESS_COINS = 1.4
ENDLESS_ORE = 2


class Find(Struct, frozen=True):
    """A fossil or gem. The save's seed hides it somewhere between two depths."""

    id: str
    name: str
    shallowest: int
    deepest: int


FINDS = (
    Find("bone", "Old bone", 16, 24),
    Find("ammonite", "Ammonite", 100, 150),
    Find("fish", "Stone fish", 320, 420),
    Find("emerald", "Emerald", 750, 900),
    Find("tusk", "Tusk", 1_210, 1_230),
    Find("key", "Old key", 1_320, 1_340),
    Find("trilobite", "Trilobite", 1_640, 1_680),
    Find("geode", "Geode", 2_060, 2_090),
    Find("diamond", "Diamond", 2_260, 2_290),
    Find("coin", "Old coin", 2_480, 2_510),
    Find("urn", "Urn", 2_830, 2_860),
    Find("pearl", "Giant pearl", 4_400, 5_200),
    Find("egg", "Dino egg", 10_000, 14_000),
    Find("skull", "Rex skull", 100_000, 150_000),
    Find("crown", "Lost crown", 300_000, 450_000),
    Find("star", "Fallen star", 900_000, 1_200_000),
)


class Tool(Struct, frozen=True):
    name: str
    price: float
    power: float
    shaft_width: int


TOOLS = (
    Tool("Pencil", 0, 1, 3),
    Tool("Steel Tip", 200, 2, 3),
    Tool("Auger", 8e3, 5, 3),
    Tool("Jackhammer", 15e4, 12, 3),
    Tool("Power Drill", 1e6, 30, 3),
    Tool("Triple Drill", 2e8, 60, 5),
    Tool("Steam Borer", 5e10, 150, 5),
    Tool("Diamond Rig", 5e12, 400, 5),
    Tool("Laser Rig", 2e14, 800, 7),
    Tool("Star Mole", 8e16, 2_000, 7),
)


class PriceList(Struct, frozen=True):
    """A few levels that are each an occasion, and so are sold one at a time."""

    prices: tuple[float, ...]

    @property
    def top_level(self) -> int:
        return len(self.prices)

    def price(self, owned: int, count: int = 1) -> float:
        return float(sum(self.prices[owned : owned + count]))

    def quote(self, owned: int, amount: Amount, balance: float) -> Quote:
        return Quote(int(owned < self.top_level), self.price(owned))


class Upgrade(Struct, frozen=True, eq=False):
    """Anything with levels. Its effect is `start + step * level`, doubled at each milestone."""

    id: str
    name: str
    coins: CostCurve | PriceList
    start: float = 0
    step: float = 1
    milestones: Milestones = Milestones(())
    ore: CostCurve | None = None


STRENGTH = Upgrade(
    "strength", "Strength", CostCurve(10, 1.22, 1_000), 1, 1, Milestones((10, 25), then_every=25)
)
SPEED = Upgrade("speed", "Speed", CostCurve(25, 1.75, 75), 0, 0.2, Milestones((25, 50, 75)))
FIRST_SPEED_BONUS = 0.8
"""Extra hits a second from the first level, so that it is worth watching."""
TOOL = Upgrade("tool", "Tool", PriceList(tuple(tool.price for tool in TOOLS[1:])))
DRIVER = Upgrade("driver", "Driver", PriceList((600,)))
LOAD = Upgrade("load", "Load", CostCurve(150, 1.6, 200), 10, 5, Milestones((10,), then_every=10))
ENGINE = Upgrade("engine", "Engine", CostCurve(400, 3, 20), 40, 3)

MINE_UPGRADES = (STRENGTH, SPEED, TOOL)
"""A prestige takes these back."""
TRUCK_UPGRADES = (DRIVER, LOAD, ENGINE)

BUILDING_LEVELS = 25
BUILDING_MILESTONES = Milestones((10, 25))
BUILDING_STAGES = (1, 3, 6, 10, 25)
"""The levels at which a building is drawn larger."""


def _building(
    name: str, coins: tuple[float, float], ore: tuple[float, float], start: float, step: float
) -> Upgrade:
    return Upgrade(
        name.lower().replace(" ", "-"),
        name,
        CostCurve(*coins, BUILDING_LEVELS),
        start,
        step,
        BUILDING_MILESTONES,
        CostCurve(*ore, BUILDING_LEVELS),
    )


# Name; first price and growth in coins; the same in ore; effect at level 0, and each level's.
HOMES = _building("Homes", (60, 1.5), (8, 1.35), 0, 3)
BAKERY = _building("Bakery", (400, 2.6), (25, 1.8), 1, 0.05)
SCHOOL = _building("School", (2e3, 2.6), (50, 1.8), 1, 0.2)
MARKET = _building("Market", (1e4, 1.9), (120, 1.6), 0, 10)
GARAGE = _building("Garage", (2e4, 2.4), (500, 1.7), 1, 0.3)
FACTORY = _building("Factory", (6e4, 2.4), (2e3, 1.7), 1, 0.2)
POWER = _building("Power", (2e5, 2.8), (8e3, 1.75), 1, 0.05)
MUSEUM = _building("Museum", (4e5, 2.95), (15e3, 1.75), 1, 0.1)
FLATS = _building("Flats", (1e8, 1.8), (4e5, 1.5), 0, 500)
TOWN_HALL = _building("Town Hall", (1e10, 2.2), (1e6, 1.5), 1, 0.5)
BANK = _building("Bank", (3e11, 2.1), (2e7, 1.4), 1, 0.05)
TOWER = _building("Tower", (5e12, 2.0), (3e8, 1.3), 1, 0.05)


class District(Struct, frozen=True):
    name: str
    opens_at_growth: float
    buildings: tuple[Upgrade, ...]


DISTRICTS = (
    District("Old Town", 0, (HOMES, BAKERY, SCHOOL, MARKET)),
    District("The Works", 0.15, (GARAGE, FACTORY, POWER, MUSEUM)),
    District("Downtown", 0.40, (FLATS, TOWN_HALL, BANK, TOWER)),
)
BUILDINGS = tuple(building for district in DISTRICTS for building in district.buildings)
UPGRADES = {upgrade.id: upgrade for upgrade in (*MINE_UPGRADES, *TRUCK_UPGRADES, *BUILDINGS)}

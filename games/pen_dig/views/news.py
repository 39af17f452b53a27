"""The banners that announce something new."""

from tapdeck.games.pen_dig import balance as b
from tapdeck.games.pen_dig.models.looks import LOOKS
from tapdeck.games.pen_dig.rules.rates import find_bonus, star_bonus
from tapdeck.games.pen_dig.state import State
from tapdeck.games.pen_dig.views import portraits
from tapdeck.games.pen_dig.views.hud import Banner
from tapdeck.games.pen_dig.views.wording import TIMES
from tapdeck.idle import duration, short, short_rate

CITY_OPEN = Banner("Build a city!", "Drive your ore there: see City", portraits.LOAD)
PURPOSES = {
    b.HOMES: "Pays rent all the time",
    b.BAKERY: "Speeds up digging",
    b.SCHOOL: "Your taps hit harder",
    b.MARKET: "Pays for each load",
    b.GARAGE: "The truck holds more",
    b.FACTORY: "More ore per block",
    b.POWER: "Every hit is harder",
    b.MUSEUM: "Finds are worth more",
    b.FLATS: "Rent grows with the city",
    b.TOWN_HALL: "Raises rent and ore pay",
    b.BANK: "More coins per block",
    b.TOWER: "Stars are worth more",
}


def area(entered: b.Area) -> Banner:
    return Banner(
        entered.name,
        f"Harder rock, rich in {entered.ore.lower()}",
        portraits.ore(LOOKS[entered.name].ore),
    )


def find(state: State, find_id: str) -> Banner:
    name = next(each.name for each in b.FINDS if each.id == find_id)
    detail = f"Your finds now give +{find_bonus(state) - 1:.0%} coins"
    return Banner(f"Found: {name}", detail, portraits.find(find_id))


def tool(level: int) -> Banner:
    old, new = b.TOOLS[level - 1 : level + 1]
    wider = " and a wider shaft" if new.shaft_width > old.shaft_width else ""
    detail = f"{TIMES}{new.power / old.power:.2g} damage{wider}"
    return Banner(new.name, detail, portraits.tool(level))


def district(opened: b.District) -> Banner:
    picture = portraits.building(opened.buildings[0].id, 3)
    return Banner(opened.name, "A new district is open", picture)


def building(built: b.Upgrade) -> Banner:
    detail = f"{PURPOSES[built]}; +{duration(b.AWAY_SECONDS_PER_BUILDING)} away"
    return Banner(f"New: {built.name}", detail, portraits.building(built.id, 1))


def milestone(upgrade: b.Upgrade, level: int) -> Banner:
    following = upgrade.milestones.next_after(level)
    detail = f"It doubles again at level {following}" if following else "Its last milestone"
    return Banner(f"{upgrade.name} doubled!", detail, portraits.STAR)


def prestige(state: State, stars: int) -> Banner:
    detail = f"Hits and coins {TIMES}{short_rate(star_bonus(state, state.stars))}"
    return Banner(f"+{short(stars)} ★", detail, portraits.STAR)

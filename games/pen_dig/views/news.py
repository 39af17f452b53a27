"""The banners that announce something new, and the discoveries that wait to be opened."""

from tapdeck.games.pen_dig.balance import ground
from tapdeck.games.pen_dig.balance import upgrades as u
from tapdeck.games.pen_dig.balance.career import CHALLENGES
from tapdeck.games.pen_dig.balance.city import HARBOUR, District
from tapdeck.games.pen_dig.events import BossBroke, Entered, Event, Found, Won
from tapdeck.games.pen_dig.rules.mine import Mine
from tapdeck.games.pen_dig.rules.restart import star_bonus
from tapdeck.games.pen_dig.views import portraits
from tapdeck.games.pen_dig.views.hud import Banner
from tapdeck.games.pen_dig.views.wording import TIMES, TRICKS, purpose
from tapdeck.idle import Challenge, Discovery, short, short_rate

CITY_OPEN = Banner("Build a city!", "Drive your ore there: see City", portraits.LOAD)
ROUTES_OPEN = Banner("Routes", "Plan what to haul: see Truck", portraits.ROUTES)
BOSS = "boss:"
_FINDS = {find.id: find for find in ground.FINDS}
_AREAS = {area.name: area for area in ground.AREAS[ground.FIRST_REPEATED_AREA :]}
_CHALLENGES = {challenge.id: challenge for challenge in CHALLENGES}


def discovery_in(event: Event) -> str | None:
    """Its ID, if the event is one."""
    match event:
        case Found(find):
            return find.id
        case Entered(area, first_time=True) if _AREAS.get(area.name) is area:
            return area.name
        case BossBroke(area, first_time=True):
            return BOSS + area.name
        case Won(challenge):
            return challenge.id
    return None


def discovery(mine: Mine, name: str) -> Discovery:
    if find := _FINDS.get(name):
        line = f"Your finds now give +{mine.rates.find_bonus - 1:,.0%} coins"
        return Discovery(f"Found: {find.name}", line, portraits.find(name))
    if area := _AREAS.get(name):
        line = f"Rich in {area.ore.id}"
        if area.top >= ground.TRICKS_AT_DEPTH:
            line += f". {TRICKS[area.trick]}"
        return Discovery(name, line, portraits.area(name))
    if won := _CHALLENGES.get(name):
        return Discovery(f"Won: {won.name}", f"{won.reward}, for good", portraits.STAR)
    if (lair := name.removeprefix(BOSS)) in _AREAS:
        return Discovery("Boss beaten!", f"The {lair} is yours", portraits.boss(lair))
    return Discovery("An empty crate", "Better luck next time", portraits.CRATE)


def banner(mine: Mine, name: str) -> Banner:
    """A discovery, with only the last sentence of its line."""
    title, line, picture = discovery(mine, name)
    return Banner(title, line.rpartition(". ")[2], picture)


def tool(level: int) -> Banner:
    old, new = u.TOOLS[level - 1 : level + 1]
    wider = " and a wider shaft" if new.shaft_width > old.shaft_width else ""
    detail = f"{TIMES}{new.power / old.power:.2g} damage{wider}"
    return Banner(new.name, detail, portraits.tool(level))


def district(opened: District) -> Banner:
    picture = portraits.building(opened.buildings[0].id, 3)
    if opened is HARBOUR.districts[0]:
        return Banner("A second city!", "The Harbour is open: see City", picture)
    detail = f"Choose {len(opened.lots)} of {len(opened.buildings)} new buildings"
    return Banner(opened.name, detail, picture)


def building(built: u.Building) -> Banner:
    return Banner(f"New: {built.name}", purpose(built), portraits.building(built.id, 1))


def milestone(upgrade: u.Upgrade, level: int) -> Banner:
    following = upgrade.milestones.next_after(level)
    detail = f"It doubles again at level {following}" if following else "Its last milestone"
    return Banner(f"{upgrade.name} doubled!", detail, portraits.STAR)


def prestige(mine: Mine, stars: int) -> Banner:
    detail = f"Hits and coins {TIMES}{short_rate(star_bonus(mine))}. See Perks"
    return Banner(f"+{short(stars)} ★", detail, portraits.STAR)


def challenge(begun: Challenge) -> Banner:
    return Banner(begun.name, begun.rule, portraits.STAR)

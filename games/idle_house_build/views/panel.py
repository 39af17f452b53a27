"""The shop: which tabs and cards there are, and what they say."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from tapdeck.games.idle_house_build import balance
from tapdeck.games.idle_house_build.balance import Boost, Upgrade
from tapdeck.games.idle_house_build.rules.rates import keys_on_offer, land_at
from tapdeck.games.idle_house_build.rules.site import Site
from tapdeck.games.idle_house_build.views.icons import BRICKS_ICON, HELMET_ICON, KEY_ICON
from tapdeck.games.idle_house_build.views.portraits import LAND_PICTURES, PICTURES
from tapdeck.games.idle_house_build.views.wording import BOOST_EFFECTS, effect_of
from tapdeck.idle import Amount, Career, Item, Price, Quote, Shop, duration, short, short_price
from tapdeck.ui import HEIGHT, Tab, Ui, icons

TOP = 0.7 * HEIGHT
TABS = (
    (Tab("build", "Build", BRICKS_ICON), 1),
    (Tab("crew", "Crew", HELMET_ICON), 3),
    (Tab("boosts", "Boost", icons.BOOST), balance.POWER_TAP.from_house),
    (Tab("town", "Town", icons.HOME), 2),
)
"""Each with the house at which it appears."""
MARKED_TABS = {tab.id: tab._replace(marked=True) for tab, _ in TABS}
UPGRADES = {
    "build": (balance.BRICKS_PER_TAP, balance.INCOME, balance.BUILDER.hire, balance.BUILDER_SPEED),
    "crew": (
        balance.BUILDER.training,
        balance.TEAMWORK,
        *(upgrade for trade in balance.TRADES[1:] for upgrade in (trade.hire, trade.training)),
    ),
    "town": (balance.NIGHT_SHIFT, balance.HOUSE_SIZE, balance.NEW_LAND),
}
MILESTONE_HOUSES = sorted(
    [upgrade.from_house for upgrade in balance.UPGRADES.values()]
    + [land.from_house for land in balance.LANDS]
)
BUTTONS = {
    **{tab: [f"buy.{upgrade.id}" for upgrade in upgrades] for tab, upgrades in UPGRADES.items()},
    "boosts": [f"boost.{boost.id}" for boost in balance.BOOSTS],
}


class Actions(Protocol):
    def buy(self, upgrade: Upgrade, amount: Amount) -> None: ...

    def start(self, boost: Boost) -> None: ...

    def open_gallery(self) -> None: ...

    def offer_prestige(self) -> None: ...


class Panel:
    def __init__(self, site: Site, actions: Actions) -> None:
        self._site, self._actions = site, actions
        self._career = Career()
        self._shop = Shop(TOP, self._career)
        self._stocked_rates, self._stocked_milestones = site.rates, -1
        self._stock: dict[str, list[Upgrade]] = {}
        self._cheapest: dict[str, float] = {}
        self._cards: dict[tuple[str, Amount], tuple[Quote, Item]] = {}

    def draw(self, ui: Ui) -> None:
        self._restock()
        best_house = self._site.state.lifetime.best_house
        tabs = [
            MARKED_TABS[tab.id] if self._beckons(tab.id) else tab
            for tab, from_house in TABS
            if best_house >= from_house
        ]
        self._shop.draw(ui, lambda: tabs, self._items)

    def _restock(self) -> None:
        """Work out again what only a purchase or a milestone can change."""
        site = self._site
        milestones = bisect_right(MILESTONE_HOUSES, site.state.plot.house)
        # Every purchase makes new rates, even one that leaves them equal.
        if self._stocked_rates is site.rates and self._stocked_milestones == milestones:
            return
        self._stocked_rates, self._stocked_milestones, self._cards = site.rates, milestones, {}
        self._shop.restock()
        for tab, upgrades in UPGRADES.items():
            self._stock[tab] = self._within_reach(upgrades) if tab == "crew" else list(upgrades)
            quotes = (site.quote(upgrade, Amount.ONE) for upgrade in filter(site.on_sale, upgrades))
            self._cheapest[tab] = min((q.price for q in quotes if q.count), default=math.inf)

    def _within_reach(self, upgrades: Iterable[Upgrade]) -> list[Upgrade]:
        """Those up to the next trade to unlock."""
        house = self._site.state.plot.house
        ahead = (trade.hire.from_house for trade in balance.TRADES if trade.hire.from_house > house)
        horizon = next(ahead, house)
        return [u for u in upgrades if u.from_house <= horizon or u is balance.TEAMWORK]

    def _beckons(self, tab: str) -> bool:
        if tab == "boosts":
            return any(map(self._site.can_start, balance.BOOSTS))
        return self._cheapest[tab] <= self._site.state.money

    def _items(self, tab: str) -> list[Item]:
        if tab == "boosts":
            return [self._boost(boost) for boost in balance.BOOSTS]
        items = [self._upgrade(upgrade) for upgrade in self._stock[tab]]
        return [self._gallery(), *items, self._prestige()] if tab == "town" else items

    def _upgrade(self, upgrade: Upgrade) -> Item:
        amount = self._career.amount
        card = self._cards.get((upgrade.id, amount))
        if card is None or (amount is Amount.MAX and card[0] != self._site.quote(upgrade, amount)):
            quote = self._site.quote(upgrade, amount)
            card = self._cards[upgrade.id, amount] = quote, self._describe(upgrade, amount, quote)
        quote, item = card
        if quote.count:
            return item._replace(nearness=lambda: self._site.state.money / quote.price)
        return item

    def _describe(self, upgrade: Upgrade, amount: Amount, quote: Quote) -> Item:
        site, level = self._site, self._site.state.level(upgrade)
        buy = partial(self._actions.buy, upgrade, amount)
        card = partial(_card, upgrade.id, f"buy.{upgrade.id}", buy, upgrade.name)
        if quote.count and not site.on_sale(upgrade):
            house = site.house_needed_for(upgrade)
            opens = _at_house(house) if house > site.state.plot.house else "Hire one first"
            item = card(opens)._replace(locked=True)
        else:
            price = Price(f"${short_price(quote.price)}" if quote.count else "Max")
            item = card(effect_of(site.state, upgrade, quote.count), price)
            item = item._replace(level=f"Lv {level}" if level < 1_000 else str(level), repeats=True)
        if upgrade is balance.NEW_LAND:
            land = land_at(level + 1).name
            return item._replace(title=f"{land} land", portrait=LAND_PICTURES[land])
        return item

    def _boost(self, boost: Boost) -> Item:
        site = self._site
        card = partial(
            _card, boost.id, f"boost.{boost.id}", partial(self._actions.start, boost), boost.name
        )
        if not site.has_unlocked(boost):
            return card(_at_house(boost.from_house))._replace(locked=True)
        wait = site.seconds_until_ready(boost)
        if left := site.seconds_left(boost):
            price, nearness = (
                Price(f"{math.ceil(left)}s left", icons.BOLT),
                0.99 * left / boost.seconds,
            )
        elif wait:
            price, nearness = (
                Price(duration(math.ceil(wait)), icons.CLOCK),
                1 - wait / boost.cooldown_seconds,
            )
        else:
            price, nearness = Price("Start"), 1
        return card(BOOST_EFFECTS[boost], price, nearness)

    def _gallery(self) -> Item:
        houses = self._site.state.lifetime.houses
        effect = f"{short(houses)} {'house' if houses == 1 else 'houses'} built"
        return _card(
            "gallery", "gallery", self._actions.open_gallery, "Gallery", effect, Price("Visit"), 1
        )

    def _prestige(self) -> Item:
        state = self._site.state
        card = partial(
            _card, "prestige", "start-again", self._actions.offer_prestige, "Start again"
        )
        if state.plot.house < balance.PRESTIGE_FROM_HOUSE:
            return card(_at_house(balance.PRESTIGE_FROM_HOUSE))._replace(locked=True)
        return card("For golden keys", Price(f"+{short(keys_on_offer(state))}", KEY_ICON), 1)


def _card(
    picture: str,
    button: str,
    on_press: Callable[[], object],
    title: str,
    effect: str,
    price: Price | None = None,
    nearness: float = 0.0,
) -> Item:
    portrait, tint = PICTURES[picture]
    prices = (price,) if price else ()
    item = Item(button, title, portrait, effect, on_press, prices, nearness, tint=tint)
    return item._replace(shape="small", repeats=False)


def _at_house(house: int) -> str:
    return f"At house {house:,}"

"""Pen Dig's shop: which tabs and cards it shows, and the preview of a prestige."""

from collections.abc import Callable
from functools import partial

from tapdeck.games.pen_dig import balance as b
from tapdeck.games.pen_dig.balance import Upgrade
from tapdeck.games.pen_dig.rules.mine import Mine
from tapdeck.games.pen_dig.rules.rates import (
    depth_for_next_star,
    stage_of,
    star_bonus,
    stars_on_offer,
)
from tapdeck.games.pen_dig.rules.shopping import Bill, bill_for, on_sale, open_districts
from tapdeck.games.pen_dig.views import portraits
from tapdeck.games.pen_dig.views.hud import depth_text
from tapdeck.games.pen_dig.views.icons import CITY, HAMMER, ORE, PENCIL, TRUCK
from tapdeck.games.pen_dig.views.wording import TIMES, effect_text
from tapdeck.idle import (
    Amount,
    Career,
    Figure,
    Item,
    Prestige,
    Preview,
    Price,
    Shop,
    short,
    short_price,
    short_rate,
)
from tapdeck.scene import Portrait
from tapdeck.ui import Tab, Ui, icons, theme

PANEL_TOP = 480.0
TABS = {
    Tab("dig", "Dig", PENCIL): (b.STRENGTH, b.SPEED),
    Tab("tools", "Tools", HAMMER): (b.TOOL,),
    Tab("city", "City", CITY): b.BUILDINGS,
    Tab("truck", "Truck", TRUCK): b.TRUCK_UPGRADES,
}
PICTURES = {
    b.STRENGTH: (portraits.STRENGTH, "#FFE3DA"),
    b.SPEED: (portraits.SPEED, "#D5F4F0"),
    b.DRIVER: (portraits.DRIVER, "#DDEBFF"),
    b.LOAD: (portraits.LOAD, "#FFF2C4"),
    b.ENGINE: (portraits.ENGINE, "#D5F4F0"),
}
STAR_GOLD = "#EE9D12"
RECHECK_SECONDS = 0.25


class Panel:
    def __init__(
        self, mine: Mine, on_buy: Callable[[Upgrade, Amount], None], on_prestige: Callable[[], None]
    ) -> None:
        self._mine, self._state = mine, mine.state
        self._on_buy = on_buy
        self._career = Career()
        self._shop = Shop(PANEL_TOP, self._career)
        self.prestige = Prestige(self._preview, on_prestige)
        self._cards: dict[tuple[Upgrade, Amount], tuple[Bill, Item]] = {}
        self._recheck_in = 0.0
        self._rates = mine.rates
        self._take_stock()

    @property
    def in_city(self) -> bool:
        return self._shop.tab in ("city", "truck")

    def go_to_the_mine(self) -> None:
        self._shop.select("dig")

    def draw(self, ui: Ui) -> None:
        self._recheck_in -= ui.frame_seconds
        if self._rates is not self._mine.rates:
            self._rates, self._recheck_in = self._mine.rates, 0.0
            self._cards.clear()
        if self._recheck_in <= 0:
            self._take_stock()
        self._shop.draw(ui, lambda: self._tabs, self._items)

    def _take_stock(self) -> None:
        """Too slow for every frame: which tabs have something to buy, and how many max buys."""
        state, selling = self._state, on_sale(self._state)
        self._recheck_in = RECHECK_SECONDS
        self._stock: dict[str, list[Upgrade]] = {}
        self._tabs: list[Tab] = []
        for tab, upgrades in TABS.items():
            if stock := [upgrade for upgrade in upgrades if upgrade in selling]:
                self._stock[tab.id] = self._newest_first(stock) if tab.id == "city" else stock
                payable = any(bill_for(state, each, Amount.ONE).payable(state) for each in stock)
                self._tabs.append(tab._replace(marked=payable or self._beckons(tab.id)))
        self._cards = {
            key: card
            for key, card in self._cards.items()
            if key[1] is not Amount.MAX or card[0] == bill_for(state, *key)
        }
        self._next_building = self._locked_building(len(self._stock.get("city", ())))

    def _beckons(self, tab: str) -> bool:
        """The first delivery is waiting, or a prestige would double the stars."""
        state = self._state
        if tab == "city":
            return not state.lifetime.ore_delivered
        return tab == "tools" and stars_on_offer(state) >= max(1, state.stars)

    def _newest_first(self, buildings: list[Upgrade]) -> list[Upgrade]:
        """Only one row shows, and a player can't scroll to what they don't know is there."""
        newest_first = buildings[::-1]
        return sorted(newest_first, key=lambda each: self._state.level(each) == b.BUILDING_LEVELS)

    def _items(self, tab: str) -> list[Item]:
        items = [self._item(upgrade) for upgrade in self._stock[tab]]
        if tab == "tools":
            items += self._beside_the_tool()
        return items + self._next_building if tab == "city" else items

    def _item(self, upgrade: Upgrade) -> Item:
        """From frame to frame only its nearness changes."""
        key = upgrade, self._career.amount
        if (known := self._cards.get(key)) is None:
            bill = bill_for(self._state, *key)
            known = self._cards[key] = bill, self._card(upgrade, bill)
        bill, card = known
        return card._replace(nearness=partial(bill.nearness, self._state))

    def _card(self, upgrade: Upgrade, bill: Bill) -> Item:
        level = self._state.level(upgrade)
        title, level_text = upgrade.name, f"Lv {level}"
        if upgrade is b.TOOL:
            title = b.TOOLS[level + bill.levels].name
            level_text = f"{level + bill.levels + 1} of {len(b.TOOLS)}"
        elif upgrade is b.DRIVER:
            level_text = "Hired" if level else "For hire"
        elif bill.levels > 1 and upgrade not in b.MINE_UPGRADES:
            level_text += f" +{bill.levels}"
        prices = Price(short_price(bill.coins), icons.COIN), Price(short_price(bill.ore), ORE)
        portrait, tint = self._picture(upgrade, level + bill.levels)
        return Item(
            f"buy.{upgrade.id}",
            title,
            portrait,
            tint=tint,
            level=level_text,
            effect=effect_text(self._state, upgrade, bill.levels),
            prices=prices[: 2 if bill.ore else 1] if bill.levels else (Price("Max", icons.CHECK),),
            on_press=partial(self._on_buy, upgrade, self._career.amount),
            shape="large" if upgrade in b.MINE_UPGRADES else "narrow",
            repeats=upgrade is not b.TOOL,
        )

    def _picture(self, upgrade: Upgrade, level: int) -> tuple[Portrait, str]:
        if upgrade is b.TOOL:
            return portraits.tool(level), "#DDEBFF"
        if upgrade in PICTURES:
            return PICTURES[upgrade]
        return portraits.building(
            upgrade.id, max(1, stage_of(self._state, upgrade))
        ), theme.PALE_LILAC

    def _locked_building(self, index: int) -> list[Item]:
        if not 0 < index < len(b.BUILDINGS):
            return []
        building = b.BUILDINGS[index]
        district = next(each for each in b.DISTRICTS if building in each.buildings)
        needs = f"After {b.BUILDINGS[index - 1].name}"
        if district not in open_districts(self._state):
            needs = f"At {district.opens_at_growth:.0%} growth"
        return [self._item(building)._replace(level="", effect=needs, locked=True)]

    def _beside_the_tool(self) -> list[Item]:
        """The way to a prestige; or until that is in sight, a glimpse of the tool after next."""
        state = self._state
        later = state.level(b.TOOL) + 2
        if state.lifetime.deepest < b.PRESTIGE_SHOWN_AT_DEPTH and later < len(b.TOOLS):
            card = self._item(b.TOOL)._replace(button="later-tool", level="", locked=True)
            return [
                card._replace(
                    title=b.TOOLS[later].name, portrait=portraits.tool(later), effect="Coming up"
                )
            ]
        stars, goal = stars_on_offer(state), depth_text(depth_for_next_star(state))
        return [
            Item(
                "start-again",
                "New mine",
                portraits.STAR,
                level=f"★ {short(state.stars)}",
                effect=f"+{short(stars)} ★" if stars else f"★ at {goal}",
                prices=(Price("Preview"),),
                nearness=1,
                on_press=self.prestige.open,
                repeats=False,
            )
        ]

    def _preview(self) -> Preview:
        state, stars = self._state, stars_on_offer(self._state)
        now, then = (short_rate(star_bonus(state, state.stars + more)) for more in (0, stars))
        outcome = Figure(icons.BOOST, TIMES + then, "Bonus after", theme.GREEN)
        if not stars:
            outcome = Figure(icons.DOWN, depth_text(depth_for_next_star(state)), "Dig this deep")
        return Preview(
            "Start a new mine",
            "City, truck and finds",
            "Depth, coins, tool, Strength and Speed",
            (
                Figure(icons.STAR, f"+{short(stars)}", "Stars", STAR_GOLD),
                Figure(icons.BOLT, TIMES + now, "Bonus now"),
                outcome,
            ),
            comeback=None,
            possible=stars > 0,
            worth_it=stars >= max(1, state.stars),
        )

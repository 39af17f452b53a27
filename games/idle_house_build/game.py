"""Idle House Build on the handheld: joins the rules to the picture, the sound and the motor."""

from collections.abc import Iterator

from tapdeck import Game, Host, Key, Step, Touch
from tapdeck.games.idle_house_build import balance, bot, sounds
from tapdeck.games.idle_house_build.balance import Boost, Upgrade
from tapdeck.games.idle_house_build.events import Finished, Laid
from tapdeck.games.idle_house_build.rules.houses import NAMED_HOUSES, bricks_needed, last_finished
from tapdeck.games.idle_house_build.rules.rates import key_bonus, keys_on_offer
from tapdeck.games.idle_house_build.rules.site import Site
from tapdeck.games.idle_house_build.state import Plot, State
from tapdeck.games.idle_house_build.trophies import TROPHIES, figures
from tapdeck.games.idle_house_build.views import panel
from tapdeck.games.idle_house_build.views.card import card, diorama
from tapdeck.games.idle_house_build.views.director import Director, Phase
from tapdeck.games.idle_house_build.views.gallery import Gallery
from tapdeck.games.idle_house_build.views.house import Kit
from tapdeck.games.idle_house_build.views.hud import BUILDING_COLOUR, Hud
from tapdeck.games.idle_house_build.views.icons import BRICKS_ICON, KEY_ICON
from tapdeck.games.idle_house_build.views.site import SiteView
from tapdeck.idle import Amount, Figure, Prestige, Preview, WelcomeBack, short, short_rate
from tapdeck.ui import Ui, icons

TAP_VIBRATION_MS = (10,)
KEYBOARD_TAP = (180.0, 260.0)
FULL_FANFARE_AFTER_SECONDS = 15.0
"""Generated houses that come sooner than this after the last get a short chime."""
KNOCK_EVERY_SECONDS = 0.45
VISIT_SECONDS = 4.0
KEY_GOLD = "#C77F00"


class IdleHouseBuild(Game[State]):
    title = "Idle House Build"
    soundtrack = sounds.SOUNDTRACK
    state_type = State
    trophies = TROPHIES
    card, diorama = staticmethod(card), staticmethod(diorama)
    figures = staticmethod(figures)
    launcher_order = 3

    def __init__(self, state: State, host: Host, first_kit: Kit | None = None) -> None:
        super().__init__(state, host)
        self.site = Site(state)
        self._director = Director(state, first_kit)
        self._view = SiteView(self.site, self._director)
        self._hud = Hud(self.site, self._director)
        self._panel = panel.Panel(self.site, self)
        self._gallery = Gallery(state, self._visit)
        self._welcome = WelcomeBack(host, self._collect)
        self._prestige = Prestige(self._preview, self._start_again)
        self._uncelebrated = Finished()
        """Saved up until the picture catches up with the rules."""
        self._seconds_since_knock = KNOCK_EVERY_SECONDS
        self._seconds_since_celebration = FULL_FANFARE_AFTER_SECONDS

    @classmethod
    def deeds(cls, state: State) -> object:
        life = state.lifetime
        return life.taps, life.boosts, life.prestiges, state.levels

    def touch(self, touch: Touch) -> None:
        if touch.phase == "down" and touch.y < panel.TOP:
            self._tap(touch.x, touch.y)

    def key(self, key: Key) -> None:
        if key.down and key.name == "space":
            self._tap(*KEYBOARD_TAP)

    def advance(self, seconds: float) -> None:
        self._seconds_since_knock += seconds
        for event in self.site.advance(seconds):
            if isinstance(event, Laid):
                self._view.crew_earned(event.pay)
                self._knock()
            else:
                self._uncelebrated += event
        self._view.advance(seconds)
        self._seconds_since_celebration += seconds
        if self._welcome.is_open:
            self._director.linger()
        phase = self._director.advance(seconds)
        if phase is Phase.ADMIRING:
            self._celebrate()
        elif phase is Phase.LEAVING:
            self.host.play(sounds.FOUNDATION)
        elif phase is Phase.ARRIVING:
            self._view.poof()

    def catch_up(self, seconds: float) -> None:
        paid_seconds = min(seconds, self.site.rates.away_cap_seconds)
        absence = self.site.catch_up(seconds)
        houses = absence.finished.houses
        gains = {"bricks": absence.bricks, "houses": houses, "money": absence.earned}
        total = self._welcome.add(seconds, paid_seconds, **gains)
        if not total["bricks"]:
            return
        money = f"${short(total['money'])}"
        work = Figure(icons.HOME, short(total["houses"]), "Houses finished", BUILDING_COLOUR)
        if not total["houses"]:
            work = Figure(BRICKS_ICON, short(total["bricks"]), "Bricks laid", BUILDING_COLOUR)
        can_grow = self.state.level(balance.NIGHT_SHIFT) != balance.NIGHT_SHIFT.costs.limit
        advice = "The night shift, in Town, adds more hours." if can_grow else ""
        self._welcome.show((work, Figure(icons.COIN, money, "Money earned")), money, advice)
        self._uncelebrated += absence.finished
        if houses and self._welcome.is_open:
            self._uncelebrated = Finished()
            self._director.admire(last_finished(self.state))
            self._view.celebrate()

    def draw(self, ui: Ui) -> None:
        self._view.draw(ui)
        self._hud.draw(ui)
        self._panel.draw(ui)
        for sheet in (self._gallery, self._prestige, self._welcome):
            sheet.draw(ui)

    def report(self) -> dict[str, object]:
        state = self.state
        return {
            "house": state.plot.house,
            "bricks": state.bricks,
            "bricks_needed": bricks_needed(state.plot),
            "money": state.money,
            "earned": state.lifetime.earned,
            "bricks_per_tap": self.site.bricks_per_tap,
            "builders": self.site.workers,
            "brick_pay": self.site.brick_pay,
            "boosts": [boost.id for boost in balance.BOOSTS if self.site.seconds_left(boost)],
            "land": self.site.land.name,
            "keys": state.keys,
            "house_shown": self._director.kit.plot.house,
        }

    def autoplay(self, taps_per_second: float) -> Iterator[Step]:
        return bot.play(taps_per_second)

    def buy(self, upgrade: Upgrade, amount: Amount) -> None:
        if self.site.buy(upgrade, amount):
            self.host.play(sounds.CASH)
            self.host.save()
            if upgrade is balance.NEW_LAND:
                self._hud.announce(f"Welcome to {self.site.land.name} land!")

    def start(self, boost: Boost) -> None:
        if self.site.start(boost):
            self.host.play(sounds.BOOST)
            self.host.save()

    def open_gallery(self) -> None:
        self._gallery.open()

    def offer_prestige(self) -> None:
        self._prestige.open()

    def _tap(self, x: float, y: float) -> None:
        for event in self.site.tap():
            if isinstance(event, Laid):
                self._view.tapped(x, y, event.pay)
            else:
                self._uncelebrated += event
        # The pop climbs a little with the house.
        self.host.play(sounds.POP, pitch=0.9 + 0.3 * self._director.progress)
        self.host.vibrate(TAP_VIBRATION_MS)

    def _knock(self) -> None:
        building = self._director.phase is Phase.BUILDING
        if building and self._seconds_since_knock >= KNOCK_EVERY_SECONDS:
            self._seconds_since_knock = 0.0
            self.host.play(sounds.KNOCK)

    def _celebrate(self) -> None:
        finished, kit = self._uncelebrated, self._director.kit
        if not finished.houses:
            return
        what = kit.blueprint.name if finished.houses == 1 else f"{short(finished.houses)} houses"
        self._hud.announce(f"{what} built!", finished.bonus)
        self._view.celebrate()
        is_news = kit.plot.house <= NAMED_HOUSES and finished.houses == 1
        rested = self._seconds_since_celebration >= FULL_FANFARE_AFTER_SECONDS
        self.host.play(sounds.FANFARE if is_news or rested else sounds.CHIME)
        self._uncelebrated, self._seconds_since_celebration = Finished(), 0.0

    def _visit(self, plot: Plot) -> None:
        self._director.admire(plot, VISIT_SECONDS)
        self._hud.announce(self._director.kit.blueprint.name)
        self._view.poof()

    def _collect(self) -> None:
        self.host.play(sounds.CASH)

    def _preview(self) -> Preview:
        keys, more = self.state.keys, keys_on_offer(self.state)
        terms = (
            "You go back to house 1 with no money, crew or upgrades. The gallery stays, "
            f"and each golden key adds {balance.PAY_BONUS_PER_KEY:.0%} to income."
        )
        figures = (
            Figure(KEY_ICON, f"+{short(more)}", "Golden keys", KEY_GOLD),
            Figure(icons.COIN, f"x{short_rate(key_bonus(keys))}", "Income now"),
            Figure(icons.BOOST, f"x{short_rate(key_bonus(keys + more))}", "Income after"),
        )
        return Preview("Start again?", "The gallery", terms, figures, None, more > 0, more > keys)

    def _start_again(self) -> None:
        if self.site.prestige():
            self._uncelebrated = Finished()
            self._director.clear_away()
            self._hud.announce(f"Income x{short_rate(key_bonus(self.state.keys))} for ever!")
            self._view.celebrate()
            self.host.play(sounds.FRESH_START)
            self.host.save()

"""Joins Pen Dig's rules to its picture, sound and motor."""

from collections.abc import Iterator
from functools import cached_property

from tapdeck import Game, Host, Key, Step, Touch
from tapdeck.games.pen_dig import balance, bot, sounds
from tapdeck.games.pen_dig.balance import Upgrade
from tapdeck.games.pen_dig.events import Broke, Delivered, Entered, Event, Found, Loaded, Struck
from tapdeck.games.pen_dig.rules.geology import area_at, area_below
from tapdeck.games.pen_dig.rules.mine import Mine, Steering
from tapdeck.games.pen_dig.rules.rates import city_growth, tool_of
from tapdeck.games.pen_dig.rules.shopping import city_open, open_districts
from tapdeck.games.pen_dig.state import State
from tapdeck.games.pen_dig.trophies import TROPHIES, figures
from tapdeck.games.pen_dig.views import hud, news
from tapdeck.games.pen_dig.views.card import card, diorama
from tapdeck.games.pen_dig.views.city import CityView
from tapdeck.games.pen_dig.views.collection import Collection
from tapdeck.games.pen_dig.views.controls import Controls
from tapdeck.games.pen_dig.views.dig import DigView
from tapdeck.games.pen_dig.views.feedback import Feedback
from tapdeck.games.pen_dig.views.icons import ORE
from tapdeck.games.pen_dig.views.panel import Panel
from tapdeck.idle import Amount, Figure, WelcomeBack, short
from tapdeck.ui import Ui, icons

TAP_HINT_STRIKES = range(6)
HOLD_HINT_STRIKES = range(40, 60)


class PenDig(Game[State]):
    title = "Pen Dig"
    soundtrack = sounds.SOUNDTRACK
    state_type = State
    trophies = TROPHIES
    card, diorama = staticmethod(card), staticmethod(diorama)
    figures = staticmethod(figures)
    launcher_order = 2

    def __init__(self, state: State, host: Host) -> None:
        super().__init__(state, host)
        if not state.lifetime.blocks:
            state.seed = host.new_seed()
        self._mine = Mine(state)
        self._controls = Controls(self._mine)
        self._feedback = Feedback(host)
        self._dig = DigView(self._mine)
        self._hud = hud.Hud()
        self._panel = Panel(self._mine, self._buy, self._prestige)
        self._collection = Collection(state)
        self._welcome = WelcomeBack(host, self._collect)
        self._growth = city_growth(state)
        self._in_city = False
        self._city_announced = city_open(state)

    @classmethod
    def deeds(cls, state: State) -> object:
        return state.lifetime.strikes, state.lifetime.prestiges, state.levels

    def advance(self, seconds: float) -> None:
        self._controls.advance(seconds)
        self._feedback.advance(seconds)
        position = self.state.truck.position
        self._react(self._mine.advance(seconds))
        if self._mine.steering is not Steering.HANDS_OFF and self.state.truck.position != position:
            self.host.play(sounds.MOTOR)

    def touch(self, touch: Touch) -> None:
        self._react(self._controls.touch(touch))

    def key(self, key: Key) -> None:
        self._react(self._controls.key(key))

    def pause(self) -> None:
        self._controls.put_down()

    def catch_up(self, seconds: float) -> None:
        state, known = self.state, len(self.state.finds)
        absence = self._mine.catch_up(seconds)
        self._dig.snap()
        gains = {"blocks": absence.blocks, "coins": absence.coins, "ore": absence.ore_delivered}
        total = self._welcome.add(seconds, absence.paid_seconds, **gains)
        figures = [
            Figure(icons.DOWN, hud.depth_text(int(total["blocks"])), "Dug", "#1FA8D6"),
            Figure(icons.COIN, short(total["coins"]), "Coins"),
        ]
        if total["ore"]:
            figures.append(Figure(ORE, short(total["ore"]), "Ore hauled"))
        gain = short(total["coins"]) if total["coins"] >= 1 else ""
        self._welcome.show(figures, gain, "Each new kind of building adds an hour.")
        for find_id in state.finds[known:]:
            self._hud.announce(news.find(state, find_id))

    def draw(self, ui: Ui) -> None:
        state = self.state
        self._follow_tab()
        if self._in_city:
            self._city.draw(ui)
            hud.draw_ore_stocks(ui, state.ore_at_mine, state.ore_in_city)
        else:
            self._dig.draw(ui, self._growth)
        if hint := self._hint():
            hud.draw_hint(ui, hint, 448)
        elif not self._in_city and state.depth >= balance.TOOLS_AT_DEPTH:
            ui.kept("goal", hud.draw_goal, ui, area_below(state.depth))
        self._hud.draw(ui, state.depth, state.coins, self._growth)
        self._collection.draw_button(ui)
        self._panel.draw(ui)
        self._collection.draw_sheet(ui)
        self._panel.prestige.draw(ui)
        self._welcome.draw(ui)

    def report(self) -> dict[str, object]:
        state = self.state
        return {
            "depth": state.depth,
            "strikes": state.lifetime.strikes,
            "coins": state.coins,
            "earned": state.lifetime.earned,
            "strength": state.level(balance.STRENGTH),
            "speed": state.level(balance.SPEED),
            "area": area_at(state.depth).name,
            "tool": tool_of(state).name,
            "ore_at_mine": state.ore_at_mine,
            "ore_in_city": state.ore_in_city,
            "truck": {"position": state.truck.position, "cargo": state.truck.cargo},
            "levels": dict(state.levels),
            "city_growth": self._growth,
            "finds": list(state.finds),
            "stars": state.stars,
        }

    def autoplay(self, taps_per_second: float) -> Iterator[Step]:
        return bot.play(self._mine, taps_per_second)

    @cached_property
    def _city(self) -> CityView:
        return CityView(self._mine)

    def _follow_tab(self) -> None:
        if self._panel.in_city != self._in_city:
            self._in_city = self._panel.in_city
            self._controls.note_touch()
            self._controls.look_at(city=self._in_city)
            self._dig.snap()
            self._hud.forget_gains()

    def _hint(self) -> str | None:
        if self._in_city:
            parked = self._mine.steering is Steering.HANDS_OFF and not self._mine.rates.has_driver
            return "Hold to drive" if parked else None
        if self.state.lifetime.strikes in TAP_HINT_STRIKES:
            return "Tap to dig!"
        return "Hold to drill" if self.state.lifetime.strikes in HOLD_HINT_STRIKES else None

    def _react(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case Struck(by_player) if not self._in_city:
                    if self._dig.strike(by_player=by_player):
                        self._feedback.thud(by_player=by_player)
                case Broke():
                    self._broke(event)
                case Entered(area) if area.top >= balance.AREAS[balance.FIRST_REPEATED_AREA].top:
                    self._announce(news.area(area))
                case Found(find):
                    self._hud.announce(news.find(self.state, find.id))
                    self._dig.celebrate()
                    self.host.play(sounds.FIND)
                    self.host.save()
                case Loaded() | Delivered() if self._in_city:
                    self._city.react(event)
                    self.host.play(sounds.LOAD if isinstance(event, Loaded) else sounds.DELIVER)

    def _broke(self, broke: Broke) -> None:
        if self._controls.playing:
            self._feedback.buzz(broke.rows)
        if not self._in_city:
            self._hud.gain(broke.coins, self._dig.tip_on_screen, jackpot=broke.chests == broke.rows)
            self._feedback.crumble(playing=self._controls.playing)
        if not self._city_announced and city_open(self.state):
            self._city_announced = True
            self._announce(news.CITY_OPEN)

    def _buy(self, upgrade: Upgrade, amount: Amount) -> None:
        state = self.state
        before, districts = state.level(upgrade), len(open_districts(state))
        if not self._mine.buy(upgrade, amount):
            return
        level = state.level(upgrade)
        self._controls.note_touch()
        self.host.play(sounds.UPGRADE)
        self.host.save()
        if upgrade is balance.TOOL:
            self._dig.celebrate()
            self._announce(news.tool(level))
        if upgrade.milestones.reached(level) > upgrade.milestones.reached(before):
            self._hud.announce(news.milestone(upgrade, level))
        if upgrade in balance.BUILDINGS:
            self._growth = city_growth(state)
            self._city.survey(newest=upgrade)
            self.host.play(sounds.BUILD)
            if not before:
                self._hud.announce(news.building(upgrade))
            for district in open_districts(state)[districts:]:
                self._announce(news.district(district))

    def _prestige(self) -> None:
        if stars := self._mine.prestige():
            self._panel.go_to_the_mine()
            self._dig.snap()
            self._dig.celebrate()
            self._announce(news.prestige(self.state, stars))
            self.host.save()

    def _collect(self) -> None:
        self._controls.note_touch()
        self._hud.throw_coins((180, 590), hud.MOST_COINS_IN_FLIGHT)
        self.host.play(sounds.COIN)

    def _announce(self, banner: hud.Banner) -> None:
        self._hud.announce(banner)
        self.host.play(sounds.FANFARE)

"""The home screen: a card for each game."""

from functools import partial

from engine.ui import HEIGHT, WIDTH, Icon, Scroller, Ui, icons, theme, widgets
from firmware import launcher_music
from firmware.screens import battery, cards
from firmware.screens.page import NIGHT, ON_NIGHT, Page
from firmware.screens.screen import Navigator, Screen
from firmware.screens.settings.date import DatePage
from firmware.screens.settings.menu import SettingsMenu
from firmware.screens.trophies import TrophiesPage
from firmware.system import System

LIST = (0.0, 90.0, WIDTH, HEIGHT - 90.0)
CARD_GAP = 14.0
CARD_PITCH = cards.HEIGHT + CARD_GAP
STAGGER_SECONDS = 0.04


class Launcher(Screen):
    name = "launcher"

    def __init__(self, system: System, navigator: Navigator) -> None:
        self._system = system
        self._navigator = navigator
        slots = navigator.slots.values()
        self._cards = [cards.GameCard(slot, partial(navigator.open, slot.id)) for slot in slots]
        self._list = Scroller(bar_colour="#FFFFFF55")
        self._age_seconds = 0.0

    def enter(self) -> None:
        self._system.use_soundtrack(launcher_music.SOUNDTRACK)

    def draw(self, ui: Ui) -> None:
        self._age_seconds += ui.frame_seconds
        ui.background(NIGHT)
        self._draw_status(ui)
        tap = ui.text("tap", 18, 60, 32, theme.CREAM)
        ui.text("deck", 18.5 + tap.width, 60, 32, theme.GOLD)
        self._draw_button(ui, TrophiesPage, 246, icons.TROPHY, theme.GOLD)
        self._draw_button(ui, SettingsMenu, 300, icons.GEAR, theme.CREAM)
        if self._system.device.calendar and not self._system.device.clock.trusted():
            self._draw_button(ui, DatePage, 192, icons.CLOCK, theme.GOLD)
        with self._list.view(ui, LIST, CARD_GAP + CARD_PITCH * len(self._cards)):
            for row in self._list.rows(CARD_PITCH, len(self._cards)):
                top = LIST[1] + CARD_GAP + row * CARD_PITCH
                self._cards[row].draw(ui, top, self._age_seconds - row * STAGGER_SECONDS)

    def _draw_button(self, ui: Ui, page: type[Page], x: float, icon: Icon, colour: str) -> None:
        def show() -> None:
            self._navigator.show(page(self._system, self._navigator))

        style = ON_NIGHT._replace(text=colour)
        widgets.button(ui, page.name, (x, 38, 46, 46), show, icon=icon, style=style, size=21)

    def _draw_status(self, ui: Ui) -> None:
        device, right = self._system.device, 344.0
        if device.clock.trusted():
            now = self._system.local_time(device.clock.wall())
            ui.text(f"{now.hour}:{now.minute:02}", 18, 18, 14, theme.CREAM)
        elif device.calendar:
            ui.text("Set the time to earn while off", 18, 18, 14, theme.GOLD)
        if charge := device.battery.read():
            battery.draw_battery(ui, charge, right, 18, on_dark=True)
            right -= battery.WIDTH
        if device.network and device.network.status().joined:
            ui.icon(icons.WIFI, right - 10, 17, 18, theme.CREAM)

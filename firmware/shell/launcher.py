"""The home screen: a card for each game."""

from collections.abc import Callable
from functools import partial

from tapdeck.engine.ui import HEIGHT, WIDTH, Icon, Scroller, Ui, icons, theme, widgets
from tapdeck.firmware.core.system import System
from tapdeck.firmware.shell import battery, launcher_music
from tapdeck.firmware.shell import tiles as cards
from tapdeck.firmware.shell.page import NIGHT, ON_NIGHT, Page
from tapdeck.firmware.shell.screen import Navigator, Screen
from tapdeck.firmware.shell.settings.date import DatePage
from tapdeck.firmware.shell.settings.menu import SettingsMenu
from tapdeck.firmware.shell.trophies import TrophiesPage

LIST = (0.0, 90.0, WIDTH, HEIGHT - 90.0)
CARD_GAP = 14.0
CARD_PITCH = cards.HEIGHT + CARD_GAP
STAGGER_SECONDS = 0.04

Button = tuple[str, Callable[[], None], Icon, str]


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
        ui.text("deck", 18.5 + tap, 60, 32, theme.GOLD)
        self._draw_buttons(ui)
        with self._list.view(ui, LIST, CARD_GAP + CARD_PITCH * len(self._cards)):
            for row in self._list.rows(CARD_PITCH, len(self._cards)):
                top = LIST[1] + CARD_GAP + row * CARD_PITCH
                self._cards[row].draw(ui, top, self._age_seconds - row * STAGGER_SECONDS)

    def _draw_buttons(self, ui: Ui) -> None:
        """From the right."""
        system = self._system
        buttons = [
            self._button_to(SettingsMenu, icons.GEAR, theme.CREAM),
            self._button_to(TrophiesPage, icons.TROPHY, theme.GOLD),
        ]
        if system.world:
            buttons.append(("world", system.world.show_page, icons.GLOBE, "#8BEB9B"))
        if system.device.calendar and not system.device.clock.trusted():
            buttons.append(self._button_to(DatePage, icons.CLOCK, theme.GOLD))
        pitch = 54 if len(buttons) < 4 else 49
        for index, (name, on_press, icon, colour) in enumerate(buttons):
            rect, style = (300 - index * pitch, 38, 46, 46), ON_NIGHT._replace(text=colour)
            widgets.button(ui, name, rect, on_press, icon=icon, style=style, size=21)

    def _button_to(self, page: type[Page], icon: Icon, colour: str) -> Button:
        def show() -> None:
            self._navigator.show(page(self._system, self._navigator))

        return page.name, show, icon, colour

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

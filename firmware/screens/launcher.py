"""The home screen: a card for each game."""

import time
from collections.abc import Iterable
from functools import lru_cache, partial

from engine.ui import HEIGHT, WIDTH, Scroller, Ui, icons, theme, widgets
from engine.ui.theme import ButtonStyle
from firmware import launcher_music
from firmware.screens import cards
from firmware.screens.battery import draw_battery
from firmware.screens.screen import Navigator, Screen
from firmware.slot import GameSlot
from firmware.system import System

NIGHT = ((0.0, "#272050"), (1.0, "#41327C"))
ON_NIGHT = ButtonStyle("#51439A", "#1D1740", theme.CREAM)
LIST = (0.0, 90.0, WIDTH, HEIGHT - 90.0)
CARD_GAP = 14.0
CARD_PITCH = cards.HEIGHT + CARD_GAP
STAGGER_SECONDS = 0.04


class Launcher(Screen):
    name = "launcher"

    def __init__(self, slots: Iterable[GameSlot], system: System, navigator: Navigator) -> None:
        self._system = system
        self._navigator = navigator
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
        gear, open_settings = (300, 38, 46, 46), self._navigator.open_settings
        widgets.button(
            ui, "settings", gear, open_settings, icon=icons.GEAR, style=ON_NIGHT, size=21
        )
        with self._list.view(ui, LIST, CARD_GAP + CARD_PITCH * len(self._cards)):
            for row in self._list.rows(CARD_PITCH, len(self._cards)):
                top = LIST[1] + CARD_GAP + row * CARD_PITCH
                self._cards[row].draw(ui, top, self._age_seconds - row * STAGGER_SECONDS)

    def _draw_status(self, ui: Ui) -> None:
        device = self._system.device
        if device.clock.trusted():
            ui.text(_time_of_day(int(device.clock.wall() // 60)), 18, 18, 14, theme.CREAM)
        if charge := device.battery.read():
            draw_battery(ui, charge, 344, 18, on_dark=True)


@lru_cache(maxsize=1)
def _time_of_day(minutes_since_epoch: int) -> str:
    try:
        now = time.localtime(minutes_since_epoch * 60)
    except (OverflowError, OSError):
        return ""
    return f"{now.tm_hour}:{now.tm_min:02}"

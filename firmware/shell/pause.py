"""The pause sheet."""

from collections.abc import Callable

from tapdeck.engine.ui import Sheet, Ui, icons, theme, widgets
from tapdeck.firmware.core.system import System
from tapdeck.firmware.shell import preferences
from tapdeck.firmware.shell.battery import draw_battery
from tapdeck.firmware.shell.screen import Navigator


class PauseSheet:
    def __init__(self, system: System, navigator: Navigator, resume: Callable[[], None]) -> None:
        self._system = system
        self._navigator = navigator
        self._resume = resume
        self._sheet = Sheet("pause", top=252, on_dismiss=resume)
        self.open, self.close = self._sheet.open, self._sheet.close

    @property
    def is_open(self) -> bool:
        return self._sheet.is_open

    def draw(self, ui: Ui) -> None:
        self._sheet.draw(ui, self._draw_content)

    def _draw_content(self, ui: Ui) -> None:
        ui.text("Paused", 22, 292, 30)
        if charge := self._system.device.battery.read():
            ui.box((254, 276, 90, 32), theme.SAND, 16)
            draw_battery(ui, charge, 331, 292, on_dark=False)
        rows = (preferences.volume, preferences.brightness, preferences.vibration)
        preferences.draw_rows(ui, self._system, 322, rows)
        wide, left = (16, 494, 328, 66), (16, 572, 148, 54)
        widgets.button(
            ui, "resume", wide, self._resume, "Resume", icon=icons.PLAY, style=theme.GO, size=24
        )
        widgets.button(ui, "home", left, self._navigator.home, "Home", icon=icons.HOME)
        preferences.draw_power_off(ui, self._navigator, (174, 572, 170, 54))

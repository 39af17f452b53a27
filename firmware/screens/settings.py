"""The Settings screen."""

from engine.input import Key
from engine.ui import Ui, icons, theme, widgets
from firmware.screens import preferences
from firmware.screens.launcher import NIGHT, ON_NIGHT
from firmware.screens.screen import Navigator, Screen
from firmware.screens.update import draw_rollback
from firmware.system import System


class SettingsScreen(Screen):
    name = "settings"

    def __init__(self, system: System, navigator: Navigator) -> None:
        self._system = system
        self._navigator = navigator

    def key(self, key: Key, *, covered: bool) -> None:
        if key == Key("escape", down=True):
            self._navigator.home()

    def draw(self, ui: Ui) -> None:
        ui.background(NIGHT)
        back = (16, 40, 46, 46)
        widgets.button(
            ui, "home", back, self._navigator.home, icon=icons.BACK, style=ON_NIGHT, size=20
        )
        ui.text("Settings", 76, 62, 30, theme.CREAM)
        preferences.draw_everyday_rows(ui, self._system, 108)
        preferences.draw_colour_row(ui, self._system, 280)
        draw_rollback(ui, self._system, (16, 498, 328, 58))
        preferences.draw_power_off(ui, self._navigator, (16, 566, 328, 58))

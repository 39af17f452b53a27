"""The first page of Settings, and the two that are only rows of preferences."""

from functools import partial

from tapdeck.engine.ui import Icon, Ui, icons
from tapdeck.firmware.shell import preferences
from tapdeck.firmware.shell.page import LINK_PITCH, TOP, Page, link
from tapdeck.firmware.shell.settings.about import AboutPage
from tapdeck.firmware.shell.settings.date import DatePage
from tapdeck.firmware.shell.settings.erase import ErasePage
from tapdeck.firmware.shell.settings.wifi import WifiPage
from tapdeck.firmware.shell.update import draw_rollback


class SoundPage(Page):
    name = "sound"
    title = "Sound and vibration"

    def draw_content(self, ui: Ui) -> None:
        levels = (preferences.volume, preferences.music, preferences.effects)
        top = preferences.draw_rows(ui, self.system, TOP, levels)
        motor = (preferences.vibration, preferences.vibration_strength)
        preferences.draw_rows(ui, self.system, top, motor)


class ScreenPage(Page):
    name = "screen"
    title = "Screen"

    def draw_content(self, ui: Ui) -> None:
        light = (preferences.brightness, preferences.sleep_time)
        top = preferences.draw_rows(ui, self.system, TOP, light)
        comfort = (preferences.reduced_motion, preferences.colour_blind)
        top = preferences.draw_rows(ui, self.system, top, comfort)
        preferences.draw_rows(ui, self.system, top, (preferences.frame_times,))


class SettingsMenu(Page):
    name = "settings"
    title = "Settings"

    def draw_content(self, ui: Ui) -> None:
        for row, (page, icon, detail) in enumerate(self._pages()):
            top = TOP + row * LINK_PITCH
            link(ui, page.name, top, partial(self.open, page), icon, page.title, detail)
        draw_rollback(ui, self.system, (16, 504, 328, 54))
        preferences.draw_power_off(ui, self.navigator, (16, 566, 328, 58))

    def _pages(self) -> list[tuple[type[Page], Icon, str]]:
        """A desktop looks after its own network and date."""
        device = self.system.device
        pages: list[tuple[type[Page], Icon, str]] = [
            (SoundPage, icons.VOLUME, ""),
            (ScreenPage, icons.SUN, ""),
        ]
        if device.network:
            pages.append((WifiPage, icons.WIFI, device.network.status().joined or ""))
        if device.calendar:
            pages.append((DatePage, icons.CLOCK, "" if device.clock.trusted() else "Not set"))
        return [*pages, (ErasePage, icons.BIN, ""), (AboutPage, icons.INFO, "")]

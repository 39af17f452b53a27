"""The rows of sliders and switches that the pause sheet and Settings share."""

from engine.ui import Icon, Rect, Ui, icons, theme, widgets
from engine.ui.layout import centre
from firmware.screens.screen import Navigator
from firmware.system import System

ROW_HEIGHT = 52.0
CONFIRM_PULSE_MS = (50,)


def draw_everyday_rows(ui: Ui, system: System, top: float) -> None:
    """Volume, brightness and vibration."""

    def set_vibration(on: bool) -> None:
        system.change_settings(vibration=on)
        system.vibrate(CONFIRM_PULSE_MS)

    settings, change = system.settings, system.change_settings
    ui.box((16, top, 328, 3 * ROW_HEIGHT + 4), theme.WHITE, 22)
    track = _row(ui, top + 2, icons.VOLUME, "Volume", 166)
    widgets.slider(ui, "volume", track, settings.volume, lambda level: change(volume=level))
    track = _row(ui, top + 2 + ROW_HEIGHT, icons.SUN, "Brightness", 166)
    widgets.slider(ui, "brightness", track, settings.brightness, lambda v: change(brightness=v))
    switch = _row(ui, top + 2 + 2 * ROW_HEIGHT, icons.VIBRATION, "Vibration", 68)
    widgets.toggle(ui, "vibration", switch, settings.vibration, set_vibration)


def draw_colour_row(ui: Ui, system: System, top: float) -> None:
    ui.box((16, top, 328, ROW_HEIGHT + 4), theme.WHITE, 22)
    switch = _row(ui, top + 2, icons.EYE, "Colour-blind colours", 68)
    on = system.settings.colour_blind
    widgets.toggle(ui, "colour-blind", switch, on, lambda v: system.change_settings(colour_blind=v))


def draw_power_off(ui: Ui, navigator: Navigator, rect: Rect) -> None:
    widgets.hold_button(ui, "power-off", rect, navigator.power_off, "Power off", icons.POWER)


def _row(ui: Ui, top: float, icon: Icon, title: str, control_width: float) -> Rect:
    """Draw a row's name, and return the room for its control."""
    badge = (28, top + 9, 34, 34)
    x, y = centre(badge)
    ui.box(badge, theme.PALE_LILAC, 11)
    ui.icon(icon, x, y, 21, theme.VIOLET)
    ui.text(title, 71, y, 15)
    return 332 - control_width, y - 22, control_width, 44

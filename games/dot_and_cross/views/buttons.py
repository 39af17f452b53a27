"""The buttons between runs. Just after a run they are disabled, though they don't look it, and
let taps through to the rules, which wait for the tapping to stop."""

from collections.abc import Callable

from tapdeck.games.dot_and_cross.models.palette import Mood
from tapdeck.ui import Ui, icons, theme

MAIN, SIDE, CORNER = (20, 538, 232, 76), (264, 538, 76, 76), (264, 12, 84, 44)
Action = Callable[[], None]


def restart(ui: Ui, on_press: Action, *, enabled: bool) -> None:
    with ui.pressable("restart", MAIN, on_press, enabled=enabled, blocks=False):
        ui.slab(MAIN, theme.PRIMARY.face, theme.PRIMARY.lip, 24, 6)
        ui.label("Restart", 136, 573, 28, theme.WHITE, icon=icons.RESTART)


def ranks(ui: Ui, mood: Mood, on_press: Action, *, enabled: bool) -> None:
    with ui.pressable("ranks", SIDE, on_press, enabled=enabled, blocks=False):
        ui.slab(SIDE, theme.CREAM, mood.lip, 24, 6)
        ui.icon(icons.PODIUM, 302, 564, 26)
        ui.text("Ranks", 302, 589, 13, align="centre")


def wide_daily(ui: Ui, mood: Mood, best_today: int | None, on_press: Action) -> None:
    with ui.pressable("daily", MAIN, on_press):
        ui.slab(MAIN, theme.CREAM, mood.lip, 24, 6)
        ui.icon(icons.CALENDAR, 56, 573, 36, theme.VIOLET)
        ui.text("Daily run", 86, 563, 22)
        detail = "The same for everyone" if best_today is None else f"Best today: {best_today}"
        ui.text(detail, 86, 587, 13, theme.MUTED, fit=156)


def small_daily(ui: Ui, on_press: Action, *, enabled: bool) -> None:
    with ui.pressable("daily", CORNER, on_press, enabled=enabled, blocks=False):
        ui.slab(CORNER, theme.CREAM, theme.SHADOW, 15, 3)
        ui.label("Daily", 306, 32.5, 15, icon=icons.CALENDAR, icon_colour=theme.VIOLET)

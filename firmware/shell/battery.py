"""The battery's level, where there is a gauge."""

from tapdeck.device.parts import Charge
from tapdeck.engine.ui import Ui, icons, theme

LOW_PERCENT = 15
WIDTH = 70.0


def draw_battery(ui: Ui, charge: Charge, right: float, y: float, *, on_dark: bool) -> None:
    """A percentage and a cell, ending at `right` and at most WIDTH wide."""
    ink = theme.CREAM if on_dark else theme.INK
    full, low = ("#6BE58A", "#FF8A80") if on_dark else (theme.GREEN, theme.DANGER)
    left = right - 24
    ui.box((left, y - 6.5, 22, 13), ink, 4, stroke=1.5)
    ui.box((left + 22.5, y - 2, 1.5, 4), ink, 1)
    if charge.charging:
        ui.icon(icons.BOLT, left + 11, y, 10, full)
    else:
        fill = (left + 3, y - 3.5, max(2, 16 * charge.percent / 100), 7)
        ui.box(fill, low if charge.percent <= LOW_PERCENT else full, 1.5)
    ui.text(f"{charge.percent}%", left - 5, y, 14, ink, align="right")

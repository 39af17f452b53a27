"""Finding what is badly laid out on a screen."""

from itertools import combinations

from tapdeck.engine.ui import Ui
from tapdeck.engine.ui.layout import encloses, overlap


def layout_faults(ui: Ui) -> list[str]:
    """Texts that overlap, are cut short or leave the screen; small or overlapping buttons."""
    texts, buttons = ui.texts(), [(area.id, area.rect) for area in ui.buttons()]
    faults = [f"{text!r} is cut short" for text, _ in texts if text.endswith("…")]
    faults += [
        f"{area.id} leaves the screen"
        for area in ui.controls.areas
        if area.id and area.clip == ui.screen and not encloses(ui.screen, area.rect)
    ]
    faults += [f"{name} is small" for name, rect in buttons if min(rect[2:]) < 44]
    faults += [
        f"{run.text!r} leaves the screen"
        for run, region in ui._texts
        if region.live and run.text and region.clip == ui.screen
        if not encloses(ui.screen, run.ink)
    ]
    for things in (texts, buttons):
        for (first, a), (second, b) in combinations(things, 2):
            if min(overlap(a, b)[2:]) > 0.6:
                faults.append(f"{first!r} overlaps {second!r}")
    return faults

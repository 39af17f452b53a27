"""Text, buttons, sheets and motion. Each frame says anew what is on the screen.

The layout is 360x640 points, from the top left. A colour is "#RRGGBB" or "#RRGGBBAA".
"""

from tapdeck.engine.colour import fade, mix
from tapdeck.engine.easing import (
    approach,
    clamp,
    ease_in,
    ease_in_out,
    ease_out,
    lerp,
    overshoot,
    wobble,
)
from tapdeck.engine.ui import (
    HEIGHT,
    WIDTH,
    Floaters,
    Icon,
    Rect,
    Scroller,
    Sheet,
    Stops,
    Ui,
    icons,
    theme,
)
from tapdeck.engine.ui.widgets import Tab

__all__ = [
    "HEIGHT", "WIDTH", "Floaters", "Icon", "Rect", "Scroller", "Sheet", "Stops", "Tab", "Ui",
    "approach", "clamp", "ease_in", "ease_in_out", "ease_out", "fade", "icons", "lerp", "mix",
    "overshoot", "theme", "wobble",
]  # fmt: skip

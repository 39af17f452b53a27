"""An immediate-mode UI: each frame says what is on screen, and it is drawn in one batch."""

from tapdeck.engine.ui.canvas import Stops
from tapdeck.engine.ui.floaters import Floaters
from tapdeck.engine.ui.icons import Icon
from tapdeck.engine.ui.layout import HEIGHT, WIDTH, Rect, Viewport
from tapdeck.engine.ui.scroller import Scroller
from tapdeck.engine.ui.sheet import Sheet
from tapdeck.engine.ui.widgets import Ui

__all__ = [
    "HEIGHT", "WIDTH", "Floaters", "Icon", "Rect", "Scroller", "Sheet", "Stops", "Ui", "Viewport",
]  # fmt: skip

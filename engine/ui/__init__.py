"""An immediate-mode UI: each frame says what is on screen, and it is drawn in one batch."""

from engine.ui.canvas import Stops
from engine.ui.floaters import Floaters
from engine.ui.icons import Icon
from engine.ui.layers import Ui
from engine.ui.layout import HEIGHT, WIDTH, Rect, Viewport
from engine.ui.scroller import Scroller
from engine.ui.sheet import Sheet

__all__ = [
    "HEIGHT",
    "WIDTH",
    "Floaters",
    "Icon",
    "Rect",
    "Scroller",
    "Sheet",
    "Stops",
    "Ui",
    "Viewport",
]

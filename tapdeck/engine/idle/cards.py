"""A shop's cards. The whole of a card is its button."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from tapdeck.engine.easing import clamp
from tapdeck.engine.scene import Portrait
from tapdeck.engine.ui import Icon, Rect, Ui, icons, theme

NEARNESS_STEPS = 200
SIZES = {"large": (168.0, 93.0), "small": (168.0, 62.0), "narrow": (109.0, 93.0)}


class Price(NamedTuple):
    """What an item costs, as `text` with an `icon`. Any short words will do: "Max", "0:45"."""

    text: str
    icon: Icon | None = None


class Item(NamedTuple):
    """A card in the shop: the `button` that calls `on_press`, again and again if it `repeats`.

    Beside its `portrait`, on a `tint`, it shows a `title`, a `level`, one or two `prices` and an
    `effect` such as "12 → 15 a hit". It fills as `nearness`, the share of the price that the player
    has, grows, and can be pressed from 1 up. If `locked` it is a silhouette. Its `shape` puts two
    to a row, or three if narrow.
    """

    button: str
    title: str
    portrait: Portrait
    effect: str
    on_press: Callable[[], object]
    prices: tuple[Price, ...] = ()
    nearness: float = 0.0
    level: str = ""
    tint: str = theme.PALE_LILAC
    shape: Literal["large", "small", "narrow"] = "large"
    locked: bool = False
    repeats: bool = True

    def as_near_as(self, share: float) -> "Item":
        """The item with this nearness, rounded so that it is seldom redrawn."""
        nearness = math.floor(NEARNESS_STEPS * min(1.0, share)) / NEARNESS_STEPS
        return self if nearness == self.nearness else self._replace(nearness=nearness)


LOCKED = (Price("", icons.LOCK),)


def draw_card(ui: Ui, item: Item, x: float, y: float) -> None:
    width, height = SIZES[item.shape]
    rect, ready = (x, y, width, height), item.nearness >= 1 and not item.locked
    with ui.pressable(item.button, rect, item.on_press, enabled=ready, repeats=item.repeats):
        if ready:
            ui.slab(rect, theme.WHITE, theme.SAND_LIP, 16, 3)
        else:
            ui.box(rect, theme.SAND, 16)
            filled = 0 if item.locked else round(width * clamp(item.nearness))
            with ui.clipped((x, y, filled, height)):
                ui.box(rect, theme.PALE_GOLD, 16)
        _LAYOUTS[item.shape](ui, item, rect, ready)


def _large(ui: Ui, item: Item, rect: Rect, ready: bool) -> None:
    x, y, width, _ = rect
    if ready:
        ui.box((x + 6, y + 6, 54, 78), item.tint, 12)
    _portrait(ui, item, (x + 9, y + 11, 48, 48))
    ui.text(item.level, x + 33, y + 72, 12, align="centre", fit=52)
    ui.text(item.title, x + 66, y + 17, 17, fit=width - 72)
    ui.text(item.effect, x + 66, y + 37, 12, _quiet(ready), fit=width - 69)
    _prices(ui, item, (x + 66, y + 51, width - 73, 32), 17, ready)


def _small(ui: Ui, item: Item, rect: Rect, ready: bool) -> None:
    x, y, width, _ = rect
    if ready:
        ui.box((x + 4, y + 4, 42, 51), item.tint, 12)
    _portrait(ui, item, (x + 8, y + 6, 34, 34))
    ui.text(item.level, x + 25, y + 48, 12, align="centre", fit=44)
    ui.text(item.title, x + 51, y + 12.5, 15, fit=width - 55)
    ui.text(item.effect, x + 51, y + 28, 12, _quiet(ready), fit=width - 55)
    _prices(ui, item, (x + 50, y + 36.5, width - 55, 19), 14, ready)


def _narrow(ui: Ui, item: Item, rect: Rect, ready: bool) -> None:
    x, y, width, _ = rect
    _portrait(ui, item, (x + 4, y + 3, 34, 34))
    ui.text(item.title, x + 40, y + 13, 14, fit=width - 42)
    ui.text(item.level, x + 40, y + 29, 12, _quiet(ready), fit=width - 42)
    ui.text(item.effect, x + width / 2, y + 45, 12, _quiet(ready), align="centre", fit=width - 6)
    _prices(ui, item, (x + 5, y + 54, width - 10, 32), 15, ready)


def _portrait(ui: Ui, item: Item, rect: Rect) -> None:
    ui.portrait(item.portrait, rect, theme.SILHOUETTE if item.locked else theme.WHITE)


def _quiet(ready: bool) -> str:
    """The muted colour is too pale on the gold of a card that is filling."""
    return theme.MUTED if ready else theme.INK


def _prices(ui: Ui, item: Item, rect: Rect, size: float, ready: bool) -> None:
    """Two prices stand side by side where there is room, or else one above the other."""
    x, y, width, height = rect
    if ready:
        ui.box(rect, theme.GREEN, height / 2.4)
    prices = LOCKED if item.locked else item.prices
    stacked = len(prices) > 1 and width < 150 and height >= 30
    columns, rows = (1, len(prices)) if stacked else (len(prices), 1)
    colour, room = theme.WHITE if ready else theme.INK, width / max(1, columns)
    for index, (text, icon) in enumerate(prices):
        across = x + room * (index % columns + 0.5)
        down = y + 1 + (height - 2) * (index // columns + 0.5) / rows
        text_size = 12 if stacked else size
        ui.label(text, across, down, text_size, colour, icon=icon, fit=room - 6)


_LAYOUTS = {"large": _large, "small": _small, "narrow": _narrow}

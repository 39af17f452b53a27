"""The panel at the bottom of an idle game: tabs, the amount to buy, and a list of cards."""

from collections.abc import Callable, Sequence

from tapdeck.engine.idle.cards import SIZES, Item, draw_card
from tapdeck.engine.idle.costs import Amount
from tapdeck.engine.ui import HEIGHT, WIDTH, Scroller, Ui, theme
from tapdeck.engine.ui.widgets import Tab

MARGIN, COLUMN_GAP, ROW_GAP = 8.0, 8.0, 6.0
BAR_MARGIN, BAR_HEIGHT = 7.0, 44.0
AMOUNT_WIDTH = 50.0


class Shop:
    """The panel from `top` down, with a `corner_radius`: tabs, an amount button and a list of
    items. `tab` is the chosen tab's ID, and `amount` is how many levels a press should buy."""

    corner_radius = 22.0

    def __init__(self, top: float) -> None:
        self._top = top
        self.tab = ""
        self.amount = Amount.ONE
        self._list = Scroller()
        self._shapes: Sequence[str] = []
        self._layout = _flow([])

    def select(self, tab: str) -> None:
        """Go to the top of this tab."""
        if tab != self.tab:
            self.tab = tab
            self._list.jump()

    def draw(self, ui: Ui, tabs: Sequence[Tab], items_of: Callable[[str], Sequence[Item]]) -> None:
        """Call on every frame. `items_of` is given the chosen tab's ID."""
        if self.tab not in [tab.id for tab in tabs]:
            self.select(tabs[0].id)
        ui.kept("shop", self._draw_bar, ui, tabs, self.tab, self.amount)
        self._draw_cards(ui, items_of(self.tab), self._top + BAR_MARGIN + BAR_HEIGHT + ROW_GAP / 2)

    def _draw_bar(self, ui: Ui, tabs: Sequence[Tab], tab: str, amount: Amount) -> None:
        depth = ui.screen[1] + ui.screen[3] - self._top
        ui.box((0, self._top - 4, WIDTH, 48), "#2B235029", 24)
        ui.box((0, self._top, WIDTH, depth + 24), theme.CREAM, self.corner_radius)
        ui.block((0, self._top, WIDTH, depth))
        bar_top, amount_left = self._top + BAR_MARGIN, WIDTH - MARGIN - AMOUNT_WIDTH
        bar_width = min(amount_left - MARGIN - 6, 120.0 * len(tabs))
        ui.tabs((MARGIN, bar_top, bar_width, BAR_HEIGHT), tabs, tab, self.select)
        rect = (amount_left, bar_top, AMOUNT_WIDTH, BAR_HEIGHT)
        ui.button("amount", rect, self._next_amount, amount.value)

    def _next_amount(self) -> None:
        self.amount = self.amount.next

    def _draw_cards(self, ui: Ui, items: Sequence[Item], top: float) -> None:
        if (shapes := [item.shape for item in items]) != self._shapes:
            self._shapes, self._layout = shapes, _flow(shapes)
        places, content_height, row_pitch = self._layout
        height = HEIGHT - top
        with self._list.view(ui, (0, top, WIDTH, height), content_height, snap=row_pitch):
            for item, (x, y) in zip(items, places, strict=True):
                if ROW_GAP - row_pitch < y - self._list.offset < height - ROW_GAP:
                    ui.kept(item.button, draw_card, ui, item, x, top + y)


def _flow(shapes: Sequence[str]) -> tuple[list[tuple[float, float]], float, float]:
    """Fill rows from the left. Returns each card's place, the total height and the rows' pitch."""
    places, x, y, pitch = [], MARGIN, ROW_GAP / 2, 0.0
    for width, height in (SIZES[shape] for shape in shapes):
        if x + width > WIDTH - MARGIN:
            x, y, pitch = MARGIN, y + pitch, 0.0
        places.append((x, y))
        x, pitch = x + width + COLUMN_GAP, max(pitch, height + ROW_GAP)
    return places, y + pitch - ROW_GAP / 2, pitch

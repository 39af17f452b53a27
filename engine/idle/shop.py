"""The panel at the bottom of an idle game: tabs, the amount to buy, and a list of cards."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from engine.idle.cards import CardShape, Item, draw_card
from engine.idle.costs import Amount
from engine.ui import HEIGHT, WIDTH, Scroller, Ui, theme, widgets
from engine.ui.widgets import Tab

MARGIN, COLUMN_GAP, ROW_GAP = 8.0, 8.0, 6.0
BAR_HEIGHT = 44.0
AMOUNT_WIDTH = 50.0


class Shop:
    def __init__(self, top: float, first_tab: str) -> None:
        self.top = top
        self.tab = first_tab
        self.amount = Amount.ONE
        self._list = Scroller()

    def select(self, tab: str) -> None:
        if tab != self.tab:
            self.tab = tab
            self._list.jump()

    def draw(self, ui: Ui, tabs: Sequence[Tab], items_of: Callable[[str], Sequence[Item]]) -> None:
        """`items_of` is asked for the chosen tab's cards only."""
        if all(tab.id != self.tab for tab in tabs):
            self.select(tabs[0].id)
        depth = ui.screen[1] + ui.screen[3] - self.top
        ui.box((0, self.top - 4, WIDTH, 48), "#2B235029", 24)
        ui.box((0, self.top, WIDTH, depth + 24), theme.CREAM, 22)
        ui.block((0, self.top, WIDTH, depth))
        bar_top, amount_left = self.top + 7, WIDTH - MARGIN - AMOUNT_WIDTH
        bar_width = min(amount_left - MARGIN - 6, 120.0 * len(tabs))
        widgets.tabs(ui, (MARGIN, bar_top, bar_width, BAR_HEIGHT), tabs, self.tab, self.select)
        amount = (amount_left, bar_top, AMOUNT_WIDTH, BAR_HEIGHT)
        widgets.button(ui, "amount", amount, self._next_amount, self.amount.value)
        self._draw_cards(ui, items_of(self.tab), bar_top + BAR_HEIGHT + ROW_GAP / 2)

    def _next_amount(self) -> None:
        self.amount = self.amount.next

    def _draw_cards(self, ui: Ui, items: Sequence[Item], top: float) -> None:
        places, content_height, row_pitch = _flow(tuple(item.shape for item in items))
        height = HEIGHT - top
        with self._list.view(ui, (0, top, WIDTH, height), content_height, snap=row_pitch):
            for item, (x, y) in zip(items, places, strict=True):
                if -item.shape.value[1] < y - self._list.offset < height - ROW_GAP:
                    draw_card(ui, item, x, top + y)


@lru_cache(maxsize=32)
def _flow(shapes: tuple[CardShape, ...]) -> tuple[list[tuple[float, float]], float, float]:
    """Fill rows from the left. Returns each card's place, the total height and the rows' pitch."""
    places, x, y, pitch = [], MARGIN, ROW_GAP / 2, 0.0
    for width, height in (shape.value for shape in shapes):
        if x + width > WIDTH - MARGIN:
            x, y, pitch = MARGIN, y + pitch, 0.0
        places.append((x, y))
        x, pitch = x + width + COLUMN_GAP, max(pitch, height + ROW_GAP)
    return places, y + pitch - ROW_GAP / 2, pitch

"""The parts of an idle game: growing prices, large numbers, the shop and its sheets."""

from tapdeck.engine.idle.cards import Item, Price
from tapdeck.engine.idle.costs import Amount, CostCurve, Milestones, Quote
from tapdeck.engine.idle.numbers import (
    LARGEST,
    bounded,
    duration,
    power,
    short,
    short_price,
    short_rate,
)
from tapdeck.engine.idle.sheets import Figure, Prestige, Preview, WelcomeBack
from tapdeck.engine.idle.shop import Shop

__all__ = [
    "LARGEST", "Amount", "CostCurve", "Figure", "Item", "Milestones", "Prestige", "Preview",
    "Price", "Quote", "Shop", "WelcomeBack", "bounded", "duration", "power", "short", "short_price",
    "short_rate",
]  # fmt: skip

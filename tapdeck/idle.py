"""The parts of an idle game: growing prices, large numbers, the shop, and a career of prestiges."""

from tapdeck.engine.idle.cards import Item, Price
from tapdeck.engine.idle.career import Career, Challenge, Perk
from tapdeck.engine.idle.costs import Amount, CostCurve, Milestones, Quote
from tapdeck.engine.idle.forecast import Comeback, forecast
from tapdeck.engine.idle.numbers import (
    LARGEST,
    bounded,
    change,
    duration,
    power,
    short,
    short_price,
    short_rate,
    ticking,
)
from tapdeck.engine.idle.office import Automation, CardSheet, Challenges, perk_cards
from tapdeck.engine.idle.prestige import Prestige, Preview
from tapdeck.engine.idle.sheets import Figure, WelcomeBack
from tapdeck.engine.idle.shop import Shop
from tapdeck.engine.idle.tiers import tiers
from tapdeck.engine.idle.treats import Discovery, Reveals, Surprise

__all__ = [
    "LARGEST", "Amount", "Automation", "CardSheet", "Career", "Challenge", "Challenges", "Comeback",
    "CostCurve", "Discovery", "Figure", "Item", "Milestones", "Perk", "Prestige", "Preview",
    "Price", "Quote", "Reveals", "Shop", "Surprise", "WelcomeBack", "bounded", "change", "duration",
    "forecast", "perk_cards", "power", "short", "short_price", "short_rate", "ticking",
    "tiers",
]  # fmt: skip

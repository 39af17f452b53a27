"""What the shop says that an upgrade does, now and after buying."""

from tapdeck.games.pen_dig import balance as b
from tapdeck.games.pen_dig.rules.rates import effect, rates_after, rates_of
from tapdeck.games.pen_dig.state import State
from tapdeck.idle import short_rate
from tapdeck.ui import Ui

ROOM_POINTS = 99
TEXT_SIZE = 12
TIMES = "\N{MULTIPLICATION SIGN}"

# What goes before and after the numbers; then the rate that they show, or None for the upgrade's
# own effect.
_WORDS: dict[b.Upgrade, tuple[str, str, str | None]] = {
    b.STRENGTH: ("", " per hit", "damage"),
    b.SPEED: ("", " hits/s", "hits_per_second"),
    b.TOOL: ("", " per hit", "damage"),
    b.LOAD: ("", " ore", "truck_load"),
    b.ENGINE: ("", " km/h", None),
    b.HOMES: ("Rent ", "/s", "rent_per_second"),
    b.BAKERY: (f"Speed {TIMES}", "", None),
    b.SCHOOL: (f"Taps {TIMES}", "", None),
    b.MARKET: ("Ore pays ", "", "coins_per_ore"),
    b.GARAGE: (f"Load {TIMES}", "", None),
    b.FACTORY: (f"Ore {TIMES}", "", None),
    b.POWER: (f"Hits {TIMES}", "", None),
    b.MUSEUM: (f"Finds {TIMES}", "", None),
    b.FLATS: ("Rent ", "/s", "rent_per_second"),
    b.TOWN_HALL: (f"Trade {TIMES}", "", None),
    b.BANK: (f"Coins {TIMES}", "", None),
    b.TOWER: (f"Stars {TIMES}", "", None),
}


def effect_text(state: State, upgrade: b.Upgrade, levels: int) -> str:
    """With large numbers, the words give way."""
    if upgrade is b.DRIVER:
        return "Hauls for you"
    before, after, rate = _WORDS[upgrade]
    if rate:
        values = [getattr(r, rate) for r in (rates_of(state), rates_after(state, upgrade, levels))]
    else:
        values = [effect(upgrade, state.level(upgrade) + more) for more in (0, levels)]
    texts = [short_rate(value) for value in values[: 2 if levels else 1]]
    spaced, tight = " → ".join(texts), "→".join(texts)
    choices = (before + spaced + after, before + spaced, before + tight)
    return next((text for text in choices if Ui.measure(text, TEXT_SIZE) <= ROOM_POINTS), tight)

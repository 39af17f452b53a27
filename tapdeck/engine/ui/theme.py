"""The colours and the buttons' styles that every screen shares."""

from typing import NamedTuple

INK = "#2B2350"
MUTED = "#645A86"
CREAM = "#FFF8EC"
SAND = "#F1E5D0"
SAND_LIP = "#DCC9A8"
WHITE = "#FFFFFF"
GOLD = "#FFC93C"
PALE_GOLD = "#FFDF8E"
GREEN = "#17833F"
VIOLET = "#6247E0"
LILAC = "#E2D9F5"
PALE_LILAC = "#E9E2FC"
DANGER = "#BF2F3E"
SHADOW = "#2B235047"
SILHOUETTE = "#00000040"
CONFETTI = (WHITE, "#FFD84D", "#FF6F91", "#7C5CFF", "#2EC9F0", "#FF9147")

SMALLEST_TEXT = 12.0


class ButtonStyle(NamedTuple):
    """The colours of a button's `face`, of the `lip` below it, and of its `text`."""

    face: str
    lip: str
    text: str


GO = ButtonStyle(GREEN, "#0D5A2B", WHITE)
PRIMARY = ButtonStyle(VIOLET, "#3F2BA6", WHITE)
PLAIN = ButtonStyle(WHITE, SAND_LIP, INK)
OVER_SCENE = ButtonStyle(CREAM, SHADOW, INK)
CAUTION = ButtonStyle("#FFE6E1", "#EDB9B2", DANGER)
DISABLED = ButtonStyle(SAND, SAND, MUTED)

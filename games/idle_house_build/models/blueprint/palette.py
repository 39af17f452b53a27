"""Paints and materials."""

from msgspec import Struct

BRICK = "#EE8352"
BARN_RED = "#E5544B"
SANDSTONE = "#FFE3B0"
PLASTER = "#FFF6E6"
STONE = "#C3C5DE"
SLATE = "#6F74A8"
CONCRETE = "#72748F"
STEP = "#A5A7C0"
TIMBER = "#C98B52"
DARK_WOOD = "#8F5A3A"
FLOORBOARD = "#F0C88E"
THATCH = "#F7C552"
WHITE = "#FFFFFF"
CREAM = "#FFF8EC"
INK = "#2B2350"
GOLD = "#FFC93C"
CORAL = "#FF6F61"
RED = "#F2695C"
BLUE = "#5C7FE0"
SKY = "#7CC8F2"
TEAL = "#2FB5B0"
MINT = "#9FE3C8"
PINE = "#3FA873"
LEAF = "#58BE62"
PINK = "#FFA9BC"
BLUSH = "#FFD9D2"
LILAC = "#B5A3F5"
VIOLET = "#7C6CF0"
BUTTER = "#FFD970"
GLASS = "#9FDCF5"
WATER = "#55CFF0"
LAMPLIGHT = "#FFE08A"

GLOWING = frozenset({LAMPLIGHT})


class Joinery(Struct, frozen=True):
    """The colours that a house's doors and windows share."""

    accent: str = TEAL
    glass: str = GLASS
    frame: str = WHITE

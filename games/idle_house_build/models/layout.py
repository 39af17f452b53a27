"""Where things are on the island."""

import math

from tapdeck.games.idle_house_build.models.blueprint.pieces import VIEW_YAW
from tapdeck.scene import Vec3

YAW_DEGREES = math.degrees(VIEW_YAW)
PITCH_DEGREES = 28.0
ZOOM = 33.0
ANCHOR = (180.0, 328.0)
ISLAND_RADIUS = 5.2


def spot(degrees: float, radius: float, height: float = 0.0) -> Vec3:
    """A place on the island, by its bearing: 0 is nearest the camera, and 90 is on the right."""
    bearing = VIEW_YAW + math.radians(degrees)
    return (radius * math.sin(bearing), height, radius * math.cos(bearing))


HOUSE_CENTRE = spot(180, 0.45)
PALLETS = (spot(48, 4.35), spot(-60, 4.45))

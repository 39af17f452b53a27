"""What a player can change, kept across boots."""

from typing import Annotated

import msgspec

from firmware.saves import SaveFormat

Level = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Settings(msgspec.Struct, frozen=True):
    volume: Level = 0.8
    brightness: Level = 1.0
    vibration: bool = True
    colour_blind: bool = False


SETTINGS_FORMAT = SaveFormat("settings", "Settings", Settings)

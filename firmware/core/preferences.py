"""The settings in force: a change takes effect at once, and is saved."""

from typing import Any

from msgspec.structs import replace

from tapdeck.device.parts import Backlight, Motor
from tapdeck.engine.audio import Audio
from tapdeck.firmware.storage.saves import Store
from tapdeck.firmware.storage.settings import SETTINGS_FORMAT, Settings


class Preferences:
    def __init__(self, store: Store, audio: Audio, backlight: Backlight, motor: Motor) -> None:
        self._store = store
        self._audio, self._backlight, self._motor = audio, backlight, motor
        self.reload()

    def reload(self) -> None:
        saved = self._store.load(SETTINGS_FORMAT)
        self.settings = saved.state if saved else Settings()
        self.apply()

    def change(self, **changes: Any) -> None:
        changed = replace(self.settings, **changes)
        if changed != self.settings:
            self.settings = changed
            self.apply()
            self._store.save(SETTINGS_FORMAT, changed)

    def apply(self) -> None:
        self._audio.set_volume(self.settings.volume)
        self._audio.set_levels(music=self.settings.music, effects=self.settings.effects)
        self._backlight.set_level(self.settings.brightness)
        if not self.settings.vibration:
            self._motor.stop()

"""What every screen shares: sound, vibration, settings, saves and notices."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from device.parts import Device
from engine.audio import SAMPLE_RATE, Audio, Effect, Soundtrack
from engine.ui_sounds import UI_EFFECTS
from firmware.journal import Journal
from firmware.saves import Store
from firmware.screens.toasts import Toasts
from firmware.settings import SETTINGS_FORMAT, Settings

SEED_BITS = 31


class System:
    def __init__(self, device: Device, store: Store, journal: Journal, seed: int | None) -> None:
        self.device = device
        self.store = store
        self.toasts = Toasts()
        self.rollback: Callable[[], None] | None = None
        """Goes back to the version before the last update. None while there is none."""
        self._journal = journal
        self._random = random.Random(seed)
        self.audio = Audio(self.new_seed())
        saved = store.load(SETTINGS_FORMAT)
        self.settings = saved.state if saved else Settings()
        self._apply_settings()

    def start_sound(self) -> None:
        self.audio.prepare(Soundtrack(UI_EFFECTS))
        self.device.speaker.start(self.audio.mix, SAMPLE_RATE)

    def use_soundtrack(self, soundtrack: Soundtrack) -> None:
        self.audio.prepare(soundtrack)
        self.audio.play_music(soundtrack.song)
        self.audio.duck_music(False)

    def play(self, effect: Effect, *, pitch: float = 1.0, volume: float = 1.0) -> None:
        self.audio.play(effect, pitch=pitch, volume=volume)
        self._journal.sounds.append(effect.name)

    def vibrate(self, pattern_ms: Sequence[int]) -> None:
        if self.settings.vibration:
            self.device.motor.play(pattern_ms)
            self._journal.vibrations.append(tuple(pattern_ms))

    def notify(self, text: str) -> None:
        self.toasts.add(text)
        self._journal.notices.append(text)

    def new_seed(self) -> int:
        return self._random.getrandbits(SEED_BITS)

    def change_settings(self, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.settings, **changes)
        if changed != self.settings:
            self.settings = changed
            self._apply_settings()
            self.store.save(SETTINGS_FORMAT, changed)

    def tend_saves(self) -> None:
        self.store.tick()
        for text in self.store.take_notices():
            self.notify(text)

    def _apply_settings(self) -> None:
        self.audio.set_volume(self.settings.volume)
        self.device.backlight.set_level(self.settings.brightness)
        if not self.settings.vibration:
            self.device.motor.stop()

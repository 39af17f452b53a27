"""What every screen shares: sound, vibration, settings, saves and notices."""

import random
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

import msgspec

from tapdeck.device.parts import Device
from tapdeck.engine.audio import SAMPLE_RATE, Audio, Effect, Soundtrack
from tapdeck.engine.ui_sounds import UI_EFFECTS
from tapdeck.firmware.core.journal import Journal
from tapdeck.firmware.core.records import Records
from tapdeck.firmware.shell.frame_times import FrameTimes
from tapdeck.firmware.shell.toasts import Toast, Toasts
from tapdeck.firmware.storage.saves import Store
from tapdeck.firmware.storage.settings import SETTINGS_FORMAT, Settings

if TYPE_CHECKING:
    from tapdeck.firmware.shell.ranks import WorldRanks

SEED_BITS = 31
PULSE_STRENGTHS = {"light": (0.6, 0), "normal": (1.0, 0), "strong": (1.2, 35)}
"""A factor and added ms. The motor is only on or off, and a longer pulse spins it up further."""
LATEST_TIME = 2.5e11
"""A datetime ends with the year 9999."""


class System:
    def __init__(self, device: Device, store: Store, journal: Journal, seed: int | None) -> None:
        self.device = device
        self.store = store
        self.toasts = Toasts()
        self.frame_times = FrameTimes()
        self.rollback: Callable[[], None] | None = None
        """Goes back to the version before the last update. None while there is none."""
        self._journal = journal
        self._random = random.Random(seed)
        self.audio = Audio(self.new_seed())
        saved = store.load(SETTINGS_FORMAT)
        self.settings = saved.state if saved else Settings()
        self.records = Records(store)
        self.world: WorldRanks | None = None
        self.apply_settings()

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
            scale, extra_ms = PULSE_STRENGTHS[self.settings.vibration_strength]
            felt_ms = [*pattern_ms]
            felt_ms[::2] = [round(on_ms * scale) + extra_ms for on_ms in pattern_ms[::2]]
            self.device.motor.play(felt_ms)
            self._journal.vibrations.append(tuple(pattern_ms))

    def notify(self, text: str, brief: str = "") -> None:
        """Warn the player. `brief` stands in, out of the way, while nothing may cover the game."""
        self.toasts.add(Toast(text, brief=brief))
        self._journal.notices.append(text)

    def new_seed(self) -> int:
        return self._random.getrandbits(SEED_BITS)

    def zone(self) -> tzinfo | None:
        """None is the computer's own."""
        return _zone_named(self.device.calendar.zone()) if self.device.calendar else None

    def local_time(self, unix_time: float) -> datetime:
        return datetime.fromtimestamp(min(max(unix_time, 0), LATEST_TIME), self.zone())

    def change_settings(self, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.settings, **changes)
        if changed != self.settings:
            self.settings = changed
            self.apply_settings()
            self.store.save(SETTINGS_FORMAT, changed)

    def tend_saves(self) -> None:
        self.store.tick()
        self.tell_of_saves()

    def tell_of_saves(self) -> None:
        for text in self.store.take_notices():
            self.notify(text)

    def apply_settings(self) -> None:
        self.audio.set_volume(self.settings.volume)
        self.audio.set_levels(music=self.settings.music, effects=self.settings.effects)
        self.device.backlight.set_level(self.settings.brightness)
        if not self.settings.vibration:
            self.device.motor.stop()


@lru_cache(maxsize=1)
def _zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError):
        return UTC

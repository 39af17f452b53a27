"""Sound: games describe effects and songs, and `Audio` synthesises and mixes them."""

from tapdeck.engine.audio.effect import Effect, Soundtrack
from tapdeck.engine.audio.mixer import Audio
from tapdeck.engine.audio.notation import Song, Track
from tapdeck.engine.audio.synth import SAMPLE_RATE

__all__ = ["SAMPLE_RATE", "Audio", "Effect", "Song", "Soundtrack", "Track"]

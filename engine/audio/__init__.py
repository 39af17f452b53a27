"""Sound: games describe effects and songs, and `Audio` synthesises and mixes them."""

from engine.audio.effect import Effect, Soundtrack
from engine.audio.mixer import Audio
from engine.audio.notation import Song, Track
from engine.audio.synth import SAMPLE_RATE

__all__ = ["SAMPLE_RATE", "Audio", "Effect", "Song", "Soundtrack", "Track"]

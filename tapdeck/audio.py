"""Sound effects as recipes and music as text, synthesised in the background with no files."""

from tapdeck.engine.audio import Effect, Song, Soundtrack, Track, instruments, synth
from tapdeck.engine.audio.jingle import jingle
from tapdeck.engine.audio.synth import Samples

__all__ = [
    "Effect", "Samples", "Song", "Soundtrack", "Track", "instruments", "jingle", "synth",
]  # fmt: skip

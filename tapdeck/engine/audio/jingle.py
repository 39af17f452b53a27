"""A sound effect from a few notes, for games that want no recipes of their own."""

from tapdeck.engine.audio import synth
from tapdeck.engine.audio.effect import Effect
from tapdeck.engine.audio.instruments import MARIMBA


def jingle(name: str, notes: str) -> Effect:
    """`notes` is such as "C5 E5 G5+C6": a marimba plays them in quick succession."""
    return Effect(name, lambda: synth.room(MARIMBA.run(notes, 0.07)), vary_semitones=0.3)

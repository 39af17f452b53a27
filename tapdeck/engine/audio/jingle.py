"""A sound effect from a few notes, for games that want no recipes of their own."""

from tapdeck.engine.audio import synth
from tapdeck.engine.audio.effect import Effect
from tapdeck.engine.audio.instruments import MARIMBA


def jingle(name: str, notes: str) -> Effect:
    """An effect in which a marimba plays quick `notes`, such as "C5 E5 . G5+C6". A dot is a rest.
    Raises ValueError for anything else that is not a note."""
    try:
        for note in (note for step in notes.split() if step != "." for note in step.split("+")):
            synth.hz(note)
    except ValueError as error:
        raise ValueError(f"the jingle {name!r}: {error}") from None
    if not notes.replace(".", "").strip():
        raise ValueError(f"the jingle {name!r} has no notes")
    return Effect(name, lambda: synth.room(MARIMBA.run(notes, 0.07)), vary_semitones=0.3)

import pytest

from tapdeck.engine.audio import Song, Track
from tapdeck.engine.audio.instruments import GUITAR, KICK
from tapdeck.engine.audio.synth import hz


def notes_of(text, *, strum_beats=0.0, **options):
    return Song(120, (Track(GUITAR, text, strum_beats=strum_beats),), **options).notes()


def timing(notes):
    return [(note.beat, note.held_beats) for note in notes]


def test_notes_are_named_as_musicians_name_them():
    assert [hz("A4"), hz("A5"), hz("C4")] == pytest.approx([440, 880, 261.626], abs=0.001)
    assert hz("F#3") == hz("Gb3")


def test_steps_share_their_bar_and_commas_divide_a_step():
    notes = notes_of("C4 . | C4 . . C4,C4")
    assert timing(notes) == [(0, 2), (4, 1), (7, 0.5), (7.5, 0.5)]


def test_a_note_is_held_across_a_bar_line():
    assert timing(notes_of(". C4 \n - . . .")) == [(2, 3)]


def test_a_bar_can_repeat_the_one_before_even_in_another_section():
    assert timing(notes_of(("C4 . | %", "%"))) == [(0, 2), (4, 2), (8, 2)]


def test_a_named_chord_is_strummed():
    notes = notes_of("Am", chords={"Am": "A3+C4+E4"}, strum_beats=0.25)
    assert [(n.beat, n.pitch_hz) for n in notes] == [(0, 220), (0.25, hz("C4")), (0.5, hz("E4"))]


def test_notes_can_be_accented_or_soft():
    accented, plain, soft = (note.strength for note in notes_of("C4! C4 C4?"))
    assert accented > plain > soft


def test_swing_delays_only_the_off_beats():
    notes = notes_of("C4 C4 C4 C4 . . . .", swing=1 / 3)
    assert [note.beat for note in notes] == pytest.approx([0, 2 / 3, 1, 5 / 3])


def test_a_short_drum_part_repeats_under_the_tune():
    song = Song(120, (Track(KICK, "x ."), Track(GUITAR, ". | . | .")))
    assert [note.beat for note in song.notes()] == [0, 4, 8]


def test_a_slip_is_reported_with_its_bar_and_instrument():
    with pytest.raises(ValueError, match="bar 2 of the guitar: 'H4' is not a note"):
        notes_of("C4 | C4 H4")


def test_a_part_that_has_lost_a_bar_is_refused():
    song = Song(120, (Track(KICK, "x | x | x"), Track(GUITAR, "C4 | % | % | %")))
    with pytest.raises(ValueError, match="the kick has 3 bars, which don't fit into 4"):
        song.notes()

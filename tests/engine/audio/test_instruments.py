import numpy as np
import pytest

from tapdeck.engine.audio import SAMPLE_RATE, instruments, synth
from tests.engine.audio import ears

BAND = [each for each in vars(instruments).values() if isinstance(each, instruments.Instrument)]
PITCHED = [each for each in BAND if each.drum_hz is None]


def name_of(instrument):
    return instrument.name


@pytest.mark.parametrize("instrument", BAND, ids=name_of)
@pytest.mark.parametrize("held_s", [0.01, 0.5])
def test_a_note_goes_from_silence_to_silence(instrument, held_s):
    tone = instrument.render(instrument.drum_hz or 220, held_s)
    assert np.abs(tone).max() == pytest.approx(1)
    assert max(abs(tone[0]), abs(tone[-1])) < 0.005


@pytest.mark.parametrize("instrument", PITCHED, ids=name_of)
@pytest.mark.parametrize(("note", "meant_hz"), [("A2", 110), ("C4", 261.63), ("F#6", 1479.98)])
def test_an_instrument_is_in_tune(instrument, note, meant_hz):
    heard_hz = ears.strongest_hz(instrument.play(note, 0.6), high_hz=1.5 * meant_hz)
    assert ears.cents(heard_hz, meant_hz) < 8


@pytest.mark.parametrize("instrument", PITCHED, ids=name_of)
def test_a_high_note_does_not_alias(instrument):
    assert ears.share_above(instrument.play("C7"), 12_000) < 1e-6


def test_the_bass_has_harmonics_that_a_tiny_speaker_can_play():
    assert ears.share_above(instruments.BASS.play("F2"), 300) > 0.06


def test_a_run_plays_its_notes_in_time_and_leaves_its_rests():
    run = instruments.WOOD_BLOCK.run("C5 . G5", 0.2)
    assert ears.onsets_s(run) == pytest.approx([0, 0.4], abs=0.002)
    assert ears.cents(ears.strongest_hz(run[synth.frames_in(0.4) :]), 783.99) < 8


def test_noise_stays_in_its_band_and_is_the_same_each_time():
    hiss = synth.noise(0.5, 2000, 4000)
    assert ears.share_above(hiss, 1400) - ears.share_above(hiss, 5500) > 0.95
    assert np.array_equal(hiss, synth.noise(0.5, 2000, 4000))


def test_a_sweep_and_a_whoosh_arrive_at_their_last_pitch():
    second_half = slice(SAMPLE_RATE // 2, None)
    assert ears.cents(ears.strongest_hz(synth.sweep(2000, 500, 1, 0.02)[second_half]), 500) < 5
    rising = synth.whoosh(500, 8000, 1)
    assert ears.share_above(rising[second_half], 1500) > 0.9
    assert ears.share_above(rising[: SAMPLE_RATE // 4], 1500) < 0.1


def test_a_room_rings_on_after_the_sound():
    knock = instruments.WOOD_BLOCK.play("A5")
    assert 0.001 < np.abs(synth.room(knock)[len(knock) :]).max() < 0.1


def test_scattered_grains_start_at_once_and_fade():
    rubble = synth.scatter([np.ones(1, dtype=np.float32)] * 8, 0.5)
    grains = rubble[rubble != 0]
    assert rubble[0] > 0
    assert len(grains) == 8
    assert (np.diff(grains) < 0).all()

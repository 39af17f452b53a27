"""Pen Dig's effects, and a busy marimba tune in F major."""

from tapdeck.audio import Effect, Samples, Song, Soundtrack, Track, synth
from tapdeck.audio import instruments as band


def _thud() -> Samples:
    # The knock and the grit carry it on a speaker too small for the thump.
    thump = synth.saturate(synth.decay(synth.sweep(420, 110, 0.2, glide_s=0.02), 0.04), 2.5)
    knock = synth.partials(1, 0.12, ((349, 0.6, 0.022), (610, 0.35, 0.012)))
    grit = synth.decay(synth.noise(0.12, 700, 3500), 0.018)
    return synth.layer(thump, knock, 0.55 * grit)


def _pebble(index: int) -> Samples:
    low_hz = 450 + 190 * (index * 5 % 8)
    return synth.decay(synth.noise(0.05, low_hz, 2.2 * low_hz, seed=index), 0.008)


def _crumble() -> Samples:
    crack = synth.decay(synth.noise(0.2, 500, 5000), 0.025)
    rumble = synth.decay(synth.noise(0.45, 140, 700, seed=1), 0.09)
    rubble = synth.scatter(map(_pebble, range(16)), 0.34)
    return synth.layer(0.8 * crack, 0.8 * rumble, rubble)


def _coin() -> Samples:
    return synth.decay(band.BELL.run("C7 F7", 0.055), 0.11)


def _chime() -> Samples:
    notes = "F5 A5 C6 F6"
    return synth.room(synth.layer(band.MARIMBA.run(notes, 0.06), 0.6 * band.BELL.run(notes, 0.06)))


def _fanfare() -> Samples:
    horns = band.BRASS.run("C4+F4 F4+A4 A4+C5 . A4+C5+F5", 0.1, last_s=0.45)
    return synth.room(synth.layer(horns, 0.5 * synth.delayed(band.BELL.run("F6 A6 C7", 0.06), 0.4)))


def _sparkle() -> Samples:
    return synth.room(band.BELL.run("C6 D6 F6 G6 A6 C7 . F6+A6+F7", 0.06), 0.3)


def _build() -> Samples:
    return synth.layer(band.WOOD_BLOCK.run("F4 F4 C5", 0.08), synth.delayed(0.8 * _chime(), 0.2))


def _tip_ore() -> Samples:
    return synth.scatter(map(_pebble, range(20)), 0.4, seed=3)


def _deliver() -> Samples:
    horn = band.BRASS.run("F4+A4 . F4+A4", 0.06, last_s=0.12)
    return synth.layer(0.6 * horn, synth.delayed(_tip_ore(), 0.15))


def _motor() -> Samples:
    chugging = 0.6 + 0.4 * synth.sine(22, 0.28)
    growl = synth.filtered(synth.saw(synth.hz("F2"), 0.28, 1400), 260, 3000)
    return synth.fade(growl * chugging, 0.05, 0.08)


def _ping() -> Samples:
    return synth.decay(
        synth.layer(band.MARIMBA.run("F5", 0.1), 0.5 * band.BELL.run("F6", 0.1)), 0.12
    )


def _growl() -> Samples:
    throat = synth.saturate(synth.sweep(260, 110, 0.8, glide_s=0.3), 4)
    gravel = synth.noise(0.8, 200, 1400)
    return synth.fade(synth.layer(throat, gravel) * (0.65 + 0.35 * synth.sine(17, 0.8)), 0.06, 0.3)


def _topple() -> Samples:
    return synth.layer(
        _thud(), _crumble(), synth.delayed(_crumble(), 0.15), synth.delayed(_chime(), 0.3)
    )


def _hiss() -> Samples:
    return synth.fade(synth.decay(synth.noise(0.7, 2500, 7000), 0.25), 0.02, 0.1)


def _whistle() -> Samples:
    return synth.room(band.PLUCK.run("C5 F5 . A5 C6", 0.07))


DIG = Effect("dig", _thud, level=0.6, vary_semitones=2.5)
BREAK = Effect("break", _crumble, level=0.55, vary_semitones=2, min_gap_s=0.08)
COIN = Effect("coin", _coin, level=0.22, vary_semitones=0.15, min_gap_s=0.08)
UPGRADE = Effect("upgrade", _chime, level=0.5, min_gap_s=0.08, max_voices=2)
FANFARE = Effect("fanfare", _fanfare, level=0.55, min_gap_s=1, max_voices=1)
FIND = Effect("find", _sparkle, level=0.5, min_gap_s=0.5, max_voices=1)
BUILD = Effect("build", _build, level=0.55, min_gap_s=0.1, max_voices=2)
LOAD = Effect("load", _tip_ore, level=0.4, vary_semitones=1, min_gap_s=0.3)
DELIVER = Effect("deliver", _deliver, level=0.4, min_gap_s=0.3)
MOTOR = Effect("motor", _motor, level=0.2, min_gap_s=0.2, max_voices=2)
TRICK = Effect("trick", _ping, level=0.4, min_gap_s=0.05)
GROWL = Effect("growl", _growl, level=0.55, min_gap_s=1, max_voices=1)
TOPPLE = Effect("topple", _topple, level=0.65, min_gap_s=1, max_voices=1)
HISS = Effect("hiss", _hiss, level=0.3, min_gap_s=1, max_voices=1)
WHISTLE = Effect("whistle", _whistle, level=0.35, min_gap_s=1, max_voices=1)

_CHORDS = {
    "F": "F3+A3+C4",
    "Dm": "F3+A3+D4",
    "Bb": "F3+Bb3+D4",
    "C": "G3+C4+E4",
    "Am": "A3+C4+E4",
    "Gm": "G3+Bb3+D4",
}
_ROOT_AND_FIFTH = {
    "F": ("F2", "C3"),
    "Dm": ("D2", "A2"),
    "Bb": ("Bb2", "F2"),
    "C": ("C3", "G2"),
    "Am": ("A2", "E2"),
    "Gm": ("G2", "D3"),
}
_VERSE_CHORDS = ("F", "Dm", "Bb", "C", "F", "Dm", "C", "F")
_CHORUS_CHORDS = ("Bb", "C", "Am", "Dm", "Gm", "C", "F", "F")
_BRIDGE_CHORDS = ("Dm", "Am", "Bb", "F", "Gm", "Dm", "Bb", "C")
_PROGRESSION = (*_VERSE_CHORDS, *_CHORUS_CHORDS, *_VERSE_CHORDS, *_BRIDGE_CHORDS)

_VERSE = """
    F5! . C5 F5 . A5 G5 F5   | D5! . A4 D5 . F5 E5 D5    | Bb4! D5 F5 Bb5 . A5 G5 F5
    G5! . E5 C5 . C5? D5 E5  | F5! . C5 F5 . A5 Bb5 C6   | D6! . A5 F5 . D5 F5 A5
    G5! E5 C5 E5 G5 . Bb5 G5 | A5! . F5 . F5 . . .
"""
_CHORUS = """
    D6! . . Bb5 . . F5 Bb5   | C6! . . G5 . . E5 G5      | A5! . C6 A5 . E5 G5 A5
    F5! . . D5 . D5?,E5? F5 A5 | Bb5! . . G5 . . D5 G5   | E5! G5 C6 E6 . D6 C6 Bb5
    A5! . C6 . F5 . A5 G5    | F5! . . . . C5? D5 E5
"""
_BRIDGE = """
    A4! D5 . A4 D5 . E5 F5   | E5! C5 . A4 C5 . . .      | F4! Bb4 . F4 Bb4 . C5 D5
    C5! A4 . F4 A4 . . .     | G4! Bb4 D5 G5 . F5 D5 Bb4 | A4! D5 F5 A5 . G5 F5 D5
    Bb5! . F5 D5 Bb5 . F5 D5 | C6! . G5 E5 C5 C5?,C5? D5 E5
"""
_GLINTS = "F6 . . . | E6 . . . | E6 . C6 . | D6 . . . | D6 . . . | G6 . E6 . | F6 . . . | ."
_EIGHT_BARS_REST = ".|" * 8

SONG = Song(
    bpm=124,
    chords=_CHORDS,
    swing=0.08,
    tracks=(
        Track(band.MARIMBA, (_VERSE, _CHORUS, _VERSE, _BRIDGE), level=0.62, pan=0.1),
        Track(band.BELL, (_EIGHT_BARS_REST, _GLINTS, _EIGHT_BARS_REST * 2), level=0.17, pan=0.4),
        Track(
            band.PLUCK, [f". {c} . {c} . {c} {c}? {c}" for c in _PROGRESSION], level=0.34, pan=-0.3
        ),
        Track(
            band.BASS,
            ["{0}! - . {0} {1} . {0} {1}?".format(*_ROOT_AND_FIFTH[c]) for c in _PROGRESSION],
            level=0.38,
        ),
        Track(band.KICK, "x! x x! x", level=0.36),
        Track(band.CLAP, ". x . x | % | % | . x . x,x?", level=0.28),
        Track(band.SHAKER, "x? x x? x x? x x? x,x?", level=0.16, pan=0.35),
    ),
)

_IN_THE_MINE = (DIG, BREAK, COIN, FIND, TRICK, GROWL, TOPPLE, HISS, WHISTLE)
SOUNDTRACK = Soundtrack((*_IN_THE_MINE, UPGRADE, FANFARE, BUILD, LOAD, DELIVER, MOTOR), SONG)

"""Dot and Cross's effects, and its ticking track in A minor."""

from tapdeck.audio import Effect, Samples, Song, Soundtrack, Track, synth
from tapdeck.audio import instruments as band


def _pop() -> Samples:
    bubble = synth.decay(synth.sweep(520, synth.hz("E6"), 0.14, glide_s=0.009), 0.028)
    glint = synth.partials(synth.hz("E7"), 0.1, ((1, 0.2, 0.014),))
    snap = synth.decay(synth.noise(0.015, 2000, 7000), 0.002, attack_s=0.0003)
    return synth.layer(bubble, glint, 0.35 * snap)


def _buzzer() -> Samples:
    seconds = 0.42
    sag = 1 - 0.16 * (synth.timeline(seconds) / seconds) ** 3
    # Two reeds a semitone apart beat against each other, which makes the rasp.
    reeds = (synth.saw(synth.hz(note) * sag, seconds, 2800, even=0.5) for note in ("D3", "Eb3"))
    buzz = synth.fade(synth.filtered(synth.layer(*reeds), 260, 6000), 0.004, 0.09)
    shards = (
        synth.partials(pitch_hz, 0.15, ((1, 1, 0.018), (1.53, 0.6, 0.012)))
        for pitch_hz in (3100, 4700, 3650, 5600, 4150, 6100, 3400, 5150)
    )
    glass = synth.scatter((synth.fade(shard, 0.0005, 0.02) for shard in shards), 0.25)
    thud = band.KICK.play("D2")
    return synth.room(synth.layer(synth.normalised(buzz), 0.14 * glass, 0.3 * thud), 0.12, 0.3)


def _level_up() -> Samples:
    rise = "A5 C6 E6 G6 A6"
    chime = synth.layer(band.BELL.run(rise, 0.06), 0.5 * band.PLUCK.run(rise, 0.06))
    return synth.room(synth.layer(chime, 0.5 * synth.whoosh(900, 5500, 0.4)))


def _warning() -> Samples:
    # Pitched two octaves above the song's clock, in a band that the song leaves clear.
    ping = synth.decay(synth.sine(synth.hz("A7"), 0.08), 0.016)
    return synth.layer(band.CLOCK.play("A7"), ping, 0.35 * band.WOOD_BLOCK.play("A6"))


def _count() -> Samples:
    beep = synth.saw(synth.hz("A5"), 0.2, 2200, even=0.15)
    return synth.room(synth.decay(beep, 0.14, attack_s=0.003), 0.15, 0.3)


def _new_best() -> Samples:
    horns = band.BRASS.run("G4 C5 E5 G5 . E5 E5+G5+C6", 0.085, last_s=0.4)
    sparkle = synth.delayed(band.BELL.run("C6 E6 G6 C7", 0.05), 0.51)
    after_buzzer_s = 0.5
    return synth.delayed(synth.room(synth.layer(horns, 0.3 * sparkle)), after_buzzer_s)


def _slip() -> Samples:
    """A kind "uh-oh", where the buzzer would be too harsh for a run that goes on."""
    horns = band.BRASS.run("E4 C4", 0.13, last_s=0.2)
    return synth.room(synth.layer(horns, 0.5 * band.MARIMBA.run("E5 C5", 0.13)), 0.12, 0.3)


def _flip() -> Samples:
    turn = band.PLUCK.run("E6 C6 A5 C6 E6 A6", 0.055)
    return synth.room(synth.layer(turn, 0.6 * synth.whoosh(4500, 800, 0.35)))


def _squeeze() -> Samples:
    """It rises for as long as a hold lasts, to the pitch of the pop that ends it."""
    seconds = 0.4
    rise = synth.hz("E5") * 2 ** (synth.timeline(seconds) / seconds)
    return synth.fade(synth.saw(rise, seconds, 3000, even=0.2), 0.02, 0.05)


def _finish() -> Samples:
    peal = "A6 E6 A6 E6 A5+E6+A6"
    return synth.room(synth.layer(band.BELL.run(peal, 0.07), 0.5 * band.MARIMBA.run(peal, 0.07)))


POP = Effect("pop", _pop, level=0.65, vary_semitones=0.6)
BUZZER = Effect("game-over", _buzzer, level=0.75, min_gap_s=0.3, max_voices=1)
LEVEL_UP = Effect("level-up", _level_up, level=0.6, min_gap_s=0.3, max_voices=2)
WARNING = Effect("tick", _warning, level=0.7, max_voices=2)
COUNT = Effect("count", _count, level=0.32, max_voices=2)
NEW_BEST = Effect("new-best", _new_best, level=0.7, min_gap_s=1.0, max_voices=1)
SLIP = Effect("slip", _slip, level=0.6, min_gap_s=0.3, max_voices=1)
FLIP = Effect("flip", _flip, level=0.6, min_gap_s=0.3, max_voices=1)
SQUEEZE = Effect("squeeze", _squeeze, level=0.3, max_voices=1)
FINISH = Effect("finish", _finish, level=0.65, min_gap_s=0.3, max_voices=1)

_CHORDS = {
    "Am": "A3+C4+E4",
    "F": "A3+C4+F4",
    "C": "G3+C4+E4",
    "G": "G3+B3+D4",
    "Dm": "A3+D4+F4",
    "E": "G#3+B3+E4",
}

# Three sections of eight bars: the hook, a soaring answer, and a lull that winds the clock up.
_HOOK = """
    A4 . . C5 . . E5 . A5! - . G5 - . E5 . | F5! - . E5 . . C5 . A4 - - . . . C5 D5
    E5! . . G5 . . E5 . C5 - . D5 - . E5 . | D5! - - . . . B4 . G4 - - . . . . .
    A4 . . C5 . . E5 . A5! - . G5 - . E5 . | F5! - . G5 . . A5 . C6! - - . A5 - . .
    G5! - . E5 . . C5 . E5 - . G5 - . E5 . | D5! - . B4 . . G4 . B4 - D5 - E5 - . .
"""
_ANSWER = """
    A5! - - G5 F5 - E5 F5 | G5! - - D5 - . B4 D5 | E5! - - G5 - E5 D5 C5 | E5! - - - - . A4 C5
    F5! - - E5 D5 - F5 A5 | A5! - - E5 - . C5 E5 | F5! - E5 - D5 - C5 D5 | E5! - - - B4 - G#4 -
"""
_LULL = """
    A5 . . E5 . . C6 . | . . A5 . F5 . . . | G5 . . E5 . . C6 . | . . B5 . G5 . . .
    A5 . . F5 . . D6 . | . . C6 . A5 . E5 . | F5 . A5 . C6 . A5 . | B5 . G#5 . E5 . B4 .
"""
_REST = ". | % | % | % | % | % | % | %"

_BASS_HOOK = """
    A2! . A2 A3? . A2 G2 A2 | F2! . F2 F3? . F2 A2 B2
    C3! . C3 G2? . C3 E3 C3 | G2! . G2 G3? . G2 B2 G2
"""
_BASS_ANSWER = """
    F2! F3? F2 F3? F2 F3? F2 F3? | G2! G3? G2 G3? G2 G3? A2 B2
    C3! G3? C3 G3? C3 G3? C3 B2  | A2! A3? A2 A3? A2 A3? A2 C3
    D3! A2? D3 A2? D3 A2? D3 C3  | A2! A3? A2 A3? A2 A3? A2 G2
    F2! F3? F2 F3? F2 F3? F2 F3? | E2! E3? E2 E3? E2 E3? G#2 B2
"""
_BASS_LULL = """
    A2 - - A2? | F2 - - F2? | C3 - - C3? | G2 - - G2?
    D3 - - D3? | A2 - - A2? | F2 F2 F2 F2 | E2 E2 E2 E2 E2! E2 G#2! B2
"""
_STABS_HOOK = ". Am . Am? . Am . Am? | . F . F? . F . F? | . C . C? . C . C? | . G . G? . G . G?"
_ARPEGGIO = """
    A3,C4 F4,C4 A4,F4 C4,F4 A3,C4 F4,C4 A4,F4 C4,F4
    B3,D4 G4,D4 B4,G4 D4,G4 B3,D4 G4,D4 B4,G4 D4,G4
    G3,C4 E4,C4 G4,E4 C4,E4 G3,C4 E4,C4 G4,E4 C4,E4
    A3,C4 E4,C4 A4,E4 C4,E4 A3,C4 E4,C4 A4,E4 C4,E4
    A3,D4 F4,D4 A4,F4 D4,F4 A3,D4 F4,D4 A4,F4 D4,F4
    A3,C4 E4,C4 A4,E4 C4,E4 A3,C4 E4,C4 A4,E4 C4,E4
    A3,C4 F4,C4 A4,F4 C4,F4 A3,C4 F4,C4 A4,F4 C4,F4
    G#3,B3 E4,B3 G#4,E4 B3,E4 G#3,B3 E4,B3 G#4,E4 B3,E4
"""
_PAD_ANSWER = "F? | G? | C? | Am? | Dm? | Am? | F? | E?"
_PAD_LULL = "Am | F | C | G | Dm | Am | F | E"

_KICK = "x! x x! x | % | % | % | % | % | % | x! . x . x! . x x?"
_KICK_LULL = "x . . . | % | % | % | x . x . | % | x x x x | x x x x,x"
_CLAP = ". x . x | % | % | % | % | % | % | . x . x,x?"
_CLAP_LULL = ". | % | % | % | % | % | . x? . x? | x? x? x?,x? x,x"

SONG = Song(
    bpm=120,
    chords=_CHORDS,
    tracks=(
        Track(band.CLOCK, "A5! E5 A5! E5", level=0.95, pan=0.2),
        Track(band.LEAD, (_HOOK, _ANSWER, _REST), level=0.32),
        Track(band.BELL, (_REST, _REST, _LULL), level=0.42, pan=0.15),
        Track(band.PLUCK, (_STABS_HOOK, _STABS_HOOK, _ARPEGGIO, _REST), level=0.33, pan=-0.3),
        Track(band.PAD, (_REST, _PAD_ANSWER, _PAD_LULL), level=0.24, pan=0.1),
        Track(band.BASS, (_BASS_HOOK, _BASS_HOOK, _BASS_ANSWER, _BASS_LULL), level=0.46),
        Track(band.KICK, (_KICK, _KICK, _KICK_LULL), level=0.5),
        Track(band.CLAP, (_CLAP, _CLAP, _CLAP_LULL), level=0.4, pan=-0.1),
        Track(band.HAT, ". x . x . x . x,x?", level=0.24, pan=-0.25),
    ),
)

EFFECTS = (POP, COUNT, WARNING, BUZZER, LEVEL_UP, NEW_BEST, SLIP, FLIP, SQUEEZE, FINISH)
SOUNDTRACK = Soundtrack(EFFECTS, SONG)

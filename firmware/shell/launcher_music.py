"""The launcher's tune: a quiet electric piano and marimba in F major."""

from tapdeck.engine.audio import Song, Soundtrack, Track
from tapdeck.engine.audio import instruments as band

# The bass has the roots, so the piano keeps to the colours above them.
_CHORDS = {
    "Fmaj9": "A3+C4+E4+G4",
    "Am": "G3+C4+E4",
    "Bbmaj7": "A3+D4+F4",
    "Csus": "Bb3+D4+F4",
    "Dm9": "F3+A3+C4+E4",
    "Gm9": "Bb3+D4+F4+A4",
    "Cdom": "Bb3+E4+G4",
    "Bbm6": "Bb3+Db4+F4+G4",
}

_PIANO = """
    Fmaj9 - - Fmaj9? - - - . | Am - - Am? - - - .   | Bbmaj7 - - Bbmaj7? - - - . | Csus - Cdom? -
    Fmaj9 - - Fmaj9? - - - . | Dm9 - - Dm9? - - - . | Gm9 - Cdom? -              | Fmaj9 - - .
    Bbmaj7 - Bbmaj7? -       | Am - Am? -           | Gm9 - Gm9? -               | Dm9 - Dm9? -
    Bbmaj7 - Bbmaj7? -       | Bbm6 - Bbm6? -       | Am - Dm9? -                | Gm9 - Cdom? -
"""
_BASS = """
    F2 - - C3? | A2 - - E3? | Bb2 - - F2? | C3 - G2? -
    F2 - - E3? | D3 - - A2? | G2 - C3 -   | F2 - - A2?
    Bb2 - - F2? | A2 - - E3? | G2 - - A2? | D3 - - C3?
    Bb2 - - F2? | Bb2 - - G2? | A2 - D3 - | G2 - C3 -
"""
_MELODY = """
    . . A4 C5 E5! . C5 .  | G5! . . E5 . . C5? . | . . D5 F5 A5! . F5 D5? | F5 . . . E5 . . .
    . . A4 C5 E5! . G5 .  | A5! . . F5 . . E5? . | D5 . Bb4? D5 E5 . G5 . | F5! . . . . . . .
    D5? F5 A5! . . G5 F5 . | E5 . . C5 . . G5 .  | Bb4? D5 F5! . . E5 D5 . | E5 . . A4 . . . .
    D5? F5 A5! . . C6 A5 . | G5! . . F5 . . Db5 . | C5 . E5? . F5 . A5 .  | G5 . . D5? E5 . . .
"""
_GLINTS = ". | % | % | % | % | % | % | . . . A5 C6 E6? . ."

SONG = Song(
    bpm=84,
    swing=0.2,
    chords=_CHORDS,
    tracks=(
        Track(band.ELECTRIC_PIANO, _PIANO, level=0.3, pan=-0.15, strum_beats=0.025),
        Track(band.MARIMBA, _MELODY, level=0.5, pan=0.15),
        Track(band.BELL, _GLINTS, level=0.16, pan=-0.35),
        Track(band.BASS, _BASS, level=0.32),
        Track(band.SHAKER, ". x? x x? . x? x x?", level=0.12, pan=0.3),
    ),
)

SOUNDTRACK = Soundtrack((), SONG)

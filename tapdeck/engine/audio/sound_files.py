"""WAV, OGG and MP3 files as effects and as music. miniaudio loads when a game first names one."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

import numpy as np
from msgspec import Struct

from tapdeck.engine.audio.blocks import MUSIC_FADE_OUT_S, Fader, Stereo, silence
from tapdeck.engine.audio.synth import SAMPLE_RATE, Samples
from tapdeck.engine.files import File

log = logging.getLogger(__name__)

LONGEST_EFFECT_S = 60
_CHUNKS_PER_S = 4
_CHUNKS_AHEAD = 6
_MUSIC_LEVEL = 0.35
"""It brings a file at full scale down to our own songs, which lie under the effects."""


class Music(Struct, frozen=True, eq=False):
    file: File


@lru_cache(maxsize=64)
def open_music(file: File) -> Music:
    next(_chunks(file, channels=2))
    return Music(file)


def effect_samples(file: File) -> Samples:
    most = LONGEST_EFFECT_S * _CHUNKS_PER_S
    chunks = list(islice(_chunks(file, channels=1), most + 2))
    if len(chunks) > most + 1:
        raise file.refusal(
            f"is over {LONGEST_EFFECT_S} seconds long: make it the Soundtrack's song"
        )
    return np.concatenate(chunks)


def _chunks(file: File, channels: int) -> Iterator[Samples]:
    """At the mixer's rate, and never none."""
    import miniaudio

    frames = SAMPLE_RATE // _CHUNKS_PER_S
    floats = miniaudio.SampleFormat.FLOAT32
    is_empty = True
    try:
        for chunk in miniaudio.stream_file(str(file.path), floats, channels, SAMPLE_RATE, frames):
            is_empty = False
            yield np.nan_to_num(np.frombuffer(chunk, np.float32)).clip(-1, 1)
    except miniaudio.DecodeError:
        reason = "is not a sound that can be read: save it as WAV, Ogg Vorbis or MP3"
        raise file.refusal(reason) from None
    if is_empty:
        raise file.refusal("has no sound in it")


class Playback:
    """One playing of a music file, round and round. Under two seconds of it are in memory.

    Decoding lets go of the GIL, so the speaker's thread has it done `in_background`.
    """

    def __init__(self, song: Music, in_background: Callable[[Callable[[], None]], None]) -> None:
        self.song = song
        self._in_background = in_background
        self._fader = Fader(1.0, MUSIC_FADE_OUT_S)
        self._source = self._loop()
        self._ready: deque[Stereo] = deque()
        self._position = 0
        in_background(self._read_ahead)

    @property
    def over(self) -> bool:
        return self._fader.gain == 0

    def fade_out(self) -> None:
        self._fader.target = 0.0

    def mix(self, frames: int) -> Stereo:
        block = silence(frames)
        filled = 0
        while filled < frames and self._ready:
            part = self._ready[0][self._position :][: frames - filled]
            block[filled : filled + len(part)] = part
            filled += len(part)
            self._position += len(part)
            if self._position == len(self._ready[0]):
                self._ready.popleft()
                self._position = 0
                self._in_background(self._read_ahead)
        return self._fader.apply(block)

    def _read_ahead(self) -> None:
        self._ready.extend(islice(self._source, _CHUNKS_AHEAD - len(self._ready)))

    def _loop(self) -> Iterator[Stereo]:
        try:
            while True:
                for chunk in _chunks(self.song.file, channels=2):
                    yield (chunk * np.float32(_MUSIC_LEVEL)).view(np.complex64)
        except FileNotFoundError:  # It was read once, so its game has since been uninstalled.
            return
        except (OSError, ValueError):
            log.exception("%s cannot be read, so the music stops", self.song.file.name)

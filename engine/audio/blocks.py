"""What the speaker's thread does to a block of sound: fading, reverberation and limiting.

numpy lets go of the GIL for any operation on more than 500 elements, and for `zeros`. Getting it
back from a busy frame thread takes a millisecond or more each time, so a mixer that let go would
miss its deadline. Hence a block is at most `BLOCK_FRAMES` long, and a stereo frame is a single
complex number, left + right * 1j, which in memory is already the interleaved pair a speaker wants.
"""

import math

import numpy as np
from numpy.typing import NDArray

from engine.audio.synth import SAMPLE_RATE, Samples, frames_in

BLOCK_FRAMES = 480
Stereo = NDArray[np.complex64]

_SILENCE = np.zeros(BLOCK_FRAMES, dtype=np.complex64)
_COUNT = np.arange(1, BLOCK_FRAMES + 1, dtype=np.float32)


def silence(frames: int) -> Stereo:
    return _SILENCE[:frames].copy()


def panned(level: float, pan: float = 0.0) -> np.complex64:
    """The factor that turns mono into stereo. The sum of both sides is the same at any `pan`."""
    return np.complex64(complex(level * (1 - pan), level * (1 + pan)))


def ramp(start: float, end: float, frames: int) -> Samples:
    return start + _COUNT[:frames] * ((end - start) / frames)


class Fader:
    """A gain that slides to its target, so that no change is heard as a step."""

    def __init__(self, gain: float, travel_s: float) -> None:
        self.gain = self.target = gain
        self._step = 1 / frames_in(travel_s)

    def apply(self, block: Stereo) -> Stereo:
        start, target, reach = self.gain, self.target, self._step * len(block)
        if start != target:
            self.gain = min(max(target, start - reach), start + reach)
            block *= ramp(start, self.gain, len(block))
        elif start != 1:
            block *= start
        return block


class _Delay:
    """A delay line, at least a block long so that a whole block can be read before it is fed."""

    def __init__(self, frames: int) -> None:
        self._frames = frames
        self._position = 0
        # Stored twice over, so that no read has to wrap round.
        self._ring = np.zeros(2 * frames, dtype=np.complex64)

    def read(self, frames: int) -> Stereo:
        """What was written one delay ago. It is valid until the next write."""
        return self._ring[self._position : self._position + frames]

    def write(self, block: Stereo) -> None:
        start, size = self._position, self._frames
        end = start + len(block)
        self._ring[start:end] = block
        if end > size:
            self._ring[: end - size] = block[size - start :]
        self._ring[start + size : end + size] = block[: size - start]
        self._position = end % size


class Reverb:
    """A small stereo room: four echo loops, smeared by two all-pass filters."""

    _LOOP_FRAMES = (1427, 1783, 2131, 2591)
    _SMEAR_FRAMES = (491, 683)
    _RING_S = 1.1
    _WET = 0.085
    # Keeps a dying echo clear of denormal numbers, which are very slow.
    _FLOOR = 1e-12 + 1e-12j

    def __init__(self) -> None:
        self._loops = [
            (_Delay(frames), self._feedback(frames, turn))
            for frames, turn in zip(self._LOOP_FRAMES, (0.9, -1.7, 2.3, -0.5), strict=True)
        ]
        self._smears = [_Delay(frames) for frames in self._SMEAR_FRAMES]

    def _feedback(self, frames: int, turn: float) -> np.complex64:
        """Each echo comes back quieter, and turned to another place between left and right."""
        gain = math.pow(0.001, frames / SAMPLE_RATE / self._RING_S)
        return np.complex64(complex(gain * math.cos(turn), gain * math.sin(turn)))

    def echoes(self, block: Stereo) -> Stereo:
        frames, fed = len(block), block * self._WET + self._FLOOR
        wet = silence(frames)
        for loop, feedback in self._loops:
            echo = loop.read(frames) * feedback
            wet += echo
            loop.write(echo + fed)
        for smear in self._smears:
            earlier = smear.read(frames)
            inner = wet + 0.6 * earlier
            wet = (earlier - 0.6 * inner).astype(np.complex64, copy=False)
            smear.write(inner.astype(np.complex64, copy=False))
        return wet


class Limiter:
    """Turns a loud passage down, and rounds off whatever peaks come before it has."""

    _KNEE = 0.8
    _HEADROOM = 0.18
    _RECOVERY_S = 0.5

    def __init__(self) -> None:
        self._gain = 1.0

    def apply(self, block: Stereo) -> Stereo:
        sides = block.real, block.imag
        peak = max(float(np.abs(side).max()) for side in sides)
        start = self._gain
        recovered = start + len(block) / frames_in(self._RECOVERY_S)
        self._gain = min(recovered, self._KNEE / max(peak, self._KNEE))
        if start < 1 or self._gain < 1:
            block *= ramp(start, self._gain, len(block))
        if peak * start > self._KNEE:
            for side in sides:
                within = side.clip(-self._KNEE, self._KNEE)
                side[:] = within + self._HEADROOM * np.tanh((side - within) / self._HEADROOM)
        return block

"""The sound card of a desktop or a Pi, through miniaudio."""

import atexit
import contextlib
import ctypes
import logging
import threading
from collections.abc import Generator
from typing import Any

from device.parts import SoundSource

log = logging.getLogger(__name__)

_BUFFER_MS = 10
_CLOSE_TIMEOUT_S = 1.0

# ALSA calls this in place of printing a dozen lines about each card that it cannot find.
_IGNORE_ALSA_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


class MiniaudioSpeaker:
    """One stream, kept open so that the amplifier never pops. A thread opens and closes it."""

    def __init__(self) -> None:
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, source: SoundSource, sample_rate: int) -> None:
        self.close()
        self._closing = threading.Event()
        self._thread = threading.Thread(
            target=_play, args=(source, sample_rate, self._closing), name="speaker", daemon=True
        )
        self._thread.start()
        # A stream left open would call into an interpreter that is shutting down.
        atexit.register(self.close)

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        if self._thread is not None:
            self._thread.join(_CLOSE_TIMEOUT_S)
            self._thread = None


def _play(source: SoundSource, sample_rate: int, closing: threading.Event) -> None:
    try:
        with _open_card(sample_rate) as card:
            buffers = _buffers(source)
            next(buffers)
            card.start(buffers)
            log.info("Sound is playing through %s", card.backend)
            closing.wait()
    except Exception as error:
        reason = ", ".join(map(str, error.args))
        log.warning("Playing without sound: no sound card could be opened (%s)", reason)


def _open_card(sample_rate: int) -> Any:
    import miniaudio  # Slow to import, so it is kept off the thread that draws the first frame.

    with contextlib.suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_ALSA_ERROR)
    # The null backend always opens, and would play to nobody without saying so. JACK's library
    # prints its own complaints when there is no server.
    unwanted = {miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM, miniaudio.Backend.JACK}
    backends = miniaudio.get_enabled_backends() - unwanted
    return miniaudio.PlaybackDevice(
        output_format=miniaudio.SampleFormat.FLOAT32,
        nchannels=2,
        sample_rate=sample_rate,
        buffersize_msec=_BUFFER_MS,
        backends=sorted(backends, key=lambda backend: backend.value),
        app_name="tapdeck",
    )


def _buffers(source: SoundSource) -> Generator[bytes, int, None]:
    """Answer each request for frames. miniaudio plays silence for an empty answer."""
    frames = yield b""
    reported = False
    while True:
        try:
            buffer = source(frames)
        except Exception:
            if not reported:
                log.exception("The mixer failed; the speaker is silent for as long as it does")
            buffer, reported = b"", True
        frames = yield buffer

"""Breaking into an add-on's code that has not come back. It costs a frame nothing."""

import _thread
import ctypes
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType

from tapdeck.firmware.core.add_ons.modules import PREFIX

USUAL_PATIENCE_SECONDS = 5.0
PATIENCE_TO_LOAD = 3
"""Times that for a frame, which makes it longer than the trial's."""
LOOKS = 5
"""Looks are counted instead of seconds, so a computer that slept sees no hang."""
SIGNAL = signal.SIGABRT if sys.platform == "win32" else signal.SIGUSR1


class Hang(Exception):  # noqa: N818 - the author reads it
    def __str__(self) -> str:
        return "this kept running, and the game stood still. Is there a loop that never ends?"


def patience_seconds() -> float:
    """Half of what systemd waits before it kills the whole app."""
    return int(os.environ.get("WATCHDOG_USEC", 0)) / 2e6 or USUAL_PATIENCE_SECONDS


def stop_thread(thread: threading.Thread) -> None:
    """One that is computing raises Hang. One that is waiting costs nothing, and is left."""
    ident = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(Hang))


class HangWatch:
    """Raises Hang in the main thread, once one call to an add-on's code has lasted too long.
    `on_hang` is first given that code's file, on another thread."""

    def __init__(self, on_hang: Callable[[Path], None]) -> None:
        self._main = threading.get_ident()
        self._stuck: FrameType | None = None
        self._closed = threading.Event()
        signal.signal(SIGNAL, self._break_in)
        # The signal's handler outlives the watch, so only the thread may hold the caller's code.
        self._thread = threading.Thread(target=self._watch, args=[on_hang], name="hangs")
        self._thread.daemon = True
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _watch(self, on_hang: Callable[[Path], None]) -> None:
        before = None
        looks = 0
        while not self._closed.wait(patience_seconds() / LOOKS):
            call = _outermost_call(sys._current_frames().get(self._main))
            looks = looks + 1 if call is before else 0
            before = call
            is_loading = call and call.f_code.co_name == "<module>"
            if call and looks >= LOOKS * (PATIENCE_TO_LOAD if is_loading else 1):
                looks = 0
                self._stuck = call
                on_hang(Path(call.f_code.co_filename))
                if sys.platform == "win32":
                    _thread.interrupt_main(SIGNAL)
                else:  # This ends a sleep too.
                    signal.pthread_kill(self._main, SIGNAL)

    def _break_in(self, _number: int, frame: FrameType | None) -> None:
        if self._stuck and _outermost_call(frame) is self._stuck:
            raise Hang


def _outermost_call(innermost: FrameType | None) -> FrameType | None:
    frames = [frame for frame, _ in traceback.walk_stack(innermost)] if innermost else []
    own = [frame for frame in frames if frame.f_globals.get("__name__", "").startswith(PREFIX)]
    return own[-1] if own else None

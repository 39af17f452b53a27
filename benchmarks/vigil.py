"""Watching the app while the monkey plays: errors, GL objects and memory."""

import ctypes
import gc
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from typing import Any
from unittest.mock import patch

from benchmarks.monkey import Monkey
from benchmarks.procfs import own_figure
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld

GL_KINDS = ("Buffers", "VertexArrays", "Textures", "Framebuffers", "Renderbuffers")
PAINTERS = {
    "glDrawElementsInstanced": 4,
    "glDrawArraysInstanced": 3,
    "glClear": 0,
    "glBlitFramebuffer": 8,
}
"""For each call that paints, which of its arguments says how much."""
PAINT_ONE_CALL_IN = 499
SETTLE_SECONDS = 7
"""Long enough for the renderer to free what is no longer drawn."""
M_ARENA_MAX = -8


class _ErrorLog(logging.Handler):
    """The app catches what a screen raises, and logs it."""

    def __init__(self, errors: list[str]) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.append(self.format(record))


class Vigil(ExitStack):
    """Enter it once there is a GL context, and before the app starts."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.gl_objects: Counter[str] = Counter()

    def __enter__(self) -> "Vigil":
        from pyglet import gl

        handler = _ErrorLog(self.errors)
        logging.getLogger().addHandler(handler)
        self.callback(logging.getLogger().removeHandler, handler)
        for kind in GL_KINDS:
            for verb, change in (("Gen", 1), ("Delete", -1)):
                name = f"gl{verb}{kind}"
                self.enter_context(patch.object(gl, name, self._counting(gl, name, kind, change)))
        for name in PAINTERS:
            self.enter_context(patch.object(gl, name, self._mostly_idle(gl, name)))
        return self

    def look(self, handheld: ScriptedHandheld, monkey: Monkey) -> int:
        """Goes to the launcher, and returns how many GL objects there are once it has settled."""
        from pyglet import gl

        monkey.let_go()
        handheld.hardware.battery.charge = None
        monkey.wait(0.1)
        handheld.running.app.home()
        # The meter shares a buffer with toasts, so with it on they can't change the count.
        system = handheld.running.system
        had_meter = system.settings.frame_times
        system.change_settings(frame_times=True)
        monkey.wait(SETTLE_SECONDS, frame_seconds=1 / 60)
        system.change_settings(frame_times=had_meter)
        if (error := gl.glGetError()) != gl.GL_NO_ERROR:
            self.errors.append(f"GL error {error:#x} by {monkey.seconds:.0f} s")
        return self.gl_objects.total()

    def _mostly_idle(self, gl: Any, name: str) -> Callable[..., None]:
        """Mesa still checks a call that asks for nothing, and is far quicker about it."""
        real, position, calls = getattr(gl, name), PAINTERS[name], count()

        def paint(*asked: Any) -> None:
            if next(calls) % PAINT_ONE_CALL_IN:
                asked = (*asked[:position], 0, *asked[position + 1 :])
            real(*asked)

        return paint

    def _counting(self, gl: Any, name: str, kind: str, change: int) -> Callable[[int, Any], None]:
        real = getattr(gl, name)

        def counted(number: int, names: Any) -> None:
            real(number, names)
            self.gl_objects[kind] += change * number

        return counted


def keep_one_heap() -> None:
    """Call it before any thread starts. glibc can't trim the end of a thread's own heap, and after
    a power cycle the synthesiser's new thread may be given another, and leave that large too."""
    ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def resident_mib() -> float:
    """Without the holes that power cycles leave in the heap. A real one starts a new process.
    Nor do the libraries' files count, since the kernel drops their pages as it likes."""
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)
    return own_figure("status", "RssAnon") / 1024

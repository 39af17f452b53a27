"""Counting the app's errors and GL objects, while most painting is skipped for speed."""

import logging
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from typing import Any
from unittest.mock import patch

GL_KINDS = ("Buffers", "VertexArrays", "Textures", "Framebuffers", "Renderbuffers")
PAINTERS = {
    "glDrawElementsInstanced": 4,
    "glDrawArraysInstanced": 3,
    "glClear": 0,
    "glBlitFramebuffer": 8,
}
"""For each call that paints, which of its arguments says how much."""
PAINT_ONE_CALL_IN = 499


class _ErrorLog(logging.Handler):
    """The app catches what a screen raises, and logs it."""

    def __init__(self, errors: list[str]) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.append(self.format(record))


class FaultCounter(ExitStack):
    """Enter it once there is a GL context, and before the app starts."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.gl_objects: Counter[str] = Counter()

    def __enter__(self) -> "FaultCounter":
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

    def check_gl(self, when: str) -> None:
        from pyglet import gl

        if (error := gl.glGetError()) != gl.GL_NO_ERROR:
            self.errors.append(f"GL error {error:#x} {when}")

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

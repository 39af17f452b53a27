"""A pyglet window that is only a GL context and a source of events."""

import importlib
import sys
from collections.abc import Callable
from typing import Any

import pyglet

from tapdeck.device.parts import DisplayError

GL_PACKAGES = "libgl1 libegl1 libgl1-mesa-dri libxrender1"
HAS_EGL = sys.platform == "linux"
"""Elsewhere pyglet has neither OpenGL ES nor a context without a window."""
INSTALL_GL = (
    f"On Debian or Ubuntu: sudo apt install {GL_PACKAGES}"
    if HAS_EGL
    else "Install the graphics card's driver."
)
# The same shaders run on either.
APIS = (("gles", 3, 1), ("gl", 3, 3)) if HAS_EGL else (("gl", 3, 3),)


def import_pyglet(module: str, *, headless: bool) -> Any:
    """Its options are read at import, so a process has only one kind of context."""
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options.headless = headless and HAS_EGL
    try:
        return importlib.import_module(f"pyglet.{module}")
    except (ImportError, OSError, AttributeError) as error:
        raise DisplayError(f"OpenGL could not be loaded ({error}). {INSTALL_GL}") from error


def bare_window_class(*, headless: bool) -> Any:
    window: Any = import_pyglet("window", headless=headless).Window

    class BareWindow(window):  # type: ignore[misc, unused-ignore]
        """Without the default shader and projection, which the renderer never uses."""

        def _create_projection(self) -> None:
            pass

        def _on_internal_resize(self, width: int, height: int) -> None:
            pass

        def _on_internal_scale(self, scale: float, dpi: int) -> None:
            pass

    return BareWindow


def gl_config(api: str, major: int, minor: int) -> Any:
    return pyglet.gl.Config(  # type: ignore[abstract]
        opengl_api=api,  # type: ignore[arg-type]
        major_version=major,
        minor_version=minor,
        red_size=8,
        green_size=8,
        blue_size=8,
        depth_size=24,
        double_buffer=True,
    )


def first_that_opens(make_window: Callable[[Any], Any]) -> Any:
    """Call `make_window` with a config for each API in turn."""
    for api in APIS:
        try:
            window = make_window(_plainest_match(gl_config(*api)))
            # Windows without a driver gives OpenGL 1.1, whatever was asked for.
            if window.context.get_info().have_version(*api[1:]):
                return window
            window.close()
            reason = "the driver's is older"
        except Exception as error:  # pyglet's platforms fail in many ways.
            reason = str(error) or type(error).__name__
    raise DisplayError(
        f"Neither OpenGL ES 3.1 nor OpenGL 3.3 is available ({reason}). {INSTALL_GL}"
    )


def _plainest_match(wanted: Any) -> Any:
    """Drivers offer their deepest colour first, but the renderer resolves MSAA into 8 bits."""
    offered = pyglet.display.get_display().get_default_screen().get_matching_configs(wanted)
    if not offered:
        raise DisplayError("the driver offers no 24-bit colour and depth")
    return min(offered, key=lambda config: (config.red_size, config.samples, config.alpha_size))

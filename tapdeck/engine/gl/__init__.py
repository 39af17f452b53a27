"""The only code that calls OpenGL. Import it once the display has made its context."""

from tapdeck.engine.gl.renderer import Renderer

__all__ = ["Renderer"]

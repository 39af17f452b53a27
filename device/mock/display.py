"""A screen that nobody sees: real OpenGL on headless EGL, or else in a hidden window."""

from tapdeck.device.gl_window import HAS_EGL, bare_window_class, first_that_opens


class HeadlessDisplay:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        window_class = bare_window_class(headless=True)
        self._window = first_that_opens(
            lambda config: window_class(*size, config=config, visible=HAS_EGL)
        )

    def flip(self) -> None:
        self._window.flip()

    def rest(self, seconds: float) -> bool:
        return False

    def close(self) -> None:
        self._window.close()

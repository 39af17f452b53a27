"""What an add-on game imports. See docs/developer/writing-a-game.md.

tapdeck's public Python is what `__all__` lists. Every other name and package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tapdeck.engine.achievements import Trophy
    from tapdeck.engine.audio.jingle import jingle
    from tapdeck.engine.game import Card, Diorama, Game
    from tapdeck.engine.input import Touch
    from tapdeck.engine.scene import Camera, Light, Model, Scene
    from tapdeck.engine.ui import Ui

__all__ = [
    "Camera",
    "Card",
    "Diorama",
    "Game",
    "Light",
    "Model",
    "Scene",
    "Touch",
    "Trophy",
    "Ui",
    "jingle",
]


def __getattr__(name: str) -> object:
    """Loaded on first use, so that a command such as `tapdeck remote` never waits for numpy."""
    if name not in __all__:
        raise AttributeError(f"module 'tapdeck' has no attribute {name!r}")
    homes = map(
        import_module,
        ("tapdeck.engine.game", "tapdeck.engine.scene", "tapdeck.engine.audio.jingle"),
    )
    return next(getattr(home, name) for home in homes if hasattr(home, name))

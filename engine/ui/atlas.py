"""Packing small pictures into one texture."""

from typing import Generic, NamedTuple, TypeVar

Content = TypeVar("Content")
GAP_PIXELS = 2
CROWDED = 0.75
SHELF_STEPS = 128
"""Shelves come in heights that grow with the atlas, so a large screen needs no more of them."""


class Cell(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Atlas(Generic[Content]):
    """Hands out room on shelves, and lists what the renderer has yet to put there."""

    def __init__(self, width: int, height: int, top: int = 0) -> None:
        """It starts `top` pixels down its texture."""
        self.width, self.height, self._top = width, height, top
        self.pending: list[tuple[Cell, Content]] = []
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used_height = GAP_PIXELS

    @property
    def crowded(self) -> bool:
        """Time to start a new atlas, while this one still has room to finish a frame."""
        return self._used_height > self.height * CROWDED

    def add(self, width: int, height: int, content: Content) -> Cell:
        """The cell is empty if there is no room, which costs one frame of that picture."""
        step = max(1, self.width // SHELF_STEPS)
        shelf_height = -(-(height + GAP_PIXELS) // step) * step
        x, y = self._shelves.get(shelf_height, (self.width, 0))
        if x + width + GAP_PIXELS > self.width:
            x, y = GAP_PIXELS, self._used_height
            self._used_height += shelf_height
        if y + shelf_height > self.height or x + width > self.width:
            return Cell(0, 0, 0, 0)
        self._shelves[shelf_height] = x + width + GAP_PIXELS, y
        cell = Cell(x, self._top + y, width, height)
        self.pending.append((cell, content))
        return cell

"""Slow layers are kept, under the hash of everything that goes into them."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from image.host import console, step


@dataclass(frozen=True)
class Cache:
    folder: Path

    def layer(
        self, title: str, name: str, inputs: Iterable[str | Path], make: Callable[[Path], None]
    ) -> Path:
        """A path among the inputs stands for its contents. `make` fills an empty folder."""
        layer = self.folder / f"{name}-{digest(inputs)}"
        if layer.is_dir():
            console.print(f"{title}: cached")
            return layer
        unfinished = self.scratch(f"{name}.unfinished")
        with step(title):
            make(unfinished)
        for outdated in self.folder.glob(f"{name}-{'?' * 16}"):
            shutil.rmtree(outdated)
        return unfinished.rename(layer)

    def scratch(self, name: str) -> Path:
        """An empty folder, in place of whatever an interrupted build left under that name."""
        folder = self.folder / name
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True)
        return folder


def digest(inputs: Iterable[str | Path]) -> str:
    whole = hashlib.sha256()
    for item in inputs:
        whole.update(
            hashlib.sha256(item.read_bytes() if isinstance(item, Path) else item.encode()).digest()
        )
    return whole.hexdigest()[:16]

"""Draw every screen to PNG files: `python -m benchmarks.screens OUT_DIR [--size WxH]`.

A tour drives the real app and yields a name whenever the screen is worth a picture. Each module
here whose name ends in `_screens` has one.
"""

import argparse
import importlib
import pkgutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from PIL import Image

import benchmarks
from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.firmware.runtime.boot import Setup
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld

SUFFIX = "_screens"
README_STRIP = (
    "system-launcher",
    "dot-and-cross-hero",
    "dot-and-cross-tapped-cross",
    "pen-dig-hero",
    "idle-house-build-hero",
)
STRIP_HEIGHT, STRIP_GAP = 800, 16


def tours() -> dict[str, ModuleType]:
    names = (module.name for module in pkgutil.iter_modules(benchmarks.__path__))
    return {
        name.removesuffix(SUFFIX).replace("_", "-"): importlib.import_module(f"benchmarks.{name}")
        for name in names
        if name.endswith(SUFFIX)
    }


def pictures(size: tuple[int, int]) -> Iterator[tuple[str, Image.Image]]:
    with closing(HeadlessDisplay(size)) as display:
        for title, module in tours().items():
            with (
                TemporaryDirectory() as data,
                closing(ScriptedHandheld(display, Setup(Path(data), seed=1))) as handheld,
            ):
                for name in module.tour(handheld):
                    yield f"{title}-{name}", handheld.running.screenshot()


def strip(shots: list[Image.Image]) -> Image.Image:
    """Side by side, for the README."""
    width = shots[0].width * STRIP_HEIGHT // shots[0].height
    sheet = Image.new("RGBA", (len(shots) * (width + STRIP_GAP) - STRIP_GAP, STRIP_HEIGHT))
    for index, shot in enumerate(shots):
        small = shot.resize((width, STRIP_HEIGHT), Image.Resampling.LANCZOS)
        sheet.paste(small, (index * (width + STRIP_GAP), 0))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("--size", default="720x1280")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    arguments.out_dir.mkdir(parents=True, exist_ok=True)
    chosen = {}
    for name, picture in pictures((width, height)):
        picture.save(path := arguments.out_dir / f"{name}.png")
        print(path)
        if name in README_STRIP:
            chosen[name] = picture
    strip([chosen[name] for name in README_STRIP if name in chosen]).save(
        arguments.out_dir / "screens.png", optimize=True
    )


if __name__ == "__main__":
    main()

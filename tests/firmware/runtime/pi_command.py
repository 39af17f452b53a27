"""The command line as on a handheld with only a screen, whose file system is a folder."""

import sys
from functools import partial
from pathlib import Path

from tapdeck.device.mock.display import HeadlessDisplay
from tapdeck.device.pi import detect
from tapdeck.device.pi.display import KmsDisplay
from tests.rigs.screen import Card, Surface, output_of


def main(root, *words):
    detect.is_handheld = lambda: True
    card, context = Card(), HeadlessDisplay((90, 160))
    card.has_vblank = False
    card.switch_off = lambda output: Path(root, "screen-went-off").touch()
    KmsDisplay.open = lambda: KmsDisplay(card, output_of(*context.size), Surface(card))
    from tapdeck.firmware.cli.commands import cli
    from tapdeck.firmware.runtime import handheld
    from tapdeck.firmware.services.doctor import frames

    handheld.open_handheld = partial(handheld.open_handheld, root=Path(root))
    frames.boot_seconds = lambda _, read=frames.boot_seconds: read(Path(root))
    frames.WARM_UP_SECONDS = frames.TIMED_SECONDS = 0
    cli(words)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Finding the screen among the cards, whose numbers vary from boot to boot."""

import logging
import time
from collections.abc import Callable
from pathlib import Path

from tapdeck.device.fault import Fault
from tapdeck.device.parts import DisplayError
from tapdeck.device.pi.drm import CONNECTOR_DPI, CONNECTOR_DSI, Card, Output

log = logging.getLogger(__name__)

WAIT_S = 30.0
RETRY_S = 0.05
PANELS_FIRST = {CONNECTOR_DSI: 0, CONNECTOR_DPI: 1}
BOOT_DRIVER = "simple-framebuffer"

NO_SCREEN = (
    "No screen is connected. Check the panel's ribbon and power cables, and that config.txt has "
    "dtoverlay=vc4-kms-v3d. Without a screen, use `tapdeck script`."
)
IN_USE = (
    "Another program has the screen. Stop it (for the service: sudo systemctl stop tapdeck), or "
    "run tapdeck inside the desktop session."
)
NOT_ALLOWED = "Not allowed to open {}. Run `sudo adduser $USER video`, and log in again."


def wait_for_screen() -> tuple[Card, Output]:
    """The app starts early, perhaps before the panel's driver or its permissions are there."""
    deadline = time.monotonic() + WAIT_S
    fault = Fault("Waiting for the screen")
    while True:
        try:
            return find_screen()
        except DisplayError as error:
            if time.monotonic() > deadline:
                raise
            fault.report(error)
        time.sleep(RETRY_S)


def find_screen(
    root: Path = Path("/"), open_output: Callable[[Path], Card] = Card
) -> tuple[Card, Output]:
    """The best connected screen on any card: a built-in panel wins over HDMI."""
    problem, cards = NO_SCREEN, []
    for path in _card_paths(root):
        try:
            cards.append(open_output(path))
        except PermissionError:
            problem = NOT_ALLOWED.format(path)
        except OSError as error:
            problem = f"{path} can't be opened: {error}. Is libdrm2 installed?"
    screens = [(card, output) for card in cards for output in card.outputs()]
    best = min(screens, key=lambda screen: _rank(screen[1]), default=None)
    if best and not best[0].is_ours():
        problem, best = IN_USE, None
    for card in cards:
        if not best or card is not best[0]:
            card.close()
    if not best:
        raise DisplayError(problem)
    log.info("The screen is %dx%d at %d Hz", *best[1].size, best[1].mode.vrefresh)
    return best


def _card_paths(root: Path) -> list[Path]:
    """Without the firmware's boot screen, which has no GPU and goes when the real driver loads."""
    return [
        path
        for path in sorted((root / "dev/dri").glob("card*"))
        if (root / "sys/class/drm" / path.name / "device/driver").resolve().name != BOOT_DRIVER
    ]


def _rank(output: Output) -> int:
    return PANELS_FIRST.get(output.connector_type, len(PANELS_FIRST))

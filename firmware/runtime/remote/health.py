"""What the running app says of itself, in answer to `tapdeck remote health`."""

import msgspec

from tapdeck.device.parts import Charge
from tapdeck.firmware.runtime.remote.address import NotRunning, ask

PATIENCE_SECONDS = 20.0


class Health(msgspec.Struct, frozen=True):
    frames: int
    touchscreen: bool
    unopened: list[str]
    """The games that did not load, and the saves that did not open."""
    battery: Charge | None
    renderer: str = ""


def ask_health() -> Health | None:
    """The app answers between two frames, so one that hangs does not."""
    try:
        return msgspec.json.decode(ask("health", PATIENCE_SECONDS), type=Health)
    except (NotRunning, ValueError):
        return None

"""The `health` command, on which an update's trial is judged."""

from importlib.metadata import entry_points

import msgspec

from tapdeck.firmware.core.catalogue import GROUP
from tapdeck.firmware.runtime.boot import Running
from tapdeck.firmware.runtime.remote.health import Health


def health_of(running: Running) -> dict[str, object]:
    missing = sorted(entry_points(group=GROUP).names - set(running.app.slots))
    health = Health(
        frames=running.frames_drawn,
        touchscreen=running.device.has_touchscreen(),
        unopened=[*missing, *(f"the save of {title}" for title in running.store.unopened)],
        battery=running.device.battery.read(),
    )
    return dict(msgspec.to_builtins(health))

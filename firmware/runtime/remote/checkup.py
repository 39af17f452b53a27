"""The `health` command, on which an update's trial is judged."""

import shutil
from importlib.metadata import entry_points
from pathlib import Path

import msgspec

from tapdeck.firmware.core.catalogue import GROUP
from tapdeck.firmware.runtime.boot import Running
from tapdeck.firmware.runtime.remote.health import Health


def health_of(running: Running) -> dict[str, object]:
    from tapdeck.engine.gl.objects import renderer_name  # As in `Running`, GL loads late.

    missing = sorted(entry_points(group=GROUP).names - set(running.app.games))
    saves = (f"the save of {title}" for title in running.store.unopened)
    health = Health(
        frames=running.frames_drawn,
        touchscreen=running.device.has_touchscreen(),
        unopened=[*missing, *saves, *_outdated_units()],
        battery=running.device.battery.read(),
        renderer=renderer_name(),
    )
    return dict(msgspec.to_builtins(health))


def _outdated_units() -> list[str]:
    """A wheel can't replace the units, and those of 0.1.0 run modules that are gone. That
    release's updater undoes a trial at once for whatever is unopened, and prints it."""
    agent = shutil.which("tapdeck-update")
    if agent and "-m firmware." in Path(agent).read_text():
        return ["its services, which are too old: run scripts/install from this version on the Pi"]
    return []

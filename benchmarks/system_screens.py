"""The launcher, Settings, the pause sheet and a notice."""

import importlib
from collections.abc import Iterator

from firmware.remote.script import ScriptedHandheld


def tour(handheld: ScriptedHandheld) -> Iterator[str]:
    handheld.run("wait 1")
    yield "launcher-new"

    for slot in handheld.running.app.slots.values():
        module = importlib.import_module(f"benchmarks.{slot.id.replace('-', '_')}_screens")
        slot.state = module.showcase_state()
    for command in ("battery 82", "home", "wait 1"):
        handheld.run(command)
    yield "launcher"

    for command in ("press settings", "wait 0.5"):
        handheld.run(command)
    yield "settings"

    for command in ("open dot-and-cross", "press pause", "wait 0.5"):
        handheld.run(command)
    yield "pause"

    for command in ("battery 9 charging", "down 0 0.7 0.93", "wait 1.3"):
        handheld.run(command)
    yield "power-off"

    handheld.running.system.notify("The card is full, so play is not being saved.")
    for command in ("up 0", "home", "wait 1"):
        handheld.run(command)
    yield "notice"

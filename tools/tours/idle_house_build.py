"""Every screen of Idle House Build."""

from collections.abc import Iterator

from msgspec.structs import replace

from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.games.idle_house_build.rules.houses import bricks_needed
from tapdeck.games.idle_house_build.state import Plot, State
from tests.rigs.idle_house_build_saves import (
    GAME,
    hour_old_state,
    millionth_house_state,
    showcase_state,
)
from tools.driving import open_on, run_all


def start_from(handheld: ScriptedHandheld, state: State) -> None:
    open_on(handheld, GAME, state, "wait 0.4")


def tour(handheld: ScriptedHandheld) -> Iterator[str]:
    start_from(handheld, State())
    yield "new-game"
    start_from(handheld, showcase_state())
    run_all(handheld, "wait 0.9", "tap 0.74 0.3", "wait 0.15")
    yield "building"
    start_from(handheld, replace(showcase_state(), bricks=bricks_needed(Plot(9)) - 1))
    run_all(handheld, "wait 0.8")
    yield "hero"
    start_from(handheld, showcase_state())
    run_all(handheld, "press tab.crew", "wait 0.3")
    yield "crew"
    run_all(handheld, "press tab.boosts", "press boost.power-tap", "wait 0.5")
    yield "boosts"
    run_all(handheld, "press tab.town", "wait 0.3")
    yield "town"
    run_all(handheld, "press gallery", "wait 1.2")
    yield "gallery"
    run_all(handheld, "press close", "off 200", f"open {GAME}", "wait 0.7")
    yield "welcome-back"
    start_from(handheld, hour_old_state())
    run_all(handheld, "press tab.town", "down 0 0.5 0.98", "move 0 0.5 0.9", "wait 0.05")
    run_all(handheld, "move 0 0.5 0.85", "wait 0.2", "up 0", "wait 0.4")
    yield "after-an-hour"
    run_all(handheld, "press start-again", "wait 0.3")
    yield "prestige"
    start_from(handheld, millionth_house_state())
    run_all(handheld, "press amount", "press amount", "wait 0.3")
    yield "house-one-million"
    run_all(handheld, "press tab.crew", "wait 0.3")
    yield "largest-crew"

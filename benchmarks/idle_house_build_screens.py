"""Idle House Build's screens, for `python -m benchmarks.screens`."""

from collections.abc import Iterator

from msgspec.structs import replace

from benchmarks.touring import open_on, run_all
from tapdeck.engine.idle.numbers import LARGEST
from tapdeck.firmware.runtime.remote.script import ScriptedHandheld
from tapdeck.games.idle_house_build import balance
from tapdeck.games.idle_house_build.rules.houses import bricks_needed
from tapdeck.games.idle_house_build.state import Lifetime, Plot, State

GAME = "idle-house-build"


def state_at(plot: Plot, share: float, money: float, levels: dict[str, int]) -> State:
    """A game with this share of a house built."""
    lifetime = Lifetime(money * 30, taps=500, houses=plot.house - 1, best_house=plot.house)
    bricks = min(bricks_needed(plot) - 1, int(bricks_needed(plot) * share))
    first_hung = max(len(balance.HOUSE_BRICKS) + 1, plot.house - balance.GALLERY_VARIATIONS)
    gallery = [Plot(house, plot.size_level) for house in range(first_hung, plot.house)]
    return State(money, plot, bricks, levels, gallery=gallery, lifetime=lifetime)


def showcase_state() -> State:
    levels = {"bricks-per-tap": 3, "income": 9, "builder": 7, "builder-speed": 2, "mason": 1}
    return state_at(Plot(9), 0.92, 14_500, levels)


def hour_old_state() -> State:
    """About where the tapping bot is after an hour."""
    levels = {"bricks-per-tap": 8, "income": 32, "builder-speed": 14, "house-size": 9, "land": 3}
    crew = {"builder": 29, "mason": 21, "robot": 15, "crane": 6, "drone": 2, "teamwork": 4}
    return state_at(Plot(55, 9), 0.6, 9e8, levels | crew)


def millionth_house_state(most_levels: int = 300) -> State:
    levels = {u.id: min(most_levels, u.costs.top_level) for u in balance.UPGRADES.values()}
    return state_at(Plot(1_000_000, levels["house-size"]), 0.5, LARGEST / 1e200, levels)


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

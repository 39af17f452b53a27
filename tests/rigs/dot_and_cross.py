"""A player of Dot and Cross in any mode: on paper, and through the screen."""

import random

from tapdeck.games.dot_and_cross.balance import Act, Mode
from tapdeck.games.dot_and_cross.rules.runs import WAITED, Run
from tapdeck.testing import Handheld


def played(seed: int, score: int, mode: Mode = Mode.CLASSIC) -> Run:
    """A run that is still going, by a player who warms up."""
    run, jitter = Run(seed, mode=mode), random.Random(seed)
    while run.score < score:
        reaction_ms = jitter.randint(210, 310) + 130 * 12 // (12 + run.score)
        run.play(WAITED if run.act is Act.WAIT else reaction_ms)
    return run


def lost(seed: int, score: int, mode: Mode = Mode.CLASSIC) -> Run:
    run = played(seed, score, mode)
    while not run.is_over:
        run.play(300 if run.act is Act.WAIT and run.window_ms > 300 else WAITED)
    return run


def decide(handheld: Handheld, reaction_seconds: float = 0.2) -> None:
    """Do what the shape on show wants, or wait a little for one."""
    game = handheld.game
    if game.wants in (None, "wait"):
        handheld.wait(game.time_left + 0.01 if game.wants else 0.1)
        return
    handheld.wait(reaction_seconds)
    if game.wants == "hold":
        handheld.down(0, 0.5, 0.5)
        handheld.wait(0.45)
        handheld.up(0)
        return
    handheld.tap(0.5, 0.5)
    if game.wants == "tap-twice":
        handheld.wait(0.1)
        handheld.tap(0.5, 0.5)


def play_until(handheld: Handheld, **wanted: object) -> None:
    """Play well until `state` has these values."""
    while any(getattr(handheld.game, field) != value for field, value in wanted.items()):
        assert handheld.game.phase != "over"
        decide(handheld)


def give_up(handheld: Handheld) -> None:
    """Make mistakes until the run is over, and wait for its buttons."""
    while handheld.game.phase != "over":
        handheld.wait(0.2)
        if handheld.game.wants == "wait":
            handheld.tap(0.5, 0.5)
    handheld.wait(0.6)

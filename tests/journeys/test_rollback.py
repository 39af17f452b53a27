"""An update that changes a save's version, a rollback, and the update again."""

from types import MappingProxyType

import pytest
from msgspec.structs import replace

from tests.counter_game import Counter


class Updated(Counter):
    save_version = 2
    migrations = MappingProxyType({1: dict})

    @classmethod
    def deeds(cls, state):
        return state.taps


def sitting(handheld, release, taps=0):
    """The game earns by itself, so even a look changes its save."""
    script = handheld.script
    script._setup = replace(script._setup, find_games=lambda notify: {"counter": release})
    handheld.off(60)
    handheld.open("counter")
    for _ in range(taps):
        handheld.tap(0.5, 0.5)


@pytest.mark.parametrize("before", [0, 1])
@pytest.mark.parametrize(("newer", "older"), [(5, 0), (0, 3), (0, 0)])
def test_unattended_progress_is_not_play(counting, before, newer, older):
    sitting(counting, Counter, before)
    for rounds in (1, 2):
        sitting(counting, Updated, newer)
        sitting(counting, Counter, older)
        sitting(counting, Updated)
        assert (counting.screen, counting.game.taps) == (
            "counter",
            before + rounds * (newer + older),
        )


@pytest.mark.parametrize(("choice", "taps", "left"), [("newer", 6, 4), ("older", 4, 6)])
def test_when_both_were_played_the_player_chooses(counting, choice, taps, left):
    for release, played in ((Counter, 1), (Updated, 5), (Counter, 3)):
        sitting(counting, release, played)
    for _ in range(2):
        sitting(counting, Updated)
        assert (counting.screen, {"6 taps", "4 taps"} - set(counting.texts)) == ("two-saves", set())
    counting.hold(f"keep.{choice}", 2.1)
    assert counting.game.taps == taps
    assert any(
        f'"taps":{left},' in file.read_text() for file in counting.data.glob("saves/*.kept-*")
    )
    for release in (Updated, Counter, Updated):
        sitting(counting, release)
    assert counting.game.taps == taps

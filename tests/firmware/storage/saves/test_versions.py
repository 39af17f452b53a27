import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.firmware.storage.saves.card import V1, V2, V3, Card

YEAR = 365 * 86_400
NEWER = "Idle House Build: the save is from a newer version. Using an earlier one."


def test_an_update_migrates_step_by_step_and_keeps_the_file_it_started_from(card):
    card.play(V1, 5)
    original = card.file().read_bytes()
    assert card.boot(V3) == 5
    card.play(V3, 6, 7, 8)
    assert card.file("v1").read_bytes() == original
    assert card.notices == []


@pytest.mark.parametrize(
    "migrations", [{}, {1: lambda old: old["typo"]}, {1: lambda old: {"gold": "lots"}}]
)
def test_a_release_with_a_broken_migration_loses_nothing(card, migrations):
    card.play(V1, 4, 5)
    card.play(replace(V2, migrations=migrations), 0)  # A new game, saved at shutdown unplayed.
    assert card.notices == ["Idle House Build: the save can't be opened. Starting again."]
    assert card.boot(V2) == 5


@pytest.mark.parametrize(
    "newer",
    [
        b'{"format": 2, "version": "7.1", "blake3": "00", "body": []}',
        b'{"format": 2}',
        b'{"version": 2, "state": {}}',
        b'{"format":1,"version":99,"checksum":"0","contents":{}}',
    ],
)
def test_a_newer_save_is_known_as_such_whatever_its_envelope(card, newer):
    card.play(V1, 1, 2)
    card.file().write_bytes(newer)
    card.play(V1, 3, 4, 5)
    assert card.notices == [NEWER]
    assert card.kept("replaced") == [newer]


def test_after_a_rollback_play_goes_on_from_before_the_update(card):
    card.play(V1, 1, 2)
    card.play(V2, 10, 11, 12)
    assert card.boot(V1) == 2
    assert card.notices == [NEWER]
    assert len(NEWER) <= 80
    assert card.boot(V1) == 2
    assert card.notices == []


@pytest.mark.parametrize("clock_error_seconds", [0, -YEAR, YEAR])
def test_updating_again_keeps_what_was_played_during_the_rollback(card, clock_error_seconds):
    card.play(V1, 2)
    card.play(V2, 10, 11)
    newer = card.file().read_bytes()
    card.clock.reboot(clock_error_seconds)
    card.play(V1, 3)
    assert card.boot(V2) == 3
    assert card.file("rival").read_bytes() == newer


@pytest.mark.parametrize("clock_error_seconds", [0, -YEAR, YEAR])
def test_updating_again_brings_back_a_game_not_played_during_the_rollback(
    card, clock_error_seconds
):
    card.play(V1, 2)
    card.play(V2, 10, 11)
    card.clock.reboot(clock_error_seconds)
    card.play(V1, 2)  # Every game is saved at shutdown, played or not.
    older = card.file().read_bytes()
    assert card.boot(V2) == 11
    assert card.notices == []
    assert older in card.kept("kept")
    assert card.kept("waiting") == []


def test_a_game_begun_after_the_update_survives_a_rollback(card):
    card.play(V2, 10)
    card.play(V1, 0)
    assert card.notices == ["Idle House Build: the save is from a newer version. Starting again."]
    assert card.boot(V2) == 10


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.sampled_from([V1, V2, V3]), st.integers(0, 3)), max_size=8))
def test_through_any_updates_and_rollbacks_the_latest_release_opens_the_last_play(
    tmp_path_factory, runs
):
    card = Card(tmp_path_factory.mktemp("data"))
    last_played = 0
    for release, plays in runs:
        amounts = range(last_played + 1, last_played + 1 + plays)
        card.play(release, *(amounts or [card.boot(release) or 0]))
        last_played += plays
    assert (card.boot(V3) or 0) == last_played

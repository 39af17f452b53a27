"""Each story is told again and again, with the card failing one system call later each time."""

import itertools
import shutil
from contextlib import suppress

import pytest

from tests.firmware.storage.saves.card import V1, V2, Card, PowerCut


def first_save(card):
    return V1, None


def ordinary_save(card):
    card.play(V1, 1, 2)
    return V1, 2


def first_save_of_the_day(card):
    card.play(V1, 1, 2)
    card.clock.reboot(86_400)
    return V1, 2


def after_damage(card):
    card.play(V1, 1, 2, 3)
    card.file().write_bytes(b"")
    return V1, 2


def after_an_update(card):
    card.play(V1, 1, 2)
    return V2, 2


def after_a_rollback(card):
    card.play(V1, 1, 2)
    card.play(V2, 3, 4, 5)
    return V1, 2


def after_updating_again(card):
    after_a_rollback(card)
    card.play(V1, 2)
    return V2, 5


def failed_copies(card, faults, strike, release, *amounts):
    """Yield the card as a failure at each step of a run leaves it."""
    for step in itertools.count():
        copy = Card(card.folder.with_name(f"step-{step}"))
        copy.clock = card.clock
        if card.folder.exists():
            shutil.copytree(card.folder, copy.folder)
        getattr(faults, strike)(step)
        with suppress(PowerCut):
            copy.play(release, *amounts)
        struck = faults.struck
        faults.mend()
        if not struck:
            assert step > 5
            return
        yield copy


@pytest.mark.parametrize("strike", ["cut_power_at", "fail_once_at"])
@pytest.mark.parametrize(
    "story",
    [
        first_save,
        ordinary_save,
        first_save_of_the_day,
        after_damage,
        after_an_update,
        after_a_rollback,
        after_updating_again,
    ],
)
def test_whichever_step_fails_the_old_or_the_new_save_loads(card, faults, story, strike):
    release, old = story(card)
    loaded = set()
    for copy in failed_copies(card, faults, strike, release, 100):
        loaded.add(copy.boot(release))
        copy.play(release, 200)
        assert copy.boot(release) == 200
        assert copy.kept("damaged") == ([b""] if story is after_damage else [])
        assert list(copy.folder.rglob("*.tmp")) == []
    # A single failure is made good by the last try at shutdown.
    assert loaded == ({old, 100} if strike == "cut_power_at" else {100})


def test_a_cut_during_the_first_run_of_an_update_leaves_a_save_to_roll_back_to(card, faults):
    after_an_update(card)
    copies = failed_copies(card, faults, "cut_power_at", V2, 100, 101)
    assert {copy.boot(V1) for copy in copies} == {2}


def test_a_cut_during_a_rollback_never_brings_back_a_stale_copy_of_the_newer_save(card, faults):
    after_a_rollback(card)
    copies = failed_copies(card, faults, "cut_power_at", V1, 100)
    assert {copy.boot(V2) for copy in copies} == {5, 100}

from itertools import pairwise

import pytest

from tapdeck.games.dot_and_cross.balance import Act, Mistake, Mode, Shape
from tapdeck.games.dot_and_cross.events import Flipped, Slipped
from tapdeck.games.dot_and_cross.rules.runs import FUMBLED, PAUSED, WAITED, ImpossibleMove, Run
from tapdeck.games.dot_and_cross.rules.timing import Phase, Rules
from tapdeck.games.dot_and_cross.state import State


def started(mode, seed=1):
    rules = Rules(State(), date=lambda: None)
    rules.start(seed, mode)
    return rules


def sights(mode, seed, count, reaction_ms=450):
    """What a perfect player is shown: each shape, its background, and what it wants."""
    run = Run(seed, mode=mode)
    for _ in range(count):
        yield run.shape, run.hint, run.act
        run.play(WAITED if run.act is Act.WAIT else min(reaction_ms, run.window_ms - 1))


def facing(shape):
    rules = started(Mode.TRICKY)
    while rules.shape is not shape:
        rules.run.play(WAITED if rules.act is Act.WAIT else 200)
    rules.advance(0.2)
    return rules, rules.run.score


@pytest.mark.parametrize(
    ("mode", "shown"),
    [
        (Mode.THREE_LIVES, "ddddddddCdCdddddCCddddCdCddCCd"),
        (Mode.FIBBER, "ddDDDdDdCDcdDDddcCDDddcdCDdccd"),
        (Mode.FLIP, "ddddddCCdCdCddddCCCCCCdCdCCddC"),
        (Mode.TRICKY, "ddtrrdrdCtCdrtddCCrrddCdCtdCCt"),
    ],
)
def test_a_seed_gives_the_same_run_in_every_release(mode, shown):
    """A capital is a shape on a yellow background."""
    letters = (
        shape.name[0] if hint is Shape.CROSS else shape.value[0]
        for shape, hint, _ in sights(mode, 2026, 30)
    )
    assert "".join(letters) == shown


@pytest.mark.parametrize("mode", [Mode.FIBBER, Mode.FLIP, Mode.TRICKY])
def test_the_background_no_longer_gives_the_answer(mode):
    seen = list(sights(mode, 3, 2000))
    guesses = {Shape.DOT: Act.TAP, Shape.CROSS: Act.WAIT}
    assert 0.3 < sum(guesses[hint] is not act for _, hint, act in seen) / len(seen) < 0.6


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("mashes", [False, True])
def test_no_player_can_make_the_background_or_the_medallion_flash_three_times_a_second(
    mode, mashes
):
    for seed in range(4):
        rules, changes, before = started(mode, seed), ([], []), (False, False)
        if rules.run.clock_ms is None:
            rules.run.score = 500
        for ms in range(0, 20_000, 10):
            rules.advance(0.01)
            if mashes or rules.act is not Act.WAIT:
                rules.tap()
            shows = rules.phase is not Phase.COUNTDOWN
            now = tuple(shows and each is Shape.CROSS for each in (rules.run.hint, rules.run.shape))
            for times, was, is_now in zip(changes, before, now, strict=True):
                times += [ms] * (was != is_now)
            before = now
        for times in changes:  # Four changes are two flashes.
            assert times or mashes
            assert all(fifth - first > 1000 for first, fifth in zip(times, times[4:], strict=False))


def test_three_lives_forgives_two_mistakes_with_a_rest_after_each():
    rules = started(Mode.THREE_LIVES)
    assert rules.advance(1.8)[-1] == Slipped(Mistake.MISSED_DOT)
    rules.advance(1)
    assert (rules.tap(), rules.shape, rules.run.lives, rules.run.mistake) == ([], None, 2, None)
    events = rules.advance(60)
    assert sum(isinstance(event, Slipped) for event in events) == 1
    assert (rules.run.lives, rules.ending.mistake) == (0, Mistake.MISSED_DOT)


def test_a_flip_is_announced_and_lasts_at_least_five_shapes():
    rules, flips = started(Mode.FLIP), []
    while len(flips) < 12:
        was_flipped, events = rules.run.is_flipped, rules.advance(0.1)
        events += rules.tap() if rules.act is Act.TAP else []
        assert (Flipped() in events) == (rules.run.is_flipped != was_flipped)
        if Flipped() in events:
            assert rules.shape is None
            flips.append(rules.run.score)
    assert min(later - earlier for earlier, later in pairwise(flips)) >= 5


@pytest.mark.parametrize(("held", "mistake"), [(0.399, Mistake.LET_GO), (0.4, None)])
@pytest.mark.parametrize("passes", [Rules.advance, Rules.stall])
def test_a_ring_must_be_held_even_through_a_stall(held, mistake, passes):
    rules, score = facing(Shape.RING)
    rules.tap()
    passes(rules, held)
    rules.lift()
    assert (rules.run.mistake, rules.run.score) == (mistake, score + (not mistake))


@pytest.mark.parametrize(
    ("gap", "mistake"), [(0.02, Mistake.TAPPED_ONCE), (0.449, None), (0.45, Mistake.TAPPED_ONCE)]
)
def test_twins_need_a_second_tap_that_is_no_second_finger(gap, mistake):
    rules, score = facing(Shape.TWINS)
    rules.tap()
    rules.lift()
    rules.advance(gap)
    rules.tap()
    rules.advance(0.45)
    assert (rules.run.mistake, rules.run.score) == (mistake, score + (not mistake))


def test_only_a_ring_or_twins_can_be_fumbled():
    with pytest.raises(ImpossibleMove):
        Run(1, [FUMBLED])


def sprint_score(tap_after_seconds, *, mashes=False):
    rules, seconds = started(Mode.SPRINT), 0.0
    while rules.phase is not Phase.OVER:
        rules.advance(0.01)
        seconds += 0.01
        is_due = rules.run.window_ms - rules.ms_left >= tap_after_seconds * 1000
        if is_due and (mashes or rules.act is Act.TAP):
            rules.tap()
    assert rules.ending.mistake is None
    assert mashes or seconds == pytest.approx(30)
    return rules.run.score


def test_a_sprint_lasts_30_seconds_and_pays_for_speed_but_not_for_mashing():
    quick, fair, slow = map(sprint_score, (0.28, 0.4, 0.6))
    assert quick > 1.5 * fair > 2.5 * slow
    assert sprint_score(0.1, mashes=True) < fair


def test_pausing_saves_a_sprinter_no_time_and_never_ends_the_run():
    assert Run(1, [PAUSED], Mode.SPRINT).clock_ms == Run(1, [], Mode.SPRINT).clock_ms - 800
    assert not Run(1, [PAUSED] * 50, Mode.SPRINT).is_over

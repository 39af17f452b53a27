from itertools import groupby, pairwise

import pytest

from tapdeck.games.dot_and_cross import balance
from tapdeck.games.dot_and_cross.balance import Mistake, Shape
from tapdeck.games.dot_and_cross.rules.runs import PAUSED, WAITED, ImpossibleMove, Run, window_ms


def shapes_of_a_perfect_run(seed, length):
    run, shapes = Run(seed), []
    for _ in range(length):
        shapes.append(run.shape)
        run.play(200 if run.shape is Shape.DOT else WAITED)
    assert run.score == length
    return shapes


def test_three_quarters_of_the_shapes_are_dots():
    shapes = shapes_of_a_perfect_run(seed=1, length=20_000)
    assert shapes.count(Shape.DOT) / len(shapes) == pytest.approx(0.75, abs=0.01)


def test_a_run_starts_on_a_dot_and_never_shows_three_crosses_together():
    for seed in range(100):
        shapes = shapes_of_a_perfect_run(seed, 100)
        assert shapes[0] is Shape.DOT
        assert max(len(list(row)) for shape, row in groupby(shapes) if shape is Shape.CROSS) <= 2


def test_each_seed_has_its_own_sequence():
    assert len({tuple(shapes_of_a_perfect_run(seed, 60)) for seed in range(50)}) == 50


def test_the_window_shrinks_every_level_toward_its_floor():
    windows = [window_ms(level) for level in range(1, 36)]
    assert windows[0] == 1200
    assert all(earlier > later > 450 for earlier, later in pairwise(windows))
    assert window_ms(10_000) == 450


def test_the_background_flashes_under_three_times_a_second():
    quickest_flash_ms = balance.BOUNCE_MS + balance.SHORTEST_WINDOW_MS
    assert 1000 / quickest_flash_ms < 3


def test_a_pause_scores_nothing():
    run = Run(1, [250, PAUSED, PAUSED])
    assert (run.score, run.mistake, run.reactions_ms) == (1, None, [250])


def test_waiting_out_a_dot_ends_the_run():
    assert Run(1, [WAITED]).mistake is Mistake.MISSED_DOT


@pytest.mark.parametrize("moves", [[99], [1200], [-3], [WAITED, 200]])
def test_a_replay_refuses_moves_that_no_player_could_make(moves):
    with pytest.raises(ImpossibleMove, match=f"move {len(moves)}"):
        Run(1, moves)


def test_a_seed_gives_the_same_shapes_in_every_release():
    shapes = "".join(shape.value[0] for shape in shapes_of_a_perfect_run(2026, 40))
    assert (balance.RULES_VERSION, shapes) == (1, "ddddddddcdcdddddccddddcdcddccddddddddccd")

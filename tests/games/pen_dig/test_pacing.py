import pytest

from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.state import State
from tapdeck.games.pen_dig.trophies import TROPHIES
from tests.rigs.pacing import HOUR, MINUTE, play_greedily, visit_daily
from tests.rigs.pen_dig_pacing import PenDigPlayer, new_game


@pytest.fixture(scope="module")
def greedy():
    return play_greedily(new_game(), 3 * HOUR)


@pytest.fixture(scope="module")
def visited_game():
    return new_game()


@pytest.fixture(scope="module")
def visitor(visited_game):
    return visit_daily(visited_game, days=14)


def test_the_opening_is_quick(greedy):
    assert greedy.first_purchase_at <= 15
    assert greedy.automated_at <= 90
    assert greedy.longest_with_nothing_to_buy(until=15 * MINUTE) <= 60


@pytest.mark.parametrize("seed", range(4))
def test_the_first_hour_shows_something_new_every_five_minutes(seed):
    log = play_greedily(PenDigPlayer(State(seed=seed)), HOUR)
    assert log.longest_with_nothing_new(until=HOUR) <= 5 * MINUTE


def test_the_first_prestige_is_worth_taking_after_one_to_three_hours(greedy):
    assert HOUR <= greedy.first_prestige_at <= 3 * HOUR


def test_a_visitor_has_seen_most_of_the_game_by_day_fourteen_but_not_all(visitor):
    everything = set(new_game().all_sights())
    assert 0 < len(everything - set(visitor.sights)) < len(everything) / 4


def test_every_upgrade_is_the_best_buy_at_some_point(greedy, visitor):
    assert greedy.best_buys | visitor.best_buys == set(balance.UPGRADES)


def test_a_visitor_has_won_every_trophy_by_day_fourteen(visitor, visited_game):
    state = visited_game.state
    assert [trophy.id for trophy in TROPHIES if trophy.progress(state) < trophy.target] == []

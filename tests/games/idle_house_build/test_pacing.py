"""The game is held to its pace by two bots. `python -m tools.pacing` plots them."""

from functools import cache

from tapdeck.games.idle_house_build import balance
from tests.rigs.idle_house_build_pacing import new_game
from tests.rigs.pacing import HOUR, MINUTE, play_greedily, visit_daily


@cache
def tapper():
    return play_greedily(new_game(), 1.3 * HOUR)


@cache
def visitor():
    return visit_daily(new_game(), days=3)


def test_the_first_purchase_and_the_first_builder_come_quickly():
    assert tapper().first_purchase_at <= 15
    assert tapper().automated_at <= 90


def test_there_is_always_something_to_buy_soon_in_the_first_quarter_hour():
    assert tapper().longest_with_nothing_to_buy(until=15 * MINUTE) <= 60


def test_there_is_something_new_every_five_minutes_of_the_first_hour():
    assert tapper().longest_with_nothing_new(until=HOUR) <= 5 * MINUTE


def test_starting_again_is_first_worth_it_after_one_to_three_hours():
    assert HOUR <= tapper().first_prestige_at <= 3 * HOUR


def test_every_upgrade_is_the_best_buy_at_some_point():
    assert tapper().best_buys | visitor().best_buys == set(balance.UPGRADES)

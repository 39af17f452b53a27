from copy import deepcopy

import pytest

from tapdeck.games.pen_dig.balance import career
from tapdeck.games.pen_dig.balance.upgrades import TOOL
from tapdeck.games.pen_dig.events import Won
from tapdeck.games.pen_dig.rules import restart
from tapdeck.games.pen_dig.rules.mine import Mine
from tapdeck.games.pen_dig.state import State
from tests.rigs.pen_dig_saves import first_week, state_at


def with_perks(*perks):
    state = first_week()
    state.stars, state.depth = 20_000, 10**11
    for perk in perks:
        assert state.career.buy(perk, state.stars)
    return Mine(state)


def test_a_prestige_trades_the_mine_for_stars_and_keeps_the_city():
    levels = {"strength": 60, "speed": 20, "tool": 4, "homes": 9, "driver": 1}
    mine = Mine(state_at(career.FIRST_STARS_AT_DEPTH, coins=1e6, levels=levels))
    finds = list(mine.state.finds)
    assert restart.prestige(mine) == 10
    state = mine.state
    assert (state.depth, state.coins, state.finds) == (0, 0, finds)
    assert [state.levels[name] for name in levels] == [0, 1, 0, 9, 1]
    assert mine.rates.damage == 2


@pytest.mark.parametrize("stars", [0, 10, 11, 39, 250])
def test_the_next_star_comes_at_the_depth_promised(stars):
    depth = restart.depth_for_next_star(State(stars=stars))
    assert restart.stars_on_offer(state_at(depth, stars=stars)) > 0
    assert restart.prestige(Mine(state_at(depth - 2, stars=stars))) == 0


@pytest.mark.parametrize("stars", [0, 14, 105, 2_000])
def test_a_prestige_becomes_worth_it_at_the_depth_advised(stars):
    depth = restart.depth_for(restart.worthwhile_stars(Mine(State(stars=stars))))
    verdicts = [restart.worth_it(Mine(state_at(at, stars=stars))) for at in (depth - 2, depth + 1)]
    assert verdicts == [False, True]


@pytest.mark.parametrize("perk", career.PERKS, ids=lambda perk: perk.id)
def test_every_perk_changes_a_new_mine_and_none_lowers_the_bonus(perk):
    plain, helped = with_perks(), with_perks(perk)
    assert restart.star_bonus(helped) == restart.star_bonus(plain)
    for mine in plain, helped:
        restart.prestige(mine)
        mine.state.coins = 1e30
        mine.advance(1)
    assert (helped.rates, helped.state.levels) != (plain.rates, plain.state.levels)


def test_a_card_that_is_switched_off_is_left_to_the_player():
    mine = with_perks(career.FOREMAN)
    mine.state.career.by_hand = ["speed"]
    restart.prestige(mine)
    mine.advance(60)
    assert mine.state.levels["speed"] == 1
    assert mine.state.levels["strength"] > 50


@pytest.mark.parametrize("challenge", career.CHALLENGES, ids=lambda each: each.id)
def test_leaving_a_challenge_costs_nothing(challenge):
    state = first_week()
    state.stars = 20_000
    tried, stayed = Mine(state), Mine(deepcopy(state))
    assert restart.begin_challenge(tried, challenge)
    assert (state.depth, restart.stars_on_offer(state)) == (0, 0)
    for mine in tried, stayed:
        for _ in range(3):
            mine.catch_up(20 * 3_600)
    restart.end_challenge(tried, won=False)
    assert state.levels == stayed.state.levels
    assert state.depth == pytest.approx(stayed.state.depth, rel=1e-3)
    assert state.coins > 0.99 * stayed.state.coins


def test_a_challenge_keeps_its_rule_until_it_is_won_and_its_reward_after():
    mine = Mine(first_week())
    assert not restart.begin_challenge(mine, career.GRANITE)
    damage = mine.rates.damage
    restart.begin_challenge(mine, career.PENCIL_ONLY)
    mine.state.coins = 1e9
    assert not mine.buy(TOOL)
    assert restart.settle_challenge(mine) == []
    mine.state.depth = career.CHALLENGES[career.PENCIL_ONLY].depth
    assert restart.settle_challenge(mine) == [Won(career.PENCIL_ONLY)]
    assert mine.rates.damage == pytest.approx(1.25 * damage)

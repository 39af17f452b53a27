"""Starting again, perks and challenges."""

from copy import deepcopy

import pytest

from tapdeck.games.idle_house_build import balance as b
from tapdeck.games.idle_house_build.rules import runs, shopping
from tapdeck.games.idle_house_build.rules.rates import keys_on_offer
from tapdeck.games.idle_house_build.rules.site import Site
from tapdeck.games.idle_house_build.state import Plot
from tapdeck.idle import Amount
from tests.rigs.idle_house_build_saves import hour_old_state, saved


def site_with(*perks, keys=0):
    state = hour_old_state()
    state.keys, state.lifetime.earned = keys, 1e6 * (keys + 10.5 + b.KEYS_WITHHELD) ** 5
    state.career.perks = {perk.id: 0 for perk in perks}
    site = Site(state)
    site.move_in()
    return site


def test_starting_again_gives_the_keys_on_offer_and_leaves_the_town_and_some_builders():
    site = site_with()
    state, town, gallery = site.state, deepcopy(site.state.town), list(site.state.gallery)
    assert keys_on_offer(state) == 10
    assert runs.start_again(site)
    assert (state.keys, state.plot, state.money, site.workers) == (10, Plot(), 0, 5)
    assert (site.brick_pay, state.town, state.gallery) == (20, town, gallery)
    assert site.rates.income > 0
    state.plot = Plot(30)
    assert not runs.start_again(site)


def test_nothing_has_to_be_unlocked_twice_and_old_levels_cost_a_hundredth():
    site = site_with()
    runs.start_again(site)
    site.state.money = 1e9
    assert shopping.quote(site.state, b.NEW_LAND, Amount.ONE).price == 1e4
    assert site.buy(b.DRONE.hire, Amount.MAX)
    assert site.state.level(b.DRONE.hire) == 2
    assert shopping.quote(site.state, b.DRONE.hire, Amount.ONE).price == b.DRONE.hire.costs.price(2)


def test_deeds_keep_the_land():
    site = site_with(b.DEEDS)
    runs.start_again(site)
    assert site.land.name == "Seaside"


def test_perks_buy_the_chosen_cards_with_a_tenth_of_the_money():
    site = site_with(b.FOREMAN)
    state = site.state
    state.money, state.career.by_hand, before = 1e12, ["income"], dict(state.levels)
    site.take_stock()
    site.advance(0.5)
    raised = {card for card, level in state.levels.items() if level > before[card]}
    assert raised == {"bricks-per-tap", "builder", "builder-speed"}
    assert state.money > 0.9**3 * 1e12


@pytest.mark.parametrize(
    "perk", sorted({*b.PERKS} - {b.STEADY_HAND}, key=b.PERKS.index), ids=lambda p: p.id
)
def test_every_perk_changes_what_a_visit_brings(perk):
    def outcome(*perks):
        state = saved("day-60")
        state.career.perks, state.career.surprise_in = {each.id: 0 for each in perks}, 0
        site = Site(state)
        state.lifetime.earned *= 10
        runs.start_again(site)
        state.money, state.levels["wizard"] = 1e15, 5
        state.levels |= {"crane": 5, "drone": 5, "mason": 5, "house-size": 1, "bricks-per-tap": 20}
        site.take_stock()
        site.start(b.POWER_TAP)
        site.catch_surprise()
        for _ in range(4):
            site.tap(50)
            site.advance(5)
        return state.money, state.town.luck

    assert outcome(perk) != outcome()


def test_the_sheet_recommends_only_a_real_gain():
    assert runs.outlook(site_with()).worth_it
    outlook = runs.outlook(site_with(keys=500))
    assert (outlook.keys, outlook.worth_it) == (10, False)


@pytest.mark.parametrize(("card", "doubling"), [(b.INCOME, 125), (b.WIZARD.hire, 75)])
def test_the_sheet_waits_for_a_doubling_within_reach_unless_the_keys_beat_it(card, doubling):
    def worth_it(keys, level, savings):
        site = site_with(keys=keys)
        site.state.levels |= {b.INCOME.id: 150, card.id: level}
        site.state.money = savings * card.costs.price(doubling - 1)
        site.take_stock()
        return runs.gains_enough(site)

    assert worth_it(keys=15, level=doubling - 1, savings=0)
    assert not worth_it(keys=15, level=doubling - 1, savings=1)
    assert worth_it(keys=15, level=doubling, savings=1)
    assert worth_it(keys=0, level=doubling - 1, savings=1)


def test_a_big_gain_is_recommended_unless_savings_give_playing_on_a_head_start():
    site = Site(saved("day-14"))
    assert runs.gains_enough(site)
    site.state.money = b.INCOME.costs.price(site.state.level(b.INCOME), 9) / 2
    assert not runs.gains_enough(site)


@pytest.mark.parametrize("challenge", b.CHALLENGES, ids=lambda challenge: challenge.id)
def test_a_challenge_is_harder_than_a_plain_run_and_its_reward_lasts(challenge):
    def earned(state):
        site, before = Site(state), state.lifetime.earned
        state.money = 1e13
        for upgrade in b.UPGRADES.values():
            shopping.buy(state, upgrade, Amount.MAX, state.money / 30)
        site.take_stock()
        site.tap(400)
        site.advance(100)
        return state.lifetime.earned - before

    site = site_with(keys=50_000)
    site.state.lifetime.earned = 0
    assert runs.begin(site, challenge)
    plain, rewarded = deepcopy(site.state), deepcopy(site.state)
    plain.career.challenge = "none"
    rewarded.career.end(won=True)
    assert earned(site.state) < earned(plain) < earned(rewarded)


def test_leaving_a_challenge_costs_nothing():
    site, stayer = site_with(keys=100), site_with(keys=100)
    assert runs.begin(site, b.HANDS_OFF)
    assert (site.state.plot, site.state.money, keys_on_offer(site.state)) == (Plot(), 0, 0)
    for each in site, stayer:
        each.advance(3_000)
    assert not runs.end(site)
    assert site.state.levels == stayer.state.levels
    assert site.state.money == pytest.approx(stayer.state.money, rel=0.01)


def test_a_challenge_is_won_once_and_leaves_a_crate():
    site = site_with(keys=100)
    assert not runs.begin(site, b.INFLATION)
    runs.begin(site, b.HANDS_OFF)
    site.state.lifetime.earned += 2 * runs.TRIALS["hands-off"].earning
    assert runs.end(site)
    assert site.state.career.waiting[-1] == "won-hands-off"
    assert not runs.begin(site, b.HANDS_OFF)

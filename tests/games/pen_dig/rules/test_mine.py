from itertools import pairwise

import pytest

from tapdeck.engine.idle.costs import Amount
from tapdeck.games.pen_dig import balance
from tapdeck.games.pen_dig.balance import BUILDINGS, HOMES, SPEED, STRENGTH, TOOL
from tapdeck.games.pen_dig.events import Broke, Delivered, Entered, Found, Loaded
from tapdeck.games.pen_dig.rules.geology import area_at, row_of, stratum_at
from tapdeck.games.pen_dig.rules.mine import Mine, Steering
from tapdeck.games.pen_dig.rules.rates import (
    city_growth,
    depth_for_next_star,
    rates_of,
    stars_on_offer,
)
from tapdeck.games.pen_dig.rules.shopping import on_sale
from tapdeck.games.pen_dig.state import State
from tests.rigs.pen_dig_saves import state_at, top_levels


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def drive(mine, steering, trips):
    mine.steering = steering
    return mine.advance(trips * mine.rates.trip_seconds)


def test_the_grass_cracks_then_breaks_for_coins_and_ore():
    mine = Mine(State())
    mine.tap()
    mine.tap()
    assert (mine.state.depth, mine.cracked) == (0, pytest.approx(2 / 3))
    events = mine.tap()
    assert of_kind(Broke, events) == [Broke(top=0, rows=1, coins=2, chests=0)]
    assert [event.area.name for event in of_kind(Entered, events)] == ["Dirt"]
    assert (mine.state.depth, mine.state.coins, mine.state.ore_at_mine) == (1, 2, 1)


def test_nothing_digs_unattended_until_speed_is_bought():
    mine = Mine(State(coins=25))
    mine.advance(60)
    assert mine.state.depth == 0
    assert mine.buy(SPEED) == 1
    mine.advance(60)
    assert mine.state.depth > 5
    assert mine.state.lifetime.strikes == 0


def test_holding_drills_four_times_a_second():
    mine = Mine(State())
    mine.drilling = True
    for _ in range(300):
        mine.advance(1 / 60)
    assert mine.state.lifetime.strikes == 20


def test_fast_taps_with_overlapping_fingers_get_no_held_strikes_on_top():
    mine = Mine(State())
    mine.drilling = True
    for _ in range(10):
        mine.tap()
        mine.advance(0.15)
    assert mine.state.lifetime.strikes == 10


def test_a_chest_pays_extra():
    mine = Mine(state_at(balance.CHEST_EVERY - 1))
    while not (broke := of_kind(Broke, mine.tap())):
        pass
    assert broke[0].chests == 1
    assert broke[0].coins == 6 * stratum_at(balance.CHEST_EVERY - 1).coins


def test_each_area_is_harder_and_richer_than_the_last_without_end():
    depths = [area.top for area in balance.AREAS] + [10**digits for digits in range(7, 15)]
    for above, below in pairwise(map(stratum_at, depths)):
        assert below.hit_points > above.hit_points
        assert below.coins >= above.coins
        assert below.area.ore_per_block >= above.area.ore_per_block
    assert area_at(10**9) is not area_at(3 * 10**9)


def test_bedrock_stops_even_the_best_machine():
    mine = Mine(state_at(balance.BEDROCK_DEPTH - 1, levels=top_levels(), stars=10**9))
    mine.catch_up(86_400)
    assert mine.state.depth == balance.BEDROCK_DEPTH


def test_a_find_is_collected_once_and_adds_to_the_coins():
    bone = balance.FINDS[0]
    mine = Mine(state_at(row_of(bone, seed=0), levels={"strength": 30}))
    assert of_kind(Found, mine.tap()) == [Found(bone)]
    assert mine.rates.coin_factor == 1.05
    mine.state.depth = 0
    assert not of_kind(Found, [event for _ in range(10) for event in mine.tap()])
    assert mine.state.depth > bone.deepest


def test_each_seed_hides_the_finds_somewhere_else():
    assert len({row_of(balance.FINDS[1], seed) for seed in range(20)}) > 10


def test_the_truck_stands_still_until_the_player_drives_it():
    mine = Mine(state_at(40, ore_at_mine=25))
    mine.advance(60)
    assert (mine.state.truck.position, mine.state.ore_in_city) == (0, 0)
    assert drive(mine, Steering.ONWARD, 2) == [Loaded(10), Delivered(10, 0), Loaded(10)]
    assert (mine.state.ore_at_mine, mine.state.ore_in_city) == (5, 10)


def test_keys_turn_the_truck_round_and_stop_it_at_the_end_of_the_road():
    mine = Mine(state_at(40, ore_at_mine=10))
    drive(mine, Steering.TO_CITY, 0.75)
    drive(mine, Steering.TO_MINE, 3)
    assert (mine.state.truck.position, mine.state.truck.cargo) == (0, 10)
    drive(mine, Steering.TO_CITY, 3)
    assert (mine.state.truck.position, mine.state.ore_in_city) == (1, 10)


def test_the_driver_hauls_unattended_but_more_slowly():
    hired, by_hand = (Mine(state_at(40, ore_at_mine=1e4, levels={"driver": 1})) for _ in range(2))
    drive(hired, Steering.HANDS_OFF, 100)
    drive(by_hand, Steering.ONWARD, 100)
    assert (hired.state.ore_in_city, by_hand.state.ore_in_city) == (200, 500)


def test_a_building_needs_delivered_ore_as_well_as_coins():
    mine = Mine(state_at(40, coins=60, ore_at_mine=100))
    assert mine.buy(HOMES) == 0
    drive(mine, Steering.ONWARD, 1)
    assert mine.buy(HOMES) == 1
    assert (mine.state.coins, mine.state.ore_in_city) == (0, 2)
    mine.advance(10)
    assert mine.state.coins == 30


def test_features_go_on_sale_as_they_come_within_reach():
    rich = {"coins": 1e30, "ore_in_city": 1e30}
    assert on_sale(State(**rich)) == [STRENGTH, SPEED]
    assert Mine(State(**rich)).buy(TOOL) == 0
    mine = Mine(state_at(40, **rich))
    for building in BUILDINGS:
        assert on_sale(mine.state)[-1] is building
        mine.buy(building, Amount.MAX)
    assert city_growth(mine.state) == 1


def test_a_district_waits_for_the_city_to_grow():
    old_town = {building.id: 1 for building in balance.DISTRICTS[0].buildings}
    assert balance.GARAGE not in on_sale(state_at(40, levels=old_town))
    assert balance.GARAGE in on_sale(state_at(40, levels=dict.fromkeys(old_town, 6)))


@pytest.mark.parametrize("upgrade", balance.UPGRADES.values(), ids=balance.UPGRADES)
def test_every_upgrade_changes_something(upgrade):
    levels = dict.fromkeys(balance.UPGRADES, 1) | {"driver": 0}
    before = state_at(500, levels=levels, stars=10)
    after = state_at(500, levels=levels | {upgrade.id: levels[upgrade.id] + 1}, stars=10)
    assert rates_of(after) != rates_of(before)


def test_time_away_is_paid_for_twelve_hours_and_one_more_for_each_building():
    week = 7 * 86_400
    assert Mine(State()).catch_up(week).paid_seconds == 12 * 3600
    town = Mine(state_at(40, levels={"homes": 5, "bakery": 1}))
    assert town.catch_up(week).paid_seconds == 14 * 3600


@pytest.mark.parametrize("seconds", [-3600, float("nan")])
def test_a_nonsense_absence_changes_nothing(seconds):
    mine = Mine(state_at(40, levels={"speed": 3, "driver": 1}))
    mine.catch_up(seconds)
    assert mine.state == state_at(40, levels={"speed": 3, "driver": 1})


def test_a_prestige_trades_the_mine_for_stars_and_keeps_the_city():
    levels = {"strength": 60, "speed": 20, "tool": 4, "homes": 9, "driver": 1}
    mine = Mine(state_at(balance.FIRST_STARS_AT_DEPTH, coins=1e6, levels=levels))
    finds = list(mine.state.finds)
    assert mine.prestige() == 10
    state = mine.state
    assert (state.depth, state.coins, state.finds) == (0, 0, finds)
    assert [state.levels[name] for name in levels] == [0, 1, 0, 9, 1]
    assert mine.rates.damage == 2


@pytest.mark.parametrize("stars", [0, 10, 11, 39, 250])
def test_the_next_star_comes_at_the_depth_promised(stars):
    depth = depth_for_next_star(State(stars=stars))
    assert stars_on_offer(state_at(depth, stars=stars)) > 0
    assert Mine(state_at(depth - 2, stars=stars)).prestige() == 0

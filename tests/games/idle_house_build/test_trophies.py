from tapdeck.games.idle_house_build.trophies import TROPHIES, figures
from tests.rigs.idle_house_build_pacing import new_game
from tests.rigs.pacing import MINUTE, play_greedily, visit_daily


def won(state):
    return {trophy.id for trophy in TROPHIES if trophy.progress(state) >= trophy.target}


def test_two_trophies_come_in_the_first_minute():
    game = new_game()
    assert won(game.state) == set()
    play_greedily(game, MINUTE)
    assert won(game.state) == {"first-house", "first-hire"}
    assert dict(figures(game.state))["Taps"] == "240"


def test_a_daily_visitor_wins_every_trophy_and_starting_again_takes_none_back():
    game = new_game()
    visit_daily(game, days=24)
    assert game.site.prestige()
    assert len(won(game.state)) == len(TROPHIES) >= 12

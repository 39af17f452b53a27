from tapdeck.games.pen_dig.balance.upgrades import PriceList
from tapdeck.idle import Amount, Quote


def test_a_price_list_sells_one_level_at_a_time_until_it_ends():
    quotes = [PriceList((5, 70)).quote(owned, Amount.MAX, 1e9) for owned in range(3)]
    assert quotes == [Quote(1, 5), Quote(1, 70), Quote(0, 0)]

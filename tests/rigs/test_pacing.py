import math

from tests.rigs.pacing import DAY, Offer, play_greedily, visit_daily


class Lemonade:
    """A tap earns 1. A stand costs 40 and earns 1 a second; a sign costs 8 and earns nothing."""

    def __init__(self):
        self.money = self.earned = self.stands = self.signs = 0

    automated = property(lambda self: self.stands > 0)
    prestige_factor = property(lambda self: 2 if self.stands == 2 and not self.signs else 1)

    def play(self, seconds, taps_per_second):
        self.money += seconds * (taps_per_second + self.stands)
        self.earned += seconds * (taps_per_second + self.stands)

    def stay_away(self, seconds):
        self.play(seconds, 0)

    def offers(self, taps_per_second, away_seconds):
        stand = Offer("stand", 40, 1, max(0, 40 - self.money) / 4)
        sign = Offer("sign", 8, 0, max(0, 8 - self.money) / 4)
        return [stand] * (self.stands < 2) + [sign] * (not self.signs)

    def buy(self, name):
        self.money -= 40 if name == "stand" else 8
        self.stands += name == "stand"
        self.signs += name == "sign"

    def prestige(self):
        self.signs = 1

    def sights(self):
        return [f"stand {number}" for number in range(self.stands)]


def test_the_greedy_bot_saves_for_the_best_buy_and_notes_what_it_sees():
    log = play_greedily(Lemonade(), 60)
    assert log.purchases == [(10, "stand"), (18, "stand")]
    assert (log.first_purchase_at, log.automated_at, log.first_prestige_at) == (10, 10, 19)
    assert log.best_buys == {"stand"}
    assert log.longest_with_nothing_to_buy(until=17) == 2
    assert log.longest_with_nothing_new(until=60) == 42


def test_what_never_happened_is_infinitely_late():
    log = play_greedily(Lemonade(), 5)
    assert log.first_purchase_at == log.automated_at == log.first_prestige_at == math.inf


def test_the_visitor_taps_for_fifteen_minutes_a_day():
    log = visit_daily(Lemonade(), days=2)
    from_stands = (2 * DAY - 10) + (2 * DAY - 18)
    assert log.earned[-1] == (2 * DAY, 2 * 15 * 60 * 4 + from_stands)

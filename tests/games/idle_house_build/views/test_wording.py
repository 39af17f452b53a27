import re

import pytest

from tapdeck.games.idle_house_build import balance
from tapdeck.games.idle_house_build.rules import shopping
from tapdeck.games.idle_house_build.rules.site import Site
from tapdeck.games.idle_house_build.views.wording import effect_of
from tests.rigs.idle_house_build_saves import hour_old_state, saved


@pytest.mark.parametrize("state", [hour_old_state(), saved("day-14"), saved("day-60")])
def test_no_card_reads_the_same_before_and_after(state):
    for upgrade in balance.UPGRADES.values():
        if shopping.levels_left(state, upgrade) and shopping.on_sale(state, upgrade):
            effect = effect_of(Site(state), upgrade, 1)
            first, second = [*re.findall(r"[\d.]+", effect), "0"][:2]
            assert first != second if "→" in effect else not re.search(r"\+0(?![.\d])", effect)

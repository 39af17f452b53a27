"""States from all through a game, for property tests."""

from hypothesis import strategies as st

from tapdeck.games.pen_dig.state import Truck
from tests.rigs.pen_dig_saves import state_at, top_levels


@st.composite
def states(draw):
    """Any mix of levels, lopsided ones too, at any order of depth."""
    progress = draw(st.sampled_from([0.05, 0.1, 0.3, 1]))
    levels = {
        name: draw(st.integers(0, max(1, int(top * progress))))
        for name, top in top_levels().items()
    }
    amounts = st.integers(0, 12).flatmap(lambda digits: st.integers(0, 10**digits))
    state = state_at(
        draw(amounts) // 1000,
        levels=levels,
        seed=draw(st.integers(0, 2**32)),
        coins=float(draw(amounts)),
        ore_at_mine=float(draw(amounts)),
        ore_in_city=float(draw(amounts)),
        stars=draw(st.integers(0, 500)),
        truck=Truck(position=draw(st.integers(0, 199)) / 100),
    )
    state.lifetime.ore_delivered = 1.0
    return state

from random import Random

import numpy as np
import pytest

from tapdeck.engine.chance import normal, uniform


def test_uniform_numbers_fill_their_range_evenly():
    counts, _ = np.histogram(uniform(Random(1), 200, 200), bins=4, range=(0, 1))
    assert counts == pytest.approx([10_000] * 4, rel=0.03)


def test_normal_numbers_have_a_bell_curve():
    numbers = normal(Random(1), 40_000)
    assert (numbers.mean(), numbers.std()) == pytest.approx((0, 1), abs=0.02)
    assert (np.abs(numbers) < 1).mean() == pytest.approx(0.683, abs=0.01)

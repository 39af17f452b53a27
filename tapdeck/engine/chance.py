"""Arrays of seeded random numbers. numpy's own generators are slow to load, and large."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray


def uniform(chance: Random, *shape: int) -> NDArray[np.float64]:
    """Between 0 and 1, and never either."""
    words = np.frombuffer(chance.randbytes(4 * math.prod(shape)), "<u4")
    return (words.reshape(shape).astype(np.float64) + 0.5) / 2**32


def normal(chance: Random, *shape: int) -> NDArray[np.float64]:
    """By the Box-Muller transform."""
    length, turn = uniform(chance, 2, *shape)
    numbers: NDArray[np.float64] = np.sqrt(-2 * np.log(length)) * np.cos(math.tau * turn)
    return numbers

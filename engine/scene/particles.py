"""Debris, dust and confetti: written once at birth, then flown by the vertex shader."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.colour import to_rgba
from engine.scene.instances import Instances, SceneClock
from engine.scene.mesh import Mesh
from engine.scene.transform import ZERO, Floats, Vec3

# The columns of a particle.
ORIGIN, BIRTH, VELOCITY, LIFE, TINT = slice(0, 3), 3, slice(4, 7), 7, slice(8, 12)
SIZE, SPIN = slice(12, 15), 15


@dataclass(frozen=True, slots=True)
class Burst:
    """A recipe. Each pair is a range, from which every particle draws its own value."""

    count: int
    colours: tuple[str, ...]
    speed: tuple[float, float] = (2.0, 5.0)
    size: tuple[float, float] = (0.15, 0.3)
    life_seconds: tuple[float, float] = (0.5, 0.9)
    spread: Vec3 = (1.0, 1.0, 1.0)
    """Weights the random directions: (1, 1, 0) keeps them in the plane of the screen."""
    radius: float = 0.0
    """How far out along its direction a particle starts."""
    push: Vec3 = ZERO
    """A velocity that all of them share."""
    stretch: Vec3 = (1.0, 1.0, 1.0)
    spin: float = 8.0
    """The fastest tumble, in radians a second."""


class Particles(Instances):
    """A ring of particles: when it is full, the newest replace the oldest."""

    row_floats = 16
    birth_column = BIRTH

    def __init__(
        self, mesh: Mesh, capacity: int, clock: SceneClock, gravity: float, drag: float
    ) -> None:
        super().__init__(mesh, capacity, clock)
        self.gravity = gravity
        self.drag = max(drag, 0.01)  # The shader divides by it.
        self._random = np.random.default_rng(capacity)
        self._next = 0
        self._last_death = 0.0

    @property
    def showing(self) -> bool:
        return super().showing and self._clock.seconds < self._last_death

    def burst(self, at: ArrayLike, burst: Burst) -> None:
        """`at` is one point, or one for each particle."""
        count = min(burst.count, len(self.rows))
        directions = self._random.normal(size=(count, 3)) * burst.spread
        directions /= np.sqrt((directions**2).sum(axis=1, keepdims=True)) + 1e-9
        speed, size, life, spin, shade = self._random.random((5, count))
        colours = np.array([to_rgba(colour) for colour in burst.colours])
        born = np.empty((count, self.row_floats), np.float32)
        born[:, ORIGIN] = directions * burst.radius + np.asarray(at)
        born[:, BIRTH] = self._clock.seconds
        born[:, VELOCITY] = directions * _within(burst.speed, speed)[:, None] + burst.push
        born[:, LIFE] = _within(burst.life_seconds, life)
        born[:, TINT] = colours[(shade * len(colours)).astype(int)]
        born[:, SIZE] = _within(burst.size, size)[:, None] * burst.stretch
        born[:, SPIN] = (spin * 2 - 1) * burst.spin
        self._append(born, burst.life_seconds[1])

    def shift(self, offset: Vec3) -> None:
        """Move those in flight, when a game moves its origin."""
        self.rows[:, ORIGIN] += offset
        self._mark(0, len(self.rows))

    def clear(self) -> None:
        self.count = self._next = 0

    def rewind(self, seconds: float) -> None:
        super().rewind(seconds)
        self._last_death -= seconds

    def _append(self, born: Floats, life_seconds: float) -> None:
        if self._clock.seconds >= self._last_death:
            self.clear()
        start = self._next if self._next + len(born) <= len(self.rows) else 0
        self._next = start + len(born)
        self.rows[start : self._next] = born
        self.count = max(self.count, self._next)
        self._last_death = max(self._last_death, self._clock.seconds + life_seconds)
        self._mark(start, self._next)


def _within(limits: tuple[float, float], fractions: NDArray[np.float64]) -> NDArray[np.float64]:
    return limits[0] + (limits[1] - limits[0]) * fractions

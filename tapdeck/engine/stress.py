"""What the games share for `tapdeck demo --stress`."""

from msgspec.structs import replace

from tapdeck.engine.scene import Burst, Particles, Vec3

TAPS_PER_SECOND = 10
LIFE_SECONDS = (1.3, 1.6)
"""Longer than a second, by which time a particle's place is taken."""


class Fountain:
    """Keeps a whole ring of particles in the air, by renewing a tenth of it with each tap."""

    def __init__(self, particles: Particles, burst: Burst) -> None:
        self._particles = particles
        count = len(particles.rows) // TAPS_PER_SECOND
        self._burst = replace(burst, count=count, life_seconds=LIFE_SECONDS)

    def spout(self, at: Vec3) -> None:
        self._particles.burst(at, self._burst)

"""How much of the picture's polish the renderer is to spend time on."""

from typing import NamedTuple


class Quality(NamedTuple):
    msaa: bool = True
    """As far as the config asks for it."""
    frames_per_shadow: int = 1
    particle_step: int = 1
    """At 2, every other particle is drawn."""


FULL = Quality()
LADDER = (FULL, Quality(False), Quality(False, 3, 2), Quality(False, 8, 4))
"""From the dearest to the cheapest. What is missed least goes first."""

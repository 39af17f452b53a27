"""How much of the picture's polish the renderer is to spend time on."""

from typing import NamedTuple


class Quality(NamedTuple):
    msaa: bool = True
    """As far as the config asks for it."""
    frames_per_shadow: int = 1
    particle_share: float = 1.0


FULL = Quality()
LADDER = (FULL, Quality(False), Quality(False, 3, 0.5), Quality(False, 8, 0.25))
"""From the dearest to the cheapest. What is missed least goes first."""

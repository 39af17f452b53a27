"""Every number that shapes a run. Changing one that affects the score needs a new RULES_VERSION."""

from enum import Enum

RULES_VERSION = 1

DECISIONS_PER_LEVEL = 10
FIRST_WINDOW_MS = 1200
SHORTEST_WINDOW_MS = 450
WINDOW_KEPT_PER_LEVEL = 0.86
"""Of what lies above the shortest window."""
BOUNCE_MS = 100

CROSS_CHANCE = 0.263
"""With the limit on crosses in a row, this makes a quarter of all shapes crosses."""
MOST_CROSSES_IN_A_ROW = 2

FIRST_BPM, TOP_BPM, BPM_PER_LEVEL = 120, 140, 2
WARNINGS_AT_SHARE_LEFT = (0.5, 0.36, 0.23, 0.11)
COUNTDOWN_BEATS, COUNTDOWN_BEAT_MS = 3, 700
RESTART_WAIT_MS = 500

BEST_RUNS_KEPT = 10
RECENT_RUNS_KEPT = 20
DAYS_KEPT = 30


class Shape(Enum):
    DOT = "dot"
    CROSS = "cross"


class Mistake(Enum):
    TAPPED_CROSS = "tapped-cross"
    MISSED_DOT = "missed-dot"


class Twist(Enum):
    """The medallion misbehaves, but the rule never changes."""

    SPIN = "Spin"
    DRIFT = "Drift"
    SHRINK = "Shrink"


FIRST_TWISTED_LEVEL = 3
TWISTS = (
    (Twist.SPIN,),
    (Twist.DRIFT,),
    (Twist.SHRINK,),
    (Twist.SPIN, Twist.DRIFT),
    (Twist.SPIN, Twist.SHRINK),
    (Twist.DRIFT, Twist.SHRINK),
    (Twist.SPIN, Twist.DRIFT, Twist.SHRINK),
)
"""A row a level, round and round."""

HIT_VIBRATION_MS = (50,)
GAME_OVER_VIBRATION_MS = (100, 50, 100)

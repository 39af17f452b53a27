"""What a run may hold. The handheld reads this too, so it imports nothing."""

MOST_MOVES = 10_000
LONGEST_NAME = 16
LARGEST_NUMBER = 2**53 - 1
"""Above this, some JSON readers lose digits."""
LATEST_UNIX_TIME = 250_000_000_000
"""A date ends with the year 9999."""

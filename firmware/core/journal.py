"""What the player has lately heard, felt and been told, for the `state` command."""

from collections import deque

MOST_KEPT = 10_000


class Journal:
    def __init__(self) -> None:
        self.vibrations: deque[tuple[int, ...]] = deque(maxlen=MOST_KEPT)
        self.sounds: deque[str] = deque(maxlen=MOST_KEPT)
        self.notices: deque[str] = deque(maxlen=MOST_KEPT)

    def take(self) -> dict[str, object]:
        taken: dict[str, object] = {
            "vibrations": [list(pattern) for pattern in self.vibrations],
            "sounds": list(self.sounds),
            "notices": list(self.notices),
        }
        for entries in (self.vibrations, self.sounds, self.notices):
            entries.clear()
        return taken

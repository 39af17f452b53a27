"""Fingers and keys: on the ground they strike and drill, and in the city they drive."""

import math

from tapdeck import Key, Touch
from tapdeck.games.pen_dig.events import Event
from tapdeck.games.pen_dig.rules.mine import Mine, Steering
from tapdeck.games.pen_dig.rules.shopping import city_open
from tapdeck.ui import HEIGHT

STRIKES_BELOW = HEIGHT / 3
PLAYING_SECONDS = 5.0
SPACE = "space"
# The road runs from the mine at the lower left to the city at the upper right.
STEERING_KEYS = dict.fromkeys(("right", "up", "d", "w"), Steering.TO_CITY) | dict.fromkeys(
    ("left", "down", "a", "s"), Steering.TO_MINE
)


class Controls:
    def __init__(self, mine: Mine) -> None:
        self._mine = mine
        self._in_city = False
        self._held: set[int | str] = set()
        """Fingers, and the space bar."""
        self._steering_keys: list[str] = []
        self._idle_seconds = math.inf

    @property
    def playing(self) -> bool:
        """False once the handheld may have been put down."""
        return self._idle_seconds <= PLAYING_SECONDS

    def note_touch(self) -> None:
        self._idle_seconds = 0.0

    def advance(self, seconds: float) -> None:
        self._idle_seconds = 0.0 if self._held else self._idle_seconds + seconds

    def look_at(self, *, city: bool) -> None:
        """A finger that is already down does nothing in the other place."""
        self._in_city = city
        self._held.clear()
        self._apply()

    def touch(self, touch: Touch) -> list[Event]:
        self.note_touch()
        if touch.phase == "down" and (self._in_city or touch.y >= STRIKES_BELOW):
            return self._press(touch.finger)
        if touch.phase in ("up", "cancel"):
            self._release(touch.finger)
        return []

    def key(self, key: Key) -> list[Event]:
        self.note_touch()
        if key.name == SPACE and key.down:
            return self._press(SPACE)
        if key.name in self._steering_keys:
            self._steering_keys.remove(key.name)
        if key.down and key.name in STEERING_KEYS and city_open(self._mine.state):
            self._steering_keys.append(key.name)
        self._release(key.name)
        return []

    def put_down(self) -> None:
        self._idle_seconds = math.inf

    def _press(self, holder: int | str) -> list[Event]:
        self._held.add(holder)
        self._apply()
        return [] if self._in_city else self._mine.tap()

    def _release(self, holder: int | str) -> None:
        self._held.discard(holder)
        self._apply()

    def _apply(self) -> None:
        mine = self._mine
        mine.drilling = bool(self._held) and not self._in_city
        if self._steering_keys:
            mine.steering = STEERING_KEYS[self._steering_keys[-1]]
        else:
            mine.steering = Steering.ONWARD if self._held and self._in_city else Steering.HANDS_OFF

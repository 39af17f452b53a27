"""Dot and Cross as time passes: tap each dot, and sit out each cross.

The next shape starts at the instant of the tap or the time-out, not at the next frame, so the
same taps give the same run however time is sliced.
"""

from collections.abc import Callable
from datetime import datetime
from enum import Enum

from tapdeck.games.dot_and_cross import balance
from tapdeck.games.dot_and_cross.balance import Shape, Twist
from tapdeck.games.dot_and_cross.events import (
    Counted,
    Event,
    LevelReached,
    Lost,
    Scored,
    Shown,
    Warned,
)
from tapdeck.games.dot_and_cross.rules.records import keep
from tapdeck.games.dot_and_cross.rules.runs import PAUSED, WAITED, Run
from tapdeck.games.dot_and_cross.state import State, Unfinished

# Sums of frame times fall a hair short of the whole millisecond that they add up to.
ROUNDING_MS = 1e-4
COUNTDOWN_MS = balance.COUNTDOWN_BEATS * balance.COUNTDOWN_BEAT_MS


class Phase(Enum):
    READY = "ready"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    OVER = "over"


def tempo_bpm(level: int) -> int:
    return min(balance.TOP_BPM, balance.FIRST_BPM + balance.BPM_PER_LEVEL * (level - 1))


def twists(level: int) -> tuple[Twist, ...]:
    turn = level - balance.FIRST_TWISTED_LEVEL
    return balance.TWISTS[turn % len(balance.TWISTS)] if turn >= 0 else ()


class Rules:
    def __init__(self, state: State, date: Callable[[], datetime | None]) -> None:
        """`date` stamps a finished run. A run that was left unfinished goes on."""
        self.state = state
        self.run = Run(seed=0)
        self.ending: Lost | None = None
        self._date = date
        self._enter(Phase.READY)
        if (kept := state.unfinished) and kept.rules_version == balance.RULES_VERSION:
            self._begin(Run(kept.seed, kept.moves))
            self.pause()

    @property
    def shape(self) -> Shape | None:
        return self.run.shape if self.phase is Phase.PLAYING else None

    @property
    def ms_left(self) -> float:
        """Of the window. It is full before a shape is shown, and empty once the run is over."""
        if self.phase is Phase.PLAYING:
            return self.run.window_ms - self._elapsed_ms
        return 0 if self.phase is Phase.OVER else self.run.window_ms

    @property
    def beats_left(self) -> int:
        return balance.COUNTDOWN_BEATS - self._whole_ms // balance.COUNTDOWN_BEAT_MS

    @property
    def may_restart(self) -> bool:
        return self.phase is Phase.OVER and self._whole_ms >= balance.RESTART_WAIT_MS

    def start(self, seed: int) -> list[Event]:
        self._begin(Run(seed))
        return [Shown(self.run.shape)]

    def tap(self) -> list[Event]:
        if self.phase is Phase.OVER and not self.may_restart:
            self._enter(Phase.OVER)  # The wait starts again, so that a masher sees the result.
        if self.phase is not Phase.PLAYING:
            return []
        if self._frozen_ms or self._answered_while_frozen:
            return self._tap_frozen_screen()
        if self._whole_ms < balance.BOUNCE_MS:
            return []
        return self._play(self._whole_ms)

    def advance(self, seconds: float) -> list[Event]:
        self._frozen_ms, self._answered_while_frozen = 0.0, False
        before_ms = self._whole_ms
        self._elapsed_ms += seconds * 1000
        if self.phase is Phase.COUNTDOWN:
            return self._count_down(before_ms)
        return self._run_window(before_ms) if self.phase is Phase.PLAYING else []

    def stall(self, seconds: float) -> list[Event]:
        """The screen froze, and the window freezes with it."""
        if self.phase is Phase.PLAYING:
            self._frozen_ms += seconds * 1000
            return []
        if self.phase is Phase.COUNTDOWN:  # It may end, but the window after it must not start.
            seconds = min(seconds, (COUNTDOWN_MS - self._elapsed_ms) / 1000)
        return self.advance(seconds)

    def pause(self) -> None:
        """The shape on show is given up, and a countdown leads to a fresh one."""
        if self.phase is Phase.PLAYING:
            self.run.play(PAUSED)
        if self.phase in (Phase.PLAYING, Phase.COUNTDOWN):
            self._enter(Phase.COUNTDOWN)

    @property
    def _whole_ms(self) -> int:
        return int(self._elapsed_ms + ROUNDING_MS)

    def _enter(self, phase: Phase, elapsed_ms: float = 0.0) -> None:
        self.phase, self._elapsed_ms, self._frozen_ms = phase, elapsed_ms, 0.0
        self._answered_while_frozen = False

    def _begin(self, run: Run) -> None:
        self.run, self.ending = run, None
        self.state.unfinished = Unfinished(run.seed, run.moves)  # They share the list.
        self._enter(Phase.PLAYING)

    def _tap_frozen_screen(self) -> list[Event]:
        """It can only help. It takes the dot that the player was looking at, and nothing more."""
        reaction_ms = min(int(self._elapsed_ms + self._frozen_ms), self.run.window_ms - 1)
        unseen = self._answered_while_frozen or reaction_ms < balance.BOUNCE_MS
        if unseen or self.run.shape is Shape.CROSS:
            return []
        events = self._play(reaction_ms)
        self._answered_while_frozen = True
        return events

    def _count_down(self, before_ms: int) -> list[Event]:
        if self.beats_left <= 0:
            spare_ms = self._elapsed_ms - COUNTDOWN_MS
            self._enter(Phase.PLAYING, spare_ms)
            return [Counted(0), Shown(self.run.shape), *self._run_window(0)]
        beat_ms = balance.COUNTDOWN_BEAT_MS
        new_beat = (
            self._whole_ms // beat_ms > before_ms // beat_ms or before_ms == 0 < self._whole_ms
        )
        return [Counted(self.beats_left)] if new_beat else []

    def _run_window(self, before_ms: int) -> list[Event]:
        events: list[Event] = []
        while self.phase is Phase.PLAYING:
            window_ms = self.run.window_ms
            for share in balance.WARNINGS_AT_SHARE_LEFT:
                if before_ms < window_ms * (1 - share) <= self._whole_ms:
                    events.append(Warned(share))
            if self._whole_ms < window_ms:
                break
            events += self._play(WAITED, spare_ms=self._elapsed_ms - window_ms)
            before_ms = 0
        return events

    def _play(self, move: int, spare_ms: float = 0.0) -> list[Event]:
        run, shape, level = self.run, self.run.shape, self.run.level
        run.play(move)
        if run.mistake:
            self._enter(Phase.OVER, spare_ms)
            new_best = run.score > self.state.best_score
            record = keep(self.state, run, self._date())
            self.ending = Lost(run.mistake, record, tuple(run.reactions_ms), new_best)
            return [self.ending]
        self._enter(Phase.PLAYING, spare_ms)
        levelled = [LevelReached(run.level)] if run.level > level else []
        return [Scored(shape), *levelled, Shown(run.shape)]

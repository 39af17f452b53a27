"""Dot and Cross: its rules, joined to the picture, the sound and the motor."""

from collections.abc import Iterator
from datetime import datetime

from tapdeck import Game, Host, Key, Replay, Step, Touch
from tapdeck.games.dot_and_cross import balance, bot, sounds
from tapdeck.games.dot_and_cross.balance import Shape
from tapdeck.games.dot_and_cross.events import Counted, Event, LevelReached, Lost, Scored, Warned
from tapdeck.games.dot_and_cross.rules.timing import Phase, Rules, tempo_bpm
from tapdeck.games.dot_and_cross.state import State
from tapdeck.games.dot_and_cross.trophies import TROPHIES, chart, figures
from tapdeck.games.dot_and_cross.views.card import card, diorama
from tapdeck.games.dot_and_cross.views.screen import View
from tapdeck.ui import Ui

# Each point of a level sounds a step higher up a pentatonic scale, twice over.
POP_SEMITONES = (0, 0, 2, 2, 4, 4, 7, 7, 9, 9)
CROSS_POP_PITCH = 0.75


class DotAndCross(Game[State]):
    title = "Dot and Cross"
    soundtrack = sounds.SOUNDTRACK
    state_type = State
    trophies = TROPHIES
    card, diorama = staticmethod(card), staticmethod(diorama)
    figures, chart = staticmethod(figures), staticmethod(chart)
    launcher_order = 1
    ranked = True

    def __init__(self, state: State, host: Host) -> None:
        super().__init__(state, host)
        self.rules = Rules(state, self._now)
        self._view = View(self.rules, host, self._start)
        host.set_tempo(tempo_bpm(self.rules.run.level))
        self._offer_runs()

    @property
    def urgent(self) -> bool:
        return self.rules.phase in (Phase.PLAYING, Phase.COUNTDOWN)

    def advance(self, seconds: float) -> None:
        self._view.advance(seconds)
        self._announce(self.rules.advance(seconds))

    def stall(self, seconds: float) -> None:
        self._view.advance(seconds)
        self._announce(self.rules.stall(seconds))

    def touch(self, touch: Touch) -> None:
        if touch.phase == "down":
            self._tap()

    def key(self, key: Key) -> None:
        if key == Key("space", down=True):
            (self._start if self.rules.may_restart else self._tap)()

    def pause(self) -> None:
        self.rules.pause()

    def draw(self, ui: Ui) -> None:
        now = self._now()
        self._view.draw(ui, today=now and now.date())

    def report(self) -> dict[str, object]:
        rules = self.rules
        return {
            "phase": rules.phase.value,
            "shape": rules.shape and rules.shape.value,
            "window": rules.run.window_ms / 1000,
            "time_left": round(rules.ms_left / 1000, 4),
            "score": rules.run.score,
            "level": rules.run.level,
            "best": self.state.best_score,
            "mistake": rules.ending and rules.ending.mistake.value,
        }

    def autoplay(self, taps_per_second: float) -> Iterator[Step]:
        return bot.play(self.rules, taps_per_second)

    def _tap(self) -> None:
        if self.rules.phase is Phase.READY:
            self._start()
        else:
            self._announce(self.rules.tap())

    def _start(self, seed: int | None = None) -> None:
        self.host.set_tempo(tempo_bpm(1))
        self._announce(self.rules.start(seed or self.host.new_seed()))

    def _now(self) -> datetime | None:
        wall = self.host.wall_time()
        return None if wall is None else self.host.local_time(wall)

    def _announce(self, events: list[Event]) -> None:
        for event in events:
            self._view.react(event)
            self._sound(event)

    def _sound(self, event: Event) -> None:
        host = self.host
        match event:
            case Scored(Shape.DOT):
                step = POP_SEMITONES[(self.rules.run.score - 1) % len(POP_SEMITONES)]
                host.play(sounds.POP, pitch=2 ** (step / 12))
                host.vibrate(balance.HIT_VIBRATION_MS)
            case Scored(Shape.CROSS):
                host.play(sounds.POP, pitch=CROSS_POP_PITCH, volume=0.7)
            case LevelReached(level):
                host.play(sounds.LEVEL_UP)
                host.set_tempo(tempo_bpm(level))
            case Warned(share_left):
                host.play(sounds.WARNING, volume=1 - 1.4 * share_left)
            case Counted(beats_left):
                host.play(sounds.COUNT, pitch=1 if beats_left else 2)
            case Lost(new_best=new_best):
                host.play(sounds.BUZZER)
                if new_best:
                    host.play(sounds.NEW_BEST)
                host.vibrate(balance.GAME_OVER_VIBRATION_MS)
                host.save()
                self._offer_runs()

    def _offer_runs(self) -> None:
        """All of them, so that none is missed for a power cut, or for being older than the link."""
        if world := self.host.world:
            state = self.state
            kept = filter(None, (*state.best, state.daily_best, *reversed(state.recent)))
            world.offer(
                [Replay(r.rules_version, r.seed, r.moves, r.score, r.finished_at) for r in kept]
            )

"""The contract between a game and the handheld."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct

from tapdeck.engine.achievements import Chart, Trophy
from tapdeck.engine.audio import Effect, Soundtrack
from tapdeck.engine.bot import Step, Tap, Wait
from tapdeck.engine.input import Key, Touch
from tapdeck.engine.scene import Scene
from tapdeck.engine.ui import Icon, Stops, Ui, theme
from tapdeck.engine.world import World

State = TypeVar("State", bound=msgspec.Struct)


class Host(Protocol):
    """What the handheld does for a game."""

    @property
    def colour_blind(self) -> bool:
        """Whether the player asked for the colour-blind palette."""

    @property
    def world(self) -> World | None:
        """The leaderboard, if the owner has named one and it ranks this game."""

    def play(self, effect: Effect, *, pitch: float = 1.0, volume: float = 1.0) -> None: ...

    def set_tempo(self, bpm: float) -> None: ...

    def vibrate(self, pattern_ms: Sequence[int]) -> None: ...

    def save(self) -> None:
        """Save at the end of this frame: for a purchase or a game over. Bursts are merged."""

    def new_seed(self) -> int: ...

    def wall_time(self) -> float | None:
        """Seconds since the Unix epoch, or None while the clock is not trusted."""

    def local_time(self, unix_time: float) -> datetime:
        """In the handheld's time zone."""


class Diorama(Struct, frozen=True):
    """The 3D picture on a launcher card: at most five draws, shadows included, within about 85
    points of the camera's target. The launcher sets the camera's anchor."""

    scene: Scene
    animate: Callable[[float], None]
    """Poses the scene for a time in seconds."""


class Card(Struct, frozen=True):
    """A game's card in the launcher."""

    headline: str
    detail: str = ""
    background: Stops = ((0.0, theme.CREAM), (1.0, theme.SAND))
    lip: str = theme.SAND_LIP
    detail_icon: Icon | None = None


class Game(ABC, Generic[State]):
    """Joins a game's rules to its picture and sound. One is made each time the game is opened.

    The firmware owns the pause button and sheet, and saves `state`. Within a frame it calls
    `advance` up to each input's own timestamp, then `touch` or `key`, and `draw` last.
    """

    title: ClassVar[str]
    soundtrack: ClassVar[Soundtrack] = Soundtrack(())
    state_type: ClassVar[type[Any]]
    """The State class. Called with no arguments, it makes a new game."""
    trophies: ClassVar[Sequence[Trophy]] = ()
    launcher_order: ClassVar[int] = 100
    """Games are listed by this, and then by ID."""
    ranked: ClassVar[bool] = False
    """Whether the leaderboard's server replays its runs. Only then is there a `host.world`."""
    save_version: ClassVar[int] = 1
    migrations: ClassVar[Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]]] = {}
    """For each older version, how its state as plain JSON data becomes the next version's."""

    def __init__(self, state: State, host: Host) -> None:
        self.state = state
        self.host = host

    @classmethod
    def card(cls, state: State, away_seconds: float) -> Card:
        """Describe the game for the launcher, without changing `state`."""
        return Card("Play")

    @classmethod
    def diorama(cls, state: State) -> Diorama | None:
        return None

    @classmethod
    def figures(cls, state: State) -> Sequence[tuple[str, str]]:
        """Lifetime figures for the Trophies screen, as captions and values."""
        return ()

    @classmethod
    def chart(cls, state: State) -> Chart | None:
        return None

    @classmethod
    def under_stress(cls) -> "type[Game[State]]":
        """What `tapdeck demo --stress` plays: this game at its busiest."""
        return cls

    @abstractmethod
    def advance(self, seconds: float) -> None:
        """Let time pass, with the same result however it is sliced."""

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def report(self) -> dict[str, object]:
        """The `game` object of the script language's `state` reply."""
        return dict(msgspec.to_builtins(self.state))

    def stall(self, seconds: float) -> None:
        """Time passed while the screen was frozen."""
        self.advance(seconds)

    def touch(self, touch: Touch) -> None:
        """A finger that no button, panel or sheet took."""

    def key(self, key: Key) -> None:
        """A key, while no sheet is up."""

    def pause(self) -> None:
        """Time is about to stop. Fingers and keys have already been released."""

    def catch_up(self, seconds: float) -> None:
        """Time starts again, on opening or after a pause, with this much time away to pay."""

    @property
    def urgent(self) -> bool:
        """True while nothing may cover the screen: notices wait."""
        return False

    def autoplay(self, taps_per_second: float) -> Iterator[Step]:
        """Play for ever, for `tapdeck demo`."""
        while True:
            yield Tap(180, 320)
            yield Wait(1 / taps_per_second)

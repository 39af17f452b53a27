"""What a game says about its sounds. Nothing is rendered until `Audio` needs it."""

from collections.abc import Callable, Iterable
from functools import partial
from weakref import WeakValueDictionary

import numpy as np
from msgspec import Struct

from tapdeck.engine.audio import synth
from tapdeck.engine.audio.notation import Song
from tapdeck.engine.audio.sound_files import Music, effect_samples, open_music
from tapdeck.engine.audio.synth import Samples
from tapdeck.engine.files import File, Folder


class Effect(Struct, frozen=True, eq=False, weakref=True):
    """A short sound, made by `recipe` in the background. Scripts see its `name`. Define each once,
    as a constant: its samples are kept while it lives."""

    name: str
    recipe: Callable[[], Samples]
    level: float = 0.6
    """The peak that the recipe is scaled to, where 1 is full scale."""
    vary_semitones: float = 0.0
    """Each play is up to this much higher or lower, at random."""
    min_gap_s: float = 0.03
    """A play that comes sooner than this after the last is dropped."""
    max_voices: int = 3
    """With this many still ringing, a new play fades out the oldest."""

    def _render(self) -> Samples:
        """The recipe at its level, with no rumble or offset, from silence to silence."""
        sound = synth.filtered(synth.delayed(self.recipe(), 0.001), 50, 14_000)
        if not np.isfinite(sound).all():
            raise ValueError("its recipe gives numbers that are not finite")
        return self.level * synth.normalised(synth.fade(synth.trimmed(sound), 0.001, 0.005))


class _RecordedEffect(Effect, frozen=True, eq=False):
    def _render(self) -> Samples:
        """Not normalised, so that a game's files keep their balance."""
        try:
            return self.level * synth.fade(self.recipe(), 0.0005, 0.005)
        except FileNotFoundError:  # It was read once, so its game has since been uninstalled.
            return np.zeros(0, np.float32)


_opened: WeakValueDictionary[File, Effect] = WeakValueDictionary()


def open_effect(file: File) -> Effect:
    """A game's modules share one for each file, and its samples go when they do."""
    if (effect := _opened.get(file)) is None:
        effect_samples(file)  # So that a fault is raised to the game, and not in the background.
        recipe = partial(effect_samples, file)
        effect = _opened[file] = _RecordedEffect(file.name, recipe, level=0.8)
    return effect


class Soundtrack:
    """A game's `effects`, made ready as it opens, and the `song` that loops while it is open. Any
    of them may be the name of a WAV, OGG or MP3 file in the game's folder."""

    def __init__(
        self, effects: Iterable[Effect | str] = (), song: Song | str | None = None
    ) -> None:
        if isinstance(effects, str):
            raise TypeError(f"write Soundtrack(song={effects!r}), or put effects in a list")
        self.effects: tuple[Effect, ...] = tuple(
            each if isinstance(each, Effect) else Folder.of_caller().load(each, open_effect)
            for each in effects
        )
        self.song: Song | Music | None = (
            song if isinstance(song, Song | None) else Folder.of_caller().load(song, open_music)
        )

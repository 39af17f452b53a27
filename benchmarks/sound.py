"""Record every soundtrack through the real mixer, and print its levels and costs.

    python -m benchmarks.sound OUT_DIR [NAME ...]

OUT_DIR gets a WAV file and a spectrogram of each song and effect.
"""

import argparse
import importlib
import itertools
import threading
import time
import timeit
import wave
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from tapdeck import games
from tapdeck.device.mock.speaker import MockSpeaker
from tapdeck.engine.audio import SAMPLE_RATE, Audio, Effect, Song, Soundtrack, Track, synth
from tapdeck.engine.audio.notation import BEATS_PER_BAR
from tapdeck.engine.audio.studio import Recording
from tapdeck.engine.audio.synth import Samples
from tapdeck.engine.ui_sounds import UI_EFFECTS
from tapdeck.firmware.shell import launcher_music

BUFFER_FRAMES = SAMPLE_RATE // 100
TINY_SPEAKER_HZ = (350, 10_000)


def soundtracks() -> dict[str, Soundtrack]:
    """The UI's, the launcher's, and each `tapdeck.games.*.sounds.SOUNDTRACK`."""
    found = {"ui": Soundtrack(UI_EFFECTS), "launcher": launcher_music.SOUNDTRACK}
    for path in sorted(Path(games.__file__).parent.glob("*/sounds.py")):
        name = path.parent.name
        found[name] = importlib.import_module(f"tapdeck.games.{name}.sounds").SOUNDTRACK
    return found


@contextmanager
def playing(soundtrack: Soundtrack) -> Iterator[tuple[Audio, MockSpeaker]]:
    """A mixer with the soundtrack rendered and its song about to start, and its speaker."""
    with closing(Audio(seed=1)) as audio:
        audio.prepare(soundtrack)
        audio.play_music(soundtrack.song)
        audio.wait_until_ready()
        speaker = MockSpeaker()
        speaker.start(audio.mix, SAMPLE_RATE)
        yield audio, speaker


def loop_seconds(song: Song) -> float:
    return song.bar_count * BEATS_PER_BAR * 60 / song.bpm


def record_song(song: Song) -> Samples:
    """Once round, and two seconds past the seam."""
    with playing(Soundtrack((), song)) as (_, speaker):
        return speaker.listen(loop_seconds(song) + 2)


def record_effect(effect: Effect) -> Samples:
    """One play, up to a silent tenth of a second after its end."""
    with playing(Soundtrack((effect,))) as (audio, speaker):
        audio.play(effect)
        parts = [speaker.listen(0.1)]
        while len(parts) < 10 or parts[-1].any():
            parts.append(speaker.listen(0.1))
        return np.concatenate(parts)


def sample_bytes(song: Song) -> int:
    recording = Recording(song)
    while not recording.finished:
        recording.render_a_little()
    return sum({id(cue.samples): cue.samples.nbytes for cue in recording.cues}.values())


def decibels(level: float) -> float:
    return float(20 * np.log10(max(level, 1e-6)))


def loudest_db(mono: Samples, window_s: float = 0.1) -> float:
    """The RMS level of the loudest stretch, which is about how loud a short sound seems."""
    window = synth.frames_in(window_s)
    energy = np.cumsum(np.square(np.pad(mono, window), dtype=np.float64))
    return decibels(float(np.sqrt((energy[window:] - energy[:-window]).max() / window)))


def _print_levels(name: str, stereo: Samples) -> None:
    mono = stereo.mean(axis=1)
    sounding = synth.trimmed(mono)
    levels_db = (
        decibels(float(np.abs(stereo).max())),
        decibels(float(sounding.std())),
        loudest_db(mono),
        loudest_db(synth.filtered(mono, *TINY_SPEAKER_HZ)),
    )
    columns = "".join(f"{level:9.1f}" for level in levels_db)
    print(f"  {name:<20}{len(sounding) / SAMPLE_RATE:9.2f}{columns}")


def _solo(song: Song, track: Track) -> Song:
    rests = Track(track.instrument, ["."] * song.bar_count)
    return replace(song, tracks=(track, rests))


def _print_rendering(soundtrack: Soundtrack) -> None:
    started = time.process_time()
    with playing(soundtrack):
        print(f"  rendering: {time.process_time() - started:.2f} s of CPU")
    if soundtrack.song is not None:
        print(f"  the song's samples: {sample_bytes(soundtrack.song) / 2**20:.1f} MiB")


def _print_costs(soundtrack: Soundtrack) -> None:
    with playing(soundtrack) as (audio, _):
        back_to_back = _time_mixing(audio, soundtrack, buffers=4000, pause_s=0)
        real_time = _time_mixing(audio, soundtrack, buffers=300, pause_s=0.01)
        with _busy_thread():
            contended = _time_mixing(audio, soundtrack, buffers=300, pause_s=0.005)
        print(f"  mix, back to back: {back_to_back}")
        print(f"  mix, in real time: {real_time}")
        print(f"  mix, beside a thread that hogs the GIL: {contended}")
        for effect in soundtrack.effects[:1]:
            seconds = timeit.timeit(partial(audio.play, effect), number=1000)
            print(f"  play: {seconds * 1000:.1f} microseconds")


def _time_mixing(audio: Audio, soundtrack: Soundtrack, *, buffers: int, pause_s: float) -> str:
    """Mix 10 ms buffers of the song, with ten effects a second."""
    effects = itertools.cycle(soundtrack.effects)
    costs_ms = []
    for buffer in range(buffers):
        if soundtrack.effects and buffer % 10 == 0:
            audio.play(next(effects))
        if pause_s:
            time.sleep(pause_s)
        started = time.perf_counter()
        audio.mix(BUFFER_FRAMES)
        costs_ms.append(1000 * (time.perf_counter() - started))
    return "median {:.2f} ms, p99 {:.2f} ms".format(*np.percentile(costs_ms, (50, 99)))


@contextmanager
def _busy_thread() -> Iterator[None]:
    done = threading.Event()

    def spin() -> None:
        while not done.is_set():
            pass

    threading.Thread(target=spin).start()
    try:
        yield
    finally:
        done.set()


def _save_wav(path: Path, stereo: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(np.rint(stereo * 32767).astype("<i2").tobytes())


def _save_spectrograms(path: Path, sounds: dict[str, Samples], *, columns: int, fft: int) -> None:
    from matplotlib.figure import Figure  # Slow, and tests import this module for its recorders.

    rows = -(-len(sounds) // columns)
    figure = Figure(figsize=(16, 3.6 * rows), layout="constrained")
    for index, (name, stereo) in enumerate(sounds.items(), 1):
        axes = figure.add_subplot(rows, columns, index, title=name)
        dither = np.random.default_rng(0).normal(0, 1e-7, len(stereo))
        mono = stereo.mean(axis=1) + dither
        axes.specgram(
            mono, NFFT=fft, Fs=SAMPLE_RATE, noverlap=fft // 2, cmap="magma", vmin=-115, vmax=-35
        )
        axes.set(yscale="log", ylim=(60, SAMPLE_RATE / 2), xlabel="seconds", ylabel="Hz")
    figure.savefig(path)


def _report(name: str, soundtrack: Soundtrack, folder: Path) -> None:
    headings = "".join(f"{h:>9}" for h in ("seconds", "peak dB", "RMS", "loudest", "tiny"))
    print(f"{name:<22}{headings}")
    effects = {effect.name: record_effect(effect) for effect in soundtrack.effects}
    for effect_name, sound in effects.items():
        _print_levels(effect_name, sound)
        _save_wav(folder / f"{name}-{effect_name}.wav", sound)
    if effects:
        _save_spectrograms(folder / f"{name}-effects.png", effects, columns=3, fft=512)
    if (song := soundtrack.song) is not None:
        music = record_song(song)
        _print_levels("music", music)
        for track in song.tracks:
            _print_levels(f"  {track.instrument.name}", record_song(_solo(song, track)))
        _save_wav(folder / f"{name}-music.wav", music)
        views = {"whole": music, "start": music[: 8 * SAMPLE_RATE]}
        views["the seam is at 4 s"] = music[-6 * SAMPLE_RATE :]
        _save_spectrograms(folder / f"{name}-music.png", views, columns=1, fft=2048)
    _print_rendering(soundtrack)
    _print_costs(soundtrack)


def main() -> None:
    found = soundtracks()
    parser = argparse.ArgumentParser(description="Record, draw and measure the soundtracks.")
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(found)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(found):
        parser.error(f"there is no soundtrack called {unknown.pop()}; try {', '.join(found)}")
    arguments.out_dir.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or found:
        _report(name, found[name], arguments.out_dir)


if __name__ == "__main__":
    main()

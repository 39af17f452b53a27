"""The sounds of buttons and toasts."""

from tapdeck.engine.audio import Effect, synth
from tapdeck.engine.audio.instruments import BELL, ELECTRIC_PIANO, MARIMBA, WOOD_BLOCK
from tapdeck.engine.audio.synth import Samples


def _click() -> Samples:
    tap = synth.decay(WOOD_BLOCK.play("A6"), 0.009, attack_s=0.0003)
    body = synth.decay(synth.sweep(1100, 660, 0.06, glide_s=0.006), 0.011)
    return synth.layer(tap, 0.7 * body)


def _notice() -> Samples:
    keys = ELECTRIC_PIANO.run("G5 C6", 0.11, last_s=0.12)
    return synth.room(synth.layer(MARIMBA.run("G5 C6", 0.11), 0.4 * keys))


def _trophy() -> Samples:
    rising = "C5 E5 G5 C6+E6"
    return synth.room(synth.layer(MARIMBA.run(rising, 0.08), 0.5 * BELL.run(rising, 0.08)))


def _order() -> Samples:
    """A rubber stamp, and then the bell on the counter."""
    stamp = synth.layer(WOOD_BLOCK.play("C5"), 0.6 * MARIMBA.play("G4"))
    return synth.room(synth.layer(stamp, 0.7 * synth.delayed(BELL.run("G6 C7", 0.09), 0.12)))


CLICK = Effect("click", _click, level=0.5, vary_semitones=0.3, max_voices=2)
NOTICE = Effect("notice", _notice, level=0.35, min_gap_s=0.4, max_voices=1)
TROPHY = Effect("trophy", _trophy, level=0.45, min_gap_s=0.4, max_voices=1)
ORDER = Effect("order", _order, level=0.45, min_gap_s=0.4, max_voices=1)
UI_EFFECTS = (CLICK, NOTICE, TROPHY, ORDER)

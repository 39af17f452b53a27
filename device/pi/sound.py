"""Choosing the sound card. ALSA's default is whichever loaded first, often an unused HDMI port."""

from pathlib import Path

from tapdeck.device.pi.sysfs import read_word

USUAL_CARDS = ("MAX98357A", "Headphones", "vc4hdmi")
"""How their IDs begin, best first. Each is listed with or without a speaker, so any other wins."""


def best_sound_device(classes: Path) -> str | None:
    """An ALSA device name, or None while there is no card that can play."""
    cards = sorted((classes / "sound").glob("card*"))
    names = [read_word(card / "id") for card in cards if any(card.glob("pcmC*p"))]
    best = min(filter(None, names), key=_rank, default=None)
    return best and f"sysdefault:CARD={best}"


def _rank(name: str) -> int:
    return next((rank for rank, start in enumerate(USUAL_CARDS, 1) if name.startswith(start)), 0)

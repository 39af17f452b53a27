"""A player's fingers on the booted image, and an app that dies under them."""

import time
import wave

import pytest
from PIL import ImageChops

from tests.image.player import (
    LEFT_THUMB,
    RIGHT_THUMB,
    WAV_HEADER_BYTES,
    Player,
    colours_in,
    first_lit_screen,
    is_dark,
)
from tests.image.probe import PATIENCE_S, eventually

TRIES = 10
REACTION_S = 0.5


@pytest.fixture(scope="module")
def player(booted, evidence):
    guest, _ = booted
    guest.wait_for_app()
    yield Player(guest)
    guest.machine.cut_power()
    keep_sound(guest.machine.sound, evidence / "sound.wav")


def keep_sound(captured, target):
    """QEMU writes the header's lengths only when it quits."""
    with wave.open(str(target), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(captured.read_bytes()[WAV_HEADER_BYTES:])


def score_a_dot(player, state):
    """A frame may outlast the window, so the tap is blind. Three first shapes in four are dots."""
    if state["game"]["phase"] != "ready":
        player.open("dot-and-cross")
        player.playing()
    for _ in ("start", "dot"):
        player.tap(LEFT_THUMB)
        time.sleep(REACTION_S)
    after = player.playing()["game"]
    return max(after["score"], after["best"]) > 0


def strike_twice(player, state):
    player.tap(LEFT_THUMB, RIGHT_THUMB)
    return player.playing()["game"]["strikes"] == state["game"]["strikes"] + 2


def lay_two_lots(player, state):
    player.tap(LEFT_THUMB, RIGHT_THUMB)
    before = state["game"]
    return player.playing()["game"]["bricks"] == before["bricks"] + 2 * before["bricks_per_tap"]


def change_anything(player, state):
    player.tap(LEFT_THUMB, RIGHT_THUMB)
    return player.playing()["game"] != state["game"]


MOVES = {"dot-and-cross": score_a_dot, "pen-dig": strike_twice, "idle-house-build": lay_two_lots}


def test_touches_open_and_play_every_game(player, evidence, figures):
    games = player.games()
    assert set(MOVES) <= set(games)
    pictures = [player.machine.screenshot()]
    for game in games:
        player.open(game)
        player.playing()
        player.sounds.clear()
        sound_before = player.machine.sound.stat().st_size

        move = MOVES.get(game, change_anything)
        assert any(move(player, player.playing()) for _ in range(TRIES)), f"{game} took no move"

        picture = player.machine.screenshot()
        picture.save(evidence / f"{game}.png")
        assert colours_in(picture) > 200
        assert all(differs_widely(picture, other) for other in pictures)
        pictures.append(picture)
        assert player.sounds, f"{game} asked for no sound"
        peak = play_until_heard(player, move, sound_before)
        figures[game] = f"played {sorted(set(player.sounds))}; the speaker peaked at {peak:.2f}"
    assert player.notices == []
    assert player.guest.service("NRestarts") == "0"


def play_until_heard(player, move, offset):
    """The emulated CPU may take minutes to synthesise a game's sounds."""

    def heard():
        move(player, player.playing())
        return player.is_heard_since(offset)

    eventually(lambda: player.is_heard_since(offset) or heard(), "sound")
    return player.loudest_since(offset)


def differs_widely(picture, other):
    changed = ImageChops.difference(picture, other).convert("L").histogram()[16:]
    return sum(changed) > picture.width * picture.height / 4


@pytest.mark.parametrize(
    ("signal", "in_the_report"),
    [("KILL", ["signal (killed KILL)"]), ("STOP", ["watchdog", "most recent call first"])],
    ids=["killed", "frozen"],
)
def test_a_dead_app_is_back_by_itself(player, signal, in_the_report):
    guest = player.guest
    guest.wait_for_app()
    dead = guest.service("MainPID")

    guest.run(f"kill -{signal} {dead}")
    eventually(lambda: guest.attempt(f"sleep 1; kill -0 {dead}")[0], "the app to be ended")
    guest.run("echo 'Console text, which nobody must see' >/dev/tty1")
    assert is_dark(guest.machine.screenshot())

    assert colours_in(first_lit_screen(guest.machine)) > 50
    guest.wait_for_app()
    assert guest.service("MainPID") != dead
    assert player.look()["notices"] == []
    assert guest.run("ls /var/log/tapdeck") == "last-crash.txt"
    report = guest.run("cat /var/log/tapdeck/last-crash.txt")
    assert len(report) < 16_200
    assert [words for words in in_the_report if words not in report] == []


def test_compiled_shaders_are_kept_on_the_card(player):
    """After a restart, since Mesa gives up a cache that a power cut tore until it next starts."""
    find = "find /data/var/cache/tapdeck -path '*mesa*' -size +1k -type f -not -name index"
    eventually(lambda: player.guest.run(find), "them", 60)


def test_the_app_may_power_off_and_nobody_else_may(player):
    guest = player.guest
    ask = (
        "busctl call org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager"
    )
    assert guest.run(f"setpriv --reuid=nobody {ask} CanPowerOff") == 's "challenge"'
    guest.run(f"systemd-run --on-active=1 --uid=tapdeck {ask} PowerOff b false")
    assert guest.machine.wait_for_exit(PATIENCE_S) == "off"
    assert "Power down" in guest.machine.serial_log.read_text()

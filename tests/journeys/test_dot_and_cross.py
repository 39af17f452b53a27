import numpy as np
import pytest

from tapdeck.device.parts import TouchEvent
from tapdeck.games.dot_and_cross.rules.runs import Run

GREEN, YELLOW, BLUE = (0x4C, 0xD9, 0x64), (0xFF, 0xCC, 0x00), (0x7F, 0xD4, 0xFF)


@pytest.fixture
def playing(handheld):
    handheld.press("open.dot-and-cross")
    handheld.wait(0.3)
    handheld.tap(0.5, 0.5)
    return handheld


def decide(handheld):
    if handheld.game.shape == "dot":
        handheld.wait(0.2)
        handheld.tap(0.9, 0.3)
    else:
        handheld.wait(handheld.game.time_left + 0.01)


def play_to_score(handheld, score):
    while handheld.game.score < score:
        decide(handheld)
        assert handheld.game.phase == "playing"


def play_to_shape(handheld, shape):
    while handheld.game.shape != shape:
        decide(handheld)


def lose(handheld):
    handheld.wait(5)
    assert handheld.game.phase == "over"


def background(handheld):
    return handheld.picture().getpixel((4, 1270))


def test_the_first_screen_says_what_to_do_and_has_no_button_but_pause(handheld):
    handheld.open("dot-and-cross")
    assert (handheld.game.phase, handheld.game.shape) == ("ready", None)
    assert "Tap anywhere to start" in handheld.texts
    assert list(handheld.buttons) == ["pause"]


def test_the_starting_tap_shows_a_dot_and_scores_nothing(playing):
    assert (playing.game.phase, playing.game.shape, playing.game.score) == ("playing", "dot", 0)


def test_a_perfect_run_through_three_levels(playing):
    windows = []
    for level in (1, 2, 3):
        assert playing.game.level == level
        windows.append(playing.game.window)
        play_to_score(playing, 10 * level)
        assert playing.frame_cost().draw_calls <= 25
    state = playing.state()
    assert (state.game["score"], state.game["level"]) == (30, 4)
    assert windows[0] > windows[1] > windows[2]
    assert (state.sounds.count("pop"), state.sounds.count("level-up")) == (30, 3)
    assert state.vibrations == [[50]] * len(playing.app.screen.game.rules.run.reactions_ms)


def test_the_music_speeds_up_with_the_level_and_slows_for_a_new_run(playing, monkeypatch):
    tempos = []
    monkeypatch.setattr(playing.app.feedback.audio, "set_tempo", tempos.append)
    play_to_score(playing, 20)
    lose(playing)
    playing.press("restart")
    assert tempos == [122, 124, 120]


def test_missing_a_dot_ends_the_run(playing):
    playing.wait(1.2)
    state = playing.state()
    assert state.game["phase"] == "over"
    assert "You missed a dot" in playing.texts
    assert state.vibrations == [[100, 50, 100]]
    assert state.sounds[-5:] == ["tick"] * 4 + ["game-over"]


def test_tapping_a_cross_ends_the_run_and_shakes_the_picture(playing):
    play_to_shape(playing, "cross")
    playing.wait(0.2)
    playing.tap(0.5, 0.5)
    assert "You tapped a cross" in playing.texts
    assert {"Average reaction", "Best reaction", "216 ms"} <= set(playing.texts)
    camera = playing.app.screen.game._view.medallion.scene.camera
    assert max(map(abs, camera.jolt)) > 5
    playing.wait(1)
    assert camera.jolt == (0, 0)


def test_the_background_switches_in_the_frame_that_the_shape_does(playing):
    assert background(playing) == GREEN
    play_to_shape(playing, "cross")
    assert background(playing) == YELLOW
    play_to_shape(playing, "dot")
    assert background(playing) == GREEN


def test_the_timer_bar_is_turquoise_and_drains(playing):
    def length():
        row = np.asarray(playing.picture())[1186].astype(int)
        return (np.abs(row - (0, 255, 255)).max(axis=1) < 12).sum()

    full = length()
    playing.wait(0.6)
    assert full > 500
    assert length() == pytest.approx(full / 2, rel=0.1)


def test_a_setting_swaps_green_for_blue(handheld):
    handheld.press("settings")
    handheld.press("screen")
    handheld.press("colour-blind")
    handheld.off(60)
    handheld.open("dot-and-cross")
    assert background(handheld) == BLUE


def test_sound_vibration_and_picture_all_start_in_the_frame_that_reads_the_touch(playing):
    audio, speaker = playing.app.feedback.audio, playing.hardware.speaker
    audio.play_music(None)
    audio.wait_until_ready()
    playing.wait(0.3)
    assert not speaker.listen(3)[-100:].any()
    digits = (200, 90, 520, 230)
    before = playing.picture().crop(digits)

    playing.down(0, 0.5, 0.5)
    playing.script.step()

    assert playing.hardware.motor.running
    assert np.abs(speaker.listen(0.01)).max() > 0.05
    assert playing.picture().crop(digits) != before


def test_two_fingers_together_score_once(playing):
    playing.wait(0.3)
    playing.down(0, 0.3, 0.5)
    playing.down(1, 0.7, 0.5)
    playing.wait(0.05)
    assert (playing.game.phase, playing.game.score) == ("playing", 1)


def test_space_taps_and_restarts(playing):
    playing.wait(0.3)
    playing.key("space")
    assert playing.game.score == 1
    lose(playing)
    playing.key("space")
    assert (playing.game.phase, playing.game.score) == ("playing", 0)


def test_restart_is_big_and_in_the_lower_third(playing):
    lose(playing)
    _, top, width, height = next(b["rect"] for b in playing.state().buttons if b["id"] == "restart")
    assert top >= 1280 * 2 / 3
    assert min(width, height) >= 140
    playing.press("restart")
    assert (playing.game.phase, playing.game.score, playing.game.shape) == ("playing", 0, "dot")


def test_frantic_taps_do_not_restart(playing):
    playing.wait(1.2)
    for _ in range(20):
        playing.press("restart")
    playing.down(0, *playing.centre_of("restart"))
    playing.wait(1)
    playing.up(0)
    playing.tap(0.5, 0.5)
    assert playing.game.phase == "over"


@pytest.mark.parametrize("where", ["restart", "ranks", "daily", "space"])
@pytest.mark.parametrize("taps_per_second", [3, 6])
def test_the_result_stays_until_the_tapping_pauses(playing, where, taps_per_second):
    playing.wait(1.2)
    for _ in range(2 * taps_per_second):
        playing.key("space") if where == "space" else playing.press(where)
        playing.wait(1 / taps_per_second)
        assert (playing.game.phase, playing.overlay) == ("over", None)
    playing.wait(0.4)
    playing.press("restart")
    assert playing.game.phase == "playing"


def test_pause_keeps_the_run_and_resumes_after_a_countdown(playing):
    play_to_score(playing, 4)
    playing.wait(0.5)
    playing.press("pause")
    playing.wait(30)
    assert (playing.overlay, playing.game.score) == ("pause", 4)
    playing.press("resume")
    playing.wait(1)
    playing.tap(0.5, 0.5)
    assert (playing.game.phase, playing.game.shape, playing.game.score) == ("countdown", None, 4)
    playing.wait(1.1)
    assert playing.game.phase == "playing"
    assert playing.game.time_left > 1.1


def test_a_run_and_the_best_score_survive_power_off(playing):
    play_to_score(playing, 3)
    playing.off(3600)
    playing.open("dot-and-cross")
    assert (playing.game.phase, playing.game.score) == ("countdown", 3)
    playing.wait(2)
    play_to_score(playing, 12)
    lose(playing)
    score = playing.game.score
    playing.off(86_400)
    playing.home()
    assert f"Best {score}" in playing.texts
    playing.open("dot-and-cross")
    assert (playing.game.phase, playing.game.best) == ("ready", score)
    record = playing.app.screen.game.state.best[0]
    assert Run(record.seed, record.moves).score == score


def test_ranks_lists_the_best_and_the_recent_runs(playing):
    scores = []
    for target in (14, 21, 11):
        play_to_score(playing, target)
        play_to_shape(playing, "dot")
        scores.append(str(playing.game.score))
        lose(playing)
        playing.press("ranks" if len(scores) == 3 else "restart")

    def listed():
        return [text for text in playing.texts if text in scores]

    assert playing.overlay == "ranks"
    assert listed() == [scores[1], scores[0], scores[2]]
    playing.press("tab.recent")
    assert listed() == scores[::-1]
    playing.press("close")
    assert playing.buttons["restart"]


def test_a_notice_waits_until_the_run_is_over(playing):
    playing.app.toasts.notify("The card is full.")
    playing.wait(1)
    assert "notice" not in playing.state().sounds
    lose(playing)
    assert "notice" in playing.state().sounds


def play_timed_taps(handheld, times, frames_per_second):
    start, waiting = handheld.clock.monotonic(), list(times)
    while (now := handheld.clock.monotonic() - start) < times[-1] + 4:
        while waiting and waiting[0] <= now + 1 / frames_per_second:
            at = start + waiting.pop(0)
            for phase in ("down", "up"):
                handheld.hardware.touchscreen.push(TouchEvent(phase, 0, 0.5, 0.5, at))
        handheld.script.step(1 / frames_per_second)


@pytest.mark.parametrize("frames_per_second", [15, 60, 144])
def test_the_same_taps_give_the_same_run_at_any_frame_rate(handheld, frames_per_second):
    handheld.open("dot-and-cross")
    handheld.app.screen.game.host.new_seed = lambda: 7
    # Close calls: just past the bounce, and just inside the window.
    expected, times, now_ms = Run(7), [0.013], 13
    for turn in range(40):
        is_dot = expected.shape.value == "dot"
        taken_ms = (100, expected.window_ms - 1, 333)[turn % 3] if is_dot else expected.window_ms
        now_ms += taken_ms
        times += [now_ms / 1000] if is_dot else []
        expected.play(taken_ms if is_dot else -1)

    play_timed_taps(handheld, times, frames_per_second)

    (record,) = handheld.app.screen.game.state.recent
    assert list(record.moves[:40]) == expected.moves
    assert record.score == Run(7, [*expected.moves, *record.moves[40:]]).score >= 40


@pytest.mark.parametrize("stall_at", [0.0, 0.3, 0.75, 1.15])
@pytest.mark.parametrize("taps_during", [0, 1, 3])
def test_a_500_ms_stall_never_loses_a_run(playing, stall_at, taps_during):
    for target in range(1, 9):
        playing.wait(stall_at)
        start = playing.clock.monotonic()
        for tap in range(taps_during):
            for phase in ("down", "up"):
                event = TouchEvent(phase, 0, 0.5, 0.5, start + 0.15 * (tap + 1))
                playing.hardware.touchscreen.push(event)
        playing.script.step(0.5)
        assert playing.game.phase == "playing"
        if playing.game.score < target:
            playing.wait(max(0, 0.1 - stall_at))
            is_dot = playing.game.shape == "dot"
            playing.tap(0.5, 0.5) if is_dot else playing.wait(playing.game.time_left + 0.01)
        assert playing.game.score == target


def test_time_goes_on_where_every_frame_is_slow(playing):
    for _ in range(25):
        playing.script.step(0.2)
    assert playing.game.mistake == "missed-dot"

"""Choosing a screen and flipping pages, on stand-ins for libdrm's and Mesa's part."""

import errno
from types import SimpleNamespace

import pytest

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.device.parts import DisplayError
from tapdeck.device.pi import display as display_module
from tapdeck.device.pi import screens
from tapdeck.device.pi.display import KmsDisplay
from tests.device.pi.files import put, put_board
from tests.rigs.screen import HDMI, PANEL, Card, Surface, play


@pytest.fixture
def clock(monkeypatch):
    clock = VirtualClock()
    for module in (display_module, screens):
        time = SimpleNamespace(monotonic=clock.monotonic, sleep=clock.advance)
        monkeypatch.setattr(module, "time", time)
    return clock


@pytest.fixture
def card(clock):
    return Card(PANEL, clock=clock)


def frames_in(seconds, display, clock, work_s=0.004):
    end, frames = clock.monotonic() + seconds, 0
    while clock.monotonic() < end:
        clock.advance(work_s)
        display.flip()
        frames += 1
    return frames


@pytest.mark.parametrize("work_s", [0, 0.004, 0.016])
def test_page_flips_pace_the_frames_and_nothing_on_screen_is_drawn_over(card, clock, work_s):
    display = KmsDisplay(card, PANEL, Surface(card))
    assert display.size == (720, 1280)
    assert frames_in(10, display, clock, work_s) == pytest.approx(600, abs=2)
    assert card.shown == pytest.approx(600, abs=2)
    assert card.added == [1, 2, 3]


@pytest.mark.parametrize(("cpu_ms", "gpu_ms"), [(2, 3), (4, 6), (5, 7)])
def test_with_time_to_spare_a_touch_shows_a_frame_sooner_and_no_frame_is_lost(cpu_ms, gpu_ms):
    (delay_ms, rate), (queued_ms, _) = (
        play(cpu_ms, gpu_ms),
        play(cpu_ms, gpu_ms, always_queued=True),
    )
    assert queued_ms - delay_ms >= 1000 / 60
    assert rate == pytest.approx(60, abs=0.15)


@pytest.mark.parametrize(("cpu_ms", "gpu_ms"), [(6, 8), (7, 9), (12, 12), (3, 13)])
def test_without_time_to_spare_frames_overlap_and_keep_the_rate(cpu_ms, gpu_ms):
    assert play(cpu_ms, gpu_ms)[1] > 59.6


def test_a_card_that_flips_at_once_is_still_paced(card, clock):
    card.has_vblank = False
    assert 60 <= frames_in(1, KmsDisplay(card, PANEL, Surface(card)), clock) <= 63


def test_a_sleeping_screen_stays_off_until_the_next_frame(card, clock):
    display = KmsDisplay(card, PANEL, Surface(card))
    for _ in range(5):
        frames_in(0.1, display, clock, work_s=0.016)
        display.switch_off()
        assert (display.rest(0.1), card.showing) == (False, None)
        display.flip()
        assert card.showing


def test_an_hdmi_monitor_stays_on_so_that_its_touch_can_wake_it(card):
    display = KmsDisplay(card, HDMI, Surface(card))
    display.flip()
    display.switch_off()
    assert card.showing


def test_closing_waits_for_the_last_flip_and_gives_everything_back(card, clock):
    surface = Surface(card)
    display = KmsDisplay(card, PANEL, surface)
    frames_in(0.1, display, clock)
    display.close()
    assert (surface.closed, card.closed) == (True, True)


@pytest.mark.parametrize("failure", [OSError(errno.EINVAL, "off"), TimeoutError("no flip")])
def test_a_screen_that_fails_briefly_comes_back_and_is_logged_once(card, clock, caplog, failure):
    display = KmsDisplay(card, PANEL, Surface(card))
    for _ in range(3):
        frames_in(0.1, display, clock)
        card.failure = failure
        assert frames_in(3, display, clock) < 190
        card.failure, card.showing, card.queued, card.shown = None, None, None, 0
        frames_in(1, display, clock)
        assert card.shown >= 59
    assert len(caplog.messages) == 1


def test_a_screen_that_is_gone_for_good_ends_the_app(card, clock):
    display = KmsDisplay(card, PANEL, Surface(card))
    display.flip()
    card.failure = OSError(errno.ENODEV, "No such device")
    with pytest.raises(DisplayError, match="No such device"):
        frames_in(6, display, clock)


def test_a_first_frame_that_is_not_shown_is_an_error_at_once(card, clock):
    card.failure = OSError(errno.EINVAL, "Invalid argument")
    with pytest.raises(DisplayError, match="refused the first frame"):
        KmsDisplay(card, PANEL, Surface(card)).flip()


def find(root, **cards):
    def open_output(path):
        if isinstance(cards[path.name], OSError):
            raise cards[path.name]
        return cards[path.name]

    put(root / "dev/dri", **dict.fromkeys(cards, ""))
    return screens.find_screen(root, open_output)


def test_a_pi_5s_panel_wins_on_whichever_card_it_is(tmp_path):
    gpu, hdmi, panel = Card(), Card(HDMI), Card(PANEL)
    assert find(tmp_path, card0=gpu, card1=hdmi, card2=panel) == (panel, PANEL)
    assert [gpu.closed, hdmi.closed, panel.closed] == [True, True, False]


def test_the_firmwares_boot_screen_is_passed_over(tmp_path):
    device = put(tmp_path / "sys/class/drm/card0/device")
    (device / "driver").symlink_to(put(tmp_path / "sys/bus/platform/drivers/simple-framebuffer"))
    assert find(tmp_path, card0=Card(PANEL), card1=Card(HDMI))[1] == HDMI


@pytest.mark.parametrize(
    ("card", "advice"),
    [
        (Card(), "ribbon"),
        (Card(PANEL, ours=False), "systemctl stop tapdeck"),
        (PermissionError(), "adduser"),
    ],
)
def test_without_a_screen_the_error_says_what_to_do(tmp_path, card, advice):
    with pytest.raises(DisplayError, match=advice):
        find(tmp_path, card0=card)
    assert isinstance(card, OSError) or card.closed


def wait_on_a_pi_5(root, clock, **arrivals):
    """Each of /dev/dri's nodes arrives at its second. Returns the screen, and when it was taken."""
    put_board(root)
    outputs = {"card0": (), "card1": (HDMI,), "card2": (PANEL,)}

    def sleep(seconds):
        clock.advance(seconds)
        put(
            root / "dev/dri",
            **{node: "" for node, at in arrivals.items() if at <= clock.monotonic()},
        )

    screens.time.sleep = sleep
    _, output = screens.wait_for_screen(root, lambda path: Card(*outputs[path.name]))
    return output, round(clock.monotonic())


@pytest.mark.parametrize(
    ("arrivals", "taken"),
    [
        ({"card2": 3, "renderD128": 1}, (PANEL, 3)),
        ({"card2": 1, "renderD128": 4}, (PANEL, 4)),
        ({"card1": 1, "renderD128": 1, "card2": 5}, (PANEL, 5)),
        ({"card1": 1, "renderD128": 1}, (HDMI, 30)),
        ({"card2": 1}, (PANEL, 30)),
    ],
    ids=["late panel", "late GPU", "HDMI first", "panel never", "GPU never"],
)
def test_the_gpu_and_the_panel_are_waited_for_but_not_for_ever(tmp_path, clock, arrivals, taken):
    put(tmp_path / "sys/bus/platform/devices/1f00130000.dsi")
    assert wait_on_a_pi_5(tmp_path, clock, **arrivals) == taken


def test_with_no_panel_fitted_hdmi_is_taken_at_once(tmp_path, clock):
    assert wait_on_a_pi_5(tmp_path, clock, card1=2, renderD128=1) == (HDMI, 2)


def test_with_no_screen_at_all_the_wait_ends_with_advice(tmp_path, clock):
    with pytest.raises(DisplayError, match="ribbon"):
        wait_on_a_pi_5(tmp_path, clock, card0=1, renderD128=1)

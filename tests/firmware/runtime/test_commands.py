import pytest

from tests.counter_game import Counter


@pytest.fixture
def script(power_on):
    return power_on(games={"counter": Counter}).script


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fly", "use one of open, home"),
        ("open chess", "no game 'chess'; the games are counter"),
        ("tap 0.5", "usage: tap X Y"),
        ("tap 360 640", "X must be a number from 0 to 1, not '360'"),
        ("tap 0.5 nan", "Y must be"),
        ("down 1.5 0 0", "whole number"),
        ("move 3 0 0", "finger 3 is not down"),
        ("up 3", "finger 3 is not down"),
        (
            "press restart",
            "no button 'restart'; showing: settings, trophies, players, open.counter",
        ),
        ("key f13", "no key 'f13'"),
        ("key space sideways", "expected down or up"),
        ("wait -1", "SECONDS must be"),
        ("wait inf", "SECONDS must be"),
        ("off 1e300", "SECONDS must be"),
        ("battery 101", "PERCENT must be"),
        ("battery 50 full", "expected charging"),
        ("shot", "usage: shot FILE"),
        ("shot /no/such/folder/a.png", "can't write /no/such/folder/a.png: No such file"),
        ("state now", "usage: state"),
    ],
)
def test_a_bad_command_names_its_cause_and_takes_no_time(script, line, cause):
    reply = script.run(line)
    assert reply["ok"] is False
    assert cause in reply["error"]
    assert script.clock.monotonic() == 0


@pytest.mark.parametrize(
    ("line", "frames"),
    [
        ("wait 1", 60),
        ("wait 0.02", 1),
        ("wait 0.03", 2),
        ("wait 0", 0),
        ("tap 0 0", 1),
        ("state", 0),
    ],
)
def test_commands_take_whole_frames(script, line, frames):
    script.run(line)
    assert script.clock.monotonic() == pytest.approx(frames / 60)


def test_state_gives_each_vibration_once(script):
    script.run("open counter")
    script.run("tap .5 .5")
    assert [script.run("state")["vibrations"] for _ in range(2)] == [[[50]], []]

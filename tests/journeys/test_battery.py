def test_it_warns_once_within_ten_seconds_of_15_percent(counting):
    counting.battery(16)
    counting.wait(20)
    assert counting.state().notices == []
    counting.battery(15)
    counting.wait(10)
    assert counting.state().notices == ["The battery is low, at 15%. Plug in soon."]
    for percent in (16, 14, 90, 13):
        counting.battery(percent)
        counting.wait(1 if percent == 90 else 8)
    assert counting.state().notices == []


def test_it_warns_again_after_a_charge(counting):
    for battery in ((10,), (10, "charging"), (10,)):
        counting.battery(*battery)
        counting.wait(8)
    assert len(counting.state().notices) == 2


def test_the_warning_leaves_a_run_of_dot_and_cross_uncovered(handheld):
    handheld.open("dot-and-cross")
    handheld.battery(15)
    handheld.wait(4.5)
    handheld.tap(0.5, 0.5)
    handheld.wait(0.9)
    state, picture = handheld.state(), handheld.picture()
    assert (len(state.notices), state.game["phase"]) == (1, "playing")
    assert picture.getpixel((260, 38)) == (0xBF, 0x2F, 0x3E), "the badge"
    in_the_toast = (160, 204)
    assert picture.getpixel(in_the_toast) == (0x4C, 0xD9, 0x64)
    handheld.wait(1.5)
    assert handheld.picture().getpixel(in_the_toast) == (0xFF, 0xDF, 0x8E)


def test_at_five_percent_for_ten_seconds_it_saves_and_shuts_down(counting):
    counting.battery(5)
    counting.wait(5)
    counting.battery(80)
    counting.wait(1)
    counting.battery(5)
    counting.wait(4)
    counting.tap(0.5, 0.5)
    assert not counting.script.is_off
    counting.wait(1.5)
    assert counting.script.is_off
    counting.script._off("60")
    assert counting.game.taps == 1


def test_one_wild_reading_does_nothing(counting):
    for percent, seconds in ((80, 3), (0, 1), (80, 20), (1, 1), (80, 20)):
        counting.battery(percent)
        counting.wait(seconds)
    assert (counting.script.is_off, counting.state().notices) == (False, [])


def test_a_flat_battery_that_is_charging_is_left_alone(counting):
    counting.battery(2, "charging")
    counting.wait(30)
    assert (counting.script.is_off, counting.state().notices) == (False, [])

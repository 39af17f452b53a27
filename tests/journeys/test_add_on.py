import os
import subprocess
import sys

from tests.command_line import replies


def test_the_released_example_installs_as_its_own_package_and_plays(tmp_path, pytestconfig):
    example, site = pytestconfig.rootpath / "tests/fixtures/balloon", tmp_path / "site"
    install = [
        "install",
        "--quiet",
        "--no-index",
        "--no-build-isolation",
        "--target",
        site,
        example,
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    (broken := site / "broken-1.0.dist-info").mkdir()
    (broken / "METADATA").write_text("Name: broken\nVersion: 1.0\n")
    (broken / "entry_points.txt").write_text("[tapdeck.games]\nbroken = missing:Game\n")
    script = [
        *("down 0 .5 .9", "move 0 .5 .1", "wait 1", "up 0", "wait 1", "press open.balloon"),
        *["tap .5 .5"] * 11,
        *("press pause", "state", "off 60", f"shot {tmp_path}/balloon.png", "state"),
    ]
    command = [sys.executable, "-m", "tapdeck", "script", "--size", "180x320"]
    environment = {**os.environ, "PYTHONPATH": str(site)}
    result = subprocess.run(
        command, input="\n".join(script), capture_output=True, text=True, env=environment
    )
    assert result.returncode == 0, result.stdout
    paused, resumed = (reply for reply in replies(result) if "screen" in reply)
    assert (paused["overlay"], paused["vibrations"]) == ("pause", [[80]])
    assert {"pump", "pop"} <= set(paused["sounds"])
    assert paused["notices"] == ["The game broken could not be loaded."]
    assert (resumed["screen"], resumed["game"]["popped"]) == ("balloon", 1)

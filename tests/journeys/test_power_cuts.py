import json
import subprocess
import sys

import pytest


@pytest.mark.parametrize("seed", range(4))
def test_200_kills_at_random_moments_never_lose_more_than_five_seconds(
    tmp_path, pytestconfig, seed
):
    command = [sys.executable, "-m", "tests.journeys.cut_the_power", tmp_path, "50", str(seed)]
    output = subprocess.check_output(command, cwd=pytestconfig.rootpath, timeout=300)
    cuts = [json.loads(line) for line in output.splitlines()]
    assert len(cuts) == 50
    for five_seconds_before, last_reported, loaded, notices in cuts:
        assert five_seconds_before <= loaded <= last_reported + 2
        assert notices == []
    assert cuts[-1][2] > 20, "the player must have got somewhere"

"""Running the real `tapdeck` command."""

import json
import subprocess
import sys

TAPDECK = [sys.executable, "-m", "tapdeck"]


def tapdeck(*arguments, **options):
    command = [*TAPDECK, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert "Traceback" not in result.stderr
    return result


def replies(result):
    return [json.loads(line) for line in result.stdout.splitlines()]

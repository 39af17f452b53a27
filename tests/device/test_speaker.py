"""The real miniaudio, in a process of its own, with ALSA playing into a file or into nothing."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from device.mock.speaker import MockSpeaker

needs_alsa = pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")

PRELUDE = """
import logging, struct, threading
from device.speaker import MiniaudioSpeaker

logging.basicConfig(format="%(message)s")
speaker, enough, asked = MiniaudioSpeaker(), threading.Event(), []

def steady(frames):
    asked.append(frames)
    if len(asked) == 20:
        enough.set()
    return struct.pack("2f", 0.25, -0.5) * frames
"""


@pytest.fixture
def run(tmp_path):
    """Runs a story, and returns what it printed to stderr and the frames that the card played."""

    def run_story(story, *, card=True):
        played, config = tmp_path / "played.raw", tmp_path / "asound.conf"
        played.touch()
        file_card = f'pcm.default {{ type file; file "{played}"; slave.pcm {{ type null }} }}'
        config.write_text(file_card if card else "")
        isolated = {
            "ALSA_CONFIG_PATH": str(config),
            "PULSE_SERVER": f"unix:{tmp_path}/no-pulse",
        }
        result = subprocess.run(
            [sys.executable, "-c", PRELUDE + story],
            cwd=Path(__file__).parents[2],
            env=os.environ | isolated,
            capture_output=True,
            text=True,
            timeout=30,
        )
        assert result.returncode == 0, result.stderr
        return result.stderr, np.fromfile(played, dtype=np.float32).reshape(-1, 2)

    return run_story


@needs_alsa
def test_the_card_plays_the_source_in_ten_millisecond_buffers(run):
    errors, played = run("""
speaker.start(steady, 48000)
enough.wait()
speaker.close()
assert set(asked) == {480}
""")
    assert errors == ""
    assert (played == (0.25, -0.5)).all(axis=1).sum() >= 4800


@needs_alsa
def test_with_no_card_one_line_says_why_and_nothing_is_pulled(run):
    errors, _ = run(
        """
speaker.start(steady, 48000)
for thread in threading.enumerate():
    if thread.name == "speaker":
        thread.join()
assert asked == []
""",
        card=False,
    )
    assert errors.startswith("Playing without sound: no sound card could be opened")
    assert len(errors.splitlines()) == 1


@needs_alsa
def test_a_failing_source_is_reported_once_and_heard_again_when_it_recovers(run):
    errors, played = run("""
failures = [ValueError("out of tune")] * 10

def shaky(frames):
    if failures:
        raise failures.pop()
    return steady(frames)

speaker.start(shaky, 48000)
enough.wait()
speaker.close()
""")
    assert errors.count("ValueError: out of tune") == 1
    assert not played[:4800].any()
    assert played.any()


@needs_alsa
def test_closing_is_safe_at_any_time_and_so_is_forgetting_to(run):
    errors, _ = run("""
speaker.close()
speaker.start(lambda frames: b"", 48000)
speaker.close()
speaker.close()
speaker.start(steady, 48000)
enough.wait()
""")
    assert errors == ""


def test_the_mock_pulls_only_while_it_is_open_and_listened_to():
    asked, speaker = [], MockSpeaker()
    speaker.start(lambda frames: asked.append(frames) or bytes(8 * frames), 48000)
    assert (speaker.streams_opened, asked) == (1, [])
    assert speaker.listen(0.03).shape == (1440, 2)
    assert asked == [480] * 3
    speaker.close()
    with pytest.raises(RuntimeError, match="no open stream"):
        speaker.listen(0.01)

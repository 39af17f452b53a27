import json
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.command_line import TAPDECK, replies, tapdeck

BACKUP = Path(__file__).parents[2] / "fixtures/saves/backup-1.zip"
PLAY = "open dot-and-cross\ntap .5 .5\n" + "wait .3\ntap .5 .5\nstate\n" * 8


def test_help_names_every_command_and_version_names_the_version():
    help_text = tapdeck("--help").stdout
    assert all(word in help_text for word in ("script", "remote", "demo", "config", "--game"))
    assert tapdeck("--version").stdout.startswith("tapdeck 0.")


def test_a_script_answers_each_command_and_goes_on_after_an_error(tmp_path):
    shot = tmp_path / "a shot.png"
    script = f"# a comment\n\nwiat 1\nwait 1  # another\nshot {shot}\nstate\n"
    result = tapdeck("script", "--size", "240x400", input=script)
    mistake, waited, taken, state = replies(result)
    assert mistake == {"ok": False, "error": "there is no command 'wiat'; did you mean 'wait'?"}
    assert waited == taken == {"ok": True}
    assert (state["screen"], state["overlay"], state["game"]) == ("launcher", None, None)
    assert Image.open(shot).size == (240, 400)
    assert result.returncode == 1


def test_the_same_seed_and_script_give_the_same_answers():
    first, again, other = (tapdeck("script", "--seed", n, input=PLAY) for n in (3, 3, 4))
    assert first.returncode == 0
    assert first.stdout == again.stdout != other.stdout


def test_a_script_saved_by_powershell_runs(tmp_path):
    file = tmp_path / "script.txt"
    file.write_text("OPEN dot-and-cross\r\nstate\r\n", encoding="utf-16")
    assert replies(tapdeck("script", file))[1]["screen"] == "dot-and-cross"


def test_a_second_run_begins_where_the_first_ended(tmp_path):
    tapdeck("script", "--data", tmp_path, input=PLAY + "wait 5\nhome\noff 3600")
    (state,) = replies(tapdeck("script", "--data", tmp_path, input="state"))
    texts = [text["text"] for text in state["texts"]]
    assert any(text.startswith("Best ") for text in texts)


def test_a_shutdown_by_the_app_ends_the_script():
    script = "open dot-and-cross\npress pause\ndown 0 .7 .93\nwait 5\nstate\n"
    result = tapdeck("script", input=script)
    assert (len(replies(result)), result.returncode) == (4, 0)


def test_a_second_app_on_the_same_data_says_so_and_leaves(tmp_path):
    command = [*TAPDECK, "script", "--data", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdin.write(b"state\n")
        first.stdin.flush()
        assert json.loads(first.stdout.readline())["ok"]
        second = tapdeck("script", "--data", tmp_path, input="state")
    assert (second.returncode, first.returncode) == (1, 0)
    assert "already running" in second.stderr


def test_config_prints_the_values_in_force(tmp_path):
    (file := tmp_path / "tapdeck.toml").write_text("[motor]\npin = 12\n")
    values = json.loads(tapdeck("config", "--config", file).stdout)
    assert (values["motor"]["pin"], values["display"]["rotation"]) == (12, 0)


def test_a_bad_config_fails_its_check_but_the_app_starts_with_a_notice(tmp_path):
    (file := tmp_path / "tapdeck.toml").write_text("[display]\nrotaton = 90\n")
    check = tapdeck("config", "--config", file)
    assert check.returncode == 1
    assert str(file) in check.stderr
    assert "rotation" in check.stderr
    (state,) = replies(tapdeck("script", "--config", file, input="state"))
    (notice,) = state["notices"]
    assert "rotaton" in notice


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["script", "--size", "huge"], "WxH"),
        (["script", "no-such-file"], "no-such-file: No such file"),
        (["remote", "state"], "no app is running"),
        (["remote"], "tapdeck remote state"),
        (["--gaem", "x"], "--game"),
        (["--data", "x", "script"], "go after its name"),
        (["leaderboard", "--db", "x", "remove-name", "1"], "--db goes after"),
        (["--size", "360x640"], "no display"),
        (["restore", BACKUP, ""], "HOST is empty"),
        (["backup", ".", " "], "HOST is empty"),
        (["restore", BACKUP, "--data", ""], "--data is empty"),
        (["leaderboard", "--host", ""], "--host is empty"),
        (["backup", "nodir/"], "there is no folder nodir"),
        (["restore", "."], "zip it again"),
        (["leaderboard", "postgresql://me:hunter2@db/scores"], "No such command"),
    ],
)
def test_a_mistake_gets_a_sentence(arguments, advice, tmp_path):
    result = tapdeck(*arguments, env={**os.environ, "DISPLAY": ":987"}, cwd=tmp_path)
    assert "hunter2" not in result.stderr
    assert not list(tmp_path.iterdir())
    assert result.returncode != 0
    assert advice in result.stderr


def test_without_gl_it_says_what_to_install():
    no_driver = {**os.environ, "__EGL_VENDOR_LIBRARY_FILENAMES": "/dev/null"}
    result = tapdeck("script", input="state", env=no_driver)
    assert result.returncode == 1
    assert "apt install" in result.stderr


@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
@pytest.mark.parametrize("command", ["--help", "config", "status", "backup -"])
def test_output_that_is_lost_gets_one_line(command, redirection, tmp_path, monkeypatch):
    if command == "backup -":
        monkeypatch.setenv("TAPDECK_DATA", str(tmp_path))
        tapdeck("restore", BACKUP)
    shell = ["sh", "-c", f'"$@" {command} {redirection}', "sh", *TAPDECK]
    result = subprocess.run(shell, capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr


def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path):
    tapdeck("restore", BACKUP, "--data=~/deck", env={**os.environ, "HOME": tmp_path}, cwd=tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["deck"]


CHANGED_KEY = """@    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @
Host key for [den.local]:2222 has changed and you have requested strict checking.
Host key verification failed."""


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        (CHANGED_KEY, 'run `ssh-keygen -R "[den.local]:2222"`'),
        ("tapdeck@den.local: Permission denied (publickey).", "as authorized_keys"),
    ],
)
def test_when_ssh_does_not_get_in_it_says_what_to_do(tmp_path, said, advice):
    (tmp_path / "ssh").write_text(f"#!/bin/sh\necho '{said}' >&2; exit 255")
    (tmp_path / "ssh").chmod(0o755)
    assert (
        advice in tapdeck("status", "den.local:2222", env={**os.environ, "PATH": tmp_path}).stderr
    )

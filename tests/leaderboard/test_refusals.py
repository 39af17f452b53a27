import json
import resource
import socket
from contextlib import ExitStack, closing

import pytest

from tapdeck.leaderboard import serving
from tapdeck.leaderboard.gate import MOST_BODY_BYTES, MOST_REQUESTS, WINDOW_SECONDS
from tapdeck.leaderboard.ledger import Ledger
from tapdeck.leaderboard.limits import MOST_MOVES
from tests.leaderboard.site import PATIENCE_SECONDS, Site, client
from tests.rigs.leaderboard import ServerProcess, sent_run

BAD_RUNS = [
    ({"moves": []}, "impossible-run", "has no end"),
    ({"moves": [300]}, "impossible-run", "has no end"),
    ({"moves": [5, -1]}, "impossible-run", "move 1, 5 ms, is outside its window"),
    ({"moves": [1200]}, "impossible-run", "outside its window"),
    ({"moves": [-1, 300]}, "impossible-run", "after the end"),
    ({"moves": [-2] * (MOST_MOVES + 1)}, "invalid", "at most 10000"),
    ({"moves": ["300", -1]}, "invalid", "body.moves.0"),
    ({"rules_version": 2}, "unknown-rules", "has rules version 1, not 2"),
    ({"seed": -1}, "invalid", "body.seed"),
    ({"seed": 10**30}, "invalid", "body.seed"),
    ({"secret": "password"}, "invalid", "body.secret"),
    ({"finished_at": 1e300}, "invalid", "body.finished_at"),
    ({"finished_at": float("nan")}, "invalid", "body.finished_at"),
    ({"name": "x" * 17}, "invalid", "at most 16"),
    ({"name": "\ud800"}, "invalid", "body.name"),
    *(
        ({"name": name}, "invalid", "one line of visible text")
        for name in ("", "  ", "\u200b", "a\nb", "a\n", "a\0", "\x1b[2J", "\u202eabc")
    ),
    *(
        ({"name": name}, "invalid", "one line of visible text")
        for name in ("\u2800", "\xad", "\u3164", "\ufe0f", "\U000e0020", "Rude\u200b", "Ru\xadde")
    ),
]


def post(site, content):
    headers = {"Content-Type": "application/json"}
    return site.client.post(f"{site.url}/v1/runs", content=content, headers=headers)


def test_a_bad_run_is_refused_with_its_cause_and_leaves_no_trace(site):
    for changes, error, cause in BAD_RUNS:
        answer = post(site, json.dumps({**sent_run("Ant", 3), **changes}))
        assert (answer.status_code, answer.json()["error"]) == (422, error), changes
        assert cause in answer.json()["detail"]
    for garbage in (b"", b"{", b"\xff\xfe\xfd", b"[" * 60_000, b"9" * 60_000, b"null"):
        answer = post(site, garbage)
        assert answer.status_code in (400, 422)
        assert answer.json().keys() == {"error", "detail"}
    assert site.count("players") == 0


def test_the_longest_run_fits(site):
    site.play("Ant", MOST_MOVES - 1)
    assert site.board() == [(1, "Ant", MOST_MOVES - 1)]


def test_a_large_body_is_refused_before_any_of_it_is_sent(site):
    address = "127.0.0.1", site.instances[0].port
    with socket.create_connection(address, PATIENCE_SECONDS) as line:
        head = f"POST /v1/runs HTTP/1.1\r\nHost: a\r\nContent-Length: {MOST_BODY_BYTES + 1}\r\n\r\n"
        line.sendall(head.encode())
        assert line.recv(12) == b"HTTP/1.1 413"


def test_a_large_body_gets_the_documented_refusal(site):
    answer = post(site, b" " * 70_000)
    assert (answer.status_code, answer.json()["error"]) == (413, "too-large")


def test_a_removed_name_stays_removed_whatever_is_hidden_in_it(site):
    Ledger(site.instances[0].database).remove_name(site.play("Rude", 3))
    for name in ("RUDE", "Ru\u200dde", "Rude\ufe0f", "R ude\U000e0041"):
        site.play("Rude", 3, name=name)
        assert site.board() == [(1, "Player 1", 3)]


def test_silent_and_slow_senders_are_hung_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "EXCHANGE_SECONDS", 0.2)
    with closing(Site(f"sqlite:///{tmp_path}/scores.sqlite3", instances=1)) as site:
        for said in (
            b"",
            b"GET / HT",
            b"POST /v1/runs HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{",
        ):
            with socket.create_connection(("127.0.0.1", site.instances[0].port), 60) as line:
                line.sendall(said)
                assert line.recv(1) == b""


def test_a_server_that_runs_out_of_files_says_so_once_and_answers_later(tmp_path):
    with closing(ServerProcess(f"sqlite:///{tmp_path}/scores.sqlite3").wait()) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (64, 64))
        with ExitStack() as silent:
            for _ in range(80):
                silent.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            assert "Out of open files" in server.process.stderr.readline()
        with client() as visitor:
            assert visitor.get(f"{server.url}/healthz").json() == {"ok": True}
        assert server.close() == ""


def test_a_body_of_no_stated_length_is_refused_at_the_limit(site):
    run = json.dumps(sent_run("Ant", 3)).encode().ljust(MOST_BODY_BYTES)
    assert post(site, iter([run, b" "])).json()["error"] == "too-large"
    assert post(site, iter([run])).status_code == 200


def test_one_busy_household_waits_and_the_others_do_not(site):
    def ask(address):
        return site.client.get(f"{site.url}/nothing", headers={"X-Forwarded-For": address})

    site.now += 3
    assert {ask(f"2001:db8::{n:x}").status_code for n in range(MOST_REQUESTS)} == {404}
    refused = ask("2001:db8::ffff")
    assert (refused.status_code, refused.json()["error"]) == (429, "too-often")
    assert refused.headers["Retry-After"] == str(WINDOW_SECONDS - 3)
    assert ask("2001:db8:1::1").status_code == ask("192.0.2.1").status_code == 404
    site.now += WINDOW_SECONDS - 3
    assert ask("2001:db8::1").status_code == 404


def test_a_bad_query_names_its_field(site):
    for field, value in (("board", "year"), ("limit", 101), ("after", "x"), ("day", "2026-02-30")):
        answer = site.ask("GET", "/v1/scores", params={field: value})
        assert answer.status_code == 422
        assert answer.json()["detail"].startswith(f"query.{field}: ")


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_the_server_says_when_its_database_is_down_and_recovers(db, postgres):
    with closing(Site(db, instances=1)) as site:
        site.play("Ant", 3)
        postgres.stop()
        try:
            answers = site.ask("GET", "/healthz"), site.send(sent_run("Ant", 5))
        finally:
            postgres.start()
        assert [answer.status_code for answer in answers] == [503, 503]
        assert site.ask("GET", "/healthz").json() == {"ok": True}
        assert site.board() == [(1, "Ant", 3)]

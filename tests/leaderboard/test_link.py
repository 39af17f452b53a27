"""The handheld's outbox and cache, without a screen."""

import shutil
import time
from contextlib import closing
from datetime import date
from itertools import pairwise

import pytest

from tapdeck.device.mock.clock import VirtualClock
from tapdeck.engine.world import Replay
from tapdeck.firmware.core.world import background
from tapdeck.firmware.core.world.link import Link
from tapdeck.firmware.core.world.server import Server
from tapdeck.firmware.core.world.stored import MOST_WAITING, Member
from tapdeck.firmware.storage.saves import Store
from tapdeck.games.dot_and_cross.rules.daily import seed_for
from tapdeck.leaderboard.ledger import Ledger
from tests.leaderboard import stand_in as answers
from tests.leaderboard.site import PATIENCE_SECONDS, Site
from tests.rigs.leaderboard import sent_run

TODAY = date(2026, 3, 11)


def replay(score, seed=1, version=1, finished_at=None):
    return Replay(version, seed, tuple(sent_run("", score, seed)["moves"]), score, finished_at)


class Device:
    def __init__(self, folder):
        self.folder, self.clock, self.store = folder, VirtualClock(), None

    def boot(self, url, name=None, off_seconds=0):
        self.close()
        self.clock.reboot(off_seconds)
        self.store = Store(self.folder, self.clock)
        self.link = Link(url, Server(url, PATIENCE_SECONDS), self.store, self.clock)
        if name:
            self.link.rename(name)
        return self.link

    def settle(self, looking_at=None):
        """Do all that is due, with the clock standing still."""
        self.store.flush()
        while True:
            if looking_at:
                self.link.standings(*looking_at)
            self.link.tend()
            if not self.link.busy:
                return looking_at and self.link.standings(*looking_at)
            time.sleep(0.001)

    def close(self):
        if self.store:
            self.store.close()


@pytest.fixture
def device(tmp_path):
    with closing(Device(tmp_path / "data")) as made:
        yield made


@pytest.fixture
def db(tmp_path):
    return f"sqlite:///{tmp_path}/scores.sqlite3"


def test_nothing_is_asked_until_there_is_a_name_and_a_run_is_sent_once(device, stand_in):
    link = device.boot(stand_in.url)
    link.offer([replay(3), replay(0)])
    device.settle(("all", None))
    assert stand_in.heard == []
    link.rename("Ant")
    device.settle()
    device.boot(stand_in.url).offer([replay(3), replay(4)])
    device.settle()
    assert [(run["name"], len(run["moves"]) - 1) for run in stand_in.heard] == [
        ("Ant", 3),
        ("Ant", 4),
    ]
    assert len({run["secret"] for run in stand_in.heard}) == 1


def test_nothing_is_sent_with_a_secret_that_the_card_has_not_kept(device, stand_in):
    device.folder.write_text("a file where the folder should be")
    device.boot(stand_in.url, "Ant").offer([replay(3)])
    device.settle()
    assert stand_in.heard == []
    device.folder.unlink()
    device.clock.advance(10)
    device.store.tick()
    device.settle()
    assert len(stand_in.heard) == 1


def test_the_waits_double_up_to_a_quarter_of_an_hour(device, stand_in):
    stand_in.answer = lambda run: [answers.http(503, b"")]
    device.boot(stand_in.url, "Ant").offer([replay(3)])
    tried_at = []
    while len(tried_at) < 11:
        device.settle()
        tried_at += [device.clock.monotonic()] * (len(stand_in.heard) - len(tried_at))
        device.clock.advance(1)
    longest = (5, 10, 20, 40, 80, 160, 320, 640, 900, 900)
    for (before, after), limit in zip(pairwise(tried_at), longest, strict=True):
        assert 0.75 * limit <= after - before <= limit
    stand_in.answer = answers.accept
    assert device.settle(("all", None)).runs_waiting == 0, "a look at the ranks tries at once"


def test_a_run_whose_answer_was_lost_is_sent_again_and_counts_once(device, stand_in, site):
    stand_in.answer = lambda run: site.send(run) and []
    device.boot(stand_in.url, "Ant").offer([replay(3)])
    device.settle()
    assert site.count("runs") == len(device.link.member.outbox) == 1
    stand_in.answer = lambda run: [answers.http(200, site.send(run).content)]
    device.boot(stand_in.url)
    device.settle()
    assert (len(stand_in.heard), site.count("runs"), device.link.member.outbox) == (2, 1, [])


def test_only_an_impossible_run_is_given_up_and_none_holds_up_the_rest(device, site):
    newer, impossible = replay(9, version=2), Replay(1, 1, (5, -1), 1, None)
    device.boot(site.url, "Ant").offer([newer, impossible, replay(3, finished_at=-5.0)])
    device.settle()
    device.clock.advance(5)
    device.settle()
    assert (site.board(), device.link.member.outbox) == ([(1, "Ant", 3)], [newer])


def test_a_new_name_goes_up_without_a_new_run(device, site):
    device.boot(site.url, "Rude").offer([replay(3)])
    device.settle()
    Ledger(site.instances[0].database).remove_name(1)
    assert device.settle(("all", None)).board.scores[0].name == "Player 1"
    device.boot(site.url, "Polite")
    assert device.settle(("all", None)).board.scores[0].name == "Polite"
    assert site.count("runs") == 1


def test_a_different_server_gets_the_kept_runs_and_shows_its_own_boards(device, site, tmp_path):
    device.boot(site.url, "Ant").offer([replay(3)])
    device.settle(("all", None))
    with closing(Site(f"sqlite:///{tmp_path}/other.sqlite3", instances=1)) as other:
        other.play("Bee", 5)
        assert device.boot(other.url).standings("all", None).board is None
        device.link.offer([replay(3)])
        assert device.settle(("all", None)).player == 2
        assert other.board() == [(1, "Bee", 5), (2, "Ant", 3)]


def empty(site):
    with site.instances[0].database.writing() as connection:
        for table in ("tallies", "bests", "runs", "players"):
            connection.exec_driver_sql(f"DELETE FROM {table}")


@pytest.mark.parametrize("stranger_first", [True, False])
@pytest.mark.parametrize("notices_by", ["looking", "playing"])
def test_a_server_that_starts_over_gets_the_runs_again(device, site, notices_by, stranger_first):
    kept = [replay(9), replay(3)]
    device.boot(site.url, "Ant").offer(kept)
    device.settle(("all", None))
    empty(site)
    if stranger_first:
        site.play("Bee", 5)
    device.boot(site.url).offer([*kept, replay(2)] if notices_by == "playing" else kept)
    device.settle(("all", None) if notices_by == "looking" else None)
    assert site.board()[0] == (1, "Ant", 9)
    standings = device.settle(("all", None))
    assert [place.name for place in standings.board.scores if place.player == standings.player] == [
        "Ant"
    ]


def test_leaving_removes_the_player_once_the_server_is_in_reach(device, stand_in, site):
    site.play("Bee", 2)
    device.boot(site.url, "Ant").offer([replay(3)])
    device.settle(("all", None))
    device.link.leave()
    assert device.link.standings("all", None).board is None
    device.boot(stand_in.url)
    device.settle()
    assert stand_in.heard == [], "another server is not told the secret"
    link = device.boot(site.url)
    device.settle()
    assert (site.board(), site.scores()["players"]) == ([(1, "Bee", 2)], 1)
    assert (site.count("players"), site.count("runs"), link.member.leaving) == (1, 1, [])
    link.rename("Wasp")
    device.settle()
    assert site.board() == [(1, "Wasp", 3), (2, "Bee", 2)]


def test_each_owner_of_a_server_is_told_a_secret_of_their_own():
    home = Member().at("http://192.168.1.20:8080")
    assert home.at("http://attic.local").secret == home.secret
    school = home.at("https://scores.example.org")
    assert school.secret != home.secret
    assert school.at("http://scores.example.org:8080").secret == school.secret
    assert school.at("https://example.net").at("http://10.0.0.2").secret == home.secret


def test_a_cached_board_knows_its_age_and_its_day(device, site):
    device.boot(site.url, "Ant").offer([replay(3, seed_for(TODAY))])
    assert device.settle(("daily", TODAY)).board.players == 1
    link = device.boot(site.url, off_seconds=600)
    assert link.standings("daily", TODAY).age_seconds == pytest.approx(600)
    assert link.standings("daily", date(2026, 3, 12)).board is None
    device.clock.is_trusted = False
    assert link.standings("daily", TODAY).age_seconds is None


def test_a_full_outbox_lets_go_of_its_lowest_old_runs():
    runs = [Replay(1, seed, (), 1 if seed in (7, 400) else 9, None) for seed in range(501)]
    (member := Member()).take(runs)
    assert (len(member.outbox), set(runs) - set(member.outbox)) == (MOST_WAITING, {runs[7]})


def test_an_answer_that_trickles_in_for_ever_is_given_up(device, stand_in, monkeypatch):
    def trickle(_run):
        yield b"HTTP/1.0 200 OK\r\n\r\n"
        while not stand_in.closed.wait(0.02):
            yield b" "

    monkeypatch.setattr(background, "LONGEST_TASK_SECONDS", 0.3)
    stand_in.answer, started = trickle, time.monotonic()
    device.boot(stand_in.url, "Otter")
    assert device.settle(("all", None)).offline
    assert time.monotonic() - started < PATIENCE_SECONDS


def test_version_1_of_the_files_opens_whole(device, pytestconfig):
    device.folder.mkdir()
    for name in ("leaderboard", "leaderboard-cache"):
        fixture = pytestconfig.rootpath / f"tests/fixtures/saves/{name}-1.json"
        shutil.copy(fixture, device.folder / f"{name}.json")
    link = device.boot("https://scores.example.org")
    link.offer([replay(3), replay(5)])
    assert (link.member.name, link.member.secret, link.member.player) == ("Otter", "5a" * 32, 77)
    assert link.member.outbox == [replay(5)]
    assert link.standings("week", None).board.around[2].name == "Otter"
    assert device.store.take_notices() == []

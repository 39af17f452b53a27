"""Two apps and a server, each a process of the real command."""

import json
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing

from tests.command_line import TAPDECK
from tests.leaderboard.site import PATIENCE_SECONDS
from tests.rigs.leaderboard import ServerProcess


class Player:
    def __init__(self, folder, config, seed):
        self._flags = ["--data", folder, "--config", config, "--size=360x640"]
        self._seed = seed
        self.power_on()

    def power_on(self):
        self._seed += 1
        command = [*TAPDECK, "script", *self._flags, f"--seed={self._seed}"]
        self._app = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def cut_the_power(self):
        self._app.kill()
        self._app.communicate()

    def do(self, *commands):
        for command in commands:
            print(command, file=self._app.stdin, flush=True)
            reply = json.loads(self._app.stdout.readline())
            assert reply["ok"], reply
        return reply

    def join(self, name):
        self.do("press world", "press name", *(f"press key.{key}" for key in name), "press done")

    def play(self, score):
        """Then look at the world's ranks."""
        self.do("open dot-and-cross", "tap .5 .5")
        while (game := self.do("wait .25", "state")["game"])["phase"] != "over":
            if (game["shape"] == "dot") == (game["score"] < score):
                self.do("tap .5 .5")
        assert game["score"] == score
        self.do("wait 1")
        self.look()

    def look(self):
        self.do("press ranks", "press tab.world")

    def sees(self, *texts):
        """These, one after another on the screen, once the network has had its time."""
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while True:
            shown = [each["text"] for each in self.do("tap .5 .16", "wait .2", "state")["texts"]]
            if "|".join(texts) in "|".join(shown):
                return
            assert time.monotonic() < give_up_at, shown
            time.sleep(0.05)


def test_two_handhelds_rank_against_each_other_through_an_outage_and_restarts(tmp_path):
    db = f"sqlite:///{tmp_path}/scores.sqlite3"
    with ExitStack() as ending:
        server = ending.enter_context(closing(ServerProcess(db))).wait()
        (config := tmp_path / "tapdeck.toml").write_text(f"[leaderboard]\nurl = {server.url}/\n")
        ant, bee = (Player(tmp_path / str(seed), config, seed) for seed in (10, 20))
        for player in (ant, bee):
            ending.callback(player.cut_the_power)

        ant.join("ant")
        ant.play(6)
        ant.sees("1", "6", "ant", "ant", "Updated just now", "#1", "of 1")
        bee.join("bee")
        bee.play(3)
        bee.sees("1", "6", "ant", "2", "3", "bee", "bee", "Updated just now", "#2", "of 2")

        server.process.kill()
        server.process.wait()
        bee.play(8)
        bee.play(4)
        bee.cut_the_power()
        ant.play(7)
        ant.do("off 7200")
        ant.play(0)
        ant.sees("1", "6", "ant", "ant", "Offline · 2 h ago · 1 to send")

        ending.enter_context(closing(ServerProcess(db, server.port))).wait()
        bee.power_on()
        bee.do("open dot-and-cross")
        bee.look()
        bee.sees("bee", "Updated just now", "#1", "of 2")
        ant.sees("1", "8", "bee", "2", "7", "ant", "ant", "Updated just now", "#2", "of 2")

    with closing(sqlite3.connect(tmp_path / "scores.sqlite3")) as stored:
        runs = stored.execute("SELECT name, score FROM runs JOIN players ON players.id = player")
        assert sorted(runs) == [("ant", 6), ("ant", 7), ("bee", 3), ("bee", 4), ("bee", 8)]

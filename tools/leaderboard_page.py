"""Draw the web page at a phone's size: `python -m tools.leaderboard_page OUT_DIR`."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from tapdeck.games.dot_and_cross.rules.daily import seed_for
from tapdeck.leaderboard.database import Database
from tapdeck.leaderboard.ledger import Ledger
from tapdeck.leaderboard.messages import SentRun
from tapdeck.leaderboard.replay import judge
from tests.rigs.leaderboard import NAMES, ServerProcess, phone, sent_run

PAGES = {"all-time": "", "rivals": "?board=week&player=12", "empty": "?board=daily&day=2020-01-01"}


@contextmanager
def showcase(now: datetime) -> Iterator[ServerProcess]:
    """A server with made-up players, of whom a few have played the daily run."""
    with TemporaryDirectory() as folder:
        db = f"sqlite:///{folder}/scores.sqlite3"
        with closing(Database(db)) as database:
            ledger = Ledger(database)
            for place, name in enumerate(NAMES):
                seed = seed_for(now.date()) if place % 3 == 1 else place
                run = SentRun(**sent_run(name, round(312 * 0.89**place), seed))
                ledger.record(run.secret, run.name, judge(run, now)).result()
        with closing(ServerProcess(db)) as server:
            yield server.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path)
    out_dir = parser.parse_args().out_dir
    with showcase(datetime.now(UTC)) as server, phone() as tab:
        for name, query in PAGES.items():
            tab.goto(f"{server.url}/{query}")
            tab.screenshot(path=(path := out_dir / f"page-{name}.png"))
            print(path)


if __name__ == "__main__":
    main()

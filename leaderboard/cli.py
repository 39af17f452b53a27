"""`tapdeck leaderboard`. It loads without the extra, in order to say what to install."""

import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, NoReturn

import click
import platformdirs

if TYPE_CHECKING:
    from tapdeck.leaderboard.database import Database

EXTRA = ("alembic", "fastapi", "jinja2", "psycopg", "sqlalchemy", "uvicorn")

NUMBER = click.IntRange(1, 2**31 - 1)
PLAYER_HELP = "PLAYER is the ID under their name on the page."

db_option = click.option(
    "--db",
    metavar="URL",
    help="sqlite:///FILE or postgresql://USER@HOST/DATABASE. A file in the user's data folder if "
    "left out.",
)


@click.group("leaderboard", invoke_without_command=True, subcommand_metavar="[COMMAND]...")
@click.option("--host", default="127.0.0.1", help="0.0.0.0 lets the whole network in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, help="0 takes any free port.")
@db_option
def cli(host: str, port: int, db: str | None) -> None:
    """Run the score server for Dot and Cross."""
    if (command := click.get_current_context().invoked_subcommand) is None:
        _serve(host, port, db)
    elif db:
        raise click.UsageError(f"--db goes after '{command}'.")


def _serve(host: str, port: int, db: str | None) -> None:
    if not host.strip():  # To a socket that means every network.
        _fail("--host is empty. Give it a value, or leave it out")
    # uvicorn finishes its requests and then raises the signal again.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(0))
    with _opened(db, create=True) as database:
        from tapdeck.leaderboard import serving

        try:
            listener = serving.listen(host, port)
        except (OSError, TypeError) as error:
            _fail(f"can't listen on {host} port {port}: {getattr(error, 'strerror', error)}")
        serving.serve(database, listener)


@cli.command("remove-name", epilog=PLAYER_HELP)
@click.argument("player", type=NUMBER)
@db_option
def remove_name(player: int, db: str | None) -> None:
    """Show a player as "Player N" until they choose a different name."""
    with _opened(db, create=False) as database:
        from tapdeck.leaderboard.ledger import Ledger

        print(f"Removed the name {Ledger(database).remove_name(player)!r} of player {player}.")


@cli.command("remove-score", epilog=PLAYER_HELP)
@click.argument("player", type=NUMBER)
@click.argument("score", type=NUMBER, required=False)
@db_option
def remove_score(player: int, score: int | None, db: str | None) -> None:
    """Take a score off every board. The player's next best takes its place.

    Without a SCORE, all of the player's go.
    """
    with _opened(db, create=False) as database:
        from tapdeck.leaderboard.ledger import Ledger

        count = Ledger(database).remove_runs(player, score)
        print(f"Removed {count} run{'s' * (count != 1)} of player {player}.")


@contextmanager
def _opened(address: str | None, *, create: bool) -> Iterator["Database"]:
    """What a person can put right ends with a sentence, not a traceback."""
    if missing := [name for name in EXTRA if find_spec(name) is None]:
        _fail(
            f"the leaderboard needs {', '.join(missing)}. "
            "In tapdeck's source folder, run: pip install '.[leaderboard]'"
        )
    from sqlalchemy.exc import DBAPIError

    from tapdeck.leaderboard.database import Database, DatabaseError, cause_of
    from tapdeck.leaderboard.ledger import NothingToRemove

    logging.basicConfig(format="tapdeck: %(message)s")
    logging.getLogger("tapdeck.leaderboard").setLevel(logging.INFO)
    if address is None:
        folder = platformdirs.user_data_path("tapdeck", appauthor=False)
        address = f"sqlite:///{folder / 'leaderboard.sqlite3'}"
    try:
        with closing(Database(address, create=create)) as database:
            yield database
    except (DatabaseError, DBAPIError, NothingToRemove) as error:
        _fail(cause_of(error))


def _fail(message: str) -> NoReturn:
    sys.exit(f"tapdeck: {message}")

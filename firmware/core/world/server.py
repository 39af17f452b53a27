"""Talking to the leaderboard. Everything here blocks, and no answer is taken on trust."""

from datetime import date
from typing import TypeVar
from urllib.parse import urlencode

import msgspec
from msgspec import Struct, structs

from tapdeck.engine.world import Board, Count, Period, Place, Replay
from tapdeck.firmware.core.world.stored import History
from tapdeck.leaderboard.limits import LATEST_UNIX_TIME

T = TypeVar("T")

TOP_PLACES = 10
MOST_ANSWER_BYTES = 16_384


class ServerError(Exception):
    """It answered, but not as a leaderboard that is working does."""


class Receipt(Struct):
    player: Count
    score: int
    history: History | None = None
    """A server of the first release gives none."""


class _Scores(Board, frozen=True):
    history: History | None = None


class _Done(Struct):
    ok: bool


class _Problem(Struct):
    error: str


class Server:
    def __init__(self, url: str, patience_seconds: float = 20.0) -> None:
        self._url = url
        self._patience_seconds = patience_seconds

    def send(self, secret: str, name: str, run: Replay) -> Receipt | None:
        """Returns None if the run can never count."""
        body = {**structs.asdict(run), "secret": secret, "name": name}
        del body["score"]
        if not 0 <= (run.finished_at or 0) <= LATEST_UNIX_TIME:
            del body["finished_at"]
        status, answer = self._ask("/v1/runs", msgspec.json.encode(body))
        if status == 422 and msgspec.json.decode(answer, type=_Problem).error == "impossible-run":
            return None
        receipt = _read(status, answer, Receipt)
        if receipt.score != run.score:
            raise ServerError(f"it scored a run of {run.score} as {receipt.score}")
        return receipt

    def leave(self, secret: str) -> None:
        _read(*self._ask("/v1/leave", msgspec.json.encode({"secret": secret})), _Done)

    def fetch(
        self, period: Period, day: date | None, player: int | None
    ) -> tuple[Board, History | None]:
        choice = {"board": period, "limit": TOP_PLACES, "day": day, "player": player}
        query = urlencode({key: value for key, value in choice.items() if value})
        board = _read(*self._ask(f"/v1/scores?{query}"), _Scores)
        return Board(
            board.players, _printable(board.scores), _printable(board.around)
        ), board.history

    def _ask(self, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        """A redirect is not followed: it would take the secret with it."""
        import urllib3  # On the background thread, so that no start waits for it.

        with urllib3.request(
            "POST" if body else "GET",
            self._url + path,
            body=body,
            headers={"Content-Type": "application/json", "User-Agent": "tapdeck"},
            timeout=self._patience_seconds,
            retries=False,
            redirect=False,
            preload_content=False,
            decode_content=False,
        ) as answer:
            return answer.status, answer.read(MOST_ANSWER_BYTES)


def _read(status: int, answer: bytes, kind: type[T]) -> T:
    if status != 200:
        raise ServerError(f"it answered {status}: {answer[:120]!r}")
    return msgspec.json.decode(answer, type=kind)


def _printable(places: tuple[Place, ...]) -> tuple[Place, ...]:
    return tuple(
        structs.replace(place, name="".join(filter(str.isprintable, place.name)))
        for place in places[:TOP_PLACES]
    )

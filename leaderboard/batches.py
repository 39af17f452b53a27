"""SQLite has one writer, which waits for the disk at each commit. So changes share commits."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from sqlalchemy import Connection

T = TypeVar("T")


class Batches:
    def __init__(
        self, transaction: Callable[[], AbstractContextManager[Connection]], writer: Executor
    ) -> None:
        """`writer` has one thread."""
        self._transaction = transaction
        self._writer = writer
        self._waiting: deque[tuple[Callable[[Connection], Any], Future[Any]]] = deque()

    def submit(self, change: Callable[[Connection], T]) -> Future[T]:
        """The result comes only after the commit. If one change fails, so does its batch."""
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        self._waiting.append((change, future))
        self._writer.submit(self._commit_all_waiting)
        return future

    def _commit_all_waiting(self) -> None:
        if not (batch := [self._waiting.popleft() for _ in range(len(self._waiting))]):
            return
        try:
            with self._transaction() as connection:
                results = [change(connection) for change, _ in batch]
        except Exception as error:
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)

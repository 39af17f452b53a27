"""Listening on a port."""

import asyncio
import errno
import logging
import socket
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from tapdeck.leaderboard.api import make_app
from tapdeck.leaderboard.database import Database

log = logging.getLogger(__name__)

BACKLOG = 1024
GOODBYE_SECONDS = 5
OUT_OF_FILES = (errno.EMFILE, errno.ENFILE)
EXCHANGE_SECONDS = 12.0
"""For one request and its answer. The database gives up sooner."""


class ImpatientProtocol(H11Protocol):
    """uvicorn itself waits for ever for a silent or slow sender, who holds a file meanwhile."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._hang_up = self.loop.call_later(EXCHANGE_SECONDS, transport.abort)

    def on_response_complete(self) -> None:
        self._hang_up.cancel()
        self._hang_up = self.loop.call_later(EXCHANGE_SECONDS, self.transport.abort)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._hang_up.cancel()
        super().connection_lost(exc)


class Listener(socket.socket):
    """Out of files, asyncio would try the whole backlog, and set a timer for each failure."""

    _has_failed = False

    def accept(self) -> tuple[socket.socket, Any]:
        if self._has_failed:
            self._has_failed = False
            raise BlockingIOError
        try:
            return super().accept()
        except OSError as error:
            self._has_failed = error.errno in OUT_OF_FILES
            raise


class OutOfFiles(logging.Filter):
    """asyncio logs a traceback for every second that connections must wait. One line is enough."""

    _told = False

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not (isinstance(error, OSError) and error.errno in OUT_OF_FILES):
            return True
        if not self._told:
            self._told = True
            log.warning("Out of open files: new connections wait until silent ones time out")
        return False


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, where uvicorn would log it and exit."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    bound = socket.create_server((host, port), family=family, backlog=BACKLOG)
    listener = Listener(fileno=bound.detach())
    # asyncio sets this only on its own sockets. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(database: Database, listener: socket.socket) -> None:
    """Until SIGTERM or Ctrl-C."""
    config = uvicorn.Config(
        make_app(database),
        http=ImpatientProtocol,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_graceful_shutdown=GOODBYE_SECONDS,
    )
    logging.getLogger("asyncio").addFilter(OutOfFiles())
    host, port = listener.getsockname()[:2]
    log.info(
        "Serving %s at http://%s:%d/", database.name, f"[{host}]" if ":" in host else host, port
    )
    uvicorn.Server(config).run([listener])

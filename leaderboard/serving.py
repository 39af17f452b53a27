"""Listening on a port."""

import logging
import socket

import uvicorn

from tapdeck.leaderboard.api import make_app
from tapdeck.leaderboard.database import Database

log = logging.getLogger(__name__)

BACKLOG = 1024
GOODBYE_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, where uvicorn would log it and exit."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    # asyncio sets this only on its own sockets. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(database: Database, listener: socket.socket) -> None:
    """Until SIGTERM or Ctrl-C."""
    config = uvicorn.Config(
        make_app(database),
        http="h11",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=GOODBYE_SECONDS,
    )
    host, port = listener.getsockname()[:2]
    log.info(
        "Serving %s at http://%s:%d/", database.name, f"[{host}]" if ":" in host else host, port
    )
    uvicorn.Server(config).run([listener])

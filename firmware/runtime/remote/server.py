"""The running app's end of `tapdeck remote`. It is polled by the loop, and never blocks it."""

import json
import logging
import os
import selectors
import socket
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, field

from tapdeck.firmware.runtime.remote.commands import Commands, Reply

log = logging.getLogger(__name__)

LONGEST_LINE_BYTES = 8192
MOST_CLIENTS = 16


class _Client(Struct, eq=False):
    """Sends one line, gets one line, and is closed."""

    connection: socket.socket
    received: bytearray = field(default_factory=bytearray)
    command: Generator[None, None, Reply] | None = None
    unsent: bytes = b""


class RemoteServer:
    """If the socket can't be opened, the log says why and play goes on without it."""

    def __init__(self, path: Path, commands: Commands) -> None:
        self._path = path
        self._commands = commands
        self._clients: list[_Client] = []
        self._selector = selectors.DefaultSelector()
        self._listener: socket.socket | None = None
        try:
            self._listener = _listen(path)
            self._selector.register(self._listener, selectors.EVENT_READ)
        except OSError as error:
            log.warning("`tapdeck remote` will not reach this app: %s: %s", path, error)

    def poll(self) -> None:
        """Call between frames."""
        if self._listener and self._selector.select(0):
            self._accept(self._listener)
        for client in self._clients[:]:
            try:
                self._serve(client)
            except BlockingIOError:
                pass
            except OSError:
                self._drop(client)

    def close(self) -> None:
        for client in self._clients[:]:
            self._drop(client)
        self._selector.close()
        if self._listener:
            self._listener.close()
            self._path.unlink(missing_ok=True)

    def _accept(self, listener: socket.socket) -> None:
        with suppress(OSError):
            connection, _ = listener.accept()
            connection.setblocking(False)
            self._clients.append(_Client(connection))
        if len(self._clients) > MOST_CLIENTS:
            self._drop(self._clients[0])

    def _serve(self, client: _Client) -> None:
        if client.command is None:
            self._receive(client)
        if client.command and not client.unsent:
            try:
                next(client.command)
            except StopIteration as finished:
                client.unsent = json.dumps(finished.value).encode() + b"\n"
        if client.unsent:
            client.unsent = client.unsent[client.connection.send(client.unsent) :]
            if not client.unsent:
                self._drop(client)

    def _receive(self, client: _Client) -> None:
        more = client.connection.recv(LONGEST_LINE_BYTES)
        client.received += more
        if len(client.received) > LONGEST_LINE_BYTES or not client.received:
            raise ConnectionAbortedError
        if b"\n" in more or not more:
            line = client.received.partition(b"\n")[0].decode(errors="replace")
            client.command = self._commands.run(line)

    def _drop(self, client: _Client) -> None:
        self._clients.remove(client)
        client.connection.close()


def _listen(path: Path) -> socket.socket:
    path.parent.mkdir(mode=0o750, parents=True, exist_ok=True)
    if path.parent.stat().st_uid not in (0, os.getuid()):
        raise PermissionError("another user owns its folder")
    if path.is_socket():
        with socket.socket(socket.AF_UNIX) as probe:
            if probe.connect_ex(str(path)) == 0:
                raise FileExistsError("another app is listening there")
        path.unlink()  # Left by an app that was killed.
    listener = socket.socket(socket.AF_UNIX)
    try:
        listener.bind(str(path))
        path.chmod(0o660)  # Before `listen`, so nobody else can connect in between.
        listener.listen()
        listener.setblocking(False)
    except OSError:
        listener.close()
        raise
    return listener

"""A private PostgreSQL from the system's packages, reached through a socket in its own folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg


class Postgres:
    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="tapdeck-postgres-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "-U", "tapdeck", "-E", "UTF8", "--no-locale"
        )
        self.start()

    def start(self):
        options = f"-c listen_addresses= -c fsync=off -k {self._folder}"
        self._run("pg_ctl", "start", "--timeout=300", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--timeout=300", "--mode=fast")

    def emptied(self):
        """The URL of its one database, with nothing in it."""
        url = f"postgresql://tapdeck@/postgres?host={self._folder}"
        with psycopg.connect(url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        # Debian keeps the server's programs off PATH.
        found = [shutil.which(program), *Path("/usr/lib/postgresql").glob(f"*/bin/{program}")]
        assert any(found), "PostgreSQL is not installed"
        command = [next(filter(None, found)), "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)

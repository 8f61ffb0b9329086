"""A throwaway PostgreSQL cluster on loopback, and PgBouncer and a faulty network before it."""

import asyncio
import contextlib
import importlib.util
import itertools
import os
import selectors
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

import pytest

PASSWORD = "s3cret-of-the-tests"
_LACKING = "the tests on PostgreSQL cannot run without"


def program(name):
    """Debian keeps the server's programs off the PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which(
        name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders), "/usr/sbin"])
    )


def tethered(*command):
    """On Linux, a command that is stopped if the tests themselves are killed."""
    leash = ["setpriv", "--pdeathsig=TERM"] if shutil.which("setpriv") else []
    return [*leash, *map(str, command)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def url_at(port, database):
    return f"postgresql://hannan:{PASSWORD}@127.0.0.1:{port}/{database}"


class Cluster:
    """It lives in a temporary folder, and runs as `postgres` for root, whom the server refuses."""

    def __init__(self, *, fsync=False):
        # The tests stop the server, never the system, so nothing has to reach the disk itself.
        self._fsync = fsync
        self.folder = Path(tempfile.mkdtemp(prefix="hannan-postgres-"))
        self.port, self._numbers, self._server = free_port(), itertools.count(), None
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        (self.folder / "password").write_text(PASSWORD)
        options = ["-U", "hannan", "--pwfile=password", "-A", "md5", "-E", "UTF8", "--locale=C"]
        assert self._launch("initdb", "--no-sync", *options, "data").wait(120) == 0, self.log()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        settings = [
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            f"fsync={self._fsync}",
        ]
        flags = [f"--{setting}" for setting in (*settings, f"port={self.port}")]
        self._server = self._launch("postgres", "-D", "data", *flags)
        self._await(self.port)

    def crash(self):
        """An immediate shutdown, which writes nothing more, so the next start must recover."""
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait(60)

    @contextlib.contextmanager
    def standby(self):
        """A standby that has all that has happened so far, and hears of nothing more."""
        with contextlib.ExitStack() as cleanup:
            copy, source = Cluster(), url_at(self.port, "postgres")
            options = ["-D", "data", "-c", "fast", "--no-sync", "--no-manifest", "-d", source]
            assert copy._launch("pg_basebackup", *options).wait(120) == 0, copy.log()
            (copy.folder / "data/standby.signal").touch()
            cleanup.push(copy)
            copy.start()
            yield copy

    def promote(self):
        assert sql(url_at(self.port, "postgres"), "SELECT pg_promote()") == [(True,)]

    def new_database(self, options=""):
        name = f"test{next(self._numbers)}"
        sql(url_at(self.port, "postgres"), f"CREATE DATABASE {name} {options}")
        return url_at(self.port, name)

    @contextlib.contextmanager
    def pgbouncer(self, url, connections=2):
        """The same database, through transaction pooling."""
        port = free_port()
        (self.folder / "users").write_text(f'"hannan" "{PASSWORD}"\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_file = users\npool_mode = transaction\ndefault_pool_size = {connections}\n"
        )
        pooler = self._launch("pgbouncer", "pgbouncer.ini")
        try:
            self._await(port)
            yield url.replace(f":{self.port}/", f":{port}/")
        finally:
            pooler.kill()
            pooler.wait()

    def log(self):
        return (self.folder / "log").read_text()

    def _launch(self, name, *arguments):
        with (self.folder / "log").open("a") as log:
            command = tethered(program(name), *arguments)
            return subprocess.Popen(
                command, cwd=self.folder, user=self._user, stdout=log, stderr=log
            )

    def _await(self, port):
        import psycopg

        deadline = time.monotonic() + 60
        while True:
            try:
                return sql(url_at(port, "postgres"), "SELECT 1")
            except psycopg.OperationalError:
                assert time.monotonic() < deadline, self.log()
                time.sleep(0.05)


def sql(url, statement, *parameters):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


class Network:
    """A relay on loopback that can delay, cut and count what passes to a database.

    Attributes:
        url: The database's URL through the relay.
        sent: Each message that a client has sent, if `record` was given.
    """

    def __init__(self, url, *, round_trip=0.0, record=False):
        self._port = int(url.rpartition(":")[2].partition("/")[0])
        self.round_trip, self._record, self.sent = round_trip, record, []
        self._ends, self._trap, self.held = set(), None, []
        # The default selector rounds every delay up to a whole millisecond.
        self._loop = asyncio.SelectorEventLoop(selectors.SelectSelector())
        listening = self._loop.create_server(lambda: _End(self), "127.0.0.1", 0)
        self._server = self._loop.run_until_complete(listening)
        self.url = url.replace(f":{self._port}/", f":{self._server.sockets[0].getsockname()[1]}/")
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._do(self._server.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """Break every connection."""
        self._do(lambda: [end.transport.abort() for end in list(self._ends)])

    def lead_to(self, port):
        """Move the address to another server, as a failover does."""
        self._port = port
        self.cut()

    def lose_answer_to(self, marker):
        """The next message that contains `marker` arrives, but its answer breaks the connection."""
        self._trap = marker, "lose"

    def hold_back(self, marker):
        """The next message with `marker` breaks the client's end, and arrives at `deliver()`."""
        self._trap = marker, "hold"

    def swallow(self, marker):
        """The next message with `marker` vanishes, and neither end is told."""
        self._trap = marker, "swallow"

    def close_inherited(self):
        """For a forked child, whose copies of the sockets would keep a cut connection open."""
        for end in self._ends:
            with contextlib.suppress(OSError):
                os.close(end.transport.get_extra_info("socket").fileno())

    def deliver(self):
        """Deliver the message that was held back, and wait until the server has answered it."""
        server, message = self.held.pop()
        self._do(lambda: server.transport.write(message))
        assert server.closed.wait(30)

    @property
    def sprung(self):
        return self._trap is None

    def _do(self, action):
        async def act():
            action()
            await asyncio.sleep(0)

        asyncio.run_coroutine_threadsafe(act(), self._loop).result(30)


class _End(asyncio.Protocol):
    """One of the two sockets of a relayed connection."""

    def __init__(self, network, client=None):
        self._network, self._peer, self._to_server = network, client, client is None
        self._doomed, self.closed = False, threading.Event()

    def connection_made(self, transport):
        self.transport = transport
        self._network._ends.add(self)
        if self._to_server:
            transport.pause_reading()
            self._joining = asyncio.ensure_future(self._join())

    async def _join(self):
        try:
            _, self._peer = await self._network._loop.create_connection(
                lambda: _End(self._network, self), "127.0.0.1", self._network._port
            )
            if self.closed.is_set():
                self._peer.transport.abort()
            self.transport.resume_reading()
        except OSError:
            self.transport.abort()

    def data_received(self, data):
        network = self._network
        if self._doomed:
            return self.transport.abort()
        if not self._to_server:
            return self._peer.transport.write(data)
        if network._record:
            network.sent.append(data)
        if network._trap and network._trap[0] in data:
            fate, network._trap, self._peer._doomed = network._trap[1], None, True
            if fate == "swallow":
                return None
            if fate == "hold":
                network.held.append((self._peer, data))
                self._peer = None
                return self.transport.abort()
        return network._loop.call_later(network.round_trip, self._peer.transport.write, data)

    def connection_lost(self, _):
        self._network._ends.discard(self)
        self.closed.set()
        if self._peer:
            self._peer.transport.close()


def require(*programs):
    """Skip without them, except in CI, which must not pass by skipping."""
    missing = [name for name in programs if not program(name)]
    missing += [] if importlib.util.find_spec("psycopg") else ["psycopg"]
    if missing:
        stop = pytest.fail if os.environ.get("HANNAN_REQUIRE_POSTGRES") else pytest.skip
        stop(f"{_LACKING} {' and '.join(missing)}")


def pytest_terminal_summary(terminalreporter):
    """A bare count of skipped tests would not say that a whole store went untested."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        if _LACKING in reason:
            terminalreporter.write_line(f"{reason} ({count} tests)", yellow=True)


@pytest.fixture(scope="session")
def postgres():
    require("initdb", "postgres")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def _database(postgres):
    return postgres.new_database()


@pytest.fixture
def postgres_url(_database):
    """The URL of a database with nothing in it."""
    sql(_database, "DROP SCHEMA IF EXISTS hannan CASCADE")
    return _database

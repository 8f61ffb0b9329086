"""Talking to the server: one message and one answer at a time, each with a deadline.

Nothing outlives a transaction, neither a prepared statement nor a setting nor a lock, so any
pooler may stand in between. Every query answers with JSON.
"""

import contextlib
import json
import math
import os
import selectors
import threading
import time
import weakref
from collections.abc import Callable
from selectors import EVENT_READ, EVENT_WRITE
from typing import Any, TypeVar

import psycopg
from psycopg import errors, pq
from psycopg.conninfo import conninfo_to_dict
from psycopg.sql import quote

from hannan.core.errors import HannanError
from hannan.live.errors import UnavailableError

_Result = TypeVar("_Result")

MAX_CONNECTIONS = 8

_OPTIONS = {"fallback_application_name": "hannan", "keepalives_idle": "30"}
# A server that has never answered is more likely misspelt than restarting.
_FIRST_PATIENCE = 2.0
# A read-only server may be a former primary, and a new connection may find the new one.
_PASSING = (
    psycopg.OperationalError,
    errors.ReadOnlySqlTransaction,
    errors.IdleInTransactionSessionTimeout,
)
_LASTING = (errors.DiskFull, errors.ProgramLimitExceeded)
# It needs no system call to set up, unlike the default.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


def shown(url: str) -> str:
    """The URL without its password. No message quotes the URL itself, not even libpq's."""
    try:
        parts = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        parts = {"host": "@"}
    user, host, port, database = (str(parts.get(n, "")) for n in ("user", "host", "port", "dbname"))
    # After a bare @ or / in a password, libpq takes the rest of it for one of these.
    if "@" in host + database or port.strip("0123456789,"):
        raise HannanError(
            "cannot read the URL, which should be like postgresql://user:password@host:5432/database"
            "; in a password, write @ as %40, / as %2F and % as %25"
        )
    return f"postgresql://{user}{'@' * bool(user)}{host}{':' * bool(port)}{port}/{database}"


def sql(template: str, **values: Any) -> str:
    """The template with each {name} replaced by that value, quoted."""
    return template.format_map({name: _literal(value) for name, value in values.items()})


def _literal(value: Any) -> str:
    # With no connection, libpq quotes text by the settings of whichever one the process made last.
    # These forms mean the same under all settings, given that our connections speak UTF-8.
    if isinstance(value, str):
        return "E'" + value.replace("\\", "\\\\").replace("'", "''") + "'"
    if isinstance(value, bytes):
        return f"decode('{value.hex()}', 'hex')"
    return f"({value})" if type(value) is int else quote(value)


def bounded(timeout: float) -> float:
    """A timeout of 0 still leaves time to try once, and the system cannot wait for `math.inf`."""
    return min(max(timeout, 1.0), 86_400.0)


class Connection:
    def __init__(self, url: str, timeout: float) -> None:
        options = {**_OPTIONS, "connect_timeout": math.ceil(min(max(timeout, 2), 10))}
        options |= conninfo_to_dict(url) | {"client_encoding": "UTF8"}
        # psycopg's cursors wait for ever for a server that has fallen silent, so only its libpq
        # layer is used from here on.
        self._owner = psycopg.connect(**options)  # type: ignore[arg-type]
        self._libpq = self._owner.pgconn
        self.timeout = timeout

    @property
    def idle(self) -> bool:
        return self._libpq.transaction_status == pq.TransactionStatus.IDLE

    def ask(self, statements: str) -> Any:
        """Send statements in one round trip, and return the value of the last that has one."""
        libpq, deadline = self._libpq, time.monotonic() + self.timeout
        libpq.send_query(statements.encode())
        while libpq.flush():
            self._wait(deadline, sending=True)
        value = failure = None
        while True:
            while libpq.is_busy():
                self._wait(deadline, sending=False)
            if (result := libpq.get_result()) is None:
                break
            if result.status == pq.ExecStatus.FATAL_ERROR:
                failure = failure or errors.error_from_result(result)
            elif result.status == pq.ExecStatus.TUPLES_OK:
                value = result.get_value(0, 0) if result.ntuples else None
        if failure:
            raise failure
        return json.loads(value) if value else None

    def close(self) -> None:
        self._owner.close()

    def _wait(self, deadline: float, *, sending: bool) -> None:
        with _Selector() as selector:
            selector.register(self._libpq.socket, EVENT_READ | EVENT_WRITE * sending)
            if not selector.select(deadline - time.monotonic()):
                raise psycopg.OperationalError("it gave no answer within the timeout")
        self._libpq.consume_input()


class Pool:
    """The connections that this process's Deciders on one database share."""

    def __init__(self, url: str) -> None:
        self.name, self._url = shown(url), url
        self._reached = False
        self._idle: list[Connection] = []
        self._room = threading.Semaphore(MAX_CONNECTIONS)
        weakref.finalize(self, _close_all, self._idle, os.getpid())

    def attempt(
        self, work: Callable[[Connection], _Result], timeout: float, *, again: bool = True
    ) -> _Result:
        """`work(connection)`, started again on a new connection for as long as that may help."""
        start = time.monotonic()
        while True:
            try:
                # A connection can die in silence, so it gets only half of the time.
                return self._once(work, bounded(timeout / 2))
            except psycopg.Error as error:
                waited = time.monotonic() - start
                patience = timeout if self._reached else min(timeout, _FIRST_PATIENCE)
                passing = isinstance(error, _PASSING) and not isinstance(error, _LASTING)
                if not (again and passing) or waited >= patience:
                    why = error.diag.message_primary or str(error).partition("\n")[0]
                    raise UnavailableError(f"cannot use {self.name}: {why}") from error
            # What broke one connection has most likely broken the others.
            _close_all(self._idle, os.getpid())
            time.sleep(min(waited / 4, 0.5))

    def _once(self, work: Callable[[Connection], _Result], timeout: float) -> _Result:
        if not self._room.acquire(timeout=timeout):
            raise psycopg.OperationalError(f"all {MAX_CONNECTIONS} connections stayed busy")
        connection = None
        try:
            with contextlib.suppress(IndexError):
                connection = self._idle.pop()
            connection = connection or Connection(self._url, timeout)
            self._reached, connection.timeout = True, timeout
            return work(connection)
        finally:
            # Closing rolls back whatever an error or a signal has left unfinished.
            if connection and connection.idle:
                self._idle.append(connection)
            elif connection:
                connection.close()
            self._room.release()


def _close_all(connections: list[Connection], owner: int) -> None:
    # A forked child that said goodbye to the server would end its parent's session.
    with contextlib.suppress(IndexError):
        while owner == os.getpid():
            connections.pop().close()


_pools: weakref.WeakValueDictionary[tuple[int, str], Pool] = weakref.WeakValueDictionary()


def pool_for(url: str) -> Pool:
    """This process's pool. Its connections close when nothing refers to it."""
    return _pools.setdefault((os.getpid(), url), Pool(url))

"""Talking to the server: one message and one answer at a time, each with a deadline.

Nothing outlives a transaction, neither a prepared statement nor a setting nor a lock, so any
pooler may stand in between. Every query answers with JSON.
"""

import collections
import contextlib
import json
import logging
import os
import selectors
import sys
import time
import weakref
from collections.abc import Callable
from selectors import EVENT_READ, EVENT_WRITE
from typing import Any, TypeVar

import psycopg
from psycopg import errors, pq
from psycopg.conninfo import conninfo_to_dict
from psycopg.sql import Literal
from psycopg_pool import ConnectionPool, PoolTimeout

from hannan.live.errors import MissingError, UnavailableError
from hannan.live.stores.postgres.url import DatabaseUrl

_Result = TypeVar("_Result")

MAX_CONNECTIONS = 8

_OPTIONS = {"fallback_application_name": "hannan", "keepalives_idle": 30, "connect_timeout": 5}
# A server that has never answered is more likely misspelt than restarting.
_FIRST_PATIENCE = 2.0
# The seconds that the server gets for stopping a statement.
_STOPPING = 1.0
# A long message gets a second more for each so many bytes.
_BYTES_A_SECOND = 500_000
# A read-only server may be a former primary, and a new connection may find the new one.
_PASSING = (
    psycopg.OperationalError,
    errors.ReadOnlySqlTransaction,
    errors.IdleInTransactionSessionTimeout,
)
_LASTING = (errors.DiskFull, errors.ProgramLimitExceeded)
_WAITED = (errors.QueryCanceled, errors.LockNotAvailable)
# It needs no system call to set up, unlike the default.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)

# The pool logs each failed connection, which a program without logging would print.
logging.getLogger("psycopg.pool").addHandler(logging.NullHandler())


def bounded(timeout: float) -> float:
    """A timeout of 0 still leaves time to try once, and the system cannot wait for `math.inf`."""
    return min(max(timeout, 1.0), 86_400.0)


class Connection(psycopg.Connection[Any]):
    """psycopg's cursors wait for ever for a server that has fallen silent, so `ask` uses libpq.

    Attributes:
        patience: The seconds for which each answer is awaited.
    """

    patience: float

    def filled(self, template: str, **values: Any) -> str:
        """The template with each {name} replaced by that value, quoted."""
        return template.format_map({k: Literal(v).as_string(self) for k, v in values.items()})

    def ask(self, statements: str, *parameters: object) -> Any:
        """Send statements in one round trip, and return the value of the last that has one.

        Only a single statement can have parameters, which the server keeps out of its own log.
        """
        query, values = statements.encode(), [str(value).encode() for value in parameters]
        if values:
            self.pgconn.send_query_params(query, values)
        else:
            self.pgconn.send_query(query)
        return self._answer(self.patience + sum(map(len, [query, *values])) / _BYTES_A_SECOND)

    def clear(self) -> None:
        """End whatever an error, a timeout or a signal has left unfinished."""
        if self.pgconn.transaction_status == pq.TransactionStatus.ACTIVE:
            # A session that waits for a lock would not notice that we have hung up.
            with contextlib.suppress(psycopg.Error):
                self.cancel_safe(timeout=_STOPPING)
                self._answer(_STOPPING)
        if self.pgconn.transaction_status != pq.TransactionStatus.IDLE:
            self.close()

    def _answer(self, patience: float) -> Any:
        libpq, deadline = self.pgconn, time.monotonic() + patience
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

    def _wait(self, deadline: float, *, sending: bool) -> None:
        with _Selector() as selector:
            selector.register(self.pgconn.socket, EVENT_READ | EVENT_WRITE * sending)
            if not selector.select(deadline - time.monotonic()):
                raise errors.QueryCanceled("it gave no answer within the timeout")
        self.pgconn.consume_input()


class _Connections(ConnectionPool[Connection]):
    def __del__(self) -> None:
        """Leave the ending to `_close`: a forked child could wait for ever for the pool's locks."""


class Pool:
    """The connections that this process's Deciders on one database share."""

    def __init__(self, url: DatabaseUrl) -> None:
        self._reached = False
        # The pool connects in a thread of its own, and tells no caller why that failed.
        self._refusals = refusals = collections.deque[tuple[float, Any]](maxlen=1)
        self._connections = _Connections(
            connection_class=Connection,
            kwargs=_OPTIONS | conninfo_to_dict(url) | {"client_encoding": "UTF8"},
            min_size=0,
            max_size=MAX_CONNECTIONS,
            reconnect_timeout=0,
            reconnect_failed=lambda _: refusals.append((time.monotonic(), sys.exception())),
            open=True,
        )
        weakref.finalize(self, _close, self._connections, os.getpid())

    def attempt(
        self,
        work: Callable[[Connection], _Result],
        timeout: float,
        name: str,
        *,
        again: bool = True,
    ) -> _Result:
        """`work(connection)`, started again on a new connection for as long as that may help."""
        # A tenth of the time is left for cancelling, so that the caller hears within the timeout.
        start, waited, timeout = time.monotonic(), 0.0, 0.9 * timeout
        while True:
            try:
                # A connection can die in silence, so it gets only half of the time.
                return self._once(work, min(bounded(timeout / 2), bounded(timeout) - waited))
            except (errors.NoDataFound, errors.InvalidSchemaName) as error:
                raise MissingError(f"cannot use {name}: it has been deleted") from error
            except psycopg.Error as error:
                pause = min((time.monotonic() - start) / 4, 0.5)
                waited = time.monotonic() - start + pause
                patience = timeout if self._reached else min(timeout, _FIRST_PATIENCE)
                passing = isinstance(error, _PASSING) and not isinstance(error, _LASTING)
                if not (again and passing) or waited >= patience:
                    why = error.diag.message_primary or str(error).partition("\n")[0]
                    raise UnavailableError(f"cannot use {name}: {why}") from error
                if not isinstance(error, _WAITED):
                    # What broke one connection has most likely broken the others.
                    self._connections.drain()
            time.sleep(pause)

    def _once(self, work: Callable[[Connection], _Result], patience: float) -> _Result:
        start = time.monotonic()
        connection = self._borrow(start, patience)
        try:
            self._reached, connection.patience = True, start + patience - time.monotonic()
            return work(connection)
        finally:
            connection.clear()
            self._connections.putconn(connection)

    def _borrow(self, start: float, patience: float) -> Connection:
        while time.monotonic() < start + patience:
            with contextlib.suppress(PoolTimeout):
                return self._connections.getconn(0.1)
            if self._refusals and (refusal := self._refusals[0])[0] > start:
                raise refusal[1]
        raise errors.QueryCanceled("it gave no connection within the timeout")


def _close(connections: _Connections, owner: int) -> None:
    # A forked child that said goodbye to the server would end its parent's session.
    if owner == os.getpid():
        with contextlib.suppress(RuntimeError):  # it was collected in one of the pool's own threads
            connections.close(0.25)


_pools: weakref.WeakValueDictionary[tuple[int, str], Pool] = weakref.WeakValueDictionary()


def pool_for(url: DatabaseUrl) -> Pool:
    """This process's pool. Its connections close when nothing refers to it."""
    key = os.getpid(), url
    return _pools.get(key) or _pools.setdefault(key, Pool(url))

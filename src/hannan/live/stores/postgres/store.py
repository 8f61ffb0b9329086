"""One named Decider in a PostgreSQL database."""

import contextlib
import json
import os
import secrets
import threading
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

import psycopg

from hannan.live.errors import UnavailableError
from hannan.live.stores.postgres.connections import Connection, Pool, bounded, pool_for
from hannan.live.stores.postgres.news import Mark, News
from hannan.live.stores.postgres.transaction import Transaction
from hannan.live.stores.postgres.url import DatabaseUrl

_Result = TypeVar("_Result")

# The seconds for which a writer may be silent before the server ends its session.
_CHORE_PAUSE, _PAUSE = 5.0, 60.0
_RECEIPT = """DELETE FROM hannan.receipts WHERE call = ANY(ARRAY(
        SELECT call FROM hannan.receipts WHERE time < now() - interval '1 day'
        FOR UPDATE SKIP LOCKED));
    INSERT INTO hannan.receipts VALUES ({call}, now())"""


class Result(NamedTuple):
    """What became of a `submit`, and where the log then ended. `procedures.sql` has the details."""

    refused: str | None
    added: int
    last_id: int
    last_reward: int
    details: Any


class Impatient:
    """A store for chores that follow a call, which a frozen worker's locks must not hold up."""

    def __init__(self, store: "PostgresStore") -> None:
        self.name, self.address = store.name, store.address
        self.run, self.close = store.run_briefly, store.close


class PostgresStore:
    def __init__(self, url: DatabaseUrl, name: str, decider: int, timeout: float) -> None:
        self.address, self._decider, self._timeout = url, decider, timeout
        self._pool: Pool | None = pool_for(url)
        self.name = f"{name} in {self._pool.name}"
        self._process, self._turn = os.getpid(), threading.Lock()

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool) -> _Result:
        with self._my_turn():
            return self.write(work, *args) if writing else self._attempt(self._read, work, args)

    def write(self, work: Callable[..., _Result], *args: Any) -> _Result:
        """A transaction that takes effect once, even if the answer to its commit is lost."""
        call, results = secrets.randbits(63), list[_Result]()

        def once(connection: Connection) -> _Result:
            tx = Transaction(connection, self._decider, _PAUSE)
            tx.send("SELECT pg_advisory_xact_lock({call})", call=call)
            # Holding that lock, we know that the earlier attempt has ended, one way or the other.
            if not (
                results and tx.ask("SELECT 1 FROM hannan.receipts WHERE call = {call}", call=call)
            ):
                results[:] = [work(tx, *args)]
                tx.send(_RECEIPT, call=call)
            tx.commit()
            return results[0]

        return self._attempt(once)

    def tidy_up(self, work: Callable[[Transaction], object]) -> None:
        """A write that can be left to others: it neither waits its turn, nor minds failing."""

        def once(connection: Connection) -> None:
            tx = Transaction(connection, self._decider, _CHORE_PAUSE)
            if tx.try_head():
                work(tx)
            tx.commit()

        with contextlib.suppress(UnavailableError), self._my_turn(wait=False):
            self._ready().attempt(once, self._timeout, again=False)

    def run_briefly(self, work: Callable[..., _Result], *args: Any, writing: bool) -> _Result:
        """`run` for work that needs no model, and fails sooner than wait for another worker."""

        def once(connection: Connection) -> _Result:
            tx = Transaction(connection, self._decider, _CHORE_PAUSE if writing else None)
            tx.send("SET LOCAL lock_timeout = '50ms'")
            result = work(tx, *args)
            tx.commit()
            return result

        return self._ready().attempt(once, self._timeout, again=False)

    def submit(self, request: dict[str, Any], news_after: int) -> tuple[Result, News | None]:
        """Log decisions or rewards, in one round trip."""
        # Every attempt carries the same random number, by which the server knows a repeat.
        values = self._decider, secrets.randbits(63), json.dumps(request), news_after
        result, news = self._attempt(Connection.ask, "CALL hannan.submit($1, $2, $3, $4)", *values)
        return Result(**result), news and News(**news)

    def news(self, mark: Mark) -> News:
        query = "SELECT hannan.news($1, $2, false)"
        return News(**self._attempt(Connection.ask, query, self._decider, json.dumps(mark)))

    def close(self) -> None:
        self._pool = None

    def _read(self, connection: Connection, work: Callable[..., _Result], args: Any) -> _Result:
        tx = Transaction(connection, self._decider, None)
        result = work(tx, *args)
        with contextlib.suppress(psycopg.OperationalError):  # all has been read
            tx.commit()
        return result

    def _attempt(self, work: Callable[..., _Result], *args: Any) -> _Result:
        return self._ready().attempt(lambda connection: work(connection, *args), self._timeout)

    def _ready(self) -> Pool:
        if (pool := self._pool) is None:
            raise UnavailableError("this Decider is closed")
        if self._process != os.getpid():
            # A fork: the connections are the parent's, and the lock may be held by its threads.
            pool = self._pool = pool_for(self.address)
            self._process, self._turn = os.getpid(), threading.Lock()
        return pool

    @contextlib.contextmanager
    def _my_turn(self, *, wait: bool = True) -> Iterator[None]:
        self._ready()
        if not self._turn.acquire(timeout=bounded(self._timeout) if wait else 0):
            raise UnavailableError(f"cannot use {self.name}: another call kept it busy")
        try:
            yield
        finally:
            self._turn.release()

"""One named Decider in a PostgreSQL database."""

import contextlib
import json
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Self, TypeVar

from hannan.live.errors import UnavailableError
from hannan.live.stores.postgres.connections import Connection, Pool, bounded, pool_for
from hannan.live.stores.postgres.news import Edge, Mark, News
from hannan.live.stores.postgres.transaction import Kind, Transaction
from hannan.live.stores.postgres.url import DatabaseUrl
from hannan.live.stores.protocol import Store

_Result = TypeVar("_Result")

_CHECK_TIMEOUT = 2.0
_CHECK = "UPDATE hannan.decisions SET id = id WHERE false; SELECT to_json(hannan.edge_of({me}))"
_RECEIPT = """DELETE FROM hannan.receipts WHERE call = ANY(ARRAY(
        SELECT call FROM hannan.receipts WHERE time < now() - interval '1 day'
        FOR UPDATE SKIP LOCKED));
    INSERT INTO hannan.receipts VALUES ({call}, now())
    ON CONFLICT (call) DO UPDATE SET time = now()"""
_RECEIVED = "SELECT 1 FROM hannan.receipts WHERE call = {call}"
_UNUSED_OFFERS = """SELECT to_json(ARRAY(SELECT digest FROM hannan.offers WHERE decider = {me}
    EXCEPT SELECT offer FROM hannan.decisions WHERE decider = {me}))"""
_APPEND = """SELECT pg_advisory_xact_lock_shared({me} # 1);
    SELECT to_json(hannan.append({me}, {call}, {request}))"""


class Result(NamedTuple):
    """What became of a call. `calls.sql` says what the details are."""

    refused: str | None
    added: int
    edge: Edge
    id: int
    details: Any

    @classmethod
    def read(cls, told: Any) -> Self:
        return cls(**told | {"edge": Edge.read(told["edge"])})


class PostgresStore(Store):
    def __init__(self, url: DatabaseUrl, name: str, decider: int, timeout: float) -> None:
        self.address, self._decider, self.timeout = url, decider, timeout
        self._pool: Pool | None = pool_for(url)
        self.name = f"{name} in {url.shown}"
        self._process, self._turn = os.getpid(), threading.Lock()

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool) -> _Result:
        with self._my_turn(bounded(self.timeout)) as timeout:
            return self._transact(
                lambda tx: work(tx, *args), timeout, "write" if writing else "read"
            )

    def chore(self, work: Callable[[Any], _Result]) -> _Result:
        with self._my_turn(0.05) as timeout:
            return self._transact(work, timeout, "chore")

    def submit(self, request: dict[str, Any], timeout: float) -> tuple[Result, News | None]:
        """Log decisions or rewards, in one round trip."""
        # Every attempt carries the same random number, by which the server knows a repeat.
        values = self._decider, secrets.randbits(62), json.dumps(request)
        result, news = self._ask(timeout, "CALL hannan.submit($1, $2, $3)", *values)
        return Result.read(result), news and News.read(news)

    def append_in_parts(self, requests: Sequence[dict[str, Any]]) -> list[Result]:
        """Log a batch that one message cannot hold. Only its first part can be refused."""

        def append(tx: Transaction) -> list[Result]:
            results = list[Result]()
            for request in requests:
                told = tx.ask(_APPEND, call=secrets.randbits(62), request=json.dumps(request))
                results.append(Result.read(told))
                if results[0].refused:
                    break
            return results

        return self._transact(append, self.timeout, "write")

    def news(self, mark: Mark, timeout: float) -> News:
        query = "SELECT hannan.news($1, $2) FROM hannan.tune()"
        return News.read(self._ask(timeout, query, self._decider, json.dumps(mark)))

    def check(self) -> None:
        self._transact(lambda tx: tx.send(_CHECK), min(self.timeout, _CHECK_TIMEOUT), "write")

    def unused_offers(self) -> tuple[int, Sequence[Any]]:
        def search(tx: Transaction) -> tuple[int, Sequence[Any]]:
            tx.take_time()
            return tx.head.last_id, tx.ask(_UNUSED_OFFERS)

        return self._transact(search, self.timeout, "read")

    def scrub(self) -> None:
        """The server's files are its own, and its vacuum reuses the space of deleted rows."""

    def delete(self) -> None:
        self.run(Transaction.delete, writing=True)

    def close(self) -> None:
        self._pool = None

    def _ask(self, timeout: float, query: str, *values: object) -> Any:
        return self._ready().attempt(lambda link: link.ask(query, *values), timeout, self.name)

    def _transact(self, work: Callable[[Any], _Result], timeout: float, kind: Kind) -> _Result:
        """A write takes effect once, even if the answer to its commit is lost."""
        call, results = secrets.randbits(63), list[_Result]()

        def once(connection: Connection) -> _Result:
            tx = Transaction(connection, self._decider, kind)
            if receipted := kind == "write":
                tx.send("SELECT pg_advisory_xact_lock({call})", call=call)
            # Holding that lock, we know that the earlier attempt has ended, one way or the other.
            if not (receipted and results and tx.ask(_RECEIVED, call=call)):
                results[:] = [work(tx)]
            if receipted:
                tx.send(_RECEIPT, call=call)
            tx.commit()
            return results[0]

        return self._ready().attempt(once, timeout, self.name, again=kind != "chore")

    def _ready(self) -> Pool:
        if (pool := self._pool) is None:
            raise UnavailableError("this Decider is closed")
        if self._process != os.getpid():
            # A fork: the connections are the parent's, and the lock may be held by its threads.
            pool = self._pool = pool_for(self.address)
            self._process, self._turn = os.getpid(), threading.Lock()
        return pool

    @contextlib.contextmanager
    def _my_turn(self, patience: float) -> Iterator[float]:
        """Gives what is then left of the timeout."""
        self._ready()
        start = time.monotonic()
        if not self._turn.acquire(timeout=patience):
            raise UnavailableError(f"cannot use {self.name}: another call kept it busy")
        try:
            yield self.timeout - (time.monotonic() - start)
        finally:
            self._turn.release()

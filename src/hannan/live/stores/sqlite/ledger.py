"""A shortcut for a worker that has a file to itself: one statement for a whole call.

Its model in memory is then already the stored one. So it decides or settles first, and writes the
result with a statement that changes nothing unless the file still holds exactly the model that it
started from. If that fails for any reason, the call is made again in the ordinary way.
"""

import time
import zlib
from collections.abc import Sequence
from typing import Any

from hannan.live.ledgers.turns import Ledger
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.protocol import PENDING, RESOLVED, Decision
from hannan.live.stores.sqlite.database import Database
from hannan.live.stores.sqlite.transaction import Transaction

_STATE = "revision, last_id, time, clock, records, new_time, new_clock, new_crc, new_records"
_CHANGED = "SELECT raise(ABORT, 'changed') WHERE changes() = 0"
_SWAP = f"""UPDATE state SET last_id = {{}}, time = new.new_time, clock = new.new_clock,
        crc = new.new_crc, records = new.new_records
    WHERE revision = new.revision AND last_id = new.last_id AND time = new.time
        AND clock = new.clock AND records = new.records AND due > new.new_clock; {_CHANGED}"""
# An insert into one of these views, which belong to the connection, runs its trigger.
_VIEWS = f"""
    CREATE TEMP VIEW IF NOT EXISTS
        deciding ({_STATE}, offer, arm, probability, chances)
        AS VALUES ({",".join("0" * 13)});
    CREATE TEMP TRIGGER IF NOT EXISTS decide INSTEAD OF INSERT ON deciding BEGIN
        {_SWAP.format("last_id + 1")};
        INSERT INTO decisions (id, time, clock, offer, arm, probability, status, chances)
        VALUES (new.last_id + 1, new.new_time, new.new_clock, new.offer, new.arm, new.probability,
            {PENDING}, new.chances);
    END;
    CREATE TEMP VIEW IF NOT EXISTS
        resolving ({_STATE}, id, reward) AS VALUES ({",".join("0" * 11)});
    CREATE TEMP TRIGGER IF NOT EXISTS resolve INSTEAD OF INSERT ON resolving BEGIN
        {_SWAP.format("last_id")};
        UPDATE decisions SET status = {RESOLVED}, reward = new.reward
        WHERE id = new.id AND status = {PENDING}; {_CHANGED};
    END;"""
_DECIDE = f"INSERT INTO deciding VALUES ({','.join('?' * 13)})"
_RESOLVE = f"INSERT INTO resolving VALUES ({','.join('?' * 11)})"

# After a failure, which most often means that other workers are busy, so many calls do not try.
_PAUSE = 16
_REMEMBERED_TICKETS = 4096


class SQLiteLedger(Ledger):
    store: Database

    def __init__(self, store: Database, key: int | None) -> None:
        super().__init__(store, key)
        self._pause = 1  # the first write is an ordinary one, as it finds the time stale
        self._issued: dict[int, Decision] = {}

    def decide(self, request: Request) -> list[Ticket]:
        plain = request.count == 1 and not (request.contexts or request.keys or request.slate)
        return (plain and self._try(self._decide_alone, request)) or super().decide(request)

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        done = len(ids) == 1 and self._try(self._resolve_alone, ids[0], rewards[0])
        return done or super().resolve(ids, rewards)

    def _try(self, work: Any, *args: Any) -> Any:
        if self._pause > 0 or self.keeper is not None:
            self._pause -= 1
            return None
        if (result := self.store.run_statement(work, *args)) is None:
            self._pause = _PAUSE
        return result

    def _decide_alone(self, tx: Transaction, request: Request) -> list[Ticket] | None:
        before, now, clock = self._begin()
        (row,) = self.model.draw(request, now, clock)
        if (offer := tx.known_offer(row.offer)) is None:
            return None
        if not self._end(
            tx, _DECIDE, before, now, clock, offer, row.arm, row.probability, row.chances
        ):
            return None
        if len(self._issued) >= _REMEMBERED_TICKETS:
            self._issued.clear()
        self._issued[row.id] = row
        return [Ticket(id=row.id, arm=row.arm, probability=row.probability)]

    def _resolve_alone(self, tx: Transaction, id: int, reward: float) -> list[Outcome] | None:
        row = self._issued.pop(id, None) or tx.find(id)
        if row is None or row.status != PENDING or id > self.model.last_id:
            return None
        before, now, clock = self._begin()
        self.model.settle(row, reward, clock)
        return ["counted"] if self._end(tx, _RESOLVE, before, now, clock, id, reward) else None

    def _begin(self) -> tuple[tuple[Any, ...], float, float]:
        """What the file should hold, and the time and the clock."""
        then, now, model = self.time, time.time(), self.model
        before = self._revision, model.last_id, then, self.clock, model.bytes[:]
        return before, now, self.clock + (now - then) if now > then else self.clock

    def _end(
        self,
        tx: Transaction,
        sql: str,
        before: tuple[Any, ...],
        now: float,
        clock: float,
        *row: Any,
    ) -> bool:
        model = self.model.bytes[:]
        # A signal handler that used the Decider meanwhile has replaced the time.
        if tx.old or self.time is not before[2]:
            return False
        if not tx.has_views:
            tx.executescript(_VIEWS)
            tx.has_views = True
        tx.execute(sql, (*before, now, clock, zlib.crc32(model), model, *row))
        self.time, self.clock = now, clock
        return True

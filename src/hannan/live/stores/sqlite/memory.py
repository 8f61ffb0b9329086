"""A Decider in memory, whose single calls leave the database for later.

It has no other worker, and nothing to make durable. So such a call only notes its result, and the
notes are written together before the next transaction.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from hannan.live.ledgers.turns import Ledger
from hannan.live.methods.contextual.keeper import Keeper, Standing, standing
from hannan.live.methods.contextual.memory import MemoryKeeper
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.protocol import PENDING, RESOLVED, Decision
from hannan.live.stores.sqlite.database import Database
from hannan.live.stores.sqlite.transaction import Transaction

_Result = TypeVar("_Result")

_MOST_NOTES = 1000


class _Head(NamedTuple):
    last_id: int
    model: bytearray
    time: float
    clock: float


class MemoryDatabase(Database):
    """`head` is the present one, or None if a transaction may have changed it."""

    def __init__(self) -> None:
        super().__init__(None, "rwc", fsync=False, timeout=0.0)
        self.head: _Head | None = None
        self.unwritten: dict[int, Decision] = {}

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool | None) -> _Result:
        with self.lock:
            if self.unwritten:
                super().run(self._write, self.head, writing=True)
            self.head, self.unwritten = None, {}
            return super().run(work, *args, writing=writing)

    def _write(self, tx: Transaction, head: _Head) -> None:
        tx.overwrite(self.unwritten.values(), *head)


class MemoryLedger(Ledger):
    store: MemoryDatabase
    keeper: MemoryKeeper | None

    def decide(self, request: Request) -> list[Ticket]:
        with self.store.lock:
            single = request.count == 1 and not (request.keys or request.slate)
            tickets = (single and self._note_decision(request)) or self._run(self._decide, request)
        return self._tending(tickets)

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        with self.store.lock:
            noted = len(ids) == 1 and self._note_reward(ids[0], rewards[0])
            outcomes = noted or self._run(self._resolve, ids, rewards)
        return self._tending(outcomes)

    def _run(self, work: Callable[..., _Result], *args: Any) -> _Result:
        result = self.store.run(work, *args, writing=True)
        self.store.head = _Head(self.model.last_id, self.model.bytes[:], self.time, self.clock)
        return result

    def _note_decision(self, request: Request) -> list[Ticket] | None:
        if (begun := self._begin()) is None:
            return None
        (row,) = self.model.draw(request, begun[1], begun[2])
        ticket = Ticket(id=row.id, arm=row.arm, probability=row.probability)
        return [ticket] if self._note(row, *begun) else None

    def _note_reward(self, id: int, reward: float) -> list[Outcome] | None:
        if (begun := self._begin()) is None:
            return None
        row = self.store.unwritten.get(id) or self.store.ready().find(id)
        if row is None or row.status != PENDING:
            return None
        self.model.settle(row, reward, begun[2])
        resolved = Decision._make((*row[:6], RESOLVED, reward, *row[8:]))
        return ["counted"] if self._note(resolved, *begun) else None

    def _begin(self) -> tuple[_Head, float, float] | None:
        """The head, the time and the clock, or None if it is time for a transaction."""
        store, now = self.store, time.time()
        if (head := store.head) is None or len(store.unwritten) >= _MOST_NOTES:
            return None
        clock = head.clock + (now - head.time) if now > head.time else head.clock
        if clock >= store.ready().due:
            return None
        self.model.load(head.last_id, head.model)
        return head, now, clock

    def _note(self, row: Decision, before: _Head, now: float, clock: float) -> bool:
        store, model = self.store, self.model
        head = _Head(model.last_id, model.bytes[:], now, clock)
        # A signal handler that used the Decider meanwhile has replaced the head.
        if store.head is not before:
            return False
        store.head, store.unwritten[row.id] = head, row
        if model.lessons:
            self._record_lessons(None)
        return True

    def _new_keeper(self) -> Keeper:
        return MemoryKeeper(self.settings, self._standing)

    def _record_lessons(self, _: object) -> None:
        assert self.keeper is not None
        self._last_lesson = self.keeper.add_lessons(self.model.lessons)

    def _standing(self) -> Standing:
        with self.store.lock:
            if (head := self.store.head) is None:
                return self.store.run(self._stored_standing, writing=False)
            return standing(self._last_lesson, head.last_id, self.model.roster.names, head.model)

    def _stored_standing(self, tx: Transaction) -> Standing:
        _, last_id, _, _, model = tx.head()
        return standing(self._last_lesson, last_id, tx.arms()[0], model)

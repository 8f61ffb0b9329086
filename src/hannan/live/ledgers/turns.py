"""A Decider's calls, as transactions that take turns on a store.

The store is the only truth: a transaction loads the model from it and stores it back with the
log's rows, so one that fails or is killed leaves nothing to repair, here or in another process.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from hannan.core.random import Role, stream_key
from hannan.live.errors import UnavailableError
from hannan.live.methods.contextual.keeper import SNAPSHOT, Keeper
from hannan.live.model import tickets
from hannan.live.model.model import Model, fits
from hannan.live.model.settings import Settings
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.protocol import PENDING, Decision, Store, Transaction

_Result = TypeVar("_Result")

# The log is read and pruned this many rows at a time, so that decisions go on meanwhile.
SLICE = 10_000
# This blob's edition counts the times that a removed arm was added again, for `winner`.
RETURNS = "returns"


class Ledger:
    """One worker's view of a store. `key` replaces the stored key of the random stream.

    Attributes:
        model: As of this worker's last transaction, and only to be used inside one.
        clock: The store's clock in that transaction.
    """

    model: Model
    settings: Settings

    def __init__(self, store: Store, key: int | None) -> None:
        self.store = store
        self.settings, stored_key = store.run(lambda tx: tx.settings(), writing=False)
        keys = (key, stored_key, stream_key(None, Role.LEARNER))
        self.key = next(key for key in keys if key is not None)
        self.keeper = self._new_keeper() if self.settings.method == "contextual" else None
        self._last_lesson = 0
        self._revision: int | None = None
        # Compiled code is loaded here, while no other process is kept waiting.
        store.run(self._load, writing=False)

    def decide(self, request: Request) -> list[Ticket]:
        if self.keeper is None:
            return self.store.run(self._decide, request, writing=True)
        if (made := self.store.run(self._decide_if_current, request, writing=True)) is None:
            self.keeper.refresh(self.store)
            made = self.store.run(self._decide, request, writing=True)
        return self._tending(made)

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        outcomes = self.store.run(self._resolve, ids, rewards, writing=True)
        return outcomes if self.keeper is None else self._tending(outcomes)

    def add_arm(self, name: str) -> bool:
        return self.store.run(self._add_arm, name, writing=True)

    def remove_arm(self, name: str) -> bool:
        return self.store.run(self._remove_arm, name, writing=True)

    def read(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`work` on the model as it is now, with overdue tickets expired in memory only."""

        def reading(tx: Transaction) -> _Result:
            self._load(tx)
            self.model.age(self.clock)
            return work(tx, self.model)

        if self.keeper is not None:
            self.keeper.refresh(self.store)
        return self.store.run(reading, writing=False)

    def change(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`work` on the model, which is then stored."""

        def changing(tx: Transaction) -> _Result:
            self._load(tx)
            result = work(tx, self.model)
            self._store(tx)
            return result

        return self._tending(self.store.run(changing, writing=True))

    def _tending(self, result: _Result) -> _Result:
        """Refit the contextual model if that is due, now that the call has released its lock."""
        if self.keeper is not None:
            self.keeper.tend(self.store, self._last_lesson, 0)
        return result

    def _decide_if_current(self, tx: Transaction, request: Request) -> list[Ticket] | None:
        """None if another worker has refitted: its snapshot is loaded with no lock held."""
        stale = self.keeper is not None and tx.edition(SNAPSHOT) > self.keeper.number
        return None if stale else self._decide(tx, request)

    def _decide(self, tx: Transaction, request: Request) -> list[Ticket]:
        self._load(tx)
        answers = None
        if request.keys:
            offered = self.model.roster.offer(request.available).names
            request, answers = tickets.new_places(request, tx.keyed, offered)
        rows = self.model.draw(request, self.time, self.clock)
        tx.append(rows)
        self._store(tx)
        if answers is None:
            return [Ticket(id=row.id, arm=row.arm, probability=row.probability) for row in rows]
        new = [(row.id, row.arm, row.probability) for row in rows]
        found = (new[answer] if isinstance(answer, int) else answer for answer in answers)
        return [Ticket(id=id, arm=arm, probability=chance) for id, arm, chance in found]

    def _resolve(
        self, tx: Transaction, ids: Sequence[int], rewards: Sequence[float]
    ) -> list[Outcome]:
        self._load(tx)
        model, outcomes = self.model, list[Outcome]()
        for id, reward in zip(ids, rewards, strict=True):
            row = tx.find(id)
            status, earlier = (row.status, row.reward) if row else (None, None)
            outcomes.append(tickets.outcome(id, status, earlier, reward, model.last_id))
            if row and status == PENDING:
                model.settle(row, reward, self.clock)
                tx.resolve(id, reward)
        self._store(tx)
        return outcomes

    def _add_arm(self, tx: Transaction, name: str) -> bool:
        self._load(tx)
        self._store(tx)
        model = self.model
        if name in model.roster.positions:
            return False
        self.settings.check_arms(len(model.records) + 1)
        if name in model.roster.removed:
            tx.set_blob(RETURNS, tx.edition(RETURNS) + 1, b"")
        tx.add_arm(name, len(model.records))
        tx.set_head(model.last_id, model.with_arm_added())
        tx.revise()
        return True

    def _remove_arm(self, tx: Transaction, name: str) -> bool:
        self._load(tx)
        self._store(tx)
        if (position := self.model.roster.position(name)) is None:
            return False
        tx.remove_arm(name, position)
        tx.set_head(self.model.last_id, self.model.without_arm(position))
        tx.revise()
        return True

    def _load(self, tx: Transaction) -> None:
        revision, last_id, self.time, self.clock, stored = tx.head()
        if revision != self._revision:
            self._revision, arms = None, tx.arms()
            if not fits(self.settings, len(arms[0]), stored):
                raise UnavailableError(f"cannot use {self.store.name}: it is damaged")
            self.model = Model(self.settings, arms, self.key, self.keeper)
            self._revision = revision
        if not self.model.load(last_id, stored):
            self.model.recall(_unswept(tx, last_id))
        self._catch_up(tx, self.clock)

    def _catch_up(self, tx: Transaction, clock: float) -> None:
        settings = self.settings
        for row in tx.expire(clock - settings.expire_after, settings.expired_reward):
            self.model.settle(row, None, clock)

    def _store(self, tx: Transaction) -> None:
        model = self.model
        tx.set_head(model.last_id, model.bytes)
        if model.lessons:
            self._record_lessons(tx)

    def _record_lessons(self, tx: Transaction) -> None:
        tx.add_lessons(self.model.lessons)
        self._last_lesson = tx.last_lesson()

    def _new_keeper(self) -> Keeper:
        return Keeper(self.settings)


def _unswept(tx: Transaction, last_id: int) -> Iterator[Decision]:
    after = tx.swept()
    while rows := tx.decisions(after, last_id, SLICE):
        yield from map(Decision._make, rows)
        after = rows[-1][0]

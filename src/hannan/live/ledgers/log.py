"""A Decider's calls on PostgreSQL, where `decide` and the rewards only write to the log.

The stored model, the head, lags the log. Every so often a worker folds the backlog into it, and
moves the mark of what has been folded in the same transaction, so that nothing counts twice.
"""

import contextlib
import os
import secrets
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from hannan.core.errors import HannanError
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.ledgers.base import STEPS_UNSAVED, Ledger
from hannan.live.ledgers.era import Era
from hannan.live.model import tickets
from hannan.live.model.rows import RESOLVED
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.contents import paged
from hannan.live.stores.postgres.connections import bounded
from hannan.live.stores.postgres.news import Edge, Mark, real
from hannan.live.stores.postgres.snapshot import MAX_AGE, MAX_LAG, OutdatedError, Snapshot
from hannan.live.stores.postgres.store import PostgresStore, Result
from hannan.live.stores.postgres.transaction import Transaction
from hannan.live.stores.protocol import by_call

_Result = TypeVar("_Result")

# A method that keeps examples is told of the rewards at least this often.
_STEPS_UNRECORDED = 128
# The draws of one message. PostgreSQL holds 256 MB in one JSON value, and escapes lengthen a text.
_MOST_CHARACTERS = 2**24


class LogLedger(Ledger):
    store: PostgresStore
    head: Edge
    _mark = Mark()
    _held: Snapshot | None = None
    # A worker knows its next decision's number, which a seeded draw needs, only while it is alone.
    _alone = True

    def decide(self, request: Request) -> list[Ticket]:
        if not request.keys:
            return self._insist(self._decide, request)
        # Only the server knows which keys have tickets, so each distinct one gets a draw.
        return tickets.once_for_each_key(request, {}, lambda rest: self._insist(self._decide, rest))

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        return self._insist(self._resolve, ids, rewards)

    def add_reward(self, ticket: int | str, amount: float, event: str | None) -> Outcome:
        # A call that is sent again must count once, and no user's event has a line break.
        return self._insist(self._add_reward, ticket, amount, event or f"\n{secrets.token_hex()}")

    def _insist(self, call: Callable[..., _Result], *args: Any) -> _Result:
        """`call(snapshot, deadline, *args)`, again for as long as the snapshot proves outdated."""
        deadline = time.monotonic() + bounded(self.store.timeout)
        while time.monotonic() < deadline:
            snapshot = self._snapshot
            try:
                return call(snapshot, deadline, *args)
            except OutdatedError:
                self._held = None
            except HannanError as error:
                # Bad input may be good by now: another worker may just have added the arm.
                if type(error) is not HannanError or self._is_current(snapshot):
                    raise
                self._held = None
        raise UnavailableError(f"cannot use {self.store.name}: it kept changing during the call")

    def _decide(self, snapshot: Snapshot, deadline: float, request: Request) -> list[Ticket]:
        if snapshot.age > MAX_AGE:
            era, asked = self.era, time.monotonic()
            snapshot.hear(news := self.store.news(snapshot.mark, deadline - asked), asked)
            era.tend(news.edge.last_example)
        if not (rows := snapshot.draw(request, seeded=(seeded := self._seeded))):
            return []
        shared: dict[str, Any] = {"revision": snapshot.revision, "since": snapshot.mark.last_id}
        shared |= {"offer": rows[0].offer, "keyed": any(request.keys or ()), "slate": request.slate}
        draws = [(d.arm, d.probability, (d.chances or b"").hex(), d.context, d.key) for d in rows]
        pages = [draws] if request.slate else paged(draws, _MOST_CHARACTERS)
        parts = [shared | {"draws": page} for page in pages]
        parts[0]["alone_at"] = rows[0].number - 1 if seeded else None
        if len(parts) == 1:
            results = [self._submit(snapshot, deadline, **parts[0])]
        else:
            results, self._held = self.store.append_in_parts(parts), None
        if refused := results[0].refused:
            self._alone = self._alone and refused != "company"
            raise OutdatedError
        issued = (
            (result.details and result.details[place]) or (result.id + place, *draw[:2])
            for part, result in zip(parts, results, strict=True)
            for place, draw in enumerate(part["draws"])
        )
        return [Ticket(id=id, arm=arm, probability=float(chance)) for id, arm, chance in issued]

    def _resolve(
        self, snapshot: Snapshot, deadline: float, ids: Sequence[int], rewards: Sequence[float]
    ) -> list[Outcome]:
        tickets.check_range(ids, rewards, snapshot.settings)
        given: dict[int, float] = {}
        for id, reward in zip(ids, rewards, strict=True):  # refuses two rewards for one ticket
            tickets.repeated_reward(id, given.setdefault(id, reward), reward)
        result = self._submit(snapshot, deadline, rewards=sorted(given.items()))
        earlier, outcomes = dict(zip(sorted(given), result.details, strict=True)), list[Outcome]()
        for id, reward in zip(ids, rewards, strict=True):
            (status, was), earlier[id] = earlier[id], (RESOLVED, reward)
            if status is None:
                raise tickets.unknown_ticket(id, result.edge.last_id)
            known = status == RESOLVED
            outcomes.append(tickets.repeated_reward(id, real(was), reward) if known else "counted")
        return outcomes

    def _add_reward(
        self, snapshot: Snapshot, deadline: float, ticket: int | str, amount: float, event: str
    ) -> Outcome:
        low, high = tickets.reward_range(snapshot.settings)
        named = {"key" if isinstance(ticket, str) else "id": ticket, "event": event}
        result = self._submit(snapshot, deadline, amount=amount, low=low, high=high, **named)
        if result.refused == "ticket":
            raise tickets.unknown_ticket(ticket, result.edge.last_id)
        total, earlier = map(real, result.details)
        if result.refused == "sum":
            tickets.new_sum(result.id, total, amount, snapshot.settings)  # words the refusal
        return "counted" if earlier is None else tickets.repeated_event(result.id, earlier, amount)

    def _submit(self, snapshot: Snapshot, deadline: float, **request: Any) -> Result:
        # Draws can be repeated only if what the snapshot has heard does not depend on timing.
        asked, wanted = time.monotonic(), -1 if self._seeded else snapshot.wants_news_after()
        request |= {"revision": snapshot.revision, "mark": snapshot.mark, "news_after": wanted}
        era = self.era  # a later one must not be told where this one's journal ended
        result, news = self.store.submit(request, deadline - asked)
        if result.refused == "revision":
            raise OutdatedError
        if news:
            snapshot.hear(news, asked)
        edge, every = result.edge, self._most_unsaved
        if era.journals:
            every = min(_STEPS_UNRECORDED, 1 + int(edge.count * MAX_LAG))
        # The worker that logs each such step folds. If it dies, the next such worker does.
        if (edge.unsaved + result.added) % every < result.added or (
            news and self._is_overdue(edge)
        ):
            with contextlib.suppress(UnavailableError, MissingError):
                era, edge = self.store.chore(self._fold)
        era.tend(edge.last_example)
        return result

    @property
    def _snapshot(self) -> Snapshot:
        """It is taken when it is first needed, and again after each change of revision."""

        def take(_: Transaction) -> Snapshot:
            (own := self.new_model(self.model.roster.arms)).load(self.model.dumps())
            return Snapshot(own, self.head.revision, self._mark, self.head.clock)

        if (held := self._held) is None or held.process != os.getpid():
            held = self._held = self._run(take, writing=False)
        return held

    @property
    def _seeded(self) -> bool:
        return self._alone and (self._seed_key, self.era.setup.seed_key) != (None, None)

    def _is_current(self, snapshot: Snapshot) -> bool:
        return self.store.news(snapshot.mark, self.store.timeout).edge.revision == snapshot.revision

    def _is_overdue(self, edge: Edge) -> bool:
        """Expiring means storing the model, so the tickets of a large one may wait longer."""
        grace = MAX_AGE * self._most_unsaved / STEPS_UNSAVED
        return edge.oldest < edge.clock - self.settings.expire_after - grace

    def _fold(self, tx: Transaction) -> tuple[Era, Edge]:
        self._load(tx)
        if tx.head.unsaved >= self._most_unsaved or self._is_overdue(tx.head):
            self._expire(tx)
        elif self.era.journals:
            self._record(tx)
            tx.set_recorded()
        return self.era, self.head

    def _load(self, tx: Transaction) -> None:
        tx.lock_head()
        mark, self._mark = self._mark, Mark()  # void until the end, should anything fail
        if tx.head.revision != self._revision:
            self.head, mark = tx.head, Mark()
            self._rebuild(tx)
        while True:
            (news := tx.news_after(mark)).tell(self.model)
            if news.model is not None:
                self._note_size(news.model)
            self.head, mark = news.edge, news.end
            if news.complete:
                break
        self._mark = mark
        if self.era.journals:
            for rows, rewards, *_ in by_call(tx.unrecorded()):
                self.era.method.settled(self.model, rows, rewards)
        # A worker's next decision then agrees with whatever it has just read or changed.
        if held := self._held:
            held.discard()

    def _expire(self, tx: Transaction) -> None:
        if rows := tx.expire(self._cutoff):
            self._mark = Mark()
            self.model.settle(rows, None, self.head.clock)
        self._save(tx)

    def _store_model(self, tx: Transaction, data: bytes) -> None:
        # Should the commit fail, no head will have this edition.
        self._mark = tx.set_model(data, self.model.count)

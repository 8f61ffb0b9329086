"""A Decider's calls on PostgreSQL, where `decide` and `resolve` only write to the log.

The stored model, the head, lags the log. Every so often a worker folds the backlog into it, and
moves the mark of what has been folded in the same transaction, so that nothing counts twice.
"""

import os
import time
from collections.abc import Sequence
from typing import Any, TypeVar

from hannan.core.errors import HannanError
from hannan.live.ledgers.turns import Ledger
from hannan.live.methods.contextual.keeper import SNAPSHOT
from hannan.live.model import tickets
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.postgres.news import News
from hannan.live.stores.postgres.snapshot import MAX_AGE, MAX_LAG, Snapshot
from hannan.live.stores.postgres.store import Impatient, PostgresStore, Result
from hannan.live.stores.protocol import Decision, Keyed

_Result = TypeVar("_Result")

# The worker that logs each such decision or reward folds. If it dies, any other does so later.
_FOLD_EVERY = 128
_ABANDONED = 4 * _FOLD_EVERY


class PostgresLedger(Ledger):
    store: PostgresStore
    _held: Snapshot | None = None

    def __init__(self, store: PostgresStore, key: int | None) -> None:
        self._seed = key
        super().__init__(store, key)

    def decide(self, request: Request) -> list[Ticket]:
        places: Sequence[Any] = range(request.count)
        if request.keys:
            # Only the server knows which keys have tickets, so each distinct one gets a draw.
            request, places = tickets.new_places(request, lambda _: None, ())
        issued = [
            Ticket(id=id, arm=arm, probability=float(probability))
            for id, arm, probability in self._append(request)
        ]
        return [issued[place] for place in places]

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        order = sorted(range(len(ids)), key=ids.__getitem__)
        pairs = [(ids[place], rewards[place]) for place in order]
        result = self._submit(rewards=pairs, life=repr(self.settings.expire_after))
        earlier = dict(zip(order, result.details, strict=True))
        return [
            tickets.outcome(id, status, was and float(was), reward, result.last_id)
            for place, (id, reward) in enumerate(zip(ids, rewards, strict=True))
            for status, was in [earlier[place]]
        ]

    @property
    def _snapshot(self) -> Snapshot:
        if self._held is None or self._held.process != os.getpid():
            self._held = Snapshot(self.settings, self._seed, self.keeper)
        return self._held

    def _append(self, request: Request) -> list[Keyed]:
        snapshot = self._snapshot
        while True:
            revision, rows = self._draw(request)
            if not rows:
                return []
            draws = [
                (row.arm, row.probability, (row.chances or b"").hex(), row.context, row.key)
                for row in rows
            ]
            result = self._submit(
                draws=draws,
                offer=rows[0].offer,
                keyed=any(request.keys or ()),
                slate=request.slate,
                revision=revision,
                since=snapshot.durable_id,
                alone_at=rows[0].id - 1 if snapshot.seeded else None,
            )
            if not result.refused:
                return _issued(rows, result)
            if result.refused == "company":
                snapshot.seeded = False

    def _draw(self, request: Request) -> tuple[int | None, list[Decision]]:
        snapshot = self._snapshot
        if snapshot.age <= MAX_AGE:
            try:
                return snapshot.draw(request)
            except HannanError:
                pass  # another worker may just have added the arm that is asked for
        if self._neglected(self._refresh()):
            self._fold()
            self._refresh()
        return snapshot.draw(request)

    def _refresh(self) -> News:
        while True:
            asked = time.monotonic()
            news = self.store.news(self._snapshot.mark)
            if self._snapshot.hear(news, asked):
                self._tend(news)
                return news

    def _submit(self, **request: Any) -> Result:
        snapshot, asked = self._snapshot, time.monotonic()
        request["known"] = snapshot.mark
        result, news = self.store.submit(request, snapshot.wants_news_after())
        if not result.refused:
            snapshot.durable_id = result.last_id
        if news:
            snapshot.hear(news, asked)
            self._tend(news)
        if self._is_my_turn("draws" in request, result) or (news and self._neglected(news)):
            self._fold()
        return result

    def _is_my_turn(self, deciding: bool, result: Result) -> bool:
        count, every = result.last_id if deciding else result.last_reward, _FOLD_EVERY
        # The contextual method learns only from what has been folded.
        if self.keeper and (not deciding or self.settings.expired_reward is not None):
            every = min(every, 1 + int(count * MAX_LAG))
        return count % every < result.added

    def _neglected(self, news: News) -> bool:
        overdue = news.clock - self.settings.expire_after - MAX_AGE
        return news.unfolded > _ABANDONED or (news.oldest is not None and news.oldest < overdue)

    def _fold(self) -> None:
        def fold(tx: Any) -> None:
            self._load(tx)
            self._store(tx)

        self.store.tidy_up(fold)
        self._tending(None)

    def _tending(self, result: _Result) -> _Result:
        if self.keeper:
            self.keeper.tend(Impatient(self.store), self._last_lesson, 0)
        return result

    def _tend(self, news: News) -> None:
        if self.keeper:
            edition = (news.editions or {}).get(SNAPSHOT, 0)
            self.keeper.tend(Impatient(self.store), news.last_lesson, edition)

    def _catch_up(self, tx: Any, clock: float) -> None:
        for news in tx.backlog():
            news.tell(self.model)
        super()._catch_up(tx, clock)
        # A worker's next decision then agrees with whatever it has just read or changed.
        if self._held is not None:
            self._held.discard()


def _issued(rows: list[Decision], result: Result) -> list[Keyed]:
    """The id, arm and probability of the ticket that each draw ended with."""
    if result.details is None:
        first = result.last_id - len(rows) + 1
        return [(id, row.arm, row.probability) for id, row in enumerate(rows, first)]
    keyless, keyed = iter(result.details[0] or ()), result.details[1]
    return [next(keyless) if row.key is None else keyed[row.key] for row in rows]

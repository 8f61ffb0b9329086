"""A Decider's calls on PostgreSQL, where `decide` and the rewards only write to the log.

The stored model, the head, lags the log. Every so often a worker folds the backlog into it, and
moves the mark of what has been folded in the same transaction, so that nothing counts twice.
"""

import contextlib
import os
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hannan.core.errors import HannanError
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.ledgers.base import Ledger
from hannan.live.model import tickets
from hannan.live.model.method import Method
from hannan.live.model.model import Model
from hannan.live.model.rows import RESOLVED, Decision
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.postgres.connections import bounded
from hannan.live.stores.postgres.news import Mark, News, real
from hannan.live.stores.postgres.snapshot import MAX_AGE, MAX_LAG, Snapshot
from hannan.live.stores.postgres.store import PostgresStore, Result
from hannan.live.stores.postgres.transaction import Transaction

# The model is stored after so many decisions and rewards, or one for each so many of its bytes.
_STEPS_UNSAVED, _BYTES_A_STEP = 256, 512
# A method that keeps examples is told of the rewards at least this often.
_STEPS_UNRECORDED = 128
# The draws of one message. PostgreSQL holds 256 MB in one JSON value, and escapes lengthen a text.
_MOST_CHARACTERS = 2**24


class LogLedger(Ledger):
    store: PostgresStore
    _mark = Mark()
    _most_unsaved = _STEPS_UNSAVED
    # The process that took the snapshot, whose lock a forked child must not wait for.
    _held: tuple[int, Snapshot] | None = None
    # A worker knows its next decision's number, which a seeded draw needs, only while it is alone.
    _alone = True
    _overdue = False

    def decide(self, request: Request) -> list[Ticket]:
        if not request.keys:
            return self._insist(self._decide, request)  # type: ignore[no-any-return]
        # Only the server knows which keys have tickets, so each distinct one gets a draw.
        distinct, places = tickets.new_places(request, lambda _: (), ())
        issued = self._insist(self._decide, distinct)
        return [issued[place] for place in places]

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        return self._insist(self._resolve, ids, rewards)  # type: ignore[no-any-return]

    def add_reward(self, ticket: int | str, amount: float, event: str | None) -> Outcome:
        # A call that is sent again must count once, and no user's event has a line break.
        named = event or f"\n{secrets.token_hex()}"
        return self._insist(self._add_reward, ticket, amount, named)  # type: ignore[no-any-return]

    def _insist(self, call: Callable[..., Any], *args: Any) -> Any:
        """`call(snapshot, timeout, *args)`, again while it gives None for an outdated snapshot."""
        deadline = time.monotonic() + bounded(self.store.timeout)
        while (timeout := deadline - time.monotonic()) > 0:
            if (result := call(self._snapshot, timeout, *args)) is not None:
                return result
        raise UnavailableError(f"cannot use {self.store.name}: it kept changing during the call")

    def _decide(self, snapshot: Snapshot, timeout: float, request: Request) -> list[Ticket] | None:
        seeded = self._seeded
        if snapshot.age > MAX_AGE:
            asked = time.monotonic()
            self._hear(snapshot, self.store.news(snapshot.mark, timeout), asked)
            self.era.tend(self._last_example)
            timeout -= time.monotonic() - asked
        try:
            rows = snapshot.draw(request, seeded=seeded)
        except HannanError:
            if self._is_outdated(snapshot):  # another worker may just have added the arm
                return None
            raise
        if not rows:
            return rows  # type: ignore[return-value]
        shared = {"offer": rows[0].offer, "keyed": any(request.keys or ()), "slate": request.slate}
        shared |= {"since": snapshot.mark.last_id, "revision": snapshot.revision}
        parts = [shared | {"draws": draws} for draws in _in_parts(rows, whole=request.slate)]
        if seeded:
            parts[0] |= {"alone_at": rows[0].number - 1}
        if len(parts) == 1:
            results = [self._submit(snapshot, timeout, **parts[0])]
        else:
            results = self.store.append_in_parts(parts)
            self._held = None
        if results[0].refused == "company":
            self._alone = False
        if results[0].refused:
            return None
        return [
            Ticket(id=id, arm=arm, probability=float(probability))
            for part, result in zip(parts, results, strict=True)
            for place, draw in enumerate(part["draws"])
            for id, arm, probability in [
                (result.details and result.details[place]) or (result.id + place, *draw[:2])
            ]
        ]

    def _resolve(
        self, snapshot: Snapshot, timeout: float, ids: Sequence[int], rewards: Sequence[float]
    ) -> list[Outcome] | None:
        try:
            tickets.check_range(ids, rewards, snapshot.settings)
        except HannanError:
            if self._is_outdated(snapshot):
                return None
            raise
        given: dict[int, float] = {}
        for id, reward in zip(ids, rewards, strict=True):
            tickets.outcome(id, RESOLVED, given.setdefault(id, reward), reward, id)
        result = self._submit(snapshot, timeout, rewards=sorted(given.items()))
        if result.refused == "revision":
            return None
        earlier, outcomes = dict(zip(sorted(given), result.details, strict=True)), []
        for id, reward in zip(ids, rewards, strict=True):
            (status, was), earlier[id] = earlier[id], (RESOLVED, reward)
            outcomes.append(tickets.outcome(id, status, real(was), reward, result.edge.last_id))
        return outcomes

    def _add_reward(
        self, snapshot: Snapshot, timeout: float, ticket: int | str, amount: float, event: str
    ) -> Outcome | None:
        low, high = snapshot.settings.feedback_range or tickets._WIDEST_RANGE
        named = {"key" if isinstance(ticket, str) else "id": ticket, "low": low, "high": high}
        result = self._submit(snapshot, timeout, amount=amount, event=event, **named)
        if result.refused == "revision":
            return None
        if result.refused == "ticket" and isinstance(ticket, str):
            raise tickets.unknown_key()
        if result.refused == "ticket":
            raise tickets.unknown_ticket(result.id, result.edge.last_id)
        total, earlier = result.details
        if result.refused == "sum":
            tickets.new_sum(result.id, real(total), amount, snapshot.settings)
        return (
            "counted"
            if earlier is None
            else tickets.repeated_event(result.id, float(earlier), amount)
        )

    @property
    def _snapshot(self) -> Snapshot:
        """It is taken when it is first needed, and again after each change of revision."""

        def take(tx: Any, model: Model) -> tuple[int, Snapshot]:
            marks = self.head.revision, self._mark, self.head.clock, time.monotonic()
            own = Model(
                model.settings, model.roster.arms, self.stream_key(self.setup), model.method
            )
            own.load(model.dumps())
            return os.getpid(), Snapshot(own, *marks)

        if (held := self._held) is None or held[0] != os.getpid():
            held = self._held = self.look(take)
            self.era.tend(self._last_example)
        return held[1]

    def _is_outdated(self, snapshot: Snapshot) -> bool:
        self._held = None
        return self._snapshot.revision != snapshot.revision

    def _submit(self, snapshot: Snapshot, timeout: float, **request: Any) -> Result:
        # Draws can be repeated only if what the snapshot has heard does not depend on timing.
        asked, wanted = time.monotonic(), -1 if self._seeded else snapshot.wants_news_after()
        request |= {"revision": snapshot.revision, "mark": snapshot.mark, "news_after": wanted}
        result, news = self.store.submit(request, timeout)
        if result.refused == "revision":
            self._held = None
            return result
        self._last_example = result.edge.last_example
        if news:
            self._hear(snapshot, news, asked)
        every = self._most_unsaved
        if self._keeps_examples:
            every = min(_STEPS_UNRECORDED, 1 + int(result.edge.count * MAX_LAG))
        # The worker that logs each such step folds. If it dies, the next such worker does.
        my_turn = (result.edge.unsaved + result.added) % every < result.added
        if not result.refused and (my_turn or self._overdue):
            self._overdue = False
            self._fold()
        self.era.tend(self._last_example)
        return result

    def _hear(self, snapshot: Snapshot, news: News, asked: float) -> None:
        self._last_example = news.edge.last_example
        if news.edge.revision != snapshot.revision:
            self._held = None
            snapshot.discard()
        snapshot.hear(news, asked)
        self._overdue = self._is_overdue(news)

    def _is_overdue(self, news: News) -> bool:
        """Expiring means storing the model, so the tickets of a large one may wait longer."""
        grace = MAX_AGE * self._most_unsaved / _STEPS_UNSAVED
        cutoff = news.edge.clock - self.settings.expire_after - grace
        return news.oldest is not None and news.oldest < cutoff

    @property
    def _seeded(self) -> bool:
        return self._alone and (self._seed_key, self.setup.seed_key) != (None, None)

    @property
    def _keeps_examples(self) -> bool:
        return type(self.era.method).record is not Method.record

    def _fold(self) -> None:
        def fold(tx: Transaction) -> None:
            self._load(tx)
            news = tx.heard
            if news.edge.unsaved >= self._most_unsaved or self._is_overdue(news):
                self._expired(tx, tx.expire(self.head.clock - self.settings.expire_after))
                self._save(tx)
            elif self._keeps_examples:
                self._record(tx)
                tx.set_recorded()

        with contextlib.suppress(UnavailableError, MissingError):
            self.store.chore(fold, writing=True)

    def _catch_up(self, tx: Transaction, rebuilt: bool) -> None:
        model, mark, self._mark = self.model, Mark() if rebuilt else self._mark, Mark()
        while True:
            (news := tx.news_after(mark)).tell(model)
            if news.model is not None:
                self._note_size(news.model)
            mark = news.end
            if news.complete:
                break
        self._mark = mark
        self.head = self.head._replace(last_id=mark.last_id, clock=float(news.edge.clock))
        if self._keeps_examples:
            for settlement in tx.unrecorded():
                model.method.settled(model, *settlement[:3])
        # A worker's next decision then agrees with whatever it has just read or changed.
        if held := self._held:
            held[1].discard()

    def _expired(self, tx: Transaction, rows: Sequence[Decision]) -> None:
        if rows:
            self._mark = Mark()
            self.model.settle(rows, None, self.head.clock)

    def _save(self, tx: Transaction) -> None:
        self._record(tx)
        self._note_size(data := self.model.dumps())
        # Should the commit fail, no head will have this edition.
        self._mark = tx.set_model(data, self.model.count)

    def _note_size(self, data: bytes) -> None:
        self._most_unsaved = max(_STEPS_UNSAVED, len(data) // _BYTES_A_STEP)


def _in_parts(rows: Sequence[Decision], *, whole: bool) -> Iterator[list[tuple[Any, ...]]]:
    """The draws as `hannan.append` takes them, in as many lists as they need messages."""
    draws, room = list[tuple[Any, ...]](), _MOST_CHARACTERS
    for row in rows:
        if room < 0 and not whole:
            yield draws
            draws, room = [], _MOST_CHARACTERS
        draws.append(
            (row.arm, row.probability, chances := (row.chances or b"").hex(), row.context, row.key)
        )
        room -= 50 + len(row.arm) + len(chances) + len(row.context or "") + len(row.key or "")
    yield draws

"""A Decider's calls on PostgreSQL, where `decide` and the rewards only write to the log.

The stored model, the head, lags the log. Every so often a worker folds the backlog into it, and
moves the mark of what has been folded in the same transaction, so that nothing counts twice.
"""

import contextlib
import os
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from hannan.core.errors import HannanError
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.ledgers.base import Ledger
from hannan.live.model import tickets
from hannan.live.model.method import Method
from hannan.live.model.model import Model
from hannan.live.model.rows import RESOLVED, Decision
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.postgres.connections import bounded
from hannan.live.stores.postgres.news import Edge, Mark, real
from hannan.live.stores.postgres.snapshot import MAX_AGE, MAX_LAG, OutdatedError, Snapshot
from hannan.live.stores.postgres.store import PostgresStore, Result
from hannan.live.stores.postgres.transaction import Transaction

_Result = TypeVar("_Result")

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

    def decide(self, request: Request) -> list[Ticket]:
        if not request.keys:
            return self._insist(self._decide, request)
        # Only the server knows which keys have tickets, so each distinct one gets a draw.
        distinct, places = tickets.new_places(request, lambda _: (), ())
        issued = self._insist(self._decide, distinct)
        return [issued[place] for place in places]  # type: ignore[index]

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
            asked = time.monotonic()
            snapshot.hear(news := self.store.news(snapshot.mark, deadline - asked), asked)
            self.era.tend(news.edge.last_example)
        if not (rows := snapshot.draw(request, seeded=(seeded := self._seeded))):
            return []
        shared: dict[str, Any] = {"revision": snapshot.revision, "since": snapshot.mark.last_id}
        shared |= {"offer": rows[0].offer, "keyed": any(request.keys or ()), "slate": request.slate}
        parts = [shared | {"draws": draws} for draws in _in_parts(rows, whole=request.slate)]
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
            tickets.outcome(id, RESOLVED, given.setdefault(id, reward), reward, id)
        result = self._submit(snapshot, deadline, rewards=sorted(given.items()))
        earlier, outcomes = dict(zip(sorted(given), result.details, strict=True)), []
        for id, reward in zip(ids, rewards, strict=True):
            (status, was), earlier[id] = earlier[id], (RESOLVED, reward)
            outcomes.append(tickets.outcome(id, status, real(was), reward, result.edge.last_id))
        return outcomes

    def _add_reward(
        self, snapshot: Snapshot, deadline: float, ticket: int | str, amount: float, event: str
    ) -> Outcome:
        low, high = tickets.reward_range(snapshot.settings)
        named = {"key" if (keyed := isinstance(ticket, str)) else "id": ticket, "event": event}
        result = self._submit(snapshot, deadline, amount=amount, low=low, high=high, **named)
        if result.refused == "ticket":
            unknown = tickets.unknown_ticket(result.id or 0, result.edge.last_id)
            raise tickets.unknown_key() if keyed else unknown
        total, earlier = map(real, result.details)
        if result.refused == "sum":
            tickets.new_sum(result.id, total, amount, snapshot.settings)  # words the refusal
        return "counted" if earlier is None else tickets.repeated_event(result.id, earlier, amount)

    def _submit(self, snapshot: Snapshot, deadline: float, **request: Any) -> Result:
        # Draws can be repeated only if what the snapshot has heard does not depend on timing.
        asked, wanted = time.monotonic(), -1 if self._seeded else snapshot.wants_news_after()
        request |= {"revision": snapshot.revision, "mark": snapshot.mark, "news_after": wanted}
        result, news = self.store.submit(request, deadline - asked)
        if result.refused == "revision":
            raise OutdatedError
        if news:
            snapshot.hear(news, asked)
        edge, every, self._last_example = result.edge, self._most_unsaved, result.edge.last_example
        if self._keeps_examples:
            every = min(_STEPS_UNRECORDED, 1 + int(edge.count * MAX_LAG))
        # The worker that logs each such step folds. If it dies, the next such worker does.
        if (edge.unsaved + result.added) % every < result.added or (
            news and self._is_overdue(edge)
        ):
            with contextlib.suppress(UnavailableError, MissingError):
                self.store.chore(self._fold, writing=True)
        self.era.tend(self._last_example)
        return result

    @property
    def _snapshot(self) -> Snapshot:
        """It is taken when it is first needed, and again after each change of revision."""

        def take(_: Any, model: Model) -> tuple[int, Snapshot]:
            key, head = self.stream_key(self.setup), self.head
            (own := Model(model.settings, model.roster.arms, key, model.method)).load(model.dumps())
            return os.getpid(), Snapshot(own, head.revision, self._mark, head.clock)

        if (held := self._held) is None or held[0] != os.getpid():
            held = self._held = self.look(take)
            self.era.tend(self._last_example)
        return held[1]

    @property
    def _seeded(self) -> bool:
        return self._alone and (self._seed_key, self.setup.seed_key) != (None, None)

    @property
    def _keeps_examples(self) -> bool:
        return type(self.era.method).record is not Method.record

    def _is_current(self, snapshot: Snapshot) -> bool:
        return self.store.news(snapshot.mark, self.store.timeout).edge.revision == snapshot.revision

    def _is_overdue(self, edge: Edge) -> bool:
        """Expiring means storing the model, so the tickets of a large one may wait longer."""
        grace = MAX_AGE * self._most_unsaved / _STEPS_UNSAVED
        return edge.oldest < edge.clock - self.settings.expire_after - grace

    def _fold(self, tx: Transaction) -> None:
        self._load(tx)
        if tx.edge.unsaved >= self._most_unsaved or self._is_overdue(tx.edge):
            self._expired(tx, tx.expire(self.head.clock - self.settings.expire_after))
            self._save(tx)
        elif self._keeps_examples:
            self._record(tx)
            tx.set_recorded()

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
        self.head = self.head._replace(last_id=mark.last_id, clock=news.edge.clock)
        if self._keeps_examples:
            for settlement in tx.unrecorded():
                model.method.settled(model, *settlement[:2])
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
        chances = (row.chances or b"").hex()
        draws.append((row.arm, row.probability, chances, row.context, row.key))
        room -= 50 + len(row.arm) + len(chances) + len(row.context or "") + len(row.key or "")
    yield draws

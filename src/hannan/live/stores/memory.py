"""A Decider in one process's memory. `stores.protocol` says what each method does."""

import bisect
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from hannan.core.errors import HannanError
from hannan.live.errors import UnavailableError
from hannan.live.model.rows import EXPIRED, PENDING, RESOLVED, Arm, Decision, Example, Keyed
from hannan.live.model.tickets import MAX_ID
from hannan.live.stores.contents import Contents
from hannan.live.stores.protocol import EXPIRY_SLICE, Head, Settlement, clock_at

_Result = TypeVar("_Result")

_ABSENT = object()
# A named tuple's own constructor takes three times as long.
_new = tuple.__new__
_STATUS, _REWARD = map(Decision._fields.index, ("status", "reward"))


class MemoryStore:
    """It is its own transaction. Every change notes how to undo it, in case the call fails."""

    name, address = "the Decider in memory", None

    def __init__(self, new: Contents) -> None:
        self._lock, self._process = threading.RLock(), os.getpid()
        self._closed = self._busy = False
        self._undo: list[tuple[Any, ...]] = []
        self._committed: Callable[[], None] = _nothing
        # The last id, the time, the clock and the steps, as of the last call to `advance`.
        self._reached = 0, 0.0, 0.0, 0
        self._revision, self._oldest, self._saved_steps = 0, 0.0, 0
        self._setup, self._arms = new.setup, {arm.name: arm for arm in new.arms}
        self.clear()

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool) -> _Result:
        if self._process != os.getpid():
            raise HannanError("a Decider in memory cannot be shared with a fork; give it a path")
        with self._lock:
            if self._closed:
                raise UnavailableError("this Decider is closed")
            if self._busy:
                raise HannanError(
                    "a Decider cannot be called by a signal handler that interrupted it"
                )
            before, undo = self._reached, self._undo
            try:
                self._busy, self._committed = True, _nothing
                undo.clear()
                result = work(self, *args)
            except BaseException:
                for change, *how in reversed(undo):
                    change(*how)
                self._reached = before
                raise
            finally:
                self._busy = False
            self._committed()
            return result

    chore = run

    def sync(self) -> None:
        """There is no disk."""

    scrub = sync

    def check(self) -> None:
        self.run(_nothing, writing=True)

    def tidy(self, keys: bool) -> None:
        def unpruned(_: object) -> None:
            rows, held = self._rows, self._keys.items()
            examples = self._examples.items()
            self._set(_examples={at: one for at, one in examples if not one.id or one.id in rows})
            if keys:
                kept = ((key, [one for one in tickets if one.id in rows]) for key, tickets in held)
                self._set(_keys={key: tickets for key, tickets in kept if tickets})

        self.run(unpruned, writing=True)

    def close(self) -> None:
        self._closed = True

    delete = close

    def head(self) -> Head:
        last_id, then, clock, steps = self._reached
        now = self._time = time.time()
        clock = self._clock = clock_at(now, then, clock)
        examples, saved = self._last_example, self._saved_steps
        fields = self._revision, last_id, now, clock, self._oldest, examples, steps, saved
        return _new(Head, fields)

    def advance(self, last_id: int, steps: int, committed: Callable[[], None]) -> None:
        self._reached, self._committed = (last_id, self._time, self._clock, steps), committed

    def revise(self) -> int:
        self._set(_revision=secrets.randbits(63))
        return self._revision

    def setup(self) -> str:
        return self._setup

    def set_setup(self, text: str) -> None:
        self._set(_setup=text)

    def arms(self) -> list[Arm]:
        return sorted(self._arms.values(), key=lambda arm: arm.serial)

    def put_arms(self, arms: Sequence[Arm]) -> None:
        for arm in arms:
            self._put(self._arms, arm.name, arm)

    def drop_arms(self, names: Sequence[str]) -> None:
        for name in names:
            self._put(self._arms, name, _ABSENT)

    def model(self) -> tuple[int, bytes]:
        return self._model

    def set_model(self, data: bytes) -> None:
        last_id, _, _, steps = self._reached
        self._set(_model=(last_id, data), _saved_steps=steps, _settlements={})

    def append(self, decisions: Sequence[Decision]) -> None:
        self._undo.append((self._truncate, len(self._ids)))
        for row in decisions:
            self._ids.append(row.id)
            self._rows[row.id] = row

    def decisions(self, after: int, last: int, limit: int) -> Sequence[Decision]:
        start = bisect.bisect_right(self._ids, after)
        return [self._rows[id] for id in self._ids[start : start + limit] if id <= last]

    def find(self, ids: Sequence[int]) -> dict[int, Decision]:
        return self._rows

    def resolve(self, rows: Sequence[Decision], rewards: Sequence[float]) -> None:
        for place, row in enumerate(rows):
            fields = list(row)
            fields[_STATUS], fields[_REWARD] = RESOLVED, rewards[place]
            self._undo.append((_place, self._rows, row.id, row))
            self._rows[row.id] = _new(Decision, fields)

    def expire(self, cutoff: float) -> Sequence[Decision]:
        start, overdue = bisect.bisect_right(self._ids, self._swept), []
        swept, oldest = self._swept, self._clock
        for at in range(start, len(self._ids)):
            row = self._rows[self._ids[at]]
            if (row.status == PENDING and row.clock > cutoff) or at == start + EXPIRY_SLICE:
                oldest = row.clock
                break
            if row.status == PENDING:
                overdue.append(row)
                self._put(self._rows, row.id, row._replace(status=EXPIRED))
            swept = row.id
        self._set(_swept=swept, _oldest=oldest)
        return overdue

    def add_settlement(self, step: int, settlement: Settlement) -> None:
        self._undo.append((_place, self._settlements, step, _ABSENT))
        self._settlements[step] = settlement

    def settlements(self, after: int) -> Iterable[Settlement]:
        return [settlement for step, settlement in self._settlements.items() if step >= after]

    def keyed(self, key: str) -> Sequence[Keyed]:
        return self._keys.get(key, ())

    def set_keyed(self, key: str, tickets: Sequence[Keyed]) -> None:
        self._put(self._keys, key, tickets)

    def event(self, id: int, event: str) -> float | None:
        return self._events.get(id, {}).get(event)

    def add_event(self, id: int, event: str, amount: float) -> None:
        if id not in self._events:
            self._put(self._events, id, {})
        self._put(self._events[id], event, amount)

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        rows = self.decisions(after, MAX_ID, limit)
        old = [row for row in rows if row.number <= last and row.clock <= clock]
        gone = {row.id for row in old if row.status != PENDING}
        for id in gone:
            self._put(self._rows, id, _ABSENT)
            self._put(self._events, id, _ABSENT)
        start, ids = bisect.bisect_right(self._ids, after), [row.id for row in rows]
        kept = [id for id in ids if id not in gone]
        self._undo.append((self._ids.__setitem__, slice(start, start + len(kept)), ids))
        self._ids[start : start + len(ids)] = kept
        return old[-1].id if old else None, len(gone)

    def forget(self, key: str) -> int:
        ids = {ticket.id for ticket in self.keyed(key)}
        self._put(self._keys, key, _ABSENT)
        for id in ids & self._rows.keys():
            self._put(self._rows, id, self._rows[id]._replace(context=None, key=None))
        self._set(_examples={at: one for at, one in self._examples.items() if one.id not in ids})
        return len(ids)

    def clear(self) -> None:
        self._undo.append((vars(self).update, vars(self).copy()))
        self._ids: list[int] = []
        self._rows: dict[int, Decision] = {}
        self._keys: dict[str, Sequence[Keyed]] = {}
        self._events: dict[int, dict[str, float]] = {}
        self._settlements: dict[int, Settlement] = {}
        self._examples: dict[int, Example] = {}
        self._blobs: dict[str, tuple[int, bytes]] = {}
        self._model, self._swept, self._dropped, self._last_example = (0, b""), 0, 0, 0

    def add_examples(self, examples: Sequence[Example]) -> None:
        new = dict(enumerate(examples, self._last_example + 1))
        self._undo.append((_remove, self._examples, new))
        self._examples |= new
        self._set(_last_example=self._last_example + len(examples))

    def last_example(self) -> int:
        return self._last_example

    def examples(self, after: int, through: int) -> Sequence[Example]:
        found = filter(None, map(self._examples.get, range(after + 1, through + 1)))
        return [
            one if one.context else _new(Example, (*one[:-1], self._rows[one.id].context or "{}"))
            for one in found
            if one.context or one.id in self._rows
        ]

    def drop_examples(self, through: int) -> None:
        for place in range(self._dropped + 1, (through := min(through, self.last_example())) + 1):
            self._put(self._examples, place, _ABSENT)
        self._set(_dropped=max(through, self._dropped))

    def edition(self, name: str) -> int:
        return self._blobs.get(name, (0, b""))[0]

    def blob(self, name: str) -> tuple[int, bytes] | None:
        return self._blobs.get(name)

    def set_blob(self, name: str, edition: int, data: bytes) -> bool:
        if newer := name not in self._blobs or edition > self.edition(name):
            self._put(self._blobs, name, (edition, data))
        return newer

    def _put(self, table: dict[Any, Any], key: Any, value: Any) -> None:
        self._undo.append((_place, table, key, table.get(key, _ABSENT)))
        _place(table, key, value)

    def _set(self, **fields: Any) -> None:
        for name, value in fields.items():
            self._put(vars(self), name, value)

    def _truncate(self, length: int) -> None:
        while len(self._ids) > length:
            self._rows.pop(self._ids.pop(), None)


def _place(table: dict[Any, Any], key: Any, value: Any) -> None:
    if value is _ABSENT:
        table.pop(key, None)
    else:
        table[key] = value


def _remove(table: dict[Any, Any], keys: Iterable[Any]) -> None:
    for key in keys:
        table.pop(key, None)


def _nothing(*_: object) -> None:
    """What follows a commit, unless the ledger has asked for more."""

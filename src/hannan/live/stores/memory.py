"""A Decider in one process's memory. `stores.protocol` says what each method does."""

import bisect
import itertools
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from hannan.core.errors import HannanError
from hannan.live.errors import UnavailableError
from hannan.live.model.rows import EXPIRED, PENDING, RESOLVED, Arm, Decision, Example, Keyed
from hannan.live.stores.contents import Contents
from hannan.live.stores.protocol import (
    EXPIRY_SLICE,
    Head,
    Settlement,
    Store,
    TurnTransaction,
    stored_fields,
)

_Result = TypeVar("_Result")

_STATUS, _REWARD = map(Decision._fields.index, ("status", "reward"))


class MemoryStore(TurnTransaction, Store):
    """It is its own transaction. Every change notes how to undo it, in case the call fails."""

    name, address = "the Decider in memory", None

    def __init__(self, new: Contents) -> None:
        self._lock, self._process = threading.RLock(), os.getpid()
        self._closed = self._busy = False
        self._undo: list[tuple[dict[Any, Any], Any, Any]] = []
        self.head, self._arms = Head(), dict(new.arms)
        self._values: dict[str, Any] = {"setup": new.setup, "model": (0, b""), "dropped": 0}
        self._ids: list[int] = []  # in order, with those of deleted rows until `scrub`
        self._rows: dict[int, Decision] = {}
        self._settlements: dict[int, Settlement] = {}
        self._keys: dict[str, Sequence[Keyed]] = {}
        self._events: dict[int, dict[str, float]] = {}
        self._examples: dict[int, Example] = {}  # each shares its ticket's context
        self._blobs: dict[str, tuple[int, bytes]] = {}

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
            before = stored_fields(self.head)
            self._undo.clear()
            try:
                self._busy = True
                result = work(self, *args)
                self.head.tentative = False
            except BaseException:
                self._roll_back(Head(*before))
                raise
            finally:
                self._busy = False
            return result

    def check(self) -> None:
        self.run(lambda _: None, writing=True)

    def scrub(self) -> None:
        with self._lock:
            self._undo.clear()
            if len(self._ids) > len(self._rows):
                self._ids = sorted(self._rows)

    def close(self) -> None:
        self._closed = True

    delete = close

    def setup(self) -> str:
        return str(self._values["setup"])

    def set_setup(self, text: str) -> None:
        self._put(self._values, "setup", text)

    def arms(self) -> list[Arm]:
        return sorted(self._arms.values(), key=lambda arm: arm.serial)

    def put_arms(self, arms: Mapping[str, Arm | None]) -> None:
        for name, arm in arms.items():
            self._put(self._arms, name, arm)

    def model(self) -> Any:
        return self._values["model"]

    def set_model(self, data: bytes) -> None:
        self._put(self._values, "model", (self.head.last_id, data))
        self._drop(self._settlements, [*self._settlements])

    def append(self, decisions: Sequence[Decision]) -> None:
        for row in decisions:
            self._ids.append(row.id)
            self._rows[row.id] = row

    def decisions(self, after: int, last: int, limit: int) -> Sequence[Decision]:
        return [row for row in itertools.islice(self._after(after), limit) if row.id <= last]

    def find(self, ids: Sequence[int]) -> dict[int, Decision]:
        return self._rows

    def resolve(self, rows: Sequence[Decision], rewards: Sequence[float]) -> None:
        for place, row in enumerate(rows):
            fields = list(row)  # `_replace` takes three times as long
            fields[_STATUS], fields[_REWARD] = RESOLVED, rewards[place]
            self._put(self._rows, row.id, tuple.__new__(Decision, fields))

    def expire(self, cutoff: float) -> Sequence[Decision]:
        head, overdue = self.head, []
        head.oldest = head.clock
        for passed, row in enumerate(self._after(head.swept)):
            if (row.status == PENDING and row.clock > cutoff) or passed == EXPIRY_SLICE:
                head.oldest = row.clock
                break
            if row.status == PENDING:
                overdue.append(row)
                self._put(self._rows, row.id, row._replace(status=EXPIRED))
            head.swept = row.id
        return overdue

    def add_settlement(self, step: int, settlement: Settlement) -> None:
        self._put(self._settlements, step, settlement)

    def settlements(self, first: int) -> Iterable[Settlement]:
        return [self._settlements[step] for step in sorted(self._settlements) if step >= first]

    def keyed(self, key: str) -> Sequence[Keyed]:
        return self._keys.get(key, ())

    def set_keyed(self, key: str, tickets: Sequence[Keyed]) -> None:
        self._put(self._keys, key, tickets or None)

    def event(self, id: int, event: str) -> float | None:
        return self._events.get(id, {}).get(event)

    def add_event(self, id: int, event: str, amount: float) -> None:
        self._put(self._events, id, self._events.get(id, {}))
        self._put(self._events[id], event, amount)

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        rows = itertools.islice(self._after(after), limit)
        old = [row for row in rows if row.number <= last and row.clock <= clock]
        gone = [row.id for row in old if row.status != PENDING]
        self._drop(self._rows, gone)
        self._drop(self._events, gone)
        return old[-1].id if old else None, len(gone)

    def drop_orphans(self, table: str, after: Any, limit: int) -> None:
        if table == "examples":
            self._drop_examples_of(lambda id: id not in self._rows)
        else:
            for key, tickets in [*self._keys.items()]:
                if (kept := [one for one in tickets if one.id in self._rows]) != tickets:
                    self.set_keyed(key, kept)

    def drop_offers(self, unused: Sequence[Any], last_id: int) -> None:
        """Each goes with the last row that has it."""

    def forget(self, key: str) -> int:
        ids = {ticket.id for ticket in self.keyed(key)}
        self.set_keyed(key, ())
        for id in ids & self._rows.keys():
            self._put(self._rows, id, self._rows[id]._replace(context=None, key=None))
        self._drop_examples_of(ids.__contains__)
        return len(ids)

    def clear(self) -> None:
        for table in ("_rows", "_keys", "_events", "_examples", "_blobs"):
            self._put(vars(self), table, {})
        self._put(self._values, "dropped", 0)
        self.head.last_example = 0

    def add_examples(self, examples: Sequence[Example]) -> None:
        for example in examples:
            context = example.context or self._rows[example.id].context or "{}"
            self.head.last_example += 1
            self._put(self._examples, self.head.last_example, Example(*example[:-1], context))

    def examples(self, after: int, through: int) -> Sequence[Example]:
        return [*filter(None, map(self._examples.get, range(after + 1, through + 1)))]

    def drop_examples(self, through: int) -> None:
        if (through := min(through, self.head.last_example)) > self._values["dropped"]:
            self._drop(self._examples, range(self._values["dropped"] + 1, through + 1))
            self._put(self._values, "dropped", through)

    def edition(self, name: str) -> int:
        return self._blobs.get(name, (0, b""))[0]

    def blob(self, name: str) -> tuple[int, bytes] | None:
        return self._blobs.get(name)

    def set_blob(self, name: str, edition: int, data: bytes) -> None:
        if name not in self._blobs or edition > self.edition(name):
            self._put(self._blobs, name, (edition, data))

    def _after(self, id: int) -> Iterator[Decision]:
        places = range(bisect.bisect_right(self._ids, id), len(self._ids))
        return filter(None, map(self._rows.get, map(self._ids.__getitem__, places)))

    def _drop_examples_of(self, is_gone: Callable[[int], bool]) -> None:
        examples = self._examples
        self._drop(examples, [at for at, one in examples.items() if one.id and is_gone(one.id)])

    def _put(self, table: dict[Any, Any], key: Any, value: Any) -> None:
        """None deletes."""
        self._undo.append((table, key, table.get(key)))
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value

    def _drop(self, table: dict[Any, Any], keys: Iterable[Any]) -> None:
        for key in keys:
            self._put(table, key, None)

    def _roll_back(self, head: Head) -> None:
        self.head = head
        for change in self._undo[::-1]:
            self._put(*change)
        while self._ids and self._ids[-1] > head.last_id:
            self._rows.pop(self._ids.pop(), None)

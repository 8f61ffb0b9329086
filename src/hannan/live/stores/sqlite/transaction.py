"""The SQL of a Decider's calls. `stores.protocol` says what each method does."""

import collections
import functools
import itertools
import operator
import secrets
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from hannan.live.model.rows import EXPIRED, PENDING, RESOLVED, Arm, Decision, Example, Keyed
from hannan.live.stores.protocol import EXPIRY_SLICE, Head, Settlement, clock_at, digest
from hannan.live.stores.sqlite.offers import Offers
from hannan.live.stores.sqlite.schema import DamageError

_Item = TypeVar("_Item")

_ADVANCE = "UPDATE head SET last_id = ?, time = ?, clock = ?, oldest = ?, steps = ?, swept = ?"
# The rows of one statement share all but their arms and probabilities, as binding is what costs.
_APPENDED = (
    f"(?1 + {{0}}, ?2 + {{0}}, ?3, ?4, ?5, ?{{1}}, ?{{2}}, {PENDING}, NULL, ?6, nullif(?7, 0))"
)
_RESOLVE = f"UPDATE decisions SET status = {RESOLVED}, reward = ? WHERE id"
_FIELDS = "id, number, time, clock, offer, arm, probability, status, reward, chances"
_BARE = f"SELECT {_FIELDS}, NULL, NULL, slate FROM decisions"
_WHOLE = f"""SELECT {_FIELDS}, context, key, slate FROM decisions LEFT JOIN details USING (id)
    WHERE id > ? AND id <= ? ORDER BY id LIMIT ?"""
_SETTLEMENTS = """SELECT id, number, time, decisions.clock, offer, arm, probability, status_before,
        reward_before, chances, NULL, NULL, slate, settlements.reward, settlements.clock, added
    FROM settlements CROSS JOIN decisions USING (id) WHERE step >= ? ORDER BY step"""
_NEXT_TO_WATCH = f"""SELECT id, clock FROM decisions WHERE id > ?1
    AND (status = {PENDING} AND clock > ?2 OR number % {EXPIRY_SLICE} = 0 AND id > ?1 + 1)
    ORDER BY id LIMIT 1"""
_PENDING_BETWEEN = f"id > ? AND id < ? AND status = {PENDING}"
_END_OF_SLICE = """SELECT max(id)
    FROM (SELECT id, number, clock FROM decisions WHERE id > ? ORDER BY id LIMIT ?)
    WHERE number <= ? AND clock <= ?"""
_PRUNE = f"""DELETE FROM decisions WHERE id > ? AND id <= ? AND status != {PENDING}
    AND id <= (SELECT last_id FROM model) AND id NOT IN (SELECT id FROM settlements)"""
_PRUNE_BESIDE = """DELETE FROM {0} WHERE id > ? AND id <= ?
    AND NOT EXISTS (SELECT 1 FROM decisions WHERE id = {0}.id)"""
_EXAMPLES = """SELECT id, e.number, e.arm, first, e.reward, before, weight, features,
        coalesce(e.context, details.context, '{}')
    FROM examples e LEFT JOIN decisions USING (id) LEFT JOIN details USING (id)
    WHERE place > ? AND place <= ? AND (e.context NOTNULL OR status NOTNULL) ORDER BY place"""
_SET_BLOB = """INSERT INTO method_blobs VALUES (?1, ?2, ?3, ?4) ON CONFLICT (name)
    DO UPDATE SET edition = ?2, crc = ?3, data = ?4 WHERE edition < ?2"""
_CLEARED = "decisions details settlements offers keys events examples method_blobs"

_ROWS_A_STATEMENT = 128
_PAGE_CHARACTERS = 2**22
_REMEMBERED_TICKETS = 10_000
_CHANCES = operator.attrgetter("chances")
_ARM_AND_PROBABILITY = operator.attrgetter("arm", "probability")


class Transaction(sqlite3.Cursor):
    """One cursor serves all of a connection's transactions.

    Attributes:
        committed: What to call once this transaction has been committed.
    """

    committed: Callable[[], None] | None = None

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.offers, self._revision, self._steps = Offers(connection), None, 0
        # The tickets that this connection issued, while they are pending and no other has written.
        self._waiting: dict[int, Decision] = {}
        self.begin()

    def begin(self) -> None:
        self.committed = None
        self._last_example: int | None = None

    def rolled_back(self) -> None:
        self._revision = None
        self.offers.forget()

    def only_row(self, query: str, *parameters: Any) -> Any:
        if (row := self.execute(query, parameters).fetchone()) is None:
            raise DamageError("a row is missing")
        return row

    def head(self) -> Head:
        row = self.only_row("SELECT * FROM head")
        revision, last_id, then, clock, self._oldest, examples, steps, saved, self._swept = row
        if revision != self._revision:
            self.offers.forget()
        if revision != self._revision or steps != self._steps:
            self._waiting.clear()
        self._revision, self._steps, self._last_example = revision, steps, examples
        clock = clock_at(now := time.time(), then, clock)
        fields = revision, last_id, now, clock, self._oldest, examples, steps, saved
        self._head = tuple.__new__(Head, fields)
        return self._head

    def advance(self, last_id: int, steps: int, committed: Callable[[], None]) -> None:
        head, self._steps, self.committed = self._head, steps, committed
        self.execute(_ADVANCE, (last_id, head.time, head.clock, self._oldest, steps, self._swept))

    def revise(self) -> int:
        self.execute("UPDATE head SET revision = ?", (revision := secrets.randbits(63),))
        return revision

    def setup(self) -> str:
        return str(self.only_row("SELECT text FROM setup")[0])

    def set_setup(self, text: str) -> None:
        self.execute("UPDATE setup SET text = ?", (text,))

    def arms(self) -> list[Arm]:
        return list(map(Arm._make, self.execute("SELECT * FROM arms ORDER BY serial")))

    def put_arms(self, arms: Sequence[Arm]) -> None:
        self.executemany("REPLACE INTO arms VALUES (?,?,?,?,?,?)", arms)

    def drop_arms(self, names: Sequence[str]) -> None:
        self.executemany("DELETE FROM arms WHERE name = ?", zip(names))

    def model(self) -> tuple[int, bytes]:
        last_id, crc, data = self.only_row("SELECT * FROM model")
        return last_id, _intact("the model", data, crc)

    def set_model(self, data: bytes) -> None:
        change = "UPDATE model SET last_id = (SELECT last_id FROM head), crc = ?, data = ?"
        self.execute(change, (zlib.crc32(data), data))
        self.execute("UPDATE head SET saved_steps = steps")
        self.execute("DELETE FROM settlements")

    def append(self, decisions: Sequence[Decision]) -> None:
        offer = self.offers.id_of(decisions[0].offer)
        for chances, alike in itertools.groupby(decisions, _CHANCES):
            for rows in _parts(list(alike)):
                # Of the buffers only a bytearray binds quickly, and None does not.
                shared = *rows[0][:4], offer, bytearray(chances or b""), rows[0].slate or 0
                own = itertools.chain.from_iterable(map(_ARM_AND_PROBABILITY, rows))
                self.execute(_appending(len(rows)), (*shared, *own))
        if not self.add_details(decisions):
            if len(self._waiting) > _REMEMBERED_TICKETS:
                self._waiting.clear()
            for row in decisions[:_REMEMBERED_TICKETS]:
                self._waiting[row.id] = row

    def add_details(self, decisions: Sequence[Decision]) -> bool:
        """Says whether there were any."""
        if details := [(row[0], row[10], row[11]) for row in decisions if row[10] or row[11]]:
            self.executemany("INSERT INTO details VALUES (?,?,?)", details)
        return bool(details)

    def decisions(self, after: int, last: int, limit: int) -> Sequence[Decision]:
        rows, room = list[Any](), _PAGE_CHARACTERS
        self.execute(_WHOLE, (after, last, limit))
        while room > 0 and (more := self.fetchmany(64)):
            rows += more
            room -= sum(len(row[10]) for row in more if row[10])
        return self._decisions(rows)

    def find(self, ids: Sequence[int]) -> dict[int, Decision]:
        waiting = self._waiting
        found = {id: waiting.pop(id) for id in ids if id in waiting}
        if len(found) < len(ids):
            for part in _parts([id for id in ids if id not in found]):
                rows = self.execute(f"{_BARE} WHERE id {_among(part)}", part).fetchall()
                found |= {row.id: row for row in self._decisions(rows)}
        return found

    def resolve(self, rows: Sequence[Decision], rewards: Sequence[float]) -> None:
        ids = [row.id for row in rows]
        if 8 * len(set(rewards)) > len(ids):
            self.executemany(f"{_RESOLVE} = ?", zip(rewards, ids, strict=True))
            return
        by_reward = collections.defaultdict(list)
        for id, reward in zip(ids, rewards, strict=True):
            by_reward[reward].append(id)
        for reward, alike in by_reward.items():
            for part in _parts(alike):
                self.execute(f"{_RESOLVE} {_among(part)}", (reward, *part))

    def expire(self, cutoff: float) -> Sequence[Decision]:
        """Tickets expire in the order of their ids, so a mark replaces an index on them."""
        watched = self.execute(_NEXT_TO_WATCH, (self._swept, cutoff)).fetchone()
        stop, self._oldest = watched or (self._head.last_id + 1, self._head.clock)
        between, self._swept = (self._swept, stop), stop - 1
        if rows := self.execute(f"{_BARE} WHERE {_PENDING_BETWEEN}", between).fetchall():
            for row in rows:
                self._waiting.pop(row[0], None)
            self.execute(
                f"UPDATE decisions SET status = {EXPIRED} WHERE {_PENDING_BETWEEN}", between
            )
        return self._decisions(rows)

    def add_settlement(self, step: int, settlement: Settlement) -> None:
        rows, rewards, clock, added = settlement
        for place, row in enumerate(rows):
            reward = rewards[place] if rewards else None
            values = step + place, row.id, row.status, row.reward, reward, clock, +added
            self.execute("INSERT INTO settlements VALUES (?,?,?,?,?,?,?)", values)

    def settlements(self, after: int) -> Iterator[Settlement]:
        found = self.execute(_SETTLEMENTS, (after,)).fetchall()
        for (expiry, clock, added), group in itertools.groupby(found, _kind_of_settlement):
            rows = list(group)
            rewards = None if expiry else [row[13] for row in rows]
            yield self._decisions(row[:13] for row in rows), rewards, clock, bool(added)

    def keyed(self, key: str) -> Sequence[Keyed]:
        query = "SELECT id, arm, probability, current FROM keys WHERE digest = ? ORDER BY rank"
        return list(map(Keyed._make, self.execute(query, (digest(key),))))

    def set_keyed(self, key: str, tickets: Sequence[Keyed]) -> None:
        self.execute("DELETE FROM keys WHERE digest = ?", (hashed := digest(key),))
        rows = [(hashed, rank, *ticket) for rank, ticket in enumerate(tickets)]
        self.executemany("INSERT INTO keys VALUES (?,?,?,?,?,?)", rows)

    def event(self, id: int, event: str) -> float | None:
        self.execute("SELECT amount FROM events WHERE id = ? AND digest = ?", (id, digest(event)))
        return next(map(operator.itemgetter(0), self.fetchall()), None)

    def add_event(self, id: int, event: str, amount: float) -> None:
        self.execute("INSERT INTO events VALUES (?,?,?)", (id, digest(event), amount))

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        stop = self.only_row(_END_OF_SLICE, after, limit, last, clock)[0]
        count = self.execute(_PRUNE, (after, stop)).rowcount
        for table in ("details", "events"):
            self.execute(_PRUNE_BESIDE.format(table), (after, stop))
        return stop, count

    def forget(self, key: str) -> int:
        if ids := [(ticket.id,) for ticket in self.keyed(key)]:
            # Deleting the rows could move their neighbours.
            self.executemany("UPDATE details SET context = NULL, key = NULL WHERE id = ?", ids)
            self.executemany("DELETE FROM examples WHERE id = ?", ids)
            self.set_keyed(key, ())
        return len(ids)

    def clear(self) -> None:
        for table in _CLEARED.split():
            self.execute(f"DELETE FROM {table}")
        self._set_last_example(0)

    def add_examples(self, examples: Sequence[Example]) -> None:
        last = self.last_example()
        rows = [(place, *example) for place, example in enumerate(examples, last + 1)]
        self.executemany("INSERT INTO examples VALUES (?,?,?,?,?,?,?,?,?,?)", rows)
        self._set_last_example(last + len(rows))

    def last_example(self) -> int:
        if self._last_example is None:
            self._last_example = int(self.only_row("SELECT last_example FROM head")[0])
        return self._last_example

    def examples(self, after: int, through: int) -> Sequence[Example]:
        return list(map(Example._make, self.execute(_EXAMPLES, (after, through))))

    def drop_examples(self, through: int) -> None:
        self.execute("DELETE FROM examples WHERE place <= ?", (through,))

    def edition(self, name: str) -> int:
        row = self.execute("SELECT edition FROM method_blobs WHERE name = ?", (name,)).fetchone()
        return int(row[0]) if row else 0

    def blob(self, name: str) -> tuple[int, bytes] | None:
        self.execute("SELECT edition, data, crc FROM method_blobs WHERE name = ?", (name,))
        row = self.fetchone()
        return None if row is None else (row[0], _intact(f"its {name!r} state", *row[1:]))

    def set_blob(self, name: str, edition: int, data: bytes) -> bool:
        return self.execute(_SET_BLOB, (name, edition, zlib.crc32(data), data)).rowcount > 0

    def _set_last_example(self, place: int) -> None:
        self.execute("UPDATE head SET last_example = ?", (place,))
        self._last_example = place

    def _decisions(self, rows: Iterable[tuple[Any, ...]]) -> list[Decision]:
        offers, new = self.offers, tuple.__new__
        return [new(Decision, row[:4] + (offers[row[4]],) + row[5:]) for row in rows]  # noqa: RUF005


@functools.cache
def _appending(rows: int) -> str:
    values = (_APPENDED.format(row, 8 + 2 * row, 9 + 2 * row) for row in range(rows))
    return f"INSERT INTO decisions VALUES {','.join(values)}"


def _parts(items: Sequence[_Item]) -> Iterable[Sequence[_Item]]:
    """Few sizes recur, so that SQLite has their statements prepared."""
    start = 0
    while left := len(items) - start:
        size = min(1 << left.bit_length() - 1, _ROWS_A_STATEMENT)
        yield items[start : (start := start + size)]


def _among(ids: Sequence[int]) -> str:
    return f"IN (?{',?' * (len(ids) - 1)})" if len(ids) > 1 else "= ?"


def _kind_of_settlement(row: tuple[Any, ...]) -> tuple[bool, float, int]:
    return row[13] is None, row[14], row[15]


def _intact(what: str, data: Any, crc: int) -> bytes:
    if type(data) is not bytes or zlib.crc32(data) != crc:
        raise DamageError(f"{what} fails its checksum")
    return data

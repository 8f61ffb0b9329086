"""The SQL of a Decider's calls. `stores.protocol` says what each method does."""

import itertools
import operator
import secrets
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from hannan.live.model.rows import EXPIRED, PENDING, RESOLVED, Arm, Decision, Example, Keyed
from hannan.live.stores.protocol import EXPIRY_SLICE, Head, Settlement, clock_at, digest
from hannan.live.stores.sqlite.offers import Offers
from hannan.live.stores.sqlite.schema import DamageError

_ADVANCE = "UPDATE head SET last_id = ?, time = ?, clock = ?, oldest = ?, steps = ?, swept = ?"
_APPEND = f"INSERT INTO decisions VALUES (?,?,?,?,?,?,?, {PENDING}, NULL, ?, nullif(?, 0))"
_RESOLVE = f"UPDATE decisions SET status = {RESOLVED}, reward = ? WHERE id = ?"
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

# Every SQLite takes so many parameters in one statement.
_MOST_PARAMETERS = 999
_PAGE_CHARACTERS = 2**22


class Transaction(sqlite3.Cursor):
    """One cursor serves all of a connection's transactions.

    Attributes:
        committed: What to call once this transaction has been committed.
    """

    committed: Callable[[], None] | None = None

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.offers, self._revision = Offers(connection), None
        self.begin()

    def begin(self) -> None:
        self.committed = None
        self._last_example: int | None = None

    def only_row(self, query: str, *parameters: Any) -> Any:
        if (row := self.execute(query, parameters).fetchone()) is None:
            raise DamageError("a row is missing")
        return row

    def head(self) -> Head:
        revision, last_id, then, clock, *rest, self._swept = self.only_row("SELECT * FROM head")
        if revision != self._revision:
            self.offers.forget()
            self._revision = revision
        now = time.time()
        head = self._head = Head(revision, last_id, now, clock_at(now, then, clock), *rest)
        self._oldest, self._last_example = head.oldest, head.last_example
        return head

    def advance(self, last_id: int, steps: int, committed: Callable[[], None]) -> None:
        head, self.committed = self._head, committed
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
        # Binding None is slow.
        rows = [(*row[:4], offer, row[5], row[6], row[9], row[12] or 0) for row in decisions]
        self.executemany(_APPEND, rows)
        self.add_details(decisions)

    def add_details(self, decisions: Sequence[Decision]) -> None:
        if details := [(row[0], row[10], row[11]) for row in decisions if row[10] or row[11]]:
            self.executemany("INSERT INTO details VALUES (?,?,?)", details)

    def decisions(self, after: int, last: int, limit: int) -> Sequence[Decision]:
        rows, room = list[Any](), _PAGE_CHARACTERS
        self.execute(_WHOLE, (after, last, limit))
        while room > 0 and (more := self.fetchmany(64)):
            rows += more
            room -= sum(len(row[10]) for row in more if row[10])
        return self._decisions(rows)

    def find(self, ids: Sequence[int]) -> dict[int, Decision]:
        rows = []
        for start in range(0, len(ids), _MOST_PARAMETERS):
            part = ids[start : start + _MOST_PARAMETERS]
            rows += self.execute(f"{_BARE} WHERE id IN (?{',?' * (len(part) - 1)})", part)
        return {row.id: row for row in self._decisions(rows)}

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> None:
        self.executemany(_RESOLVE, zip(rewards, ids, strict=True))

    def expire(self, cutoff: float) -> Sequence[Decision]:
        """Tickets expire in the order of their ids, so a mark replaces an index on them."""
        watched = self.execute(_NEXT_TO_WATCH, (self._swept, cutoff)).fetchone()
        stop, self._oldest = watched or (self._head.last_id + 1, self._head.clock)
        between, self._swept = (self._swept, stop), stop - 1
        if rows := self.execute(f"{_BARE} WHERE {_PENDING_BETWEEN}", between).fetchall():
            self.execute(
                f"UPDATE decisions SET status = {EXPIRED} WHERE {_PENDING_BETWEEN}", between
            )
        return self._decisions(rows)

    def add_settlement(self, step: int, settlement: Settlement) -> None:
        rows, rewards, clock, added = settlement
        steps = zip(itertools.count(step), rows, rewards or itertools.repeat(None))
        self.executemany(
            "INSERT INTO settlements VALUES (?,?,?,?,?,?,?)",
            [(at, row.id, row.status, row.reward, new, clock, +added) for at, row, new in steps],
        )

    def settlements(self, after: int) -> Iterator[Settlement]:
        found = self.execute(_SETTLEMENTS, (after,)).fetchall()
        for (expiry, clock, added), group in itertools.groupby(found, _kind_of_settlement):
            rows = list(group)
            rewards = None if expiry else [row[13] for row in rows]
            yield Settlement(self._decisions(row[:13] for row in rows), rewards, clock, bool(added))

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

    def drop_blob(self, name: str) -> None:
        self.execute("DELETE FROM method_blobs WHERE name = ?", (name,))

    def _set_last_example(self, place: int) -> None:
        self.execute("UPDATE head SET last_example = ?", (place,))
        self._last_example = place

    def _decisions(self, rows: Iterable[tuple[Any, ...]]) -> list[Decision]:
        offers, new = self.offers, tuple.__new__
        return [new(Decision, row[:4] + (offers[row[4]],) + row[5:]) for row in rows]  # noqa: RUF005


def _kind_of_settlement(row: tuple[Any, ...]) -> tuple[bool, float, int]:
    return row[13] is None, row[14], row[15]


def _intact(what: str, data: Any, crc: int) -> bytes:
    if type(data) is not bytes or zlib.crc32(data) != crc:
        raise DamageError(f"{what} fails its checksum")
    return data

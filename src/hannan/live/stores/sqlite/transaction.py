"""The SQL of a Decider's calls. `stores.protocol` says what each method does."""

import collections
import functools
import itertools
import operator
import sqlite3
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from hannan.live.model.rows import EXPIRED, PENDING, RESOLVED, Arm, Decision, Example, Keyed
from hannan.live.stores.contents import Contents, paged
from hannan.live.stores.protocol import (
    EXPIRY_SLICE,
    Head,
    Settlement,
    TurnTransaction,
    digest,
    stored_fields,
)
from hannan.live.stores.sqlite.failures import DamageError

_Item = TypeVar("_Item")

_SET_HEAD = """UPDATE head SET revision = ?, last_id = ?, time = ?, clock = ?, oldest = ?,
    last_example = ?, steps = ?, saved_steps = ?, swept = ?"""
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
_EXPIRE = f"UPDATE decisions SET status = {EXPIRED} WHERE {_PENDING_BETWEEN}"
_END_OF_PRUNING = """SELECT max(id)
    FROM (SELECT id, number, clock FROM decisions WHERE id > ? ORDER BY id LIMIT ?)
    WHERE number <= ? AND clock <= ?"""
_PRUNE = f"""DELETE FROM decisions WHERE id > ? AND id <= ? AND status != {PENDING}
    AND id <= (SELECT last_id FROM model) AND id NOT IN (SELECT id FROM settlements)"""
_END_OF_SLICE = "SELECT max({1}) FROM (SELECT {1} FROM {0} WHERE {1} > ? ORDER BY {1} LIMIT ?)"
_ORPHANS = """DELETE FROM {0} WHERE {1} > ? AND {1} <= ? AND id > 0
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
_REMEMBERED_TICKETS, _REMEMBERED_OFFERS = 10_000, 32
_ID, _CHANCES = operator.attrgetter("id"), operator.attrgetter("chances")
_ARM_AND_PROBABILITY = operator.attrgetter("arm", "probability")


class Transaction(sqlite3.Cursor, TurnTransaction):
    """One cursor serves all of a connection's transactions."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.head = Head()
        remembering = functools.lru_cache(_REMEMBERED_OFFERS)
        self._offer_id = remembering(functools.partial(_id_of, connection))
        self._offer = remembering(functools.partial(_offer, connection))
        # The tickets that this connection issued, while they are pending and no other has written.
        self._waiting: dict[int, Decision] = {}

    def read_head(self) -> None:
        before, self.head = self.head, Head(*self.only_row("SELECT * FROM head"))
        if before.tentative or before.revision != self.head.revision:
            self._forget_copies()
        elif before.steps != self.head.steps:
            self._waiting.clear()

    def write_head(self) -> None:
        self.execute(_SET_HEAD, stored_fields(self.head))

    def only_row(self, query: str, *parameters: Any) -> Any:
        if (row := self.execute(query, parameters).fetchone()) is None:
            raise DamageError("a row is missing")
        return row

    def setup(self) -> str:
        return str(self.only_row("SELECT text FROM setup")[0])

    def set_setup(self, text: str) -> None:
        self.execute("UPDATE setup SET text = ?", (text,))

    def arms(self) -> list[Arm]:
        return list(map(Arm._make, self.execute("SELECT * FROM arms ORDER BY serial")))

    def put_arms(self, arms: Mapping[str, Arm | None]) -> None:
        self.executemany("DELETE FROM arms WHERE name = ?", zip(arms))
        self._insert("arms", [*filter(None, arms.values())])

    def model(self) -> tuple[int, bytes]:
        last_id, crc, data = self.only_row("SELECT * FROM model")
        return last_id, _intact("the model", data, crc)

    def set_model(self, data: bytes) -> None:
        values = self.head.last_id, zlib.crc32(data), data
        self.execute("UPDATE model SET last_id = ?, crc = ?, data = ?", values)
        self.execute("DELETE FROM settlements")

    def append(self, decisions: Sequence[Decision]) -> None:
        offer = self._offer_id(decisions[0].offer)
        for chances, alike in itertools.groupby(decisions, _CHANCES):
            for rows in _parts(list(alike)):
                # Of the buffers only a bytearray binds quickly, and None does not.
                shared = *rows[0][:4], offer, bytearray(chances or b""), rows[0].slate or 0
                own = itertools.chain.from_iterable(map(_ARM_AND_PROBABILITY, rows))
                self.execute(_appending(len(rows)), (*shared, *own))
        if not self._add_details(decisions):
            if len(self._waiting) > _REMEMBERED_TICKETS:
                self._waiting.clear()
            for row in decisions[:_REMEMBERED_TICKETS]:
                self._waiting[row.id] = row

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
        for part in _parts([id for id in ids if id not in found]):
            self.execute(f"{_BARE} WHERE id IN {_places(part)}", part)
            found |= {row.id: row for row in self._decisions(self.fetchall())}
        return found

    def resolve(self, rows: Sequence[Decision], rewards: Sequence[float]) -> None:
        pairs = zip(rewards, map(_ID, rows), strict=True)
        if 8 * len(set(rewards)) > len(rows):
            self.executemany(f"{_RESOLVE} = ?", pairs)
            return
        # Clicks have few values, and the tickets of each can share a statement.
        by_reward = collections.defaultdict(list)
        for reward, id in pairs:
            by_reward[reward].append(id)
        for reward, ids in by_reward.items():
            for part in _parts(ids):
                self.execute(f"{_RESOLVE} IN {_places(part)}", (reward, *part))

    def expire(self, cutoff: float) -> Sequence[Decision]:
        """Tickets expire in the order of their ids, so a mark replaces an index on them."""
        head = self.head
        watched = self.execute(_NEXT_TO_WATCH, (head.swept, cutoff)).fetchone()
        stop, head.oldest = watched or (head.last_id + 1, head.clock)
        between, head.swept = (head.swept, stop), stop - 1
        if rows := self.execute(f"{_BARE} WHERE {_PENDING_BETWEEN}", between).fetchall():
            for row in rows:
                self._waiting.pop(row[0], None)
            self.execute(_EXPIRE, between)
        return self._decisions(rows)

    def add_settlement(self, step: int, settlement: Settlement) -> None:
        row, reward, clock, added = settlement
        values = step, row.id, row.status, row.reward, reward, clock, +added
        self.execute("INSERT INTO settlements VALUES (?,?,?,?,?,?,?)", values)

    def settlements(self, first: int) -> Iterable[Settlement]:
        found = self.execute(_SETTLEMENTS, (first,)).fetchall()
        pairs = zip(self._decisions(found), found, strict=True)
        return [(row, reward, clock, added) for row, (*_, reward, clock, added) in pairs]

    def keyed(self, key: str) -> Sequence[Keyed]:
        query = "SELECT id, arm, probability, current FROM keys WHERE digest = ? ORDER BY rank"
        return list(map(Keyed._make, self.execute(query, (digest(key),))))

    def set_keyed(self, key: str, tickets: Sequence[Keyed]) -> None:
        self.execute("DELETE FROM keys WHERE digest = ?", (hashed := digest(key),))
        self._insert("keys", [(hashed, rank, *ticket) for rank, ticket in enumerate(tickets)])

    def event(self, id: int, event: str) -> float | None:
        self.execute("SELECT amount FROM events WHERE id = ? AND digest = ?", (id, digest(event)))
        return next(map(operator.itemgetter(0), self.fetchall()), None)

    def add_event(self, id: int, event: str, amount: float) -> None:
        self._insert("events", [(id, digest(event), amount)])

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        stop = self.only_row(_END_OF_PRUNING, after, limit, last, clock)[0]
        count = self.execute(_PRUNE, (after, stop)).rowcount
        for table in ("details", "events"):
            self.execute(_ORPHANS.format(table, "id"), (after, stop))
        return stop, count

    def drop_orphans(self, table: str, after: Any, limit: int) -> Any:
        order = "digest" if table == "keys" else "place"  # any digest comes after the number 0
        stop = self.only_row(_END_OF_SLICE.format(table, order), after, limit)[0]
        self.execute(_ORPHANS.format(table, order), (after, stop))
        return stop

    def drop_offers(self, unused: Sequence[Any], last_id: int) -> None:
        since = self.execute("SELECT DISTINCT offer FROM decisions WHERE id > ?", (last_id,))
        self.executemany("DELETE FROM offers WHERE id = ?", set(unused).difference(since))
        self._forget_copies()
        self.revise()  # so that other workers forget theirs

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
        self.head.last_example = 0
        self._forget_copies()

    def add_examples(self, examples: Sequence[Example]) -> None:
        places = enumerate(examples, self.head.last_example + 1)
        self._insert("examples", [(place, *example) for place, example in places])
        self.head.last_example += len(examples)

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

    def set_blob(self, name: str, edition: int, data: bytes) -> None:
        self.execute(_SET_BLOB, (name, edition, zlib.crc32(data), data))

    def blob_names(self) -> list[str]:
        return [name for (name,) in self.execute("SELECT name FROM method_blobs")]

    def rows(self, table: str) -> Iterable[Any]:
        """Those of one of the `Contents.tables`."""
        return self.connection.execute(f"SELECT * FROM {table}")

    def fill(self, contents: Contents) -> None:
        """Put a whole Decider into empty tables."""
        given = contents.head
        head = Head(0, given.last_id, given.time, given.clock, 0.0, given.last_example)
        self._insert("head", [stored_fields(head)])
        self._forget_copies()
        self._insert("setup", [(contents.setup,)])
        self._insert("model", [(given.last_id, zlib.crc32(contents.model), contents.model)])
        self.put_arms(contents.arms)
        for page in paged(contents.decisions()):
            rows = [(*d[:4], self._offer_id(d.offer), *d[5:10], d.slate) for d in page]
            self._insert("decisions", rows)
            self._add_details(page)
        for table, read in contents.tables.items():
            for page in paged(read()):
                self._insert(table, page)
        for blob in contents.blobs:
            self.set_blob(*blob)

    def _insert(self, table: str, rows: Sequence[Sequence[Any]]) -> None:
        if rows:
            self.executemany(f"INSERT INTO {table} VALUES {_places(rows[0])}", rows)

    def _add_details(self, decisions: Sequence[Decision]) -> bool:
        """Says whether there were any."""
        details = [(row[0], row[10], row[11]) for row in decisions if row[10] or row[11]]
        self._insert("details", details)
        return bool(details)

    def _forget_copies(self) -> None:
        """Needed after erasing, and after a rollback, which may have undone an offer's storing."""
        self._offer_id.cache_clear()
        self._offer.cache_clear()
        self._waiting.clear()

    def _decisions(self, rows: list[Any]) -> list[Decision]:
        offers, new = {id: self._offer(id) for id in {row[4] for row in rows}}, tuple.__new__
        return [new(Decision, row[:4] + (offers[row[4]],) + row[5:13]) for row in rows]  # noqa: RUF005


def _id_of(connection: sqlite3.Connection, offer: str) -> Any:
    """Each offer is stored once, when it is first made, and decisions name it by its id."""
    execute, hashed = connection.execute, digest(offer)
    if found := execute("SELECT id FROM offers WHERE digest = ?", (hashed,)).fetchone():
        return found[0]
    return execute("INSERT INTO offers VALUES (NULL, ?, ?)", (hashed, offer)).lastrowid


def _offer(connection: sqlite3.Connection, id: int) -> str:
    for (text,) in connection.execute("SELECT arms FROM offers WHERE id = ?", (id,)):
        return str(text)
    raise DamageError("an offer is missing")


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


def _places(values: Sequence[Any]) -> str:
    return f"(?{',?' * (len(values) - 1)})"


def _intact(what: str, data: Any, crc: int) -> bytes:
    if type(data) is not bytes or zlib.crc32(data) != crc:
        raise DamageError(f"{what} fails its checksum")
    return data

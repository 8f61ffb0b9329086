"""The SQL of a Decider's calls. The protocol `Transaction` says what each method does."""

import contextlib
import hashlib
import secrets
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hannan.core.errors import HannanError
from hannan.live.model.settings import Settings, given_settings
from hannan.live.stores.protocol import EXPIRED, PENDING, RESOLVED, Decision, Head, Keyed, Lesson
from hannan.live.stores.sqlite import schema
from hannan.live.stores.sqlite.schema import DamageError

_SET_HEAD = """UPDATE state
    SET last_id = ?, time = ?, clock = ?, swept = ?, due = ?, crc = ?, records = ?"""
# Binding None is slow, so a decision with no context, key or slate has a statement of its own.
_APPEND_PLAIN = f"INSERT INTO decisions VALUES (?,?,?,?,?,?, {PENDING}, NULL, ?, NULL, NULL, NULL)"
_APPEND = "INSERT INTO decisions VALUES (?,?,?,?,?,?,?,?,?,?,?,?)"
_REPLACE_PLAIN = "REPLACE INTO decisions VALUES (?,?,?,?,?,?,?,?,?,?, NULL, NULL)"
_REPLACE = _APPEND.replace("INSERT", "REPLACE")
_RESOLVE = f"UPDATE decisions SET status = {RESOLVED}, reward = ? WHERE id = ?"
# Stopping at every 1024th ticket keeps each sweep short when few are pending.
_NEXT_TO_WATCH = f"""SELECT id, clock FROM decisions
    WHERE id > ? AND clock > ? AND (status = {PENDING} OR id % 1024 = 0) ORDER BY id LIMIT 1"""
_PENDING_BETWEEN = f"id > ? AND id < ? AND status = {PENDING}"
_END_OF_SLICE = """SELECT max(id)
    FROM (SELECT id, clock FROM decisions WHERE id > ? AND id <= ? ORDER BY id LIMIT ?)
    WHERE clock <= ?"""
_SET_BLOB = """INSERT INTO blobs VALUES (?1, ?2, ?3, ?4) ON CONFLICT (name)
    DO UPDATE SET edition = ?2, crc = ?3, data = ?4 WHERE edition < ?2"""
_REMEMBERED_CHARACTERS = 10_000_000


class Transaction(sqlite3.Cursor):
    """One cursor serves all of a connection's transactions, and remembers offers between them.

    A file of version 1 is read as it is, and upgraded by the first call that writes.
    """

    writing = has_views = False
    old = True  # until `head` has seen the present version

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self._revision = None
        self.forget_offers()

    def only_row(self, query: str, *parameters: Any) -> Any:
        if (row := self.execute(query, parameters).fetchone()) is None:
            raise DamageError("a row is missing")
        return row

    def head(self) -> Head:
        if (row := self.execute("SELECT * FROM state").fetchone()) is None:
            raise DamageError("a row is missing")
        revision, last_id, before, clock, self._swept, self.due, crc, model = row
        if type(model) is not bytes or zlib.crc32(model) != crc:
            raise DamageError("the learner's state fails its checksum")
        if revision != self._revision:
            self.forget_offers()
            self.old = self.only_row("PRAGMA user_version")[0] < schema.VERSION
            self._revision = revision
        if self.old and self.writing:
            schema.upgrade(self)
            self.revise()
            return self.head()
        # The clock adds up the system's forward steps, so one backwards delays no expiry.
        now = self._time = time.time()
        self._clock: float = clock + (now - before) if now > before else clock
        self._last_id: int = last_id
        return revision, last_id, now, self._clock, model

    def set_head(self, last_id: int, model: bytearray) -> None:
        crc = zlib.crc32(model)
        self.execute(
            _SET_HEAD, (last_id, self._time, self._clock, self._swept, self.due, crc, model)
        )

    def revise(self) -> None:
        self.execute("UPDATE state SET revision = ?", (secrets.randbits(63),))

    def settings(self) -> tuple[Settings, int | None]:
        row = self.only_row("SELECT * FROM settings")
        method, low, high, discount, share, life, expired_reward, key, *prior = row
        try:
            values = given_settings(
                feedback_range=(low, high),
                discount=discount,
                uniform_share=share,
                expire_after=life,
                expired_reward=expired_reward,
                prior=prior[0] if prior else "flat",
            )
            return Settings(method=method, **values), key
        except HannanError as error:
            raise DamageError(f"its stored {error}") from None

    def arms(self) -> tuple[list[str], list[str]]:
        rows = self.execute("SELECT name, position FROM arms ORDER BY position").fetchall()
        present = [name for name, position in rows if position is not None]
        return present, [name for name, position in rows if position is None]

    def add_arm(self, name: str, position: int) -> None:
        self.execute("INSERT OR REPLACE INTO arms VALUES (?, ?)", (name, position))

    def remove_arm(self, name: str, position: int) -> None:
        self.execute("UPDATE arms SET position = NULL WHERE name = ?", (name,))
        self.execute("UPDATE arms SET position = position - 1 WHERE position > ?", (position,))

    def append(self, decisions: Sequence[Decision]) -> None:
        for row in decisions:
            id, when, clock, offer, arm, probability, status, _, chances, context, key, slate = row
            offer_id = self._offer_ids.get(offer) or self._store_offer(offer)
            if context is None and key is None and slate is None and status == PENDING:
                self.execute(_APPEND_PLAIN, (id, when, clock, offer_id, arm, probability, chances))
                continue
            self.execute(_APPEND, (id, when, clock, offer_id, *row[4:]))
            if key is not None:
                self.execute("REPLACE INTO keys VALUES (?, ?, ?, ?)", (key, id, arm, probability))

    def overwrite(
        self, rows: Iterable[Decision], last_id: int, model: bytearray, now: float, clock: float
    ) -> None:
        """Store new or resolved decisions, and the head as it was after the last of them."""
        self.head()
        plain, rest = [], []
        for row in rows:
            offer_id = self._offer_ids.get(row.offer) or self._store_offer(row.offer)
            if row.key is None and row.slate is None:
                plain.append((*row[:3], offer_id, *row[4:10]))
            else:
                rest.append((*row[:3], offer_id, *row[4:]))
        self.executemany(_REPLACE_PLAIN, plain)
        self.executemany(_REPLACE, rest)
        self._time, self._clock = now, clock
        self.set_head(last_id, model)

    def keyed(self, key: str) -> Keyed | None:
        self.execute("SELECT id, arm, probability FROM keys WHERE key = ?", (key,))
        return self.fetchone()  # type: ignore[no-any-return]

    def find(self, id: int) -> Decision | None:
        row = self.execute("SELECT * FROM decisions WHERE id = ?", (id,)).fetchone()
        return None if row is None else self._decision(*row)

    def resolve(self, id: int, reward: float) -> None:
        self.execute(_RESOLVE, (reward, id))

    def expire(self, cutoff: float, reward: float | None) -> Iterable[Decision]:
        return self._sweep(cutoff, reward) if self._clock >= self.due else ()

    def swept(self) -> int:
        return int(self._swept)

    def decisions(self, after: int, last: int, limit: int) -> Sequence[tuple[Any, ...]]:
        query = "SELECT * FROM decisions WHERE id > ? AND id <= ? ORDER BY id LIMIT ?"
        rows = self.execute(query, (after, last, limit)).fetchall()
        lacking = (None,) * (len(Decision._fields) - len(self.description))  # in version 1
        offers = {id: (self._offer(id),) for id in {row[3] for row in rows}}
        return [row[:3] + offers[row[3]] + row[4:] + lacking for row in rows]

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        stop = self.only_row(_END_OF_SLICE, after, last, limit, clock)[0]
        query = f"DELETE FROM decisions WHERE id > ? AND id <= ? AND status != {PENDING}"
        return stop, self.execute(query, (after, stop)).rowcount

    def tidy(self, keys: bool) -> None:
        # The newest offer stays, so that no id is ever given to a second one.
        self.execute(
            """DELETE FROM offers
            WHERE id < (SELECT max(id) FROM offers) AND id NOT IN (SELECT offer FROM decisions)"""
        )
        self.revise()
        if keys:
            self.execute("DELETE FROM keys WHERE id NOT IN (SELECT id FROM decisions)")

    def add_lessons(self, lessons: Sequence[Lesson]) -> None:
        self.executemany("INSERT INTO lessons VALUES (NULL, ?, ?, ?, ?, ?)", lessons)

    def last_lesson(self) -> int:
        return self.only_row("SELECT max(number) FROM lessons")[0] or 0

    def lessons(self, after: int, through: int) -> Sequence[tuple[Any, ...]]:
        query = """SELECT ticket, arm, reward, weight, context FROM lessons
            WHERE number > ? AND number <= ? ORDER BY number"""
        return self.execute(query, (after, through)).fetchall()

    def drop_lessons(self, through: int) -> None:
        through = min(through, self.last_lesson() - 1)
        self.execute("DELETE FROM lessons WHERE number <= ?", (through,))

    def edition(self, name: str) -> int:
        row = self.execute("SELECT edition FROM blobs WHERE name = ?", (name,)).fetchone()
        return int(row[0]) if row else 0

    def blob(self, name: str) -> tuple[int, bytes] | None:
        if self.only_row("PRAGMA user_version")[0] < schema.VERSION:
            return None
        self.execute("SELECT edition, crc, data FROM blobs WHERE name = ?", (name,))
        if (row := self.fetchone()) is None:
            return None
        if type(row[2]) is not bytes or zlib.crc32(row[2]) != row[1]:
            raise DamageError(f"its {name!r} state fails its checksum")
        return row[0], row[2]

    def set_blob(self, name: str, edition: int, data: bytes) -> bool:
        return self.execute(_SET_BLOB, (name, edition, zlib.crc32(data), data)).rowcount > 0

    def known_offer(self, offer: str) -> int | None:
        return self._offer_ids.get(offer)

    def forget_offers(self) -> None:
        """Needed after a rollback too, which may have undone the storing of one."""
        self._offer_ids: dict[str, int] = {}
        self._offers: dict[int, str] = {}
        self._room = _REMEMBERED_CHARACTERS

    def _remember(self, id: int, offer: str) -> None:
        if self._room < 0:
            self.forget_offers()
        self._offer_ids[offer], self._offers[id] = id, offer
        self._room -= len(offer) + 200

    def _store_offer(self, offer: str) -> int:
        digest = hashlib.blake2b(offer.encode(), digest_size=16).digest()
        self.execute("INSERT OR IGNORE INTO offers VALUES (NULL, ?, ?)", (digest, offer))
        id: int = self.only_row("SELECT id FROM offers WHERE digest = ?", digest)[0]
        self._remember(id, offer)
        return id

    def _decision(self, id: int, when: float, clock: float, offer_id: int, *rest: Any) -> Decision:
        return Decision(id, when, clock, self._offers.get(offer_id) or self._offer(offer_id), *rest)

    def _offer(self, id: int) -> str:
        if id not in self._offers:
            self._remember(id, self.only_row("SELECT arms FROM offers WHERE id = ?", id)[0])
        return self._offers[id]

    def _sweep(self, cutoff: float, reward: float | None) -> Iterator[Decision]:
        """Tickets expire in the order of their ids, so a mark replaces an index on them."""
        watched = self.execute(_NEXT_TO_WATCH, (self._swept, cutoff)).fetchone()
        stop, issued = watched or (self._last_id + 1, self._clock)
        query, between = f"SELECT * FROM decisions WHERE {_PENDING_BETWEEN}", (self._swept, stop)
        with contextlib.closing(self.connection.execute(query, between)) as overdue:
            for row in overdue:
                yield self._decision(*row)
        if self.writing:
            change = f"UPDATE decisions SET status = {EXPIRED}, reward = ?"
            self.execute(f"{change} WHERE {_PENDING_BETWEEN}", (reward, *between))
        self._swept, self.due = stop - 1, issued + (self._clock - cutoff)

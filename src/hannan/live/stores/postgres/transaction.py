"""The SQL of a Decider's rarer calls. `stores.protocol` says what each method does.

Writers take turns on the head, while decisions and rewards go on being logged. A statement
whose answer is not needed waits, and travels with the next one whose answer is.
"""

import base64
import dataclasses
import json
import math
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

from psycopg import errors

from hannan.live.model.rows import EXPIRED, PENDING, Arm, Decision, Example, Keyed
from hannan.live.stores import protocol
from hannan.live.stores.contents import Contents, paged
from hannan.live.stores.postgres.connections import Connection, bounded
from hannan.live.stores.postgres.news import Edge, Mark, News, real, settlements, unpacked
from hannan.live.stores.protocol import EXPIRY_SLICE, PAGE, Settlement, digest

# A chore fails sooner than wait for another worker.
Kind = Literal["read", "write", "chore"]

_LONG_MESSAGE, _PAGE_BYTES = 2**20, 2**22
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT hannan.tune()"
# The timeout frees the head if its holder has frozen, or its host has vanished.
_WRITE = """BEGIN ISOLATION LEVEL READ COMMITTED; SELECT hannan.tune(), hannan.be_durable();
    SET LOCAL idle_in_transaction_session_timeout = '60s'"""
_HASTE = "SET LOCAL lock_timeout = '50ms'; SET LOCAL idle_in_transaction_session_timeout = '5s'"
_BEGIN = {"read": _READ, "write": _WRITE, "chore": f"{_WRITE}; {_HASTE}"}
_HEAD = "UPDATE hannan.heads SET %s WHERE decider = {me}"
# With the settlements that were made after a step, latest first.
_DECISIONS = f"""SELECT json_build_array(hannan.packed({{me}}, ARRAY(SELECT d FROM (
        SELECT d, sum(octet_length(context))
            OVER (ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS before
        FROM hannan.decisions d WHERE decider = {{me}} AND id > {{after}} AND id <= {{last}}
        ORDER BY id LIMIT {{limit}}) page WHERE coalesce(before, 0) < {_PAGE_BYTES}), true),
    ARRAY(SELECT json_build_array(id, status_before, reward_before) FROM hannan.settlements
        WHERE decider = {{me}} AND step > {{step}} ORDER BY step DESC))"""
_EXPIRE = f"""WITH head AS (SELECT swept FROM hannan.heads WHERE decider = {{me}}), page AS (
        SELECT id, clock, status FROM hannan.decisions WHERE decider = {{me}}
        AND id > (TABLE head) AND id <= {{last}} ORDER BY id LIMIT {EXPIRY_SLICE}
    ), stop AS (
        SELECT coalesce(min(id) FILTER (WHERE status = {PENDING} AND clock > {{cutoff}}) - 1,
            max(id), (TABLE head)) FROM page
    ), overdue AS (
        UPDATE hannan.decisions d SET status = {EXPIRED} WHERE decider = {{me}}
        AND id > (TABLE head) AND id <= (TABLE stop) AND status = {PENDING} RETURNING d
    ), moved AS ({_HEAD % "swept = (TABLE stop)"})
    SELECT hannan.packed({{me}}, ARRAY(TABLE overdue), false)"""
# A row that is yet to be replayed must stay. One that gets a reward meanwhile has a new `xmin`.
_PRUNE = f"""WITH page AS (
        SELECT * FROM (SELECT id, number, clock, xmin AS version FROM hannan.decisions
            WHERE decider = {{me}} AND id > {{after}} ORDER BY id LIMIT {{limit}}) next
        WHERE number <= {{last}} AND clock <= {{clock}}
    ), gone AS (
        DELETE FROM hannan.decisions WHERE decider = {{me}} AND id > {{after}}
        AND id <= least((SELECT coalesce(max(id), 0) FROM page),
            (SELECT last_id FROM hannan.heads WHERE decider = {{me}}))
        AND status <> {PENDING} AND xmin = ANY(ARRAY(SELECT version FROM page))
        AND id NOT IN (SELECT id FROM hannan.settlements WHERE decider = {{me}}) RETURNING id
    ), events AS (
        DELETE FROM hannan.events WHERE decider = {{me}} AND id = ANY(ARRAY(SELECT id FROM gone))
    ) SELECT json_build_array((SELECT max(id) FROM page), (SELECT count(*) FROM gone))"""
# Not as a join, which without statistics may be planned to read the whole log for each slice.
_ORPHANS = """WITH page AS (SELECT ARRAY(SELECT %(order)s FROM hannan.%(table)s
        WHERE decider = {me} AND %(order)s > {after} ORDER BY %(order)s LIMIT {limit}) AS places
    ), gone AS (DELETE FROM hannan.%(table)s old WHERE decider = {me} AND id > 0
        AND %(order)s = ANY(ARRAY(SELECT unnest(places) FROM page))
        AND (SELECT id FROM hannan.decisions WHERE decider = {me} AND id = old.id) IS NULL)
    SELECT to_json(places[cardinality(places)]) FROM page"""
_OFFERS = """DELETE FROM hannan.offers WHERE decider = {me} AND digest = ANY({unused})
    AND digest NOT IN (SELECT offer FROM hannan.decisions WHERE decider = {me} AND id > {last})"""
_FORGET = """WITH keys AS (
        DELETE FROM hannan.keyed WHERE decider = {me} AND digest = {digest} RETURNING id
    ), decisions AS (UPDATE hannan.decisions SET key = NULL, context = NULL
        WHERE decider = {me} AND id = ANY(ARRAY(SELECT id FROM keys))
    ), examples AS (
        DELETE FROM hannan.examples WHERE decider = {me} AND id = ANY(ARRAY(SELECT id FROM keys))
    ) SELECT count(*) FROM keys"""
_SAVE = """DELETE FROM hannan.settlements WHERE decider = {me} AND step <= {step}
        AND step > (SELECT step FROM hannan.heads WHERE decider = {me});
    UPDATE hannan.heads SET edition = {edition}, last_id = {last_id}, count = {count},
        step = {step}, recorded = {step}, time = {time}, clock = {clock}, model = {model}
    WHERE decider = {me}"""
_EXAMPLES = """SELECT json_agg(json_build_array(id, number, arm, first, reward, before, weight,
        features, context) ORDER BY place)
    FROM (SELECT place, id, number, arm, first, reward, before, weight, features,
        coalesce(context, (SELECT coalesce(d.context, '{{}}') FROM hannan.decisions d
            WHERE d.decider = {me} AND d.id = e.id)) AS context
        FROM hannan.examples e WHERE decider = {me} AND place > {after} AND place <= {through}
        OFFSET 0) page WHERE context IS NOT NULL"""
_ADD_OFFERS = """INSERT INTO hannan.offers SELECT {me}, hannan.digest(arms), arms
    FROM json_array_elements_text({offers}) arms ON CONFLICT DO NOTHING"""
_ADD_HEAD = f"""INSERT INTO hannan.heads
    SELECT {{me}}, {{edition}}, {{edition}}, {{last_id}}, {{count}}, 0, 0, {{last_example}},
        coalesce(min(id) - 1, {{last_id}}), {{time}}, {{clock}}, {{model}}
    FROM hannan.decisions WHERE decider = {{me}} AND status = {PENDING}"""
_CLEARED = ("decisions", "settlements", "offers", "keyed", "events", "examples", "blobs")
# The table and the columns that hold each kind of row. The first two columns identify one.
_TABLES = {
    "arms": ("arms", Arm._fields),
    "decisions": ("decisions", Decision._fields),
    "keys": ("keyed", ("digest", "rank", *Keyed._fields)),
    "events": ("events", ("id", "digest", "amount")),
    "examples": ("examples", ("place", *Example._fields)),
}


class Transaction(protocol.Transaction):
    def __init__(self, connection: Connection, decider: int, kind: Kind) -> None:
        self._connection, self._decider, self._kind = connection, decider, kind
        self._waiting, self._last = [_BEGIN[kind]], list[str]()
        self._edge: Edge | None = None

    @property
    def head(self) -> Edge:  # type: ignore[override]
        """As of the last news, or else of first use. What is logged later is not shown."""
        self._edge = self._edge or Edge.read(self.ask("SELECT to_json(hannan.edge_of({me}))"))
        return self._edge

    def ask(self, template: str, **values: Any) -> Any:
        self.send(template, **values)
        return self._flush()

    def send(self, template: str, **values: Any) -> None:
        if sum(map(len, self._waiting)) > _LONG_MESSAGE:
            self._flush()
        self._waiting.append(self._connection.filled(template, me=self._decider, **values))

    def send_last(self, template: str, **values: Any) -> None:
        """Run it under the log's lock, which is then held only while the server commits."""
        locked = f"SELECT pg_advisory_xact_lock({{me}}); {template}"
        self._last.append(self._connection.filled(locked, me=self._decider, **values))

    def insert(self, kind: str, rows: Iterable[Sequence[Any]]) -> None:
        """Rows of this Decider. Bytes are for digests."""
        table, fields = _TABLES[kind]
        columns = ", ".join(fields)
        for page in paged(rows):
            named = [dict(zip(fields, row, strict=True)) for row in page]
            self.send(
                f"""INSERT INTO hannan.{table} (decider, {columns}) SELECT {{me}}, {columns}
                FROM json_populate_recordset(NULL::hannan.{table}, {{rows}})""",
                rows=json.dumps(named, default=bytes.hex),
            )

    def select(self, table: str, fields: Sequence[str]) -> Iterator[list[Any]]:
        """The Decider's rows in the order of the first two fields, read a page at a time."""
        order = ", ".join(fields[:2])
        query = f"""SELECT json_agg(json_build_array({", ".join(fields)}) ORDER BY {order}) FROM (
            SELECT * FROM hannan.{table} WHERE decider = {{me}} %s ORDER BY {order} LIMIT {PAGE}
        ) page"""
        page = self.ask(query % "")
        while page:
            yield from page
            page = self.ask(query % f"AND ({order}) > ({{a}}, {{b}})", a=page[-1][0], b=page[-1][1])

    def rows(self, kind: str) -> Iterator[list[Any]]:
        """Those of one of the `Contents.tables`."""
        table, fields = _TABLES[kind]
        for row in self.select(table, fields):
            yield [
                bytes.fromhex(value.replace("-", "")) if field == "digest" else value
                for field, value in zip(fields, row, strict=True)
            ]

    def take_time(self) -> None:
        """Let the next statements last as long as the whole log needs."""
        self._connection.patience = bounded(math.inf)

    def commit(self) -> None:
        self._waiting += [*self._last, "COMMIT"]
        self._flush()

    def lock_head(self) -> None:
        """Call this before changing the model. A writer then has it to itself."""
        if self._kind == "write":
            self.send("SELECT pg_advisory_xact_lock(~{me}::bigint)")
        elif self._kind == "chore" and not self.ask(
            "SELECT 1 WHERE pg_try_advisory_xact_lock(~{me}::bigint)"
        ):
            raise errors.LockNotAvailable("another worker is changing the model")

    def news_after(self, mark: Mark) -> News:
        news = News.read(self.ask("SELECT hannan.news({me}, {mark})", mark=json.dumps(mark)))
        self._edge = news.edge
        return news

    def unrecorded(self) -> Iterator[Settlement]:
        """The settlements of which the method has yet to be told."""
        query = "SELECT hannan.settled({me}, {after}, least({after} + {page}, {step}))"
        for after in range(self.head.recorded, self.head.step, PAGE):
            yield from settlements(self.ask(query, after=after, page=PAGE, step=self.head.step))

    def set_recorded(self) -> None:
        self.send(_HEAD % "recorded = {step}", step=self.head.step)

    def set_model(self, model: bytes, count: int) -> Mark:
        """Store the model of the log up to the edge, and return its mark."""
        edge, edition = dataclasses.asdict(self.head) | {"count": count}, secrets.randbits(62)
        self.send(_SAVE, **edge, edition=edition, model=model)
        return Mark(edition, self.head.last_id, self.head.step)

    def revise(self) -> int:
        self.send_last(_HEAD % "revision = {revision}", revision=(revision := secrets.randbits(62)))
        return revision

    def setup(self) -> str:
        # What a writer does by this setup is then over before another replaces it.
        query = "SELECT to_json(setup) FROM hannan.deciders WHERE id = {me}"
        if (text := self.ask(query + " FOR SHARE" * (self._kind != "read"))) is None:
            raise errors.NoDataFound
        return str(text)

    def set_setup(self, text: str) -> None:
        self.send("UPDATE hannan.deciders SET setup = {text} WHERE id = {me}", text=text)

    def arms(self) -> list[Arm]:
        query = f"""SELECT json_agg(json_build_array({", ".join(Arm._fields)}) ORDER BY serial)
            FROM hannan.arms WHERE decider = {{me}}"""
        return list(map(Arm._make, self.ask(query) or ()))

    def put_arms(self, arms: Mapping[str, Arm | None]) -> None:
        change = """DELETE FROM hannan.arms WHERE decider = {me}
            AND name IN (SELECT json_array_elements_text({names}))"""
        self.send(change, names=json.dumps([*arms]))
        self.insert("arms", filter(None, arms.values()))

    def decisions(self, after: int, last: int, limit: int) -> Sequence[Decision]:
        last, step = min(last, self.head.last_id), self.head.step
        packed, since = self.ask(_DECISIONS, after=after, last=last, limit=limit, step=step)
        was = {id: {"status": status, "reward": real(reward)} for id, status, reward in since}
        return [row._replace(**was[row.id]) if row.id in was else row for row in unpacked(packed)]

    def expire(self, cutoff: float) -> Sequence[Decision]:
        rows = self.ask(_EXPIRE, last=self.head.last_id, cutoff=cutoff)
        return [row._replace(status=PENDING) for row in sorted(unpacked(rows))]

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        stop, deleted = self.ask(_PRUNE, after=after, last=last, clock=clock, limit=limit)
        return stop, deleted

    def drop_orphans(self, kind: str, after: Any, limit: int) -> Any:
        table, (order, *_) = _TABLES[kind]
        query = _ORPHANS % {"table": table, "order": order}
        return self.ask(query, after=after or "0" * 32, limit=limit)  # a digest, or 0

    def drop_offers(self, unused: Sequence[Any], last_id: int) -> None:
        self.send_last(_OFFERS, unused=unused, last=last_id)

    def forget(self, key: str) -> int:
        return int(self.ask(_FORGET, digest=digest(key).hex()))

    def clear(self) -> None:
        self.send("SELECT pg_advisory_xact_lock({me} # 1)")
        self._edge = None  # more may have been logged until now
        self._set_last_example(0)
        self.take_time()
        for table in _CLEARED:
            self.send(f"DELETE FROM hannan.{table} WHERE decider = {{me}}")

    def delete(self) -> None:
        self.lock_head()
        self.send("DELETE FROM hannan.deciders WHERE id = {me}")
        self.clear()
        for table in ("arms", "heads"):
            self.send(f"DELETE FROM hannan.{table} WHERE decider = {{me}}")

    def add_examples(self, examples: Sequence[Example]) -> None:
        places = enumerate(examples, self.head.last_example + 1)
        self.insert("examples", [(place, *example) for place, example in places])
        self._set_last_example(self.head.last_example + len(examples))

    def examples(self, after: int, through: int) -> Sequence[Example]:
        rows = self.ask(_EXAMPLES, after=after, through=through) or ()
        return [Example(*row[:4], *map(real, row[4:7]), *row[7:]) for row in rows]

    def drop_examples(self, through: int) -> None:
        change = "DELETE FROM hannan.examples WHERE decider = {me} AND place <= {through}"
        self.send(change, through=through)

    def edition(self, name: str) -> int:
        query = "SELECT edition FROM hannan.blobs WHERE decider = {me} AND name = {name}"
        return self.ask(query, name=name) or 0

    def blob(self, name: str) -> tuple[int, bytes] | None:
        query = """SELECT json_build_array(edition, encode(data, 'base64')) FROM hannan.blobs
            WHERE decider = {me} AND name = {name}"""
        found = self.ask(query, name=name)
        return None if found is None else (found[0], base64.b64decode(found[1]))

    def set_blob(self, name: str, edition: int, data: bytes) -> None:
        change = """INSERT INTO hannan.blobs AS old VALUES ({me}, {edition}, {name}, {data})
            ON CONFLICT (decider, name) DO UPDATE SET edition = {edition}, data = excluded.data
            WHERE old.edition < {edition}"""
        self.send(change, name=name, edition=edition, data=bytes(data))

    def blob_names(self) -> list[str]:
        return self.ask("SELECT json_agg(name) FROM hannan.blobs WHERE decider = {me}") or []

    def add_log(self, decisions: Iterable[Decision]) -> None:
        """Write the log of a Decider that has none."""
        sent = set[bytes]()
        for page in paged(decisions):
            offers = {text: digest(text) for text in {row.offer for row in page}}
            self.send(_ADD_OFFERS, offers=json.dumps([o for o in offers if offers[o] not in sent]))
            sent.update(offers.values())
            rows = ((*d[:4], offers[d.offer], *d[5:9], as_bytea(d.chances), *d[10:]) for d in page)
            self.insert("decisions", rows)

    def fill(self, contents: Contents) -> None:
        """Write all that follows the setup and the log."""
        self.take_time()
        head = dataclasses.asdict(contents.head) | {"edition": secrets.randbits(62)}
        self.send(_ADD_HEAD, **head, count=contents.count, model=contents.model)
        self.put_arms(contents.arms)
        for kind, read in contents.tables.items():
            self.insert(kind, read())
        for blob in contents.blobs:
            self.set_blob(*blob)

    def _set_last_example(self, place: int) -> None:
        self.send(_HEAD % "last_example = {place}", place=place)
        self.head.last_example = place

    def _flush(self) -> Any:
        statements, self._waiting = self._waiting, []
        return self._connection.ask(";\n".join(statements))


def as_bytea(data: bytes | bytearray | None) -> str | None:
    return None if data is None else f"\\x{data.hex()}"

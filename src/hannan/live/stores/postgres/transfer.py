"""A whole Decider into the database, and what of one only a copy needs to read."""

import json
import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from hannan.live.model.rows import PENDING, Decision, Example, Keyed
from hannan.live.stores.contents import PAGE, Contents
from hannan.live.stores.postgres.transaction import Transaction
from hannan.live.stores.protocol import digest

# The table and the columns of each part of `Contents`. The first two columns identify a row.
_PARTS = {
    "keys": ("keyed", ("digest", "rank", *Keyed._fields)),
    "events": ("events", ("id", "digest", "amount")),
    "examples": ("examples", ("place", *Example._fields)),
}
_ADD = """INSERT INTO hannan.deciders (id, name, setup) VALUES ({me}, {name}, {setup})
    ON CONFLICT (name) DO NOTHING RETURNING 1"""
_OFFERS = """INSERT INTO hannan.offers SELECT {me}, hannan.digest(arms), arms
    FROM json_array_elements_text({offers}) arms ON CONFLICT DO NOTHING"""
_HEAD = f"""INSERT INTO hannan.heads
    SELECT {{me}}, {{edition}}, {{edition}}, {{last_id}}, {{count}}, 0, 0, {{last_example}},
        coalesce(min(id) - 1, {{last_id}}), {{time}}, {{clock}}, {{model}}
    FROM hannan.decisions WHERE decider = {{me}} AND status = {PENDING}"""


def restore(tx: Transaction, name: str, contents: Contents, count: int) -> bool:
    """False, with nothing written, if the name is taken. `count` is the model's."""
    if not tx.ask(_ADD, name=name, setup=contents.setup):
        return False
    for page in contents.decisions():
        offers = {text: digest(text) for text in {row.offer for row in page}}
        tx.send(_OFFERS, offers=json.dumps(list(offers)))
        rows = [
            (*row[:4], offers[row.offer], *row[5:9], as_bytea(row.chances), *row[10:])
            for row in page
        ]
        tx.insert("decisions", Decision._fields, rows)
    fill(tx, contents, count)
    return True


def fill(tx: Transaction, contents: Contents, count: int) -> None:
    """Write all that follows the setup and the log."""
    tx.take_time()
    marks = ("last_id", "last_example", "time", "clock", "model")
    head = {field: getattr(contents, field) for field in marks}
    tx.send(_HEAD, **head, count=count, edition=secrets.randbits(62))
    tx.put_arms(contents.arms)
    for part, (table, fields) in _PARTS.items():
        for page in getattr(contents, part)():
            tx.insert(table, fields, page)
    for blob in contents.blobs:
        tx.set_blob(*blob)


def as_bytea(data: bytes | bytearray | None) -> str | None:
    return None if data is None else f"\\x{data.hex()}"


def pages(tx: Transaction, part: str) -> Iterator[Sequence[Any]]:
    """The `keys`, `events` or `examples`, as `Contents` has them."""
    table, fields = _PARTS[part]
    for page in table_pages(tx, table, fields):
        for row in page if "digest" in fields else ():
            at = fields.index("digest")
            row[at] = bytes.fromhex(row[at].replace("-", ""))
        yield page


def table_pages(tx: Transaction, table: str, fields: Sequence[str]) -> Iterator[list[list[Any]]]:
    """The Decider's rows in the order of the first two fields."""
    order = ", ".join(fields[:2])
    query = f"""SELECT json_agg(json_build_array({", ".join(fields)}) ORDER BY {order}) FROM (
        SELECT * FROM hannan.{table} WHERE decider = {{me}} %s ORDER BY {order} LIMIT {PAGE}
    ) page"""
    page = tx.ask(query % "")
    while page:
        first, second = page[-1][:2]
        yield page
        page = tx.ask(
            query % f"AND ({order}) > ({{first}}, {{second}})", first=first, second=second
        )


def blob_names(tx: Transaction) -> list[str]:
    return tx.ask("SELECT json_agg(name) FROM hannan.blobs WHERE decider = {me}") or []

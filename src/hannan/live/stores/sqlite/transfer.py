"""A whole Decider into an empty file, and what of one only a copy needs to read."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from hannan.live.stores.contents import PAGE, Contents
from hannan.live.stores.sqlite import schema
from hannan.live.stores.sqlite.transaction import Transaction


def fill(tx: Transaction, contents: Contents) -> None:
    schema.create_tables(tx)
    marks = contents.last_id, contents.time, contents.clock, contents.last_example
    tx.execute("INSERT INTO head VALUES (0, ?, ?, ?, 0, ?, 0, 0, 0)", marks)
    tx.execute("INSERT INTO setup VALUES (?)", (contents.setup,))
    tx.execute("INSERT INTO model VALUES (0, 0, x'')")
    tx.set_model(contents.model)
    tx.put_arms(contents.arms)
    tx.offers.forget()
    for page in contents.decisions():
        rows = [(*row[:4], tx.offers.id_of(row.offer), *row[5:10], row.slate) for row in page]
        _insert(tx, "decisions", rows)
        tx.add_details(page)
    for table in ("keys", "events", "examples"):
        for rows in getattr(contents, table)():
            _insert(tx, table, rows)
    for blob in contents.blobs:
        tx.set_blob(*blob)
    tx.revise()


def _insert(tx: Transaction, table: str, rows: Sequence[Sequence[Any]]) -> None:
    if rows:
        tx.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)


def pages(tx: Transaction, table: str) -> Iterator[Sequence[Any]]:
    """The rows of `keys`, `events` or `examples`, as `Contents` has them."""
    rows = tx.connection.execute(f"SELECT * FROM {table}")
    while page := list(itertools.islice(rows, PAGE)):
        yield page


def blob_names(tx: Transaction) -> list[str]:
    return [name for (name,) in tx.execute("SELECT name FROM method_blobs")]

"""A whole Decider into a new file, and what of one only a copy needs to read."""

import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hannan.live.stores.contents import PAGE, Contents
from hannan.live.stores.sqlite import schema
from hannan.live.stores.sqlite.opening import open_database
from hannan.live.stores.sqlite.transaction import Transaction


def restore(path: Path, contents: Contents, timeout: float) -> None:
    given = dataclasses.asdict(contents.settings)
    opened = open_database(path, contents.arms[0], given, contents.key, fsync=True, timeout=timeout)
    with contextlib.closing(opened):
        opened.run(_fill, contents, writing=True)


def _fill(tx: Transaction, contents: Contents) -> None:
    tx.head()
    tx.set_head(contents.last_id, bytearray(contents.model))
    marks = contents.time, contents.clock, contents.swept
    tx.execute("UPDATE state SET time = ?, clock = ?, swept = ?", marks)
    tx.executemany("INSERT INTO arms VALUES (?, NULL)", zip(contents.arms[1]))
    for decisions in contents.decisions():
        tx.append(decisions)
    # Appending made keys of its own, but not those that outlasted their decisions.
    tx.execute("DELETE FROM keys")
    for page in contents.keyed():
        tx.executemany("INSERT INTO keys VALUES (?, ?, ?, ?)", page)
    for page in contents.lessons():
        tx.executemany("INSERT INTO lessons VALUES (?, ?, ?, ?, ?, ?)", page)
    for blob in contents.blobs:
        tx.set_blob(*blob)
    tx.revise()


def keys(tx: Transaction) -> Iterator[Sequence[Any]]:
    query, after = "SELECT * FROM keys WHERE key > ? ORDER BY key LIMIT ?", ""
    while _is_current(tx) and (page := tx.execute(query, (after, PAGE)).fetchall()):
        yield page
        after = page[-1][0]


def blob_names(tx: Transaction) -> list[str]:
    return [name for (name,) in tx.execute("SELECT name FROM blobs")] if _is_current(tx) else []


def lesson_numbers(tx: Transaction) -> tuple[int, int]:
    """The number before the first lesson that is kept, and that of the last."""
    if not _is_current(tx):
        return 0, 0
    return (tx.only_row("SELECT min(number) FROM lessons")[0] or 1) - 1, tx.last_lesson()


def _is_current(tx: Transaction) -> bool:
    """A file of version 1 has none of these tables, and copying it must not change it."""
    return bool(tx.only_row("PRAGMA user_version")[0] == schema.VERSION)

"""Deleting from a file what only pruned decisions used, a slice at a time."""

from typing import Any

from hannan.live.stores.pacing import in_slices
from hannan.live.stores.protocol import Store
from hannan.live.stores.sqlite.transaction import Transaction

_END_OF_SLICE = "SELECT max({1}) FROM (SELECT {1} FROM {0} WHERE {1} > ? ORDER BY {1} LIMIT ?)"
_ORPHANS = """DELETE FROM {0} WHERE {1} > ? AND {1} <= ? AND id > 0
    AND NOT EXISTS (SELECT 1 FROM decisions WHERE id = {0}.id)"""
_OFFERS_USED = """SELECT offer, max(id)
    FROM (SELECT id, offer FROM decisions WHERE id > ? ORDER BY id LIMIT ?) GROUP BY offer"""
_ROWS_READ = 20_000


def tidy(store: Store, keys: bool) -> None:
    _drop_orphans(store, "examples", "place", 0)
    if keys:
        _drop_orphans(store, "keys", "digest", b"")
    _drop_unused_offers(store)


def _drop_orphans(store: Store, table: str, order: str, start: Any) -> None:
    def drop(tx: Transaction, after: Any, limit: int) -> tuple[Any, int]:
        stop = tx.only_row(_END_OF_SLICE.format(table, order), after, limit)[0]
        return stop, tx.execute(_ORPHANS.format(table, order), (after, stop)).rowcount

    in_slices(store, drop, start)


def _drop_unused_offers(store: Store) -> None:
    used, read = set[int](), 0

    def read_on(tx: Transaction) -> bool:
        nonlocal read
        for offer, last_id in (found := tx.execute(_OFFERS_USED, (read, _ROWS_READ)).fetchall()):
            used.add(offer)
            read = max(read, last_id)
        return bool(found)

    def drop(tx: Transaction, after: int, limit: int) -> tuple[int | None, int]:
        while read_on(tx):  # only what has been decided since
            pass
        query = "SELECT id FROM offers WHERE id > ? ORDER BY id LIMIT ?"
        ids = [id for (id,) in tx.execute(query, (after, limit))]
        if unused := set(ids) - used:
            tx.executemany("DELETE FROM offers WHERE id = ?", zip(unused))
            tx.revise()
        return ids[-1] if len(ids) == limit else None, len(unused)

    # The long search takes no lock. It has done once it is within a slice of the end.
    last_id = store.run(Transaction.head, writing=False).last_id
    while read < last_id and store.run(read_on, writing=False):
        pass
    in_slices(store, drop, 0)

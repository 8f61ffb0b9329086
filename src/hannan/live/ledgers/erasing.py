"""Erasing some of what a Decider holds, or all of it, while its workers go on deciding."""

import contextlib
import time
from collections.abc import Callable
from typing import Any

from hannan.live.errors import UnavailableError
from hannan.live.ledgers.base import Ledger
from hannan.live.model.model import Model
from hannan.live.stores.protocol import Store, Transaction

_SLICE_SECONDS = 0.01
_FEWEST_ROWS, _MOST_ROWS = 32, 4096
# Long enough for workers that are waiting for the lock to take it.
_PAUSE = 0.003


def reset(ledger: Ledger) -> None:
    def clear(tx: Transaction, model: Model) -> None:
        ledger.end_era(tx)
        tx.clear()
        arms = [arm._replace(first=1, removed=arm.removed and 0) for arm in model.roster.arms]
        tx.put_arms({arm.name: arm for arm in arms})
        ledger.model = ledger.new_model(arms)

    ledger.change(clear)
    ledger.store.scrub()


def forget(ledger: Ledger, key: str) -> int:
    def erase(tx: Transaction, model: Model) -> int:
        if count := tx.forget(key):
            ledger.end_era(tx)
            model.method.erase(tx, None)
        return count

    ledger.change(lambda *_: None)  # so that none of its examples is still to be stored
    ledger.era.before_erasing()
    count = ledger.change(erase)
    ledger.store.scrub()
    return count


def prune(ledger: Ledger, age: float, keep: int, keys: bool) -> int:
    """Delete settled decisions of at least that age, but for the latest. Returns how many."""

    def erase(tx: Transaction, model: Model) -> None:
        ledger.end_era(tx)
        spared = tx.decisions(stop, tx.head.last_id, 1)
        model.method.erase(tx, min(last, spared[0].number - 1) if spared else last)

    last, clock = ledger.read(lambda _, model: (model.count - keep, ledger.head.clock - age))
    # Rows that the stored model lacks must stay. On a full disk the others can still go.
    with contextlib.suppress(UnavailableError):
        ledger.change(lambda *_: None)
    ledger.era.before_erasing()
    with (store := ledger.store).one_sync():
        stop, count = _in_slices(store, lambda tx, after, rows: tx.prune(after, last, clock, rows))
        # Also when nothing was deleted, so that a second call finishes an interrupted one.
        _drop_orphans(store, "examples")
        if keys:
            _drop_orphans(store, "keys")
        _drop_unused_offers(store)
        ledger.change(erase)
    store.scrub()
    return count


def _drop_orphans(store: Store, table: str) -> None:
    _in_slices(store, lambda tx, after, rows: (tx.drop_orphans(table, after, rows), 0))


def _drop_unused_offers(store: Store) -> None:
    def drop(tx: Transaction, start: int, rows: int) -> tuple[int | None, int]:
        tx.drop_offers(unused[start : start + rows], last_id)
        return start + rows if start + rows < len(unused) else None, 0

    last_id, unused = store.unused_offers()
    if unused:
        _in_slices(store, drop)


def _in_slices(store: Store, work: Callable[[Any, Any, int], tuple[Any, int]]) -> tuple[Any, int]:
    """Repeat `work(transaction, place, rows)`, which gives the next place or None, and a count.

    Rows differ greatly in size, so their number follows the time that the last slice took.
    Returns the last place and the sum of the counts.
    """
    place, rows, total = 0, _FEWEST_ROWS, 0
    while True:
        began = time.monotonic()
        following, count = store.run(work, place, rows, writing=True)
        if following is None:
            return place, total + count
        pace = min(_SLICE_SECONDS / max(time.monotonic() - began, 1e-6), 2.0)
        rows = min(max(int(rows * pace), _FEWEST_ROWS), _MOST_ROWS)
        place, total = following, total + count
        time.sleep(_PAUSE)

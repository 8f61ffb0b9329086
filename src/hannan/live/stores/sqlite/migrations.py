"""From a file of version 1 or 2 to today's. No other code knows their tables."""

import dataclasses
import itertools
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from hannan.core.errors import HannanError
from hannan.live.stores.contents import PAGE
from hannan.live.stores.protocol import digest
from hannan.live.stores.sqlite import transfer
from hannan.live.stores.sqlite.schema import DamageError
from hannan.live.stores.sqlite.transaction import Transaction
from hannan.live.stores.upgrading import OldDecider, upgraded

_TABLES = ("settings", "arms", "offers", "decisions", "state")
_ADDED_TABLES = ("keys", "lessons", "blobs")
_DECISIONS = """SELECT d.id, time, clock, arms, arm, probability, status, reward, {}
    FROM old_decisions d CROSS JOIN old_offers o ON o.id = offer ORDER BY d.id"""
_LESSONS = """SELECT l.*, d.arm, d.context
    FROM old_lessons l LEFT JOIN old_decisions d ON id = ticket ORDER BY number"""
# A key keeps the ticket that it has. Those that it had before follow, so `forget` finds them.
_KEYS = """SELECT key, 0, id, arm, probability, 1 FROM old_keys UNION ALL
    SELECT key, d.id, d.id, d.arm, d.probability, 0 FROM old_decisions d
    LEFT JOIN old_keys k USING (key) WHERE key NOTNULL AND d.id IS NOT k.id"""


def migrate(tx: Transaction, version: int, name: str) -> None:
    """The table `state` goes. Every call of an old worker starts with it, and so fails."""
    if (verdict := tx.only_row("PRAGMA quick_check(1)")[0]) != "ok":
        raise DamageError(verdict.splitlines()[-1])
    tables = _TABLES + _ADDED_TABLES * (version > 1)
    tx.execute("PRAGMA legacy_alter_table = ON")  # so that a user's views follow no table
    for table in tables:
        tx.execute(f"ALTER TABLE {table} RENAME TO old_{table}")

    def pages(query: str) -> Iterator[Sequence[Any]]:
        rows = tx.connection.execute(query)
        while page := list(itertools.islice(rows, PAGE)):
            yield page

    def keys() -> Iterator[Sequence[Any]]:
        return ([(digest(key), *rest) for key, *rest in page] for page in pages(_KEYS))

    newer = "chances, context, key, slate" if version > 1 else "NULL, NULL, NULL, NULL"
    fields = {**_fields(tx), "name": name, "decisions": lambda: pages(_DECISIONS.format(newer))}
    if version > 1:
        fields["lessons"] = lambda: pages(_LESSONS)
        fields["last_lesson"] = tx.only_row("SELECT max(number) FROM old_lessons")[0] or 0
    try:
        contents = upgraded(OldDecider(**fields))
    except (HannanError, ValueError, TypeError) as error:
        raise DamageError(str(error)) from error
    transfer.fill(tx, dataclasses.replace(contents, keys=keys if version > 1 else tuple))
    for table in tables:
        tx.execute(f"DROP TABLE old_{table}")


def _fields(tx: Transaction) -> dict[str, Any]:
    method, low, high, *rest, seed_key = tx.only_row("SELECT * FROM old_settings")[:8]
    names = ("method", "feedback_range", "discount", "uniform_share", "expire_after")
    _, last_id, time, clock, _, _, crc, records = tx.only_row("SELECT * FROM old_state")
    if type(records) is not bytes or zlib.crc32(records) != crc:
        raise DamageError("the model fails its checksum")
    arms = tx.execute("SELECT name, position FROM old_arms ORDER BY position").fetchall()
    return {
        "settings": dict(
            zip((*names, "expired_reward"), (method, (low, high), *rest), strict=True)
        ),
        "seed_key": seed_key,
        "present": [name for name, position in arms if position is not None],
        "removed": [name for name, position in arms if position is None],
        "records": records,
        "counted_id": last_id,
        "last_id": last_id,
        "time": time,
        "clock": clock,
    }

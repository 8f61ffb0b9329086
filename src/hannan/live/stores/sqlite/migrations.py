"""From a file of version 1 or 2 to today's. No other code knows their tables."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from hannan.core.errors import HannanError
from hannan.live.stores.protocol import Head, digest
from hannan.live.stores.sqlite import schema
from hannan.live.stores.sqlite.failures import DamageError
from hannan.live.stores.sqlite.transaction import Transaction
from hannan.live.stores.upgrading import OldDecider

_TABLES = ("settings", "arms", "offers", "decisions", "state")
_ADDED_TABLES = ("keys", "lessons", "blobs")
_SETTINGS = ("method", "feedback_range", "discount", "uniform_share", "expire_after")
_DECISIONS = """SELECT d.id, d.id, time, clock, arms, arm, probability, status, reward, {}
    FROM old_decisions d CROSS JOIN old_offers o ON o.id = offer ORDER BY d.id"""
_LESSONS = """SELECT l.*, d.arm, d.context
    FROM old_lessons l LEFT JOIN old_decisions d ON id = ticket ORDER BY number"""
# A key keeps the ticket that it has. Those that it had before follow, so `forget` finds them.
_KEYS = """SELECT key, 0, id, arm, probability, 1 FROM old_keys UNION ALL
    SELECT key, d.id, d.id, d.arm, d.probability, 0 FROM old_decisions d
    LEFT JOIN old_keys k USING (key) WHERE key NOTNULL AND d.id IS NOT k.id"""


def migrate(tx: Transaction, version: int, name: str) -> None:
    """The table `state` goes. Every call of an old worker starts with it, and so fails."""

    def keys() -> Iterator[Sequence[Any]]:
        for key, *ticket in tx.connection.execute(_KEYS) if version > 1 else ():
            yield digest(key), *ticket

    if (verdict := tx.only_row("PRAGMA quick_check(1)")[0]) != "ok":
        raise DamageError(verdict.splitlines()[-1])
    tables = _TABLES + _ADDED_TABLES * (version > 1)
    tx.execute("PRAGMA legacy_alter_table = ON")  # so that a user's views follow no table
    for table in tables:
        tx.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    try:
        contents = _read(tx, version > 1, name).upgraded()
    except (HannanError, ValueError, TypeError) as error:
        raise DamageError(str(error)) from error
    schema.create_tables(tx)
    tx.fill(contents._replace(tables={**contents.tables, "keys": keys}))
    for table in tables:
        tx.execute(f"DROP TABLE old_{table}")


def _read(tx: Transaction, second: bool, name: str) -> OldDecider:
    method, low, high, *rest, silence, seed_key = tx.only_row("SELECT * FROM old_settings")[:8]
    settings = dict(zip(_SETTINGS, (method, (low, high), *rest), strict=True))
    _, last_id, time, clock, _, _, crc, records = tx.only_row("SELECT * FROM old_state")
    if type(records) is not bytes or zlib.crc32(records) != crc:
        raise DamageError("the model fails its checksum")
    arms = tx.execute("SELECT name, position FROM old_arms ORDER BY position").fetchall()
    last_lesson = tx.only_row("SELECT max(number) FROM old_lessons")[0] if second else None
    added = "chances, context, key, slate" if second else "NULL, NULL, NULL, NULL"
    return OldDecider(
        name=name,
        settings=settings | {"expired_reward": silence},
        seed_key=seed_key,
        present=[arm for arm, position in arms if position is not None],
        removed=[arm for arm, position in arms if position is None],
        head=Head(last_id=last_id, time=time, clock=clock, last_example=last_lesson or 0),
        records=records,
        counted_id=last_id,
        decisions=lambda: tx.connection.execute(_DECISIONS.format(added)),
        lessons=lambda: tx.connection.execute(_LESSONS) if second else (),
    )

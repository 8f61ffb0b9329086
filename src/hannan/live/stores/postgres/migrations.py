"""From version 1 of the schema to today's. No other code knows its tables.

The log stays where it is, with any indexes, views and rights that users have put on it. Every call
of an old worker starts with a function that is dropped here, and so fails.
"""

import json
from collections.abc import Callable, Iterator
from typing import Any

from psycopg import DataError

from hannan.core.errors import HannanError
from hannan.live.model.rows import EXPIRED, Decision
from hannan.live.stores.contents import paged
from hannan.live.stores.postgres.connections import Connection
from hannan.live.stores.postgres.news import unpacked
from hannan.live.stores.postgres.transaction import Transaction, as_bytea
from hannan.live.stores.protocol import PAGE, Head
from hannan.live.stores.upgrading import OldDecider

_DECIDERS = """LOCK hannan.heads, hannan.deciders, hannan.decisions, hannan.blobs, hannan.lessons;
    SET LOCAL extra_float_digits = 1; SET LOCAL statement_timeout = 0;
    SELECT json_object_agg(d.id, json_build_object('name', name, 'settings', settings,
        'seed_key', random_key, 'present', arms, 'removed', removed_arms,
        'records', encode(model, 'hex'), 'counted_id', head.last_id,
        'uncounted', ARRAY(SELECT id FROM hannan.rewards WHERE decider = d.id),
        'head', json_build_object('last_id', edge.last_id, 'time', edge.now, 'clock', edge.clock,
            'last_example', (SELECT coalesce(max(number), 0) FROM hannan.lessons
                WHERE decider = d.id))))
    FROM hannan.deciders d JOIN hannan.heads head ON decider = d.id, hannan.frontier(d.id) edge"""
_CHANGES = f"""DROP ROUTINE hannan.submit, hannan.append, hannan.reward, hannan.news,
        hannan.frontier, hannan.packed, hannan.touch, hannan.commit_durably, hannan.digest,
        hannan.now;
    DROP TYPE hannan.result;
    DROP TABLE hannan.heads, hannan.rewards;
    DELETE FROM hannan.blobs;
    ALTER TABLE hannan.deciders RENAME settings TO setup;
    ALTER TABLE hannan.deciders DROP random_key, DROP arms, DROP removed_arms;
    UPDATE hannan.decisions SET reward = NULL WHERE status = {EXPIRED} AND reward IS NOT NULL;
    ALTER TABLE hannan.decisions ADD number bigint NOT NULL DEFAULT 0;
    ALTER TABLE hannan.decisions ALTER number TYPE bigint USING id"""
# A key keeps the ticket that it has. Those that it had before follow, so `forget` finds them.
_KEYS = """SET LOCAL enable_seqscan = on; SET LOCAL enable_sort = on;
    INSERT INTO hannan.keyed
    SELECT decider, hannan.digest(key),
        row_number() OVER (PARTITION BY decider, key ORDER BY bool_or(held) DESC, id) - 1,
        id, arm, probability, bool_or(held)
    FROM (SELECT decider, key, id, arm, probability, true AS held FROM hannan.keys UNION ALL
        SELECT decider, key, id, arm, probability, false FROM hannan.decisions WHERE key IS NOT NULL
    ) tickets GROUP BY decider, key, id, arm, probability;
    DROP TABLE hannan.keys, hannan.lessons"""
_DECISIONS = f"""SELECT hannan.packed({{me}}, ARRAY(SELECT d FROM hannan.decisions d
    WHERE decider = {{me}} AND id > {{after}} ORDER BY id LIMIT {PAGE}), true)"""
_LESSON = (
    *("number", "ticket", "arm", "reward", "weight", "context"),
    *(
        f"(SELECT {field} FROM hannan.decisions WHERE decider = page.decider AND id = ticket)"
        for field in ("arm", "context")
    ),
)
_WITHOUT_CHANCES = """SELECT to_json(EXISTS (
    SELECT FROM hannan.decisions WHERE decider = {me} AND chances IS NULL))"""
_CHANCES = """UPDATE hannan.decisions d SET chances = given.value::bytea
    FROM json_each_text({rows}) given WHERE decider = {me} AND id = given.key::bigint"""


def migrate(connection: Connection, create: Callable[[Connection], None]) -> None:
    """`create` makes the tables and functions that are missing. Nothing is committed."""
    deciders = connection.ask(_DECIDERS) or {}
    connection.ask(_CHANGES)
    create(connection)
    for id, fields in deciders.items():
        _convert(Transaction(connection, int(id), "write"), fields)
    connection.ask(_KEYS)


def _convert(tx: Transaction, fields: dict[str, Any]) -> None:
    def decisions() -> Iterator[Decision]:
        after = 0
        while page := unpacked(tx.ask(_DECISIONS, after=after)):
            yield from page
            after = page[-1].id

    fields |= {
        "settings": json.loads(fields["settings"]),
        "head": Head(**fields["head"]),
        "records": bytes.fromhex(fields["records"]),
        "uncounted": set(fields["uncounted"]),
        "decisions": decisions,
        "lessons": lambda: tx.select("lessons", _LESSON),
    }
    try:
        contents = OldDecider(**fields).upgraded()
    except (HannanError, ValueError, TypeError) as error:
        raise DataError(f"the Decider {fields['name']!r} is damaged: {error}") from error
    tx.set_setup(contents.setup)
    tx.fill(contents)
    # Rows that were copied from a file of the first format are completed as the model saw them.
    for page in paged(contents.decisions()) if tx.ask(_WITHOUT_CHANCES) else ():
        tx.ask(_CHANCES, rows=json.dumps({row.id: as_bytea(row.chances) for row in page}))

"""A whole Decider into the database, and what of one only a copy needs to read."""

import dataclasses
import json
from collections.abc import Iterator, Sequence
from typing import Any

from hannan.live.stores.contents import PAGE, Contents
from hannan.live.stores.postgres.transaction import Transaction
from hannan.live.stores.protocol import Decision

_ADD = """INSERT INTO hannan.deciders VALUES ({me}, {name}, {settings}, {key}, {arms}, {removed})
    ON CONFLICT (name) DO NOTHING RETURNING 1"""
_HEAD = (
    "INSERT INTO hannan.heads VALUES ({me}, 0, 0, {last_id}, 0, {swept}, {time}, {clock}, {model})"
)
_OFFERS = """INSERT INTO hannan.offers SELECT {me}, hannan.digest(arms), arms
    FROM jsonb_array_elements_text({offers}) arms ON CONFLICT DO NOTHING"""
_DECISIONS = """INSERT INTO hannan.decisions (decider, id, time, clock, offer, arm, probability,
        status, reward, chances, context, key, slate)
    SELECT {me}, (r->>0)::bigint, (r->>1)::float8, (r->>2)::float8, digests[(r->>3)::integer + 1],
        r->>4, (r->>5)::float8, (r->>6)::smallint, (r->>7)::float8, decode(r->>8, 'hex'), r->>9,
        r->>10, (r->>11)::bigint
    FROM jsonb_array_elements({rows}) r, (
        SELECT array_agg(hannan.digest(o)) AS digests FROM jsonb_array_elements_text({offers}) o
    ) offers"""
_KEYS = """INSERT INTO hannan.keys (decider, digest, key, id, arm, probability)
    SELECT {me}, hannan.digest(r->>0), r->>0, (r->>1)::bigint, r->>2, (r->>3)::float8
    FROM jsonb_array_elements({rows}) r"""


def restore(tx: Transaction, name: str, contents: Contents) -> bool:
    """False, with nothing written, if the name is taken."""
    settings, (arms, removed) = dataclasses.asdict(contents.settings), contents.arms
    texts = {
        "settings": json.dumps(settings),
        "arms": json.dumps(arms),
        "removed": json.dumps(removed),
    }
    if not tx.ask(_ADD, name=name, key=contents.key, **texts):
        return False
    head = ("last_id", "swept", "time", "clock", "model")
    tx.send(_HEAD, **{field: getattr(contents, field) for field in head})
    for decisions in contents.decisions():
        _add_decisions(tx, decisions)
    for keys in contents.keyed():
        tx.ask(_KEYS, rows=json.dumps(keys))
    for lessons in contents.lessons():
        tx.add_lessons([lesson[1:] for lesson in lessons], after=lessons[0][0] - 1)
    for blob in contents.blobs:
        tx.set_blob(*blob)
    return True


def _add_decisions(tx: Transaction, decisions: Sequence[Decision]) -> None:
    places: dict[str, int] = {}
    rows = [(*row[:3], places.setdefault(row.offer, len(places)), *row[4:]) for row in decisions]
    offers = json.dumps(list(places))
    tx.send(_OFFERS, offers=offers)
    tx.ask(_DECISIONS, offers=offers, rows=json.dumps(rows, default=lambda chances: chances.hex()))


def keys(tx: Transaction) -> Iterator[Sequence[Any]]:
    query = f"""SELECT json_agg(json_build_array(key, id, arm, probability) ORDER BY digest)
        FROM (SELECT * FROM hannan.keys WHERE decider = {{me}} AND digest > %s
            ORDER BY digest LIMIT {PAGE}) page"""
    page = tx.ask(query % "'00000000000000000000000000000000'")
    while page:
        yield page
        page = tx.ask(query % "hannan.digest({after})", after=page[-1][0])


def blob_names(tx: Transaction) -> list[str]:
    return tx.ask("SELECT json_agg(name) FROM hannan.blobs WHERE decider = {me}") or []


def lesson_numbers(tx: Transaction) -> tuple[int, int]:
    """The number before the first lesson that is kept, and that of the last."""
    first = tx.ask("SELECT min(number) FROM hannan.lessons WHERE decider = {me}") or 1
    return first - 1, tx.last_lesson()

"""From a Decider of the first two formats to today's, for the migrations of both stores.

The log is replayed into a new model. What the old records hold beyond the log, which came from
pruned decisions or from `learn`, is then added as each arm's oldest past.
"""

import dataclasses
import json
import math
import struct
from collections.abc import Callable, Container, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.live.methods import new_model
from hannan.live.model.rows import EXPIRED, PENDING, RESOLVED, Arm, Decision, Example
from hannan.live.model.settings import Settings, Setup, given_settings
from hannan.live.stores.contents import Contents, Pages

# The rewards in `gain` and `spread` were scaled to [0, 1], and faded by the discount, as `heard`.
_RECORD = np.dtype(
    [(name, "<i8") for name in ("first", "pending", "resolved", "expired")]
    + [
        (name, "<f8")
        for name in ("total", "waiting", "heard", "gain", "rounds", "regret", "spread")
    ]
)
_FIRST_RECORD = np.dtype(_RECORD.descr[:-1])


@dataclasses.dataclass(frozen=True, kw_only=True)
class OldDecider:
    """What an old store holds.

    Attributes:
        records: The old model's bytes, as of the decision `counted_id`.
        uncounted: The ids of earlier decisions whose rewards those lack.
        decisions: Each one's id, time, clock, offer, arm, probability, status, reward, chances,
            context, key and slate.
        lessons: Each one's number, ticket, arm, reward, weight and context, and then the arm and
            the context of the decision that has that ticket's id, if there is one.
    """

    name: str
    settings: dict[str, Any]
    seed_key: int | None
    present: list[str]
    removed: list[str]
    records: bytes
    counted_id: int
    uncounted: Container[int] = ()
    last_id: int
    last_lesson: int = 0
    time: float
    clock: float
    decisions: Pages
    lessons: Pages = tuple


def upgraded(old: OldDecider) -> Contents:
    """All but the keys. A `ValueError` means that the records do not fit the arms."""
    values = {name: value for name, value in old.settings.items() if name != "prior"}
    settings, records = Settings(**given_settings(**values)), _records(old)
    firsts = dict(zip(old.present, np.maximum(records["first"], 1).tolist(), strict=True))
    arms = [
        Arm(name, serial, firsts.get(name, 1), None, None if name in firsts else old.last_id, True)
        for serial, name in enumerate([*old.present, *old.removed], 1)
    ]

    def decisions() -> Iterator[list[Decision]]:
        return ([_decision(*row) for row in page] for page in old.decisions())

    def examples() -> Iterator[list[tuple[Any, ...]]]:
        for page in old.lessons():
            taught = (row for row in page if row[1] >= firsts.get(row[2], math.inf))
            yield [(place, *_example(settings, firsts, *row)) for place, *row in taught]

    swept = [("swept", old.last_id, struct.pack("<q", old.last_id))]
    return Contents(
        setup=Setup.new(settings, old.seed_key, old.name, old.present).dumps(),
        arms=arms,
        model=_model(old, settings, arms, records, decisions),
        last_id=old.last_id,
        last_example=old.last_lesson,
        time=old.time,
        clock=old.clock,
        decisions=decisions,
        examples=examples,
        blobs=swept if settings.method == "contextual" and old.last_id else (),
    )


def _records(old: OldDecider) -> NDArray[Any]:
    count = len(old.present)
    if len(old.records) != count * _FIRST_RECORD.itemsize:
        return np.frombuffer(old.records, _RECORD, count)
    records = np.zeros(count, _RECORD)
    records[list(_FIRST_RECORD.names or ())] = np.frombuffer(old.records, _FIRST_RECORD)
    # The first format kept no spread, so it is taken to be the largest that the mean allows.
    heard, gain = records["heard"], records["gain"]
    records["spread"] = gain * np.maximum(heard - gain, 0.0) / np.maximum(heard, 1e-300)
    return records


def _decision(id: int, *fields: Any) -> Decision:
    row = Decision(id, id, *fields)
    if row.status == EXPIRED:
        row = row._replace(reward=None)
    # The first format logged one probability, which for two arms tells both.
    if row.chances is None and len(names := json.loads(row.offer)) == 2:
        both = (row.probability if name == row.arm else 1 - row.probability for name in names)
        row = row._replace(chances=struct.pack("<2f", *both))
    return row


def _example(settings: Settings, firsts: dict[str, int], ticket: int, *fields: Any) -> Example:
    arm, reward, weight, context, logged_arm, logged_context = fields
    before = settings.expired_reward if weight == 0 else None
    example = Example(ticket, ticket, arm, firsts[arm], reward, before, weight)
    if (arm, context) == (logged_arm, logged_context or "{}"):
        return example
    # It was imported, under the next id to be issued, or its decision has been pruned.
    imported = logged_arm is not None
    return example._replace(id=0 if imported else ticket, number=ticket - imported, context=context)


def _model(
    old: OldDecider,
    settings: Settings,
    arms: list[Arm],
    records: NDArray[Any],
    decisions: Callable[[], Iterator[Sequence[Decision]]],
) -> bytes:
    model, past = new_model(settings, arms, 0), _Past(old, settings, records)
    for page in decisions():
        model.issue(page)
        if resolved := [row for row in page if row.status == RESOLVED]:
            rewards = [float(row.reward or 0.0) for row in resolved]
            model.settle(_as_pending(resolved), rewards, math.nan)
        if expired := [row for row in page if row.status == EXPIRED]:
            model.settle(_as_pending(expired), None, math.nan)
        model.notes.clear()
        past.leave_out(page)
    model.inherit(old.last_id, *past.remainder())
    return model.dumps()


def _as_pending(rows: list[Decision]) -> list[Decision]:
    return [row._replace(status=PENDING, reward=None) for row in rows]


class _Past:
    """The sums in the old records, from which those of the log are taken away."""

    def __init__(self, old: OldDecider, settings: Settings, records: NDArray[Any]) -> None:
        self._old, self._settings, self._heard = old, settings, records["heard"]
        self._low, high = settings.feedback_range or (0.0, 1.0)
        self._width = high - self._low
        reported = records["total"] - records["expired"] * (settings.expired_reward or 0.0)
        squares = records["spread"] + records["gain"] ** 2 / np.maximum(records["heard"], 1e-300)
        sums = records["resolved"], records["expired"], reported, self._heard, records["gain"]
        self._sums = dict(zip(old.present, np.column_stack([*sums, squares]).tolist(), strict=True))
        self._firsts = dict(zip(old.present, records["first"].tolist(), strict=True))

    def leave_out(self, rows: Sequence[Decision]) -> None:
        old, settings = self._old, self._settings
        for row in rows:
            counted = self._firsts.get(row.arm, math.inf) <= row.id <= old.counted_id
            if row.status == PENDING or not counted or row.id in old.uncounted:
                continue
            reward = settings.expired_reward if row.reward is None else row.reward
            weight = 0.0 if reward is None else settings.discount ** (old.counted_id - row.id)
            scaled = ((reward or 0.0) - self._low) / self._width
            parts = row.status == RESOLVED, row.status == EXPIRED, row.reward or 0.0
            for at, part in enumerate((*parts, weight, weight * scaled, weight * scaled**2)):
                self._sums[row.arm][at] -= part

    def remainder(self) -> tuple[NDArray[Any], ...]:
        """The arguments of `Model.inherit` that follow the count."""
        resolved, expired, total, weight, gain, squares = np.reshape(
            list(self._sums.values()), (-1, 6)
        ).T
        left = weight > 1e-6 * (1 + self._heard)  # less is rounding
        mean = np.clip(gain / np.where(left, weight, 1.0), 0.0, 1.0)
        spread = np.clip(squares - gain * mean, 0.0, np.abs(weight) * mean * (1 - mean))
        return (
            resolved.astype(np.int64),
            expired.astype(np.int64),
            total * (resolved > 0),
            weight * left,
            (self._low + self._width * mean) * left,
            self._width**2 * spread * left,
        )

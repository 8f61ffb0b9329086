"""From a Decider of the first two formats to today's, for the migrations of both stores.

The log is replayed into a new model. What the old records hold beyond the log, which came from
pruned decisions or from `learn`, is then added as each arm's oldest past.
"""

import dataclasses
import json
import math
import struct
from collections.abc import Container, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.live.methods import new_model
from hannan.live.model.rows import EXPIRED, PENDING, RESOLVED, Arm, Decision, Example
from hannan.live.model.settings import Settings, Setup, given_settings
from hannan.live.stores.contents import Contents, Rows, paged
from hannan.live.stores.protocol import Head

# The rewards in `gain` and `spread` were scaled to [0, 1], and faded by the discount, as `heard`.
_COUNTS = ("first", "pending", "resolved", "expired")
_SUMS = ("total", "waiting", "heard", "gain", "rounds", "regret", "spread")
_RECORD = np.dtype([(name, "<i8") for name in _COUNTS] + [(name, "<f8") for name in _SUMS])
_FIRST_RECORD = np.dtype(_RECORD.descr[:-1])


@dataclasses.dataclass(frozen=True, kw_only=True)
class OldDecider:
    """What an old store holds.

    Attributes:
        records: The old model's bytes, as of the decision `counted_id`.
        uncounted: The ids of earlier decisions whose rewards those lack.
        decisions: As `Decision` has them, with each id for its number.
        lessons: Each one's number, ticket, arm, reward, weight and context, and then the arm and
            the context of the decision that has that ticket's id, if there is one.
    """

    name: str
    settings: dict[str, Any]
    seed_key: int | None
    present: list[str]
    removed: list[str]
    head: Head
    records: bytes
    counted_id: int
    uncounted: Container[int] = ()
    decisions: Rows
    lessons: Rows

    def upgraded(self) -> Contents:
        """All but the keys. A `ValueError` means that the records do not fit the arms."""
        values = {name: value for name, value in self.settings.items() if name != "prior"}
        settings, records = Settings(**given_settings(**values)), self._records()
        firsts = dict(zip(self.present, np.maximum(records["first"], 1).tolist(), strict=True))
        last_id, arms = self.head.last_id, dict[str, Arm]()
        for serial, name in enumerate([*self.present, *self.removed], 1):
            removed = None if name in firsts else last_id
            arms[name] = Arm(name, serial, firsts.get(name, 1), None, removed, declared=True)
        return Contents(
            setup=Setup.new(settings, self.seed_key, self.name, self.present).dumps(),
            arms=arms,
            model=self._model(settings, [*arms.values()], records),
            count=last_id,
            head=self.head,
            decisions=self._decisions,
            tables={"examples": lambda: self._examples(settings, firsts)},
            blobs=[("swept", last_id, b"")] if settings.method == "contextual" else (),
        )

    def _records(self) -> NDArray[Any]:
        count = len(self.present)
        if len(self.records) != count * _FIRST_RECORD.itemsize:
            return np.frombuffer(self.records, _RECORD, count)
        records = np.zeros(count, _RECORD)
        records[[*_COUNTS, *_SUMS[:-1]]] = np.frombuffer(self.records, _FIRST_RECORD)
        # The first format kept no spread, so it is taken to be the largest that the mean allows.
        heard, gain = records["heard"], records["gain"]
        records["spread"] = gain * np.maximum(heard - gain, 0.0) / np.maximum(heard, 1e-300)
        return records

    def _decisions(self) -> Iterator[Decision]:
        for row in map(Decision._make, self.decisions()):
            if row.status == EXPIRED:
                row = row._replace(reward=None)
            # The first format logged one probability, which for two arms tells both.
            if row.chances is None and len(names := json.loads(row.offer)) == 2:
                both = (row.probability if arm == row.arm else 1 - row.probability for arm in names)
                row = row._replace(chances=struct.pack("<2f", *both))
            yield row

    def _examples(self, settings: Settings, firsts: dict[str, int]) -> Iterator[tuple[Any, ...]]:
        for place, id, arm, reward, weight, context, logged_arm, logged_context in self.lessons():
            if id < firsts.get(arm, math.inf):
                continue
            before = settings.expired_reward if weight == 0 else None
            example = Example(id, id, arm, firsts[arm], reward, before, weight)
            if logged_arm is None:  # its decision has been pruned
                example = example._replace(context=context)
            elif (arm, context) != (logged_arm, logged_context or "{}"):
                # It was imported, under the next id to be issued.
                example = example._replace(id=0, number=id - 1, context=context)
            yield place, *example

    def _model(self, settings: Settings, arms: list[Arm], records: NDArray[Any]) -> bytes:
        model, past = new_model(settings, arms, 0), _Past(settings, records)
        for page in paged(self._decisions()):
            model.issue(page)
            for status in (RESOLVED, EXPIRED):
                if rows := [row for row in page if row.status == status]:
                    rewards = [row.reward or 0.0 for row in rows] if status == RESOLVED else None
                    pending = [row._replace(status=PENDING, reward=None) for row in rows]
                    model.settle(pending, rewards, math.nan)
            model.notes.clear()
            for row in page:
                at, age = model.roster.positions.get(row.arm), self.counted_id - row.id
                counted = row.status != PENDING and age >= 0 and row.id not in self.uncounted
                if counted and at is not None and row.id >= arms[at].first:
                    past.leave_out(at, row, age)
        model.inherit(self.head.last_id, *past.remainder())
        return model.dumps()


class _Past:
    """The sums in the old records, from which those of the log are taken away."""

    def __init__(self, settings: Settings, records: NDArray[Any]) -> None:
        self._settings, self._heard = settings, records["heard"]
        self._low, high = settings.feedback_range or (0.0, 1.0)
        self._width = high - self._low
        reported = records["total"] - records["expired"] * (settings.expired_reward or 0.0)
        squares = records["spread"] + records["gain"] ** 2 / np.maximum(self._heard, 1e-300)
        sums = records["resolved"], records["expired"], reported, self._heard, records["gain"]
        self._sums = np.column_stack([*sums, squares])

    def leave_out(self, position: int, row: Decision, age: int) -> None:
        reward = self._settings.expired_reward if row.reward is None else row.reward
        weight = 0.0 if reward is None else self._settings.discount**age
        scaled = ((reward or 0.0) - self._low) / self._width
        counts = row.status == RESOLVED, row.status == EXPIRED, row.reward or 0.0
        self._sums[position] -= *counts, weight, weight * scaled, weight * scaled**2

    def remainder(self) -> tuple[NDArray[Any], ...]:
        """The arguments of `Model.inherit` that follow the count."""
        resolved, expired, total, weight, gain, squares = self._sums.T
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

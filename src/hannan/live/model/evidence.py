"""All the numbers that a Decider stores of its decisions and rewards, and their stored form."""

import json
import math
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix
from hannan.core.jit.state import State
from hannan.live.model.pairs import BLOCK, MAX_COMPARED, Pairs
from hannan.live.model.reports import BUCKETS, MOST_GRADES, Reports
from hannan.live.model.spans import MOST_SPANS, SPAN, Records, Spans, renumber

RECORD = np.dtype(
    [
        ("first", "<i8"),  # decisions before this one belong to an earlier arm of the same name
        ("resolved", "<i8"),
        ("expired", "<i8"),
        ("total", "<f8"),  # of the rewards
        ("inverse", "<f8"),  # the sum of 1 / probability over its decisions
        ("heard_inverse", "<f8"),  # over those with a reward
        ("weighted_total", "<f8"),  # of reward / probability
        ("fed", "<i8"),  # 1 while `winner` needs more of it
    ]
)
# The fields that are stored, by the part of the evidence that has them.
_STORED = {
    "": ("count", "pending", "resolved", "asked", "records", "decisions", "own", "tables"),
    "spans": ("used", "spans", "cells"),
    "reports": ("different", "longest", "summed", "low", "high", "grades", "delays"),
    "pairs": ("origin", "blocks", "sums"),
}


class Evidence(State):
    """`arm` is an arm's position, or -1 if it has been removed."""

    records: Records
    decisions: Integers  # by arm
    spans: Spans
    reports: Reports
    pairs: Pairs
    own: Matrix  # the method's, by arm
    tables: Integers = np.zeros(0, np.int64)  # a hash of each that was learnt from
    count: int = 0  # these three include the decisions of removed arms
    pending: int = 0
    resolved: int = 0
    asked: bool = False  # for a winner or a comparison

    @classmethod
    def empty(cls, firsts: Sequence[int] | Integers) -> Self:
        records, blocks = np.zeros(arms := len(firsts), RECORD), np.zeros(3, BLOCK)
        records["first"], blocks["first"] = firsts, 1
        return cls(
            records=records,
            decisions=np.zeros(arms, np.int64),
            spans=Spans(spans=np.zeros(MOST_SPANS, SPAN)),
            reports=Reports(delays=np.zeros((arms + 1, BUCKETS)), grades=np.zeros(MOST_GRADES + 1)),
            pairs=Pairs(
                blocks=blocks, logged=np.zeros(MAX_COMPARED), chances=np.zeros(MAX_COMPARED)
            ),
            own=np.zeros((arms, 0)),
        )

    def issue(self, arm: int, number: int, probability: float, clock: float) -> None:
        arm = arm if arm >= 0 and number >= self.records[arm]["first"] else -1
        self.count, self.pending = number, self.pending + 1
        self.spans.issue(arm, number, clock)
        if arm >= 0:
            self.decisions[arm] += 1
            self.records[arm]["inverse"] += 1.0 / probability
            if self.pairs.starved:
                self.pairs.issue(number, clock, self.reports)
                self.pairs.add(self.records, arm, number, math.nan, math.nan)

    def settle(
        self,
        arm: int,
        number: int,
        probability: float,
        delay: float,
        expired: bool,
        before: float,
        reward: float,
    ) -> None:
        """Count a reward in place of the one `before`, or with NaN for both a ticket's expiry."""
        first = math.isnan(before) and not math.isnan(reward)
        expiries = int(math.isnan(reward)) - int(expired)
        self.resolved += first
        self.pending -= first + expiries
        if arm < 0 or number < self.records[arm]["first"]:
            return
        record = self.records[arm]
        record["expired"] += expiries
        if math.isnan(reward):
            return
        record["resolved"] += first
        change = reward if first else reward - before
        record["total"] += change
        record["heard_inverse"] += first / probability
        record["weighted_total"] += change / probability
        self.spans.settle(arm, number, before, reward)
        self.reports.see(reward)
        if first and not math.isnan(delay):
            self.reports.time(arm, delay)
        if self.pairs.starved and number >= self.pairs.blocks[0]["first"]:
            self.pairs.add(self.records, arm, number, before, reward)


def _stored_fields(evidence: Evidence) -> list[tuple[State, str]]:
    owners = ((getattr(evidence, part, evidence), names) for part, names in _STORED.items())
    return [(owner, name) for owner, names in owners for name in names]


def dumps(evidence: Evidence, method: str) -> bytes:
    """A line of JSON with the method's name, the numbers and the arrays' shapes; then those."""
    fields = {name: getattr(owner, name) for owner, name in _stored_fields(evidence)}
    fields["spans"] = fields["spans"][: fields["used"]]
    fields["cells"] = fields["cells"][: fields["spans"]["end"][-1]]
    head = {name: getattr(value, "shape", value) for name, value in fields.items()}
    arrays = [value.tobytes() for value in fields.values() if isinstance(value, np.ndarray)]
    return b"".join([json.dumps({"method": method, **head}).encode(), b"\n", *arrays])


def load(evidence: Evidence, data: bytes) -> str:
    """Returns the name of the method that `own` belongs to."""
    head = json.loads(data[: (at := data.index(b"\n") + 1)])
    for owner, name in _stored_fields(evidence):
        if not isinstance(shape := head[name], list):
            setattr(owner, name, shape)
            continue
        array = getattr(owner, name)
        # Spans and cells may have room to spare. To replace an array takes far longer.
        if array.shape != tuple(shape) and (owner is not evidence.spans or len(array) < shape[0]):
            setattr(owner, name, array := np.zeros(shape, array.dtype))
        size = math.prod(shape) * array.itemsize
        array.reshape(-1).view(np.uint8)[:size] = np.frombuffer(data, np.uint8, size, at)
        at += size
    return str(head["method"])


def rearrange(evidence: Evidence, kept: Integers, firsts: Sequence[int]) -> None:
    """Keep the arms at these positions, and add one after them for each of `firsts`."""

    def follow(array: NDArray[Any]) -> NDArray[Any]:
        result = np.zeros((len(kept) + len(firsts), *array.shape[1:]), array.dtype)
        array.take(kept, 0, result[: len(kept)], "clip")
        return result

    if len(kept) < len(evidence.records):
        positions = np.full(len(evidence.records), -1)
        positions[kept] = np.arange(len(kept))
        renumber(evidence.spans, positions)
    for name in ("records", "decisions", "own"):
        setattr(evidence, name, follow(getattr(evidence, name)))
    evidence.records["first"][len(kept) :] = firsts
    reports, pairs = evidence.reports, evidence.pairs
    reports.delays = np.concatenate([follow(reports.delays), reports.delays[-1:]])
    if len(pairs.sums) and len(evidence.records) <= MAX_COMPARED:  # or else they are dropped
        pairs.sums = follow(follow(pairs.sums).swapaxes(0, 1)).swapaxes(0, 1).copy()

"""All the numbers that a Decider stores of its decisions and rewards, and their stored form."""

import json
import math
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.state import State
from hannan.live.model import spans as spans_module
from hannan.live.model.pairs import FEED, MAX_COMPARED, Pairs
from hannan.live.model.reports import Reports
from hannan.live.model.spans import Records, Spans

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
    """`arm` is an arm's position, or -1 if it has been removed.

    Before a decision is issued or settled, `expect` must be told of its offer.
    """

    records: Records
    decisions: Integers  # by arm
    spans: Spans
    reports: Reports
    pairs: Pairs
    own: Matrix  # the method's, by arm
    tables: Integers  # a hash of each that was learnt from
    logged: Vector  # the offered arms' probabilities, for `expect`
    chances: Vector  # the same, by position
    even: bool  # whether every decision counts alike for a pair, however unlikely one of it was
    starved: float = 0.0  # see `Pairs.add`; 0 for a decision that cannot be compared
    count: int = 0  # these three include the decisions of removed arms
    pending: int = 0
    resolved: int = 0
    asked: bool = False  # for a winner or a comparison

    @classmethod
    def empty(cls, firsts: Integers, even: bool = False) -> Self:
        records = np.zeros(arms := len(firsts), RECORD)
        records["first"] = firsts
        return cls(
            records=records,
            decisions=np.zeros(arms, np.int64),
            spans=Spans.empty(),
            reports=Reports.empty(arms),
            pairs=Pairs.empty(0, 1),
            own=np.zeros((arms, 0)),
            tables=np.zeros(0, np.int64),
            logged=np.zeros(MAX_COMPARED),
            chances=np.zeros(MAX_COMPARED),
            even=even,
        )

    def expect(self, offer: Integers) -> None:
        """Take note of the positions of the arms in `logged`, which are -1 for removed ones."""
        self.starved = 0.0
        if len(self.pairs.sums) and 1 < len(offer) <= MAX_COMPARED:
            self.starved = 1e-300 if self.even else 0.45 * FEED / len(offer)
            total = self.logged[: len(offer)].sum()  # a slate's add up to its size
            self.chances[: len(self.records)] = 0.0
            for i in range(len(offer)):
                if offer[i] >= 0:
                    self.chances[offer[i]] = self.logged[i] / total

    def issue(self, arm: int, number: int, probability: float, clock: float) -> None:
        arm = arm if arm >= 0 and number >= self.records[arm]["first"] else -1
        self.count, self.pending = number, self.pending + 1
        self.spans.issue(arm, number, clock)
        if arm >= 0:
            self.decisions[arm] += 1
            self.records[arm]["inverse"] += 1.0 / probability
            if self.starved:
                self.pairs.issue(number, clock, self.reports)
                self.pairs.add(
                    self.records, self.chances, self.starved, arm, number, math.nan, math.nan
                )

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
        if self.starved and number >= self.pairs.blocks[0]["first"]:
            self.pairs.add(self.records, self.chances, self.starved, arm, number, before, reward)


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


def rearrange(evidence: Evidence, kept: Integers, firsts: Integers) -> None:
    """Keep the arms at these positions, and add one after them for each of `firsts`."""

    def follow(array: NDArray[Any]) -> NDArray[Any]:
        result = np.zeros((len(kept) + len(firsts), *array.shape[1:]), array.dtype)
        array.take(kept, 0, result[: len(kept)], "clip")
        return result

    if len(kept) < len(evidence.records):
        positions = np.full(len(evidence.records), -1)
        positions[kept] = np.arange(len(kept))
        spans_module.renumber(evidence.spans, positions)
    for name in ("records", "decisions", "own"):
        setattr(evidence, name, follow(getattr(evidence, name)))
    evidence.records["first"][len(kept) :] = firsts
    reports, pairs = evidence.reports, evidence.pairs
    reports.delays = np.concatenate([follow(reports.delays), reports.delays[-1:]])
    if len(pairs.sums) and len(evidence.records) <= MAX_COMPARED:
        pairs.sums = follow(follow(pairs.sums).swapaxes(0, 1)).swapaxes(0, 1).copy()
    elif len(pairs.sums):
        evidence.pairs = Pairs.empty(0, 1)

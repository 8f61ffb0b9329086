"""One test of the differences between arms, behind both `compare` and `winner`.

It is an asymptotic confidence sequence, so it may be looked at at any time, however the arms were
assigned. docs/algorithms/decider.md has the formulas.
"""

import contextlib
import dataclasses
import math
from collections.abc import Callable
from itertools import compress
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from hannan.core.arrays import Vector
from hannan.core.errors import HannanError, unknown
from hannan.live.analysis.trends import Trends, read_trends
from hannan.live.errors import UnavailableError
from hannan.live.ledgers.base import Ledger
from hannan.live.model import pairs
from hannan.live.model.model import Model
from hannan.live.model.silence import TIME_OUTS

if TYPE_CHECKING:
    import polars as pl

_Result = TypeVar("_Result")

# The mixture has the variance of so many rewards, and of one as large as any. An interval is at its
# best after about ten times as much.
_TUNED_REWARDS = 100.0
_COLUMNS = ("difference", "low", "high", "relative", "relative_low", "relative_high")


@dataclasses.dataclass(frozen=True, kw_only=True)
class Winner:
    """What `Decider.winner` found. It is true if there is a winner, and its text says why.

    Attributes:
        arm: The arm that is better than every other, or None while none has shown that.
        leader: The arm that is nearest to winning, or None before any evidence.
        evidence: How strongly the rewards favour the leader over its closest rival.
        needed: The evidence at which the leader wins.
        decisions: How many decisions the test has used.
        reason: All of this in a sentence or two.

    Examples:
        >>> hn.Decider(arms=["a", "b"]).winner().needed
        20.0
    """

    arm: str | None
    leader: str | None
    evidence: float
    needed: float
    decisions: int
    reason: str

    def __bool__(self) -> bool:
        return self.arm is not None

    def __str__(self) -> str:
        return self.reason


class Comparison:
    """The test as it stands. Each matrix compares its row's arm with its column's, or is NaN.

    Attributes:
        means: The row's, over the decisions that offered both.
        doubts: The row's share in the variance of the difference.
        margins: Half the intervals' widths.
        evidence: The logarithm, which is above that of `needed` outside the margin.
    """

    def __init__(self, model: Model, delta: float) -> None:
        self._model, self._names = model, model.roster.names
        blocks, reports, arms = model.evidence.pairs, model.evidence.reports, len(self._names)
        if arms > pairs.MAX_COMPARED:
            raise HannanError(f"at most {pairs.MAX_COMPARED} arms can be compared")
        # To use only the rewards that came quickly would be to choose by the reward.
        settled = [blocks.is_settled(block, model.clock, reports) for block in range(3)]
        used, counts = [*settled, False].index(False), blocks.blocks["decisions"]
        self.decisions, self.waiting = int(counts[:used].sum()), int(counts[used:].sum())
        sums = np.zeros((pairs.SUMS, arms, arms))
        if len(blocks.sums):
            sums += blocks.sums.reshape(arms, arms, 3, -1)[:, :, :used].sum(2).transpose(2, 0, 1)
        issued, square, exposure, weight, heard_square, total, cross, power = sums
        low, high, origin = reports.low, reports.high, np.nan_to_num(blocks.origin)
        if (quiet := model.silence_value()) is None:
            square = heard_square
        else:
            low, high, quiet = min(low, quiet), max(high, quiet), quiet - origin
            total, weight = total + quiet * (issued - weight), issued
            cross = cross + quiet * (square - heard_square)
            power = power + quiet**2 * (square - heard_square)
        # Every arm that there has been was a chance to err.
        rivals = max(len(model.roster.arms), *(arm.serial for arm in model.roster.arms), 2) - 1
        self.needed = rivals / delta
        with np.errstate(all="ignore"):
            means, size = total / weight, weight**2 / square
            centre = (means * size + means.T * size.T) / (size + size.T)
            own = np.maximum(power - 2 * centre * cross + centre**2 * square, 0.0) / square
            # An arm's own rewards may not show their spread yet, nor its weights theirs.
            pooled = (own * size + own.T * size.T) / (size + size.T)
            expected = 4 * (exposure + exposure.T) / (issued + issued.T) ** 2
            reciprocal = np.maximum(1 / size + 1 / size.T, expected)
            variance = np.maximum(own / size + own.T / size.T, pooled * reciprocal)
            tuning = (_TUNED_REWARDS * pooled + np.square(high - low)) * reciprocal**2 / 4
            # Robbins's normal mixture, in which `growth` is the variance over the mixture's own.
            growth, gaps = variance / tuning, means - means.T
            cost, share = np.log1p(growth), growth / (1 + growth)
            noise = np.maximum(own, pooled) / size
            self.means, self.doubts = means + origin, noise / (noise + noise.T)
            self.evidence = (share * gaps * np.abs(gaps) / variance - cost) / 2
            self.margins = np.sqrt(variance * (2 * math.log(self.needed) + cost) / share)

    def against(self, control: str | None) -> list[dict[str, Any]]:
        """A row for each arm but the control, which by default is the oldest."""
        if control is not None and control not in self._names:
            raise unknown("arm", control, self._names)
        base = 0 if control is None else self._names.index(control)
        with np.errstate(all="ignore"):
            return [self._row(arm, base) for arm in range(len(self._names)) if arm != base]

    def running(self) -> set[str]:
        """The leader and the arms that it has yet to beat, if there are any."""
        if len(self._names) < 2:
            return set()
        leader, evidence = self._leader()
        unbeaten = np.flatnonzero(evidence < math.log(self.needed)).tolist()
        return {self._names[at] for at in (leader, *unbeaten) if unbeaten}

    def verdict(self, trends: Trends) -> Winner:
        names, arm, leader, evidence = self._names, None, None, 1.0
        if len(names) < 2:
            reason = "There is no winner, as the test needs two arms or more."
        elif not len(self._model.evidence.pairs.sums):
            reason = "Among so many arms, the test starts when winner or compare is first called."
        elif np.isnan(self.evidence).all():
            reason = "There is no winner yet, as the test has no differing rewards to go on."
        else:
            first, against_each = self._leader()
            leader, evidence = names[first], math.exp(min(against_each.min(), 700.0))
            shown = "over a million" if evidence > 1e6 else f"{evidence:,.1f}"
            standing = (
                f"after {_decisions(self.decisions)}, the evidence that it beats its closest rival,"
                f" {names[against_each.argmin()]!r}, is {shown}, and {self.needed:,.0f} is needed"
            )
            if evidence < self.needed:
                reason = f"There is no winner yet. {leader!r} leads: {standing}."
            elif doubt := _doubt(self._model, first, trends):
                reason = f"There is no winner for now. {leader!r} has done best so far, but {doubt}"
            else:
                arm, reason = leader, f"{leader!r} is the winner: {standing}."
        if arm is None and (waiting := self.waiting):
            reason += f" The test is waiting for the rewards of the last {_decisions(waiting)}."
        return Winner(
            arm=arm,
            leader=leader,
            evidence=evidence,
            needed=self.needed,
            decisions=self.decisions,
            reason=reason,
        )

    def _leader(self) -> tuple[int, Vector]:
        """The arm that is ahead of most others, and its evidence against each."""
        evidence = np.nan_to_num(self.evidence, nan=0.0)
        np.fill_diagonal(evidence, math.inf)
        ahead = (self.means > self.means.T).sum(axis=1)
        leader = int(np.lexsort((-evidence.min(axis=1), -ahead))[0])
        return leader, evidence[leader]

    def _row(self, arm: int, base: int) -> dict[str, Any]:
        """The relative interval is Fieller's. It has no ends while the base's mean could be 0."""
        usual, margin = self.means[base, arm], self.margins[arm, base]
        gap, size = self.means[arm, base] - usual, abs(usual)
        shared = math.copysign(margin**2 * self.doubts[base, arm], usual)
        leading, middle = size**2 - abs(shared), gap * size + shared
        root = np.sqrt(middle**2 - leading * (gap**2 - margin**2)) if leading > 0 else math.nan
        relative = gap / size, (middle - root) / leading, (middle + root) / leading
        values = gap, gap - margin, gap + margin, *relative
        numbers = (float(value) if math.isfinite(value) else None for value in values)
        return {"arm": self._names[arm], **dict(zip(_COLUMNS, numbers, strict=True))}


def winner(ledger: Ledger, delta: float) -> Winner:
    return _feeding(ledger, delta, lambda test, model: test.verdict(read_trends(model)))


def compare(ledger: Ledger, control: str | None, delta: float) -> "pl.DataFrame":
    import polars as pl

    rows = _feeding(ledger, delta, lambda test, _: test.against(control))
    return pl.DataFrame(rows, {"arm": pl.String, **dict.fromkeys(_COLUMNS, pl.Float64)})


def _feeding(
    ledger: Ledger, delta: float, describe: Callable[[Comparison, Model], _Result]
) -> _Result:
    """Describe the test, and see that the arms which it has yet to tell apart go on being tried."""

    def look(_: object, model: Model) -> tuple[_Result, set[str], bool]:
        test, fed = Comparison(model, delta), compress(model.roster.names, model.records["fed"])
        running = test.running()
        return describe(test, model), running, model.evidence.asked and running == set(fed)

    description, running, known = ledger.read(look)
    if not known:
        with contextlib.suppress(UnavailableError):  # a store that is full can still be read
            ledger.change(lambda _, model: model.feed(running))
    return description


def _decisions(count: int) -> str:
    return f"{count:,} decision{'s' * (count != 1)}"


def _doubt(model: Model, leader: int, trends: Trends) -> str | None:
    """Why an arm that has beaten every other may still not be the best one now."""
    names, records = model.roster.names, model.records
    if note := trends.notes.get(leader):
        return f"{note}."
    if trends.best not in (None, leader):
        return f"the arms have changed, and {names[trends.best or 0]!r} now does better."
    unheard, unexpired = records["resolved"] == 0, records["expired"] == 0
    awaited = unheard & unexpired
    if model.silence().reading == TIME_OUTS:
        # Until a ticket has expired, an arm that seems to time out may only be slow at times.
        awaited = unheard | (unexpired & (model.decisions > records["resolved"]))
    awaited[leader] = False
    if awaited.any():
        return f"rewards that {names[awaited.argmax()]!r} has yet to report could overturn that."
    return None

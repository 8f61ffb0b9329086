"""One test of the differences between arms, behind both `compare` and `winner`.

It is an asymptotic confidence sequence, so it may be looked at at any time, however the arms were
assigned. docs/algorithms/decider.md has the formulas.
"""

import contextlib
import dataclasses
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from hannan.core.arrays import Matrix, Vector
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


class Differences(NamedTuple):
    """Each matrix compares its row's arm with its column's, and is NaN where nothing is known."""

    means: Matrix  # the row's, over the decisions that offered both
    mean_errors: Matrix  # their standard errors
    errors: Matrix  # those of the differences
    margins: Matrix  # half the intervals' widths
    evidence: Matrix  # the logarithm, which is above that of `needed` outside the margin
    needed: float
    decisions: int
    waiting: int


def differences(model: Model, delta: float) -> Differences:
    blocks, reports = model.evidence.pairs, model.evidence.reports
    if len(model.roster.names) > pairs.MAX_COMPARED:
        raise HannanError(f"at most {pairs.MAX_COMPARED} arms can be compared")
    # To use only the rewards that came quickly would be to choose by the reward.
    settled = [blocks.is_settled(block, model.outlook.clock, reports) for block in range(3)]
    used, arms = [*settled, False].index(False), len(model.roster.names)
    sums = np.zeros((pairs.SUMS, arms, arms))
    if len(blocks.sums):
        sums += blocks.sums.reshape(arms, arms, 3, -1)[:, :, :used].sum(axis=2).transpose(2, 0, 1)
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
    needed = max(len(model.roster.arms), *(arm.serial for arm in model.roster.arms), 2) - 1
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
        growth = variance / tuning
        cost, share = np.log1p(growth), growth / (1 + growth)
        gaps = means - means.T
        evidence = (share * gaps * np.abs(gaps) / variance - cost) / 2
        margins = np.sqrt(variance * (2 * math.log(needed / delta) + cost) / share)
        errors = np.sqrt(np.maximum(own, pooled) / size), np.sqrt(variance)
    counts = blocks.blocks["decisions"]
    decisions, waiting = int(counts[:used].sum()), int(counts[used:].sum())
    return Differences(
        means + origin, *errors, margins, evidence, needed / delta, decisions, waiting
    )


def winner(ledger: Ledger, delta: float) -> Winner:
    return _feeding(ledger, delta, lambda model, found: verdict(model, found, read_trends(model)))


def compare(ledger: Ledger, control: str | None, delta: float) -> "pl.DataFrame":
    import polars as pl

    rows = _feeding(ledger, delta, lambda model, found: against(model, found, control))
    return pl.DataFrame(rows, {"arm": pl.String, **dict.fromkeys(_COLUMNS, pl.Float64)})


def _feeding(
    ledger: Ledger, delta: float, describe: Callable[[Model, Differences], _Result]
) -> _Result:
    """Describe the test, and see that the arms which it has yet to tell apart go on being tried."""

    def look(_: object, model: Model) -> tuple[_Result, set[str] | None]:
        found = differences(model, delta)
        leader, evidence = _leader(found)
        running = np.flatnonzero(evidence < math.log(found.needed)).tolist()
        running = sorted([leader, *running]) if running else []
        known = model.evidence.asked and running == np.flatnonzero(model.records["fed"]).tolist()
        return describe(model, found), None if known else {model.roster.names[i] for i in running}

    def feed(_: object, model: Model) -> None:
        model.feed([i for i, name in enumerate(model.roster.names) if name in (running or ())])

    description, running = ledger.read(look)
    if running is not None:
        with contextlib.suppress(UnavailableError):  # a store that is full can still be read
            ledger.change(feed)
    return description


def _leader(found: Differences) -> tuple[int, Vector]:
    """The arm that is ahead of most others, and its evidence against each."""
    evidence = np.nan_to_num(found.evidence, nan=0.0)
    np.fill_diagonal(evidence, math.inf)
    if not len(evidence):
        return 0, np.zeros(0)
    ahead = np.nansum(found.means > found.means.T, axis=1)
    leader = int(np.lexsort((-evidence.min(axis=1), -ahead))[0])
    return leader, evidence[leader]


def against(model: Model, found: Differences, control: str | None) -> list[dict[str, Any]]:
    """A row for each arm but the control, which by default is the oldest."""
    names = model.roster.names
    if control is not None and control not in names:
        raise unknown("arm", control, names)
    rows, base = [], 0 if control is None else names.index(control)
    for arm in (arm for arm in range(len(names)) if arm != base):
        usual, margin = found.means[base, arm], found.margins[arm, base]
        gap = found.means[arm, base] - usual
        with np.errstate(all="ignore"):
            reach = margin * found.mean_errors[base, arm] / found.errors[arm, base]
            own = margin * found.mean_errors[arm, base] / found.errors[arm, base]
            relative = _relative(gap, margin, usual, reach, own)
        values = (gap, gap - margin, gap + margin, *relative)
        numbers = (float(value) if math.isfinite(value) else None for value in values)
        rows.append({"arm": names[arm], **dict(zip(_COLUMNS, numbers, strict=True))})
    return rows


def _relative(
    gap: float, margin: float, usual: float, reach: float, own: float
) -> tuple[float, ...]:
    """The gap as a share of the control's mean, with Fieller's interval.

    `reach` and `own` are the margins of the two means. The interval has no ends while the control's
    mean could be 0.
    """
    size, shared = abs(usual), math.copysign(margin**2 * reach**2 / (reach**2 + own**2), usual)
    leading, middle = size**2 - abs(shared), gap * size + shared
    root = np.sqrt(middle**2 - leading * (gap**2 - margin**2)) if leading > 0 else math.nan
    return gap / size, (middle - root) / leading, (middle + root) / leading


def verdict(model: Model, found: Differences, trends: Trends) -> Winner:
    names, (first, against_each) = model.roster.names, _leader(found)
    arm, leader, evidence = None, None, 1.0
    if len(names) < 2:
        reason = "There is no winner, as the test needs two arms or more."
    elif not len(model.evidence.pairs.sums):
        reason = "Among so many arms, the test starts when winner or compare is first called."
    elif np.isnan(found.evidence).all():
        reason = "There is no winner yet, as the test has no differing rewards to go on."
    else:
        leader, evidence = names[first], math.exp(min(against_each.min(), 700.0))
        shown = "over a million" if evidence > 1e6 else f"{evidence:,.1f}"
        standing = (
            f"after {_decisions(found.decisions)}, the evidence that it beats its closest rival, "
            f"{names[against_each.argmin()]!r}, is {shown}, and {found.needed:,.0f} is needed"
        )
        if evidence < found.needed:
            reason = f"There is no winner yet. {leader!r} leads: {standing}."
        elif doubt := _doubt(model, first, trends):
            reason = f"There is no winner for now. {leader!r} has done best so far, but {doubt}."
        else:
            arm, reason = leader, f"{leader!r} is the winner: {standing}."
    if arm is None and found.waiting:
        reason += f" The test is waiting for the rewards of the last {_decisions(found.waiting)}."
    return Winner(
        arm=arm,
        leader=leader,
        evidence=evidence,
        needed=found.needed,
        decisions=found.decisions,
        reason=reason,
    )


def _decisions(count: int) -> str:
    return f"{count:,} decision{'s' * (count != 1)}"


def _doubt(model: Model, leader: int, trends: Trends) -> str | None:
    """Why an arm that has beaten every other may still not be the best one now."""
    names, records = model.roster.names, model.records
    if note := trends.notes.get(leader):
        return note
    if trends.best not in (None, leader):
        return f"the arms have changed, and {names[trends.best or 0]!r} now does better"
    unheard, unexpired = records["resolved"] == 0, records["expired"] == 0
    awaited = unheard & unexpired
    if model.outlook.silence().reading == TIME_OUTS:
        # Until a ticket has expired, an arm that seems to time out may only be slow at times.
        awaited = unheard | (unexpired & (model.decisions > records["resolved"]))
    awaited[leader] = False
    if awaited.any():
        return f"rewards that {names[awaited.argmax()]!r} has yet to report could overturn that"
    return None

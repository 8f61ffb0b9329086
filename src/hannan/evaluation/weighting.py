"""What a fixed policy would have earned: estimates that weight each logged reward.

A row's weight is the policy's probability of the logged arm over the logged probability.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from hannan.core.errors import HannanError
from hannan.evaluation.intervals import Estimate, Intervals
from hannan.evaluation.log import Log

if TYPE_CHECKING:
    from hannan.core.arrays import Vector

_FEW_SAMPLES = 30
_SURPRISING = 4.0  # standard errors


class Predictions(NamedTuple):
    """For each row, a model's reward for the policy, and for the logged arm."""

    expected: Vector
    predicted: Vector


def effective_size(weights: Vector) -> float:
    """How many equally weighted rows would be as informative (Kish's formula)."""
    relative = weights / weights.max()
    return float(relative.sum() ** 2 / (relative @ relative))


def weighted_estimates(
    log: Log, weights: Vector, predictions: Predictions | None, intervals: Intervals
) -> dict[str, Estimate]:
    """The three estimates. The doubly robust one needs `predictions`."""
    if not weights.any():
        raise HannanError("the policy would have pulled no arm that has a reward in the log")
    rewards, size = log.rewards, effective_size(weights)
    mean_weight = float(weights.mean())
    noise = math.sqrt(weights.var() / len(weights)) * intervals.widening(weights)
    # The imagined rows have the weight of the row on which a unit of weight typically lies.
    typical, extremes = weights.sum() / size, intervals.extremes
    # The share of the policy's choices that the log plainly does not cover.
    unseen = max(0.0, 1 - mean_weight - intervals.z * noise)

    def estimate(terms: Vector, imagined: Vector, assumed: float) -> Estimate:
        """The unseen choices could have earned any reward, not only the one `assumed`."""
        value, low, high = intervals.around(terms, imagined)
        below, above = unseen * (intervals.bounds - assumed)
        return intervals.clipped(value, low + min(below, 0), high + max(above, 0))

    ratio = float(weights @ rewards / weights.sum())
    estimates = {
        "ips": estimate(weights * rewards, typical * extremes, 0.0),
        "snips": estimate(
            ratio + weights / mean_weight * (rewards - ratio),
            ratio + typical / mean_weight * (extremes - ratio),
            ratio,
        ),
    }
    if predictions is not None:
        expected, predicted = predictions
        model = float(expected.mean())
        estimates["doubly_robust"] = estimate(
            expected + weights * (rewards - predicted), model + typical * (extremes - model), model
        )

    if abs(mean_weight - 1) > _SURPRISING * noise + 1e-3:
        log.cautions.warn(
            f"the weights average {mean_weight:.3g} instead of 1: the log seldom or never tried "
            "some of the policy's arms, some arms lack more rewards than others, or the "
            "probabilities are wrong"
        )
    elif size < _FEW_SAMPLES:
        log.cautions.warn(
            f"the effective sample size is only {size:.3g}, so the estimates are rough"
        )
    return estimates


def warn_of_stranded(log: Log, stranded: int) -> None:
    if stranded:
        log.cautions.warn(
            f"none of the policy's arms was available for {stranded:,} of {len(log.rows):,} "
            "decisions; there it is taken to choose evenly among those that were"
        )

"""What a fixed policy would have earned: estimates that weight each logged reward.

A row's weight is the policy's probability of the logged arm over the logged probability.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hannan.core import checks
from hannan.core.errors import HannanError, unknown
from hannan.evaluation.intervals import Estimate, Intervals
from hannan.evaluation.log import Log

if TYPE_CHECKING:
    from hannan.core.arrays import Vector

_FEW_SAMPLES = 30
_MODEL_GROWTH = 1.2
_SURPRISING = 4.0  # standard errors


class Predictions(NamedTuple):
    """For each row, a model's reward for the policy, and for the logged arm."""

    expected: Vector
    predicted: Vector


@dataclass(frozen=True, kw_only=True)
class FixedPolicy:
    """Chooses among the available arms in proportion to `shares`; evenly if all have none."""

    log: Log
    shares: Vector

    def mean_of(self, per_arm: Vector) -> Vector:
        """For each offer, the mean of `per_arm` under the policy."""
        total = self.log.offers.total
        mass, size = total(self.shares), total(np.ones_like(self.shares))
        evenly = total(per_arm) / size
        return np.divide(total(self.shares * per_arm), mass, out=evenly, where=mass > 0)

    def as_function(self) -> Callable[[Any], dict[str, float]]:
        """From any context to the arms' shares."""
        mix = dict(zip(self.log.names, self.shares.tolist(), strict=True))
        return lambda _: mix

    def logged_probabilities(self) -> Vector:
        """For each row, the policy's probability of the arm that was pulled."""
        log = self.log
        mass = log.offers.total(self.shares)[log.offer_of]
        evenly = 1 / log.offers.total(np.ones_like(self.shares))[log.offer_of]
        warn_of_stranded(log, int(np.count_nonzero(mass == 0)))
        return np.divide(self.shares[log.arms], mass, out=evenly, where=mass > 0)


def fixed_policy(log: Log, policy: Mapping[Any, float] | None) -> FixedPolicy:
    """The policy with the given share for each arm's name, or the uniform one."""
    shares = np.full(len(log.names), float(policy is None))
    positions = {name: i for i, name in enumerate(log.names)}
    for name, share in (policy or {}).items():
        if str(name) not in positions:
            raise unknown("arm", str(name), log.names)
        shares[positions[str(name)]] = checks.number(f"the share of arm {name!r}", share, 0.0)
    if not shares.any():
        raise HannanError("the policy must give some arm a share above 0")
    shares /= shares.max()
    return FixedPolicy(log=log, shares=shares / shares.sum())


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


def predict_by_arm(log: Log, policy: FixedPolicy) -> Predictions:
    """The model is each arm's mean reward so far, counting the overall mean as one pull.

    Fitting it to later rows too would bias it where the logging policy was learning from them.
    """
    rows, arms = len(log.rewards), len(log.names)
    sums, pulls = np.full(arms, log.rewards.mean()), np.ones(arms)
    expected, predicted = np.empty(rows), np.empty(rows)
    start = 0
    while start < rows:
        block = slice(start, start := int(_MODEL_GROWTH * start) + 1)
        means = sums / pulls
        expected[block] = policy.mean_of(means)[log.offer_of[block]]
        predicted[block] = means[log.arms[block]]
        sums += np.bincount(log.arms[block], log.rewards[block], arms)
        pulls += np.bincount(log.arms[block], minlength=arms)
    return Predictions(expected, predicted)


def warn_of_stranded(log: Log, stranded: int) -> None:
    if stranded:
        log.cautions.warn(
            f"none of the policy's arms was available for {stranded:,} of {len(log.rows):,} "
            "decisions; there it is taken to choose evenly among those that were"
        )

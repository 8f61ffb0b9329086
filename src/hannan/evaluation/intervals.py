"""Intervals for a mean reward that hold up when rewards are rare or weights uneven."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Vector


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Intervals:
    """Normal intervals of `z` standard errors, adjusted as Agresti and Coull's is for a proportion.

    That is, z^2 / 2 more rows are imagined with a low reward, and as many with a high one.

    Rows that share a user are not independent, so their deviations are summed before squaring.

    Attributes:
        bounds: The least and the greatest reward.
        extremes: The imagined rewards. They are the bounds if there are only two values; with
            long tails they lie well inside, or one outlier would set the width of every interval.
    """

    def __init__(self, rewards: Vector, z: float, users: Integers | None) -> None:
        self.z, self._users = z, users
        self.bounds = np.array([rewards.min(), rewards.max()])
        mean = rewards.mean()
        sides = (rewards[rewards < mean] - mean, rewards[rewards > mean] - mean)
        self.extremes = mean + np.array([(side / side.sum()) @ side for side in sides])

    def around(
        self, terms: Vector, imagined: Vector | None = None, of: Integers | None = None
    ) -> Estimate:
        """The mean of `terms`, which are `of` some rows or of all.

        `imagined` has the terms that the two `extremes` would give.
        """
        imagined = self.extremes if imagined is None else imagined
        value, each = float(terms.mean()), self.z**2 / 2
        rows = len(terms) + 2 * each
        centre = value + each * float((imagined - value).sum()) / rows
        deviations = np.concatenate([terms - centre, math.sqrt(each) * (imagined - centre)])
        scale = float(np.abs(deviations).max()) or 1.0
        margin = self.z * scale * float(np.linalg.norm(deviations / scale)) / rows
        margin *= self.widening(terms, of)
        return self.clipped(value, centre - margin, centre + margin)

    def widening(self, terms: Vector, of: Integers | None = None) -> float:
        """By how much shared users raise the standard error of the mean of `terms`."""
        if self._users is None or not np.ptp(terms):
            return 1.0
        users = self._users if of is None else self._users[of]
        deviations = (terms - terms.mean()) / np.ptp(terms)
        ratio = np.linalg.norm(np.bincount(users, deviations)) / np.linalg.norm(deviations)
        # With few users the error is itself uncertain: this is about Student's t over z.
        sizes = np.bincount(users)
        freedom = max(len(users) ** 2 / float(sizes @ sizes) - 1, 1.0)
        return max(float(ratio * (1 + (self.z**2 + 3) / (4 * freedom))), 1.0)

    def clipped(self, value: float, low: float, high: float) -> Estimate:
        """An interval that holds `value`, and otherwise stays within the bounds."""
        low, high = np.clip([low, high], *self.bounds)
        return Estimate(float(value), float(min(value, low)), float(max(value, high)))

"""Whether the arms that a log pulled bear out the probabilities that it states.

Over the decisions that offered an arm, 1 / probability where it was pulled and 0 elsewhere has
the mean 1. The mean is lower if the arm sometimes had no chance, and higher only by a mistake.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from hannan.evaluation.cautions import Cautions

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Vector

_SURPRISING = 5.0  # standard errors, which leaves room for many arms
_TOLERANCE = 0.02  # for probabilities that were rounded


@dataclass(frozen=True, kw_only=True)
class Counts:
    """For each arm, the decisions that offered it, and the sums of 1 / p and its variance."""

    offered: Vector
    pulls: Vector
    weighted: Vector
    variance: Vector

    @classmethod
    def of(cls, arms: Integers, probabilities: Vector, offered: Vector, sharing: float) -> Counts:
        """`sharing` is the typical number of rows that have one user, and so may be one draw."""
        terms = np.ones(len(arms)), 1 / probabilities, (1 - probabilities) / probabilities**2
        pulls, weighted, variance = np.array([np.bincount(arms, t, len(offered)) for t in terms])
        return cls(offered=offered, pulls=pulls, weighted=weighted, variance=variance * sharing)

    def check(self, names: list[str], cautions: Cautions) -> None:
        # No count is less certain than one row's weight.
        noise = np.sqrt(self.variance + (self.weighted / np.maximum(self.pulls, 1)) ** 2)
        excess = self.weighted - (1 + _TOLERANCE) * self.offered - _SURPRISING * noise
        if excess[arm := int(excess.argmax())] > 0:
            expected = self.pulls[arm] * self.offered[arm] / self.weighted[arm]
            cautions.warn(
                f"the counts contradict the probabilities: {names[arm]!r} was pulled "
                f"{self.pulls[arm]:,.0f} times, where they imply about {expected:,.0f}; the "
                "estimates are wrong unless the log has every decision, with its true probability"
            )

    def check_coverage(self, shares: Vector, cautions: Cautions) -> None:
        """Warn if the log often had no chance of pulling the arms that a learner chose."""
        scale = shares / np.maximum(self.offered, 1)
        covered, noise = scale @ self.weighted, np.sqrt(scale**2 @ self.variance)
        if covered + _SURPRISING * noise < 1 - _TOLERANCE:
            cautions.warn(
                f"the log explored too little: by its probabilities, it covers only {covered:.0%} "
                "of the learner's choices. If it picked arms for reasons that affect the reward, "
                "the replay is biased"
            )

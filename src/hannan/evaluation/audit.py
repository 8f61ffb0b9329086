"""Reasons to doubt an evaluation, such as pulls that do not bear out the log's probabilities."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from hannan.core.errors import warn

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Vector

_SURPRISING = 5.0  # standard errors, which leaves room for many arms
_TOLERANCE = 0.02  # for probabilities that were rounded


class Cautions(list[str]):
    """Each is a warning, and is repeated in the report."""

    def warn(self, message: str) -> None:
        self.append(message)
        warn(message)


class Counts:
    """Over the decisions that `offered` an arm, 1 / p where it was pulled has the mean 1.

    The mean is lower if the arm sometimes had no chance, and higher only by a mistake. `sharing`
    is the typical number of rows that have one user, and so may be one draw.
    """

    def __init__(self, arms: Integers, chances: Vector, offered: Vector, sharing: float) -> None:
        terms = np.ones(len(arms)), 1 / chances, sharing * (1 - chances) / chances**2
        sums = np.array([np.bincount(arms, term, len(offered)) for term in terms])
        self.offered, (self.pulls, self.weighted, self.variance) = offered, sums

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

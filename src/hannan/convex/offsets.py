"""Where every point's coordinates have the same sum, what all losses share changes no regret."""

import math

import numpy as np

from hannan.core.arrays import Scratch, Vector
from hannan.core.learner import DecisionSet
from hannan.core.point_learner import PointState
from hannan.geometry.domain import TOLERANCE, ConvexDomain


class CentringState(PointState):
    """A subclass defines `descend`. Where it `centres`, that never sees what the losses share."""

    centres: bool = False
    centred: Scratch[Vector]

    def learn(self, played: Vector, loss: Vector) -> None:
        if self.centres:
            self.centre(loss)
        self.descend(played, self.centred if self.centres else loss)

    def descend(self, played: Vector, slope: Vector) -> None:
        raise NotImplementedError

    def centre(self, loss: Vector) -> None:
        """Measure `loss` from its entry nearest the mean, so that a huge one costs no digits."""
        total = 0.0
        for i in range(len(loss)):
            total += loss[i]
        mean, level, least = total / len(loss), loss[0], math.inf
        for i in range(len(loss)):
            distance = abs(loss[i] - mean)
            level = loss[i] if distance < least else level
            least = min(least, distance)
        for i in range(len(loss)):
            self.centred[i] = loss[i] - level


def has_fixed_sum(domain: DecisionSet) -> bool:
    """As on a simplex, or on paths that all have the same number of edges."""
    if isinstance(domain, ConvexDomain) and domain._rank == domain.dimension:
        return False
    ones = np.ones(domain.dimension)
    least, negated_most = domain._lowest(np.array([ones, -ones]))
    return math.isclose(least, -negated_most, rel_tol=TOLERANCE, abs_tol=TOLERANCE * _size(domain))


def _size(domain: DecisionSet) -> float:
    return domain._radius if isinstance(domain, ConvexDomain) else 0.0

"""Follow the Leader."""

import math

import numpy as np

from hannan.convex.learner import LeaderLearner
from hannan.convex.loss_sum import LossSum
from hannan.convex.losses import ConvexLoss
from hannan.convex.offsets import CentringState
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.errors import HannanError
from hannan.geometry.convex_set import ConvexSetState
from hannan.geometry.domain import ConvexDomain, ConvexState, Domain, convex
from hannan.geometry.optimum import minimum
from hannan.geometry.solvers.linalg import add_scaled


class FTLState(CentringState):
    total: Vector
    body: ConvexState

    def descend(self, played: Vector, slope: Vector) -> None:
        add_scaled(self.total, 1.0, slope)
        self.body.minimize(self.total, self.point)


class FTL(LeaderLearner):
    """Follow the Leader: play the point with the least total loss so far, the centre at first.

    It does well on strongly convex losses, but on linear ones its regret can grow linearly, so it
    has no guarantee. See Kalai and Vempala, "Efficient algorithms for online decision problems",
    Journal of Computer and System Sciences, 2005, doi:10.1016/j.jcss.2004.10.016.

    A round on quadratic losses takes the same time however many came before. Other loss objects
    are all kept, and evaluated again in every round.

    Args:
        domain: The set of decisions. On `Points` and `Paths`, losses must be vectors.
        feedback_range: The range of each entry of a loss vector or gradient, to be checked.

    Examples:
        >>> leader = hn.FTL(hn.Reals(1))
        >>> for target in (1.0, 2.0, 6.0):
        ...     leader.update(hn.QuadraticLoss([1.0], target))
        >>> leader.act().round(6)
        array([3.])
    """

    _rate = "none: regret can be linear"

    def __init__(self, domain: Domain, *, feedback_range: checks.Range | None = None) -> None:
        if not isinstance(domain, Domain):
            raise HannanError(f"FTL needs a domain, such as Simplex(n), not {domain!r}")
        super().__init__(domain, feedback_range)
        body, origin = domain._new_state(), np.zeros(domain.dimension)
        first = domain._center if isinstance(domain, ConvexDomain) else domain.minimize(origin)
        if isinstance(domain, ConvexDomain) and math.isinf(domain._radius):
            body = ConvexSetState(domain=domain)  # interpreted, so that it can refuse a loss
        self._start(FTLState, point=first.copy(), body=body, centres=self._centres)

    def _admit(self, loss: ConvexLoss) -> Vector:
        # A leader that staked everything on one asset may be ruined, and then has no gradient.
        if self.feedback_range is None and loss.value(self.act()) == math.inf:
            return np.zeros(self.domain.dimension)
        return self._gradient(loss)

    def _leader(self, history: LossSum, gradient: Vector) -> Vector:
        domain = convex(self.domain, "a ConvexLoss")
        return minimum(history.function(self._state.total), domain, self._solver, self.act())

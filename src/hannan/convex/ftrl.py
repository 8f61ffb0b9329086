"""Follow the Regularised Leader."""

import math
from functools import cached_property

import numpy as np

from hannan.convex.learner import LeaderLearner
from hannan.convex.loss_sum import LossSum
from hannan.convex.offsets import CentringState
from hannan.convex.step_size import FIXED, StepSize, eta_in_round, step_size
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.point_learner import loss_scale
from hannan.geometry.domain import ConvexDomain, Domain, convex
from hannan.geometry.functions import Function, Sum
from hannan.geometry.mirrors import Mirror
from hannan.geometry.optimum import minimum
from hannan.geometry.regularizers import Barrier, Regularizer
from hannan.geometry.solvers.linalg import add_scaled

_TYPICAL_HORIZON = 1000  # only its logarithm matters, in a barrier's default step


class FTRLState(CentringState):
    total: Vector
    steps: StepSize
    mirror: Mirror

    def descend(self, played: Vector, slope: Vector) -> None:
        add_scaled(self.total, 1.0, slope)
        if self.steps.rule != FIXED:
            self.steps.advance(self.mirror.size(slope))
        self.mirror.solve(self.total, self.steps.eta, self.point)


class FTRL(LeaderLearner):
    """Follow the Regularised Leader: play the minimiser of eta * (losses so far) + R.

    The regulariser R keeps successive plays close, which bounds the regret. `Entropy()` on the
    simplex gives Hedge, and `Euclidean()` gives lazy projected gradient descent. See
    Shalev-Shwartz, "Online learning and online convex optimization", Foundations and Trends in
    Machine Learning, 2012, doi:10.1561/2200000018, and Theorem 3 of Lin's lecture notes, "No-Regret
    Online Learning Algorithms", 2021.

    Args:
        domain: A convex set.
        regularizer: `Entropy()`, `Euclidean()`, `Barrier()` or a `Regularizer` of your own.
        eta: A fixed step size. By default it comes from `feedback_range` and `horizon`; it falls
            as 1 / sqrt(t) with no horizon, and adapts to the losses' scale with no range.
        horizon: The number of rounds to tune for.
        exact: Keep each `ConvexLoss` whole and solve for the exact minimiser, at the cost that
            `FTL` describes. By default a loss is replaced by its tangent at the play.
        feedback_range: The range of each entry of a loss vector or gradient. The guarantee
            needs it. With `exact` it must hold on the whole domain, though it is checked only at
            the plays.

    Examples:
        >>> learner = hn.FTRL(hn.Simplex(2), hn.Entropy(), eta=np.log(3))
        >>> learner.update([0.0, 1.0])
        >>> learner.act()
        array([0.75, 0.25])
    """

    _rate = "O(sqrt T), worst case"
    _state: FTRLState
    domain: ConvexDomain

    def __init__(
        self,
        domain: Domain,
        regularizer: Regularizer,
        *,
        eta: float | None = None,
        horizon: int | None = None,
        exact: bool = False,
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(convex(domain, "FTRL"), feedback_range)
        if not isinstance(regularizer, Regularizer):
            raise HannanError(
                f"regularizer must be Entropy(), Euclidean(), Barrier() or a Regularizer, "
                f"not {regularizer!r}"
            )
        self.regularizer, self._exact = regularizer, bool(exact)
        self._horizon = checks.horizon(horizon)
        mirror = regularizer._mirror(self.domain)
        if eta is None:
            spread = regularizer._spread(self.domain, self._horizon or _TYPICAL_HORIZON)
            size = self._loss_size(mirror, self._effective_range())
            steps = step_size(math.sqrt(spread), size, self._horizon)
        else:
            steps = self._fixed_step(eta)
        self._start(FTRLState, steps=steps, mirror=mirror, centres=self._centres)
        mirror.solve(self._state.total, 0.0, self._state.point)

    @property
    def eta(self) -> float:
        """The step size behind the next decision."""
        return self._state.steps.eta

    def _loss_size(self, mirror: Mirror, within: checks.Range | None) -> float | None:
        """The largest dual norm in a range: that of a constant or an alternating loss."""
        if within is None:
            return None
        extremes = (loss_scale(within), within)
        return max(mirror.size(np.resize(ends, self.domain.dimension)) for ends in extremes)

    @cached_property
    def _penalty(self) -> Function:
        return self.regularizer._function(self.domain)

    def _leader(self, history: LossSum, gradient: Vector) -> Vector:
        state = self._state
        state.steps.advance(state.mirror.size(gradient))
        objective = Sum((self.eta, history.function(state.total)), (1.0, self._penalty))
        return minimum(objective, self.domain, self._solver, self.act())

    def _guarantee(self, rounds: int) -> Guarantee | None:
        if (size := self._loss_size(self._state.mirror, self._effective_range())) is None:
            return None
        eta = eta_in_round(self._state.steps, rounds)
        regret = self.regularizer._spread(self.domain, rounds) / eta + eta * size * size * rounds
        if isinstance(self.regularizer, Barrier):  # what pulling the comparator inside costs
            regret += 2 * self.domain._radius * (self._steepest() or 0.0)
        source = "the argument of Lin's lecture notes, Theorem 3, with constants derived for Hannan"
        return self._bound(rounds, regret, source, kind="worst-case")

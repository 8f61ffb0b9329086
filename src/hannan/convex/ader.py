"""Ader, which follows a moving target."""

import math

import numpy as np

from hannan.convex.learner import TrackingLearner
from hannan.core import checks
from hannan.core.arrays import Matrix, Scratch, Vector, assign, dot, norm
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.point_learner import PointState
from hannan.experts.adahedge import AdaHedge, AdaHedgeState
from hannan.geometry.domain import ConvexDomain, ConvexState, Domain, convex
from hannan.geometry.solvers.linalg import add_scaled, multiply_transposed


class AderState(PointState):
    """Row k of `copies` moves by 2^k `shortest_move` against the steepest gradient."""

    copies: Matrix
    judge: AdaHedgeState
    shortest_move: float
    steepest: float
    body: ConvexState
    slope: Scratch[Vector]
    charges: Scratch[Vector]

    def learn(self, played: Vector, loss: Vector) -> None:
        assign(self.slope, loss)
        self.body.flatten(self.slope)
        self.steepest = max(self.steepest, norm(self.slope))
        if self.steepest == 0.0:
            return
        eta = self.shortest_move / self.steepest
        for k in range(len(self.copies)):
            copy = self.copies[k]
            self.charges[k] = dot(self.slope, copy)
            add_scaled(copy, -eta, self.slope)
            self.body.project(copy, copy)
            eta *= 2.0
        self.judge.update(self.charges)
        multiply_transposed(self.copies, self.judge.point, self.point)


class Ader(TrackingLearner):
    """Gradient descent with many step sizes at once, for a best point that moves.

    Copies of `OGD`, each with twice the last one's step, learn from the same gradient, and
    `AdaHedge` mixes their points. It competes with every sequence of points, without being told
    how far they move. A round costs about log2(horizon) / 2 projections. The scheme is that of
    Zhang, Lu and Zhou, "Adaptive online learning in dynamic environments", NeurIPS, 2018,
    arXiv:1810.10815.

    Args:
        domain: A bounded convex set.
        horizon: The number of rounds to tune for. Past it there is no guarantee.
        feedback_range: The range of each entry of a gradient. The guarantee needs it. Without it
            the steps are scaled by the longest gradient so far.

    Examples:
        >>> learner = hn.Ader(hn.Box(-1, 1), horizon=400)
        >>> for target in np.repeat([0.5, -0.5], 200):
        ...     learner.update(hn.QuadraticLoss([1.0], target))
        >>> learner.act().round(2)
        array([-0.5])
    """

    _rate = "G sqrt(T D (D + P)), worst case, against points that move a distance P"
    _state: AderState
    domain: ConvexDomain

    def __init__(
        self, domain: Domain, *, horizon: int, feedback_range: checks.Range | None = None
    ) -> None:
        super().__init__(convex(domain, "Ader"), feedback_range)
        self._horizon = checks.count("horizon", horizon)
        center, radius = self.domain._center, self.domain._radius
        if math.isinf(radius):
            raise HannanError(f"Ader needs a bounded domain, not {domain!r}")
        count = math.ceil(math.log2(1 + 2 * self._horizon) / 2) + 1
        checks.memory("Ader's copies", 8.0 * count * domain.dimension)
        self._largest_loss = 1e280 / max(norm(center) + radius, 1.0)  # the charges stay finite
        self._start(
            AderState,
            copies=np.tile(center, (count, 1)),
            judge=AdaHedge(count)._state,
            shortest_move=2 * radius / math.sqrt(self._horizon),
            steepest=self._steepest() or 0.0,
            body=self.domain._new_state(),
            charges=np.zeros(count),
        )

    def _tracking_guarantee(self, rounds: int, path_length: float) -> Guarantee | None:
        if (gradient := self._steepest()) is None or rounds > self._horizon:
            return None
        diameter, count = 2 * self.domain._radius, len(self._state.copies)
        path = min(path_length, diameter * self._horizon)  # none can be longer
        best_copy = 3 / math.sqrt(8) * math.sqrt(self._horizon * diameter * (diameter + 2 * path))
        regret = gradient * (best_copy + diameter * (math.sqrt(rounds * math.log(count)) + 2))
        source = "after Zhang, Lu and Zhou (2018), derived in Hannan's manual"
        return self._bound(rounds, regret, source, kind="worst-case", path_length=path_length)

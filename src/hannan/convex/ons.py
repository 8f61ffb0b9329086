"""The Online Newton Step."""

import math

import numpy as np

from hannan.convex.learner import ConvexLearner
from hannan.convex.offsets import CentringState
from hannan.core import checks
from hannan.core.arrays import Matrix, Scratch, Vector, assign, dot, norm
from hannan.core.guarantee import Guarantee
from hannan.core.traits import Conditions
from hannan.geometry.domain import ConvexDomain, ConvexState, Domain, convex
from hannan.geometry.quadratic import QuadraticSolver, quadratic_solver
from hannan.geometry.solvers.linalg import (
    add_scaled,
    add_square_to_factor,
    factorize,
    solve_factored,
)


class ONSState(CentringState):
    """With d = x - center, the model of the losses so far is d @ curvature @ d / 2 - pull @ d.

    `factor` is the Cholesky factor of `curvature`, which includes `ridge` on its diagonal.
    """

    center: Vector
    diameter: float
    shrink: float
    largest_beta: float
    epsilon: float  # 0 for the default
    steepest: float = 0.0  # the gradient norm that beta is tuned for; infinite if beta is given
    beta: float = 0.0
    ridge: float = 0.0
    curvature: Matrix
    factor: Matrix
    pull: Vector
    body: ConvexState
    solver: QuadraticSolver
    slope: Scratch[Vector]
    free: Scratch[Vector]
    nearest: Scratch[Vector]

    def descend(self, played: Vector, loss: Vector) -> None:
        if norm(loss) > self.steepest:
            self.steepest = norm(loss)
            self.tune(min(self.largest_beta, 0.5 / self.steepest / self.diameter))
        if self.beta == 0.0:
            return
        along, root = 0.0, math.sqrt(self.beta)
        for i in range(len(loss)):
            along += loss[i] * (played[i] - self.center[i])
            self.slope[i] = root * loss[i]
        add_scaled(self.pull, self.beta * along - 1.0, loss)
        for i in range(len(loss)):
            add_scaled(self.curvature[i], self.slope[i], self.slope)
        add_square_to_factor(self.factor, self.slope, 0, len(loss))
        self.follow()

    def tune(self, beta: float) -> None:
        self.beta = beta
        ridge = (
            beta * self.epsilon if self.epsilon else 1.0 / (beta * self.diameter) / self.diameter
        )
        if ridge > self.ridge:
            for i in range(len(self.point)):
                self.curvature[i, i] += ridge - self.ridge
            self.ridge = ridge
            factorize(self.curvature, 0.0, self.factor)

    def follow(self) -> None:
        """Move to the model's minimiser: in O(n^2), unless a constraint is in the way."""
        point, free = self.point, self.free
        for i in range(len(point)):
            free[i] = point[i] - self.shrink * self.center[i]
        for i in range(len(point)):
            self.slope[i] = dot(self.curvature[i], free) - self.shrink * self.pull[i]
        assign(free, self.slope)
        solve_factored(self.factor, free)
        for i in range(len(point)):
            free[i] = point[i] - free[i]
        self.body.project(free, self.nearest)
        for i in range(len(point)):
            if self.nearest[i] != free[i]:
                self.solver.step(self.curvature, self.slope, point)
                return
        assign(point, free)


class ONS(ConvexLearner):
    """The Online Newton Step, whose regret on exp-concave losses grows as ln T.

    With gradients g_t at its plays x_t, let A = epsilon I + sum g g' and b = epsilon x_1 + sum (g @
    x_t - 1 / beta) g. It plays the projection of shrink * inverse(A) @ b onto the domain, in A's
    norm. This is the form of Agarwal, Hazan, Kale and Schapire, "Algorithms for portfolio
    management based on the Newton method", ICML, 2006, doi:10.1145/1143844.1143846. Their portfolio
    rule is `ONS(Simplex(n), beta=1, epsilon=1, shrink=1/8)`.

    Args:
        domain: A convex set.
        beta: The curvature credited to each loss. By default min(1 / (G D), exp_concavity) / 2,
            where D is the domain's diameter (2 if it is unbounded) and G the largest gradient norm
            that `feedback_range` allows or, with no range, the largest so far.
        epsilon: The pull towards the centre. By default 1 / (beta D)^2.
        shrink: That paper's delta. The guarantee needs it to be 1.
        exp_concavity: Your promise that exp(-exp_concavity * loss) is concave on the domain for
            every loss, as with 1 for `LogWealthLoss`. The guarantee needs it.
        feedback_range: The range of each entry of a gradient. The guarantee needs it.

    Examples:
        >>> investor = hn.ONS(hn.Simplex(2), exp_concavity=1)
        >>> for _ in range(200):
        ...     investor.update(hn.LogWealthLoss([1.02, 0.99]))
        >>> investor.act().round(2)
        array([1., 0.])
    """

    _rate = "O(n ln T) on exp-concave losses, worst case"
    _state: ONSState
    domain: ConvexDomain

    def __init__(
        self,
        domain: Domain,
        *,
        beta: float | None = None,
        epsilon: float | None = None,
        shrink: float = 1.0,
        exp_concavity: float | None = None,
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(convex(domain, "ONS"), feedback_range)
        n, radius = domain.dimension, self.domain._radius
        concavity = (
            math.inf if exp_concavity is None else checks.positive("exp_concavity", exp_concavity)
        )
        solver = quadratic_solver(self.domain)
        # A shrunk step depends on what the losses share, so it must see them as they are.
        self._centres = self._centres and shrink == 1
        self._start(
            ONSState,
            center=self.domain._center,
            diameter=2 * radius if 0 < radius < math.inf else 2.0,
            shrink=checks.positive("shrink", shrink),
            largest_beta=concavity / 2,
            epsilon=0.0 if epsilon is None else checks.positive("epsilon", epsilon),
            curvature=np.zeros((n, n)),
            factor=np.zeros((n, n)),
            body=self.domain._new_state(),
            solver=solver,
            centres=self._centres,
        )
        if beta is not None or self.feedback_range is not None:
            state = self._state
            state.steepest = math.inf
            state.tune(self._safe_beta() if beta is None else checks.positive("beta", beta))
            self._largest_loss = min(self._largest_loss, 1e148 / math.sqrt(state.beta))

    def _safe_beta(self) -> float:
        """The largest beta whose quadratic models stay below the losses."""
        gradient = self._steepest() or math.inf
        return min(self._state.largest_beta, 0.5 / gradient / self._state.diameter)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        state, gradient = self._state, self._steepest()
        promised = math.isfinite(state.largest_beta)
        if gradient is None or not promised or state.shrink != 1 or state.beta > self._safe_beta():
            return None
        n, radius = self.domain.dimension, self.domain._radius
        growth = math.log1p(rounds * state.beta * gradient / state.ridge * gradient / n)
        regret = state.ridge * radius * radius / 2 + n * growth / (2 * state.beta)
        source = "the argument of Hazan, Agarwal and Kale 2007, for exp-concave losses"
        return self._bound(rounds, regret, source, kind="worst-case")

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        if conditions.exp_concavity < 2 * self._state.largest_beta:
            return None
        return super()._guarantee_under(conditions, rounds)

"""Projected online gradient descent."""

import math

from hannan.convex.learner import TrackingLearner
from hannan.convex.offsets import CentringState
from hannan.convex.step_size import FIXED, HARMONIC, StepSize, eta_in_round, step_size
from hannan.core import checks
from hannan.core.arrays import Vector, norm
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.traits import Conditions
from hannan.geometry.domain import ConvexDomain, ConvexState, Domain, convex
from hannan.geometry.solvers.linalg import add_scaled


class OGDState(CentringState):
    steps: StepSize
    body: ConvexState

    def descend(self, played: Vector, slope: Vector) -> None:
        if self.steps.rule != FIXED:
            self.steps.advance(norm(slope))
        add_scaled(self.point, -self.steps.eta, slope)
        self.body.project(self.point, self.point)


class OGD(TrackingLearner):
    """Online gradient descent: step against the gradient, and project back onto the domain.

    It starts at the domain's centre. Unlike `FTRL` with `Euclidean()`, it projects after every
    step, so it leaves a face as soon as the gradients turn. See Zinkevich, "Online convex
    programming and generalized infinitesimal gradient ascent", ICML, 2003.

    Args:
        domain: A convex set.
        eta: A fixed step size. By default it comes from `feedback_range` and `horizon`; it falls
            as 1 / sqrt(t) with no horizon, and adapts to the gradients' scale with no range. An
            unbounded domain's default suits an optimum at a distance of about 1.
        horizon: The number of rounds to tune for.
        strong_convexity: Your promise that each loss stays convex when this much of |x|^2 / 2 is
            taken from it. The step is then 1 / (strong_convexity t), and regret grows as ln T. See
            Hazan, Agarwal and Kale, "Logarithmic regret algorithms for online convex
            optimization", Machine Learning, 2007, doi:10.1007/s10994-007-5016-8.
        feedback_range: The range of each entry of a gradient. The guarantee needs it.

    Examples:
        >>> descent = hn.OGD(hn.Box(-1, 1), eta=0.75)
        >>> descent.run([[1.0], [1.0], [-1.0], [0.0]]).ravel()
        array([ 0.  , -0.75, -1.  , -0.25])
    """

    _rate = "R G sqrt(T), worst case"
    _state: OGDState
    domain: ConvexDomain

    def __init__(
        self,
        domain: Domain,
        *,
        eta: float | None = None,
        horizon: int | None = None,
        strong_convexity: float | None = None,
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(convex(domain, "OGD"), feedback_range)
        self._horizon = checks.horizon(horizon)
        if strong_convexity is not None:
            if eta is not None:
                raise HannanError("give eta or strong_convexity, not both: each sets the step size")
            steps = self._fixed_step(1 / checks.positive("strong_convexity", strong_convexity))
            steps.rule, steps.base = HARMONIC, steps.eta
        elif eta is None:
            # With changing steps, the diameter takes the place of the distance from the start.
            stretch = 1.0 if self._horizon and self.feedback_range else math.sqrt(2)
            steps = step_size(stretch * self.domain._radius, self._steepest(), self._horizon)
            steps.progress = 0.0  # it advances before each step, not after
        else:
            steps = self._fixed_step(eta)
        self._start(OGDState, steps=steps, body=self.domain._new_state(), centres=self._centres)

    @property
    def eta(self) -> float:
        """The size of the latest step."""
        return self._state.steps.eta

    def _tracking_guarantee(self, rounds: int, path_length: float) -> Guarantee | None:
        steps, radius, gradient = self._state.steps, self.domain._radius, self._steepest()
        if gradient is None or (steps.rule == HARMONIC and path_length):
            return None
        if steps.rule == HARMONIC:
            regret = steps.base * gradient * gradient * (1 + math.log(rounds)) / 2
            source = "the argument of Hazan, Agarwal and Kale 2007, for strongly convex losses"
        else:
            eta, fixed = eta_in_round(steps, rounds), steps.rule == FIXED
            distance = radius if fixed and not path_length else 2 * radius
            summed_etas = eta * rounds * (1 if fixed else 2)
            regret = distance / eta * (distance / 2 + path_length)
            regret += summed_etas * gradient * gradient / 2
            source = "the argument of Zinkevich 2003, for these step sizes"
        return self._bound(rounds, regret, source, kind="worst-case", path_length=path_length)

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        curvature, steps = conditions.strong_convexity, self._state.steps
        if steps.rule == HARMONIC and not (curvature and 1 / curvature <= steps.base):
            return None
        return super()._guarantee_under(conditions, rounds)

"""Optimistic online gradient descent."""

import math

from numpy.typing import ArrayLike

from hannan.convex.learner import ConvexLearner
from hannan.convex.step_size import FIXED, StepSize, step_size
from hannan.core import checks
from hannan.core.arrays import Scratch, Vector, assign, norm
from hannan.core.guarantee import Guarantee
from hannan.core.learner import width
from hannan.core.point_learner import PointState
from hannan.core.undo import undone_on_error
from hannan.geometry.domain import ConvexDomain, ConvexState, Domain, convex
from hannan.geometry.solvers.linalg import add_scaled


class OptimisticOGDState(PointState):
    """`anchor` is where plain descent would play. `hint` is `last` unless the caller gave one."""

    anchor: Vector
    last: Vector
    hint: Vector
    steps: StepSize
    body: ConvexState
    error: Scratch[Vector]
    hinted: bool = False

    def foresee(self, hint: Vector, hinted: bool) -> None:
        assign(self.hint, hint)
        self.body.flatten(self.hint)
        self.hinted = hinted
        assign(self.point, self.anchor)
        add_scaled(self.point, -self.steps.eta, self.hint)
        self.body.project(self.point, self.point)

    def choose(self) -> None:
        if self.hinted:
            self.foresee(self.last, False)

    def learn(self, played: Vector, loss: Vector) -> None:
        assign(self.last, loss)
        self.body.flatten(self.last)
        if self.steps.rule != FIXED:
            assign(self.error, self.last)
            if self.steps.eta > 0.0:  # or else the hint went unused
                add_scaled(self.error, -1.0, self.hint)
            self.steps.advance(norm(self.error))
        add_scaled(self.anchor, -self.steps.eta, self.last)
        self.body.project(self.anchor, self.anchor)
        self.foresee(self.last, False)


class OptimisticOGD(ConvexLearner):
    """Gradient descent that takes one extra step, along a forecast of the coming gradient.

    Its regret grows only with the errors of those forecasts, the hints. The default hint is the
    last gradient. When both players of a zero-sum game use it with a small fixed step, their plays
    themselves converge, and not only their averages. See Rakhlin and Sridharan, "Optimization,
    learning, and games with predictable sequences", NeurIPS, 2013, arXiv:1311.1869.

    Args:
        domain: A convex set.
        eta: A fixed step size. By default it falls as 1 / sqrt(the hints' summed squared errors).
            Without a range, it is 0 until a gradient has shown the scale.
        feedback_range: The range of each entry of a gradient, and of a hint. The guarantee needs
            it.

    Examples:
        >>> learner = hn.OptimisticOGD(hn.Box(-1, 1), eta=0.25)
        >>> learner.act(hint=[2.0])
        array([-0.5])
        >>> learner.update([1.0])
    """

    _rate = "R sqrt(the hints' squared errors), worst case"
    _state: OptimisticOGDState
    domain: ConvexDomain

    def __init__(
        self,
        domain: Domain,
        *,
        eta: float | None = None,
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(convex(domain, "OptimisticOGD"), feedback_range)
        if eta is None:
            steps = step_size(math.sqrt(2) * self.domain._radius, None, None)
            steps.advance(self._largest_error())
        else:
            steps = self._fixed_step(eta)
        anchor, body = self.domain._center.copy(), self.domain._new_state()
        self._start(OptimisticOGDState, anchor=anchor, steps=steps, body=body)

    def act(self, *, hint: ArrayLike | None = None) -> Vector:
        """The point to play in this round, as a new array.

        Args:
            hint: A forecast of this round's gradient. By default, the last one.
        """
        if hint is not None:
            hint = checks.array("hint", hint, self._state.point.shape, self._accepted).copy()
            with undone_on_error(self._state):
                self._state.foresee(hint, True)
        elif self._state.hinted:
            with undone_on_error(self._state):
                self._state.choose()
        return self._state.point.copy()

    def _played(self) -> Vector:
        return self._state.point.copy()  # `act` would drop the hint

    def _largest_error(self) -> float:
        """How far a hint can be from a gradient, the first hint being 0. It is 0 with no range."""
        if (gradient := self._steepest()) is None:
            return 0.0
        return max(math.sqrt(self.domain.dimension) * width(self.feedback_range), gradient)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        radius, error, steps = self.domain._radius, self._largest_error(), self._state.steps
        if steps.rule == FIXED:
            regret = radius / steps.eta * radius / 2 + steps.eta * error * error * rounds / 2
        else:
            regret = 2 * math.sqrt(2) * radius * error * math.sqrt(rounds + 1)
        source = "the worst hints, after Rakhlin and Sridharan (2013), derived in Hannan's manual"
        return self._bound(rounds, regret, source, kind="worst-case")

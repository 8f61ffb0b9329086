"""What the convex learners share: `update` takes a loss object as well as a vector."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

from numpy.typing import ArrayLike

from hannan.convex.loss_sum import LossSum
from hannan.convex.losses import ConvexLoss
from hannan.convex.offsets import has_fixed_sum
from hannan.convex.step_size import FIXED, StepSize
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.guarantee import Guarantee
from hannan.core.learner import Setting, finite_ends, width
from hannan.core.point_learner import FullInformationLearner, loss_scale
from hannan.core.traits import Conditions, Traits
from hannan.core.undo import safe_step, undone_on_error
from hannan.geometry.domain import ConvexDomain, convex
from hannan.geometry.quadratic import QuadraticSolver, quadratic_solver
from hannan.geometry.simplex import Simplex


class ConvexLearner(FullInformationLearner):
    _setting = Setting.CONVEX
    # Room for squared errors of data near 1e150, and for their sums. A given step may lower it.
    _largest_loss = 1e303

    def update(self, loss: ArrayLike | ConvexLoss) -> None:
        """Learn from this round's loss: a `ConvexLoss`, or a vector, which may be a gradient."""
        self._step(self._gradient(loss))

    @cached_property
    def _step(self) -> Callable[[Vector], None]:
        return safe_step(self._state, "update", self._state.point)

    @cached_property
    def _centres(self) -> bool:
        return has_fixed_sum(self.domain)

    def _base_fields(self) -> dict[str, Any]:
        """On a convex set, the first play is the centre."""
        domain = self.domain
        return {"point": domain._center.copy()} if isinstance(domain, ConvexDomain) else {}

    @cached_property
    def _accepted(self) -> checks.Range:
        low, high = finite_ends(self.feedback_range)
        return max(low, -self._largest_loss), min(high, self._largest_loss)

    def _gradient(self, loss: ArrayLike | ConvexLoss) -> Vector:
        shape = (self.domain.dimension,)
        if isinstance(loss, ConvexLoss):
            return checks.array("gradient", loss.gradient(self._played()), shape, self._accepted)
        return checks.array("loss", loss, shape, self._accepted)

    def _played(self) -> Vector:
        return self.act()

    def _fixed_step(self, eta: float) -> StepSize:
        self._largest_loss /= max(checks.positive("eta", eta), 1.0)
        return StepSize(rule=FIXED, eta=eta)

    @property
    def _regret_unit(self) -> float:
        return 1.0

    @property
    def _worst_round(self) -> float:
        if isinstance(self.domain, Simplex):
            return width(self.feedback_range)
        return 2 * convex(self.domain, "a bound")._radius * (self._steepest() or math.inf)

    def _steepest(self) -> float | None:
        """The greatest length that the range allows the part of a gradient that affects regret."""
        ends = self._effective_range()
        return None if ends is None else math.sqrt(self.domain.dimension) * loss_scale(ends)

    def _effective_range(self) -> checks.Range | None:
        """The range, centred where a shift of all entries changes no regret."""
        if self.feedback_range is None or not self._centres:
            return self.feedback_range
        half = width(self.feedback_range) / 2
        return -half, half


class TrackingLearner(ConvexLearner):
    """Has a bound against a comparator that moves."""

    def guarantee(self, rounds: int, *, path_length: float = 0.0) -> Guarantee | None:
        """The bound on regret after `rounds` rounds, or None where no proof covers this learner.

        Args:
            rounds: The number of rounds.
            path_length: Compare with every sequence of points in the domain whose moves from
                round to round total at most this distance, and not only with fixed points.
        """
        path_length = checks.number("path_length", path_length, 0.0)
        return self._tracking_guarantee(checks.count("rounds", rounds), path_length)

    def _tracking_guarantee(self, rounds: int, path_length: float) -> Guarantee | None:
        raise NotImplementedError

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        if conditions.path_length and not conditions.delay:
            return self._tracking_guarantee(rounds, conditions.path_length)
        return super()._guarantee_under(conditions, rounds)


class LeaderLearner(ConvexLearner):
    """Can keep its loss objects whole, and minimise their sum. `_state.total` sums the vectors."""

    _state: Any
    _exact = True
    _history = LossSum()

    def update(self, loss: ArrayLike | ConvexLoss) -> None:
        """Learn from this round's loss: a `ConvexLoss`, or a vector for a linear loss."""
        if not (self._exact and (self._history or isinstance(loss, ConvexLoss))):
            super().update(loss)
            return
        with undone_on_error(self._state):
            state, history = self._state, self._history
            slope = self._admit(loss) if isinstance(loss, ConvexLoss) else self._gradient(loss)
            if state.centres:
                state.centre(slope)
                slope = state.centred
            if isinstance(loss, ConvexLoss):
                history = history.plus([loss])
            else:
                state.total[:] += slope
            state.point[:] = self._leader(history, slope)
            self._history = history

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(keeps_losses=self._exact)

    def _admit(self, loss: ConvexLoss) -> Vector:
        """Check a loss that is to be kept whole, and return its gradient at the play."""
        return self._gradient(loss)

    def _leader(self, history: LossSum, gradient: Vector) -> Vector:
        raise NotImplementedError

    @cached_property
    def _solver(self) -> QuadraticSolver:
        return quadratic_solver(convex(self.domain, "a ConvexLoss"))

    def _plays_by_state(self) -> bool:
        return not self._history and super()._plays_by_state()

    def _snapshot(self) -> dict[str, Any]:
        return super()._snapshot() | {"history": self._history.stored()}

    def _restore(self, snapshot: dict[str, Any]) -> None:
        super()._restore(snapshot)
        self._history = LossSum.from_stored(snapshot["history"])

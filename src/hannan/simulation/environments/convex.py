"""Environments whose losses are convex functions of the point played."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.convex.loss_sum import LossSum
from hannan.convex.losses import ConvexLoss, QuadraticLoss, axes
from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector, constant, dot
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.jit.state import entry_point
from hannan.core.learner import DecisionSet, Learner
from hannan.core.player import LearnerRule, Outcomes, Player, new_player
from hannan.core.traits import Conditions
from hannan.geometry.domain import convex
from hannan.geometry.optimum import minimum
from hannan.geometry.quadratic import quadratic_solver
from hannan.simulation.environments.base import (
    Environment,
    EnvironmentState,
    Movement,
    Tally,
    parameters,
    takes,
)
from hannan.simulation.environments.schedule import Schedule, ScheduleState
from hannan.simulation.record import Record


class CurvedState(EnvironmentState):
    """`cost` sets `point`. A learner that hears gradients accepts those from `low` to `high`."""

    point: Vector
    gradient: Vector
    low: float = -math.inf
    high: float = math.inf

    def evaluate(self) -> float:
        """Set `gradient` to that of this round's loss at `point`, and return the loss there."""
        raise NotImplementedError

    def teach(self, player: Player, loss: float) -> bool:
        value = self.evaluate()
        for slope in self.gradient:
            if not self.low <= slope <= self.high:
                raise HannanError("a gradient is outside its feedback_range: widen that")
        if not player.learn(value, self.gradient):
            raise HannanError("the loss of a play is outside its feedback_range: widen that")
        return True


class WholeLosses(Outcomes):
    """For a learner that minimises the sum of the losses themselves, such as `FTL`."""

    latest_loss: Callable[[], ConvexLoss]

    def keep(self, row: int, loss: float, losses: Vector) -> bool:
        self.rows[row] = self.latest_loss()
        return True


class CurvedEnvironment(Environment):
    def _latest_loss(self, state: Any) -> ConvexLoss:
        """The loss that `state` has just drawn."""
        raise NotImplementedError

    def _meet(
        self, learner: Learner, rounds: int, delay: int, key: int | None
    ) -> tuple[Player, EnvironmentState]:
        state: Any = self._new_state(rounds)
        if learner._traits.keeps_losses:
            latest_loss = functools.partial(self._latest_loss, state)
            outcomes = WholeLosses(rows=[None] * (delay + 1), latest_loss=latest_loss)
            return new_player(learner._public_rule(delay, False), outcomes), state
        if learner.feedback == "full":
            accepted = learner._traits.accepted or (-1e300, 1e300)
            state.low, state.high = checks.with_rounding(*accepted)
        return learner._player(delay, False), state

    def _check(self, learner: Learner, rounds: int, delay: int) -> None:
        if learner.feedback not in ("full", "total"):
            raise HannanError(f"{self._name} needs a learner that plays points, such as OGD or FKM")
        convex(learner.domain, self._name)
        self._new_state(rounds)  # refuses a list that is too short

    def _steepest(self, domain: DecisionSet) -> float:
        """The greatest length of a gradient anywhere in the domain, if that is known."""
        return math.inf

    def _admits(self, learner: Learner, guarantee: Guarantee) -> bool:
        # Gradients depend on the very point played, which only a bound for every sequence allows.
        steepest = self._steepest(learner.domain)
        in_range = not learner._traits.keeps_losses or takes(learner, (-steepest, steepest))
        return learner.feedback == "full" and guarantee.kind == "worst-case" and in_range

    def _has_best_each_round(self, domain: DecisionSet) -> bool:
        return True


class TargetState(CurvedState):
    """`losses` is the noisy target and `means` the true one. All points are taken from `origin`.

    Costs leave out |target|^2 / 2, which is the same for every point. They are then linear in the
    target, so that the sum of the targets gives the best point in hindsight.
    """

    schedule: ScheduleState
    origin: Vector
    noise: float

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        self.schedule.move_to(t, self.means)
        self.random.direction(self.losses)
        for i in range(len(self.losses)):
            self.losses[i] = self.means[i] + self.noise * self.losses[i]

    def cost(self, learner: LearnerRule, losses: Vector) -> float:
        learner.write_decision(self.point)
        for i in range(len(losses)):
            self.point[i] -= self.origin[i]
        return 0.5 * dot(self.point, self.point) - dot(self.point, losses)

    def evaluate(self) -> float:
        for i in range(len(self.point)):
            self.gradient[i] = self.point[i] - self.losses[i]
        return 0.5 * dot(self.gradient, self.gradient)

    def least_mean(self) -> float:
        return -0.5 * dot(self.means, self.means)


class Target(CurvedEnvironment):
    """The loss of a point is half its squared distance from a target, which may move.

    These losses are strongly convex with the constant 1, so they show logarithmic rates. A learner
    with full information hears the gradient at its point, and a bandit hears the loss there.

    Args:
        targets: A point; or several, which the target passes through at a steady pace during the
            run. A moving target must stay in each learner's domain.
        noise: Each round's target is this far from the true one, in a uniformly random direction.
        jumps: Stay at each of the points for an equal time, and jump from one to the next.

    Examples:
        >>> target = hn.environments.Target([0.3, 0.0], noise=0.5)
        >>> result = hn.simulate(hn.ONS(hn.Ball(2)), target, rounds=1000, runs=5, seed=0)
        >>> bool(result.regret["ons"].max() < 20)
        True
    """

    _means_change = True

    def __init__(self, targets: ArrayLike, *, noise: float = 0.0, jumps: bool = False) -> None:
        given = parameters("targets", targets, 2 if axes(targets) == 2 else 1, (-1e100, 1e100))
        self._targets: Matrix = np.atleast_2d(given)
        self._origin = constant(self._targets.mean(axis=0))
        self._schedule = Schedule(self._targets - self._origin, glides=not jumps)
        self._noise = checks.number("noise", noise, 0.0, 1e100)
        self._moves = len(self._targets) > 1
        self.dimension = len(self._origin)
        self.adversary = "oblivious" if self._moves else "stochastic"

    def _new_state(self, rounds: int) -> TargetState:
        schedule = self._schedule.new_state(rounds)
        return self._make(TargetState, schedule=schedule, origin=self._origin, noise=self._noise)

    def _latest_loss(self, state: Any) -> ConvexLoss:
        root = math.sqrt(0.5)
        return QuadraticLoss(root * np.eye(self.dimension), root * (self._origin + state.losses))

    def _check(self, learner: Learner, rounds: int, delay: int) -> None:
        super()._check(learner, rounds, delay)
        if self._moves:
            _check_inside(learner.domain, self._targets, "targets")

    def _steepest(self, domain: DecisionSet) -> float:
        body = convex(domain, self._name)
        farthest = np.linalg.norm(self._targets - body._center, axis=1).max()
        return float(body._radius + farthest + self._noise)

    def _conditions(self, domain: DecisionSet, delay: int) -> Conditions:
        concavity = 1 / max(self._steepest(domain) ** 2, 1e-300)
        return Conditions(self.adversary, delay, strong_convexity=1.0, exp_concavity=concavity)

    def _admits(self, learner: Learner, guarantee: Guarantee) -> bool:
        if learner._traits.convex_bandit:
            return takes(learner, (0.0, self._steepest(learner.domain) ** 2 / 2))
        return super()._admits(learner, guarantee)

    def _movement(self, checkpoints: Integers) -> Movement | None:
        if not self._moves:
            return None
        legs = np.linalg.norm(np.diff(self._targets, axis=0), axis=1)
        return Movement(self._schedule.sum_begun(legs, checkpoints))

    def _width(self, domain: DecisionSet) -> int:
        return self.dimension

    def _least(self, domain: DecisionSet, totals: Any, checkpoints: Integers) -> Any:
        best = np.ascontiguousarray(self._origin + totals / checkpoints[:, None])
        body, points = convex(domain, self._name)._new_state(), best.reshape(-1, self.dimension)
        project = entry_point(body, "project", points[0], points[0])
        for point in points:
            project(point, point)
        best -= self._origin
        return (best * (0.5 * checkpoints[:, None] * best - totals)).sum(axis=-1)

    def _mean_totals(self, checkpoints: Integers) -> tuple[Matrix, Vector | None]:
        totals, least = self._schedule.totals(self._new_state(int(checkpoints[-1])), checkpoints)
        return totals, least if self._moves else None


class ListedState(CurvedState):
    functions: list[ConvexLoss]
    round: int = 0
    value: float = 0.0

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        self.round = t

    def cost(self, learner: LearnerRule, losses: Vector) -> float:
        learner.write_decision(self.point)
        value = self.functions[self.round].value(self.point)
        self.value = checks.number(f"the loss in round {self.round}", value)
        return self.value

    def evaluate(self) -> float:
        self.gradient[:] = self.functions[self.round].gradient(self.point)
        return self.value


class ConvexLosses(CurvedEnvironment):
    """Replays a list of `ConvexLoss` objects, one a round. It runs interpreted.

    The best fixed point is solved for at every checkpoint, so with losses of your own, which are
    slow to add up, ask for few checkpoints.

    Args:
        n: The dimension.
        losses: A `ConvexLoss` for each round.
        comparator: A point for each round, against which dynamic regret is measured.
        strong_convexity: Your promise that every loss is this strongly convex.
        exp_concavity: Your promise that every loss is this exp-concave on the learners' domains.
            A bound that needs one of these promises is shown only if you make it.

    Examples:
        >>> days = [hn.LogWealthLoss([1.0, 2.0]), hn.LogWealthLoss([1.0, 0.5])] * 50
        >>> market = hn.environments.ConvexLosses(2, days, exp_concavity=1)
        >>> result = hn.simulate(hn.ONS(hn.Simplex(2)), market, rounds=100, runs=1, checkpoints=2)
        >>> bool(0 < result.regret["ons"][0, -1] < 10)
        True
    """

    adversary = "oblivious"

    def __init__(
        self,
        n: int,
        losses: Iterable[ConvexLoss],
        *,
        comparator: ArrayLike | None = None,
        strong_convexity: float = 0.0,
        exp_concavity: float = 0.0,
    ) -> None:
        self.dimension = checks.dimension(n)
        self._losses: list[Any] = list(losses) if isinstance(losses, Iterable) else [losses]
        for loss in self._losses:
            if not isinstance(loss, ConvexLoss):
                raise HannanError(f"losses must be ConvexLoss objects, not {loss!r:.60}")
        self._comparator = None
        if comparator is not None:
            shape = (len(self._losses), self.dimension)
            self._comparator = constant(checks.array("comparator", comparator, shape))
        self._strong_convexity = checks.number("strong_convexity", strong_convexity, 0.0)
        self._exp_concavity = checks.number("exp_concavity", exp_concavity, 0.0)

    def _arguments(self) -> dict[str, Any]:
        return super()._arguments() | {"losses": self._losses}

    def _new_state(self, rounds: int) -> ListedState:
        if rounds > len(self._losses):
            raise HannanError(f"rounds is {rounds:,}, but there are {len(self._losses):,} losses")
        return self._make(ListedState, functions=self._losses)

    def _latest_loss(self, state: Any) -> ConvexLoss:
        return self._losses[state.round]  # type: ignore[no-any-return]

    def _check(self, learner: Learner, rounds: int, delay: int) -> None:
        super()._check(learner, rounds, delay)
        if self._comparator is not None:
            _check_inside(learner.domain, self._comparator[:rounds], "comparator")

    def _conditions(self, domain: DecisionSet, delay: int) -> Conditions:
        found = Conditions(self.adversary, delay, strong_convexity=self._strong_convexity)
        return found._replace(exp_concavity=self._exp_concavity)

    def _movement(self, checkpoints: Integers) -> Movement | None:
        if self._comparator is None:
            return None
        steps = np.diff(self._comparator, axis=0, prepend=self._comparator[:1])
        return Movement(np.linalg.norm(steps, axis=1).cumsum()[checkpoints - 1])

    def _tally(self, domain: DecisionSet, record: Record) -> Tally:
        return {}

    def _against_means(self, domain: DecisionSet, checkpoints: Integers, tally: Tally) -> Tally:
        body, history, least = convex(domain, self._name), LossSum(), []
        solver = quadratic_solver(body)
        for start, stop in itertools.pairwise([0, *checkpoints.tolist()]):
            history = history.plus(self._losses[start:stop])
            total = history.function(np.zeros(self.dimension))
            least.append(total.value(minimum(total, body, solver, body._center.copy())))
        found = {"regret": tally["incurred"] - np.array(least)}
        if self._comparator is not None:
            pairs = zip(self._losses[: checkpoints[-1]], self._comparator, strict=False)
            paid = np.cumsum([loss.value(point) for loss, point in pairs])
            found["dynamic_regret"] = tally["incurred"] - paid[checkpoints - 1]
        return found


def _check_inside(domain: DecisionSet, points: Matrix, name: str) -> None:
    for row, point in enumerate(points):
        if not domain.contains(point):
            raise HannanError(f"{name}[{row}] lies outside its domain")

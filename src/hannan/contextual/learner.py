"""What the learners on fixed context vectors share: a ridge regression for each arm."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.arms.base import arm_fields
from hannan.arms.steps import ArmRule, ArmState
from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Scratch, Vector, assign, dot
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import entry_point
from hannan.core.learner import NO_DECISION, BuiltinLearner, Setting, one_feedback
from hannan.core.traits import Conditions, Traits
from hannan.geometry.simplex import Simplex
from hannan.geometry.solvers.linalg import add_square_to_factor, solve_lower

# Beyond this, a sum of squares could overflow.
_FEATURE_RANGE = (-1e100, 1e100)


class ContextState(ArmState):
    """For each arm, V = ridge I + the sum of x x', as its factor L, and b = the sum of r x.

    `weigh` and `learn` are about `context`. A subclass defines `weigh`.
    """

    context: Vector
    factors: Matrix
    sums: Matrix
    solved_sums: Matrix  # inverse(L) b
    solved: Scratch[Vector]
    scores: Scratch[Vector]
    observed: int = 0

    def estimate(self, arm: int) -> tuple[float, float]:
        """x' inverse(V) b, and x' inverse(V) x."""
        assign(self.solved, self.context)
        solve_lower(self.factors[arm], self.solved)
        return dot(self.solved, self.solved_sums[arm]), dot(self.solved, self.solved)

    def choose(self) -> int:
        self.weigh()
        return self.random.choice(self.probabilities)

    def act_on(self, context: Vector) -> int:
        assign(self.context, context)
        return self.act()

    def fit(self, arm: int, reward: float) -> None:
        for i in range(len(self.context)):
            self.sums[arm, i] += reward * self.context[i]
        assign(self.solved, self.context)
        add_square_to_factor(self.factors[arm], self.solved, 0, len(self.solved))
        assign(self.solved_sums[arm], self.sums[arm])
        solve_lower(self.factors[arm], self.solved_sums[arm])
        self.observed += 1

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.fit(arm, reward)


class ContextRule(ArmRule):
    """A note ends with the context."""

    steps: ContextState

    @property
    def note_size(self) -> int:
        return super().note_size + len(self.steps.context)

    def decide(self, given: Vector, note: Vector) -> None:
        assign(self.steps.context, given)
        assign(note[-len(given) :], given)
        self.pull(note)

    def learn(self, note: Vector, loss: float) -> None:
        assign(self.steps.context, note[-len(self.steps.context) :])
        self.credit(note, loss)


class ContextLearner(BuiltinLearner):
    """Sees a context vector, pulls one of several arms, then hears only that arm's result."""

    _setting = Setting.CONTEXT
    _state: ContextState

    def __init__(
        self,
        arms: int,
        dimension: int,
        ridge: float,
        context_norm: float,
        weight_norm: float,
        feedback_range: checks.Range,
    ) -> None:
        self._arms = checks.dimension(arms, "arms")
        self._dimension = checks.dimension(dimension, "dimension")
        if feedback_range is None:
            raise HannanError(f"{type(self).__name__} needs a feedback_range")
        checks.memory(f"{arms:,} arms of {dimension:,} features", 8 * arms * dimension**2)
        super().__init__(Simplex(self._arms), feedback="arm", feedback_range=feedback_range)
        self._ridge = checks.number("ridge", ridge, 1e-50, 1e50)
        self._context_norm = checks.positive("context_norm", context_norm, _FEATURE_RANGE[1])
        self._weight_norm = checks.positive("weight_norm", weight_norm, _FEATURE_RANGE[1])

    def _base_fields(self) -> dict[str, Any]:
        arms, size = self._arms, self._dimension
        return arm_fields(arms, self.feedback_range) | {
            "context": np.zeros(size),
            "factors": np.tile(math.sqrt(self._ridge) * np.eye(size), (arms, 1, 1)),
            "sums": np.zeros((arms, size)),
            "solved_sums": np.zeros((arms, size)),
            "solved": np.zeros(size),
        }

    @cached_property
    def _act_on(self) -> Callable[[Vector], int]:
        return entry_point(self._state, "act_on", np.zeros(1))

    @cached_property
    def _try_update(self) -> Callable[[float, bool], bool]:
        return entry_point(self._state, "try_update", 0.0, True)

    def act(self, context: ArrayLike) -> int:  # type: ignore[override]
        """The arm to pull for `context`, a vector of `dimension` numbers."""
        return self._act_on(self._checked(context))

    def update(self, *, reward: float | None = None, loss: float | None = None) -> None:
        """Learn from the latest arm's `reward` or `loss`: give exactly one."""
        if not self._try_update(one_feedback(reward, loss, self.feedback_range), reward is None):
            raise HannanError(NO_DECISION)

    def probabilities_for(self, context: ArrayLike) -> Vector:
        """Each arm's probability of being pulled, were `context` the next one."""
        state, waiting = self._state, self._state.context.copy()
        state.context[:] = self._checked(context)
        state.weigh()
        state.context[:] = waiting
        return state.probabilities.copy()

    def run(self, losses: ArrayLike, contexts: ArrayLike) -> Integers:  # type: ignore[override]
        """Play a round for each row of `losses` and of `contexts`, and return the arms pulled."""
        table = checks.array("losses", losses, (None, self._arms), self.feedback_range)
        rows = checks.array("contexts", contexts, (len(table), self._dimension), _FEATURE_RANGE)
        return self._run_table(table, rows)

    def _checked(self, context: ArrayLike) -> Vector:
        return checks.array("context", context, (self._dimension,), _FEATURE_RANGE)

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(
            features=self._dimension, takes_delay=self._plays_by_state()
        )

    def _as_rule(self, hears_rewards: bool) -> ContextRule:
        return ContextRule(steps=self._state, hears_rewards=hears_rewards)

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        if conditions.norms is None or self.feedback_range != (0.0, 1.0):
            return None
        promised = np.array([self._context_norm, self._weight_norm]) * (1 + 1e-12)
        kept = bool((conditions.norms <= promised).all())
        return super()._guarantee_under(conditions, rounds) if kept else None


@kernel
def log_volume(features: int, rounds: float, context_norm: float, ridge: float) -> float:
    """The most that ln det(V / ridge) can reach, for a V of so many `features` in all."""
    return features * math.log1p(rounds * context_norm**2 / (ridge * features))

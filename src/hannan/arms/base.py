"""What all learners over arms share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.arms.learnt_range import LearntRange
from hannan.arms.steps import LARGEST, UNDECIDED, ArmRule, ArmState
from hannan.core import checks
from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import entry_point
from hannan.core.learner import NO_DECISION, BuiltinLearner, Setting, one_feedback
from hannan.core.traits import Traits
from hannan.geometry.simplex import Simplex


class ArmLearner(BuiltinLearner):
    """Pulls one of n arms, then sees only that arm's reward or loss."""

    _setting = Setting.ARMS
    _state: ArmState
    # Whether rewards are weighted by the probability with which the arm was chosen.
    _needs_probability = True

    def __init__(
        self, n: int, feedback_range: checks.Range | None, may_learn_range: bool = True
    ) -> None:
        """With no range, one that may not learn it takes feedback in the user's units."""
        super().__init__(Simplex(n), feedback="arm", feedback_range=feedback_range)
        self._n = self.domain.dimension
        self._accepted = self.feedback_range or (-LARGEST, LARGEST)
        self._learns_range = may_learn_range and self.feedback_range is None

    def _base_fields(self) -> dict[str, Any]:
        return arm_fields(self._n, self.feedback_range) | {"learns_range": self._learns_range}

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(accepted=self._accepted)

    def _as_rule(self, hears_rewards: bool) -> ArmRule:
        return ArmRule(steps=self._state, hears_rewards=hears_rewards)

    @cached_property
    def _act(self) -> Callable[[], int]:
        return entry_point(self._state, "act")

    @cached_property
    def _try_update(self) -> Callable[[float, bool], bool]:
        return entry_point(self._state, "try_update", 0.0, True)

    def act(self) -> int:
        """The arm to pull."""
        return self._act()

    def update(self, *, reward: float | None = None, loss: float | None = None) -> None:
        """Learn from the latest arm's `reward` or `loss`: give exactly one."""
        # A lone float needs only the checks in compiled code, which are far quicker.
        if loss is None:
            if isinstance(reward, float) and self._try_update(reward, False):
                return
        elif reward is None and isinstance(loss, float) and self._try_update(loss, True):
            return
        value = one_feedback(reward, loss, self._accepted)
        if not self._try_update(value, reward is None):
            if self._state.pending == UNDECIDED:
                raise HannanError(NO_DECISION)
            self._state.update(value, reward is None)

    def observe(
        self,
        arm: int,
        *,
        reward: float | None = None,
        loss: float | None = None,
        probability: float | None = None,
    ) -> None:
        """Learn from a late or logged result, whatever the latest decision was.

        Args:
            arm: The arm that was pulled.
            reward: Its reward. Give this or `loss`.
            loss: Its loss.
            probability: The probability with which it was chosen, at that time. The Exp3 family
                and Tsallis-INF need it.
        """
        arm = checks.count("arm", arm, 0, self._n - 1)
        value = one_feedback(reward, loss, self._accepted)
        if probability is None and self._needs_probability:
            name = type(self).__name__
            raise HannanError(f"{name} needs probability=, the arm's chance when it was chosen")
        chance = 1.0 if probability is None else checks.positive("probability", probability, 1.0)
        self._state.learn(arm, self._state.rescale(value, reward is None), chance)

    @property
    def probabilities(self) -> Vector:
        """Each arm's probability of being the next one pulled."""
        self._state.weigh()
        return self._state.probabilities.copy()

    def run(self, losses: ArrayLike) -> Integers:
        """Play a round for each row of `losses`, hearing only the arm pulled; return the arms."""
        return self._run_table(checks.array("losses", losses, (None, self._n), self._accepted))


def arm_fields(n: int, feedback_range: checks.Range | None) -> dict[str, Any]:
    """The first values of an `ArmState`'s own fields."""
    low, high = feedback_range or (0.0, 1.0)
    even = np.full(n, 1.0 / n)
    return {"probabilities": even, "low": low, "high": high, "learnt_range": LearntRange()}


@inline_kernel
def importance_weighted(value: float, probability: float) -> float:
    """value / probability, held where even a tiny probability cannot make a sum overflow."""
    return max(-1e280, min(value / probability, 1e280))

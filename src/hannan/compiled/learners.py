"""Users' compiled learners, over arms and over experts."""

import copy
import math
import numbers
from collections.abc import Callable
from functools import cached_property
from typing import Any

from hannan.arms import base as arms
from hannan.arms.steps import ArmState
from hannan.compiled.declared import Declared, methods_of
from hannan.core import checks
from hannan.core.arrays import Scratch, Vector, assign
from hannan.core.errors import HannanError
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import entry_point
from hannan.core.learner import Setting
from hannan.core.point_learner import FullInformationLearner, PointState
from hannan.core.random import learner_random
from hannan.core.traits import Traits
from hannan.geometry.simplex import Simplex


@inline_kernel
def _normalize(weights: Vector) -> None:
    total, signed = 0.0, False
    for i in range(len(weights)):
        total += weights[i]
        signed |= weights[i] < 0.0
    if signed or not 0.0 < total < math.inf:
        raise HannanError("weigh() must write finite weights: none below 0, and not all 0")
    for i in range(len(weights)):
        weights[i] /= total


class ChoosingState(ArmState):
    steps: Any

    def choose(self) -> int:
        arm = self.steps.choose()
        if not 0 <= arm < len(self.probabilities):
            raise HannanError("choose() must return an arm from 0 to n - 1")
        return int(arm)

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.steps.learn(arm, reward)


class WeighingState(ArmState):
    """The user's `weigh` may draw, so it runs once a round, and only when the round needs it."""

    steps: Any
    weighed: bool = False

    def weigh(self) -> None:
        if not self.weighed:
            self.probabilities[:] = 0.0
            self.steps.weigh(self.probabilities)
            _normalize(self.probabilities)
            self.weighed = True

    def choose(self) -> int:
        self.weigh()
        return self.random.choice(self.probabilities)

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.steps.learn(arm, reward, probability)
        self.weighed = False


class ArmLearner(Declared, arms.ArmLearner):
    """The base of your own compiled learner over `n` arms. Define one of two pairs of steps.

    - `choose(self)` returns an arm, and `learn(self, arm, reward)` hears its reward.
    - `weigh(self, weights)` writes a weight for each arm, and an arm is drawn in proportion.
      `learn(self, arm, reward, probability)` also hears the probability that the arm had.

    Rewards arrive rescaled so that the worst end of the range is 0 and the best is 1. With no
    range they arrive as they were given, and a loss as 1 minus it.

    Args:
        n: The number of arms, which the steps see as `self.n`.
        feedback_range: The range of rewards or losses.
        seed: Fixes the draws of `self.random`.
        interpreted: Run the steps as ordinary Python, slowly, so that you can debug them.
        **fields: First values for your fields, in place of their defaults.

    Examples:
        >>> class WinStay(hn.compiled.ArmLearner):
        ...     arm: int = 0
        ...
        ...     def choose(self):
        ...         return self.arm
        ...
        ...     def learn(self, arm, reward):
        ...         self.arm = arm if reward > 0.5 else (arm + 1) % self.n
        >>> WinStay(2).run([[1, 0], [1, 0], [1, 0]])
        array([0, 1, 1])
    """

    def __init__(
        self,
        n: int,
        *,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
        interpreted: bool = False,
        **fields: Any,
    ) -> None:
        super().__init__(n, feedback_range, may_learn_range=False)
        defined = methods_of(type(self))
        self._needs_probability = weighs = "weigh" in defined
        if weighs == ("choose" in defined):
            name = type(self).__name__
            raise HannanError(f"{name} must define one of choose(self) and weigh(self, weights)")
        self._require(*(("weigh", "weights") if weighs else ("choose",)))
        self._require("learn", "arm", "reward", *["probability"] * weighs)
        steps = self._new_steps(self._n, random := learner_random(seed), interpreted, fields)
        self._start(WeighingState if weighs else ChoosingState, random=random, steps=steps)
        # Numba would take pages to say that the step returns the wrong type.
        if not weighs and not isinstance(arm := copy.deepcopy(steps).choose(), numbers.Integral):
            raise HannanError(f"choose() must return an arm, which is a whole number, not {arm!r}")

    @property
    def probabilities(self) -> Vector:
        """Each arm's probability of being the next one pulled. It needs the step `weigh`."""
        if not self._needs_probability:
            raise HannanError(f"{type(self).__name__} has no probabilities, as it has no weigh()")
        return super().probabilities

    @property
    def _traits(self) -> Traits:
        shows = self._needs_probability
        return super()._traits._replace(shows_first_share=shows, shows_mixed_play=shows)


class MixingState(PointState):
    """As in `WeighingState`, `point` is brought up to date only when the round needs it."""

    steps: Any
    heard: Scratch[Vector]
    weighed: bool = False

    def choose(self) -> None:
        if not self.weighed:
            self.point[:] = 0.0
            self.steps.weigh(self.point)
            _normalize(self.point)
            self.weighed = True

    def update(self, losses: Vector) -> None:
        self.choose()
        self.learn(self.point, losses)

    def learn(self, weights: Vector, losses: Vector) -> None:
        assign(self.heard, losses)  # the step may write into it
        self.steps.learn(weights, self.heard)
        self.weighed = False

    def first_share(self) -> float:
        self.choose()
        return self.point[0]  # type: ignore[no-any-return]

    def mixed_play(self, out: Vector) -> None:
        self.choose()
        assign(out, self.point)


class ExpertLearner(Declared, FullInformationLearner):
    """The base of your own compiled learner over `n` experts. Define two steps.

    `weigh(self, weights)` writes a weight for each expert, and these are scaled to sum to 1.
    `learn(self, weights, losses)` gets those scaled weights, and each expert's loss.

    Args:
        n: The number of experts, which the steps see as `self.n`.
        feedback_range: The range of a loss. Losses arrive as they were given.
        seed: Fixes the draws of `self.random`.
        interpreted: Run the steps as ordinary Python, slowly, so that you can debug them.
        **fields: First values for your fields, in place of their defaults.

    Examples:
        >>> class Leader(hn.compiled.ExpertLearner):
        ...     totals: hn.compiled.Vector
        ...
        ...     def weigh(self, weights):
        ...         weights[np.argmin(self.totals)] = 1
        ...
        ...     def learn(self, weights, losses):
        ...         for i in range(self.n):
        ...             self.totals[i] += losses[i]
        >>> Leader(2).run([[1, 0], [1, 0]]).tolist()
        [[1.0, 0.0], [0.0, 1.0]]
    """

    _setting = Setting.EXPERTS

    def __init__(
        self,
        n: int,
        *,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        seed: int | None = None,
        interpreted: bool = False,
        **fields: Any,
    ) -> None:
        super().__init__(Simplex(n), feedback_range)
        self._require("weigh", "weights")
        self._require("learn", "weights", "losses")
        steps = self._new_steps(self.domain.dimension, learner_random(seed), interpreted, fields)
        self._start(MixingState, steps=steps)

    @cached_property
    def _weigh(self) -> Callable[[], None]:
        return entry_point(self._state, "choose")

    def act(self) -> Vector:
        """The experts' weights: an array that later rounds leave alone."""
        self._weigh()
        return super().act()

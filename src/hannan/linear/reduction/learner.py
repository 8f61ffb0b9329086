"""Abernethy and Rakhlin's reduction from bandit feedback to full information."""

import copy
import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from hannan.convex.ftrl import FTRL, FTRLState
from hannan.core import checks
from hannan.core.arrays import Scratch, Vector
from hannan.core.doubling import Epochs, epochs
from hannan.core.errors import HannanError
from hannan.core.point_learner import loss_scale
from hannan.core.random import Random
from hannan.core.undo import safe_step
from hannan.linear.base import BanditState, LinearBandit
from hannan.linear.reduction.parts import Estimator, OwnParts, Sampler, SamplerState

# An epoch's settings, for losses of size 1. An eta of 0 leaves the learner its own steps.
ALPHA, GAMMA, ETA = range(3)


class ReductionState(BanditState):
    """The `learner` is `fed` each estimate, less `bias` times the slope of its variance bound."""

    learner: FTRLState
    sampler: SamplerState
    random: Random
    epochs: Epochs
    bias: float = 0.0
    fed: Scratch[Vector]

    def choose(self) -> None:
        self.sampler.follow(self.learner, self.random, self.point)

    def write_note(self, note: Vector) -> None:
        n = len(self.point)
        self.sampler.write_note(self.learner.point, self.point, note[:n], note[n:])

    def learn(self, note: Vector, loss: float) -> None:
        n = len(self.point)
        self.sampler.feed(note[:n], note[n:], self.centred(loss), self.bias, self.fed)
        if self.epochs.advance():
            self.retune()
        self.learner.descend(self.learner.point, self.fed)

    def retune(self) -> None:
        """A new epoch forgets nothing: FTRL's bound allows a step size that falls."""
        self.bias = self.epochs.setting(ALPHA) * self.unit
        self.sampler.gamma = self.epochs.setting(GAMMA)
        if self.epochs.setting(ETA) > 0.0:
            self.learner.steps.eta = self.epochs.setting(ETA) / self.unit

    def first_share(self) -> float:
        return self.sampler.first_share(self.learner.point)


class BanditReduction(LinearBandit):
    """A bandit learner made of a full-information learner, a sampler and an estimator.

    Each round takes x from the learner, plays a random point drawn about x, and estimates the
    loss vector from that point's loss. The learner is fed the estimate less alpha times the slope
    of an affine bound on its variance. That bias makes poorly measured points look cheap, and
    turns a bound on the mean regret into one that holds with high probability. From Abernethy and
    Rakhlin, "Beating the adaptive bandit with high probability" (COLT 2009).

    It reports no guarantee, as that depends on your parts: see `check_reduction`.
    `AbernethyRakhlin` is this with compiled parts, for three bodies.

    Args:
        learner: An `FTRL` on the set of decisions. It is copied.
        sampler: Draws the plays.
        estimator: Estimates the loss vector, and bounds the estimate's variance.
        alpha: The weight of the bias. By default the slides' sqrt(ln(6 ln(T) / delta) / (n T)).
        horizon: The T in that default. Without one, T doubles as the rounds go by.
        delta: The delta in that default.
        feedback_range: The range of a play's loss.
        seed: Fixes the random draws.

    Examples:
        >>> parts = hn.AbernethyRakhlin(hn.Simplex(3), horizon=1000, feedback_range=(0, 1))
        >>> ftrl = hn.FTRL(hn.Simplex(3), hn.Entropy(), eta=0.05)
        >>> bandit = hn.BanditReduction(ftrl, parts.sampler, parts.estimator, horizon=300, seed=0)
        >>> int(bandit.run([[0.9, 0.1, 0.9]] * 300).sum(axis=0).argmax())
        1
    """

    _rate = "O(sqrt T) up to logarithms, if its parts pass check_reduction"
    _state: ReductionState

    def __init__(
        self,
        learner: FTRL,
        sampler: Sampler,
        estimator: Estimator,
        *,
        alpha: float | None = None,
        horizon: int | None = None,
        delta: float = 0.05,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        seed: int | None = None,
    ) -> None:
        for part, kind in ((learner, FTRL), (sampler, Sampler), (estimator, Estimator)):
            if not isinstance(part, kind):
                raise HannanError(f"expected an instance of hannan.{kind.__name__}, not {part!r}")
        self._declare(learner.domain, horizon, delta, feedback_range)
        given = None if alpha is None else checks.number("alpha", alpha, 0.0)

        def tune(rounds: int, _: float) -> tuple[float, float, float]:
            default = slides_alpha(learner.domain.dimension, rounds, self._delta)
            return default if given is None else given, 0.0, 0.0

        self._sampler, self._estimator = sampler, estimator
        unit = loss_scale(self.feedback_range)
        self._assemble(
            copy.deepcopy(learner),
            seed,
            sampler=OwnParts(sampler=sampler, estimator=estimator, domain=self.domain, unit=unit),
            epochs=epochs(self._horizon, tune),
            unit=unit,
        )

    def _declare(
        self, domain: Any, horizon: int | None, delta: float, feedback_range: checks.Range | None
    ) -> None:
        super().__init__(domain, feedback_range)
        self._horizon, self._delta = checks.horizon(horizon), checks.fraction("delta", delta)

    def _assemble(self, learner: FTRL, seed: int | None, **fields: Any) -> None:
        self._learner = learner
        self._start(
            ReductionState,
            seed,
            point=learner.act(),
            learner=learner._state,
            note=np.zeros(2 * self.domain.dimension),
            **fields,
        )
        self._state.retune()

    @property
    def learner(self) -> FTRL:
        """A copy of the full-information learner, as it is now."""
        return copy.deepcopy(self._learner)

    @property
    def sampler(self) -> Sampler:
        """The sampling scheme."""
        return self._sampler

    @property
    def estimator(self) -> Estimator:
        """The estimator, with its bound on the variance."""
        return self._estimator

    @property
    def eta(self) -> float:
        """The learner's step size, in the losses' units."""
        return self._learner.eta

    @property
    def alpha(self) -> float:
        """The weight of the bias."""
        return self._state.epochs.setting(ALPHA)

    @cached_property
    def _draw(self) -> Callable[[], None]:
        return safe_step(self._state, "choose")

    @cached_property
    def _step(self) -> Callable[[float], None]:
        return safe_step(self._state, "update", 0.0)


def slides_alpha(n: int, rounds: int, delta: float) -> float:
    """With a third of `delta` as the slides' delta'."""
    return math.sqrt(math.log(6 * math.log(max(rounds, 3)) / delta) / (n * rounds))

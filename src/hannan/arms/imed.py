"""IMED, the indexed minimum empirical divergence."""

import math

import numpy as np

from hannan.arms.base import ArmLearner
from hannan.arms.counting import IndexState
from hannan.arms.kl_ucb import entropy
from hannan.core import checks
from hannan.core.arrays import Vector


class IMEDState(IndexState):
    """`indices` holds the negated index, which is infinite for an untried arm."""

    means: Vector
    entropies: Vector
    log_pulls: Vector

    def rank(self) -> float:
        top = 0.0
        for i in range(len(self.means)):
            top = max(top, self.means[i])
        log_top, log_rest = math.log(top), math.log1p(-top)
        best = -math.inf
        for i in range(len(self.means)):
            mean, divergence = self.means[i], 0.0
            if mean < top and self.pulls[i] > 0.0:
                divergence = -self.entropies[i] - mean * log_top - (1.0 - mean) * log_rest
            self.indices[i] = -self.pulls[i] * divergence - self.log_pulls[i]
            best = max(best, self.indices[i])
        return best

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.count(arm, self.clipped(reward))
        self.summarise(arm)

    def summarise(self, arm: int) -> None:
        self.means[arm] = self.rewards[arm] / self.pulls[arm]
        self.entropies[arm] = entropy(self.means[arm])
        self.log_pulls[arm] = math.log(self.pulls[arm])


class IMED(ArmLearner):
    """Pull the arm with the least pulls * kl(its mean, the best mean) + ln(pulls).

    Here kl is the Bernoulli divergence. On Bernoulli arms its regret meets Lai and Robbins's lower
    bound in the limit, as KL-UCB's does, but it solves no equation. It has no bound with explicit
    constants, so `guarantee` gives None. See Honda and Takemura, "Non-asymptotic analysis of a new
    bandit algorithm for semi-bounded rewards", Journal of Machine Learning Research, 2015.

    Args:
        n: The number of arms.
        feedback_range: The range of rewards or losses.
        seed: Breaks ties.

    Examples:
        >>> losses = np.random.default_rng(0).random((2000, 3)) < [0.5, 0.2, 0.6]
        >>> arms = hn.IMED(3, seed=0).run(losses)
        >>> int(np.bincount(arms).argmax())
        1
    """

    _rate = "order ln T, stochastic; no explicit constant"
    _needs_probability = False

    def __init__(
        self, n: int, *, feedback_range: checks.Range | None = (0.0, 1.0), seed: int | None = None
    ) -> None:
        super().__init__(n, feedback_range)
        self._start(IMEDState, seed, log_pulls=np.full(self._n, -math.inf))

"""Exp3.S, which follows a best arm that changes."""

import math

import numpy as np

from hannan.arms.base import ArmLearner, importance_weighted
from hannan.arms.steps import ArmState
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.doubling import Epochs, epochs, epochs_regret
from hannan.core.guarantee import Guarantee

_GAMMA, _ALPHA = range(2)


class Exp3SState(ArmState):
    weights: Vector
    epochs: Epochs

    def learn(self, arm: int, reward: float, probability: float) -> None:
        n, epochs = len(self.weights), self.epochs
        # The exponent is at most 1, unless the probability comes from another policy's log.
        exponent = epochs.setting(_GAMMA) / n * importance_weighted(reward, probability)
        self.weights[arm] *= math.exp(min(exponent, 100.0))
        share, total = math.e * epochs.setting(_ALPHA) / n, 0.0
        for i in range(n):
            self.weights[i] += share
            total += self.weights[i]
        # The shared weight lets it recover from any past, so a new epoch need not forget.
        epochs.advance()
        gamma = epochs.setting(_GAMMA)
        for i in range(n):
            self.weights[i] /= total
            self.probabilities[i] = (1.0 - gamma) * self.weights[i] + gamma / n

    def stretch(self, factor: float, shift: float) -> None:
        for i in range(len(self.weights)):
            self.weights[i] = math.exp(factor * math.log(self.weights[i]))


class Exp3S(ArmLearner):
    """Exp3 that shares a little weight among all arms each round, so that none is lost for good.

    Its guarantee holds against every sequence of arms with at most `switches` changes, not only
    against one fixed arm. See Auer, Cesa-Bianchi, Freund and Schapire, "The nonstochastic
    multiarmed bandit problem", SIAM Journal on Computing, 2002, doi:10.1137/S0097539701398375.

    Args:
        n: The number of arms.
        horizon: The number of rounds to tune for. Without it the learner retunes in epochs of
            doubling length.
        switches: How many times the best arm is expected to change.
        feedback_range: The range of rewards or losses.
        seed: Fixes the draws.

    Examples:
        >>> bound = hn.Exp3S(2, horizon=100_000, switches=3).guarantee(100_000)
        >>> round(bound.regret), bound.switches
        (8417, 3)
    """

    _rate = "order sqrt(switches nT ln(nT)), expected, against changing arms"
    _state: Exp3SState

    def __init__(
        self,
        n: int,
        *,
        horizon: int | None = None,
        switches: int = 1,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(n, feedback_range)
        self._horizon = checks.horizon(horizon)
        self._stretches = checks.count("switches", switches, 0) + 1
        self._start(
            Exp3SState,
            seed,
            weights=np.full(self._n, 1.0 / self._n),
            epochs=epochs(self._horizon, lambda length, _: (self._gamma(length), 1 / length)),
        )

    def _recovery(self, rounds: int) -> float:
        """The regret spent on finding each stretch's best arm, times gamma."""
        return self._n * (self._stretches * math.log(self._n * rounds) + math.e)

    def _gamma(self, rounds: int) -> float:
        return min(1.0, math.sqrt(self._recovery(rounds) / ((math.e - 1) * rounds)))

    def _guarantee(self, rounds: int) -> Guarantee | None:
        def bound(length: int, _: float) -> float:
            gamma = self._gamma(length)
            return self._recovery(length) / gamma + (math.e - 1) * gamma * length

        source = "the analysis of Auer et al. 2002, with constants derived for Hannan"
        regret = epochs_regret(self._horizon, rounds, bound)
        return self._bound(rounds, regret, source, kind="expected", switches=self._stretches - 1)

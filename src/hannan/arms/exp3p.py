"""Exp3.P, whose bound holds with high probability."""

import math

from hannan.arms.base import ArmLearner, importance_weighted
from hannan.arms.steps import ArmState
from hannan.core import checks
from hannan.core.arrays import Vector, softmax
from hannan.core.doubling import Epochs, epochs, epochs_regret
from hannan.core.guarantee import Guarantee

_BETA, _ETA, _GAMMA = range(3)


class Exp3PState(ArmState):
    scores: Vector
    epochs: Epochs

    def learn(self, arm: int, reward: float, probability: float) -> None:
        epochs, beta = self.epochs, self.epochs.setting(_BETA)
        for i in range(len(self.scores)):
            self.scores[i] += beta / self.probabilities[i]
        self.scores[arm] += importance_weighted(reward, probability)
        if epochs.advance():
            self.scores[:] = 0.0
        gamma, chances = epochs.setting(_GAMMA), self.probabilities
        softmax(self.scores, epochs.setting(_ETA), chances)
        for i in range(len(chances)):
            chances[i] = (1.0 - gamma) * chances[i] + gamma / len(chances)

    def stretch(self, factor: float, shift: float) -> None:
        for i in range(len(self.scores)):
            self.scores[i] *= factor


class Exp3P(ArmLearner):
    """Exp3 with a bonus for seldom-pulled arms, which removes the heavy tail of its regret.

    See Auer, Cesa-Bianchi, Freund and Schapire, "The nonstochastic multiarmed bandit problem", SIAM
    Journal on Computing, 2002, doi:10.1137/S0097539701398375. It is tuned as in Bubeck and
    Cesa-Bianchi, "Regret analysis of stochastic and nonstochastic multi-armed bandit problems",
    Foundations and Trends in Machine Learning, 2012, arXiv:1204.5721.

    Args:
        n: The number of arms.
        horizon: The number of rounds to tune for. Without it the learner starts afresh in epochs
            of doubling length, which makes the bound several times larger.
        delta: The probability with which the guarantee may fail.
        feedback_range: The range of rewards or losses.
        seed: Fixes the draws.

    Examples:
        >>> bound = hn.Exp3P(5, horizon=10_000).guarantee(10_000)
        >>> round(bound.regret), bound.delta
        (2471, 0.05)
    """

    _rate = "5.15 sqrt(nT ln(n/delta)), high probability"
    _state: Exp3PState

    def __init__(
        self,
        n: int,
        *,
        horizon: int | None = None,
        delta: float = 0.05,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(n, feedback_range)
        self._horizon = checks.horizon(horizon)
        self._delta = checks.fraction("delta", delta)
        self._start(Exp3PState, seed, epochs=epochs(self._horizon, self._tune))

    def _log_odds(self, share: float) -> float:
        return math.log(self._n / share) - math.log(self._delta)

    def _tune(self, rounds: int, share: float) -> tuple[float, float, float]:
        n = self._n
        beta = math.sqrt(self._log_odds(share) / (n * rounds))
        eta = 0.95 * math.sqrt(math.log(n) / (n * rounds))
        return beta, eta, min(1.0, 1.05 * math.sqrt(n * math.log(n) / rounds))

    def _guarantee(self, rounds: int) -> Guarantee | None:
        def bound(length: int, share: float) -> float:
            return 5.15 * math.sqrt(self._n * length * self._log_odds(share))

        source = "Bubeck and Cesa-Bianchi 2012" + ("" if self._horizon else ", summed over epochs")
        regret = epochs_regret(self._horizon, rounds, bound)
        return self._bound(rounds, regret, source, kind="high-probability", delta=self._delta)

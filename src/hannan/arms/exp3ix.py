"""Exp3-IX, which explores implicitly."""

import math

from hannan.arms.base import ArmLearner
from hannan.arms.exp3 import Exp3State
from hannan.core import checks
from hannan.core.guarantee import Guarantee


class Exp3IX(ArmLearner):
    """Exp3 with each loss estimated a little too low, so that its bound holds in almost every run.

    It divides a loss by its arm's probability plus half the step size. Its bound is about half of
    `Exp3P`'s, and it needs no restarts. See Neu, "Explore no more: improved high-probability regret
    bounds for non-stochastic bandits", NeurIPS, 2015, arXiv:1506.03271.

    Args:
        n: The number of arms.
        horizon: The number of rounds to tune for. Without it the step size falls as 1 / sqrt(t).
        delta: The probability with which the guarantee may fail.
        feedback_range: The range of rewards or losses.
        seed: Fixes the draws.

    Examples:
        >>> bound = hn.Exp3IX(5, horizon=10_000).guarantee(10_000)
        >>> round(bound.regret), bound.kind
        (1179, 'high-probability')
    """

    _rate = "2 sqrt(nT ln(2n^2/delta)), high probability"
    _state: Exp3State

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
        n, horizon = self._n, checks.horizon(horizon)
        self._delta = checks.fraction("delta", delta)
        self._complexity = math.log(2 * n * n) - math.log(self._delta)
        eta = math.sqrt(self._complexity / (n * (horizon or 2)))
        self._start(Exp3State, seed, eta=eta, falling=not horizon, implicit=0.5)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        falling = self._state.falling
        last_eta = self._state.eta / (math.sqrt(rounds) if falling else 1)
        summed_etas = last_eta * rounds * (2 if falling else 1)
        regret = self._complexity / last_eta + self._n * summed_etas + math.log(2 / self._delta)
        source = "Neu's (2015) lemma, with constants derived for Hannan"
        return self._bound(rounds, regret, source, kind="high-probability", delta=self._delta)

"""Fixed Share: Hedge that can follow a change of leader."""

import math

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.elementary import exp_negative
from hannan.core.guarantee import Guarantee
from hannan.experts.hedge import ExponentialLearner, HedgeState


class FixedShareState(HedgeState):
    alpha: float  # negative where it falls with time

    def end_round(self) -> None:
        """Mix in the prior, and store the regrets that would give Hedge the same weights."""
        alpha = self.alpha if self.alpha >= 0 else 1 / (self.rounds + 1)
        if alpha == 0:
            return
        eta, total = self.eta(), 0.0
        for i in range(len(self.regrets)):
            self.regrets[i] = exp_negative(eta * self.regrets[i])
            total += self.prior[i] * self.regrets[i]
        for i in range(len(self.regrets)):
            self.regrets[i] = math.log(alpha + (1 - alpha) * self.regrets[i] / total) / eta


class FixedShare(ExponentialLearner):
    """Hedge that returns a share `alpha` of its weight to the prior after each round.

    No expert falls far behind, so it also competes with the best sequence of experts that switches
    a few times. See Herbster and Warmuth, "Tracking the best expert", Machine Learning, 1998,
    doi:10.1023/A:1007424614876.

    Args:
        n: The number of experts.
        eta: The rate, in the losses' units. The default is `Hedge`'s.
        alpha: The share, about the number of switches expected per round. By default
            1 / (horizon + 1), or 1 / (t + 1) after round t without a horizon.
        horizon: The number of rounds to tune for.
        prior: Positive starting weights.
        feedback_range: The range of a loss, or None as for `Hedge`.

    Examples:
        >>> rule = hn.FixedShare(2, eta=1.0, alpha=0.1)
        >>> weights = rule.run([[0, 1]] * 100 + [[1, 0]] * 5)
        >>> weights[[100, 104]].round(2)
        array([[0.92, 0.08],
               [0.19, 0.81]])
    """

    _rate = "sqrt(T) ln T, worst case; also tracks switches"
    _state: FixedShareState

    def __init__(
        self,
        n: int,
        *,
        eta: float | None = None,
        alpha: float | None = None,
        horizon: int | None = None,
        prior: ArrayLike | None = None,
        feedback_range: checks.Range | None = (-1.0, 1.0),
    ) -> None:
        super().__init__(n, prior, feedback_range)
        if alpha is not None:
            share = checks.number("alpha", alpha, 0.0, 1.0)
        else:
            share = -1.0 if horizon is None else 1 / (checks.count("horizon", horizon) + 1)
        self._start_tuned(FixedShareState, eta, horizon, alpha=share)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        alpha, rate = self._state.alpha, self._constant_rate()
        if alpha == 1:
            return None
        shared = math.log(rounds + 1) if alpha < 0 else -rounds * math.log1p(-alpha)
        last_rate = rate or math.sqrt(self._complexity / (rounds + 1))
        rates = rate * rounds if rate else 2 * math.sqrt(self._complexity * rounds)
        bound = ((self._complexity + shared) / last_rate + rates / 2) / 2
        source = "after Herbster and Warmuth (1998), derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

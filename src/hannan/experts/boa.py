"""Bernstein Online Aggregation."""

import math

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Scratch, Vector
from hannan.core.guarantee import Guarantee
from hannan.experts.base import (
    SMALLEST_SCALE,
    ExpertLearner,
    ExpertState,
    exponential_weights,
    widen_scale,
)

# With these, x - x^2 / sqrt(1 + 2.2 x^2) <= ln(1 + x) for every x = rate * regret that can occur.
_BASE, _SLOPE = 4.0, 2.2


class BOAState(ExpertState):
    """The sums are in units of `scale`."""

    corrected: Vector
    squares: Vector
    scale: float
    factors: Scratch[Vector]

    def weigh(self, awake: Mask, out: Vector) -> None:
        for i in range(len(out)):
            eta = 1.0 / math.sqrt(_BASE + _SLOPE * self.squares[i])
            self.factors[i] = self.prior[i] * eta
            out[i] = eta * self.corrected[i]
        exponential_weights(out, 1.0, self.factors, awake, out)

    def credit(self, regrets: Vector) -> None:
        self.scale = widen_scale(self.scale, regrets, self.corrected, self.squares)
        for i in range(len(regrets)):
            regret = regrets[i] / self.scale
            self.squares[i] += regret * regret
            eta = 1.0 / math.sqrt(_BASE + _SLOPE * self.squares[i])
            self.corrected[i] += regret - eta * regret * regret


class BOA(ExpertLearner):
    """Exponential weights with a rate for each expert, and a penalty on erratic ones.

    An expert's weight is proportional to eta exp(eta * sum of (r - eta r^2)), where r is a round's
    regret against it, eta = 1 / sqrt(4 B + 2.2 sum of r^2), and B is the largest r^2 of anyone. See
    Wintenberger, "Optimal learning with Bernstein online aggregation", Machine Learning, 2017,
    doi:10.1007/s10994-016-5592-6.

    Args:
        n: The number of experts.
        prior: Positive starting weights.
        feedback_range: The range of a loss. B then starts at its squared width, and `guarantee`
            gives a number.

    Examples:
        >>> rule = hn.BOA(2)
        >>> rule.update([120.0, 80.0])
        >>> rule.act().round(2)
        array([0.31, 0.69])
    """

    _rate = "sqrt(T) (ln n + ln ln T) times the range, worst case"

    def __init__(
        self, n: int, *, prior: ArrayLike | None = None, feedback_range: checks.Range | None = None
    ) -> None:
        super().__init__(n, prior, feedback_range)
        self._start(BOAState, scale=max(self._width, SMALLEST_SCALE))

    def _guarantee(self, rounds: int) -> Guarantee | None:
        retuning = math.log1p(math.log1p(_SLOPE * rounds / _BASE) / 2)
        bound = math.sqrt(_BASE + _SLOPE * rounds) * (self._complexity + retuning + 2 / _SLOPE)
        source = "after Wintenberger (2017), derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

"""MLpol: polynomial weights, with a rate for each expert."""

import math

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Vector
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import inline_kernel
from hannan.experts.base import SMALLEST_SCALE, ExpertLearner, ExpertState, normalize, widen_scale


@inline_kernel
def mlpol_learn(totals: Vector, squares: Vector, scale: float, regrets: Vector) -> float:
    """Add a round to the sums, which are in units of `scale`, and return the new scale.

    To discount the past, pass a discounted scale.
    """
    scale = widen_scale(max(scale, SMALLEST_SCALE), regrets, totals, squares)
    per_unit = 1.0 / scale
    for i in range(len(regrets)):
        regret = regrets[i] * per_unit
        totals[i] += regret
        squares[i] += regret * regret
    return scale


class MLpolState(ExpertState):
    regrets: Vector
    squares: Vector
    scale: float
    discount: float

    def weigh(self, awake: Mask, out: Vector) -> None:
        for i in range(len(out)):
            weight = self.prior[i] * max(self.regrets[i], 0.0) / (self.squares[i] + 1.0)
            out[i] = weight if awake[i] else 0.0
        normalize(out, self.prior, awake)

    def credit(self, regrets: Vector) -> None:
        self.scale = mlpol_learn(self.regrets, self.squares, self.scale * self.discount, regrets)


class MLpol(ExpertLearner):
    """Weights that grow with the regret against each expert, with nothing to tune.

    An expert's weight is proportional to max(R, 0) / (V + B), where R is the total regret against
    it, V the total of its squares, and B the largest squared regret against anyone. An expert that
    is no better than the mix gets no weight at all. See Gaillard, Stoltz and van Erven, "A
    second-order bound with excess losses", COLT, 2014, arXiv:1402.2044.

    Args:
        n: The number of experts.
        prior: Positive factors on the weights.
        discount: What each round multiplies past regrets by. Below 1 it follows drift, and has no
            guarantee.
        feedback_range: The range of a loss. B then starts at its squared width, as in the paper,
            and `guarantee` gives a number.

    Examples:
        >>> rule = hn.MLpol(3)
        >>> rule.update([120.0, 80.0, 70.0])
        >>> rule.act().round(2)
        array([0.  , 0.39, 0.61])
    """

    _rate = "sqrt(n T ln T) times the range, worst case"
    _state: MLpolState

    def __init__(
        self,
        n: int,
        *,
        prior: ArrayLike | None = None,
        discount: float = 1.0,
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(n, prior, feedback_range)
        discount = checks.positive("discount", discount, 1.0)
        self._start(MLpolState, scale=self._width, discount=discount)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        if self._state.discount < 1:
            return None
        bound = math.sqrt((1 + rounds) * (1 + math.log1p(rounds)) / self._prior.min())
        source = "after Gaillard et al. (2014), derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

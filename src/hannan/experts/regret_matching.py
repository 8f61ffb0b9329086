"""Regret matching: plain, plus and predictive."""

import math
from typing import Literal

from hannan.core import checks
from hannan.core.arrays import Mask, Vector
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import inline_kernel
from hannan.experts.base import ExpertLearner, ExpertState, normalize


@inline_kernel
def match_regrets(
    totals: Vector, scores: Vector, regrets: Vector, floor: float, foresight: float
) -> None:
    """Add a round to `totals`, held above `floor`, and score each expert for the next round."""
    for i in range(len(regrets)):
        totals[i] = max(totals[i] + regrets[i], floor)
        scores[i] = max(totals[i] + foresight * regrets[i], 0.0)


@inline_kernel
def proportional_weights(scores: Vector, prior: Vector, awake: Mask, out: Vector) -> None:
    for i in range(len(out)):
        out[i] = scores[i] if awake[i] else 0.0
    normalize(out, prior, awake)


class RegretMatchingState(ExpertState):
    regrets: Vector
    scores: Vector
    floor: float
    foresight: float

    def weigh(self, awake: Mask, out: Vector) -> None:
        proportional_weights(self.scores, self.prior, awake, out)

    def credit(self, regrets: Vector) -> None:
        match_regrets(self.regrets, self.scores, regrets, self.floor, self.foresight)


class RegretMatching(ExpertLearner):
    """Weights proportional to the positive part of the regret against each expert.

    It has no rate and needs no range, which makes it the usual rule for solving games. See Hart and
    Mas-Colell, "A simple adaptive procedure leading to correlated equilibrium", Econometrica, 2000,
    doi:10.1111/1468-0262.00153; Tammelin, Burch, Johanson and Bowling, "Solving heads-up limit
    Texas hold'em", IJCAI, 2015; and Farina, Kroer and Sandholm, "Faster game solving via predictive
    Blackwell approachability: connecting regret matching and mirror descent", AAAI, 2021,
    arXiv:2007.14358.

    Args:
        n: The number of experts.
        variant: "plain" keeps each total regret as it is. "plus" never lets a total fall below 0,
            so an expert that improves gets weight at once. "predictive" is "plus" with the latest
            round counted twice, as a forecast of the next.
        feedback_range: The range of a loss. It is needed only for `guarantee` to give a number.

    Examples:
        >>> rule = hn.RegretMatching(3)
        >>> rule.update([0.0, 3.0, 12.0])  # it paid 5, so its regrets are 5, 2 and -7
        >>> rule.act() * 7
        array([5., 2., 0.])
    """

    _rate = "sqrt(nT) times the range, worst case"
    _state: RegretMatchingState

    def __init__(
        self,
        n: int,
        *,
        variant: Literal["plain", "plus", "predictive"] = "plus",
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(n, None, feedback_range)
        checks.one_of("variant", variant, ("plain", "plus", "predictive"))
        floor = -math.inf if variant == "plain" else 0.0
        self._start(RegretMatchingState, floor=floor, foresight=float(variant == "predictive"))

    def _guarantee(self, rounds: int) -> Guarantee | None:
        bound = (1 + self._state.foresight) * math.sqrt(len(self._prior) * rounds)
        source = "Blackwell's argument, derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

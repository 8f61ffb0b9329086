"""Blum and Mansour's reduction from swap regret to ordinary regret."""

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Matrix, Scratch, Vector, assign
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import kernel
from hannan.experts.base import SMALLEST_SCALE, ExpertLearner, ExpertState, exponential_weights, mix
from hannan.experts.mixability import add_and_measure_gap
from hannan.experts.regret_matching import match_regrets, proportional_weights
from hannan.geometry.solvers.linalg import add_scaled

MAX_EXPERTS = 2000
# Every state gets this chance of moving to each earlier one, so that no chain falls apart.
_LEAK = 1e-100


@kernel
def stationary(chain: Matrix, out: Vector) -> None:
    """Write an x with x = x @ chain, overwriting `chain`.

    This is Grassmann, Taksar and Heyman's elimination. It never subtracts, so it stays accurate
    where some moves are far less likely than others.
    """
    for k in range(len(out) - 1, 0, -1):
        leaving, total = chain[k, :k], 0.0
        for j in range(k):
            leaving[j] += _LEAK
            total += leaving[j]
        for i in range(k):
            chain[i, k] /= total
            if chain[i, k] > _LEAK:
                add_scaled(chain[i, :k], chain[i, k], leaving)
    out[0] = 1.0
    for k in range(1, len(out)):
        out[k] = 0.0
        for i in range(k):
            out[k] += out[i] * chain[i, k]
        scale = 1.0 / (1.0 + out[k])
        for i in range(k + 1):
            out[i] *= scale


class SwapState(ExpertState):
    """Row i of each matrix belongs to the copy of a rule that advises what to play instead of i."""

    regrets: Matrix
    advice: Matrix
    chain: Scratch[Matrix]
    share: Scratch[Vector]

    def weigh_copy(self, i: int, awake: Mask, out: Vector) -> None:
        raise NotImplementedError

    def teach_copy(self, i: int, regrets: Vector) -> None:
        raise NotImplementedError

    def weigh(self, awake: Mask, out: Vector) -> None:
        for i in range(len(out)):
            self.weigh_copy(i, awake, self.advice[i])
            assign(self.chain[i], self.advice[i])
        stationary(self.chain, out)
        proportional_weights(out, self.prior, awake, out)

    def credit(self, regrets: Vector) -> None:
        """Unlike other rules, it reads `point` and `awake`, so feedback must not be late."""
        for i in range(len(regrets)):
            advised = mix(self.advice[i], regrets)
            for j in range(len(regrets)):
                self.share[j] = self.point[i] * (regrets[j] - advised) if self.awake[j] else 0.0
            self.teach_copy(i, self.share)


class HedgingSwapState(SwapState):
    complexity: float
    gaps: Vector

    def weigh_copy(self, i: int, awake: Mask, out: Vector) -> None:
        exponential_weights(self.regrets[i], self.complexity / self.gaps[i], self.prior, awake, out)

    def teach_copy(self, i: int, regrets: Vector) -> None:
        eta = self.complexity / self.gaps[i]
        self.gaps[i] += add_and_measure_gap(self.regrets[i], regrets, self.prior, eta, True)


class MatchingSwapState(SwapState):
    scores: Matrix

    def weigh_copy(self, i: int, awake: Mask, out: Vector) -> None:
        proportional_weights(self.scores[i], self.prior, awake, out)

    def teach_copy(self, i: int, regrets: Vector) -> None:
        match_regrets(self.regrets[i], self.scores[i], regrets, 0.0, 1.0)


class SwapRegret(ExpertLearner):
    """Competes with every rule of the form "whenever I trusted expert i, trust j instead".

    It keeps a copy of an ordinary rule for each expert, and plays the weights that the copies'
    advice leaves unchanged. When every player of a game has small swap regret, their mean joint
    play is near a correlated equilibrium. A round costs O(n^3). See Blum and Mansour, "From
    external to internal regret", Journal of Machine Learning Research, 2007.

    Args:
        n: The number of experts, at most 2,000.
        rule: What the copies run: "adahedge", or "regretmatching" for its predictive variant,
            which has the larger bound but often settles sooner in games.
        prior: Positive starting weights.
        feedback_range: The range of a loss. It is needed only for `guarantee`, which bounds the
            swap regret, and so the ordinary regret too.

    Examples:
        >>> losses = np.random.default_rng(0).random((1000, 3))
        >>> rule = hn.SwapRegret(3, feedback_range=(0, 1))
        >>> swap_regret = hn.regret(rule.domain, rule.run(losses), losses, swap=True)
        >>> swap_regret < rule.guarantee(1000).regret
        True
    """

    _rate = "sqrt(nT ln n) + 2n, times the range, worst case; bounds swap regret"

    def __init__(
        self,
        n: int,
        *,
        rule: Literal["adahedge", "regretmatching"] = "adahedge",
        prior: ArrayLike | None = None,
        feedback_range: checks.Range | None = None,
    ) -> None:
        n = checks.count("n", n, 1, MAX_EXPERTS)
        super().__init__(n, prior, feedback_range)
        shared = {name: np.zeros((n, n)) for name in ("regrets", "chain")}
        shared["advice"] = np.tile(self._prior, (n, 1))
        if checks.one_of("rule", rule, ("adahedge", "regretmatching")) == "adahedge":
            complexity, gaps = max(self._complexity, math.log(2)), np.full(n, SMALLEST_SCALE)
            self._start(HedgingSwapState, **shared, complexity=complexity, gaps=gaps)
        else:
            self._start(MatchingSwapState, **shared, scores=np.zeros((n, n)))

    def _guarantee(self, rounds: int) -> Guarantee | None:
        n = len(self._prior)
        if isinstance(self._state, HedgingSwapState):
            bound = math.sqrt(n * self._complexity * rounds) + 2 * n
        else:
            bound = 2 * n * math.sqrt(rounds)
        source = "swap regret, after Blum and Mansour (2007), derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

"""KL-UCB."""

import math

from hannan.arms.base import ArmLearner
from hannan.arms.counting import IndexState
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.jit.kernel import kernel

_ALMOST_ONE = 1.0 - 1e-15


@kernel
def entropy(p: float) -> float:
    return -p * math.log(p) - (1.0 - p) * math.log1p(-p) if 0.0 < p < 1.0 else 0.0


@kernel
def kl_upper_bound(mean: float, mean_entropy: float, budget: float) -> float:
    """The largest q with kl(mean, q) <= budget, for Bernoulli distributions."""
    if mean >= 1.0 or budget <= 0.0:
        return mean
    # Each start is above the root, and from there Newton's method on a convex function descends.
    if mean >= 0.5:
        q = mean + math.sqrt(2.0 * budget * mean * (1.0 - mean))
    else:
        q = mean + min(math.sqrt(budget / 2.0), budget + math.sqrt(budget * (budget + 2.0 * mean)))
    if q > 0.5 + 0.5 * mean:
        q = min(q, -math.expm1(-(budget + mean_entropy) / (1.0 - mean)), _ALMOST_ONE)
    while q > mean:
        excess = -mean_entropy - mean * math.log(q) - (1.0 - mean) * math.log(1.0 - q) - budget
        step = max(excess, 0.0) * q * (1.0 - q) / (q - mean)
        q -= step
        if step <= 1e-6 * min(q - mean, 1.0 - q) + 2e-16:
            break
    return max(q, mean)


class KLUCBState(IndexState):
    entropies: Vector
    latest: int = 0

    def index(self, arm: int, log_rounds: float) -> float:
        pulls = self.pulls[arm]
        if pulls == 0.0:
            return math.inf
        return kl_upper_bound(self.rewards[arm] / pulls, self.entropies[arm], log_rounds / pulls)

    def rank(self) -> float:
        log_rounds = math.log(max(self.total_pulls, 1.0))
        # The latest arm usually leads, and testing another against it is cheaper than solving.
        best = bar = self.index(self.latest, log_rounds)
        log_bar, log_rest = math.log(min(bar, 1.0)), math.log(1.0 - min(bar, _ALMOST_ONE))
        for i in range(len(self.indices)):
            pulls, won = self.pulls[i], self.rewards[i]
            cost = -pulls * self.entropies[i] - won * log_bar - (pulls - won) * log_rest
            if i == self.latest:
                self.indices[i] = bar
            elif won < bar * pulls and cost > log_rounds + 1e-3:
                self.indices[i] = -math.inf
            else:
                self.indices[i] = self.index(i, log_rounds)
                best = max(best, self.indices[i])
        return best

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.count(arm, self.clipped(reward))
        self.summarise(arm)
        self.latest = arm

    def summarise(self, arm: int) -> None:
        self.entropies[arm] = entropy(self.rewards[arm] / self.pulls[arm])


class KLUCB(ArmLearner):
    """Pull the arm with the largest q such that pulls * kl(mean, q) <= ln t.

    The Bernoulli divergence kl gives tighter confidence bounds than UCB's, above all for means near
    either end of the range. It has no bound with explicit constants, so `guarantee` gives None. See
    Garivier and Cappé, "The KL-UCB algorithm for bounded stochastic bandits and beyond", COLT,
    2011, arXiv:1102.2490.

    Args:
        n: The number of arms.
        discount: Below 1, old pulls fade by this factor each round.
        feedback_range: The range of rewards or losses.
        seed: Breaks ties.

    Examples:
        >>> losses = np.random.default_rng(0).random((2000, 3)) < [0.5, 0.2, 0.6]
        >>> arms = hn.KLUCB(3, seed=0).run(losses)
        >>> int(np.bincount(arms).argmax())
        1
    """

    _rate = "order ln T, stochastic; no explicit constant"
    _needs_probability = False

    def __init__(
        self,
        n: int,
        *,
        discount: float = 1.0,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(n, feedback_range)
        self._start(KLUCBState, seed, discount=checks.positive("discount", discount, 1.0))

"""The upper confidence bound algorithm."""

import functools
import math

import numpy as np
from numpy.typing import ArrayLike

from hannan.arms.base import ArmLearner
from hannan.arms.counting import IndexState
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import inline_kernel
from hannan.core.traits import Conditions

_EXACT_TERMS = 1000


@inline_kernel
def bonus_scale(exploration: float, rounds: float) -> float:
    return math.sqrt(exploration * math.log(max(rounds, 1.0)))


def _misses(exploration: float, first: int, stop: int) -> float:
    """A bound on the sum of min(1, t^(1 - 2 exploration)), for t in range(first, stop)."""
    power, split = min(1 - 2 * exploration, 0.0), min(first + _EXACT_TERMS, stop)
    # The terms are convex, so each is at most the integral over the unit interval about it.
    span = math.log((stop - 0.5) / (split - 0.5))
    integral = math.expm1((power + 1) * span) / (power + 1) if power != -1 else span
    return float(_sum_of_powers(power, first, split) + (split - 0.5) ** (power + 1) * integral)


@functools.lru_cache(maxsize=16)  # a simulation asks for the same one at each checkpoint
def _sum_of_powers(power: float, first: int, stop: int) -> float:
    return float((np.arange(first, stop) ** power).sum())


class UCBState(IndexState):
    """An arm's index is its mean plus `bonus_scale` times its width, 1 / sqrt(pulls)."""

    exploration: float
    means: Vector
    widths: Vector

    def rank(self) -> float:
        scale = bonus_scale(self.exploration, self.total_pulls)
        for i in range(len(self.indices)):
            self.indices[i] = self.means[i] + scale * self.widths[i]
        best = -math.inf
        for i in range(len(self.indices)):
            best = max(best, self.indices[i])
        return best

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.count(arm, reward)
        first, stop = (0, len(self.pulls)) if self.discount < 1.0 else (arm, arm + 1)
        for i in range(first, stop):
            self.summarise(i)

    def clipped(self, reward: float) -> float:
        return reward

    def summarise(self, arm: int) -> None:
        tried = self.pulls[arm] > 0.0
        self.means[arm] = self.rewards[arm] / self.pulls[arm] if tried else math.inf
        self.widths[arm] = 1.0 / math.sqrt(self.pulls[arm]) if tried else 0.0


class UCB(ArmLearner):
    """Pull each arm once, then the one with the largest mean + sqrt(exploration * ln t / pulls).

    Here t is the number of rounds played. This is the algorithm of Lin's lecture notes, "No-Regret
    Online Learning Algorithms", 2021. With `exploration=2` it is UCB1, from Auer, Cesa-Bianchi and
    Fischer, "Finite-time analysis of the multiarmed bandit problem", Machine Learning, 2002,
    doi:10.1023/A:1013689704352.

    Args:
        n: The number of arms.
        exploration: The weight of the bonus, by default 1. From 1 up, the guarantee with `gaps`
            grows as ln T. Given with no `feedback_range`, it applies to the feedback unscaled.
        discount: Below 1, old pulls fade by this factor each round, so that the learner follows
            a best arm that changes. Its memory is about 1 / (1 - discount) rounds.
        feedback_range: The range of rewards or losses.
        seed: Breaks ties.

    Examples:
        >>> learner = hn.UCB(2, seed=0)
        >>> arm = learner.act()
        >>> learner.update(reward=1.0)
        >>> round(learner.guarantee(20_000, gaps=[0, 0.1]).regret, 1)
        144.6
    """

    _rate = "order sqrt(nT ln T), or ln T given the gaps; expected, stochastic"
    _state: UCBState
    _needs_probability = False

    def __init__(
        self,
        n: int,
        *,
        exploration: float | None = None,
        discount: float = 1.0,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(n, feedback_range, may_learn_range=exploration is None)
        weight = 1.0 if exploration is None else exploration
        self._start(
            UCBState,
            seed,
            discount=checks.positive("discount", discount, 1.0),
            exploration=checks.number("exploration", weight, 0.0, 1e100),
            means=np.full(self._n, math.inf),
        )

    def guarantee(self, rounds: int, *, gaps: ArrayLike | None = None) -> Guarantee | None:
        """The bound on expected regret against stochastic arms.

        Args:
            rounds: The number of rounds, at least n.
            gaps: How far each arm's mean is from the best, in the user's units. With these the
                bound grows only as ln T.
        """
        rounds, n, width = checks.count("rounds", rounds), self._n, self._regret_unit
        if gaps is not None:
            gaps = checks.array("gaps", gaps, (n,), (0.0, width)) / width
        if self._state.discount != 1.0 or rounds < n:
            return None
        # A worse arm's expected pulls are at most strays + evidence / gap^2.
        strays = 2 + _misses(self._state.exploration, n, rounds)
        bonus = self._state.exploration * math.log(rounds)
        evidence = bonus + math.sqrt(math.pi * bonus / 2) + 0.5
        if gaps is None:
            regret = (n - 1) * strays + math.sqrt((n - 1) * evidence * rounds)
        else:
            regret = sum(min(strays * g + evidence / g, rounds * g) for g in gaps.tolist() if g)
        source = "after Lin (2021), Lemma 4, with constants derived in Hannan's manual"
        return self._bound(rounds, regret, source, kind="expected", adversary="stochastic")

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        found, means = super()._guarantee_under(conditions, rounds), conditions.means
        if found is None or means is None or not found.covers(conditions.adversary):
            return found
        by_gaps = self.guarantee(rounds, gaps=means - means.min())
        return by_gaps if by_gaps and by_gaps.regret < found.regret else found

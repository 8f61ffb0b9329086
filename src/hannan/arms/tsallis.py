"""Tsallis-INF."""

import math

import numpy as np

from hannan.arms.base import ArmLearner
from hannan.arms.estimating import EstimatingState, LateState
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.backlog import Backlog, DelayTolerant
from hannan.core.guarantee import Adversary, Guarantee
from hannan.core.jit.kernel import inline_kernel, kernel

# How far from 1 the weights may sum when the search for their normaliser ends.
TOLERANCE = 1e-9


@inline_kernel
def newton_step(z: float, squares: float, cubes: float) -> float:
    """Newton's method on 1 / sqrt(squares), which is concave and nearly linear in z."""
    return max(1.0, z + squares * (math.sqrt(squares) - 1.0) / cubes)


@kernel
def tsallis_weights(losses: Vector, rate: float, guess: float, out: Vector) -> float:
    """Set out[i] = 1 / (rate * (losses[i] - the least) + z)^2, with the z that makes them sum to 1.

    Returns z, which is a good `guess` for the next call. Any guess from 1 to sqrt(n) will do.
    """
    least = losses[0]
    for i in range(len(losses)):
        least = min(least, losses[i])
    z = guess
    while True:
        for i in range(len(losses)):
            out[i] = 1.0 / (rate * (losses[i] - least) + z)
        squares, cubes = 0.0, 0.0
        for i in range(len(losses)):
            squares += out[i] * out[i]
            cubes += out[i] * out[i] * out[i]
        if not abs(squares - 1.0) > TOLERANCE:
            break
        z = newton_step(z, squares, cubes)
    scale = 1.0 / squares
    for i in range(len(losses)):
        out[i] *= out[i] * scale
    return z


class TsallisState(EstimatingState):
    normalizer: float = 1.0
    rounds: int = 0

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.charge(arm, reward, probability)
        self.rounds += 1
        rate = 1.0 / math.sqrt(self.rounds + 1.0)
        self.normalizer = tsallis_weights(
            self.estimated_losses, rate, self.normalizer, self.probabilities
        )


class LateTsallisState(LateState):
    """With u = 1 / sqrt(p), each arm has u + bend ln u = (its excess loss) / sqrt(t) + z.

    `roots` and `normalizer` are the last u and z, from which Newton's method starts.
    """

    roots: Vector
    normalizer: float = 1.0

    def refresh(self) -> None:
        losses, out = self.estimated_losses, self.probabilities
        rate = 1.0 / math.sqrt(self.backlog.next_round())
        bend = 2.0 * rate * math.sqrt(2.0 * self.backlog.next_total() / math.log(max(len(out), 2)))
        least = losses[np.argmin(losses)]
        while True:
            total, slope = 0.0, 0.0
            for i in range(len(out)):
                level = rate * (losses[i] - least) + self.normalizer
                self.roots[i] = u = _inverse_root(level, bend, self.roots[i])
                out[i] = 1.0 / (u * u)
                total += out[i]
                slope += 2.0 * out[i] / (u + bend)
            if not abs(total - 1.0) > TOLERANCE:
                break
            # The total's logarithm is convex in z, so after one step this rises to the root.
            self.normalizer = max(1.0, self.normalizer + math.log(total) * total / slope)
        for i in range(len(out)):
            out[i] /= total


@kernel
def _inverse_root(level: float, bend: float, guess: float) -> float:
    """The u with u + bend ln u = level >= 1. The left side is concave, so Newton's method works."""
    u = guess
    while True:
        step = (level - u - bend * math.log(u)) / (1.0 + bend / u)
        u = max(1.0, u + step)
        if not abs(step) > 1e-6 * u:
            return u


class TsallisINF(DelayTolerant, ArmLearner):
    """One rule, with nothing to tune, for both adversarial and stochastic arms.

    It is `FTRL` on estimated losses, with the regulariser -2 sqrt(t) sum sqrt(p). Its regret grows
    as sqrt(nT) against an adversary and as ln T on stochastic arms. See Zimmert and Seldin,
    "Tsallis-INF: an optimal algorithm for stochastic and adversarial bandits", Journal of Machine
    Learning Research, 2021, arXiv:1807.07623.

    Args:
        n: The number of arms.
        delayed: Add an entropy to the regulariser, weighted by how many decisions wait for their
            results. This is safer against an adversary, but learns more slowly on easy arms. See
            Zimmert and Seldin, "An optimal algorithm for adversarial bandits with arbitrary
            delays", AISTATS, 2020, arXiv:1910.06054.
        feedback_range: The range of rewards or losses.
        seed: Fixes the draws.

    Examples:
        >>> losses = np.random.default_rng(0).random((2000, 3)) < [0.5, 0.2, 0.6]
        >>> arms = hn.TsallisINF(3, seed=0).run(losses)
        >>> int(np.bincount(arms).argmax())
        1
    """

    _rate = "4 sqrt(nT), expected"
    _state: TsallisState | LateTsallisState

    def __init__(
        self,
        n: int,
        *,
        delayed: bool = False,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(n, feedback_range)
        if delayed:
            self._start(LateTsallisState, seed, backlog=Backlog(), roots=np.ones(self._n))
        else:
            self._start(TsallisState, seed)

    def _late_guarantee(self, rounds: int, delay: int) -> Guarantee | None:
        if delay and isinstance(self._state, TsallisState):
            return None
        # The regulariser's range and the local norms each contribute half.
        regret = 4 * math.sqrt(self._n * rounds) + math.sqrt(8 * delay * rounds * math.log(self._n))
        source = "the local-norm analysis of FTRL, with constants derived for Hannan"
        adversary: Adversary = "oblivious" if delay else "adaptive"
        return self._bound(rounds, regret, source, kind="expected", adversary=adversary)

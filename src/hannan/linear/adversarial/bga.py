"""McMahan and Blum's bandit-style geometric decision algorithm."""

import math

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector, assign
from hannan.geometry.domain import Domain
from hannan.geometry.solvers.spanner import bounded, find_spanner
from hannan.linear.adversarial.perturbed_leader import PerturbedLeader, perturbed_leader
from hannan.linear.tuned import CHANCE, INFORMED, Epoch, TunedBandit, TunedState, Tuning

_GAMMA, _RATE = range(2)


class BGAState(TunedState):
    """`scores` estimates each spanner point's total loss."""

    leader: PerturbedLeader
    explored: int = -1

    def choose(self) -> None:
        if self.random.uniform() < self.epochs.setting(_GAMMA):
            self.explored = self.random.below(len(self.scores))
            assign(self.point, self.leader.spanner[self.explored])
        else:
            self.explored = -1
            self.leader.choose(self.scores, self.epochs.setting(_RATE), self.random, self.point)

    def write_note(self, note: Vector) -> None:
        note[INFORMED], note[CHANCE] = self.explored, self.epochs.setting(_GAMMA) / len(self.scores)


class BGA(TunedBandit):
    """Explores a barycentric spanner in random rounds, and otherwise follows a perturbed leader.

    It needs only to minimise linear functions over the domain, so it serves any bounded set. From
    McMahan and Blum, "Online geometric optimization in the bandit setting against an adaptive
    adversary" (COLT 2004).

    Args:
        domain: Any bounded domain.
        horizon: The number of rounds to tune for. Without it, epochs double in length.
        feedback_range: The range of a decision's loss; on `Paths`, of one edge's.
        tuning: "theory", or "practical", which learns faster and has no guarantee.
        seed: Fixes the random draws.

    Examples:
        >>> learner = hn.BGA(hn.Box(-1, 1, n=2), horizon=10_000, seed=0)
        >>> plays = learner.run([[0.5, -0.5]] * 10_000)
        >>> np.median(plays, axis=0)
        array([-1.,  1.])
    """

    _rate = "6 n T^(2/3), expected"
    _source = "McMahan and Blum (2004); tuning and constant derived for Hannan"

    def __init__(
        self,
        domain: Domain,
        *,
        horizon: int | None = None,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        tuning: Tuning = "theory",
        seed: int | None = None,
    ) -> None:
        super().__init__(bounded(domain, "BGA"), horizon, feedback_range, tuning)
        spanner = find_spanner(domain)
        self._rank, self._reach = len(spanner.points), spanner.reach
        leader = perturbed_leader(domain, spanner)
        self._start(BGAState, seed, scores=np.zeros(self._rank), leader=leader)

    def _epoch(self, rounds: int, delta: float) -> Epoch:
        n, reach = self._rank, self._reach
        gamma = min(1.0, n * (reach**2 / rounds) ** (1 / 3))
        settings = gamma / self._boost, self._boost * math.sqrt(gamma / (n * rounds))
        return Epoch(settings, 6 * n * (reach * rounds) ** (2 / 3))

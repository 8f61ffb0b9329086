"""Follow the Perturbed Leader (Kalai and Vempala 2005), in the coordinates of a spanner."""

from typing import Any

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.jit.state import State, with_zeros
from hannan.core.random import Random
from hannan.geometry.domain import Domain
from hannan.geometry.solvers.linalg import add_scaled
from hannan.geometry.solvers.spanner import Spanner


class PerturbedLeader(State):
    oracle: Any
    spanner: Matrix
    duals: Matrix
    cost: Scratch[Vector]

    def choose(self, losses: Vector, rate: float, random: Random, out: Vector) -> None:
        """The best point, were the spanner's `losses` each raised by up to 1 / `rate`."""
        self.cost[:] = 0.0
        for j in range(len(losses)):
            add_scaled(self.cost, losses[j] + random.uniform() / rate, self.duals[j])
        self.oracle.minimize(self.cost, out)


def perturbed_leader(domain: Domain, spanner: Spanner) -> PerturbedLeader:
    points, duals, _ = spanner
    n, oracle = domain.dimension, domain._new_state()
    return with_zeros(PerturbedLeader, n, oracle=oracle, spanner=points, duals=duals)

"""The reduction on the simplex: the multi-armed bandit, with losses in [0, 1]."""

import math

import numpy as np

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.random import Random
from hannan.geometry.regularizers import Entropy
from hannan.linear.reduction.instance import Constants, Instance
from hannan.linear.reduction.parts import SamplerState


class ArmSampler(SamplerState):
    """Play corner i with probability p_i = (1 - gamma) x_i + gamma / n."""

    chances: Scratch[Vector]

    def chance(self, x: Vector, i: int) -> float:
        return float((1.0 - self.gamma) * x[i] + self.gamma / len(x))

    def draw(self, x: Vector, random: Random, out: Vector) -> None:
        for i in range(len(x)):
            self.chances[i] = self.chance(x, i)
        out[:] = 0.0
        out[random.choice(self.chances)] = 1.0

    def first_share(self, x: Vector) -> float:
        return self.chance(x, 0)

    def write_note(self, x: Vector, y: Vector, estimate: Vector, slope: Vector) -> None:
        """Estimate loss y_i / p_i, with g(u) = 2 + sum u_i / p_i."""
        for i in range(len(x)):
            slope[i] = 1.0 / self.chance(x, i)
            estimate[i] = y[i] * slope[i]


class SimplexInstance(Instance):
    regularizer = Entropy()
    gamma_per_alpha = 1.0

    def new_sampler(self) -> ArmSampler:
        return ArmSampler(chances=np.zeros(self.n))

    def constants(self, alpha: float, gamma: float) -> Constants:
        n = self.n
        from_bias = (alpha * n) ** 2 / gamma
        return Constants(
            largest_eta=gamma / (n * alpha) if alpha else math.inf,
            b=gamma,
            B=1 + n / gamma,
            G=n + 2,
            M=n / (4 * gamma * (1 - gamma)) + from_bias,
            V=n + from_bias,
        )

    def log_comparators(self, rounds: int) -> float:
        return math.log(self.n)

    def outcomes(self, sampler: ArmSampler, x: Vector) -> tuple[Matrix, Vector]:
        return np.eye(self.n), np.array([sampler.chance(x, i) for i in range(self.n)])

    def offset(self, sampler: ArmSampler, x: Vector) -> float:
        return 2.0

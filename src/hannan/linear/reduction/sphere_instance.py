"""The reduction on a Euclidean ball of at least two dimensions. Every play is on its sphere."""

import math
from typing import Any

import numpy as np

from hannan.core.arrays import Matrix, Vector, norm
from hannan.core.random import Random
from hannan.geometry.ball import Ball
from hannan.geometry.regularizers import Barrier
from hannan.linear.reduction.instance import Constants, Instance
from hannan.linear.reduction.parts import SamplerState


class SphereSampler(SamplerState):
    """In the unit ball, with z = x / |x|, play z, -z, or an axis perpendicular to z.

    With rate = max(1 - |x|, gamma), outcome 0 is z, with probability 1 - 3 rate / 4. Outcome 1 is
    -z, with rate / 4. Outcomes 2k and 2k + 1 are the ends of axis k, and share the rest equally.
    """

    center: Vector
    radius: float
    z: Vector
    rate: float = 1.0
    outcome: int = 0

    def face(self, heading: Vector, length: float, reach: float) -> None:
        """Take `heading / length` as z, and `reach` as |x|. At the centre z is the first axis."""
        centered = abs(length) < 1e-300
        scale = 0.0 if centered else 1.0 / length
        for i in range(len(heading)):
            self.z[i] = scale * heading[i]
        if centered:
            self.z[0] = 1.0
        self.rate = max(1.0 - reach, self.gamma)

    def aim(self, x: Vector) -> None:
        for i in range(len(x)):
            self.z[i] = x[i] - self.center[i]
        length = norm(self.z)
        self.face(self.z, length, length / self.radius)

    def draw(self, x: Vector, random: Random, out: Vector) -> None:
        self.aim(x)
        self.choose(random, out)

    def follow(self, learner: Any, random: Random, out: Vector) -> None:
        """The barrier has just measured x, which lies opposite the total loss."""
        self.face(learner.total, -learner.mirror.length, learner.mirror.reach)
        self.choose(random, out)

    def choose(self, random: Random, out: Vector) -> None:
        chance = random.uniform()
        if chance >= 0.5 * self.rate:
            self.outcome = 0 if chance >= 0.75 * self.rate else 1
        else:
            self.outcome = 2 + random.below(2 * len(out) - 2)
        self.place(out)

    def probability(self) -> float:
        if self.outcome == 0:
            return 1.0 - 0.75 * self.rate
        return 0.25 * self.rate / (1 if self.outcome == 1 else len(self.z) - 1)

    def place(self, out: Vector) -> None:
        """Axis k is column k of the Householder reflection that takes the first axis to -z or z."""
        z, center = self.z, self.center
        k, end = self.outcome >> 1, self.radius * (1.0 - 2.0 * (self.outcome & 1))
        along = -end * z[k] / (1.0 + abs(z[0])) if k > 0 else end
        for i in range(len(z)):
            out[i] = center[i] + along * z[i]
        if k > 0:
            out[0] += along * math.copysign(1.0, z[0])
            out[k] += end

    def first_share(self, x: Vector) -> float:
        self.aim(x)
        return float(self.center[0] + self.radius * (1.0 - self.rate) * self.z[0])

    def write_note(self, x: Vector, y: Vector, estimate: Vector, slope: Vector) -> None:
        """Estimate loss y / (2 P(y)), with g(u) = 2 + 4 (n - 1) (1 - z @ u) / rate."""
        center, z, per_radius = self.center, self.z, 1.0 / self.radius
        seen = 0.5 * per_radius / self.probability()
        push = -4 * (len(z) - 1) * per_radius / self.rate
        for i in range(len(z)):
            estimate[i], slope[i] = seen * ((y[i] - center[i]) * per_radius), push * z[i]


class SphereInstance(Instance):
    regularizer = Barrier()
    largest_gamma = 1.0
    domain: Ball

    def new_sampler(self) -> SphereSampler:
        ball = self.domain
        return SphereSampler(center=ball.center, radius=ball.radius, z=np.zeros(self.n))

    def constants(self, alpha: float, gamma: float) -> Constants:
        across = self.n - 1
        from_bias = 4 * alpha * across
        M = (2 * across / math.sqrt(gamma) + from_bias) ** 2
        # Every axis feels a loss's constant term, where a linear part is shared among them.
        mean_square = 2 * across**2 + 2 if self.constant_term else 2 * across
        return Constants(
            largest_eta=1 / (2 * math.sqrt(M)),
            b=gamma,
            B=2 + 2 * self.n / gamma,
            G=4 * self.n - 2,
            M=M,
            V=(math.sqrt(mean_square) + from_bias) ** 2,
        )

    def log_comparators(self, rounds: int) -> float:
        """Of a net of the sphere with the spacing sqrt(2 / rounds)."""
        return self.n * math.log1p(math.sqrt(2 * rounds))

    def outcomes(self, sampler: SphereSampler, x: Vector) -> tuple[Matrix, Vector]:
        plays, probabilities = np.empty((2 * self.n, self.n)), np.empty(2 * self.n)
        sampler.aim(x)
        for sampler.outcome in range(2 * self.n):
            sampler.place(plays[sampler.outcome])
            probabilities[sampler.outcome] = sampler.probability()
        return plays, probabilities

    def offset(self, sampler: SphereSampler, x: Vector) -> float:
        behind = float(sampler.z @ sampler.center) / sampler.radius
        return 2.0 + 4 * (self.n - 1) * (1.0 + behind) / sampler.rate

    def recall(self, sampler: SphereSampler, x: Vector, play: Vector) -> None:
        sampler.aim(x)
        cosine = sampler.z @ (play - sampler.center) / sampler.radius
        sampler.outcome = 0 if cosine > 0.5 else 1 if cosine < -0.5 else 2

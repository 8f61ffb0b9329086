"""The reduction on a box. The slides leave this body open; every play is a corner."""

import itertools
import math

import numpy as np

from hannan.core.arrays import Matrix, Vector, constant
from hannan.core.random import Random
from hannan.geometry.box import Box
from hannan.geometry.regularizers import Entropy
from hannan.linear.reduction.instance import Constants, Instance
from hannan.linear.reduction.parts import EstimatorState, SamplerState

_MOST_LISTED = 8  # dimensions, beyond which the corners are too many to list


class CornerSampler(SamplerState):
    """In the box [-1, 1]^n, draw independent signs with the means m = (1 - gamma) x."""

    low: Vector
    high: Vector
    center: Vector
    per_width: Vector  # 1 over each half width, or 0 for a fixed coordinate

    def unit(self, point: Vector, i: int) -> float:
        return float((point[i] - self.center[i]) * self.per_width[i])

    def mean(self, x: Vector, i: int) -> float:
        return (1.0 - self.gamma) * self.unit(x, i)

    def draw(self, x: Vector, random: Random, out: Vector) -> None:
        for i in range(len(x)):
            low, high = self.low[i], self.high[i]
            out[i] = high if 2.0 * random.uniform() - 1.0 < self.mean(x, i) else low

    def first_share(self, x: Vector) -> float:
        return float((1.0 - self.gamma) * x[0] + self.gamma * self.center[0])


class CornerEstimator(EstimatorState):
    """Estimate loss (y - m) / (1 - m^2), with g(u) = sum (1 - 2 u x + x^2) / (1 - m^2)."""

    def write_note(
        self, sampler: CornerSampler, x: Vector, y: Vector, estimate: Vector, slope: Vector
    ) -> None:
        for i in range(len(x)):
            mean = sampler.mean(x, i)
            scale = sampler.per_width[i] / (1.0 - mean * mean)
            estimate[i] = scale * (sampler.unit(y, i) - mean)
            slope[i] = -2.0 * scale * sampler.unit(x, i)

    def variance(self, sampler: CornerSampler, x: Vector) -> float:
        total = 0.0
        for i in range(len(x)):
            if sampler.per_width[i] > 0.0:
                total += (1.0 - sampler.unit(x, i) ** 2) / (1.0 - sampler.mean(x, i) ** 2)
        return total


class BoxInstance(Instance):
    regularizer = Entropy()
    domain: Box

    def parts(self) -> tuple[CornerSampler, CornerEstimator]:
        box = self.domain
        per_width = constant(1 / np.where(box._half_widths > 0, box._half_widths, np.inf))
        sampler = CornerSampler(low=box.low, high=box.high, center=box._center, per_width=per_width)
        return sampler, CornerEstimator()

    def constants(self, alpha: float, gamma: float) -> Constants:
        n = self.n
        return Constants(
            largest_eta=gamma / (2 * (1 + 2 * alpha)),
            b=gamma,
            B=2 + 2 * n / gamma,
            G=n,
            M=n * (math.sqrt(2) + 2 * alpha) ** 2 / gamma,
            V=n * (1 + 2 * alpha / math.sqrt(gamma)) ** 2,
        )

    def log_comparators(self, rounds: int) -> float:
        return self.n * math.log(2)

    def outcomes(self, sampler: CornerSampler, x: Vector) -> tuple[Matrix, Vector] | None:  # type: ignore[override]
        if len(x) > _MOST_LISTED:
            return None
        signs = np.array(list(itertools.product([-1.0, 1.0], repeat=len(x))))
        means = [sampler.mean(x, i) for i in range(len(x))]
        return np.where(signs > 0, sampler.high, sampler.low), ((1 + signs * means) / 2).prod(
            axis=1
        )

"""The reduction on a box. The slides leave this body open; every play is a corner."""

import itertools
import math

import numpy as np

from hannan.core.arrays import Matrix, Vector, constant
from hannan.core.random import Random
from hannan.geometry.box import Box
from hannan.geometry.regularizers import Entropy
from hannan.linear.reduction.instance import Constants, Instance
from hannan.linear.reduction.parts import SamplerState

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

    def write_note(self, x: Vector, y: Vector, estimate: Vector, slope: Vector) -> None:
        """Estimate loss (y - m) / (1 - m^2), with g(u) = sum (1 - 2 u x + x^2) / (1 - m^2)."""
        for i in range(len(x)):
            mean = self.mean(x, i)
            scale = self.per_width[i] / (1.0 - mean * mean)
            estimate[i] = scale * (self.unit(y, i) - mean)
            slope[i] = -2.0 * scale * self.unit(x, i)


class BoxInstance(Instance):
    regularizer = Entropy()
    domain: Box

    def new_sampler(self) -> CornerSampler:
        box = self.domain
        per_width = constant(1 / np.where(box._half_widths > 0, box._half_widths, np.inf))
        return CornerSampler(low=box.low, high=box.high, center=box._center, per_width=per_width)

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

    def outcomes(self, sampler: CornerSampler, x: Vector) -> tuple[Matrix, Vector] | None:
        if len(x) > _MOST_LISTED:
            return None
        signs = np.array(list(itertools.product([-1.0, 1.0], repeat=len(x))))
        chances = (1 + signs * [sampler.mean(x, i) for i in range(len(x))]) / 2
        return np.where(signs > 0, sampler.high, sampler.low), chances.prod(axis=1)

    def offset(self, sampler: CornerSampler, x: Vector) -> float:
        unit = (x - sampler.center) * sampler.per_width
        at_origin = 1 + 2 * sampler.center * sampler.per_width * unit + unit**2
        return float((at_origin / (1 - ((1 - sampler.gamma) * unit) ** 2))[self.domain._free].sum())

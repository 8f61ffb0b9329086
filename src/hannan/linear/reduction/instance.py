"""What the reduction needs for one kind of body: its three parts, and their proven constants."""

import abc
import copy
import math
from typing import Any, ClassVar, NamedTuple

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.random import Random
from hannan.geometry.domain import ConvexDomain
from hannan.geometry.regularizers import Regularizer
from hannan.linear.reduction.parts import Estimator, Sampler, SamplerState


class Constants(NamedTuple):
    """For losses of size 1. docs/algorithms/linear.md states the conditions that they satisfy."""

    largest_eta: float  # (A)
    b: float  # (B)
    B: float  # (C)
    G: float  # (D)
    M: float  # (E)
    V: float  # (E)

    def squared_norms(self, rounds: int, log_odds: float) -> float:
        """Bernstein's bound on the sum of the squared local norms that the learner is fed."""
        mean = self.V * rounds
        return mean + math.sqrt(2 * self.M * mean * log_odds) + self.M * log_odds


class Instance(abc.ABC):
    regularizer: ClassVar[Regularizer]
    largest_gamma: ClassVar[float] = 0.5
    gamma_per_alpha: ClassVar[float] = 2.0  # and per dimension

    def __init__(self, domain: ConvexDomain, n: int, *, constant_term: bool = True) -> None:
        """`constant_term` is whether the loss of the body's centre may differ from 0."""
        self.domain, self.n, self.constant_term = domain, n, constant_term

    @abc.abstractmethod
    def new_sampler(self) -> SamplerState: ...

    @abc.abstractmethod
    def constants(self, alpha: float, gamma: float) -> Constants: ...

    @abc.abstractmethod
    def log_comparators(self, rounds: int) -> float:
        """The logarithm of the number of points, one of which is within 1 of the best."""

    @abc.abstractmethod
    def outcomes(self, sampler: Any, x: Vector) -> tuple[Matrix, Vector] | None: ...

    @abc.abstractmethod
    def offset(self, sampler: Any, x: Vector) -> float:
        """Of the variance bound g, for a `sampler` that has just drawn about `x`."""

    def recall(self, sampler: Any, x: Vector, play: Vector) -> None:  # noqa: B027
        """Leave `sampler` as it would be after drawing `play` about `x`."""

    def spread(self, rounds: int) -> float:
        return self.regularizer._spread(self.domain, rounds)


class CompiledSampler(Sampler):
    """An instance's sampler, for `check_reduction` and for users' own compositions."""

    def __init__(self, instance: Instance, state: SamplerState) -> None:
        self._instance, self._state = instance, copy.deepcopy(state)

    def _point(self, name: str, value: Vector) -> Vector:
        return checks.array(name, value, (self._instance.domain.dimension,))

    def outcomes(self, x: Vector) -> tuple[Matrix, Vector] | None:
        return self._instance.outcomes(self._state, self._point("x", x))

    def sample(self, x: Vector, rng: np.random.Generator) -> Vector:
        x = self._point("x", x)
        self._state.draw(x, Random(key=int(rng.integers(2**63))), play := np.empty(len(x)))
        return play


class CompiledEstimator(Estimator):
    """An instance's estimator, likewise."""

    def __init__(self, sampler: CompiledSampler) -> None:
        self._sampler = sampler

    def _note(self, x: Vector, play: Vector) -> tuple[Vector, Vector]:
        sampler = self._sampler
        x, play = sampler._point("x", x), sampler._point("play", play)
        sampler._instance.recall(sampler._state, x, play)
        estimate, slope = np.empty((2, len(x)))
        sampler._state.write_note(x, play, estimate, slope)
        return estimate, slope

    def estimate(self, x: Vector, play: Vector, loss: float) -> Vector:
        return checks.number("loss", loss) * self._note(x, play)[0]

    def variance_bound(self, x: Vector) -> tuple[Vector, float]:
        sampler, x = self._sampler, self._sampler._point("x", x)
        return self._note(x, x)[1], sampler._instance.offset(sampler._state, x)

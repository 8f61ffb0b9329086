"""The reduction's second and third parts: as users write them, and as its steps call them."""

import abc
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.errors import HannanError
from hannan.core.jit.state import State
from hannan.core.random import Random
from hannan.geometry.domain import Domain


class Sampler:
    """How `BanditReduction` turns FTRL's point x into a random play whose mean is near x.

    Define `outcomes` if there are few possible plays, so that `check_reduction` is exact.
    Otherwise define `sample`. Both must depend on nothing but their arguments.

    Examples:
        >>> class ByWeight(hn.Sampler):
        ...     def outcomes(self, x):
        ...         return np.eye(len(x)), x
        >>> ByWeight().sample(np.array([0.0, 1.0, 0.0]), np.random.default_rng(0))
        array([0., 1., 0.])
    """

    def outcomes(self, x: Vector) -> tuple[ArrayLike, ArrayLike] | None:
        """Every possible play, one a row, and their probabilities; or None if too many."""
        return None

    def sample(self, x: Vector, rng: np.random.Generator) -> ArrayLike:
        """One play, with all its randomness from `rng`. By default, one of the `outcomes`."""
        if (listed := checked_outcomes(self, x)) is None:
            raise HannanError(f"{type(self).__name__} must define outcomes() or sample()")
        plays, probabilities = listed
        return np.asarray(plays[rng.choice(len(plays), p=probabilities)])


class Estimator(abc.ABC):
    """How `BanditReduction` guesses the loss vector f from one play's loss, and how far off it is.

    Losses arrive divided by the larger end of `feedback_range`, so they lie in [-1, 1].

    Examples:
        >>> class Weighted(hn.Estimator):
        ...     def estimate(self, x, play, loss):
        ...         return loss * play / x
        ...
        ...     def variance_bound(self, x):
        ...         return 1 / x, 2.0
        >>> Weighted().estimate(np.array([0.25, 0.75]), np.array([1, 0]), 0.5)
        array([2., 0.])
    """

    @abc.abstractmethod
    def estimate(self, x: Vector, play: Vector, loss: float) -> ArrayLike:
        """A vector whose mean, over the plays drawn about `x`, is f.

        It may be off by anything that gives all points of the domain the same loss.
        """

    @abc.abstractmethod
    def variance_bound(self, x: Vector) -> tuple[ArrayLike, float]:
        """The slope and offset of g(u) = slope @ u + offset.

        At every u of the domain, g must be at least the variance of `estimate @ (x - u)`.
        """


def checked_outcomes(sampler: Sampler, x: Vector) -> tuple[Matrix, Vector] | None:
    if (listed := sampler.outcomes(x.copy())) is None:
        return None
    plays = checks.array("the sampler's plays", listed[0], (None, len(x)))
    name = "the sampler's probabilities"
    probabilities = checks.array(name, listed[1], (len(plays),), (0.0, np.inf))
    if abs(probabilities.sum() - 1) > 1e-9:
        raise HannanError(f"{name} must sum to 1, not {probabilities.sum():.12g}")
    return plays[probabilities > 0], probabilities[probabilities > 0]


def checked_sample(sampler: Sampler, x: Vector, rng: np.random.Generator) -> Vector:
    return checks.array("the sampler's play", sampler.sample(x.copy(), rng), x.shape).copy()


def checked_estimate(estimator: Estimator, x: Vector, play: Vector, loss: float) -> Vector:
    estimate = estimator.estimate(x.copy(), play.copy(), loss)
    return checks.array("the estimate", estimate, x.shape).copy()


def checked_bound(estimator: Estimator, x: Vector) -> tuple[Vector, float]:
    slope, offset = estimator.variance_bound(x.copy())
    name = "the variance bound's"
    return checks.array(f"{name} slope", slope, x.shape), checks.number(f"{name} offset", offset)


class SamplerState(State):
    """A sampler, with the estimator that goes with it.

    A note has two halves: by default, the estimate for a loss of 1, and the slope of g.
    """

    gamma: float = 0.0  # the least exploration

    def draw(self, x: Vector, random: Random, out: Vector) -> None:
        raise NotImplementedError

    def follow(self, learner: Any, random: Random, out: Vector) -> None:
        """`draw` about the point of an `FTRLState`, which may know a shortcut."""
        self.draw(learner.point, random, out)

    def first_share(self, x: Vector) -> float:
        """The mean of the play's first coordinate."""
        raise NotImplementedError

    def write_note(self, x: Vector, y: Vector, first: Vector, second: Vector) -> None:
        """Write the halves for the latest play `y`."""
        raise NotImplementedError

    def feed(self, first: Vector, second: Vector, loss: float, bias: float, out: Vector) -> None:
        """Write the estimate, less `bias` times g's slope."""
        for i in range(len(out)):
            out[i] = loss * first[i] - bias * second[i]


class OwnParts(SamplerState):
    """A user's estimate need not be linear in the loss, so a note holds x and the play."""

    sampler: Scratch[Any]
    estimator: Scratch[Any]
    domain: Domain
    unit: float = 1.0

    def draw(self, x: Vector, random: Random, out: Vector) -> None:
        rng = np.random.default_rng(random.below(2**53))
        play = checked_sample(self.sampler, x, rng)
        if not self.domain.contains(play):
            raise HannanError(f"the sampler's play must lie in the domain, and {play} does not")
        out[:] = play

    def first_share(self, x: Vector) -> float:
        if (listed := checked_outcomes(self.sampler, x)) is None:
            raise HannanError(
                "this adversary watches the mean play, so the sampler needs outcomes()"
            )
        return float(listed[1] @ listed[0][:, 0])

    def write_note(self, x: Vector, y: Vector, first: Vector, second: Vector) -> None:
        first[:], second[:] = x, y

    def feed(self, x: Vector, y: Vector, loss: float, bias: float, out: Vector) -> None:
        estimate = checked_estimate(self.estimator, x, y, loss / self.unit)
        out[:] = self.unit * estimate - bias * checked_bound(self.estimator, x)[0]

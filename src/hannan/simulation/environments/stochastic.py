"""Environments that draw every round from one distribution."""

import math
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Integers, Vector
from hannan.core.random import scale_to_unit
from hannan.simulation.environments.base import UNBOUNDED, Environment, EnvironmentState, parameters
from hannan.simulation.environments.coins import WORD, coin_word


class BernoulliState(EnvironmentState):
    """`coins` has a word for each arm, for the rounds whose t // WORD is `flipped`."""

    coins: Integers
    flipped: int = -1

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        coins, losses, n = self.coins, self.losses, len(self.losses)
        if self.flipped != t // WORD:
            self.flipped = t // WORD
            for i in range(n):
                coins[i] = coin_word(self.random.key, self.flipped * n + i, self.means[i])
        for i in range(n):
            losses[i] = 1.0 if (coins[i] >> (t % WORD)) & 1 else 0.0


class Bernoulli(Environment):
    """Arm i gives the reward 1 with probability `means[i]`, and otherwise 0.

    Learners that take losses are given 1 minus the reward, here and for all arms with rewards.

    Examples:
        >>> arms = hn.environments.Bernoulli([0.1, 0.9])
        >>> int(hn.simulate(hn.UCB(2), arms, rounds=1000, runs=1, seed=0).pulls["ucb"].argmax())
        1
    """

    adversary = "stochastic"
    _gives_rewards = True
    _means: Vector

    def __init__(self, means: ArrayLike) -> None:
        self._means = 1.0 - parameters("means", means, within=(0.0, 1.0))
        self.dimension = len(self._means)

    def _new_state(self, rounds: int) -> BernoulliState:
        return self._make(BernoulliState, coins=np.zeros(self.dimension, np.int64))

    @property
    def lai_robbins(self) -> float:
        """The sum over the worse arms of gap / kl(mean, best mean). See `Environment`."""
        least = self._means.min()
        worse = self._means[self._means > least]
        if least == 0.0 or len(worse) == 0:
            return 0.0
        rest = (1 - worse) * np.log(np.maximum(1 - worse, 1e-300) / (1 - least))
        return float(np.sum((worse - least) / (worse * np.log(worse / least) + rest)))


class BetaState(EnvironmentState):
    concentration: float

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        for i in range(len(self.losses)):
            mean = self.means[i]
            self.losses[i] = self.random.beta(
                self.concentration * mean, self.concentration * (1.0 - mean)
            )


class Beta(Environment):
    """Arm i gives a reward in [0, 1] from a Beta distribution with mean `means[i]`.

    Args:
        means: The mean rewards, strictly between 0 and 1.
        concentration: The sum of the two shape parameters. A larger one gives less noise.

    Examples:
        >>> hn.environments.Beta([0.4, 0.6], concentration=10).dimension
        2
    """

    adversary = "stochastic"
    _gives_rewards = True

    def __init__(self, means: ArrayLike, *, concentration: float = 4.0) -> None:
        self._means = 1.0 - parameters("means", means, within=(1e-12, 1.0 - 1e-12))
        self._concentration = checks.number("concentration", concentration, 1e-6, 1e12)
        self.dimension = len(self._means)

    def _new_state(self, rounds: int) -> BetaState:
        return self._make(BetaState, concentration=self._concentration)


class GaussianState(EnvironmentState):
    centers: Vector
    noise: float
    low: float
    high: float

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        for i in range(len(self.losses)):
            loss = self.centers[i] + self.noise * self.random.normal()
            self.losses[i] = min(max(loss, self.low), self.high)


class Gaussian(Environment):
    """Arm i gives a normal reward around `means[i]`, which by default is clipped to [0, 1].

    Args:
        means: The mean rewards before any clipping. Pseudo-regret uses the means after it.
        noise: The standard deviation before any clipping.
        clip: With False the rewards are exactly normal, and the means may be any numbers. The
            learners then need `feedback_range=None`, and `UCB` suits `exploration=2 * noise**2`.

    Examples:
        >>> hn.environments.Gaussian([0.0, -0.5], noise=1.0, clip=False).lai_robbins
        4.0
    """

    adversary = "stochastic"
    _gives_rewards = True
    _range: checks.Range = (0.0, 1.0)

    def __init__(self, means: ArrayLike, *, noise: float = 0.1, clip: bool = True) -> None:
        within = (0.0, 1.0) if clip else (-1e100, 1e100)
        self._means = self._centers = 1.0 - parameters("means", means, within=within)
        self._noise = checks.positive("noise", noise, 1e6)
        self.dimension = len(self._centers)
        if clip:
            centers = self._centers.tolist()
            self._means = np.array([self._excess(c) - self._excess(c - 1.0) for c in centers])
        else:
            self._range = UNBOUNDED

    @property
    def lai_robbins(self) -> float | None:
        """Without clipping, the sum over the worse arms of 2 noise^2 / gap. See `Environment`."""
        gaps = self._centers - self._centers.min()
        constant = float(np.sum(2 * self._noise**2 / gaps[gaps > 0]))
        return constant if self._range == UNBOUNDED else None

    def _excess(self, center: float) -> float:
        """The mean of max(X, 0), for a normal X around `center`."""
        z = center / self._noise
        density = math.exp(-z * z / 2) / math.sqrt(2 * math.pi)
        return center * math.erfc(-z / math.sqrt(2)) / 2 + self._noise * density

    def _new_state(self, rounds: int) -> GaussianState:
        centers, (low, high) = self._centers.copy(), self._range
        return self._make(GaussianState, centers=centers, noise=self._noise, low=low, high=high)


class NoisyMeanState(EnvironmentState):
    """`shifts` holds several rounds' noise, as normals are far quicker to draw in bulk."""

    noise: float
    on_sphere: bool
    shifts: Vector
    unused: int = 0

    def refill(self) -> None:
        shifts, n = self.shifts, len(self.losses)
        if self.on_sphere:
            self.random.normals(shifts)
            for start in range(0, len(shifts), n):
                scale_to_unit(shifts[start : start + n])
        else:
            for i in range(len(shifts)):
                shifts[i] = self.random.sign()
        self.unused = len(shifts)

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        if self.unused == 0:
            self.refill()
        self.unused -= len(self.losses)
        shift, noise = self.shifts[self.unused :], self.noise
        for i in range(len(self.losses)):
            self.losses[i] = self.means[i] + noise * shift[i]


class NoisyMean(Environment):
    """The loss vector `mean + noise * v`, with a fresh random v each round.

    Args:
        mean: The mean loss vector.
        noise: The size of the noise.
        shape: With "sphere", v is uniform on the unit sphere. With "signs", each of its
            coordinates is +1 or -1.

    Examples:
        >>> noisy = hn.environments.NoisyMean([0.3, 0.0])
        >>> result = hn.simulate(hn.OGD(hn.Ball(2)), noisy, rounds=1000, runs=1, seed=0)
        >>> round(result.pulls["ogd"][0, 0] / 1000)
        -1
    """

    adversary = "stochastic"

    def __init__(
        self, mean: ArrayLike, *, noise: float = 0.5, shape: Literal["sphere", "signs"] = "sphere"
    ) -> None:
        self._means = means = parameters("mean", mean)
        self._noise = checks.number("noise", noise, 0.0)
        self._on_sphere = checks.one_of("shape", shape, ("sphere", "signs")) == "sphere"
        self._range = (means.min() - self._noise, means.max() + self._noise)
        self.dimension = len(means)

    def _new_state(self, rounds: int) -> NoisyMeanState:
        shifts = np.zeros(self.dimension * (1 + 512 // self.dimension))
        return self._make(
            NoisyMeanState, noise=self._noise, on_sphere=self._on_sphere, shifts=shifts
        )

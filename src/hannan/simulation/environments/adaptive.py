"""Adversaries that react to the learner's past decisions."""

from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, norm
from hannan.core.errors import HannanError
from hannan.core.learner import DecisionSet, Learner
from hannan.geometry.simplex import Simplex
from hannan.simulation.environments.base import (
    Environment,
    EnvironmentState,
    example_count,
    far_points,
)


class StarveState(EnvironmentState):
    rounds: int
    switched: bool = False

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        if not self.switched:
            self.switched = 4 * t >= self.rounds or learner.first_share() < 1.0 / self.rounds
        self.losses[0] = 0.0 if self.switched else 1.0
        self.losses[1] = 1.0 - self.losses[0]


class StarveThenSwitch(Environment):
    """Two arms: the first loses until the learner has given up on it, and from then on it wins.

    The losses are (1, 0) until the learner's probability for the first arm falls below 1 / T, or
    T / 4 rounds have passed, and (0, 1) afterwards.

    Examples:
        >>> trap = hn.environments.StarveThenSwitch()
        >>> result = hn.simulate(hn.Exp3P(2, horizon=1000), trap, rounds=1000, runs=5, seed=0)
        >>> bool((result.regret["exp3p"][:, -1] < result.guarantees["exp3p"].regret).all())
        True
    """

    adversary = "adaptive"

    def __init__(self) -> None:
        self.dimension = 2

    def _check(self, learner: Learner, rounds: int, delay: int) -> None:
        super()._check(learner, rounds, delay)
        if not (learner._traits.shows_first_share and isinstance(learner.domain, Simplex)):
            raise HannanError(
                f"{self._name} watches the first arm's probability, which it does not show"
            )

    def _examples(self, domain: DecisionSet, rounds: int) -> Matrix:
        return np.eye(2)

    def _new_state(self, rounds: int) -> StarveState:
        return self._make(StarveState, rounds=rounds)


class MostPulledState(EnvironmentState):
    target: int = 0

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        self.losses[self.target] = 0.0
        target, most = 0, plays[0]
        for i in range(len(self.losses)):
            pulls = plays[i]
            target = i if pulls > most else target
            most = pulls if pulls > most else most
        self.losses[target] = 1.0
        self.target = target


class MostPulled(Environment):
    """Of `n` arms, the one pulled most so far has loss 1 and the others 0; ties go to the first.

    Examples:
        >>> result = hn.simulate(hn.UCB(2), hn.environments.MostPulled(2), rounds=100, runs=1)
        >>> int(result.pulls["ucb"].sum())
        100
    """

    adversary = "adaptive"

    def __init__(self, n: int) -> None:
        self.dimension = checks.dimension(n)

    def _examples(self, domain: DecisionSet, rounds: int) -> Matrix:
        return np.eye(min(self.dimension, example_count(self.dimension)), self.dimension)

    def _new_state(self, rounds: int) -> MostPulledState:
        return self._make(MostPulledState)


class ChaserState(EnvironmentState):
    size: float

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        length = norm(plays)
        for i in range(len(self.losses)):
            self.losses[i] = self.size * (plays[i] / length) if length > 0.0 else 0.0


class Chaser(Environment):
    """The loss vector points at the average of the learner's past plays.

    Args:
        n: The dimension.
        size: The length of the loss vector. Losses stay in [-1, 1] if this is 1 over the length
            of the domain's longest point.

    Examples:
        >>> result = hn.simulate(hn.OGD(hn.Ball(2)), hn.environments.Chaser(2), rounds=100, runs=1)
        >>> result.regret["ogd"].shape
        (1, 100)
    """

    adversary = "adaptive"

    def __init__(self, n: int, *, size: float = 1.0) -> None:
        self.dimension = checks.dimension(n)
        self._size = checks.positive("size", size)
        self._range = (-self._size, self._size)

    def _examples(self, domain: DecisionSet, rounds: int) -> Matrix:
        points = far_points(domain)
        lengths = np.linalg.norm(points, axis=1, keepdims=True)
        return self._size * points / np.where(lengths > 0, lengths, 1.0)

    def _new_state(self, rounds: int) -> ChaserState:
        return self._make(ChaserState, size=self._size)

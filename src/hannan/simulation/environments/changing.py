"""Bernoulli arms whose means change over time."""

import math
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector, constant
from hannan.core.errors import HannanError
from hannan.core.random import uniform_at
from hannan.simulation.environments.base import Environment, EnvironmentState, Movement, parameters
from hannan.simulation.environments.schedule import Schedule, ScheduleState


class ChangingState(EnvironmentState):
    schedule: ScheduleState

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        self.schedule.move_to(t, self.means)
        key, n = self.random.key, len(self.losses)
        for i in range(n):
            self.losses[i] = uniform_at(key, t * n + i) < self.means[i]

    def least_mean(self) -> float:
        return self.means[np.argmin(self.means)]  # type: ignore[no-any-return]


class _Scheduled(Environment):
    adversary = "oblivious"
    _gives_rewards = True
    _means_change = True
    _glides: ClassVar[bool]
    _changes: Vector | None = None

    def __init__(self, means: ArrayLike) -> None:
        self._schedule = constant(1.0 - parameters("means", means, 2, (0.0, 1.0)))
        self.dimension = self._schedule.shape[1]

    @property
    def _plan(self) -> Schedule:
        return Schedule(self._schedule, self._glides, self._changes)

    def _new_state(self, rounds: int) -> ChangingState:
        return self._make(ChangingState, schedule=self._plan.new_state(rounds))

    def _mean_totals(self, checkpoints: Integers) -> tuple[Matrix, Vector]:
        return self._plan.totals(self._new_state(int(checkpoints[-1])), checkpoints)

    def _movement(self, checkpoints: Integers) -> Movement:
        changed = np.diff(self._schedule.argmin(axis=1)) != 0
        # While the means glide along straight lines, each other arm may lead once.
        most = self.dimension - 1.0 if self._glides else 1.0
        switches = self._plan.sum_begun(most * changed, checkpoints)
        return Movement(math.sqrt(2) * switches, switches)


class Piecewise(_Scheduled):
    """Bernoulli rewards whose means jump from one row of `means` to the next.

    Args:
        means: One row of mean rewards for each stretch.
        changes: How many rounds have been played when each later stretch begins. By default the
            stretches are equally long.

    Examples:
        >>> swap = hn.environments.Piecewise([[0.9, 0.1], [0.1, 0.9]])
        >>> hn.simulate(hn.UCB(2, discount=0.99), swap, rounds=1000, runs=5, seed=0)
        <SimulateResult: Over 5 runs of 1,000 rounds, ucb had a mean dynamic regret of ...>
    """

    _glides = False

    def __init__(self, means: ArrayLike, *, changes: Sequence[int] | None = None) -> None:
        super().__init__(means)
        if changes is not None:
            given = checks.array("changes", changes, (len(self._schedule) - 1,))
            self._changes = np.append(0.0, given)
            if np.any(np.diff(self._changes) <= 0) or np.any(given % 1):
                raise HannanError(f"changes must be increasing whole numbers above 0: {changes}")


class Drifting(_Scheduled):
    """Bernoulli rewards whose means move steadily through the rows of `means` during the run.

    Examples:
        >>> drift = hn.environments.Drifting([[0.9, 0.1], [0.1, 0.9]])
        >>> hn.simulate(hn.UCB(2), drift, rounds=1000, runs=5, seed=0).dynamic_regret["ucb"].shape
        (5, 100)
    """

    _glides = True

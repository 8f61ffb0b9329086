"""What all learners that play a point share: checks on feedback, and replaying a table."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, assign
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import entry_point
from hannan.core.learner import (
    BuiltinLearner,
    DecisionSet,
    finite_ends,
)
from hannan.core.player import Player, Traits
from hannan.core.point_player import PointState as PointState
from hannan.core.point_player import vector_player


class Differentiable(Protocol):
    """What a learner needs of a `ConvexLoss`."""

    def gradient(self, point: Vector, /) -> Vector: ...


class FullInformationLearner(BuiltinLearner):
    """Plays a point, then sees the whole loss vector."""

    _state: PointState

    def __init__(self, domain: DecisionSet, feedback_range: checks.Range | None) -> None:
        super().__init__(domain, feedback="full", feedback_range=feedback_range)

    @cached_property
    def _accepted(self) -> checks.Range:
        return finite_ends(self.feedback_range)

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(accepted=self._accepted)

    def _compiled_player(self, delay: int, hears_rewards: bool) -> Player:
        return vector_player(self._state, delay)

    @cached_property
    def _step(self) -> Callable[[Vector], None]:
        return entry_point(self._state, "update", self._state.point)

    def act(self) -> Vector:
        """The next decision: an array that later rounds leave alone."""
        return self._state.point.copy()

    def update(self, loss: ArrayLike) -> None:
        """Learn from this round's loss vector."""
        self._step(checks.array("loss", loss, (self.domain.dimension,), self.feedback_range))

    def run(self, losses: ArrayLike) -> Matrix:
        """Play one round for each row of `losses`, and return the decisions, one row each."""
        if not self._runs_compiled():
            return super().run(losses)
        table = checks.array("losses", losses, (None, self.domain.dimension), self.feedback_range)
        plays = np.empty(table.shape)
        replay_vectors(self._state, table, plays)
        return plays


def loss_scale(feedback_range: checks.Range | None) -> float:
    """What to divide a linear loss by to bring it into [-1, 1]. A shift would not be linear."""
    return 1.0 if feedback_range is None else max(map(math.fabs, feedback_range))


@kernel
def replay_vectors(state: PointState, table: Matrix, plays: Matrix) -> None:
    for t in range(len(table)):
        state.act()
        assign(plays[t], state.point)
        state.update(table[t])

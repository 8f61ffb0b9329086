"""The steps of a learner that plays a point, and the base of those that see every loss."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, assign, dot
from hannan.core.jit.state import entry_point
from hannan.core.learner import (
    BuiltinLearner,
    DecisionSet,
    finite_ends,
)
from hannan.core.player import LearnerRule
from hannan.core.traits import Traits


class PointState(LearnerRule):
    """A subclass defines `learn`, whose losses arrive checked, in the user's units.

    With full information, `point` is always the next decision. A bandit's `choose` draws it.
    By default, a note is the point that was played.
    """

    point: Vector

    @property
    def note_size(self) -> int:
        return len(self.point)

    def choose(self) -> None:
        """Bring `point` up to date, if `learn` does not."""

    def write_note(self, note: Vector) -> None:
        """Write what `learn` will need. It is called once for a decision, before any other."""
        assign(note, self.point)

    def decide(self, given: Vector, note: Vector) -> None:
        self.choose()
        self.write_note(note)

    def update(self, loss: Any) -> None:
        """`learn` from the latest decision, at once."""
        self.learn(self.point, loss)

    def cost(self, losses: Vector) -> float:
        return dot(losses, self.point)

    def add_to(self, plays: Vector) -> None:
        for i in range(len(plays)):
            plays[i] += self.point[i]

    def write_decision(self, out: Vector) -> None:
        assign(out, self.point)

    def first_share(self) -> float:
        """A bandit that can tell overrides this."""
        return self.point[0]  # type: ignore[no-any-return]

    def mixed_play(self, out: Vector) -> None:
        assign(out, self.point)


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
        return self._run_table(
            checks.array("losses", losses, (None, self.domain.dimension), self._accepted)
        )


def loss_scale(feedback_range: checks.Range | None) -> float:
    """What to divide a linear loss by to bring it into [-1, 1]. A shift would not be linear."""
    return 1.0 if feedback_range is None else max(map(math.fabs, feedback_range))

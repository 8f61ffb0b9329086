"""Feedback that arrives after further decisions have been made."""

import functools
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, assign
from hannan.core.errors import HannanError
from hannan.core.jit.state import entry_point
from hannan.core.player import Player, Traits
from hannan.core.point_learner import loss_scale
from hannan.core.point_player import PointState, TotalPlayer, VectorPlayer
from hannan.geometry.paths import total_range
from hannan.geometry.simplex import Simplex
from hannan.linear.base import LinearBandit


class LateState(PointState):
    """`update` in two halves, between which other decisions may come.

    A learner that weighs a loss by the chances of its play notes the whole estimate, as those
    chances will have changed by the time that it learns. It measures losses from `shift`.
    """

    shift: float = 0.0

    def note(self, loss: Any, out: Vector) -> None:
        """Write what `learn` will need to know of the latest decision."""
        raise NotImplementedError

    def learn(self, note: Vector, loss: Any, age: int) -> None:
        """Learn from a decision that `age` others have followed."""
        raise NotImplementedError

    def overhear(self, play: Vector, loss: Any) -> None:
        """Learn from a play that another chose, if that is possible."""


class ObservingState(LateState):
    """A learner that fits a model, and so needs to know only what was played."""

    def note(self, loss: Any, out: Vector) -> None:
        assign(out, self.point)

    def update(self, loss: Any) -> None:
        self.learn(self.point, loss, 0)

    def overhear(self, play: Vector, loss: Any) -> None:
        self.learn(play, loss, 0)


class LateTotalPlayer(TotalPlayer):
    """Feedback waits in a ring with one slot more than the delay."""

    learner: LateState
    notes: Matrix
    waiting: Vector

    def pass_on(self, t: int, loss: float) -> None:
        slots = len(self.notes)
        self.learner.note(loss, self.notes[t % slots])
        self.waiting[t % slots] = loss
        if t + 1 >= slots:
            due = (t + 1) % slots
            self.learner.learn(self.notes[due], self.waiting[due], slots - 1)


class LateEdgePlayer(VectorPlayer):
    learner: LateState
    notes: Matrix

    def learn(self, t: int, losses: Vector) -> bool:
        slots = len(self.notes)
        self.learner.note(losses, self.notes[t % slots])
        assign(self.waiting[t % slots], losses)
        if t + 1 >= slots:
            due = (t + 1) % slots
            self.learner.learn(self.notes[due], self.waiting[due], slots - 1)
        return True


class LateBandit(LinearBandit):
    """A linear bandit that can be simulated with a delay."""

    _state: LateState

    def _shift_and_unit(self) -> tuple[float, float]:
        """What to subtract from a loss, and then divide it by, to bring it into [-1, 1].

        Only on a simplex is a shifted loss still linear, with the same regret.
        """
        low, high = total_range(self.domain, self.feedback_range or (-1.0, 1.0)) or (-1.0, 1.0)
        shift = min(max(0.0, low), high) if isinstance(self.domain, Simplex) else 0.0
        return shift, loss_scale((low - shift, high - shift))

    def _as_loss(self, reward: float) -> float:
        return 2 * self._state.shift - reward

    @property
    def _note_size(self) -> int:
        return self.domain.dimension

    @property
    def _traits(self) -> Traits:
        traits = super()._traits
        return traits._replace(takes_delay=traits.takes_delay or self._has_own_steps())

    def _compiled_player(self, delay: int, hears_rewards: bool) -> Player:
        if delay == 0 or self.feedback == "full":
            return super()._compiled_player(delay, hears_rewards)
        n, slots = self.domain.dimension, delay + 1
        checks.memory("the feedback that waits", 8.0 * slots * self._note_size)
        fields: dict[str, Any] = {
            "plays": np.zeros(n),
            "learner": self._state,
            "notes": np.zeros((slots, self._note_size)),
        }
        if self.feedback == "edge":
            return LateEdgePlayer(**fields, waiting=np.zeros((slots, n)))
        low, high = self._accepted
        return LateTotalPlayer(**fields, waiting=np.zeros(slots), low=low, high=high)

    def _late_update(self, decision: Any, heard: Any, as_reward: bool) -> Callable[[], None]:
        if self.feedback == "full":
            return super()._late_update(decision, heard, as_reward)
        loss, note = checks.number("loss", heard, *self._accepted), np.empty(self._note_size)
        self._state.note(loss, note)
        return functools.partial(self._state.learn, note, loss, 0)


class ObservingBandit(LateBandit):
    """A linear bandit that can learn from any play, whoever chose it and however long ago."""

    @cached_property
    def _learn(self) -> Callable[[Vector, Any, int], None]:
        point = self._state.point
        return entry_point(
            self._state, "learn", point, 0.0 if self.feedback == "total" else point, 0
        )

    def _checked_play(self, play: ArrayLike) -> Vector:
        point = checks.array("play", play, (self.domain.dimension,))
        if not self.domain.contains(point):
            raise HannanError("play must be a point of the domain, such as act() returns")
        return point

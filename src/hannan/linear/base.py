"""What all linear bandits share."""

import copy
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, assign, dot
from hannan.core.constants import is_constant
from hannan.core.errors import HannanError
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import entry_point
from hannan.core.learner import (
    NO_DECISION,
    BuiltinLearner,
    DecisionSet,
    Feedback,
    Setting,
    finite_ends,
    one_feedback,
    width,
)
from hannan.core.player import Player, Traits
from hannan.core.point_learner import loss_scale, replay_vectors
from hannan.core.point_player import PointState, TotalPlayer, vector_player


class LinearBandit(BuiltinLearner):
    """Plays a point, then sees only that point's loss, or the losses of its edges."""

    _setting = Setting.LINEAR
    _state: PointState

    def __init__(
        self, domain: DecisionSet, feedback_range: checks.Range | None, feedback: Feedback = "total"
    ) -> None:
        super().__init__(domain, feedback=feedback, feedback_range=feedback_range)
        self._awaiting = False

    @property
    def _total_range(self) -> checks.Range | None:
        """The range of one decision's loss."""
        return self.feedback_range

    @property
    def _edge_range(self) -> checks.Range | None:
        """The range of one edge's loss, for a learner that hears single edges."""
        return self.feedback_range

    @cached_property
    def _accepted(self) -> checks.Range:
        """`_total_range`, with room for the rounding in a sum such as f @ y."""
        if self._total_range is None:
            return finite_ends(None)
        low, high = self._total_range
        slack = 1e-9 * max(abs(low), abs(high))
        return low - slack, high + slack

    @property
    def _regret_unit(self) -> float:
        return loss_scale(self._total_range)

    @property
    def _worst_round(self) -> float:
        return width(self._total_range)

    def _base_fields(self) -> dict[str, Any]:
        return {"point": np.zeros(self.domain.dimension)}

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(
            accepted=self._accepted if self.feedback == "total" else self._edge_range,
            shows_first_share=type(self._state).first_share is not PointState.first_share,
            shows_mixed_play=False,
        )

    def _compiled_player(self, delay: int, hears_rewards: bool) -> Player:
        if self.feedback != "total":
            return vector_player(self._state, delay)
        low, high = self._accepted
        plays = np.zeros(self.domain.dimension)
        return TotalPlayer(plays=plays, learner=self._state, low=low, high=high)

    def _first_share(self) -> float:
        return self._state.first_share()

    @cached_property
    def _draw(self) -> Callable[[], None]:
        return entry_point(self._state, "act")

    @cached_property
    def _step(self) -> Callable[[Any], None]:
        example = 0.0 if self.feedback == "total" else self._state.point
        return entry_point(self._state, "update", example)

    def act(self) -> Vector:
        """Draw the next decision: an array that later rounds leave alone."""
        self._draw()
        self._awaiting = True
        return self._state.point.copy()

    def update(
        self,
        losses: ArrayLike | None = None,
        *,
        reward: float | None = None,
        loss: float | None = None,
    ) -> None:
        """Learn from the latest decision's `loss` or `reward`; a reward is a negated loss.

        A learner that hears single edges takes `losses` instead, one for each edge of the graph.
        Under "edge" feedback, those off the path played are ignored and may be NaN.
        """
        if not self._awaiting:
            raise HannanError(NO_DECISION)
        if self.feedback == "total":
            self._step(self._total_loss(losses, reward, loss))
        elif losses is None or reward is not None or loss is not None:
            raise HannanError("this learner hears each edge's loss: give them as losses=")
        else:
            self._step(self._edge_losses(losses))
        self._awaiting = False

    def _total_loss(
        self, losses: ArrayLike | None, reward: float | None, loss: float | None
    ) -> float:
        """What the state is to hear under "total" feedback."""
        if losses is not None:
            raise HannanError("give exactly one of reward= and loss=, by name")
        value = one_feedback(reward, loss, self._accepted)
        return value if reward is None else self._as_loss(value)

    def _as_loss(self, reward: float) -> float:
        return -reward

    def _edge_losses(self, losses: ArrayLike) -> Vector:
        shape = self._state.point.shape
        if self.feedback == "edge":
            unheard = self._edge_range[0] if self._edge_range else 0.0
            losses = np.where(
                self._state.point > 0, checks.floats("losses", losses, shape), unheard
            )
        return checks.array("losses", losses, shape, self._edge_range)

    def run(self, losses: ArrayLike) -> Matrix:
        """Play one round for each row of `losses`, hearing only what `update` would be told."""
        if not self._runs_compiled():
            return super().run(losses)
        within = None if self.feedback == "total" else self._edge_range
        table = checks.array("losses", losses, (None, self.domain.dimension), within)
        plays = np.empty(table.shape)
        if self.feedback != "total":
            replay_vectors(self._state, table, plays)
        else:
            before = {
                path: value if is_constant(value) else copy.copy(value)
                for path, value in self._snapshot().items()
            }
            played = _replay_totals(self._state, table, plays, *self._accepted)
            if played < len(table):
                self._restore(before)
                loss = dot(table[played], plays[played])
                checks.number(f"the loss of the play in row {played}", loss, *self._accepted)
        self._awaiting &= len(table) == 0
        return plays

    def _snapshot(self) -> dict[str, Any]:
        return super()._snapshot() | {"awaiting": self._awaiting}

    def _restore(self, snapshot: dict[str, Any]) -> None:
        super()._restore(snapshot)
        self._awaiting = bool(snapshot["awaiting"])


@kernel
def _replay_totals(state: PointState, table: Matrix, plays: Matrix, low: float, high: float) -> int:
    """Returns the number of rounds played before a loss out of range."""
    for t in range(len(table)):
        state.act()
        assign(plays[t], state.point)
        loss = dot(table[t], state.point)
        if not low <= loss <= high:
            return t
        state.update(loss)
    return len(table)

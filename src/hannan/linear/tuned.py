"""What the bandits that keep a vector of scores, under a tuning set by the horizon, share."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.doubling import Epochs, epochs_regret
from hannan.core.learner import Feedback
from hannan.core.random import Random
from hannan.geometry.domain import Domain
from hannan.linear.base import BanditState, LinearBandit

Tuning = Literal["theory", "practical"]

# The practical tuning learns this many times faster, and explores this many times less.
_PRACTICAL_BOOST = 4.0

INFORMED, CHANCE = range(2)


class TunedState(BanditState):
    """By default, a note holds which score a decision informs, or -1, and the chance of that.

    `stale` marks whatever a subclass derives from the `scores` as out of date.
    """

    random: Random
    epochs: Epochs
    scores: Vector
    scale: float
    forgets: bool
    stale: bool = True

    def scaled(self, loss: float) -> float:
        return self.centred(loss) / self.scale

    def credit(self, note: Vector, loss: Any) -> None:
        """Add the decision's estimate to the `scores`."""
        if note[INFORMED] >= 0:
            self.scores[int(note[INFORMED])] += self.scaled(loss) / note[CHANCE]
            self.stale = True

    def learn(self, note: Vector, loss: Any) -> None:
        self.credit(note, loss)
        if self.epochs.advance():
            self.stale = True
            if self.forgets:
                self.forget()

    def forget(self) -> None:
        self.scores[:] = 0.0


class TunedBandit(LinearBandit):
    _state: TunedState

    def __init__(
        self,
        domain: Domain,
        horizon: int | None,
        feedback_range: checks.Range | None,
        tuning: Tuning,
        feedback: Feedback = "total",
    ) -> None:
        super().__init__(domain, feedback_range, feedback)
        self._horizon = checks.horizon(horizon)
        self._tuning = checks.one_of("tuning", tuning, ("theory", "practical"))
        self._boost = _PRACTICAL_BOOST if tuning == "practical" else 1.0
        self._shift_fields, self._scale = self._centring()

    @property
    def _regret_unit(self) -> float:
        return self._state.scale

    def _base_fields(self) -> dict[str, Any]:
        own = {"note": np.zeros(2), "scale": self._scale, "forgets": self._tuning == "theory"}
        return super()._base_fields() | self._shift_fields | own

    def _over_epochs(self, rounds: int, bound: Callable[[int, float], float]) -> float | None:
        """The sum of each epoch's `bound(length, share of delta)`, if the tuning is theory's."""
        return epochs_regret(self._horizon, rounds, bound) if self._tuning == "theory" else None

"""What the bandits that keep a vector of scores, under a tuning set by the horizon, share."""

from typing import Any, Literal, NamedTuple

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.doubling import Epochs, epochs, epochs_regret
from hannan.core.guarantee import Guarantee, Kind
from hannan.core.learner import Feedback
from hannan.core.random import Random
from hannan.geometry.domain import Domain
from hannan.geometry.paths import Paths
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
    forgets: bool
    stale: bool = True

    def scaled(self, loss: float) -> float:
        return self.centred(loss) / self.unit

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


class Epoch(NamedTuple):
    """The `settings` that a state reads, and the `regret` that is proved for theory's."""

    settings: tuple[float, ...]
    regret: float


class TunedBandit(LinearBandit):
    """A subclass defines `_epoch`, and names the `_source` of its bound."""

    _state: TunedState
    _source: str
    _kind: Kind = "expected"
    _delta = 1.0  # the chance that a high-probability bound fails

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

    def _epoch(self, rounds: int, delta: float) -> Epoch:
        """For so many rounds, whose bound may fail with the chance `delta`."""
        raise NotImplementedError

    def _base_fields(self) -> dict[str, Any]:
        plan = epochs(self._horizon, lambda t, share: self._epoch(t, share * self._delta).settings)
        own = {"note": np.zeros(2), "epochs": plan, "forgets": self._tuning == "theory"}
        return self._centring() | own

    def _guarantee(self, rounds: int, **terms: Any) -> Guarantee | None:
        if self._tuning != "theory":
            return None
        regret = epochs_regret(
            self._horizon, rounds, lambda t, share: self._epoch(t, share * self._delta).regret
        )
        delta = None if self._kind == "expected" else self._delta
        return self._bound(rounds, regret, self._source, kind=self._kind, delta=delta, **terms)


def walk_fields(paths: Paths) -> dict[str, Any]:
    """For a state that scores each arc of the graph, and plays by walking along its `steps`."""
    by_arc = {name: np.zeros(len(paths._edge)) for name in ("scores", "steps")}
    return by_arc | {"graph": paths._new_state(), "arcs": np.zeros(paths.max_hops, np.int64)}

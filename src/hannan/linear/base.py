"""What all linear bandits share."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.errors import HannanError
from hannan.core.jit.state import entry_point
from hannan.core.learner import (
    NO_DECISION,
    BuiltinLearner,
    Feedback,
    Setting,
    finite_ends,
    one_feedback,
    width,
)
from hannan.core.player import BanditOutcomes, Outcomes
from hannan.core.point_learner import PointState, loss_scale
from hannan.core.traits import Traits
from hannan.geometry.ball import Ball
from hannan.geometry.box import Box
from hannan.geometry.domain import Domain
from hannan.geometry.paths import Paths, total_range
from hannan.geometry.polytope import Polytope
from hannan.geometry.simplex import Simplex
from hannan.geometry.solvers.spanner import find_spanner


class BanditState(PointState):
    """A subclass defines `choose`, `learn` and, unless the point is note enough, `write_note`.

    `learn` takes the decision's loss. Under "edge" feedback it takes the loss vector, and reads it
    only on the path played. `note` is room for one note, and so sets their size. A loss of `shift`
    counts as 0, and one `unit` above it as 1.
    """

    note: Scratch[Vector]
    shift: float = 0.0
    finds_shift: bool = False
    unit: float = 1.0

    @property
    def note_size(self) -> int:
        return len(self.note)

    def update(self, loss: Any) -> None:
        self.write_note(self.note)
        self.learn(self.note, loss)

    def centred(self, loss: float) -> float:
        """`loss` less the `shift`. Where no range has set that, the first loss does."""
        if self.finds_shift:
            self.shift, self.finds_shift = self.shift + loss, False
        return loss - self.shift

    def overhear(self, play: Vector, loss: Any) -> None:
        """Learn from a play that another chose, if that is possible."""


class LinearBandit(BuiltinLearner):
    """Plays a point, then sees only that point's loss, or the losses of its edges."""

    _setting = Setting.LINEAR
    _state: BanditState
    domain: Domain

    def __init__(
        self, domain: Domain, feedback_range: checks.Range | None, feedback: Feedback = "total"
    ) -> None:
        super().__init__(domain, feedback=feedback, feedback_range=feedback_range)
        self._awaiting = False

    @property
    def _total_range(self) -> checks.Range | None:
        """The range of one decision's loss."""
        return total_range(self.domain, self.feedback_range)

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
        return self._state.unit

    @property
    def _worst_round(self) -> float:
        return width(self._total_range)

    @cached_property
    def _takes_offsets(self) -> bool:
        """Whether a constant added to every loss leaves it linear, and so changes no regret."""
        return misses_origin(self.domain)

    def _centring(self) -> dict[str, Any]:
        """The state's fields for `centred`, and the unit that brings its result into [-1, 1]."""
        low, high = total_range(self.domain, self.feedback_range or (-1.0, 1.0)) or (-1.0, 1.0)
        shift = (low + high) / 2 if self._takes_offsets else 0.0
        return {
            "shift": shift,
            "finds_shift": self._takes_offsets and self.feedback_range is None,
            "unit": loss_scale((low - shift, high - shift)),
        }

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(
            accepted=self._accepted if self.feedback == "total" else self._edge_range,
            takes_delay=self.feedback == "full" or self._plays_by_state(),
            shows_first_share=type(self._state).first_share is not PointState.first_share,
            shows_mixed_play=False,
        )

    def _new_outcomes(self, rows: int) -> Outcomes:
        if self.feedback != "total":
            return super()._new_outcomes(rows)
        low, high = self._accepted
        return BanditOutcomes(rows=np.zeros(rows), low=low, high=high)

    def _first_share(self) -> float:
        return self._state.first_share()

    @cached_property
    def _draw(self) -> Callable[[], None]:
        return entry_point(self._state, "choose")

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
        self._step(self._heard(self._state.point, losses, reward, loss, []))
        self._awaiting = False

    def _heard(
        self,
        play: Vector,
        losses: ArrayLike | None,
        reward: float | None,
        loss: float | None,
        unmeasured: list[int],
    ) -> float | Vector:
        """The checked feedback on `play`, as the state takes it. An `unmeasured` edge has NaN."""
        if self.feedback == "total":
            if losses is not None:
                raise HannanError("give exactly one of reward= and loss=, by name")
            value = one_feedback(reward, loss, self._accepted)
            return value if reward is None else self._as_loss(value)
        if losses is None or reward is not None or loss is not None:
            raise HannanError("this learner hears each edge's loss: give them as losses=")
        heard, within = (play > 0) | (self.feedback == "full"), self._edge_range
        heard[unmeasured] = False
        given = checks.floats("losses", losses, play.shape)
        values = np.where(heard, given, within[0] if within else 0.0)
        values = checks.array("losses", values, play.shape, within)
        values[unmeasured] = math.nan
        return values

    def _as_loss(self, reward: float) -> float:
        """Negated; and mirrored about the middle of a declared range, where that is allowed."""
        return 2 * self._state.shift - reward if self.feedback_range else -reward

    def _checked_play(self, play: ArrayLike) -> Vector:
        point = checks.array("play", play, (self.domain.dimension,))
        if not self.domain.contains(point):
            raise HannanError("play must be a point of the domain, such as act() returns")
        return point

    def run(self, losses: ArrayLike) -> Matrix:
        """Play one round for each row of `losses`, hearing only what `update` would be told."""
        within = None if self.feedback == "total" else self._edge_range
        table = checks.array("losses", losses, (None, self.domain.dimension), within)
        plays = self._run_table(table)
        self._awaiting &= len(table) == 0
        return plays

    def _snapshot(self) -> dict[str, Any]:
        return super()._snapshot() | {"awaiting": self._awaiting}

    def _restore(self, snapshot: dict[str, Any]) -> None:
        super()._restore(snapshot)
        self._awaiting = bool(snapshot["awaiting"])


class CertifyingBandit(LinearBandit):
    """Its state's `certified` gives the bound, whose proof applies if `_is_certified`."""

    _is_certified: bool

    @property
    def certificate(self) -> float | None:
        """A bound on the regret so far, in your units, which the learner has earned by its plays.

        It holds after every round at once, with high probability, so you may look at any time. It
        is no forecast. It is None wherever its proof does not apply, such as past the horizon.
        """
        earned = self._state.certified() if self._traits.certifies else math.nan
        return None if math.isnan(earned) else earned

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(certifies=self._is_certified and self._plays_by_state())


def misses_origin(domain: Domain) -> bool:
    """Whether some linear function is 1 on the whole domain, as the sum is on a simplex."""
    if isinstance(domain, Simplex | Paths):  # every path leaves the source once
        return True
    if isinstance(domain, Box):
        return bool(domain._center[domain._half_widths == 0].any())
    if isinstance(domain, Ball | Polytope) and domain._rank in (0, domain.dimension):
        return not domain._rank and bool(domain._center.any())
    level = find_spanner(domain).duals.sum(axis=0)
    return np.allclose(domain._lowest(np.array([level, -level])), [1, -1], 0, 1e-6)

"""Hedge, or multiplicative weights."""

import math
from typing import Any

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Vector
from hannan.core.backlog import Backlog, DelayTolerant
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.experts.base import (
    SMALLEST_SCALE,
    ExpertLearner,
    ExpertState,
    add_regrets,
    exponential_weights,
)


class HedgeState(ExpertState):
    regrets: Vector
    fixed_eta: float  # 0 where the rate is tuned
    complexity: float
    horizon: int  # 0 for none
    half_width: float
    learns_width: bool
    rounds: int = 0

    def eta(self) -> float:
        if self.fixed_eta > 0:
            return self.fixed_eta
        rounds = self.horizon if self.horizon > 0 else self.rounds + 1
        return math.sqrt(self.complexity / rounds) / self.half_width

    def weigh(self, awake: Mask, out: Vector) -> None:
        exponential_weights(self.regrets, self.eta(), self.prior, awake, out)

    def credit(self, regrets: Vector) -> None:
        self.rounds += 1
        if self.learns_width:
            low, high = regrets[0], regrets[0]
            for i in range(len(regrets)):
                low, high = min(low, regrets[i]), max(high, regrets[i])
            self.half_width = max(self.half_width, (high - low) / 2)
        add_regrets(self.regrets, regrets)
        self.end_round()

    def end_round(self) -> None:
        pass


class LateHedgeState(HedgeState):
    backlog: Backlog

    def eta(self) -> float:
        rounds = self.backlog.next_round() + 2 * self.backlog.next_total()
        return math.sqrt(self.complexity / rounds) / self.half_width

    def choose(self) -> None:
        if self.backlog.waiting:  # each decision that waits lowers the rate
            self.reweigh()
        self.backlog.decide()

    def end_round(self) -> None:
        self.backlog.learn()


class ExponentialLearner(ExpertLearner):
    """The rules whose rate is given, or tuned as Hedge's is."""

    _state: HedgeState

    def _start_tuned(
        self, kind: type[HedgeState], eta: float | None, horizon: int | None, **fields: Any
    ) -> None:
        self._start(
            kind,
            fixed_eta=0.0 if eta is None else checks.positive("eta", eta),
            complexity=max(self._complexity, math.log(2)),
            horizon=checks.horizon(horizon) or 0,
            half_width=max(self._width / 2, SMALLEST_SCALE),
            learns_width=self.feedback_range is None,
            **fields,
        )

    def _constant_rate(self) -> float | None:
        """The rate for losses rescaled to [-1, 1], or None where it falls with time."""
        state = self._state
        if state.fixed_eta > 0:
            return max(state.fixed_eta * state.half_width, SMALLEST_SCALE)
        return math.sqrt(state.complexity / state.horizon) if state.horizon else None


class Hedge(DelayTolerant, ExponentialLearner):
    """Multiplicative weights: each expert's is proportional to exp(-eta * its total loss).

    It is the textbook rule, and its regret grows as sqrt(T ln n) over T rounds. See Freund and
    Schapire, "A decision-theoretic generalization of on-line learning and an application to
    boosting", Journal of Computer and System Sciences, 1997, doi:10.1006/jcss.1997.1504.

    Args:
        n: The number of experts.
        eta: The rate, in the losses' units. By default sqrt(ln(n) / horizon), or sqrt(ln(n) / t)
            in round t without a horizon, divided by half the range's width.
        horizon: The number of rounds to tune for.
        prior: Positive starting weights. ln(1 / the least of them) then replaces ln(n).
        delayed: Count each `act` as a decision whose `update` may come later, in any order, and
            lower the rate by how many are waiting. This is safer against an adversary, but learns
            more slowly on easy losses. It takes no `eta` or `horizon`.
        feedback_range: The range of a loss. With None, the default rate uses the widest spread
            seen so far, and there is no guarantee.

    Examples:
        >>> hedge = hn.Hedge(2, eta=np.log(3))
        >>> hedge.update([0.0, 1.0])
        >>> hedge.act()
        array([0.75, 0.25])
    """

    _rate = "2 sqrt(T ln n), worst case"

    def __init__(
        self,
        n: int,
        *,
        eta: float | None = None,
        horizon: int | None = None,
        prior: ArrayLike | None = None,
        delayed: bool = False,
        feedback_range: checks.Range | None = (-1.0, 1.0),
    ) -> None:
        super().__init__(n, prior, feedback_range)
        self._delayed = bool(delayed)
        if not delayed:
            self._start_tuned(HedgeState, eta, horizon)
        elif eta is None and horizon is None:
            self._start_tuned(LateHedgeState, None, None, backlog=Backlog())
        else:
            raise HannanError("delayed=True sets the rate itself: leave out eta and horizon")

    def _late_guarantee(self, rounds: int, delay: int) -> Guarantee | None:
        rate, weighted_rounds = self._constant_rate(), (1 + 2 * delay) * rounds
        if rate is not None:
            bound = self._complexity / (2 * rate) + rate * weighted_rounds / 4
        elif self._delayed or delay == 0:
            bound = math.sqrt(weighted_rounds * self._complexity)
        else:
            return None
        source = "Hoeffding's lemma, derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

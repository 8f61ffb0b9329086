"""AdaHedge: Hedge that tunes its own rate."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Matrix, Vector, assign
from hannan.core.backlog import DelayTolerant
from hannan.core.guarantee import Guarantee
from hannan.core.player import Conditions, Player
from hannan.core.point_player import vector_player
from hannan.experts.base import SMALLEST_SCALE, ExpertLearner, ExpertState, exponential_weights, mix
from hannan.experts.mixability import add_and_measure_gap


class AdaHedgeState(ExpertState):
    regrets: Vector
    complexity: float
    # The total mixability gap. Starting above 0 stands for the first, infinite, rate.
    gap: float = SMALLEST_SCALE

    def weigh(self, awake: Mask, out: Vector) -> None:
        exponential_weights(self.regrets, self.complexity / self.gap, self.prior, awake, out)

    def credit(self, regrets: Vector) -> None:
        eta = self.complexity / self.gap
        self.gap += add_and_measure_gap(self.regrets, regrets, self.prior, eta, True)


class LateAdaHedgeState(AdaHedgeState):
    """Each row of the circular `queue` has a waiting decision's weights, and then its rate."""

    queue: Matrix
    decided: int = 0
    answered: int = 0

    def act(self) -> None:
        row = self.queue[self.decided % len(self.queue)]
        assign(row[:-1], self.point)
        row[-1] = self.complexity / self.gap
        self.decided += 1

    def update(self, loss: Vector) -> None:
        if self.answered == self.decided:
            self.act()
        row = self.queue[self.answered % len(self.queue)]
        self.answered += 1
        paid = mix(row[:-1], loss)
        for i in range(len(loss)):
            self.latest[i] = paid - loss[i]
        self.gap += add_and_measure_gap(self.regrets, self.latest, self.prior, row[-1], False)
        self.choose()


def _with_room(state: AdaHedgeState, decisions: int) -> LateAdaHedgeState:
    """A state that shares the arrays of `state`, and can hold this many more decisions."""
    fields: dict[str, Any] = {"queue": np.zeros((1, len(state.point) + 1))} | state.__getstate__()
    late = LateAdaHedgeState(**fields)
    copies = -((late.answered - late.decided - decisions) // len(late.queue))
    checks.memory("the waiting decisions", copies * late.queue.nbytes)
    # Decision k is at k modulo the length, so every copy in a longer queue is right.
    late.queue = np.tile(late.queue, (copies, 1))
    return late


class AdaHedge(DelayTolerant, ExpertLearner):
    """Hedge that sets its own rate from the losses so far, so there is nothing to tune.

    It backs the best expert so far while that works, and spreads its weight when it does not. The
    rate is ln(n) over the total mixability gap, which measures what a high rate has cost. The
    weights do not depend on the losses' unit. See de Rooij, van Erven, Grünwald and Koolen, "Follow
    the leader if you can, hedge if you must", Journal of Machine Learning Research, 2014,
    arXiv:1301.0534.

    Args:
        n: The number of experts.
        prior: Positive starting weights. ln(1 / the least of them) then replaces ln(n).
        delayed: With True, each `act` is a decision, and each `update` answers the oldest one
            that waits. The rate then allows for the weights that were really played. The default,
            None, turns this on only in `simulate` with a delay. False never turns it on.
        feedback_range: The range of a loss. It is needed only for `guarantee` to give a number.

    Examples:
        >>> rule = hn.AdaHedge(2)
        >>> rule.update([120.0, 80.0])
        >>> rule.act()
        array([0.2, 0.8])
    """

    _rate = "sqrt(T ln n) + 2, times the range, worst case"
    _state: AdaHedgeState

    def __init__(
        self,
        n: int,
        *,
        prior: ArrayLike | None = None,
        delayed: bool | None = None,
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(n, prior, feedback_range)
        self._delayed = None if delayed is None else bool(delayed)
        complexity = max(self._complexity, math.log(2))
        self._start(AdaHedgeState, regrets=np.zeros(len(self._prior)), complexity=complexity)
        if delayed:
            self._state = _with_room(self._state, 1)

    def _decide(self) -> None:
        """Leave a row free afterwards, which `run` needs."""
        state: Any = self._state
        if state.decided - state.answered + 2 > len(state.queue):
            state.queue = _with_room(state, 2).queue
        state.act()

    def _compiled_player(self, delay: int, hears_rewards: bool) -> Player:
        if delay and self._delayed is not False:
            return vector_player(_with_room(self._state, delay + 1), delay)
        return super()._compiled_player(delay, hears_rewards)

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        if conditions.delay and self._delayed is None:
            return self._gap_bound(rounds, conditions.delay)
        return super()._guarantee_under(conditions, rounds)

    def _late_guarantee(self, rounds: int, delay: int) -> Guarantee | None:
        return self._gap_bound(rounds, delay) if self._delayed or delay == 0 else None

    def _gap_bound(self, rounds: int, delay: int) -> Guarantee | None:
        bound = math.sqrt((1 + 2 * delay) * rounds * self._complexity) + 4 * delay + 2
        source = "after de Rooij et al. (2014), derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

    def _arguments(self) -> dict[str, Any]:
        return super()._arguments() | {"delayed": self._delayed}

    def _snapshot(self) -> dict[str, Any]:
        return super()._snapshot() | {"knows_delay": True}

    def _restore(self, snapshot: dict[str, Any]) -> None:
        if "knows_delay" not in snapshot:  # the file is older than `delayed`, and keeps its rule
            self._delayed = False
        if isinstance(self._state, LateAdaHedgeState):
            self._state = _with_room(self._state, len(snapshot["queue"]))
        super()._restore(snapshot)

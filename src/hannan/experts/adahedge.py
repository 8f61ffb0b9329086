"""AdaHedge: Hedge that tunes its own rate."""

import copy
import math
from collections.abc import Callable
from functools import cached_property
from typing import Any, Self

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Vector, assign
from hannan.core.backlog import DelayTolerant
from hannan.core.guarantee import Guarantee
from hannan.core.jit.state import State, entry_point
from hannan.core.rule import Waiting, make_room, new_waiting, refill, waiting_notes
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
    """A note holds the weights that were played, and then their rate."""

    @property
    def note_size(self) -> int:
        return len(self.point) + 1

    def write_note(self, note: Vector) -> None:
        assign(note[:-1], self.point)
        note[-1] = self.complexity / self.gap

    def learn(self, note: Vector, losses: Vector) -> None:
        paid = mix(note[:-1], losses)
        for i in range(len(losses)):
            self.latest[i] = paid - losses[i]
        self.gap += add_and_measure_gap(self.regrets, self.latest, self.prior, note[-1], False)
        self.reweigh()


class InOrder(State):
    """The driver behind `act` and `update`: each update answers the oldest decision that waits."""

    rule: AdaHedgeState
    waiting: Waiting

    def act(self) -> None:
        self.rule.write_note(self.waiting.notes[self.waiting.add()])

    def update(self, losses: Vector) -> None:
        if self.waiting.count == 0:
            self.act()
        self.rule.learn(self.waiting.notes[self.waiting.take()], losses)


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
        self._start(AdaHedgeState, complexity=max(self._complexity, math.log(2)))
        if delayed:
            self._allow_for_delay()

    def _allow_for_delay(self) -> None:
        self._delayed, self._state = True, LateAdaHedgeState(**self._state.__getstate__())
        self._driver = InOrder(rule=self._state, waiting=new_waiting(1, self._state.note_size))

    def _under_delay(self, delay: int) -> Self:
        if not (delay and self._delayed is None and self._has_own_steps()):
            return self
        twin = copy.deepcopy(self)
        twin._allow_for_delay()
        return twin

    def _decide(self) -> None:
        make_room(self._driver.waiting)
        self._driver.act()

    @cached_property
    def _step(self) -> Callable[[Vector], None]:
        stepper = self._driver if self._delayed else self._state
        return entry_point(stepper, "update", self._state.point)

    def _plays_by_state(self) -> bool:
        return not (self._delayed and self._driver.waiting.count) and super()._plays_by_state()

    def _late_guarantee(self, rounds: int, delay: int) -> Guarantee | None:
        if delay and not self._delayed:
            return None
        bound = math.sqrt((1 + 2 * delay) * rounds * self._complexity) + 4 * delay + 2
        source = "after de Rooij et al. (2014), derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

    def _snapshot(self) -> dict[str, Any]:
        notes = {"waiting": waiting_notes(self._driver.waiting)} if self._delayed else {}
        return super()._snapshot() | notes

    def _restore(self, snapshot: dict[str, Any]) -> None:
        super()._restore(snapshot)
        if self._delayed:
            shape = (None, self._state.note_size)
            refill(self._driver.waiting, checks.floats("waiting", snapshot["waiting"], shape))

"""Optimistic Hedge."""

import math

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Vector
from hannan.core.guarantee import Guarantee
from hannan.experts.base import (
    SMALLEST_SCALE,
    ExpertLearner,
    ExpertState,
    add_regrets,
    exponential_weights,
)
from hannan.experts.mixability import add_and_measure_gap


class OptimisticHedgeState(ExpertState):
    """`hint` forecasts the losses, up to a constant. It is `last` unless the caller gave one."""

    regrets: Vector
    last: Vector
    hint: Vector
    fixed_eta: float  # 0 where the rate is tuned
    complexity: float
    gap: float = SMALLEST_SCALE
    hinted: bool = False

    def eta(self) -> float:
        return self.fixed_eta if self.fixed_eta > 0 else self.complexity / self.gap

    def foresee(self, hint: Vector, hinted: bool) -> None:
        for i in range(len(hint)):
            self.hint[i] = hint[i] - hint[0]
        self.hinted = hinted
        self.reweigh()

    def choose(self) -> None:
        if self.hinted:
            self.foresee(self.last, False)

    def weigh(self, awake: Mask, out: Vector) -> None:
        for i in range(len(out)):
            out[i] = self.regrets[i] - self.hint[i]
        exponential_weights(out, self.eta(), self.prior, awake, out)

    def credit(self, regrets: Vector) -> None:
        if self.fixed_eta > 0:
            add_regrets(self.regrets, regrets)
        else:
            self.gap += add_and_measure_gap(self.regrets, regrets, self.prior, self.eta(), False)
        for i in range(len(regrets)):
            self.hint[i] = self.last[i] = regrets[0] - regrets[i]
        self.hinted = False


class OptimisticHedge(ExpertLearner):
    """Hedge that counts a forecast of the coming losses, the hint, as if it had already come true.

    Its regret grows only with the hints' errors. The default hint is the last round's losses, which
    suits losses that change slowly, as they do when both players of a game use this rule. See
    Rakhlin and Sridharan, "Online learning with predictable sequences", COLT, 2013,
    arXiv:1208.3728.

    Args:
        n: The number of experts.
        eta: A fixed rate, in the losses' units. By default the rate tunes itself as `AdaHedge`'s
            does.
        prior: Positive starting weights.
        feedback_range: The range of a loss, and of a hint. It is needed only for `guarantee`.

    Examples:
        >>> rule = hn.OptimisticHedge(2, eta=np.log(3))
        >>> rule.act(hint=[0.0, 1.0])
        array([0.75, 0.25])
        >>> rule.update([0.1, 0.8])
    """

    _rate = "sqrt(ln n times the hints' squared errors), worst case"
    _state: OptimisticHedgeState

    def __init__(
        self,
        n: int,
        *,
        eta: float | None = None,
        prior: ArrayLike | None = None,
        feedback_range: checks.Range | None = None,
    ) -> None:
        super().__init__(n, prior, feedback_range)
        self._start(
            OptimisticHedgeState,
            fixed_eta=0.0 if eta is None else checks.positive("eta", eta),
            complexity=max(self._complexity, math.log(2)),
        )

    def act(self, *, awake: ArrayLike | None = None, hint: ArrayLike | None = None) -> Vector:
        """The experts' weights for this round, as a new array.

        Args:
            awake: True or False for each expert, for this round only, as for `Hedge`.
            hint: A forecast of each expert's loss in this round. By default, its last loss.
        """
        if hint is not None:
            hint = checks.array("hint", hint, self._prior.shape, self._accepted)
        super().act(awake=awake)
        if hint is not None:
            self._state.foresee(hint.copy(), True)
        elif self._state.hinted:
            self._state.choose()
        return self._state.point.copy()

    def _guarantee(self, rounds: int) -> Guarantee | None:
        if self._state.fixed_eta == 0:
            bound = 2 * math.sqrt(self._complexity * rounds) + 2
        else:
            rate = max(self._state.fixed_eta * self._width, SMALLEST_SCALE)
            bound = self._complexity / rate + rate * rounds / 2
        source = "the worst hints, after Rakhlin and Sridharan (2013), derived in Hannan's manual"
        return self._bound(rounds, bound, source, kind="worst-case")

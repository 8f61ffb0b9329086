"""Two of the ways of weighing experts that `auto` chooses among: inverse loss, and the median."""

import math

from hannan.core.arrays import Mask, Scratch, Vector
from hannan.core.jit.bank import Shared
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State
from hannan.experts.base import exponential_weights
from hannan.forecasting.losses import SQUARE, LossState
from hannan.forecasting.stages.stage import FLOOR, INFORMED

_DISCOUNT = 0.8
# As a share of the mean loss. It keeps one lucky round from deciding the weights.
_CUSHION = 0.02


class PooledLosses(Shared):
    """The sum of the series' `logs`."""

    logs: Vector


class InverseLoss(State):
    """Weights that fall as the eighth power of an expert's recent error.

    An expert's loss is kept as its `excess` over the `mean` loss of the same rows. So none gains by
    missing the hard rows, and one that has never forecast changes nothing.
    """

    excess: Vector
    logs: Vector
    pool: PooledLosses
    round: Scratch[Vector]
    room: Scratch[Vector]
    mean: float = 0.0
    round_mean: float = 0.0

    def weigh(
        self, rounds: int, series: int, kind: int, ones: Vector, awake: Mask, out: Vector
    ) -> None:
        """`series` have added to the pool, which counts as much as one of this series' `rounds`."""
        own, pooled = rounds / (rounds + 1), 1 / ((rounds + 1) * max(series, 1))
        for i in range(len(out)):
            self.room[i] = -own * self.logs[i] - pooled * self.pool.logs[i]
        exponential_weights(self.room, 4.0 if kind == SQUARE else 8.0, ones, awake, out)

    def add_row(self, loss: LossState, errors: Vector) -> float:
        """Return the row's mean loss. A sleeper's error is NaN."""
        losses, total, count = self.room, 0.0, 0
        for i in range(len(errors)):
            if errors[i] == errors[i]:
                losses[i] = loss.cost(errors[i])
                total += losses[i]
                count += 1
        mean = total / count
        for i in range(len(errors)):
            self.round[i] += losses[i] - mean if errors[i] == errors[i] else 0.0
        self.round_mean += mean
        return mean

    def end_round(self, scale: float) -> None:
        self.mean = _DISCOUNT * self.mean + scale * self.round_mean + FLOOR
        self.round_mean = 0.0
        per_mean = 1 / ((1 + _CUSHION) * self.mean) if self.mean > INFORMED else 0.0
        for i in range(len(self.excess)):
            self.excess[i] = _DISCOUNT * self.excess[i] + scale * self.round[i] + FLOOR
            self.round[i] = 0.0
            log = math.log(1 + self.excess[i] * per_mean)
            self.pool.logs[i] += log - self.logs[i]
            self.logs[i] = log


@inline_kernel
def median_weights(values: Vector, awake: Mask, lower: float, upper: float, out: Vector) -> None:
    """Half on each of the two middle values, shared equally among ties."""
    lowers, uppers = 0, 0
    for i in range(len(values)):
        lowers += awake[i] & (values[i] == lower)
        uppers += awake[i] & (values[i] == upper)
    each_lower, each_upper = 0.5 / lowers, 0.5 / uppers
    for i in range(len(values)):
        share = each_lower * (values[i] == lower) + each_upper * (values[i] == upper)
        out[i] = share if awake[i] else 0.0

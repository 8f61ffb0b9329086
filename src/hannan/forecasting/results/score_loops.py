"""The compiled passes over rows that scores need. A missing forecast's error is NaN."""

import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.core.jit.kernel import kernel
from hannan.forecasting.losses import LossState
from hannan.forecasting.median import middles
from hannan.forecasting.stages.sets import set_loss


@kernel
def point_losses(loss: LossState, errors: Matrix, outcomes: Vector, out: Matrix) -> None:
    for t in range(len(out)):
        loss.outcome = outcomes[t]
        for i in range(out.shape[1]):
            out[t, i] = loss.cost(errors[t, i]) if errors[t, i] == errors[t, i] else math.nan


@kernel
def set_losses(
    kind: int, levels: Vector, sets: Matrix, outcomes: Vector, slopes: Vector, out: Matrix
) -> None:
    for t in range(len(out)):
        for i in range(out.shape[1]):
            out[t, i] = set_loss(kind, levels, sets[t, i * len(levels) :], outcomes[t], slopes)


@kernel
def centres(
    values: NDArray[np.float64], dropped: Mask, room: Vector, means: Matrix, medians: Matrix
) -> None:
    """Over the experts that were not `dropped`. `values` are by row, expert and level."""
    for t in range(len(values)):
        for k in range(values.shape[2]):
            total, count = 0.0, 0
            for i in range(len(room)):
                if not (dropped[t, i] or math.isnan(values[t, i, k])):
                    room[count] = values[t, i, k]
                    total += room[count]
                    count += 1
            if count:
                lower, upper = middles(room[:count])
                means[t, k], medians[t, k] = total / count, (lower + upper) / 2


@kernel
def tally(losses: Matrix, paid: Vector, series: Integers, out: NDArray[np.float64]) -> None:
    for t in range(len(losses)):
        for i in range(losses.shape[1]):
            if losses[t, i] == losses[t, i]:
                out[0, series[t], i] += 1.0
                out[1, series[t], i] += losses[t, i]
                out[2, series[t], i] += paid[t]


@kernel
def bound_steps(
    loss: LossState, rows: tuple[Matrix, Vector, Vector, Integers], totals: Vector, out: Vector
) -> None:
    (errors, own, outcomes, series), before = rows, 0.0
    for t in range(len(errors)):
        if t == 0 or series[t] != series[t - 1]:
            totals[:] = 0.0
            before = 0.0
        loss.outcome = outcomes[t]
        slope, largest = loss.slope(own[t]), -math.inf
        for i in range(len(totals)):
            if errors[t, i] == errors[t, i]:
                totals[i] += slope * (own[t] - errors[t, i])
            largest = max(largest, totals[i])
        out[t], before = largest - before, largest

"""The compiled passes over rows that scores need. A missing forecast's error is NaN."""

import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.kernel import kernel
from hannan.forecasting.losses import Shape, loss_of, slope_of
from hannan.forecasting.median import middles
from hannan.forecasting.stages.sets import set_loss


@kernel
def row_losses(shape: Shape, errors: Vector, outcomes: Vector, out: Vector) -> None:
    kind, over, under = shape
    for t in range(len(errors)):
        error = errors[t]
        out[t] = loss_of(kind, over, under, error, outcomes[t]) if error == error else error


@kernel
def set_losses(
    kind: int, levels: Vector, sets: Matrix, outcomes: Vector, slopes: Vector, out: Matrix
) -> None:
    for t in range(len(out)):
        for i in range(out.shape[1]):
            out[t, i] = set_loss(kind, levels, sets[t, i * len(levels) :], outcomes[t], slopes)


def centres(values: Matrix) -> dict[str, Vector]:
    """The mean and the median of each row."""
    means, medians = np.full((2, len(values)), np.nan)
    _centres(values, np.empty(values.shape[1]), means, medians)
    return {"mean": means, "median": medians}


@kernel
def _centres(values: Matrix, room: Vector, means: Vector, medians: Vector) -> None:
    for t in range(len(values)):
        total, count = 0.0, 0
        for value in values[t]:
            if value == value:
                room[count] = value
                total += value
                count += 1
        if count:
            lower, upper = middles(room[:count])
            means[t], medians[t] = total / count, (lower + upper) / 2


@kernel
def tally_experts(
    shape: Shape,
    errors: Matrix,
    outcomes: Vector,
    paid: Vector,
    series: Integers,
    out: NDArray[np.float64],
) -> None:
    kind, over, under = shape
    for t in range(len(errors)):
        for i in range(errors.shape[1]):
            if errors[t, i] == errors[t, i]:
                out[0, series[t], i] += 1.0
                out[1, series[t], i] += loss_of(kind, over, under, errors[t, i], outcomes[t])
                out[2, series[t], i] += paid[t]


@kernel
def bound_steps(
    shape: Shape,
    errors: Matrix,
    own: Vector,
    outcomes: Vector,
    series: Integers,
    totals: Vector,
    out: Vector,
) -> None:
    kind, over, under = shape
    before = 0.0
    for t in range(len(errors)):
        if t == 0 or series[t] != series[t - 1]:
            totals[:] = 0.0
            before = 0.0
        slope, largest = slope_of(kind, over, under, own[t], outcomes[t]), -math.inf
        for i in range(len(totals)):
            if errors[t, i] == errors[t, i]:
                totals[i] += slope * (own[t] - errors[t, i])
            largest = max(largest, totals[i])
        out[t], before = largest - before, largest

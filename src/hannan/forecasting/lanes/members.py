"""The members' steps on matrices with a row for each expert and a column for each lane.

`awake` holds 1 or 0, and `room` is scratch with a few rows.
"""

import math

from hannan.core.arrays import Matrix, Vector
from hannan.core.jit.kernel import kernel
from hannan.experts.base import SMALLEST_SCALE
from hannan.forecasting.auto.members import CUSHION, FLOOR

# Enough to hide each loop's set-up, and few enough for a gram matrix to stay in the fastest cache.
LANES = 32


@kernel
def fill(rows: Matrix, value: float) -> None:
    for i in range(len(rows)):
        for s in range(rows.shape[1]):
            rows[i, s] = value


@kernel
def add_products(factors: Vector, rows: Matrix, out: Matrix) -> None:
    for i in range(len(out)):
        for s in range(len(factors)):
            out[i, s] += factors[s] * rows[i, s]


@kernel
def column_sums(values: Matrix, out: Vector) -> None:
    for s in range(len(out)):
        out[s] = 0.0
    for i in range(len(values)):
        for s in range(len(out)):
            out[s] += values[i, s]


@kernel
def normalize(weights: Matrix, awake: Matrix, counts: Vector, totals: Vector) -> None:
    """Where a total is too small, `max` puts in equal weights without a branch."""
    column_sums(weights, totals)
    for i in range(len(weights)):
        for s in range(len(totals)):
            small = 1.0 if totals[s] < SMALLEST_SCALE else 0.0
            weight = max(weights[i, s], small * awake[i, s])
            weights[i, s] = weight / max(totals[s], small * counts[s])


@kernel
def dot(a: Matrix, b: Matrix, room: Matrix, out: Vector) -> None:
    """In the four interleaved sums of `core.arrays.dot`."""
    whole = len(a) & ~3
    fill(room, 0.0)
    for turn in range(whole, whole + len(a)):
        i = turn if turn < len(a) else turn - len(a)
        sums = room[i & 3 if i < whole else 0]
        for s in range(len(out)):
            sums[s] += a[i, s] * b[i, s]
    for s in range(len(out)):
        out[s] = (room[0, s] + room[1, s]) + (room[2, s] + room[3, s])


@kernel
def mlpol_weigh(totals: Matrix, squares: Matrix, awake: Matrix, out: Matrix) -> None:
    for i in range(len(out)):
        for s in range(out.shape[1]):
            out[i, s] = awake[i, s] * max(totals[i, s], 0.0) / (squares[i, s] + 1.0)


@kernel
def mlpol_learn(
    totals: Matrix, squares: Matrix, scales: Vector, regrets: Matrix, room: Matrix
) -> None:
    """`scales` have been discounted."""
    shrinks, per_unit = room[0], room[1]
    for s in range(len(scales)):
        shrinks[s] = scales[s] = max(scales[s], SMALLEST_SCALE)
    for i in range(len(regrets)):
        for s in range(len(scales)):
            scales[s] = max(scales[s], abs(regrets[i, s]))
    for s in range(len(scales)):
        shrinks[s], per_unit[s] = shrinks[s] / scales[s], 1.0 / scales[s]
    for i in range(len(regrets)):
        for s in range(len(scales)):
            shrink, regret = shrinks[s], regrets[i, s] * per_unit[s]
            totals[i, s] = totals[i, s] * shrink + regret
            squares[i, s] = squares[i, s] * (shrink * shrink) + regret * regret


@kernel
def square_regrets(own: Vector, errors: Matrix, noise: Vector, gradient: bool, out: Matrix) -> None:
    for i in range(len(errors)):
        for s in range(len(own)):
            mine, error = own[s], errors[i, s]
            regret = 2 * mine * (mine - error) if gradient else mine * mine - error * error
            out[i, s] = regret if abs(mine - error) > noise[s] else 0.0


@kernel
def inverse_weigh(own: Matrix, par: Matrix, awake: Matrix, cushions: Vector, out: Matrix) -> None:
    for s in range(len(cushions)):
        cushions[s] = FLOOR
    for i in range(len(par)):
        for s in range(len(cushions)):
            cushions[s] = max(cushions[s], CUSHION * par[i, s])
    for i in range(len(par)):
        for s in range(len(cushions)):
            weight = (par[i, s] + cushions[s]) / (own[i, s] + cushions[s])
            out[i, s] = weight * weight if awake[i, s] else 0.0


@kernel
def inverse_learn(
    own: Matrix, par: Matrix, discounts: Vector, floors: Vector, errors: Matrix, room: Matrix
) -> None:
    means, counts = room[0], room[1]
    fill(room, 0.0)
    for i in range(len(errors)):
        for s in range(len(means)):
            error = errors[i, s]
            means[s] += error * error if error == error else 0.0
            counts[s] += 1.0 if error == error else 0.0
    for s in range(len(means)):
        means[s] /= max(counts[s], 1.0)
    for i in range(len(errors)):
        for s in range(len(means)):
            error, mean, discount, floor = errors[i, s], means[s], discounts[s], floors[s]
            own[i, s] = discount * own[i, s] + (error * error if error == error else 0.0) + floor
            par[i, s] = discount * par[i, s] + (mean if error == error else 0.0) + floor


@kernel
def median_weights(values: Matrix, counts: Vector, room: Matrix, out: Matrix) -> None:
    """`values` has NaN for a sleeper. A middle value is the largest with few enough below it."""
    below, lower, upper, lowers, uppers = room[0], room[1], room[2], room[3], room[4]
    for s in range(len(below)):
        lower[s], upper[s], lowers[s], uppers[s] = -math.inf, -math.inf, 0.0, 0.0
    for i in range(len(values)):
        for s in range(len(below)):
            below[s] = 0.0
        for j in range(len(values)):
            for s in range(len(below)):
                below[s] += 2.0 if values[j, s] < values[i, s] else 0.0
        for s in range(len(below)):
            value, low, high = values[i, s], lower[s], upper[s]
            lower[s] = value if (below[s] < counts[s]) & (value > low) else low
            upper[s] = value if (below[s] <= counts[s]) & (value > high) else high
    for i in range(len(values)):
        for s in range(len(below)):
            lowers[s] += 1.0 if values[i, s] == lower[s] else 0.0
            uppers[s] += 1.0 if values[i, s] == upper[s] else 0.0
    for s in range(len(below)):
        lowers[s], uppers[s] = 0.5 / max(lowers[s], 1.0), 0.5 / max(uppers[s], 1.0)
    for i in range(len(values)):
        for s in range(len(below)):
            value = values[i, s]
            out[i, s] = lowers[s] * (value == lower[s]) + uppers[s] * (value == upper[s])

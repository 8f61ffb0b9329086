"""Least squares on the simplex, slow and fast: the members of `auto` that see correlations."""

import numpy as np

from hannan.core.arrays import Mask, Matrix, Scratch, Vector, dot
from hannan.core.jit.bank import Shared
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State
from hannan.experts.base import normalize
from hannan.forecasting.stages.stage import FLOOR, INFORMED

_DISCOUNTS, _RIDGES = (1.0, 0.7), (4.0, 0.5)
# Each round refines the previous round's weights, so a few steps are enough.
_STEPS = (2, 3)
# The pool counts as much as this many of a series' own rounds.
_POOL_ROUNDS = 16
# A fit costs the square of the number of experts, so beyond this there is none.
_MOST_EXPERTS = 300


class PooledFits(Shared):
    """The total of the series' `sums`, each divided by its size."""

    sums: Matrix


class LeastSquares(State):
    """Each fit minimises the sum of (residual + weights @ deviations)^2, plus a ridge.

    A row's deviations are the experts' forecasts less the fit's own, and 0 for a sleeper. So an
    error that all share costs no precision, and an expert that has never forecast changes nothing.

    For each expert in turn, a fit's `sums` have its deviation's products with the residual, with
    each earlier expert's deviation, and with itself. Its size is the sum of the experts' mean
    squared errors, and its span is its number of rounds. All are discounted.
    """

    sums: Matrix
    sizes: Vector
    spans: Vector
    pool: PooledFits
    round_sums: Scratch[Matrix]
    round_sizes: Scratch[Vector]
    system: Scratch[Matrix]
    room: Scratch[Matrix]

    def add_row(self, k: int, own: float, residual: float, errors: Vector, noise: float) -> None:
        """To fit k, whose `own` error counts as `residual`. A sleeper's error is NaN."""
        terms, total, count, at = self.room[0], 0.0, 0, 0
        terms[0] = residual
        for i in range(len(errors)):
            gap = errors[i] - own
            terms[i + 1] = deviation = gap if abs(gap) > noise else 0.0
            total += (residual + gap) * (residual + gap) if gap == gap else 0.0
            count += int(gap == gap)
            for j in range(i + 2):
                self.round_sums[k, np.uint64(at + j)] += deviation * terms[j]
            at += i + 2
        self.round_sizes[k] += total / count

    def end_round(self, scale: float) -> None:
        """Add the round to the sums, and replace their old share of the pool with the new."""
        for k in range(len(self.sizes)):
            discount, before = _DISCOUNTS[k], self.per_size(k)
            self.spans[k] = discount * self.spans[k] + 1
            self.sizes[k] = discount * self.sizes[k] + scale * self.round_sizes[k] + FLOOR
            self.round_sizes[k], after = 0.0, self.per_size(k)
            sums, added, pool = self.sums[k], self.round_sums[k], self.pool.sums[k]
            for j in range(len(sums)):
                old = sums[j]
                sums[j] = new = discount * old + scale * added[j] + FLOOR
                pool[j] += after * new - before * old
                added[j] = 0.0

    def per_size(self, k: int) -> float:
        return 1 / self.sizes[k] if self.sizes[k] > INFORMED else 0.0

    def refine(self, k: int, series: int, ones: Vector, awake: Mask, weights: Vector) -> None:
        """Move the latest `weights` of fit k towards its minimum. `series` are in the pool."""
        total = 0.0
        for i in range(len(weights)):
            weights[i] = weights[i] if awake[i] else 0.0
            total += weights[i]
        if total <= 1e-6:
            weights[:] = 0.0
        normalize(weights, ones, awake)
        if series:
            self.set_system(k, series, awake)
            _descend(self, _STEPS[k], awake, weights)

    def set_system(self, k: int, series: int, awake: Mask) -> None:
        """Mix the series' sums with the pool's, into `system` and `room[0]`, and add the ridge."""
        system, sums, pool, rounds = self.system, self.sums[k], self.pool.sums[k], self.spans[0]
        own = rounds / (rounds + _POOL_ROUNDS) if self.sizes[k] > INFORMED else 0.0
        local, pooled, total, count, at = own * self.per_size(k), (1 - own) / series, 0.0, 0, 0
        for i in range(len(system)):
            self.room[0, i] = local * sums[at] + pooled * pool[at]
            for j in range(i + 1):
                place = np.uint64(at + 1 + j)
                system[i, j] = system[j, i] = local * sums[place] + pooled * pool[place]
            total += system[i, i] if awake[i] else 0.0
            count += int(awake[i])
            at += i + 2
        # As if more rounds had shown the experts deviating independently.
        ridge = _RIDGES[k] * (own * own + (1 - own * own) / series) / (max(self.spans[k], 1.0) + 1)
        for i in range(len(system)):
            system[i, i] += ridge * (system[i, i] + total / count) + 1e-12


@kernel
def _descend(fits: LeastSquares, steps: int, awake: Mask, weights: Vector) -> None:
    """Lower w @ system @ w + 2 w @ room[0].

    Each step finds every expert's best weight along its own line, and goes towards all of them at
    once as far as is best. Nothing is sorted or chosen, so the experts' order cannot matter.
    """
    n, system, room = len(weights), fits.system, fits.room
    linear, pull, move, turn = room[0], room[1], room[2][:n], room[3]
    for i in range(n):
        pull[i] = dot(weights, system[i])
    for _ in range(steps):
        square, total = dot(weights, pull), 0.0
        level = square + dot(weights, linear)
        for i in range(n):
            bend = max(system[i, i] - 2 * pull[i] + square, 1e-12)
            best = max(weights[i] + (level - (pull[i] + linear[i])) / bend, 0.0)
            move[i] = best if awake[i] else 0.0
            total += move[i]
        slope, curve, per_total = 0.0, 0.0, 1 / total
        for i in range(n):
            move[i] = move[i] * per_total - weights[i]
            slope += move[i] * (pull[i] + linear[i] - level)
        for i in range(n):
            turn[i] = dot(move, system[i])
            curve += turn[i] * move[i]
        if not (slope < 0 and curve > 1e-18):
            return
        step = min(-slope / curve, 1.0)
        for i in range(n):
            weights[i] += step * move[i]
            pull[i] += step * turn[i]


def new_least_squares(n: int) -> LeastSquares:
    fits, n = (len(_DISCOUNTS), n) if n <= _MOST_EXPERTS else (0, 0)
    shape = fits, n * (n + 3) // 2
    return LeastSquares(
        sums=np.zeros(shape),
        sizes=np.zeros(fits),
        spans=np.zeros(fits),
        pool=PooledFits(sums=np.zeros(shape)),
        round_sums=np.zeros(shape),
        round_sizes=np.zeros(fits),
        system=np.zeros((n, n)),
        room=np.zeros((4, n + 1)),
    )

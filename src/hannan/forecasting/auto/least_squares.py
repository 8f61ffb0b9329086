"""Discounted least squares on the simplex, the members of `auto` that see correlations."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Mask, Matrix, Scratch, Vector, constant
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State
from hannan.experts.base import normalize
from hannan.forecasting.auto.members import FLOOR
from hannan.forecasting.losses import LOG, SQUARE, LossState

# Each row refines the previous row's weights, so a few steps are enough.
STEPS = 8
# An exact step would leave two slopes tied, and rounding would then pick the next step.
OVERSHOOT = 1.1
TIE = 1e-9
# A smaller sum of squares is only the floor's.
INFORMED = 1e20 * FLOOR


class LeastSquares(State):
    """Each fit minimises the sum of (residual + weights @ deviations)^2, plus a ridge.

    A row's deviations are the experts' forecasts less the fit's own, and 0 for a sleeper. An
    error that all share therefore costs no precision.
    """

    discounts: Vector
    ridges: Vector
    grams: NDArray[np.float64]
    crosses: Matrix
    counts: Matrix
    typical_errors: Vector
    rows: Vector
    weights: Matrix
    slopes: Scratch[Vector]
    penalties: Scratch[Vector]

    def weigh(self, ones: Vector, awake: Mask, out: Matrix) -> None:
        slopes, penalties = self.slopes, self.penalties
        for k in range(len(self.discounts)):
            gram, counts, weights = self.grams[k], self.counts[k], self.weights[k]
            squares, seen = 0.0, FLOOR
            for i in range(len(weights)):
                squares += gram[i, i]
                seen += counts[i]
            informed = squares > INFORMED
            for i in range(len(weights)):
                weights[i] = weights[i] if awake[i] and informed else 0.0
                # As if `ridge` more rows had shown the experts deviating independently.
                penalties[i] = self.ridges[k] * (gram[i, i] + squares / seen) / (counts[i] + 1)
            normalize(weights, ones, awake)
            if informed:
                for i in range(len(weights)):
                    slopes[i] = self.crosses[k, i] + penalties[i] * weights[i]
                _descend(gram, penalties, awake, slopes, weights)
            for i in range(len(weights)):
                out[k, i] = weights[i]

    def learn(self, loss: LossState, own: Vector, errors: Vector, deviations: Vector) -> None:
        for k in range(len(self.discounts)):
            discount, residual = self.discounts[k], own[k]
            gram, crosses, counts = self.grams[k], self.crosses[k], self.counts[k]
            if loss.kind != SQUARE and loss.kind != LOG:
                # A parabola with the loss's own slope, about as wide as the errors have been.
                self.rows[k] = discount * self.rows[k] + 1
                self.typical_errors[k] += (abs(own[k]) - self.typical_errors[k]) / self.rows[k]
                width = 3 * self.typical_errors[k] / (loss.over + loss.under)
                residual = width * loss.slope(own[k])
            for i in range(len(errors)):
                gap = errors[i] - own[k]
                deviations[i] = gap if abs(gap) > loss.noise else 0.0
                counts[i] = discount * counts[i] + (FLOOR if math.isnan(gap) else 1.0)
                crosses[i] = discount * crosses[i] + residual * deviations[i] + FLOOR
            for i in range(len(errors)):
                row, deviation = gram[i], deviations[i]
                for j in range(len(errors)):
                    row[j] = discount * row[j] + deviation * deviations[j] + FLOOR


def new_least_squares(n: int, fits: Sequence[tuple[float, float]]) -> LeastSquares:
    """Each fit is a discount and a ridge."""
    count = len(fits)
    return LeastSquares(
        discounts=constant(np.array([discount for discount, _ in fits], np.float64)),
        ridges=constant(np.array([ridge for _, ridge in fits], np.float64)),
        grams=np.zeros((count, n, n)),
        crosses=np.zeros((count, n)),
        counts=np.zeros((count, n)),
        typical_errors=np.zeros(count),
        rows=np.zeros(count),
        weights=np.zeros((count, n)),
        slopes=np.zeros(n),
        penalties=np.zeros(n),
    )


@kernel
def _descend(gram: Matrix, penalties: Vector, awake: Mask, slopes: Vector, weights: Vector) -> None:
    """Complete `slopes`, then move weight from the steepest expert to the least steep, in turn."""
    n, size = len(weights), 0.0
    for i in range(n):
        row, weight = gram[i], weights[i]
        if weight > 0:
            size += weight * (row[i] + penalties[i])
            for j in range(n):
                slopes[j] += weight * row[j]
    tie = TIE * size
    for _ in range(STEPS + n // 4):
        taker, giver, least, most = 0, 0, math.inf, -math.inf
        for i in range(n):
            slope = slopes[i]
            if awake[i] & (slope < least - tie):
                taker, least = i, slope
            if (weights[i] > 0) & (slope > most + tie):
                giver, most = i, slope
        if most - least <= tie:
            return
        apart = max(gram[taker, taker] + gram[giver, giver] - 2 * gram[taker, giver], 0.0)
        curvature = apart + penalties[taker] + penalties[giver]
        moved = min(weights[giver], OVERSHOOT * (most - least) / curvature)
        weights[taker] += moved
        weights[giver] -= moved
        taking, giving = gram[taker], gram[giver]
        for i in range(n):
            slopes[i] += moved * (taking[i] - giving[i])
        slopes[taker] += moved * penalties[taker]
        slopes[giver] -= moved * penalties[giver]

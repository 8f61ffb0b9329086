"""The best fixed mix in hindsight, by a primal-dual interior-point method.

Series of similar length are solved together, as one solver call for each would take far longer
than combining them did.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.losses import LEAST_PROBABILITY, LOG, SQUARE, Loss

MOST_EXPERTS = 2_000

_Array = NDArray[Any]
_BATCH_SIZE = 300_000
_ITERATIONS = 200
_TOLERANCE = 1e-10
_CENTRING, _TO_BOUNDARY = 0.1, 0.99


def best_mixes(loss: Loss, errors: Matrix, outcomes: Vector, lengths: Integers) -> Matrix:
    """The weights for each series, whose rows follow each other. Each has at least one."""
    n, starts = errors.shape[1], np.cumsum(lengths) - lengths
    mixes = np.empty((len(lengths), n))
    waiting = np.argsort(-lengths, kind="stable")
    while len(waiting):
        longest = lengths[waiting[0]]
        size = max(1, _BATCH_SIZE // (n * max(n, longest)))
        batch, waiting = waiting[:size], waiting[size:]
        # Shorter series are padded with rows of no error, which no mix can change.
        real = np.arange(longest) < lengths[batch, None]
        rows = np.where(real, starts[batch, None] + np.arange(longest), 0)
        block = errors.take(rows, axis=0)
        block[~real] = 0.0
        mixes[batch] = _solve(loss, block, outcomes[rows])
    return mixes


class _Kinks:
    """The variables of a piecewise linear loss.

    Each error is `above - below`, and its dual lies between the loss's two slopes.
    """

    def __init__(self, errors: _Array, over: float, under: float) -> None:
        self.errors, self.over, mixed = errors, over, errors.mean(axis=2)
        self.above, self.below = np.maximum(mixed, 0) + 1, np.maximum(-mixed, 0) + 1
        self.to_over, self.to_under = (np.full(mixed.shape, (over + under) / 2) for _ in range(2))

    def slack(self) -> Any:
        """The mean product of the complementary variables."""
        products = self.above * self.to_over + self.below * self.to_under
        return products.mean(axis=1, keepdims=True) / 2

    def system(self, weights: _Array, barrier: _Array) -> tuple[_Array, _Array]:
        self.central = barrier / self.to_over, barrier / self.to_under
        self.curvature = 1 / (self.above / self.to_over + self.below / self.to_under)
        residual = _times(self.errors, weights) - self.central[0] + self.central[1]
        self.shift = self.curvature * residual
        return _weighted(self.errors, self.over - self.to_over + self.shift, self.curvature)

    def advance(self, move: _Array, step: _Array) -> _Array:
        """Take as much of `step` as these variables allow, and return that much."""
        dual = self.shift + self.curvature * _times(self.errors, move)
        moves = (
            (self.above, self.central[0] + self.above * (dual / self.to_over - 1)),
            (self.below, self.central[1] - self.below * (dual / self.to_under + 1)),
            (self.to_over, -dual),
            (self.to_under, dual),
        )
        for values, change in moves:
            step = np.minimum(step, _room(values, change))
        for values, change in moves:
            values += step * change
        return step


def _solve(loss: Loss, errors: _Array, outcomes: _Array) -> Matrix:
    count, _, n = errors.shape
    if loss.kind != LOG:
        # In the unit of the best expert's error, the tolerance is relative to the answer.
        typical = np.abs(errors).mean(axis=1)
        unit = np.maximum(typical.min(axis=1), 1e-12 * typical.max(axis=1))
        errors /= np.where(unit > 0, unit, 1.0)[:, None, None]
    gram = errors.mT @ errors
    kinks = None if loss.kind in (SQUARE, LOG) else _Kinks(errors, loss.over, loss.under)
    weights, duals = np.full((count, n), 1 / n), np.full((count, n), float(n))
    diagonal = np.arange(n)
    for _ in range(_ITERATIONS):
        slack = np.maximum(
            (weights * duals).mean(axis=1, keepdims=True), kinks.slack() if kinks else 0
        )
        if not (unsolved := slack > _TOLERANCE).any():
            break
        barrier = _CENTRING * slack
        if kinks:
            gradient, hessian = kinks.system(weights, barrier)
        elif loss.kind == LOG:
            gradient, hessian = _log_system(errors, outcomes, weights)
        else:
            gradient, hessian = _times(gram, weights), gram.copy()
        # The small factor keeps the system regular where experts repeat each other.
        hessian[:, diagonal, diagonal] *= 1 + 1e-13
        hessian[:, diagonal, diagonal] += duals / weights
        pull = barrier / weights - gradient
        pull -= (pull * weights).sum(axis=1, keepdims=True)
        free, tilt = np.linalg.solve(hessian, np.stack([pull, np.ones_like(pull)], 2)).T
        move = (free - tilt * free.sum(axis=0) / tilt.sum(axis=0)).T
        dual_move = barrier / weights - duals * (1 + move / weights)
        step = np.minimum(_room(weights, move), _room(duals, dual_move)) * unsolved
        step = kinks.advance(move, step) if kinks else step
        weights += step * move
        duals += step * dual_move
    return weights / weights.sum(axis=1, keepdims=True)  # type: ignore[no-any-return]


def _log_system(errors: _Array, y: _Array, weights: _Array) -> tuple[_Array, _Array]:
    p = np.clip(y + _times(errors, weights), LEAST_PROBABILITY, 1 - LEAST_PROBABILITY)
    return _weighted(errors, (p - y) / (p * (1 - p)), y / p**2 + (1 - y) / (1 - p) ** 2)


def _times(errors: _Array, weights: _Array) -> _Array:
    return (errors @ weights[..., None])[..., 0]


def _weighted(errors: _Array, slopes: _Array, curvatures: _Array) -> tuple[_Array, _Array]:
    return (slopes[:, None] @ errors)[:, 0], errors.mT @ (errors * curvatures[..., None])


def _room(values: _Array, change: _Array) -> Any:
    """The longest step, up to 1, that keeps each series' `values` safely positive."""
    return _TO_BOUNDARY / np.maximum(-(change / values).min(axis=1, keepdims=True), _TO_BOUNDARY)

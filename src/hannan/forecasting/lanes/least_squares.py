"""The least-squares members, in lanes. A gram matrix is flattened to a row for each entry."""

import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State
from hannan.forecasting.auto.least_squares import INFORMED, OVERSHOOT, STEPS, TIE
from hannan.forecasting.auto.members import FLOOR
from hannan.forecasting.lanes.members import LANES, add_products, normalize

# The rows of a step's choice: the least slope and its expert, and the greatest and its expert.
_LEAST, _TAKER, _MOST, _GIVER = range(4)


class FitLanes(State):
    ridges: Vector
    grams: NDArray[np.float64]
    crosses: NDArray[np.float64]
    counts: NDArray[np.float64]
    weights: NDArray[np.float64]
    slopes: Scratch[Matrix]
    penalties: Scratch[Matrix]
    choice: Scratch[Matrix]
    room: Scratch[Matrix]

    def weigh(self, k: int, awake: Matrix, present: Vector, live: Vector, out: Matrix) -> None:
        """`present` counts those awake. A lane that is not `live` keeps its weights."""
        gram, counts, weights, n = self.grams[k], self.counts[k], self.weights[k], len(out)
        squares, seen, ties, ridge = self.room[0], self.room[1], self.room[2], self.ridges[k]
        slopes, penalties, crosses = self.slopes, self.penalties, self.crosses[k]
        for s in range(len(seen)):
            squares[s], seen[s], ties[s] = 0.0, FLOOR, 0.0
        for i in range(n):
            diagonal = gram[i * n + i]
            for s in range(len(seen)):
                squares[s] += diagonal[s]
                seen[s] += counts[i, s]
        for s in range(len(seen)):
            seen[s] = squares[s] / seen[s]
        for i in range(n):
            diagonal = gram[i * n + i]
            for s in range(len(seen)):
                out[i, s] = weights[i, s] * awake[i, s] * (squares[s] > INFORMED)
            for s in range(len(seen)):
                penalties[i, s] = ridge * (diagonal[s] + seen[s]) / (counts[i, s] + 1)
        normalize(out, awake, present, seen)
        for i in range(n):
            diagonal = gram[i * n + i]
            for s in range(len(seen)):
                slopes[i, s] = crosses[i, s] + penalties[i, s] * out[i, s]
            for s in range(len(seen)):
                ties[s] += out[i, s] * (diagonal[s] + penalties[i, s])
        for i in range(n):
            add_products(out[i], gram[i * n :], slopes)
        for s in range(len(seen)):
            ties[s] = TIE * ties[s] if squares[s] > INFORMED else math.inf
        for _ in range(STEPS + n // 4):
            _choose(slopes, awake, out, ties, self.choice)
            if not _move(gram, penalties, ties, self.choice, slopes, out):
                break
        for i in range(n):
            for s in range(len(seen)):
                new, old = out[i, s], weights[i, s]
                weights[i, s] = new if live[s] else old

    def learn(
        self, k: int, discounts: Vector, floors: Vector, own: Vector, errors: Matrix, noise: Vector
    ) -> None:
        gram, crosses, counts, n = self.grams[k], self.crosses[k], self.counts[k], len(errors)
        deviations = self.slopes
        for i in range(n):
            for s in range(len(own)):
                gap, floor = errors[i, s] - own[s], floors[s]
                deviations[i, s] = gap if abs(gap) > noise[s] else 0.0
                counts[i, s] = discounts[s] * counts[i, s] + (1.0 if gap == gap else floor)
            for s in range(len(own)):
                product = (own[s] if own[s] == own[s] else 0.0) * deviations[i, s]
                crosses[i, s] = discounts[s] * crosses[i, s] + product + floors[s]
        for i in range(n):
            _fade_in_products(deviations[i], deviations, discounts, floors, gram[i * n :])


@kernel
def _fade_in_products(
    factors: Vector, rows: Matrix, discounts: Vector, floors: Vector, out: Matrix
) -> None:
    for j in range(len(rows)):
        for s in range(len(factors)):
            out[j, s] = discounts[s] * out[j, s] + factors[s] * rows[j, s] + floors[s]


@kernel
def _choose(slopes: Matrix, awake: Matrix, weights: Matrix, ties: Vector, choice: Matrix) -> None:
    """Experts come in rising order, so `max` keeps the latest choice without a branch."""
    least, takers, most, givers = choice[_LEAST], choice[_TAKER], choice[_MOST], choice[_GIVER]
    for s in range(len(ties)):
        least[s], takers[s], most[s], givers[s] = math.inf, 0.0, -math.inf, 0.0
    for i in range(len(slopes)):
        for s in range(len(ties)):
            slope, low = slopes[i, s], least[s]
            takes = (awake[i, s] > 0) & (slope < low - ties[s])
            least[s], takers[s] = (slope if takes else low), max(takers[s], i if takes else 0.0)
        for s in range(len(ties)):
            slope, high = slopes[i, s], most[s]
            gives = (weights[i, s] > 0) & (slope > high + ties[s])
            most[s], givers[s] = (slope if gives else high), max(givers[s], i if gives else 0.0)


@kernel
def _move(
    gram: Matrix, penalties: Matrix, ties: Vector, choice: Matrix, slopes: Matrix, weights: Matrix
) -> bool:
    """Take a step in each lane that needs one, and return whether any did.

    Each lane reads its own rows of `gram`, so this goes lane by lane, and finding addresses is
    most of the work. Unsigned indices and widths that the compiler knows make that cheap.
    """
    n, anyone = np.uint64(len(slopes)), False
    if gram.shape[1] != LANES or penalties.shape[1] != LANES or choice.shape[1] != LANES:
        return False
    if slopes.shape[1] != LANES or weights.shape[1] != LANES:
        return False
    for s in range(LANES):
        gap = choice[_MOST, s] - choice[_LEAST, s]
        if gap > ties[s]:
            taker, giver = np.uint64(int(choice[_TAKER, s])), np.uint64(int(choice[_GIVER, s]))
            taking, giving, anyone = taker * n, giver * n, True
            apart = gram[taking + taker, s] + gram[giving + giver, s] - 2 * gram[taking + giver, s]
            curvature = max(apart, 0.0) + penalties[taker, s] + penalties[giver, s]
            moved = min(weights[giver, s], OVERSHOOT * gap / curvature)
            weights[taker, s] += moved
            weights[giver, s] -= moved
            for i in range(n):
                slopes[i, s] += moved * (gram[taking + i, s] - gram[giving + i, s])
            slopes[taker, s] += moved * penalties[taker, s]
            slopes[giver, s] -= moved * penalties[giver, s]
    return anyone


def new_fit_lanes(n: int, ridges: Vector) -> FitLanes:
    each = {name: np.zeros((len(ridges), n, LANES)) for name in ("crosses", "counts", "weights")}
    return FitLanes(
        ridges=ridges,
        grams=np.zeros((len(ridges), n * n, LANES)),
        slopes=np.zeros((n, LANES)),
        penalties=np.zeros((n, LANES)),
        choice=np.zeros((_GIVER + 1, LANES)),
        room=np.zeros((3, LANES)),
        **each,
    )

"""Exponential weights over a finite set, with least-squares estimates of the loss vector."""

import math

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix, Scratch, Vector, assign, constant, softmax
from hannan.core.jit.kernel import kernel
from hannan.geometry.domain import Domain
from hannan.geometry.solvers.linalg import add_scaled, cholesky, solve_factored
from hannan.geometry.solvers.spanner import bounded, only_origin
from hannan.geometry.vertices import finite_set
from hannan.linear.tuned import Epoch, TunedBandit, TunedState, Tuning

_ETA, _GAMMA, _ALPHA = range(3)
_NET_HORIZON = 10_000  # what a net is made for when there is no horizon
_DESIGN_STEPS, _DESIGN_SLACK = 100, 1.02


@kernel
def _mix_rows(rows: Matrix, weights: Vector, out: Vector) -> None:
    """Set `out` to weights @ rows, four rows a pass, since storing it is the slow part."""
    out[:] = 0.0
    whole = len(rows) & ~3
    for i in range(0, whole, 4):
        a, b, c, d = rows[i], rows[i + 1], rows[i + 2], rows[i + 3]
        p, q, r, s = weights[i], weights[i + 1], weights[i + 2], weights[i + 3]
        for k in range(len(out)):
            out[k] += (p * a[k] + q * b[k]) + (r * c[k] + s * d[k])
    for i in range(whole, len(rows)):
        add_scaled(out, weights[i], rows[i])


class GeometricState(TunedState):
    """`scores` estimates each point's total loss.

    Column i of `coordinates` is point i in a basis of their span, so inner loops run over points.
    Row i of `products` is the lower triangle of its outer product with itself, row after row.
    A note holds the estimate of the loss vector for a loss of 1, and then any bonus of each point.
    """

    points: Matrix
    coordinates: Scratch[Matrix]
    products: Scratch[Matrix]
    design: Vector
    probabilities: Vector
    moments: Scratch[Vector]
    factor: Scratch[Matrix]
    spare: Scratch[Matrix]
    chosen: int = 0

    def choose(self) -> None:
        gamma = self.epochs.setting(_GAMMA)
        softmax(self.scores, -self.epochs.setting(_ETA), self.probabilities)
        for i in range(len(self.scores)):
            self.probabilities[i] += gamma * (self.design[i] - self.probabilities[i])
        self.chosen = self.random.choice(self.probabilities)
        assign(self.point, self.points[self.chosen])

    def write_note(self, note: Vector) -> None:
        rank, coordinates, at = len(self.factor), self.coordinates, 0
        _mix_rows(self.products, self.probabilities, self.moments)
        for j in range(rank):
            for k in range(j + 1):
                self.factor[j, k] = self.moments[at]
                at += 1
        cholesky(self.factor, rank)
        estimate = note[:rank]
        for j in range(rank):
            estimate[j] = coordinates[j, self.chosen]
        solve_factored(self.factor, estimate)
        if len(note) > rank:
            self.write_bonuses(note[rank:])

    def write_bonuses(self, out: Vector) -> None:
        """alpha |inverse(factor) x|^2 for every point x at once, by forward substitution."""
        alpha = self.epochs.setting(_ALPHA)
        out[:] = 0.0
        for j in range(len(self.factor)):
            solved, scale = self.spare[j], 1.0 / self.factor[j, j]
            assign(solved, self.coordinates[j])
            for k in range(j):
                add_scaled(solved, -self.factor[j, k], self.spare[k])
            for i in range(len(out)):
                solved[i] *= scale
                out[i] += alpha * solved[i] * solved[i]

    def credit(self, note: Vector, loss: float) -> None:
        rank, scaled = len(self.factor), self.scaled(loss)
        for j in range(rank):
            add_scaled(self.scores, scaled * note[j], self.coordinates[j])
        if len(note) > rank:
            add_scaled(self.scores, -1.0, note[rank:])


def optimal_design(points: Matrix) -> tuple[Matrix, Vector, float]:
    """The points' coordinates, a distribution over them, and their largest x' inverse(E[y y']) x.

    Titterington's iteration brings that leverage down towards the points' rank.
    """
    sizes = np.abs(points).max(axis=0)
    if not sizes.any():
        raise only_origin()
    used = sizes > 1e-14 * sizes.max()
    left, values, _ = np.linalg.svd(points[:, used] / sizes[used], full_matrices=False)
    coordinates = left[:, values > 1e-10 * values.max()]
    rank = coordinates.shape[1]
    weights = np.full(len(points), 1 / len(points))
    for steps_left in reversed(range(_DESIGN_STEPS)):
        inverse = np.linalg.inv(coordinates.T * weights @ coordinates)
        leverages = (coordinates @ inverse * coordinates).sum(axis=1)
        if leverages.max() <= _DESIGN_SLACK * rank or not steps_left:
            break
        weights *= leverages / (weights @ leverages)
    return coordinates, constant(weights), float(leverages.max())


class _FiniteSetBandit(TunedBandit):
    """Listing only some points loses up to `_gap` a round, which each bound must add."""

    def _start_on_set(self, domain: Domain, seed: int | None, *, bonuses: bool) -> None:
        # A net may then cost n sqrt(T) in all, which is small beside the regret.
        gap = domain.dimension / math.sqrt(self._horizon or _NET_HORIZON)
        points, self._gap = finite_set(domain, gap)
        coordinates, design, self._leverage = optimal_design(points)
        self._count, self._rank = coordinates.shape
        j, k = np.tril_indices(self._rank)
        checks.memory("the points' products", 24.0 * self._count * len(j))
        self._start(
            GeometricState,
            seed,
            scores=np.zeros(self._count),
            points=points,
            coordinates=constant(coordinates.T),
            products=constant(coordinates[:, j] * coordinates[:, k]),
            moments=np.zeros(len(j)),
            design=design,
            probabilities=np.zeros(self._count),
            factor=np.zeros((self._rank, self._rank)),
            spare=np.zeros((bonuses * self._rank, self._count)),
            note=np.zeros(self._rank + bonuses * self._count),
        )


class GeometricHedge(_FiniteSetBandit):
    """Hedge over a finite set, where one point's loss informs the estimates of all the others.

    It has the best rate in T, and a round costs time in proportion to the number of points. From
    Dani, Hayes and Kakade, "The price of bandit information for online optimization" (NIPS 2007).
    It explores by an optimal design, where the paper uses a barycentric spanner.

    Args:
        domain: `Points`, or a small domain: a polytope, box, simplex or graph is played at its
            vertices, and any other body at a net. A set too large is refused with its size.
        horizon: The number of rounds to tune for. Without it, epochs double in length.
        feedback_range: The range of a decision's loss; on `Paths`, of one edge's.
        tuning: "theory", or "practical", which learns faster and has no guarantee.
        seed: Fixes the random draws.

    Examples:
        >>> points = hn.Points([[1, 0], [0, 1], [-1, -1]])
        >>> learner = hn.GeometricHedge(points, horizon=2000, seed=0)
        >>> plays = learner.run([[-0.5, 0.2]] * 2000)
        >>> np.median(plays, axis=0)
        array([1., 0.])
    """

    _rate = "2 sqrt(3 n T ln N), expected"
    _source = "Dani, Hayes and Kakade (2007); tuning and constant derived for Hannan"

    def __init__(
        self,
        domain: Domain,
        *,
        horizon: int | None = None,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        tuning: Tuning = "theory",
        seed: int | None = None,
    ) -> None:
        super().__init__(bounded(domain, "GeometricHedge"), horizon, feedback_range, tuning)
        self._start_on_set(domain, seed, bonuses=False)

    def _epoch(self, rounds: int, delta: float) -> Epoch:
        weight, entropy = 2 * self._leverage + self._rank, math.log(self._count)
        eta = math.sqrt(entropy / (weight * rounds))
        settings = eta * self._boost, min(1.0, eta * self._leverage) / self._boost, 0.0
        return Epoch(settings, 2 * math.sqrt(weight * rounds * entropy) + self._gap * rounds)


class GeometricHedgeP(_FiniteSetBandit):
    """`GeometricHedge` with a bonus for poorly measured points, for a high-probability guarantee.

    From Bartlett, Dani, Hayes, Kakade, Rakhlin and Tewari, "High-probability regret bounds for
    bandit online linear optimization" (COLT 2008).

    Args:
        domain: As for `GeometricHedge`.
        horizon: The number of rounds to tune for. Without it, epochs double in length.
        delta: The probability that the guarantee fails.
        feedback_range: The range of a decision's loss; on `Paths`, of one edge's.
        tuning: "theory", or "practical", which learns faster and has no guarantee.
        seed: Fixes the random draws.

    Examples:
        >>> learner = hn.GeometricHedgeP(hn.Box(-1, 1, n=3), horizon=10**6, delta=0.01)
        >>> learner.guarantee(10**6).kind
        'high-probability'
    """

    _rate = "11 sqrt(n T ln(N/delta)), high probability"
    _source = "Bartlett et al. (2008); tuning and constants derived for Hannan"
    _kind = "high-probability"

    def __init__(
        self,
        domain: Domain,
        *,
        horizon: int | None = None,
        delta: float = 0.05,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        tuning: Tuning = "theory",
        seed: int | None = None,
    ) -> None:
        super().__init__(bounded(domain, "GeometricHedgeP"), horizon, feedback_range, tuning)
        self._delta = checks.fraction("delta", delta)
        self._start_on_set(domain, seed, bonuses=True)

    def _epoch(self, rounds: int, delta: float) -> Epoch:
        logarithm = math.log((self._count + 3) / delta)
        eta = math.sqrt(3 * logarithm / ((4 * self._leverage + 6 * self._rank) * rounds))
        gamma = min(1.0, 2 * eta * self._leverage)
        settings = eta * self._boost, gamma / self._boost, eta / self._boost
        regret = 6 * logarithm / eta + math.sqrt(2 * rounds * logarithm) + logarithm
        return Epoch(settings, regret + self._gap * rounds)

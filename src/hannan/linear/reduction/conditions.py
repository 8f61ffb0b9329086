"""Testing a reduction's three parts against the conditions of Rakhlin's slides."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hannan.convex.step_size import FIXED
from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, norm
from hannan.core.errors import HannanError
from hannan.core.random import resolve_seed
from hannan.geometry.solvers.linalg import row_norms
from hannan.linear.reduction.learner import BanditReduction
from hannan.linear.reduction.parts import (
    checked_bound,
    checked_estimate,
    checked_outcomes,
    checked_sample,
)

_ROUNDING = 1e-7
_STANDARD_ERRORS = 5  # of benefit of the doubt, where plays are drawn rather than listed
_LOSSES_PER_STATE = 6
_ROWS = {  # each constant's condition, and what it is
    "outside": ("plays", "chance of a play outside the domain"),
    "bias": ("estimate", "bias of the estimate"),
    "stability": ("(A)", "a step's regret over eta |h|*^2"),
    "b": ("(B)", "b, the mean play's drift from x"),
    "B": ("(C)", "B, the estimate's largest error"),
    "variance_ratio": ("(D)", "variance over its bound g(u)"),
    "G": ("(D)", "G, the largest g(x)"),
    "M": ("(E)", "M, the largest |h|*^2"),
    "V": ("(E)", "V, the largest mean of |h|*^2"),
}


@dataclass(frozen=True, kw_only=True)
class ReductionCheck:
    """What `check_reduction` found. Print it for a table; it is true if it `passed`.

    Attributes:
        constants: The largest value seen of each quantity, for losses of size 1: "outside", "bias",
            "stability", "b", "B", "variance_ratio", "G", "M" and "V".
        limits: The most that each may be.
        exact: Whether means were taken over all the sampler's `outcomes`, rather than over draws.

    Examples:
        >>> check = hn.check_reduction(hn.AbernethyRakhlin(hn.Simplex(3), horizon=1000), states=6)
        >>> check.failures, check.exact
        ([], True)
    """

    constants: dict[str, float]
    limits: dict[str, float]
    exact: bool

    def _holds(self, name: str) -> bool:
        return self.constants[name] <= self.limits[name] + _ROUNDING

    @property
    def failures(self) -> list[str]:
        """The conditions that fail, among "plays", "estimate" and "(A)" to "(E)"."""
        return list(dict.fromkeys(row[0] for name, row in _ROWS.items() if not self._holds(name)))

    @property
    def passed(self) -> bool:
        """Whether every condition held wherever it was tried."""
        return not self.failures

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        lines = [f"{'':46}{'found':>10}{'limit':>10}"]
        for name, (condition, meaning) in _ROWS.items():
            found, verdict = round(self.constants[name], 7), "ok" if self._holds(name) else "FAILS"
            lines.append(
                f"{condition:10}{meaning:36}{found:10.4g}{self.limits[name]:10.4g}  {verdict}"
            )
        return "\n".join(lines)


def check_reduction(
    reduction: BanditReduction, *, states: int = 60, draws: int = 500, seed: int | None = 0
) -> ReductionCheck:
    """Test a reduction's parts against conditions (A) to (E), and report the constants found.

    It tries points x from the centre to the far edge of the learner's reach, the largest losses
    that `feedback_range` allows, and extreme comparators. A failure is a counterexample, but a pass
    is evidence and not a proof: the true constants may be larger.

    The slides ask only for orders of growth in T of b, B, G, M and V. Their limits here are
    10 n / sqrt(T), 10 sqrt(n T), 10 n, 10 n^2 sqrt(T) and 10 n^2.

    Args:
        reduction: It needs a `horizon`, a bounded domain and a fixed `eta`. It is left unchanged.
        states: How many points x to try.
        draws: How many plays to draw at each, if the sampler lists no `outcomes`.
        seed: Fixes the points, losses and draws.

    Examples:
        >>> hn.check_reduction(hn.AbernethyRakhlin(hn.Simplex(3), horizon=1000), states=6).passed
        True
    """
    if not isinstance(reduction, BanditReduction):
        raise HannanError(f"check_reduction takes a BanditReduction, not {reduction!r}")
    trial = _Trial(reduction, checks.count("draws", draws, 2), resolve_seed(seed))
    if (rounds := reduction._horizon) is None or trial.learner._state.steps.rule != FIXED:
        raise HannanError("the conditions are for a reduction with a horizon and a fixed eta")
    if math.isinf(trial.domain._radius):
        raise HannanError("the conditions are for a bounded domain; give a ConvexSet its radius")
    constants = dict.fromkeys(_ROWS, 0.0)
    # Most points lie where x still moves; the rest, ever nearer the boundary.
    states = checks.count("states", states)
    far = states // 3
    farthest = max(10 * trial.eta * rounds, 100)
    for pull in (0.0, *np.geomspace(0.1, 20, states - far - 1), *np.geomspace(farthest, 30, far)):
        for name, value in trial.at(pull):
            constants[name] = max(constants[name], float(np.nan_to_num(value, nan=math.inf)))
    n, root = trial.domain.dimension, math.sqrt(rounds)
    limits = {"outside": 0.0, "bias": 0.0, "stability": 1.0, "variance_ratio": 1.0}
    orders = {"b": n / root, "B": math.sqrt(n) * root, "G": n, "M": n * n * root, "V": n * n}
    limits |= {name: 10.0 * order for name, order in orders.items()}
    return ReductionCheck(constants=constants, limits=limits, exact=trial.exact)


class _Trial:
    """Measures the conditions at one point after another. Losses are scaled to size 1."""

    def __init__(self, reduction: BanditReduction, draws: int, seed: int) -> None:
        self.learner, self.sampler = reduction.learner, reduction.sampler
        self.estimator, self.domain = reduction.estimator, self.learner.domain
        shift, unit = reduction._state.shift, reduction._state.unit
        ends = reduction.feedback_range or (-1.0, 1.0)
        self.low, self.high = ((end - shift) / unit for end in ends)
        self.eta, self.alpha = reduction.eta * unit, reduction.alpha
        self.draws, self.rng, self.exact = draws, np.random.default_rng(seed), True

    def at(self, pull: float) -> Iterator[tuple[str, float]]:
        """Each quantity's values at one point, to which summed losses of size `pull` lead."""
        heading = self.rng.permutation(self._directions())[0]
        theta = pull * heading / (norm(heading) or 1.0) / (self.domain._radius or 1.0)
        x = self._leader(theta, self.domain._center)
        plays, chances = self._plays(x)
        yield "outside", float(chances @ [not self.domain.contains(play) for play in plays])
        directions = np.vstack([x - self.domain._center, self._directions()])
        comparators = np.array([self.domain.minimize(d) for d in (*directions, *-directions)])
        slope, offset = checked_bound(self.estimator, x)
        bounds, gaps = comparators @ slope + offset, x - comparators
        yield "G", float(slope @ x + offset)
        metric = _inverse(self.learner._penalty.hessian(x))
        for f, level in self._losses(directions):
            losses = plays @ f + level
            rounds = zip(plays, losses.tolist(), strict=True)
            estimates = np.array([checked_estimate(self.estimator, x, *seen) for seen in rounds])
            yield "b", float(abs((chances @ plays - x) @ f) - self._doubt(np.var(losses)))
            yield from self._errors((f - estimates) @ gaps.T, chances, bounds)
            fed = estimates - self.alpha * slope
            squares = ((fed @ metric) * fed).sum(axis=1)
            yield from (("M", squares.max()), ("V", chances @ squares))
            for k in {np.argmax(squares), self.rng.integers(len(fed))}:
                if squares[k] > 0:
                    yield "stability", self._step_regret(theta, x, fed[k]) / (self.eta * squares[k])

    def _errors(
        self, errors: Matrix, chances: Vector, bounds: Vector
    ) -> Iterator[tuple[str, float]]:
        """`errors` has a row for each play and a column for each comparator."""
        means = chances @ errors
        squares = np.square(errors - means)
        variances = chances @ squares
        yield "B", errors.max()
        # Draws may miss a rare large error, and only the claimed variance knows of it.
        yield "bias", np.max(np.abs(means) - self._doubt(np.maximum(variances, bounds)))
        surely = variances - self._doubt(np.var(squares, axis=0))
        yield "variance_ratio", np.max(surely / np.maximum(bounds, _ROUNDING))

    def _doubt(self, variance: Vector | np.floating) -> Vector:
        return (0 if self.exact else _STANDARD_ERRORS) * np.sqrt(np.asarray(variance) / self.draws)

    def _directions(self) -> Matrix:
        """Random, sparse and constant ones: extremes lie along such in symmetric bodies."""
        n, rng = self.domain.dimension, self.rng
        axes = np.arange(n) == rng.integers(n, size=(3, 1))
        patterns = [rng.choice(entries, (2, n)) for entries in ([-1, 1], [0, 1])]
        return np.vstack(
            [rng.normal(size=(3, n)), axes, *patterns, np.ones(n), self.domain._center]
        )

    def _losses(self, directions: Matrix) -> list[tuple[Vector, float]]:
        """Loss vectors along some of the directions, as large as fit, and their constant terms."""
        both = self.rng.permutation(np.vstack([directions, -directions]))
        least, most = self.domain._lowest(both), -self.domain._lowest(-both)
        # Across a flat domain a direction costs nothing, and its scale would be 1 over rounding.
        rounding = 1e-9 * row_norms(both) * (self.domain._radius + norm(self.domain._center))
        losses = []
        for f, bottom, top, noise in zip(both, least, most, rounding, strict=True):
            if self.low == -self.high and max(top, -bottom) > noise:
                losses.append((f * (self.high / max(top, -bottom)), 0.0))
            elif self.low != -self.high and top - bottom > noise:
                scale = (self.high - self.low) / (top - bottom)
                losses.append((f * scale, self.low - scale * bottom))
        # The least loss leaves the learner little but the bias, which is the hardest case for (A).
        levels = [0.0] if self.low == -self.high else [self.low, self.high]
        return losses[:_LOSSES_PER_STATE] + [(0 * both[0], level) for level in levels]

    def _plays(self, x: Vector) -> tuple[Matrix, Vector]:
        if (listed := checked_outcomes(self.sampler, x)) is not None:
            return listed
        self.exact = False
        plays = [checked_sample(self.sampler, x, self.rng) for _ in range(self.draws)]
        return np.array(plays), np.full(self.draws, 1 / self.draws)

    def _leader(self, theta: Vector, near: Vector) -> Vector:
        self.learner._state.mirror.solve(theta, 1.0, x := near.copy())
        return x

    def _step_regret(self, theta: Vector, x: Vector, fed: Vector) -> float:
        """One round's share of FTRL's regret: h @ (x - the leader), averaged along its step."""
        nodes, weights = np.polynomial.legendre.leggauss(3)
        leaders = [self._leader(theta + (1 + node) / 2 * self.eta * fed, x) for node in nodes]
        rounding = _ROUNDING * norm(fed) * self.domain._radius
        return float(weights @ ((x - np.array(leaders)) @ fed)) / 2 - rounding


def _inverse(hessian: Matrix) -> Matrix:
    """Balanced first, as near a boundary its entries differ by many orders of magnitude."""
    units = np.sqrt(np.where(hessian.diagonal() > 0, hessian.diagonal(), 1.0))
    scale = np.outer(units, units)
    return np.asarray(np.linalg.pinv(hessian / scale, 1e-13, hermitian=True) / scale)

"""`PathLearner`'s rule for total feedback: Thompson sampling on a filter of the log-means."""

import math
from typing import Any

import numpy as np

from hannan.core.arrays import Integers, Matrix, Scratch, Vector, assign, constant, dot
from hannan.core.jit.state import State, with_zeros
from hannan.geometry.solvers.linalg import add_scaled, cholesky, multiply
from hannan.linear.paths.router_state import SPIKE, PositiveRouterState

# A round takes time in proportion to the square of the number of edges.
MOST_EDGES = 1_000
# First guesses at the variance of a cost about its mean, and at one log-mean's own deviation.
_FIRST_NOISE, _OWN_DOUBT = 2.25, 0.3
_DRAW_WIDTH = 0.9
# A log-mean's variance grows each round by the less of this, and this share of the noise.
_DRIFT, _DRIFT_PER_NOISE = 1e-4, 1e-3
_MOST_VARIANCE = 4.0
_NOISE_KEPT = 0.995
# One round can lower a path's mean to this share at most; and no mean is further from the typical
# cost than this, in logarithms.
_STEEPEST_FALL, _LOG_RANGE = 0.2, 20.0


class LogMeans(State):
    """A normal belief about the edges' log-means, centred on `logs`, with covariance root root'."""

    logs: Vector
    root: Matrix
    along: Scratch[Vector]
    shift: Scratch[Vector]
    spare: Scratch[Matrix]

    def variance(self, j: int) -> float:
        return dot(self.root[j], self.root[j])

    def correct(self, surprise: float, slope: float, noise: float) -> float:
        """An extended Kalman step in Potter's form, which returns its gain.

        The forecast of a total has the gradient h in `logs`, with `along` = root' h and `slope` the
        sum of h. The step is taken in logarithms, so that it would be exact for a single edge.
        """
        doubt = dot(self.along, self.along)
        gain = doubt / (doubt + noise)
        multiply(self.root, self.along, self.shift)
        step = math.log(max(_STEEPEST_FALL, 1 + gain * surprise / slope))
        add_scaled(self.logs, step * slope / doubt, self.shift)
        shrink = -1 / (doubt + noise + math.sqrt(noise * (doubt + noise)))
        for j in range(len(self.root)):
            add_scaled(self.root[j], shrink * self.shift[j], self.along)
        return gain

    def loosen(self, variance: float) -> None:
        n = len(self.root)
        for i in range(n):
            for j in range(n):
                self.spare[i, j] = dot(self.root[i], self.root[j]) if j <= i else 0.0
            if self.spare[i, i] < _MOST_VARIANCE:
                self.spare[i, i] += variance
        cholesky(self.spare, n)
        for i in range(n):
            assign(self.root[i], self.spare[i])


class TotalRuleState(PositiveRouterState):
    """Edge e has the row `places[e]` in the `belief`. The path heard last was `previous`."""

    belief: LogMeans
    places: Integers
    previous: Vector
    previous_total: float = 0.0
    noise_sum: float = _FIRST_NOISE
    doubts: Scratch[Vector]

    def choose(self) -> None:
        belief = self.belief
        self.random.normals(belief.along)
        multiply(belief.root, belief.along, belief.shift)
        for e in range(len(self.places)):
            j = self.places[e]
            self.indices[e] = math.exp(belief.logs[j] + _DRAW_WIDTH * belief.shift[j])
        self.play_cheapest()

    def learn_path(self, path: Vector, loss: float, age: int) -> None:
        if math.isfinite(loss):
            self.gauge(loss / path.sum(), path.sum())
            loss = max(loss - self.lift * path.sum(), 0.0)
        # Until some cost is positive there is no unit, and nothing to improve on.
        if self.heard == 0 and loss > 0:
            self.belief.logs[:] = math.log(loss / path.sum())
        if loss > 0 or (loss == 0 and self.heard > 0):
            self.learn_total(path, loss)
        self.next_round(age)
        # Loosening takes cubic time, so it is saved up.
        period = max(32, len(self.belief.logs) // 2)
        if self.rounds % period == 0:
            self.belief.loosen(period * min(_DRIFT, _DRIFT_PER_NOISE * self.noise()))

    def restart(self) -> None:
        self.restart_pooled(_FIRST_NOISE)
        self.previous[:] = 0.0
        self.belief.loosen(_OWN_DOUBT**2)

    def mean_of(self, path: Vector) -> float:
        total = 0.0
        for e in range(len(path)):
            if path[e] > 0:
                total += path[e] * math.exp(self.belief.logs[self.places[e]])
        return total

    def learn_total(self, path: Vector, cost: float) -> None:
        belief, noise, hops, mean = self.belief, self.noise(), path.sum(), self.mean_of(path)
        forecast, slope, fresh = self.forecast(path, mean)
        total = min(cost, SPIKE * mean * max(forecast, 1.0))
        self.count(total / hops)
        add_scaled(self.alarms, (cost - total) / hops, path)
        surprise = total / mean - forecast
        unexplained = 1 - belief.correct(surprise, slope, noise * fresh)
        middle = math.log(self.typical)
        for j in range(len(belief.logs)):
            belief.logs[j] = min(max(belief.logs[j], middle - _LOG_RANGE), middle + _LOG_RANGE)
        self.share_out(path, total, surprise, forecast)

        after = self.mean_of(path)
        seen = unexplained * (surprise * mean / max(mean, after)) ** 2 / fresh
        self.noise_sum = _NOISE_KEPT * self.noise_sum + unexplained * min(seen, 9 * noise)
        self.noise_weight = _NOISE_KEPT * self.noise_weight + unexplained
        if dot(path, self.previous) == dot(path, path) == dot(self.previous, self.previous):
            self.pair((total - mean) / after, (self.previous_total - mean) / after)
        assign(self.previous, path)
        self.previous_total = total

    def forecast(self, path: Vector, mean: float) -> tuple[float, float, float]:
        """The total, its slope in the log-means and its variance over the noise, in `mean`s.

        Each edge's part is left in `indices`, and the variance of that part in `doubts`.
        """
        belief, hops = self.belief, path.sum()
        forecast = slope = fresh = 0.0
        belief.along[:] = 0.0
        for e in range(len(path)):
            self.indices[e] = self.doubts[e] = 0.0
            if path[e] > 0:
                j, echo = self.places[e], self.echo[e]
                own = path[e] * (1 - echo) * math.exp(belief.logs[j]) / mean
                self.indices[e] = path[e] * echo * self.latest[e] / mean + own
                self.doubts[e] = (1 - echo**2) * self.noise() + (1 - echo) ** 2 * belief.variance(j)
                add_scaled(belief.along, own, belief.root[j])
                forecast += self.indices[e]
                slope += own
                fresh += (1 - echo**2) * (path[e] / hops) ** 2
        return forecast, slope, fresh

    def share_out(self, path: Vector, total: float, surprise: float, forecast: float) -> None:
        """Guess what each edge cost. The most doubtful take most of the surprise."""
        parts, per_doubt = self.indices, surprise / self.doubts.sum()
        least = 0.1 * (1 + surprise / forecast)
        for e in range(len(path)):
            parts[e] = max(parts[e] + per_doubt * self.doubts[e], least * parts[e])
        whole = parts.sum()
        for e in range(len(path)):
            if path[e] > 0:
                self.record(e, total * (parts[e] / whole) / path[e] if whole > 0 else 0.0)


def first_fields(n: int, usable: Integers) -> dict[str, Any]:
    """Most of the first doubt is common to all edges, so that one total sets their scale."""
    size, places = len(usable), np.zeros(n, np.int64)
    places[usable] = range(size)
    root = _OWN_DOUBT * np.eye(size) + 1 / math.sqrt(size)
    belief = with_zeros(LogMeans, size, root=root, spare=np.zeros((size, size)))
    return {"belief": belief, "places": constant(places)}

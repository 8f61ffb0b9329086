"""Optimism for shortest paths, on traces of any unit, with heavy tails and lasting spells."""

import math

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Scratch, Vector
from hannan.geometry.paths import Paths, as_paths
from hannan.linear.paths.path_hedge import FEEDBACKS, PathFeedback
from hannan.linear.paths.router import Router
from hannan.linear.paths.router_state import TIE_BREAK, RouterState

# Like the second term of an empirical Bernstein bound, an edge is forgiven its worst loss a slowly
# growing number of times. Otherwise one early spike could ban the best edge for good.
_FORGIVENESS = 5.0
# In sharing out a total: the least doubt about an edge, and the doubt about an untried one, as
# multiples of a typical edge's cost.
_LEAST_DOUBT, _UNTRIED_DOUBT = 0.3, 2.0


class OptimismState(RouterState):
    """An untried edge is taken to cost the `floor`. Only sizes are measured from the `lift`.

    The deviations' relative size (`noise`) and their persistence are pooled over all edges, as no
    single one is heard often enough.
    """

    exploration: float
    means: Vector
    weights: Vector
    largest: Vector
    counts: Integers
    heard_in: Integers
    least: float = 0.0
    noise_sum: float = 1.0
    noise_count: int = 1

    def forecast(self, e: int, echo: float) -> float:
        return self.means[e] + echo * (self.latest[e] - self.means[e])  # type: ignore[no-any-return]

    def size(self, cost: float) -> float:
        return max(cost - self.floor - self.lift, 0.0)

    def restart(self) -> None:
        self.noise_sum, self.noise_count = 1.0, 1

    def noise(self) -> float:
        return math.sqrt(self.noise_sum / self.noise_count)

    def choose(self) -> None:
        width = self.noise() * math.sqrt(self.exploration * math.log(self.rounds + 1))
        forgiven = _FORGIVENESS * self.exploration * math.log1p(self.rounds / len(self.point))
        size = abs(self.typical) + abs(self.floor)
        jitter = TIE_BREAK * (size if size > 0 else 1.0)
        fresh = self.persistence() ** self.lag
        for e in range(len(self.point)):
            index, echo = self.floor, fresh * self.echo[e]
            if self.counts[e] > 0:
                doubt = width * self.size(self.means[e]) / math.sqrt(self.weights[e])
                doubt += forgiven * (self.largest[e] - self.least) / self.weights[e]
                index = max(index + self.lift, self.forecast(e, echo) - doubt * (1 - abs(echo)))
            self.indices[e] = index + jitter * (1 + self.random.uniform())
        self.graph.minimize(self.indices, self.point)

    def learn_edge(self, e: int, loss: float, weight: float) -> None:
        self.least = min(self.least, loss) if self.heard > 0 else loss
        self.largest[e] = max(self.largest[e], loss) if self.counts[e] > 0 else loss
        self.count(loss)
        before = self.means[e]
        self.weights[e] += weight
        self.means[e] += (loss - before) * (weight / self.weights[e])
        size = self.size(self.means[e])
        if self.counts[e] > 0 and size > TIE_BREAK * abs(before):
            now, last = (loss - before) / size, (self.latest[e] - before) / size
            self.noise_sum += now * now * (1 - weight / self.weights[e])
            self.noise_count += 1
            if self.counts[e] > 1 and self.heard_in[e] == self.rounds - 1:
                self.pair(now, last)
        self.latest[e], self.echo[e], self.heard_in[e] = loss, 1.0, self.rounds
        self.counts[e] += 1


class EdgeOptimismState(OptimismState):
    hears_all: bool

    def learn_path(self, path: Vector, loss: Vector, age: int) -> None:
        for e in range(len(loss)):
            if (self.hears_all or path[e] > 0) and math.isfinite(loss[e]):
                self.gauge(loss[e], 1.0)
                self.learn_edge(e, loss[e], 1.0)
        self.next_round(age)


class TotalOptimismState(OptimismState):
    """Shares a total's surprise among its edges by their variances, as a Kalman filter would."""

    variances: Scratch[Vector]

    def variance(self, e: int, unit: float) -> float:
        if self.counts[e] == 0:
            return _UNTRIED_DOUBT**2
        size = self.noise() * (self.size(self.means[e]) / unit + _LEAST_DOUBT)
        unknown = (1 - abs(self.echo[e])) ** 2 / self.weights[e] + 1 - self.echo[e] ** 2
        return size * size * (unknown + TIE_BREAK)  # type: ignore[no-any-return]

    def learn_path(self, path: Vector, loss: float, age: int) -> None:
        if not math.isnan(loss):
            self.share_out(path, loss)
        self.next_round(age)

    def share_out(self, path: Vector, loss: float) -> None:
        even = loss / path.sum()
        self.gauge(even, path.sum())
        usual = self.typical if self.heard > 0 else even
        unit = self.size(usual) if self.size(usual) > 0 else 1.0
        surprise, spread = loss, 0.0
        for e in range(len(path)):
            if path[e] > 0:
                self.indices[e] = self.forecast(e, self.echo[e]) if self.counts[e] > 0 else usual
                self.variances[e] = self.variance(e, unit)
                surprise -= path[e] * self.indices[e]
                spread += path[e] ** 2 * self.variances[e]
        for e in range(len(path)):
            if path[e] > 0:
                share = path[e] * self.variances[e] / spread
                guess = max(self.floor + self.lift, self.indices[e] + share * surprise)
                self.learn_edge(e, guess, share * path[e])


class PathUCB(Router):
    """Plays the shortest path under an optimistic forecast of each edge's loss.

    The confidence width is measured from the data, in proportion to each edge's mean, so no range
    is needed and the unit does not matter. Where losses come in spells, the forecast leans towards
    the latest one. An edge that had one spike is tried again in time. There is no guarantee.
    `PathLearner` usually pays less, but this also takes negative losses and rewards.

    It adapts CombUCB1, from Kveton, Wen, Ashkan and Szepesvari, "Tight regret bounds for stochastic
    combinatorial semi-bandits" (AISTATS 2015, arXiv:1410.0949).

    Args:
        paths: The graph.
        feedback: "edge": `update(losses)` reads the losses of the edges played. "total":
            `update(loss=)` takes their sum. "full": `update(losses)` reads every edge's loss, so
            nothing needs exploring.
        exploration: An edge heard n times in t rounds is made cheaper by its standard deviation
            times sqrt(exploration * ln t / n), and by a like allowance for its worst loss.
        feedback_range: The range of one edge's loss, if you want it enforced. An untried edge is
            taken to cost its lower end; without one, 0, or no more than any loss heard.
        seed: Fixes how ties are broken.

    Examples:
        >>> paths = hn.Paths([("A", "B"), ("B", "C"), ("A", "C")], "A", "C")
        >>> router = hn.PathUCB(paths, seed=0)
        >>> for _ in range(20):
        ...     path = router.act()
        ...     router.update([20, 25, 90])
        >>> paths.nodes(router.act())
        ['A', 'B', 'C']
    """

    _rate = "none; made for real traces"

    def __init__(
        self,
        paths: Paths,
        *,
        feedback: PathFeedback = "edge",
        exploration: float = 0.05,
        feedback_range: checks.Range | None = None,
        seed: int | None = None,
    ) -> None:
        checks.one_of("feedback", feedback, FEEDBACKS)
        super().__init__(as_paths(paths, "PathUCB"), feedback_range, feedback)
        exploration = checks.number("exploration", exploration, 0.0)
        fields = {
            "counts": np.zeros(paths.dimension, np.int64),
            "heard_in": np.zeros(paths.dimension, np.int64),
            "exploration": 0.0 if feedback == "full" else exploration,
            "floor": self.feedback_range[0] if self.feedback_range else 0.0,
        }
        if feedback == "total":
            self._start(TotalOptimismState, seed, **fields)
        else:
            self._start(EdgeOptimismState, seed, **fields, hears_all=feedback == "full")

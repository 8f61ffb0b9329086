"""Exponential weights over all the paths of a graph, under each kind of feedback."""

import math
from typing import Any, Literal, get_args

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector, constant
from hannan.core.guarantee import Guarantee
from hannan.geometry.graph import Graph, cover, most_hops, tails
from hannan.geometry.paths import Paths, as_paths
from hannan.geometry.solvers.spanner import find_spanner
from hannan.linear.tuned import (
    CHANCE,
    INFORMED,
    Epoch,
    TunedBandit,
    TunedState,
    Tuning,
    walk_fields,
)

PathFeedback = Literal["edge", "total", "full"]
FEEDBACKS = get_args(PathFeedback)

_ETA, _GAMMA, _BETA = range(3)


class WalkState(TunedState):
    """It has a score for each arc of the `graph`. `arcs[:length]` is the path played."""

    graph: Graph
    arcs: Integers
    length: int = 0

    def play(self, steps: Vector) -> None:
        self.length = self.graph.draw(0, steps, self.random, self.arcs, 0)
        self.graph.count_uses(self.arcs, self.length, self.point)

    def negate_played(self, note: Vector) -> None:
        for a in self.arcs[: self.length]:
            note[a] = -note[a]


class PathWeightsState(WalkState):
    """A path's weight is exp(eta * its arcs' `scores`)."""

    steps: Vector

    def weigh(self) -> None:
        self.graph.weigh(self.scores, self.epochs.setting(_ETA), self.steps)


class FullState(PathWeightsState):
    def choose(self) -> None:
        self.weigh()
        self.play(self.steps)

    def write_note(self, note: Vector) -> None:
        """It hears every loss, whatever it played."""

    def credit(self, note: Vector, loss: Vector) -> None:
        for a in range(len(self.scores)):
            self.scores[a] -= loss[self.graph.edge[a]] / self.unit


class EdgeState(PathWeightsState):
    """An edge's gain is (`high` - loss) / `unit`.

    The proof needs paths of equal length, so arc a is followed by `padding[a]` edges of no loss.
    They are used exactly when it is, so their scores are kept in its own. A note holds each arc's
    chance of being played, negated for those that were.
    """

    high: float
    padding: Vector
    cover_flow: Vector
    cover_steps: Vector

    def choose(self) -> None:
        self.weigh()
        if self.random.uniform() < self.epochs.setting(_GAMMA):
            self.play(self.cover_steps)
        else:
            self.play(self.steps)

    def write_note(self, note: Vector) -> None:
        gamma = self.epochs.setting(_GAMMA)
        self.graph.spread(self.steps, note)
        for a in range(len(note)):
            note[a] = (1 - gamma) * note[a] + gamma * self.cover_flow[a]
        self.negate_played(note)

    def credit(self, note: Vector, loss: Vector) -> None:
        beta, scores = self.epochs.setting(_BETA), self.scores
        for a in range(len(note)):
            scores[a] += (1 + self.padding[a]) * beta / abs(note[a])
        for a in range(len(note)):
            if note[a] < 0:
                gain = (1 + self.padding[a]) * self.high - self.centred(loss[self.graph.edge[a]])
                scores[a] -= gain / self.unit / note[a]


class TotalState(PathWeightsState):
    """Row j of `spanner` lists the arcs of a spanner path, and then -1."""

    spanner: Integers
    arc_sums: Integers
    duals: Matrix

    def choose(self) -> None:
        if self.stale:
            self.weigh()
            self.stale = False
        if self.random.uniform() >= self.epochs.setting(_GAMMA):
            self.play(self.steps)
            return
        self.length = 0
        for a in self.spanner[self.random.below(len(self.spanner))]:
            if a >= 0:
                self.arcs[self.length] = a
                self.length += 1
        self.graph.count_uses(self.arcs, self.length, self.point)

    def played_row(self) -> int:
        """Which spanner path was played, whether by exploring or by weight; -1 for none."""
        arc_sum = 0
        for i in range(self.length):
            arc_sum += self.arcs[i]
        for j in range(len(self.spanner)):
            if self.arc_sums[j] == arc_sum:
                same = 0
                while same < self.length and self.spanner[j, same] == self.arcs[same]:
                    same += 1
                if same == self.length:
                    return j
        return -1

    def write_note(self, note: Vector) -> None:
        note[INFORMED] = j = self.played_row()
        if j >= 0:
            gamma = self.epochs.setting(_GAMMA)
            by_weight = 1 - gamma
            for i in range(self.length):
                by_weight *= self.steps[self.arcs[i]]
            note[CHANCE] = by_weight + gamma / len(self.spanner)

    def credit(self, note: Vector, loss: float) -> None:
        if note[INFORMED] >= 0:
            duals, estimate = self.duals[int(note[INFORMED])], self.scaled(loss) / note[CHANCE]
            for a in range(len(self.scores)):
                self.scores[a] -= estimate * duals[self.graph.edge[a]]
            self.stale = True


class PathHedge(TunedBandit):
    """Exponential weights over every path, at a cost per round that is linear in the edges.

    A path's weight is the product of its edges' weights, so dynamic programming draws one without
    listing them. From Gyorgy, Linder, Lugosi and Ottucsak, "The on-line shortest path problem
    under partial monitoring" (JMLR 2007, arXiv:0704.1020).

    Args:
        paths: The graph.
        feedback: "edge": `update(losses)` reads the losses of the edges played. "total":
            `update(loss=)` takes their sum. "full": `update(losses)` reads every edge's loss, and
            the learner is Hedge over the paths.
        horizon: The number of rounds to tune for. Without it, epochs double in length.
        delta: The probability that the guarantee fails, under "edge" and "total" feedback.
        feedback_range: The range of one edge's loss.
        tuning: "theory", or "practical", which learns faster and has no guarantee.
        seed: Fixes the random draws.

    Examples:
        >>> paths = hn.Paths([("A", "B"), ("B", "C"), ("A", "C")], "A", "C")
        >>> learner = hn.PathHedge(paths, horizon=5000, seed=0)
        >>> paths.nodes(np.median(learner.run([[0.1, 0.1, 0.9]] * 5000), axis=0))
        ['A', 'B', 'C']
    """

    _rate = "sqrt(T) per edge, T^(2/3) from totals, high probability"

    def __init__(
        self,
        paths: Paths,
        *,
        feedback: PathFeedback = "edge",
        horizon: int | None = None,
        delta: float = 0.05,
        feedback_range: checks.Range | None = (0.0, 1.0),
        tuning: Tuning = "theory",
        seed: int | None = None,
    ) -> None:
        checks.one_of("feedback", feedback, FEEDBACKS)
        super().__init__(as_paths(paths, "PathHedge"), horizon, feedback_range, tuning, feedback)
        self._delta = checks.fraction("delta", delta)
        self._hops, self._log_paths = paths.max_hops, math.log(paths.count)
        graph, paper = paths._new_state(), "Gyorgy, Linder, Lugosi and Ottucsak (2007)"
        self._kind = "expected" if feedback == "full" else "high-probability"
        if feedback == "edge":
            self._source = f"{paper}; constants rederived for Hannan"
            self._start(EdgeState, seed, **walk_fields(paths), **self._edge_fields(graph))
        elif feedback == "total":
            self._source = f"{paper}; tuning and constants derived for Hannan"
            self._start(TotalState, seed, **walk_fields(paths), **self._total_fields(paths))
        else:
            self._source = "Hedge over the paths, by Hoeffding's lemma"
            low, high = self._total_range or (0.0, paths.max_hops)
            self._start(FullState, seed, **walk_fields(paths), unit=high - low)

    def _edge_fields(self, graph: Graph) -> dict[str, Any]:
        tail, longest = tails(graph), most_hops(graph)
        padding = longest[tail] - 1.0 - longest[graph.head]
        low, high = self.feedback_range or (0.0, 1.0)
        if padding.any():
            low, high = min(low, 0.0), max(high, 0.0)
        self._padded_edges = float((1 + padding).sum())
        self._covering, flow = cover(graph)
        finds_shift = self.feedback_range is None and not padding.any()
        return {
            "high": high,
            "unit": high - low,
            "padding": constant(padding),
            "cover_flow": constant(flow),
            "cover_steps": constant(flow / np.bincount(tail, flow)[tail]),
            "note": np.zeros(len(flow)),
            # With no range, the first loss is taken for the middle of one.
            "shift": -0.5 * finds_shift,
            "finds_shift": finds_shift,
        }

    def _total_fields(self, paths: Paths) -> dict[str, Any]:
        points, duals, reach = find_spanner(paths)
        self._spread = reach * len(points)
        spanner = np.full((len(points), paths.max_hops), -1, np.int64)
        for row, point in zip(spanner, points, strict=True):
            arcs = paths._arcs_of(point)
            row[: len(arcs)] = arcs
        sums = np.maximum(spanner, 0).sum(axis=1)
        return {"spanner": constant(spanner), "arc_sums": constant(sums), "duals": duals}

    def _guarantee(self, rounds: int, **terms: Any) -> Guarantee | None:
        return super()._guarantee(rounds, measure="regret")

    def _epoch(self, rounds: int, delta: float) -> Epoch:
        if self.feedback == "edge":
            return self._edge_epoch(rounds, delta)
        if self.feedback == "total":
            return self._total_epoch(rounds, delta)
        eta = math.sqrt(8 * self._log_paths / rounds)
        return Epoch((eta * self._boost,), math.sqrt(rounds * self._log_paths / 2))

    def _edge_epoch(self, rounds: int, delta: float) -> Epoch:
        """Where gamma or beta is capped, the bound exceeds any possible regret, and so holds."""
        k, edges, logarithm = self._hops, self._padded_edges, math.log(self._padded_edges / delta)
        gamma = min(0.5, math.sqrt(self._covering * self._log_paths / rounds))
        beta = min(1.0, math.sqrt(k * logarithm / (rounds * edges)))
        eta = gamma / (2 * k * self._covering)
        learning = math.sqrt(4 * k * self._covering * self._log_paths)
        regret = 2 * math.sqrt(k * rounds) * (learning + math.sqrt(edges * logarithm))
        return Epoch((eta * self._boost, gamma / self._boost, beta / self._boost), regret)

    def _total_epoch(self, rounds: int, delta: float) -> Epoch:
        """Azuma's inequality for the plays, Bernstein's for the estimates, and Hedge's own bound.

        Each path's estimate is at most `largest` in size, with second moment at most `variance`.
        """
        gamma = min(1.0, math.cbrt(self._spread**2 * (self._log_paths - math.log(delta)) / rounds))
        eta = math.sqrt(gamma * self._log_paths / rounds) / self._spread
        largest, variance = self._spread / gamma, self._spread**2 / gamma
        once = math.log(3 / delta)
        # A third of delta is shared by the estimates of every path and of the weights' mean.
        each = once + self._log_paths + math.log1p(math.exp(-self._log_paths))
        playing = 2 * gamma * rounds + math.sqrt(2 * rounds * once)
        estimating = math.sqrt(8 * variance * rounds * each) + 4 / 3 * (1 + largest) * each
        squares = variance * rounds + largest * math.sqrt(2 * variance * rounds * once)
        squares += 2 / 3 * largest**2 * once
        regret = playing + estimating + eta * (variance * rounds + squares)
        return Epoch((eta * self._boost, gamma / self._boost), regret)

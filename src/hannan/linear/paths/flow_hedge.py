"""Exponential weights over a graph's paths, at the optimal rate from their totals alone."""

import math

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Scratch, Vector, assign, constant
from hannan.geometry.graph import central_flow, tails
from hannan.geometry.paths import Paths, as_paths
from hannan.linear.paths.path_hedge import WalkState
from hannan.linear.tuned import Epoch, TunedBandit, Tuning, walk_fields

_ETA, _GAMMA, _BONUS = range(3)


class FlowState(WalkState):
    """`scores` are the arcs' estimated losses, less a bonus. `flow` is the mean of the play.

    A note is that flow, negated on the arcs that were played.
    """

    central: Vector
    flow: Vector
    steps: Scratch[Vector]

    def choose(self) -> None:
        graph, flow, gamma = self.graph, self.flow, self.epochs.setting(_GAMMA)
        graph.weigh(self.scores, -self.epochs.setting(_ETA), self.steps)
        graph.spread(self.steps, flow)
        # The flows are mixed, and not the distributions, since the estimate needs a walk.
        for a in range(len(flow)):
            flow[a] += gamma * (self.central[a] - flow[a])
        graph.find_steps(flow, self.steps)
        self.play(self.steps)

    def write_note(self, note: Vector) -> None:
        assign(note, self.flow)
        self.negate_played(note)

    def credit(self, note: Vector, loss: float) -> None:
        first, loss, bonus = self.graph.first, self.scaled(loss), self.epochs.setting(_BONUS)
        for v in range(self.graph.sink()):
            through, visited = 0.0, False
            for a in range(first[v], first[v + 1]):
                through += abs(note[a])
                visited |= note[a] < 0
            at_vertex = (loss * visited - bonus) / through
            for a in range(first[v], first[v + 1]):
                self.scores[a] += (loss * (note[a] < 0) - bonus) / abs(note[a]) - at_vertex


class FlowHedge(TunedBandit):
    """Finds the best path from total losses, with regret of order sqrt(T) against any adversary.

    It keeps exponential weights over every path. From one total it estimates what each turn at
    each node was worth, and it favours the turns that it seldom takes. A round's cost is linear in
    the edges. The algorithm and its proof were derived for Hannan.

    Args:
        paths: The graph.
        horizon: The number of rounds to tune for. Without it, epochs double in length.
        delta: The probability that the guarantee fails.
        feedback_range: The range of one edge's loss. `update(loss=)` takes a path's total.
        tuning: "theory", or "practical", which learns faster and has no guarantee.
        seed: Fixes the random draws.

    Examples:
        >>> paths = hn.Paths([("A", "B"), ("B", "C"), ("A", "C")], "A", "C")
        >>> learner = hn.FlowHedge(paths, horizon=5000, seed=0)
        >>> paths.nodes(np.median(learner.run([[0.1, 0.1, 0.9]] * 5000), axis=0))
        ['A', 'B', 'C']
    """

    _rate = "sqrt(T) from totals, high probability"
    _source = "FlowHedge's bound, derived for Hannan"
    _kind = "high-probability"

    def __init__(
        self,
        paths: Paths,
        *,
        horizon: int | None = None,
        delta: float = 0.05,
        feedback_range: checks.Range | None = (0.0, 1.0),
        tuning: Tuning = "theory",
        seed: int | None = None,
    ) -> None:
        super().__init__(as_paths(paths, "FlowHedge"), horizon, feedback_range, tuning)
        self._delta = checks.fraction("delta", delta)
        self._log_paths, self._log_events = math.log(paths.count), math.log(paths.count + 2)
        graph = paths._new_state()
        central, arcs = central_flow(graph), len(graph.edge)
        at_fork = np.diff(graph.first)[tails(graph)] > 1
        by_arc = paths._new_state()
        by_arc.edge = np.arange(arcs)
        self._longest = -by_arc.least(-1.0 * at_fork / central)
        # With one path both terms are 0, and any tuning will do.
        self._variance = max(self._longest + arcs - len(graph.first) + 1, 1.0)
        own = {"central": constant(central), "flow": central.copy(), "note": np.zeros(arcs)}
        self._start(FlowState, seed, **walk_fields(paths), **own)

    def _epoch(self, rounds: int, delta: float) -> Epoch:
        confidence = self._log_events - math.log(delta)
        entropy = self._log_paths + 2 * confidence
        eta = math.sqrt(entropy / (4 * self._variance * rounds))
        gamma = min(1.0, 2 * eta * self._longest)
        learning = 4 * math.sqrt(self._variance * entropy * rounds)
        settings = eta * self._boost, gamma / self._boost, eta / self._boost
        return Epoch(settings, learning + math.sqrt(2 * rounds * confidence))

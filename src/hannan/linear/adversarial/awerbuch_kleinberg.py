"""Awerbuch and Kleinberg's two algorithms: over a linear oracle, and on a graph."""

import math
from typing import Any, Literal

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Scratch, Vector, assign, constant, softmax
from hannan.core.guarantee import Guarantee
from hannan.geometry.domain import Domain
from hannan.geometry.graph import Graph, entries, tails
from hannan.geometry.paths import as_paths
from hannan.geometry.solvers.spanner import bounded, find_spanner
from hannan.linear.adversarial.perturbed_leader import PerturbedLeader, perturbed_leader
from hannan.linear.tuned import (
    CHANCE,
    INFORMED,
    Epoch,
    TunedBandit,
    TunedState,
    Tuning,
    walk_fields,
)

_PHASE = _GAMMA = 0
_RATE = 1


class PhasesState(TunedState):
    """`scores` adds one loss of each spanner point a phase. `order[:untried]` are still due."""

    leader: PerturbedLeader
    phase_leader: Vector
    order: Integers
    untried: int = 0
    rounds_left: int = 0
    explored: int = -1

    def choose(self) -> None:
        if self.rounds_left == 0:
            rate = self.epochs.setting(_RATE)
            self.leader.choose(self.scores, rate, self.random, self.phase_leader)
            self.rounds_left, self.untried = int(self.epochs.setting(_PHASE)), len(self.order)
        # Dealing one slot a round puts the spanner's points in distinct, uniformly random rounds.
        slot = self.random.below(self.rounds_left)
        if slot < self.untried:
            self.explored = slot
            assign(self.point, self.leader.spanner[self.order[slot]])
        else:
            self.explored = -1
            assign(self.point, self.phase_leader)

    def write_note(self, note: Vector) -> None:
        """It also spends the slot, which a decision that is never answered does not."""
        note[INFORMED], note[CHANCE] = -1.0, 1.0
        if self.explored >= 0:
            note[INFORMED] = j = self.order[self.explored]
            self.untried -= 1
            self.order[self.explored], self.order[self.untried] = self.order[self.untried], j
        self.rounds_left -= 1

    def forget(self) -> None:
        self.scores[:] = 0.0
        self.rounds_left = 0


class VertexHedgesState(TunedState):
    """`scores` estimates the loss of reaching each arc, taking it and going on as usual."""

    graph: Graph
    tail: Integers
    entry: Integers
    steps: Vector
    arcs: Scratch[Integers]
    explored: int = -1

    def choose(self) -> None:
        graph = self.graph
        if self.stale:
            for v in range(graph.sink()):
                start, stop = graph.first[v], graph.first[v + 1]
                softmax(
                    self.scores[start:stop], -self.epochs.setting(_RATE), self.steps[start:stop]
                )
            self.stale = False
        self.explored, onward, length = -1, 0, 0
        if self.random.uniform() < self.epochs.setting(_GAMMA):
            self.explored = arc = self.random.below(len(self.scores))
            onward = graph.head[arc]
            while arc >= 0:
                self.arcs[length] = arc
                length += 1
                arc = self.entry[self.tail[arc]]
        length = graph.draw(onward, self.steps, self.random, self.arcs, length)
        graph.count_uses(self.arcs, length, self.point)

    def write_note(self, note: Vector) -> None:
        note[INFORMED], note[CHANCE] = self.explored, self.epochs.setting(_GAMMA) / len(self.scores)


class AwerbuchKleinberg(TunedBandit):
    """Learns only in rounds set aside for exploring, and follows what it has learnt in the rest.

    The oracle form cuts time into phases. Each plays every point of a barycentric spanner once,
    and one perturbed leader otherwise. The graph form keeps a Hedge at every node, over the edges
    that leave it, and also withstands adaptive adversaries. From Awerbuch and Kleinberg, "Adaptive
    routing with end-to-end feedback: distributed learning and geometric approaches" (STOC 2004).

    Args:
        domain: Any bounded domain; for the graph form, a `Paths`.
        form: "oracle" or "graph".
        horizon: The number of rounds to tune for. Without it, epochs double in length.
        feedback_range: The range of a decision's loss; on `Paths`, of one edge's.
        tuning: "theory", or "practical", which learns faster and has no guarantee.
        seed: Fixes the random draws.

    Examples:
        >>> paths = hn.Paths([("A", "B"), ("B", "C"), ("A", "C")], "A", "C")
        >>> learner = hn.AwerbuchKleinberg(paths, form="graph", horizon=10_000, seed=0)
        >>> paths.nodes(learner.run([[0.1, 0.1, 0.9]] * 10_000)[-1])
        ['A', 'B', 'C']
    """

    _rate = "6 n^(4/3) T^(2/3), expected"
    _source = "Awerbuch and Kleinberg (2004); tuning and constant derived for Hannan"

    def __init__(
        self,
        domain: Domain,
        *,
        form: Literal["oracle", "graph"] = "oracle",
        horizon: int | None = None,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        tuning: Tuning = "theory",
        seed: int | None = None,
    ) -> None:
        super().__init__(bounded(domain, "AwerbuchKleinberg"), horizon, feedback_range, tuning)
        self._form = checks.one_of("form", form, ("oracle", "graph"))
        (self._start_phases if form == "oracle" else self._start_vertex_hedges)(domain, seed)

    def _start_phases(self, domain: Domain, seed: int | None) -> None:
        spanner = find_spanner(domain)
        self._rank, self._reach = len(spanner.points), spanner.reach
        self._start(
            PhasesState,
            seed,
            scores=np.zeros(self._rank),
            leader=perturbed_leader(domain, spanner),
            order=np.arange(self._rank, dtype=np.int64),
        )

    def _start_vertex_hedges(self, domain: Domain, seed: int | None) -> None:
        paths = as_paths(domain, 'AwerbuchKleinberg(form="graph")')
        graph = paths._new_state()
        self._arcs, self._hops = len(graph.edge), paths.max_hops
        self._log_degree = math.log(np.diff(graph.first).max())
        tail, entry = constant(tails(graph)), constant(entries(graph))
        self._start(VertexHedgesState, seed, **walk_fields(paths), tail=tail, entry=entry)

    def _epoch(self, rounds: int, delta: float) -> Epoch:
        return self._phases_epoch(rounds) if self._form == "oracle" else self._graph_epoch(rounds)

    def _phases_epoch(self, rounds: int) -> Epoch:
        n = self._rank
        phase = self._boost * max(n, math.ceil((rounds / (self._reach**2 * n)) ** (1 / 3)))
        rate, phases = self._boost * math.sqrt(phase / (n * rounds)), math.ceil(rounds / phase)
        leading = 2 * self._reach * n * phase * (1 / rate + rate * n * phases)
        return Epoch((phase, rate), leading + 2 * n * phases)

    def _graph_epoch(self, rounds: int) -> Epoch:
        """The bound is for exploring, and the regrets of the Hedges along the comparator's path."""
        exploring = math.cbrt(self._hops**2 * self._arcs * self._log_degree / (4 * rounds))
        gamma = min(1.0, exploring)
        rate = math.sqrt(gamma * self._log_degree / (self._arcs * rounds))
        return Epoch((gamma / self._boost, rate * self._boost), 6 * exploring * rounds)

    def _guarantee(self, rounds: int, **terms: Any) -> Guarantee | None:
        adversary = "oblivious" if self._form == "oracle" else "adaptive"
        return super()._guarantee(rounds, adversary=adversary)

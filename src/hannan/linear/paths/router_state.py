"""The steps of a learner that prices every edge and plays the cheapest path."""

import math
from typing import Any

from hannan.core.arrays import Scratch, Vector, assign, dot
from hannan.core.random import Random
from hannan.geometry.graph import Graph
from hannan.linear.base import BanditState

# Noise of this relative size breaks ties alike in any unit, being far above rounding error.
TIE_BREAK = 1e-9
# A cost above this multiple of the usual one is a spike. It counts in full only for a few rounds.
SPIKE = 5.0

# What remains of an alarm after a round, and of the curiosity about an edge after it is heard.
_ALARM_KEPT, _CURIOSITY_KEPT = 0.7, 0.15
# However steady the costs have been, they are doubted a little, so that a change can be noticed.
_LEAST_NOISE, _MOST_PERSISTENCE = 1e-6, 0.98
# These first rounds show whether all the costs have a large part in common.
_GAUGING_ROUNDS = 16


class RouterState(BanditState):
    """`choose` plays the shortest path under `indices`. `learn_path` skips a cost not finite.

    An edge's cost is its mean, plus the share `echo` of its `latest` deviation from that mean.
    The latest feedback came `lag` rounds late. A note holds the path, and then its number.
    `typical` is the mean of the `heard` costs, for each edge used.

    The rules work in proportions, which a large common part would shrink to nothing. So where all
    paths have `equal_hops`, costs are measured from `lift` above their `floor`. `usual` is the
    mean of the first, `gauged` ones.
    """

    graph: Graph
    random: Random
    latest: Vector
    echo: Vector
    indices: Scratch[Vector]
    rounds: int = 0
    noted: int = 0
    lag: int = 0
    lag_products: float = 0.0
    lag_squares: float = 0.0
    typical: float = 0.0
    heard: int = 0
    equal_hops: bool = False
    floor: float = 0.0
    lift: float = 0.0
    lowest: float = math.inf
    usual: float = 0.0
    gauged: int = 0

    def decide(self, costs: Vector, note: Vector) -> None:
        """Any `costs` that are given serve only to show the edges that are down."""
        self.choose()
        if len(costs):
            self.avoid(costs)
        self.write_note(note)

    def write_note(self, note: Vector) -> None:
        assign(note[:-1], self.point)
        self.noted += 1
        note[-1] = self.noted

    def learn(self, note: Vector, loss: Any) -> None:
        self.learn_path(note[:-1], loss, self.noted - int(note[-1]))

    def overhear(self, play: Vector, loss: Any) -> None:
        self.learn_path(play, loss, 0)

    def learn_path(self, path: Vector, loss: Any, age: int) -> None:
        """Learn from a path that `age` others have followed."""
        raise NotImplementedError

    def cost(self, losses: Vector) -> float:
        """An edge off the path may be down, or not measured."""
        total = dot(losses, self.point)
        if math.isnan(total):
            total = 0.0
            for e in range(len(losses)):
                total += self.point[e] * losses[e] if self.point[e] > 0 else 0.0
        return total

    def avoid(self, costs: Vector) -> None:
        """Choose this round's path again, without the edges whose `costs` are infinite."""
        for e in range(len(costs)):
            if costs[e] == math.inf:
                self.indices[e] = math.inf
        self.graph.minimize(self.indices, self.point)

    def count(self, cost: float) -> None:
        self.heard += 1
        self.typical += (cost - self.typical) / self.heard

    def gauge(self, cost: float, hops: float) -> None:
        """Note the mean `cost` of so many edges. The `lift` is set once, and later only falls."""
        if cost < self.floor:  # sizes near 0 mislead, so overshoot where a lift can undo that
            self.floor = 2 * cost - self.floor if self.equal_hops else cost
        self.lowest = min(self.lowest, cost)
        if self.rounds < _GAUGING_ROUNDS:
            self.gauged += 1
            self.usual += (cost - self.usual) / self.gauged
        elif self.equal_hops and (self.gauged > 0 or cost < self.floor + self.lift):
            # Single edges stray further than the means of several do.
            margin = math.sqrt(hops) * (self.usual - self.lowest)
            lift, size = self.lowest - margin - self.floor, self.usual - self.floor
            lift = lift if lift > size / 2 and margin > TIE_BREAK * size else 0.0
            if lift != self.lift:
                self.restart()
            self.lift, self.gauged = lift, 0

    def restart(self) -> None:
        """Forget what was measured from the last `lift`."""
        raise NotImplementedError

    def pair(self, now: float, before: float) -> None:
        """Count two relative deviations in successive rounds."""
        self.lag_products += now * before
        self.lag_squares += (now * now + before * before) / 2

    def correlation(self) -> float:
        """Of those pairs. The small term keeps mere rounding from passing for a pattern."""
        return self.lag_products / (self.lag_squares + TIE_BREAK)

    def persistence(self) -> float:
        """The share of a deviation that remains a round later."""
        return self.correlation()

    def next_round(self, age: int) -> None:
        self.rounds += 1
        self.lag = age
        persistence = self.persistence()
        for e in range(len(self.echo)):
            faded = self.echo[e] * persistence
            self.echo[e] = faded if abs(faded) > TIE_BREAK else 0.0


class PositiveRouterState(RouterState):
    """For costs of at least 0, whose noise and persistence are pooled over all the edges.

    `alarms` holds what was cut from each edge's spikes, and fades quickly. `curiosity` makes a
    seldom heard edge look ever cheaper, as it may be nothing like the others.
    """

    alarms: Vector
    curiosity: Vector
    noise_sum: float
    noise_weight: float = 1.0

    def noise(self) -> float:
        """The variance of a cost, over the square of its mean."""
        return max(self.noise_sum / self.noise_weight, _LEAST_NOISE)

    def persistence(self) -> float:
        return min(max(self.correlation(), 0.0), _MOST_PERSISTENCE)

    def restart_pooled(self, noise: float) -> None:
        self.heard, self.typical, self.noise_sum, self.noise_weight = 0, 0.0, noise, 1.0
        self.echo[:] = 0.0

    def record(self, e: int, cost: float) -> None:
        self.latest[e], self.echo[e] = cost, 1.0
        self.curiosity[e] *= _CURIOSITY_KEPT if self.curiosity[e] > TIE_BREAK**2 else 0.0

    def play_cheapest(self) -> None:
        """Play, given in `indices` a hopeful guess at each edge's mean."""
        fresh, least = self.persistence() ** self.lag, TIE_BREAK * self.typical
        for e in range(len(self.indices)):
            echo = fresh * self.echo[e]
            hope = self.indices[e] / (1 + self.rounds * self.curiosity[e])
            self.indices[e] = echo * self.latest[e] + (1 - echo) * hope + self.alarms[e]
            self.alarms[e] = _ALARM_KEPT * self.alarms[e] if self.alarms[e] > least else 0.0
        self.graph.minimize(self.indices, self.point)


def first_curiosity(edges: int) -> float:
    """A small graph is soon explored in full, which a large one could not afford."""
    return 8 / (edges * min(edges, 100))

"""`PathLearner`'s rule for edge feedback: optimism, with a prior learnt from the other edges."""

import math

from hannan.core.arrays import Integers, Vector
from hannan.core.random import uniform_at
from hannan.linear.paths.router_state import SPIKE, TIE_BREAK, PositiveRouterState

# First guesses at the variance of a cost about its mean, and of the edges' log-means.
_FIRST_NOISE, _FIRST_SPREAD = 0.64, 0.36
# Fewer tried edges than this say little about the rest, so their spread is doubted far more.
_FEW = 5
_OPTIMISM = 0.45
# Where deviations last, the means are likely to move too, so old evidence loses weight.
_FORGETTING = 0.001
# Each spike lets the edge's next one be this much larger, so rare high costs do come to count.
_WIDENING = 10.0
# This share of a typical cost stands in for a mean of 0.
_PADDING = 0.1


class EdgeRuleState(PositiveRouterState):
    """`means` average the costs heard, which have the total `weights`, and `logs` is ln(means).

    A cost up to an edge's entry in `ceilings` is no spike.
    """

    weights: Vector
    means: Vector
    logs: Vector
    ceilings: Vector
    heard_in: Integers
    noise_sum: float = _FIRST_NOISE

    def choose(self) -> None:
        center, precision = self.prior()
        per_weight, width = 1 / self.noise(), _OPTIMISM * math.sqrt(math.log(self.rounds + 2))
        for e in range(len(self.logs)):
            evidence = self.weights[e] * per_weight
            variance = 1 / (evidence + precision)
            log = variance * (evidence * self.logs[e] + precision * center)
            # Ties always fall the same way, so that equal paths do not take turns.
            tie = 1 + TIE_BREAK * uniform_at(self.random.key, ~e)
            self.indices[e] = tie * math.exp(log - width * math.sqrt(variance))
        self.play_cheapest()

    def prior(self) -> tuple[float, float]:
        """The mean of the tried edges' log-means, and 1 over their variance."""
        tried, center, squares = 0, 0.0, 2 * _FIRST_SPREAD
        for e in range(len(self.logs)):
            tried += self.weights[e] > 0
            center += self.logs[e]
        tried = max(tried, 1)
        center /= tried
        for e in range(len(self.logs)):
            squares += (self.logs[e] - center) ** 2 if self.weights[e] > 0 else 0.0
        return center, (1 + tried) / squares / (1 + (_FEW / tried) ** 2)

    def learn_path(self, path: Vector, loss: Vector, age: int) -> None:
        for e in range(len(loss)):
            if path[e] > 0 and math.isfinite(loss[e]):
                self.gauge(loss[e], 1.0)
        usual, costs = self.typical, self.indices
        for e in range(len(loss)):
            if path[e] > 0 and math.isfinite(loss[e]):
                costs[e] = self.cut(e, loss[e] - self.lift, usual)
                self.count(costs[e])
        # Until some cost is positive there is no unit, and nothing to improve on.
        for e in range(len(loss)):
            if path[e] > 0 and math.isfinite(loss[e]) and self.typical > 0:
                self.learn_edge(e, costs[e])
        self.next_round(age)
        fading = _FORGETTING * self.persistence()
        for e in range(len(loss)):
            self.weights[e] /= 1 + fading * self.weights[e]

    def restart(self) -> None:
        self.restart_pooled(_FIRST_NOISE)
        self.weights[:] = self.means[:] = self.logs[:] = self.ceilings[:] = 0.0

    def cut(self, e: int, cost: float, usual: float) -> float:
        """The cost, less any excess that makes it a spike."""
        ceiling = max(SPIKE * max(usual, self.means[e]), self.ceilings[e])
        if cost <= ceiling or usual == 0:
            return cost
        self.alarms[e] += cost - ceiling
        self.ceilings[e] = _WIDENING * ceiling
        return float(ceiling)

    def learn_edge(self, e: int, cost: float) -> None:
        held, before = self.weights[e], self.means[e]
        weight = (1 - self.echo[e]) / (1 + self.echo[e])  # an echo is no new evidence
        self.weights[e] += weight
        self.means[e] += (cost - before) * (weight / self.weights[e])
        size = self.means[e] + _PADDING * self.typical
        deviation = (cost - before) / size
        if held > 0:
            self.noise_sum += weight * deviation**2 * (held / self.weights[e])
            self.noise_weight += weight
        if held > 1.01 and self.heard_in[e] == self.rounds - 1:
            self.pair(deviation, (self.latest[e] - before) / size)
        self.logs[e] = math.log(self.means[e] + _PADDING * self.typical / self.weights[e])
        self.heard_in[e] = self.rounds
        self.record(e, cost)

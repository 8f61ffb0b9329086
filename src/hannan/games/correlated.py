"""Correlated equilibria, from two players who keep their swap regret small."""

import numpy as np

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.jit.state import State
from hannan.experts.base import ExpertState
from hannan.experts.swap import SwapRegret
from hannan.geometry.solvers.linalg import add_scaled, multiply


class Swapper(State):
    """One player. `swapped[i, j]` sums what it would have lost by playing j in place of i."""

    rule: ExpertState
    costs: Matrix
    swapped: Matrix
    losses: Scratch[Vector]

    def face(self, rival: Vector) -> None:
        multiply(self.costs, rival, self.losses)

    def count(self, weight: float) -> float:
        """Count the current mix against the last one faced, and return the swap regret so far."""
        regret = 0.0
        for i in range(len(self.losses)):
            row = self.swapped[i]
            add_scaled(row, weight * self.rule.point[i], self.losses)
            least = row[i]
            for j in range(len(row)):
                least = min(least, row[j])
            regret += row[i] - least
        return regret


class CorrelatedPlay(State):
    """`joint` is the weighted sum of the rounds' joint plays."""

    row: Swapper
    column: Swapper
    joint: Matrix
    summed_weights: float = 0.0
    rounds: int = 0

    def play(self, until: int, tolerance: float) -> bool:
        """Play on to round `until`, or until the gap is within `tolerance`, and say if it is."""
        x, y = self.row.rule.point, self.column.rule.point
        while self.rounds < until:
            self.rounds += 1
            weight = float(self.rounds) ** 2
            self.summed_weights += weight
            # Taking turns damps the cycles in which players who move together get caught.
            self.row.face(y)
            self.row.rule.update(self.row.losses)
            self.column.face(x)
            for i in range(len(x)):
                add_scaled(self.joint[i], weight * x[i], y)
            regret = max(self.row.count(weight), self.column.count(weight))
            self.column.rule.update(self.column.losses)
            if regret <= tolerance * self.summed_weights:
                return True
        return False


def correlated_play(payoffs: Matrix, column_payoffs: Matrix) -> CorrelatedPlay:
    row, column = _swapper(payoffs), _swapper(column_payoffs.T)
    return CorrelatedPlay(row=row, column=column, joint=np.zeros(payoffs.shape))


def swap_gain(joint: Matrix, payoffs: Matrix) -> float:
    """The most that the row player gains by replacing each advised strategy with another."""
    swapped = joint @ payoffs.T
    return float((swapped.max(axis=1) - swapped.diagonal()).sum())


def _swapper(payoffs: Matrix) -> Swapper:
    n = len(payoffs)
    return Swapper(
        rule=SwapRegret(n, rule="regretmatching")._state,
        costs=np.negative(payoffs, order="C"),
        swapped=np.zeros((n, n)),
        losses=np.zeros(n),
    )

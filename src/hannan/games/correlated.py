"""Correlated equilibria, from two players who keep their swap regret small."""

import numpy as np

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.jit.state import State
from hannan.experts.base import ExpertState
from hannan.experts.swap import SwapRegret
from hannan.geometry.solvers.linalg import add_scaled, multiply


class CorrelatedPlay(State):
    """Each player's costs have a row for each of its strategies. `joint` sums their plays."""

    row: ExpertState
    column: ExpertState
    row_costs: Matrix
    column_costs: Matrix
    row_losses: Scratch[Vector]
    column_losses: Scratch[Vector]
    joint: Matrix
    rounds: int = 0

    def play(self, until: int) -> None:
        """Play on to round `until`."""
        x, y = self.row.point, self.column.point
        while self.rounds < until:
            self.rounds += 1
            # Taking turns damps the cycles in which players who move together get caught.
            multiply(self.row_costs, y, self.row_losses)
            self.row.update(self.row_losses)
            for i in range(len(x)):
                add_scaled(self.joint[i], float(self.rounds) ** 2 * x[i], y)
            multiply(self.column_costs, x, self.column_losses)
            self.column.update(self.column_losses)


def correlated_play(payoffs: Matrix, column_payoffs: Matrix) -> CorrelatedPlay:
    rows, columns = payoffs.shape
    return CorrelatedPlay(
        row=SwapRegret(rows, rule="regretmatching")._state,
        column=SwapRegret(columns, rule="regretmatching")._state,
        row_costs=np.negative(payoffs, order="C"),
        column_costs=np.negative(column_payoffs.T, order="C"),
        row_losses=np.zeros(rows),
        column_losses=np.zeros(columns),
        joint=np.zeros((rows, columns)),
    )


def swap_gain(joint: Matrix, payoffs: Matrix) -> float:
    """The most that the row player gains by replacing each advised strategy with another."""
    swapped = joint @ payoffs.T
    return float((swapped.max(axis=1) - swapped.diagonal()).sum())

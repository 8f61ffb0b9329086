"""Environments whose losses are fixed beforehand."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, assign, constant
from hannan.core.errors import HannanError
from hannan.core.learner import DecisionSet
from hannan.simulation.environments.base import Environment, EnvironmentState, parameters


class ScriptState(EnvironmentState):
    """It gives the first row of `table` until round `turn`, and then cycles through the others."""

    table: Matrix
    turn: float = 1.0
    row: int = 0

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        if t >= self.turn:
            self.row = self.row + 1 if self.row + 1 < len(self.table) else 1
        assign(self.losses, self.table[self.row])


class Table(Environment):
    """Replays an array of `losses`, with a row for each round.

    Examples:
        >>> table = hn.environments.Table([[0, 1], [1, 0]])
        >>> hn.simulate(hn.FTL(hn.Simplex(2)), table, rounds=2, runs=1).regret["ftl"]
        array([[0.5, 0.5]])
    """

    adversary = "oblivious"

    def __init__(self, losses: ArrayLike) -> None:
        self._table: Matrix = parameters("losses", losses, 2)
        self._range = (self._table.min(), self._table.max())
        self.dimension = self._table.shape[1]

    def _examples(self, domain: DecisionSet, rounds: int) -> Matrix:
        return self._table[:rounds]

    def _new_state(self, rounds: int) -> ScriptState:
        if rounds > len(self._table):
            raise HannanError(f"rounds is {rounds:,}, but the table has {len(self._table):,} rows")
        return self._make(ScriptState, table=self._table)


class FTLTrap(Environment):
    """The losses (0, 0.5), (1, 0), (0, 1), (1, 0), ..., on which the leader is always wrong.

    Examples:
        >>> trap = hn.environments.FTLTrap()
        >>> result = hn.simulate(hn.FTL(hn.Simplex(2)), trap, rounds=100, runs=1)
        >>> round(result.regret["ftl"][0, -1])
        50
    """

    adversary = "oblivious"

    def __init__(self) -> None:
        self.dimension = 2

    def _new_state(self, rounds: int) -> ScriptState:
        return self._make(ScriptState, table=np.array([[0.0, 0.5], [1.0, 0.0], [0.0, 1.0]]))


class Reversal(Environment):
    """The first coordinate's loss is -`size` at first, and then +`size`; the others' are 0.

    It exposes a linear bandit that stops exploring once it is sure.

    Args:
        n: The dimension.
        turn: The share of the rounds played before the loss reverses.
        size: The length of the loss vector.

    Examples:
        >>> reversal = hn.environments.Reversal(2)
        >>> result = hn.simulate(hn.FTL(hn.Ball(2)), reversal, rounds=100, runs=1)
        >>> round(result.regret["ftl"][0, -1])
        2
    """

    adversary = "oblivious"

    def __init__(self, n: int, *, turn: float = 0.25, size: float = 1.0) -> None:
        self.dimension = checks.dimension(n)
        self._turn = checks.number("turn", turn, 0.0, 1.0)
        self._size = checks.positive("size", size)
        self._range = (-self._size, self._size)

    def _new_state(self, rounds: int) -> ScriptState:
        table = np.eye(1, self.dimension) * [[-self._size], [self._size]]
        return self._make(ScriptState, table=constant(table), turn=self._turn * rounds)

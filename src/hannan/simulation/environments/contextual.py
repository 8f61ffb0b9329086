"""Environments that show a context before each decision.

Regret is against the best arm for each context, so their `means` are measured from that arm's.
"""

import math
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector, assign, constant, dot
from hannan.core.errors import HannanError
from hannan.core.random import resolve_seed
from hannan.simulation.environments.base import Environment, EnvironmentState

if TYPE_CHECKING:
    from hannan.tables import Table, TableLike

_ROOT_HALF = math.sqrt(0.5)
_MOST_LABELS = 1000
_MOST_COLUMNS = 512


class ContextEnvironment(Environment):
    adversary = "stochastic"
    _gives_rewards = True
    _means_change = True

    @property
    def features(self) -> int:
        """The length of a context, which is a learner's `dimension`."""
        return self._features

    def _mean_totals(self, checkpoints: Integers) -> tuple[Matrix, None]:
        return np.zeros((len(checkpoints), self.dimension)), None


class ContextState(EnvironmentState):
    def add_to(self, totals: Vector) -> None:
        """The comparator is the best arm for each context."""
        best = self.losses[np.argmin(self.means)]
        for i in range(len(totals)):
            totals[i] += best


class LinearContextsState(ContextState):
    weights: Matrix

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        context, means = self.context, self.means
        self.random.direction(context[1:])
        context[0] = 1.0
        for j in range(len(context)):
            context[j] *= _ROOT_HALF
        best = 0.0
        for arm in range(len(means)):
            means[arm] = dot(self.weights[arm], context)
            self.losses[arm] = 0.0 if self.random.uniform() < means[arm] else 1.0
            best = max(best, means[arm])
        for arm in range(len(means)):
            means[arm] = best - means[arm]


class LinearContexts(ContextEnvironment):
    """An arm gives the reward 1 with a probability of its weights times the context, or else 0.

    A context has length 1. Its first feature is the constant sqrt(1/2), and the others point in a
    uniformly random direction. By default, each arm's weights are drawn once in the same way.

    Args:
        arms: The number of arms.
        dimension: The length of a context, at least 2.
        weights: Instead of random ones, a row for each arm. They must give probabilities.
        seed: Fixes the random weights.

    Examples:
        >>> world = hn.environments.LinearContexts(3, 4)
        >>> result = hn.simulate([hn.LinUCB(3, 4), hn.UCB(3)], world, rounds=2000, runs=4, seed=0)
        >>> bool(result.regret["linucb"][:, -1].max() < result.regret["ucb"][:, -1].min())
        True
    """

    def __init__(
        self, arms: int, dimension: int, *, weights: ArrayLike | None = None, seed: int = 0
    ) -> None:
        self.dimension = checks.dimension(arms, "arms")
        self._features = checks.count("dimension", dimension, 2, checks.MAX_DIMENSION)
        shape = self.dimension, self._features
        if weights is None:
            checks.memory("the arms' weights", 32 * math.prod(shape))
            drawn = np.random.default_rng(resolve_seed(seed)).normal(size=shape)
            drawn[:, 0] = np.linalg.norm(drawn[:, 1:], axis=1)
            weights = _ROOT_HALF * drawn / drawn[:, :1]
        self.weights = constant(checks.array("weights", weights, shape, (-2.0, 2.0)))
        middle = _ROOT_HALF * self.weights[:, 0]
        reach = _ROOT_HALF * np.linalg.norm(self.weights[:, 1:], axis=1)
        if (outside := np.abs(middle - 0.5) + reach > 0.5 + 1e-9).any():
            arm = int(outside.argmax())
            raise HannanError(
                f"the weights give arm {arm} mean rewards from {middle[arm] - reach[arm]:.3g} to "
                f"{middle[arm] + reach[arm]:.3g}, which must lie from 0 to 1"
            )
        self._norms = 1.0, float(np.linalg.norm(self.weights, axis=1).max())

    def _arguments(self) -> dict[str, Any]:
        return super()._arguments() | {"weights": self.weights}

    def _new_state(self, rounds: int) -> LinearContextsState:
        return self._make(LinearContextsState, weights=self.weights)


class LabelledTableState(ContextState):
    contexts: Matrix
    labels: Integers

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        row = self.random.below(len(self.labels))
        assign(self.context, self.contexts[row])
        for arm in range(len(self.losses)):
            self.losses[arm] = self.means[arm] = 0.0 if arm == self.labels[row] else 1.0


class LabelledTable(ContextEnvironment):
    """Each round shows a random row of a table, and rewards only the arm that names its label.

    A context is a constant 1, then the row's other columns: numbers are standardised, and texts
    get a column for each value. Those are centred, and scaled to a mean square length of 1.

    Args:
        table: A path, or a pandas, Polars or Arrow table.
        label: The column with each row's class.

    Attributes:
        arms: The labels, in the order of the arms.

    Examples:
        >>> table = {"legs": [2, 4, 2, 4], "label": ["bird", "cat", "bird", "cat"]}
        >>> world = hn.environments.LabelledTable(table)
        >>> world.arms, world.features
        (['bird', 'cat'], 2)
    """

    _is_rebuilt = False

    def __init__(self, table: "TableLike", *, label: str = "label") -> None:
        # Polars is slow to import.
        from hannan.tables import read_table

        source = read_table(table)
        labels = source.text(label := source.column(label))
        checks.count(f"the number of classes in {label!r}", labels.n_unique(), 2, _MOST_LABELS)
        arms, places = np.unique(labels.to_numpy(), return_inverse=True)
        columns = _columns(source, [name for name in source.columns if name != label])
        self.arms: list[str] = arms.tolist()
        self.dimension, self._features = len(arms), 1 + columns.shape[1]
        self._contexts = constant(np.column_stack([np.ones(len(columns)), columns]))
        self._labels = constant(places.astype(np.int64))
        self._given = (source.name,), {"label": label}  # so that no copy of the table is kept

    def _new_state(self, rounds: int) -> LabelledTableState:
        return self._make(LabelledTableState, contexts=self._contexts, labels=self._labels)


def _columns(table: "Table", names: list[str]) -> Matrix:
    """Centred columns of total variance 1: for each number, its presence, and each text's value."""
    columns: list[Any] = []
    for name in names:
        if table.holds_labels(name) and table.kind(name) in ("number", "index"):
            numbers = table.numbers(name)
            standard = (numbers - np.nanmean(numbers)) / (np.nanstd(numbers) or 1.0)
            columns += [np.nan_to_num(standard).clip(-3, 3), np.isnan(numbers)]
        else:
            cells = table.text(name, required=False)
            counted = cells.drop_nulls().rename("value").value_counts().sort("count", "value")
            columns += [cells.eq_missing(x).to_numpy() for x in counted["value"][-_MOST_COLUMNS:]]
    columns = sorted(filter(np.var, columns), key=np.var)[-_MOST_COLUMNS:]
    checks.memory(f"the contexts of {table.name}", 24 * len(table) * len(columns))
    matrix = np.array(columns, float).reshape(-1, len(table)).T
    return (matrix - matrix.mean(axis=0)) / (np.sqrt(matrix.var(axis=0).sum()) or 1.0)  # type: ignore[no-any-return]

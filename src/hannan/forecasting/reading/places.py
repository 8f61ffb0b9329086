"""Where each row of a long table goes, in an array by forecast, model and level."""

import numpy as np
import polars as pl

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.forecasting.reading.events import first_rows, groups, run_starts
from hannan.forecasting.reading.set_layout import Levels
from hannan.tables import Table


class Places:
    """The table's rows that have the same `keys` make one forecast.

    Attributes:
        firsts: The table's first row for each forecast.
        rows: Each table row's forecast.
        models: The models' names, in order of appearance.
        cells: Each table row's position in the flattened array.
    """

    def __init__(
        self, table: Table, keys: list[pl.Series], models: pl.Series | None, levels: Levels | None
    ) -> None:
        self._table, self._size = table, len(levels.values) if levels else 1
        self.firsts, self.rows = groups(keys)
        self.models, self.cells = [""], self.rows
        if models is not None:
            sources, positions = groups([models])
            self.models = models.gather(sources).to_list()
            self.cells = self.rows * len(self.models) + positions
        if levels:
            self.cells = self.cells * self._size + levels.slots

    @property
    def repeat(self) -> bool:
        """Whether two rows have one place."""
        taken = np.zeros(np.prod(self._shape(len(self.models))), np.bool_)
        taken[self.cells] = True
        return bool(np.count_nonzero(taken) < len(self.cells))

    def refuse_repeats(self, column: str) -> None:
        if self.repeat:
            table, original = self._table, first_rows([pl.Series(self.cells)])
            row = int(np.argmax(original != np.arange(len(original))))
            raise table.error(
                row,
                column,
                f"{table.text(column)[row]!r} already has a forecast for this time in "
                f"{table.row(original[row])}; remove one, or name the column that tells them "
                "apart with by, cutoff, quantile or category",
            )

    def blank(self, experts: int | None = None) -> Matrix:
        return np.full(self._shape(experts or len(self.models)), np.nan)

    def highest(self, numbers: Vector) -> Vector:
        """The highest of each forecast's numbers, which for a delay or a date is the safest."""
        highest = np.full(len(self.firsts), np.nan)
        np.fmax.at(highest, self.rows, numbers)
        return highest

    def one_each(self, name: str, numbers: Vector, labels: pl.Series | None = None) -> Vector:
        """Each forecast's value, which may be on all its rows or only on some.

        With `labels`, the numbers are positions among them.
        """
        known = run_starts([pl.Series(self.rows), pl.Series(numbers)])
        known = known[~np.isnan(numbers[known])]
        witness = self.firsts.copy()
        np.maximum.at(witness, self.rows[known], known)
        values = numbers[witness]
        if len(clashes := known[numbers[known] != values[self.rows[known]]]):
            row, other = clashes[0], witness[self.rows[clashes[0]]]
            here, there = (n if labels is None else labels[int(n)] for n in numbers[[row, other]])
            problem = f"{here} is {there} in {self._table.row(other)}, at the same time"
            remedy = "correct one, or name the series with by"
            raise self._table.error(row, name, f"{problem}; {remedy}")
        return values

    def _shape(self, experts: int) -> tuple[int, int, int]:
        size = 24 * len(self.firsts) * experts * self._size
        checks.memory(f"a column for each model of {self._table.name}", size)
        return len(self.firsts), experts, self._size

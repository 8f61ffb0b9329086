"""Rows in order of series and time, with what each may know."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.forecasting.losses import Loss
from hannan.forecasting.reading.clock import Clock, is_dated
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.interval_ends import own_deviations
from hannan.forecasting.reading.rows import Origins
from hannan.forecasting.reading.set_layout import Spread
from hannan.tables import Table
from hannan.tables.cells import as_text


@dataclass(frozen=True)
class Panel:
    """The arrays are sorted by series, time and cutoff.

    Attributes:
        keys: The time, series, cutoff, event and outcome columns, in the table's order.
        moments: The time of each row of `keys`, if the table has one.
        outcomes: What may be learnt from, which is the first version of a revised outcome.
        final: What is scored.
        clock: The sorted rows' "time" and "cutoff", where they have them, as comparable numbers.
        order: Each sorted row's position in `keys`; None where they were sorted already.
        starts: Where each series starts, and then the number of rows.
        made: A row may use the outcomes, of any series, that are `ready` by then.
        ready: When each outcome counts. It never falls within a series.
        known: A row's forecast may use the outcomes of its series' rows before this one.
        leads: For each row, how many earlier times of its series it was forecast without.
        delays: The delay, for all rows or for each.
        stated: Whether the table or the user said when a row was forecast.
        assumption: What `known` amounts to, in words.
        spread: If forecasts are sets, the way back to a row for each level or class.
        layout: What was guessed, as JSON can hold it, for reading a later day's table alike.
        arrived: Of a day's table, each outcome's `series`, `time`, `ready` and `outcome`.
        source: The table and its rows, which a result does not keep.
    """

    columns: Columns
    keys: pl.DataFrame
    moments: pl.Series | None
    experts: list[str]
    forecasts: Matrix
    outcomes: Vector
    final: Vector
    clock: dict[str, Clock]
    order: Integers | None
    starts: Integers
    made: Clock
    ready: Clock
    known: Integers
    leads: Integers
    delays: int | Integers
    stated: Mask
    assumption: str
    loss: Loss
    spread: Spread | None
    source: tuple[Table, Origins] | None = None
    layout: dict[str, Any] | None = None
    arrived: pl.DataFrame | None = None

    @property
    def sets(self) -> str | None:
        """What each forecast is a set of: "quantile" or "category"."""
        return ("category" if self.loss.of_chances else "quantile") if self.spread else None

    @property
    def levels(self) -> Vector:
        """If forecasts are sets, the quantiles' levels or the classes' positions."""
        return self.spread.levels if self.spread else np.empty(0)

    @property
    def classes(self) -> list[str]:
        return list(self.spread.classes) if self.spread else []

    @property
    def series_count(self) -> int:
        return len(self.starts) - 1

    def series_of_rows(self) -> Integers:
        return np.repeat(np.arange(self.series_count), np.diff(self.starts))

    def series_names(self) -> list[pl.Series]:
        """The `by` columns, with a row for each series."""
        firsts = self.starts[:-1] if self.order is None else self.order[self.starts[:-1]]
        return [self.keys[name][firsts] for name in self.columns.by]

    @cached_property
    def series_keys(self) -> list[str]:
        return joined(self.series_names(), self.series_count).to_list()

    def times(self) -> NDArray[Any]:
        """Each sorted row's time; without a time column, its number in its series."""
        if (times := self.moments) is None:
            return np.arange(1, len(self.outcomes) + 1) - self.starts[self.series_of_rows()]
        return self._sorted((times if is_dated(times) else times.to_physical()).to_numpy())

    def deviations(self) -> Vector | None:
        """The size of each sorted row's error, as the models' own intervals foresee it."""
        assert self.source
        table, origins = self.source
        found = own_deviations(table, self.experts) if origins.firsts is None else None
        return None if found is None else self._sorted(found)

    def place(self, row: int, expert: str | None = None) -> str:
        """Where a sorted row, or an expert's forecast in it, stands in the user's table."""
        assert self.source
        table, origins = self.source
        row = row if self.order is None else self.order[row]
        return f"{table.name}, {table.row(origins.source(row, expert))}"

    def unsorted(self, values: NDArray[Any]) -> NDArray[Any]:
        if self.order is None:
            return values
        restored = np.empty_like(values)
        restored[self.order] = values
        return restored

    def _sorted(self, values: NDArray[Any]) -> NDArray[Any]:
        return values if self.order is None else values[self.order]


def joined(names: list[pl.Series], count: int) -> pl.Series:
    """One text for each series, the same whether its names were read as numbers or as text."""
    if not names:
        return pl.repeat("", count, eager=True)
    return pl.select(pl.concat_str([pl.lit(as_text(each)) for each in names], separator="/"))[:, 0]

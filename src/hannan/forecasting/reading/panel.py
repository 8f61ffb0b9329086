"""A table's forecasts as arrays, in order of series and time, with what each may know."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.forecasting.losses import Loss
from hannan.forecasting.reading.clock import Clock, is_dated
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.groups import Source
from hannan.forecasting.reading.interval_ends import own_deviations
from hannan.forecasting.reading.sets import Spread
from hannan.tables.cells import as_text


@dataclass(frozen=True)
class Rows:
    """A row for each forecast, or set of forecasts. All but `keys` and `moments` are sorted.

    Attributes:
        source: The table and its rows, which a result does not keep.
        keys: The time, series, cutoff, event and outcome columns, in the table's order.
        forecasts: A column for each expert; for sets, each expert's whole set in turn.
        final: The outcomes that are scored.
        starts: Where each series starts, and then the number of rows.
        spread: If forecasts are sets, the way back to a row for each level or class.
        moments: The time of each row of `keys`, if the table has one.
        clock: The "time" and "cutoff", where the rows have them, as comparable numbers. A row
            that lacks its cutoff has its time there.
        order: Each sorted row's position in `keys`; None where they were sorted already.
    """

    source: Source
    columns: Columns
    keys: pl.DataFrame
    experts: list[str]
    forecasts: Matrix
    final: Vector
    starts: Integers
    loss: Loss
    spread: Spread | None = None
    moments: pl.Series | None = None
    clock: dict[str, Clock] = field(default_factory=dict)
    order: Integers | None = None

    @property
    def events(self) -> list[str]:
        """The columns that tell apart several events at one time."""
        return self.keys.columns[len(self.columns.keys) : -1]

    @property
    def cut(self) -> Mask:
        """Which sorted rows have a cutoff."""
        if not self.columns.cutoff:
            return np.zeros(len(self.final), np.bool_)
        return self.sorted(self.keys[self.columns.cutoff].is_not_null().to_numpy())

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
    def middles(self) -> Matrix:
        """Each expert's forecast, or the middle one of its set."""
        size = len(self.levels) or 1
        return self.forecasts[:, size // 2 :: size]

    @property
    def series_count(self) -> int:
        return len(self.starts) - 1

    def series_of_rows(self) -> Integers:
        return np.repeat(np.arange(self.series_count), np.diff(self.starts))

    def series_names(self) -> list[pl.Series]:
        """The `by` columns, with a row for each series."""
        return [self.keys[name][self.positions(self.starts[:-1])] for name in self.columns.by]

    def times(self) -> NDArray[Any]:
        """Each sorted row's time; without a time column, its number in its series."""
        if (times := self.moments) is None:
            return np.arange(1, len(self.final) + 1) - self.starts[self.series_of_rows()]
        return self.sorted((times if is_dated(times) else times.to_physical()).to_numpy())

    def place(self, row: int, expert: str | None = None) -> str:
        """Where a sorted row, or an expert's forecast in it, stands in the user's table."""
        return self.source.table.place(self.source.row(self.positions(row), expert))

    def positions(self, rows: Any) -> Any:
        """Where sorted `rows` stand in `keys`."""
        return rows if self.order is None else self.order[rows]

    def sorted(self, values: NDArray[Any]) -> NDArray[Any]:
        return values if self.order is None else values.take(self.order, axis=0)

    def unsorted(self, values: NDArray[Any]) -> NDArray[Any]:
        if self.order is None:
            return values
        restored = np.empty_like(values)
        restored[self.order] = values
        return restored


@dataclass(frozen=True, kw_only=True)
class Panel(Rows):
    """The rows, with their timing.

    Attributes:
        outcomes: What may be learnt from, which is the first version of a revised outcome.
        made: A row may use the outcomes, of any series, that are `ready` by then.
        ready: When each outcome counts. It never falls within a series.
        known: A row's forecast may use the outcomes of its series' rows before this one.
        leads: For each row, how many earlier times of its series it was forecast without.
        delays: The delay, for all rows or for each.
        stated: Whether the table or the user said when a row was forecast.
        assumption: What `known` amounts to, in words.
        layout: What was guessed, as JSON can hold it, for reading a later day's table alike.
        arrived: Of a day's table, each outcome's `series`, `time`, `ready` and `outcome`.
    """

    outcomes: Vector
    made: Clock
    ready: Clock
    known: Integers
    leads: Integers
    delays: int | Integers
    stated: Mask
    assumption: str
    layout: dict[str, Any] | None = None
    arrived: pl.DataFrame | None = None

    @cached_property
    def series_keys(self) -> list[str]:
        return joined(self.series_names(), self.series_count).to_list()

    def deviations(self) -> Vector | None:
        """The size of each sorted row's error, as the models' own intervals foresee it."""
        wide = self.source.firsts is None
        found = own_deviations(self.source.table, self.experts) if wide else None
        return None if found is None else self.sorted(found)

    def detached(self) -> "Panel":
        """Without the table, as a result keeps it."""
        return replace(self, source=None, arrived=None)  # type: ignore[arg-type]


def joined(names: list[pl.Series], count: int) -> pl.Series:
    """One text for each series, the same whether its names were read as numbers or as text."""
    if not names:
        return pl.repeat("", count, eager=True)
    return pl.select(pl.concat_str([pl.lit(as_text(each)) for each in names], separator="/"))[:, 0]

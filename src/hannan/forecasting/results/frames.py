"""A result's rows as Polars tables, in the input's order."""

from dataclasses import dataclass

import polars as pl

from hannan.core.errors import HannanError
from hannan.forecasting.combined import Combined
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.rows import with_gaps
from hannan.forecasting.results.fenced import caught


@dataclass(frozen=True)
class Frames:
    panel: Panel
    issued: Combined

    @property
    def same_rows(self) -> bool:
        """Whether `forecasts` has one row for each of the input's."""
        return self.panel.columns.model is None

    @property
    def keys(self) -> pl.DataFrame:
        """The columns that name each row, and then the outcome."""
        panel, spread = self.panel, self.panel.spread
        if panel.classes and spread:
            return spread.frame
        keys, outcomes = spread.frame if spread else panel.keys, panel.unsorted(panel.final)
        known = with_gaps(panel.columns.outcome, outcomes[spread.rows] if spread else outcomes)
        return pl.DataFrame([*keys.get_columns()[:-1], known])

    def forecasts(self) -> pl.DataFrame:
        issued, unsorted = self.issued, self.panel.unsorted
        combined = unsorted(issued.combined)
        added = {
            "combined": combined[self.panel.spread.rows, self.panel.spread.slots]
            if self.panel.spread
            else combined
        }
        if issued.correction is not None:
            added["correction"] = unsorted(issued.correction)
        # As statsforecast has them: from the lowest end to the highest.
        levels = list(enumerate(issued.levels))
        added |= {f"combined-lo-{k:g}": unsorted(issued.lows[:, i]) for i, k in reversed(levels)}
        added |= {f"combined-hi-{k:g}": unsorted(issued.highs[:, i]) for i, k in levels}
        return _beside(self.keys, [with_gaps(name, values) for name, values in added.items()])

    def weights(self) -> pl.DataFrame:
        weights = self.panel.unsorted(self.issued.weights)
        weights = weights[self.panel.spread.rows] if self.panel.spread else weights
        experts = enumerate(self.panel.experts)
        return pl.DataFrame([with_gaps(name, weights[:, i]) for i, name in experts])

    def submission(self) -> pl.DataFrame:
        if not self.panel.spread or self.panel.spread.blank is None:
            raise HannanError("a submission is made from quantiles or classes in the long layout")
        combined = self.forecasts()["combined"].alias(str(self.panel.columns.forecast))
        return self.panel.spread.blank.with_columns(combined).filter(combined.is_not_null())

    def fenced(self) -> pl.DataFrame:
        panel, (rows, experts, values, _) = self.panel, caught(self.panel, self.issued)
        names = pl.Series("fenced", [*panel.experts, panel.columns.outcome]).gather(experts)
        rows = rows if panel.order is None else panel.order[rows]
        keys = [key.gather(rows) for key in panel.keys.get_columns()[:-1]]
        cells = [names, pl.Series("fenced_value", values)]
        return _beside(pl.DataFrame(keys or [pl.Series("row", rows)]), cells)


def _beside(keys: pl.DataFrame, added: list[pl.Series]) -> pl.DataFrame:
    for column in added:
        if column.name in keys:
            raise HannanError(f"the result has its own column {column.name!r}; rename yours")
    return keys.hstack(added)

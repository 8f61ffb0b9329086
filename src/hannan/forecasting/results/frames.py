"""A result's rows as Polars tables, in the input's order."""

from dataclasses import dataclass

import polars as pl

from hannan.core.errors import HannanError
from hannan.forecasting.reading.layout import with_gaps
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.set_layout import Spread
from hannan.forecasting.replay import Played
from hannan.forecasting.results.fenced import caught


@dataclass(frozen=True)
class Frames:
    panel: Panel
    played: Played
    spread: Spread | None

    @property
    def same_rows(self) -> bool:
        """Whether `forecasts` has one row for each of the input's."""
        return self.panel.columns.model is None

    @property
    def keys(self) -> pl.DataFrame:
        """The columns that name each row, and then the outcome."""
        return self.spread.frame if self.spread else self.panel.keys

    def forecasts(self) -> pl.DataFrame:
        played, unsorted = self.played, self.panel.unsorted
        combined = unsorted(played.combined)
        added = {
            "combined": combined[self.spread.rows, self.spread.slots] if self.spread else combined
        }
        if played.correction is not None:
            added["correction"] = unsorted(played.correction)
        if played.widths is not None:
            # As statsforecast has them: from the lowest end to the highest.
            widths = dict(zip(played.levels, unsorted(played.widths).T, strict=True))
            added |= {f"combined-lo-{k:g}": combined - widths[k] for k in reversed(widths)}
            added |= {f"combined-hi-{k:g}": combined + widths[k] for k in widths}
        return _beside(self.keys, [with_gaps(name, values) for name, values in added.items()])

    def weights(self) -> pl.DataFrame:
        weights = self.panel.unsorted(self.played.weights)
        weights = weights[self.spread.rows] if self.spread else weights
        experts = enumerate(self.panel.experts)
        return pl.DataFrame([with_gaps(name, weights[:, i]) for i, name in experts])

    def submission(self) -> pl.DataFrame:
        if not self.spread or self.spread.blank is None:
            raise HannanError("a submission is made from quantiles or classes in the long layout")
        combined = self.forecasts()["combined"].alias(str(self.panel.columns.forecast))
        return self.spread.blank.with_columns(combined).filter(combined.is_not_null())

    def fenced(self) -> pl.DataFrame:
        panel, (rows, experts, values, _) = self.panel, caught(self.panel, self.played)
        names = pl.Series("fenced", [*panel.experts, panel.columns.outcome]).gather(experts)
        keys = [key.gather(rows) for key in panel.keys.get_columns()[:-1]]
        cells = [names, pl.Series("fenced_value", values)]
        return _beside(pl.DataFrame(keys or [pl.Series("row", rows)]), cells)


def _beside(keys: pl.DataFrame, added: list[pl.Series]) -> pl.DataFrame:
    for column in added:
        if column.name in keys:
            raise HannanError(f"the result has its own column {column.name!r}; rename yours")
    return keys.hstack(added)

"""A result's rows as Polars tables, in the input's order."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask, Vector
from hannan.core.errors import HannanError
from hannan.forecasting.pipeline import Issued
from hannan.forecasting.reading.hub import ROUND_NAMES
from hannan.forecasting.reading.panel import Panel
from hannan.tables.cells import as_text, with_gaps


@dataclass(frozen=True)
class Frames:
    """What was `issued` for each sorted row of a panel, with intervals at these `levels`."""

    panel: Panel
    issued: Issued
    levels: tuple[float, ...]

    @property
    def gaps(self) -> Mask:
        """The rows with no forecast."""
        return np.isnan(self.issued["weights"][:, 0])

    @property
    def clipped(self) -> Mask:
        """The rows whose outcome the fence clipped."""
        least, most = self.issued.get("least", -np.inf), self.issued.get("most", np.inf)
        outcomes = self.panel.outcomes[:, None]
        return np.ravel((outcomes < least) | (outcomes > most))

    def caught(self) -> tuple[Integers, Integers, Vector]:
        """In the table's order, each wild value's sorted row, its expert's position, and the value.

        An outcome has the position after the last expert's. A set has the mean of its values.
        """
        panel, n, clipped = self.panel, len(self.panel.experts), np.flatnonzero(self.clipped)
        rows, experts = np.divmod(np.flatnonzero(self.issued["dropped"]), n)
        sets = panel.forecasts.reshape(len(panel.final), n, -1)[rows, experts]
        values = np.append(np.nanmean(sets, axis=1), panel.final[clipped])
        rows, experts = np.append(rows, clipped), np.append(experts, np.full(len(clipped), n))
        order = np.argsort(panel.positions(rows), kind="stable")
        return rows[order], experts[order], values[order]

    @property
    def same_rows(self) -> bool:
        """Whether `forecasts` has one row for each of the input's."""
        return self.panel.columns.model is None

    @property
    def keys(self) -> pl.DataFrame:
        """The columns that name each row, and then the outcome."""
        panel, spread = self.panel, self.panel.spread
        if spread and panel.sets == "category":
            return spread.frame
        keys, outcomes = spread.frame if spread else panel.keys, panel.unsorted(panel.final)
        known = with_gaps(panel.columns.outcome, outcomes[spread.rows] if spread else outcomes)
        return pl.DataFrame([*keys.get_columns()[:-1], known])

    def forecasts(self) -> pl.DataFrame:
        issued, panel, count = self.issued, self.panel, len(self.levels)
        combined = issued["combined"]
        if panel.loss.of_chances:
            combined = combined.clip(0, 1)  # weights sum to 1 only up to rounding
        if spread := panel.spread:
            values = panel.unsorted(combined)[spread.rows, spread.slots]
            return _beside(self.keys, [with_gaps("combined", values)])
        added = {"combined": combined[:, 0]}
        if "blended" in issued:
            added["correction"] = (combined - issued["blended"])[:, 0]
        # As statsforecast has them: from the lowest end to the highest.
        levels = list(enumerate(self.levels))
        added |= {f"combined-lo-{k:g}": issued["ends"][:, i] for i, k in reversed(levels)}
        added |= {f"combined-hi-{k:g}": issued["ends"][:, count + i] for i, k in levels}
        return _beside(self.keys, [with_gaps(k, panel.unsorted(v)) for k, v in added.items()])

    def weights(self) -> pl.DataFrame:
        weights = self.panel.unsorted(self.issued["weights"])
        weights = weights[self.panel.spread.rows] if self.panel.spread else weights
        experts = enumerate(self.panel.experts)
        return pl.DataFrame([with_gaps(name, weights[:, i]) for i, name in experts])

    def submission(self, date: str | None = None) -> pl.DataFrame:
        """The round of `date`, or the latest."""
        panel, spread = self.panel, self.panel.spread
        if not spread or spread.blank is None:
            raise HannanError("a submission is made from quantiles or classes in the long layout")
        name, values = str(panel.columns.forecast), self.forecasts()["combined"]
        if panel.sets == "quantile":
            whole = panel.unsorted((np.floor(panel.forecasts) < panel.forecasts).sum(axis=1)) == 0
            values = values.round().zip_with(pl.Series(whole[spread.rows]), values)
            if (kind := spread.blank[name].dtype).is_integer():
                values = values.cast(kind)
        rows = spread.blank.with_columns(values.alias(name)).filter(values.is_not_null())
        if (rounds := next((c for c in rows if c.name.lower() in ROUND_NAMES), None)) is None:
            return rows
        dates = as_text(rounds)
        if date is not None and not dates.str.starts_with(date[:10]).any():
            raise HannanError(f"there is no round {date}; the latest is {rounds.max()!s}")
        return rows.filter(dates.str.starts_with(date[:10]) if date else rounds == rounds.max())

    def fenced(self) -> pl.DataFrame:
        panel, (rows, experts, values) = self.panel, self.caught()
        names = pl.Series("fenced", [*panel.experts, panel.columns.outcome]).gather(experts)
        rows = panel.positions(rows)
        keys = [key.gather(rows) for key in panel.keys.get_columns()[:-1]]
        cells = [names, pl.Series("fenced_value", values)]
        return _beside(pl.DataFrame(keys or [pl.Series("row", rows)]), cells)


def _beside(keys: pl.DataFrame, added: list[pl.Series]) -> pl.DataFrame:
    for column in added:
        if column.name in keys:
            raise HannanError(f"the result has its own column {column.name!r}; rename yours")
    return keys.hstack(added)

"""Outcomes that come in a table of their own."""

import re
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError, warn
from hannan.forecasting.reading import hub
from hannan.forecasting.reading.clock import DAY, Clock, on_clock
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.groups import first_rows
from hannan.forecasting.reading.horizons import is_horizon
from hannan.forecasting.reading.time_columns import ISSUED, PUBLISHED
from hannan.tables import Table, read_moments
from hannan.tables.cells import folded, listed, with_gaps

# Series that differ only in such a column forecast the same thing.
_SAME_THING = re.compile(r"(?i)scenario|variant|version|member|run|model")


class Truth:
    """The outcomes for `table`, matched by the time and by the columns that both have.

    With a `layout`, the table is a day's part of a longer one, and need match nothing.
    """

    def __init__(
        self,
        truth: Table,
        table: Table,
        sets: str | None,
        given: dict[str, Any],
        layout: dict[str, Any] | None,
    ) -> None:
        stored = [layout["columns"]["outcome"]] if layout else []
        source = truth.column(given["outcome"]) if given["outcome"] else None
        if not (source := source or truth.find(*stored, *hub.OUTCOME_NAMES, "value")):
            raise HannanError(
                f"{truth.name}: name the outcome's column, one of {listed(truth.columns)}"
            )
        if (wanted := hub.of_type(truth, sets)).any():
            truth = hub.only(truth, wanted)
        truth.convention.settled = truth.convention.settled or table.convention.settled
        dated = [name for name in truth.columns if truth.holds_dates(name)]
        later = (name for name in dated if PUBLISHED.fullmatch(name) and not table.find(name))
        self._version = truth.find("as_of") or (next(later, None) if len(dated) > 1 else None)
        if self._version:
            versions = truth.times(self._version, required=False)
            latest_first = versions.arg_sort(descending=True, nulls_last=True)
            truth = truth.revised(kept=latest_first.cast(pl.Int64).to_numpy())
        self._truth, self._table, self._given, self._source = truth, table, given, source
        self._daily, self._numeric = layout is not None, sets != "category"
        self._name = stored[0] if stored else "observed" if source == "value" else source
        if self._numeric:
            self._values = with_gaps("", truth.numbers(source))
        else:
            self._values = truth.text(source, required=False)
        self._pairs = self._shared_columns(given["level"] if sets == "quantile" else None)
        first = first_rows([self._comparable(*pair) for pair in self._pairs.items()])
        self._latest, self._found = first[: len(truth)], np.minimum(first[len(truth) :], len(truth))
        self._check_repeats()

    def matched(self) -> tuple[Table, dict[str, Any]]:
        """The table with its outcomes, and the names of the columns that it has gained."""
        table, truth, found = self._table, self._truth, self._found
        self._check_matches()
        added = {"outcome": self._values.alias(self._name)}
        if self._version:
            # The oldest version that has a value is the last, as the latest are first.
            oldest, filled = np.arange(len(truth)), self._values.is_not_null().arg_true().to_numpy()
            np.maximum.at(oldest, self._latest[filled], filled)
            if truth.holds_dates(self._version):
                dates = truth.times(self._version, required=False).gather(oldest)
                added["published"] = dates.alias(f"{self._name} (published)")
            if self._numeric and not self._values.gather(oldest).equals(self._values):
                added["first"] = self._values.gather(oldest).alias(f"{self._name} (first)")
        for part, values in added.items():
            column = values.extend_constant(None, 1).gather(found)
            if part == "outcome" and self._daily and self._numeric and table.find(self._name):
                column = column.fill_null(with_gaps("", table.numbers(self._name)))
            table = table.revised(added=column)
        return table, self._given | {part: values.name for part, values in added.items()}

    def unmatched(
        self, columns: Columns, classes: list[str]
    ) -> tuple[list[pl.Series], Clock, Vector]:
        """The series' names, the time and the value of each outcome that no row has."""
        truth, pairs, values = self._truth, self._pairs, self._values
        if classes:
            if columns.level in pairs:  # a row for each class, with 1 for that which happened
                others = pl.Series(truth.numbers(self._source) != 1)
                values = truth.text(pairs[columns.level]).set(others, None)
            values = values.cast(pl.Enum(classes), strict=False).to_physical().cast(pl.Float64)
        parts = [pairs.get(name, name) for name in columns.time]
        times = read_moments(truth, parts) if parts[1:] else truth.times(parts[0], required=False)
        rows = pl.Series(" ", np.setdiff1d(self._latest, self._found))
        names = rows.filter(times.gather(rows).is_not_null()).to_frame()
        for name in columns.by:
            if name in pairs:
                names = names.with_columns(truth.labels(pairs[name]).gather(names[" "]).alias(name))
            else:
                names = names.join(self._table.labels(name).unique().to_frame(), how="cross")
        rows, *series = names
        return series, on_clock(times.gather(rows)), values.gather(rows).to_numpy()

    def _check_repeats(self) -> None:
        """Only older versions of an outcome may differ from it."""
        truth, first = self._truth, self._latest
        differs = self._values.ne_missing(self._values.gather(first))
        if self._version:
            versions = truth.times(self._version, required=False)
            differs &= versions.eq_missing(versions.gather(first))
        if len(clashes := differs.arg_true()):
            other, keys = truth.row(first[clashes[0]]), listed([*self._pairs])
            problem = f"the outcome is in doubt, as {other} has another for the same {keys}"
            raise truth.error(clashes[0], self._source, f"{problem}; keep one")

    def _check_matches(self) -> None:
        table, truth, matched = self._table, self._truth, self._found < len(self._truth)
        if not (self._daily or matched.any()):
            raise HannanError(
                f"no row of {table.name} matches {truth.name} in {listed([*self._pairs])}"
            )
        usual = table.find("unique_id") if self._given["by"] is None else None
        for by in [usual] if usual else map(table.column, self._given["by"] or ()):
            series = table.text(by)
            names = series.unique(maintain_order=True)
            if by in self._pairs:
                found = series.filter(matched).unique().implode()
                if not self._daily and len(lost := names.filter(~names.is_in(found))):
                    warn(f"{truth.name} has no outcomes for the {by} {listed(lost.to_list())}")
            elif len(names) > 1 and not (is_horizon(table, by) or _SAME_THING.search(by)):
                raise HannanError(
                    f"{truth.name} has no column {by!r}, so {listed(names.to_list())} would share "
                    "their outcomes; add it, or keep only one of them"
                )

    def _shared_columns(self, level: str | None) -> dict[str, str]:
        """The columns to match by, from the table's spelling to the truth's."""
        table, truth, given = self._table, self._truth, self._given
        apart = [self._source, hub.TYPE, self._version, given["forecast"], level]
        others = {*map(truth.find, filter(None, apart))}
        pairs = {
            ours: theirs
            for ours in table.columns
            if (theirs := truth.find(ours))
            and theirs not in others
            and truth.kind(theirs) != "empty"
        }
        usual = table.find(*hub.TARGET_DATE_NAMES) or _sole_dates(table, set())
        for ours in map(table.column, given["time"] or filter(None, [usual])):
            if ours not in pairs:
                taken = {*others, *pairs.values()}
                theirs = truth.find(*hub.TARGET_DATE_NAMES) or _sole_dates(truth, taken)
                # Matched by the day when it was made, a forecast would get another time's outcome.
                if not theirs or ISSUED.fullmatch(ours):
                    raise HannanError(f"{truth.name} needs the time's column, {ours!r}")
                pairs = {k: v for k, v in pairs.items() if v != theirs} | {ours: theirs}
        if not pairs:
            raise HannanError(f"{table.name} and {truth.name} have no column to be matched by")
        return pairs

    def _comparable(self, ours: str, theirs: str) -> pl.Series:
        """The truth's column and then the table's, as one."""
        truth, table = self._truth, self._table
        sides = (truth, theirs), (table, ours)
        if not table.holds_dates(ours):
            names = [side.text(name, required=False) for side, name in sides]
            both, distinct = pl.concat(names), [each.unique() for each in names]
            # Case matters only where it tells apart two names in one table.
            if all(folded(each).n_unique() == len(each) for each in distinct):
                typed = pl.concat(distinct).unique()
                return both.replace(typed, folded(typed))
            return both
        times = [side.times(name, required=False) for side, name in sides]
        if not times[0].dtype.is_temporal():
            raise HannanError(f"{truth.name}: {theirs!r} must hold dates, as {ours!r} does")
        # Unless both have zones, each is taken on its own clock.
        local = not all(getattr(each.dtype, "time_zone", None) for each in times)
        times = [side.times(name, required=False, local=local) for side, name in sides]
        if not ISSUED.fullmatch(ours):
            self._check_steps(ours, *(on_clock(t.drop_nulls().unique().sort()) for t in times))
        return pl.concat(each.dt.epoch("us") for each in times)

    def _check_steps(self, name: str, happened: Integers, forecast: Integers) -> None:
        """The outcome of an hour is not that of the day which starts with it."""
        steps = [np.diff(each) for each in (happened, forecast)]
        hourly = [len(each) > 0 and np.median(each) < 0.9 * DAY for each in steps]
        daily = [not (each % DAY).any() for each in (happened, forecast)]
        several = not self._daily and len(forecast) > 2 and len(happened) > 2
        finer = several and 1.5 * np.median(steps[0]) < steps[1].min()
        if finer or (hourly[0] and daily[1]) or (hourly[1] and daily[0]):
            apart = "further apart" if hourly[1] and not finer else "closer together"
            raise HannanError(
                f"the times of {self._truth.name} are {apart} than those in {name!r} of "
                f"{self._table.name}; give one outcome for each period that is forecast"
            )


def _sole_dates(table: Table, taken: set[str | None]) -> str | None:
    dated = [name for name in table.columns if name not in taken and table.holds_dates(name)]
    dated = [name for name in dated if not ISSUED.fullmatch(name)]
    return dated[0] if len(dated) == 1 else None

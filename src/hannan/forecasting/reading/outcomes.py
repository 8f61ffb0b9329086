"""Outcomes that come in a table of their own."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask
from hannan.core.errors import HannanError
from hannan.forecasting.reading import hub, timing
from hannan.forecasting.reading.columns import Names, as_names
from hannan.forecasting.reading.events import first_rows
from hannan.forecasting.reading.layout import with_gaps
from hannan.tables import Table
from hannan.tables.cells import listed, warn

# The column in which a hub dates each version of its outcomes.
_VERSION = "as_of"


def with_outcomes(
    table: Table, truth: Table, sets: str | None, given: dict[str, Any]
) -> tuple[Table, dict[str, Any]]:
    """`table` with the outcomes in `truth`, matched by the time and the columns that both have."""
    source = truth.column(given["outcome"]) if given["outcome"] else None
    if not (source := source or truth.find(*hub.OUTCOME_NAMES, "value")):
        raise HannanError(
            f"{truth.name}: name the outcome's column, one of {listed(truth.columns)}"
        )
    if (wanted := hub.of_type(truth, sets)).any():
        truth = hub.only(truth, wanted)
    if truth.find(_VERSION):
        latest_first = truth.times(_VERSION).arg_sort(descending=True)
        truth = truth.revised(kept=latest_first.cast(pl.Int64).to_numpy())
    level = given["level"] if sets == "quantile" else None
    apart = filter(None, [source, hub.TYPE, _VERSION, given["forecast"], level])
    pairs = _shared_columns(table, truth, given["time"], apart)
    first = first_rows([_comparable(truth, theirs, table, ours) for ours, theirs in pairs.items()])
    numeric = sets != "category"
    values = with_gaps("", truth.numbers(source)) if numeric else truth.text(source, required=False)
    _check_repeats(truth, source, values, first[: len(truth)], [*pairs])

    found = np.minimum(first[len(truth) :], len(truth))
    if not (matched := found < len(truth)).any():
        raise HannanError(f"no row of {table.name} matches {truth.name} in {listed([*pairs])}")
    for name in map(table.column, given["by"] or ()):
        if name in pairs:
            _warn_of_unmatched(table, truth, name, matched)
        else:
            _doubt_shared_outcomes(table, truth, name)
    name = "observed" if source == "value" else source
    outcomes = values.extend_constant(None, 1).gather(found).alias(name)
    return table.revised(added=outcomes), given | {"outcome": name}


def _check_repeats(
    truth: Table, source: str, values: pl.Series, first: Integers, keys: list[str]
) -> None:
    """`first` has the first row with each row's keys. Only older versions may differ from it."""
    differs = values.ne_missing(values.gather(first))
    if truth.find(_VERSION):
        older = truth.times(_VERSION) != truth.times(_VERSION).gather(first)
        if (differs & older).any():
            warn(
                f"{truth.name}: some outcomes were revised, so the latest by {_VERSION!r} were "
                "used. The backtest takes each to be known as soon as its first version was."
            )
        differs &= ~older
    if len(clashes := differs.arg_true()):
        problem = f"{truth.row(first[clashes[0]])} has another for the same {listed(keys)}"
        raise truth.error(clashes[0], source, f"the outcome is in doubt, as {problem}; keep one")


def _warn_of_unmatched(table: Table, truth: Table, by: str, matched: Mask) -> None:
    series = table.labels(by)
    names = series.unique(maintain_order=True)
    if len(lost := names.filter(~names.is_in(series.filter(matched).unique().implode()))):
        warn(f"{truth.name} has no outcomes for the {by} {listed(lost.to_list())}")


def _doubt_shared_outcomes(table: Table, truth: Table, by: str) -> None:
    """Horizons and scenarios may share their outcomes, but a hub's targets cannot."""
    names = table.labels(by).unique(maintain_order=True)
    if len(names) == 1 or timing.is_horizon(table, by):
        return
    problem = f"{truth.name} has no column {by!r}, so {listed(names.to_list())}"
    if by == table.find("target") and table.find(hub.TYPE):
        raise HannanError(f"{problem} would share their outcomes; add it, or keep one target")
    warn(f"{problem} share their outcomes")


def _shared_columns(
    table: Table, truth: Table, time: Names | None, apart: Iterable[str]
) -> dict[str, str]:
    """The columns to match by, from the table's spelling to the truth's."""
    others = {*map(truth.find, apart)}
    pairs = {
        ours: theirs
        for ours in table.columns
        if (theirs := truth.find(ours)) and theirs not in others and truth.kind(theirs) != "empty"
    }
    for ours in map(table.column, as_names("time", time or table.find(*hub.TARGET_DATE_NAMES))):
        if ours not in pairs:
            theirs = truth.find(*hub.TARGET_DATE_NAMES)
            # Matched by the day when it was made, a forecast would get another time's outcome.
            if not theirs or timing.is_issue_date(ours):
                raise HannanError(f"{truth.name} needs the time's column, {ours!r}")
            pairs = {k: v for k, v in pairs.items() if v != theirs} | {ours: theirs}
    if not pairs:
        raise HannanError(f"{table.name} and {truth.name} have no column to be matched by")
    return pairs


def _comparable(truth: Table, theirs: str, table: Table, ours: str) -> pl.Series:
    """The truth's column and then the table's, as one."""
    sides = (truth, theirs), (table, ours)
    if not table.holds_dates(ours):
        return pl.concat([side.text(name, required=False) for side, name in sides])
    times = [side.times(name, required=False) for side, name in sides]
    if not times[0].dtype.is_temporal():
        raise HannanError(f"{truth.name}: {theirs!r} must hold dates, as {ours!r} does")
    # Unless both have zones, each is taken on its own clock.
    local = not all(getattr(each.dtype, "time_zone", None) for each in times)
    times = [side.times(name, required=False, local=local) for side, name in sides]
    return pl.concat([each.dt.epoch("us") for each in times])

"""A later day's table, which is too short to guess from, read as the first day's was."""

import dataclasses
from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl

from hannan.core.errors import HannanError
from hannan.forecasting.reading.columns import Columns, objections
from hannan.forecasting.reading.outcomes import Truth
from hannan.forecasting.reading.panel import Panel, joined
from hannan.forecasting.reading.placeholders import not_over
from hannan.forecasting.reading.timing import Timeline
from hannan.tables import Table

# Enough for any series that reports late, and few enough to store each day.
_TIMES_KEPT = 1_000


def as_a_day(
    panel: Panel, timeline: Timeline, truth: Truth | None, before: dict[str, Any], refused: set[str]
) -> Panel:
    """With its `layout` and what has `arrived`. Models that the first day `refused` stay out."""
    table, columns, dated = panel.source.table, panel.columns, panel.made.dtype.kind == "i"
    if len(columns.time) > 1 and not dated:
        raise HannanError(f"{table.name}: with state, a time in several columns must make a date")
    experts = [*dict.fromkeys((before["columns"]["experts"] if before else []) + panel.experts)]
    spare = (name for name in table.columns if name not in experts and table.kind(name) != "empty")
    layout = {
        "columns": dataclasses.asdict(columns) | {"experts": experts},
        "left_out": before["left_out"] if before else [*sorted(refused), *spare],
        "trials": before.get("trials", {}),
        "dated": dated,
        "period": list(timeline.period),
        "date_order": table.convention.settled,
        "calendar": timeline.calendar[-_TIMES_KEPT - int(np.max(panel.delays)) :].tolist(),
    }
    return dataclasses.replace(panel, layout=layout, arrived=_arrived(panel, timeline, truth))


def with_columns(table: Table, names: Iterable[str | None]) -> Table:
    """`table` with an empty column for each of `names` that it lacks."""
    for name in filter(None, names):
        if not table.find(name):
            table = table.revised(added=pl.Series(name, dtype=pl.Float64).clear(len(table)))
    return table


def columns_again(
    table: Table, layout: dict[str, Any], given: dict[str, Any]
) -> tuple[Table, Columns]:
    """The stored columns, with those that the table lacks left empty, and any new models."""
    versions = {part: given.get(part) for part in ("published", "first")}
    columns = Columns(**layout["columns"] | versions)
    used = [*columns.keys, columns.outcome, columns.delay, columns.level, columns.first]
    if not columns.model:
        stored = [name for name in columns.experts if table.find(name)]
        taken = {*map(table.find, [*filter(None, used), *layout["left_out"], *stored])}
        spare = objections(table, [name for name in table.columns if name not in taken])
        new = [name for name, reason in spare.items() if not reason]
        columns = dataclasses.replace(columns, experts=stored + new or columns.experts)
    optional = [columns.outcome, columns.cutoff, columns.delay, columns.horizon]
    table = with_columns(table, optional + columns.experts * (not columns.model))
    for name in filter(None, used):
        if table.column(name) != name:
            table = table.revised(added=table.labels(name, required=False).alias(name))
    labels = [name for name in columns.labels if name in table.columns]
    chosen = [] if columns.model else columns.experts
    return table, dataclasses.replace(columns, labels=labels, experts=chosen)


def _arrived(panel: Panel, timeline: Timeline, truth: Truth | None) -> pl.DataFrame:
    """The outcomes in the panel, and those in a second table that no forecast of the day has."""
    series = pl.Series(panel.series_keys).gather(panel.series_of_rows())
    own = {"series": series, "time": timeline.times, "ready": panel.ready}
    found = [pl.DataFrame(own | {"outcome": panel.outcomes})]
    if truth and panel.clock:
        names, times, values = truth.unmatched(panel.columns, panel.classes)
        others = {"series": joined(names, len(times)), "time": times, "ready": timeline.ends(times)}
        unknown = not_over(times, values, np.empty((len(times), 0)), timeline.period)
        found.append(
            pl.DataFrame(others | {"outcome": values}).filter(~unknown | panel.loss.of_chances)
        )
    known = pl.concat(found).drop_nans("outcome")
    return known.unique(["series", "time"], keep="first", maintain_order=True)

"""Combining the forecasts in a table."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.forecasting.reading import hub
from hannan.forecasting.reading.columns import as_names, choose_columns
from hannan.forecasting.reading.layout import Origins, read_rows, without_copies
from hannan.forecasting.reading.non_forecasts import warn_of_strays
from hannan.forecasting.reading.outcomes import with_outcomes
from hannan.forecasting.reading.panel import TIES, Panel, arrange
from hannan.forecasting.recipe import flag, read_recipe
from hannan.forecasting.replay import Played, replay
from hannan.forecasting.results.fenced import warn_of_fenced
from hannan.forecasting.results.result import CombineResult
from hannan.forecasting.schedule import Workers
from hannan.tables import Table, TableLike, read_table
from hannan.tables.cells import warn


def combine(
    table: TableLike,
    *,
    outcome: str | None = None,
    outcomes: TableLike | None = None,
    time: str | Iterable[str] | None = None,
    by: str | Iterable[str] | None = None,
    experts: str | Iterable[str] | None = None,
    delay: int | str = 0,
    cutoff: str | None = None,
    ties: str | None = None,
    model: str | None = None,
    forecast: str | None = None,
    loss: str = "square",
    quantile: float | str | None = None,
    category: str | None = None,
    method: str = "auto",
    options: Mapping[str, Any] | None = None,
    gradient: bool = True,
    fence: bool | None = None,
    correct: bool = False,
    level: float | Iterable[float] | None = None,
    pool: bool = True,
    threads: int | None = None,
    executor: Executor | None = None,
    sheet: str | int | None = None,
    time_format: str | None = None,
) -> CombineResult:
    """Turn several models' forecasts into one, with weights learnt from earlier outcomes only.

    Forecasts may be missing. A row whose outcome is not known yet still gets a forecast, so the
    daily job is to run this again on the growing table.

    Args:
        table: A path, a dict of columns, or a pandas, Polars or Arrow table.
        outcome: The column of what happened; by default "y".
        outcomes: A second table that has the outcomes. Its rows are matched by the time and by
            the other columns that both tables have.
        time: The column that orders each series, or several, such as a year and a month. By
            default it is one named "ds", "date", "time", "timestamp" or "datetime", or an
            unnamed index of dates. Without one, or with `[]`, rows are taken in the order given.
        by: The column or columns that name a series; by default "unique_id", if there is one.
            Each series of point forecasts has its own weights.
        experts: The forecasts to use; by default the other numeric columns, or every model.
        delay: A row's forecast uses outcomes up to `delay` + 1 rows back in its series. Give a
            number, or a column with one for each row.
        cutoff: The column with the latest time whose outcome each row may use; by default
            one with a name such as "cutoff" or "issue_date". Rows with different cutoffs may
            share a time.
        ties: How to take several events at one time in a series: "together", so that none
            learns from another, or "ordered", so that each follows the row above. By default
            they are taken together if the table shows that they are different events.
        model: In the long layout, with a row for each model and time, the models' column.
        forecast: In the long layout, the forecasts' column.
        loss: "square", "absolute", "percentage", "pinball", or "log" for probabilities.
        quantile: The pinball loss's level; 0.5 by default. Or the column of levels, in a table
            with a row for each: all levels of a forecast then share their weights.
        category: The column of classes, in a table with a row for each class's probability. The
            outcome names the class that happened, or is 1 in that class's row.
        method: "auto", "mlpol", "boa", "adahedge", "hedge" or "fixedshare".
        options: Keywords for the method's class, such as {"eta": 0.1}.
        gradient: Compete with the best fixed mix of experts; if False, with the best expert.
        fence: Leave out wild forecasts, and learn less from wild outcomes. By default it is on
            for "auto", except with probabilities.
        correct: Shift each forecast by what its recent errors predict. It may then lie outside
            the experts' range.
        level: Add intervals with these percentages, such as [80, 95].
        pool: Let series share the weights of quantiles and classes, and what they learn about
            the width of intervals.
        threads: How many local threads share the series; by default one for each core.
        executor: Run the series here instead, such as on a Dask client's `get_executor()`.
        sheet: The sheet of a workbook, by its name or its position from 1.
        time_format: How times are written, such as "%y/%m/%d", where the table leaves doubt.

    Examples:
        >>> table = {"y": [10, 12, 11, None], "a": [9, 12.5, 11, 13], "b": [14, 15, 16, 17]}
        >>> result = hn.combine(table, level=80)
        >>> result.forecasts.columns
        ['y', 'combined', 'combined-lo-80', 'combined-hi-80']
        >>> round(result.forecasts["combined"][-1])
        13
    """
    delay_column, lag = (
        (delay, 0) if isinstance(delay, str) else (None, checks.count("delay", delay, 0))
    )
    if ties is not None:
        checks.one_of("ties", ties, TIES)
    source = read_table(table, sheet=sheet, time_format=time_format)
    by = None if by is None else as_names("by", by)
    if quantile is None and category is None:
        quantile = hub.find_levels(source, loss, by or [])
    sets, levels = "category" if category is not None else None, category
    if isinstance(quantile, str) and not sets:
        sets, levels, quantile = "quantile", quantile, None
    recipe = read_recipe(
        loss=loss,
        quantile=quantile,
        sets=sets,
        method=method,
        options=options,
        gradient=gradient,
        fence=fence,
        correct=correct,
        level=level,
    )
    given: dict[str, Any] = {"outcome": outcome, "cutoff": cutoff, "delay": delay_column}
    given |= {"model": model, "forecast": forecast, "level": levels, "time": time, "by": by}
    if sets:
        source, given = hub.as_hub(source, sets, given)
    elif not (model or forecast) and hub.is_hub(source):
        given = hub.with_usual_columns(source, given)
    if outcomes is not None:
        truth = read_table(outcomes, sheet=sheet, time_format=time_format)
        source, given = with_outcomes(source, truth, sets, given | {"outcome": outcome})
    time, by, delayed = given.pop("time"), given.pop("by"), bool(delay_column or lag)
    columns = choose_columns(source, given, time=time, by=by, experts=experts, delayed=delayed)
    rows = read_rows(source, columns, recipe.loss)
    rows = without_copies(source, rows, chosen=experts is not None)
    if experts is None and not (columns.model or sets):
        warn_of_strays(source, rows.experts, rows.forecasts, rows.outcomes)
    panel, origins, spread = arrange(source, columns, rows, lag, ties), rows.origins, rows.spread
    del rows  # it may hold a second, unsorted copy of the forecasts
    played = replay(recipe, panel, flag("pool", pool), Workers(executor, threads))
    result = CombineResult(panel, played, spread, recipe.loss, method, source.to_native)
    _warn_of_gaps(source, origins, panel, played)
    warn_of_fenced(source, origins, panel, played)
    return result


def _warn_of_gaps(table: Table, origins: Origins, panel: Panel, played: Played) -> None:
    if len(gaps := np.flatnonzero(panel.unsorted(played.gaps))):
        first = table.row(origins.source(gaps[0]))
        which = f"{first} has" if len(gaps) == 1 else f"{first} and {len(gaps) - 1:,} more have"
        warn(f"{table.name}: {which} no forecast at all, so the combination has a gap")

"""Combining the forecasts in a table."""

import contextlib
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

from hannan.core.files import PathLike
from hannan.forecasting.days.job import daily_job
from hannan.forecasting.driver import backtest
from hannan.forecasting.hierarchy import Hierarchy
from hannan.forecasting.pipeline import Recipe
from hannan.forecasting.reading import read_panel
from hannan.forecasting.results.result import CombineResult
from hannan.tables import TableLike


def combine(
    table: TableLike,
    *,
    outcome: str | None = None,
    outcomes: TableLike | None = None,
    time: str | Iterable[str] | None = None,
    by: str | Iterable[str] | None = None,
    experts: str | Iterable[str] | None = None,
    horizon: int | str | None = None,
    delay: int | str | None = None,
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
    hierarchy: Mapping[Any, Iterable[Any]] | TableLike | None = None,
    state: PathLike | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    sheet: str | int | None = None,
    time_format: str | None = None,
) -> CombineResult:
    """Turn several models' forecasts into one, with weights learnt from earlier outcomes only.

    Forecasts may be missing. A row whose outcome is not known yet still gets a forecast.

    Args:
        table: A path, a dict of columns, or a pandas, Polars or Arrow table. A path may also
            be a forecast hub's folder.
        outcome: The column of what happened; by default "y".
        outcomes: A second table that has the outcomes. Its rows are matched by the time and by
            the other columns that both tables have.
        time: The column that orders each series, or several, such as a year and a month. By
            default it is one named "ds", "date", "time", "timestamp" or "datetime", or else the
            only column of dates. Without one, or with `[]`, rows are taken in the order given.
        by: The column or columns that name a series; by default "unique_id", if there is one.
        experts: The forecasts to use; by default the other numeric columns, or every model.
        horizon: How many steps ahead the forecasts were made: a number, or a column; by default
            one with a name such as "horizon" or "days_ahead". If nothing says when forecasts
            were made, the backtest takes a cautious horizon.
        delay: The horizon less 1, as a number or a column. A row's forecast uses outcomes up to
            `delay` + 1 rows back in its series.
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
        pool: Let the series learn from each other. They then advance together, as one task.
        hierarchy: Make the forecasts add up. Give a dict from each sum to its parts, by the series'
            names; or a table with the columns "parent" and "child"; or a summing table.
        state: A file that keeps all that has been learnt, for a daily job. The table then needs
            only the new forecasts, and the outcomes that have arrived.
        threads: How many local threads share any series that learn apart; by default one for
            each core.
        executor: Run the work here instead, such as on a Dask client's `get_executor()`.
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
    sums = None if hierarchy is None else Hierarchy(hierarchy)
    with contextlib.nullcontext() if state is None else daily_job(state) as job:
        if job:
            job.require_columns(time=time, by=by, cutoff=cutoff, model=model, forecast=forecast)
        panel = read_panel(
            table,
            outcome=outcome,
            outcomes=outcomes,
            time=time,
            by=by,
            experts=experts,
            horizon=horizon,
            delay=delay,
            cutoff=cutoff,
            ties=ties,
            model=model,
            forecast=forecast,
            loss=loss,
            quantile=quantile,
            category=category,
            sheet=sheet,
            time_format=time_format,
            layout=job.layout if job else None,
        )
        choices = method, options, gradient, fence, correct, level, pool, bool(sums)
        recipe = Recipe(panel.loss, len(panel.experts), panel.levels, *choices)
        if job:
            steps = horizon if isinstance(delay, str | None) else delay + 1
            job.require(horizon=None if isinstance(steps, str) else steps)
            return CombineResult(*job.run(panel, recipe, sums), recipe)
        return CombineResult(panel, backtest(panel, recipe, sums, executor, threads), recipe)

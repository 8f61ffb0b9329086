"""The steps from a user's table to a Panel."""

import contextlib
from typing import Any

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.forecasting.losses import Loss, choose_loss, choose_set_loss
from hannan.forecasting.reading import daily, hub
from hannan.forecasting.reading.arrange import Request, arrange
from hannan.forecasting.reading.columns import Names, as_names, choose_columns, regrouped
from hannan.forecasting.reading.order import TIES
from hannan.forecasting.reading.outcomes import Truth
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.rows import read_rows
from hannan.tables import Table, TableLike, read_table
from hannan.tables.table import NoRowsError


def read_panel(
    table: TableLike,
    *,
    outcome: str | None = None,
    outcomes: TableLike | None = None,
    time: Names | None = None,
    by: Names | None = None,
    experts: Names | None = None,
    horizon: int | str | None = None,
    delay: int | str | None = None,
    cutoff: str | None = None,
    ties: str | None = None,
    model: str | None = None,
    forecast: str | None = None,
    loss: str = "square",
    quantile: float | str | None = None,
    category: str | None = None,
    sheet: str | int | None = None,
    time_format: str | None = None,
    layout: dict[str, Any] | None = None,
) -> Panel:
    """Read a table with the keywords of `combine`.

    With a `layout`, the table is one day's part of a longer one. Give the layout of the day
    before, or an empty one on the first day.
    """
    lag = _stated_delay(horizon, delay)
    if ties is not None:
        checks.one_of("ties", ties, TIES)
    chosen = None if experts is None else as_names("experts", experts)
    source = hub.read_forecasts(table, sheet, time_format)
    given: dict[str, Any] = {"outcome": outcome, "cutoff": cutoff, "model": model}
    given |= {"forecast": forecast, "time": time, "by": by if by is None else as_names("by", by)}
    given |= {
        k: v if isinstance(v, str) else None for k, v in (("delay", delay), ("horizon", horizon))
    }
    if layout:
        source.convention.settled = layout["date_order"]
        given |= {part: layout["columns"][part] for part in given.keys() - {"outcome"}}
    measure, given["level"] = _loss_and_levels(source, loss, quantile, category, given["by"] or [])
    sets = given["level"] and ("category" if measure.of_chances else "quantile")
    source, given = hub.as_hub(source, sets, given)
    truth = second = None
    # On some days no outcome arrives.
    with contextlib.suppress(*([] if layout is None else [NoRowsError])):
        if outcomes is not None:
            second = read_table(outcomes, sheet=sheet, time_format=time_format)
    if second is not None:
        truth = Truth(second, source, sets, given | {"outcome": outcome}, layout)
        source, given = truth.matched()
    elif layout == {}:
        source = daily.with_columns(source, [given["outcome"] or "y"])
    if layout:
        source, columns = daily.columns_again(source, layout, given)
    else:
        columns = choose_columns(source, given, chosen, (horizon, delay) != (None, None))
    rows = read_rows(source, columns, measure)
    guessing = rows.events and ties is None and not layout
    if guessing and (better := regrouped(source, columns, rows.keys, rows.events)) != columns:
        columns, rows = better, read_rows(source, better, measure)
    return arrange(source, columns, rows, Request(measure, lag, ties, chosen, layout), truth)


def _stated_delay(horizon: int | str | None, delay: int | str | None) -> int | None:
    if horizon is not None and delay is not None:
        raise HannanError("give horizon or delay, not both; a horizon of h is a delay of h - 1")
    if not isinstance(horizon, str | None):
        return checks.count("horizon", horizon, 1) - 1
    return None if isinstance(delay, str | None) else checks.count("delay", delay, 0)


def _loss_and_levels(
    table: Table, loss: str, quantile: float | str | None, category: str | None, by: list[str]
) -> tuple[Loss, str | None]:
    """The loss, and the column of levels or classes if each forecast is a set."""
    if quantile is None and category is None:
        quantile = hub.find_levels(table, loss, by)
    if category is not None:
        if quantile is not None:
            raise HannanError("give quantile or category, not both")
        return choose_set_loss(loss, "category"), category
    if isinstance(quantile, str):
        return choose_set_loss(loss, "quantile"), quantile
    return choose_loss(loss, quantile), None

"""The steps from a user's table to a Panel."""

import contextlib
from typing import Any

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.forecasting.losses import Loss, choose_loss, choose_set_loss
from hannan.forecasting.reading import daily, hub
from hannan.forecasting.reading.columns import as_given, choose_columns, regrouped
from hannan.forecasting.reading.non_forecasts import true_forecasts
from hannan.forecasting.reading.order import TIES, sort_rows
from hannan.forecasting.reading.outcomes import Truth
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.placeholders import known_outcomes
from hannan.forecasting.reading.rows import read_rows
from hannan.forecasting.reading.timing import Timeline
from hannan.tables import Table, TableLike, read_table
from hannan.tables.table import NoRowsError


def read_panel(
    table: TableLike,
    *,
    outcomes: TableLike | None = None,
    ties: str | None = None,
    loss: str = "square",
    quantile: float | str | None = None,
    category: str | None = None,
    sheet: str | int | None = None,
    time_format: str | None = None,
    layout: dict[str, Any] | None = None,
    **names: Any,
) -> Panel:
    """Read a table with the keywords of `combine`, of which `names` are those for its columns.

    With a `layout`, the table is one day's part of a longer one. Give the layout of the day
    before, or an empty one on the first day.
    """
    delay, given = _stated_delay(names.get("horizon"), names.get("delay")), as_given(names)
    if ties is not None:
        checks.one_of("ties", ties, TIES)
    table = hub.read_forecasts(table, sheet, time_format)
    if layout:
        table.convention.settled = layout["date_order"]
        given |= {part: layout["columns"][part] for part in given.keys() - {"outcome", "experts"}}
    measure, given["level"] = _loss_and_levels(table, loss, quantile, category, given["by"] or [])
    sets = given["level"] and ("category" if measure.of_chances else "quantile")
    table, given = hub.as_hub(table, sets, given)
    truth = None
    # On some days no outcome arrives.
    with contextlib.suppress(*([] if layout is None else [NoRowsError])):
        if outcomes is not None:
            second = read_table(outcomes, sheet=sheet, time_format=time_format)
            truth = Truth(second, table, sets, given | {"outcome": names.get("outcome")}, layout)
            table, given = truth.matched()
    if layout:
        table, columns = daily.columns_again(table, layout, given)
    else:
        if layout is not None:
            table = daily.with_columns(table, [given["outcome"] or "y"])
        columns = choose_columns(table, given, delay is not None)
    rows = read_rows(table, columns, measure)
    guessing = rows.events and ties is None and not layout
    if guessing and (better := regrouped(table, columns, rows.keys, rows.events)) != columns:
        rows = read_rows(table, better, measure)
    rows = sort_rows(rows, ties)
    timeline = Timeline(rows, ties == "ordered", layout)
    sound = known_outcomes(rows, timeline, bool(layout))
    panel = timeline.timed(true_forecasts(sound, given["experts"], layout), delay)
    if layout is None:
        return panel
    return daily.as_a_day(panel, timeline, truth, layout, {*rows.experts} - {*panel.experts})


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

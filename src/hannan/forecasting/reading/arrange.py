"""From the rows as read to a Panel: sorted, without what only seems to be data, and timed."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from hannan.core.arrays import Matrix, Vector
from hannan.core.errors import HannanError
from hannan.forecasting.losses import RELATIVE, Loss
from hannan.forecasting.reading import daily
from hannan.forecasting.reading.caution import cautious_delay
from hannan.forecasting.reading.clock import Period
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.events import outcomes_differ
from hannan.forecasting.reading.hints import read_horizons
from hannan.forecasting.reading.non_forecasts import screen
from hannan.forecasting.reading.order import Order, sort_rows
from hannan.forecasting.reading.outcomes import Truth
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.placeholders import closing_zeros, not_over
from hannan.forecasting.reading.rows import Rows
from hannan.forecasting.reading.timing import Timeline
from hannan.tables import Table
from hannan.tables.cells import warn


class Request(NamedTuple):
    """What the user said, apart from the columns' names. `delay` is one for all rows."""

    loss: Loss
    delay: int | None
    ties: str | None
    experts: list[str] | None
    layout: dict[str, Any] | None


def arrange(
    table: Table, columns: Columns, rows: Rows, asked: Request, truth: Truth | None
) -> Panel:
    order = sort_rows(table, columns, rows, asked.ties)
    timeline = _timeline(table, columns, rows, order, asked)
    columns, forecasts = timeline.columns, order.sorted(rows.forecasts)
    final = _known_outcomes(rows, timeline, forecasts, asked)
    experts, forecasts = _true_forecasts(table, rows, order, forecasts, final, asked)
    first = order.sorted(rows.extras["first"]) if columns.first else final
    outcomes = np.where(np.isnan(final + first), final, first)

    def guess() -> int:
        middle = len(rows.spread.levels) // 2 if rows.spread else 0
        seen = (
            1 - np.abs(final - middle).clip(max=1) if rows.spread and rows.spread.classes else final
        )
        return cautious_delay(_middles(forecasts, len(experts)), seen, order)

    timing = timeline.timing(_delays(rows, timeline, final, asked.delay), outcomes, guess)
    clock = {"time": order.times} if columns.time else {}
    panel = Panel(
        columns=columns,
        keys=rows.keys,
        moments=order.moments,
        experts=experts,
        forecasts=forecasts,
        outcomes=outcomes,
        final=final,
        clock=clock | ({} if order.cutoffs is None else {"cutoff": order.cutoffs}),
        order=order.positions,
        starts=order.starts,
        loss=asked.loss,
        spread=rows.spread,
        source=(table, rows.origins),
        **timing._asdict(),
    )
    if asked.layout is None:
        return panel
    layout = daily.describe(panel, timeline, asked.layout, sorted({*rows.experts} - {*experts}))
    return replace(panel, layout=layout, arrived=daily.arrived(panel, timeline, truth))


def _timeline(table: Table, columns: Columns, rows: Rows, order: Order, asked: Request) -> Timeline:
    dated, period, earlier = order.times.dtype.kind == "i", Period(), None
    if order.moments is not None:
        steps = np.diff(order.times)[order.new_time[1:] & (np.diff(order.series) == 0)]
        period = Period.of(order.moments, steps)
    if layout := asked.layout:
        if layout["dated"] != dated:
            now, then = ("dates", "numbers") if dated else ("numbers", "dates")
            raise HannanError(f"{table.name}: the times are {now}, and they were {then} before")
        earlier, period = np.array(layout["calendar"]), Period(*layout["period"])
        if not period.length and order.moments is not None:
            period = Period.of(order.moments, np.diff(np.union1d(earlier, order.times)))
    published = order.sorted(rows.extras["published"]) if columns.published and dated else None
    if published is not None:
        dates = np.unique(published[~np.isnan(published)])
        # A few snapshots that were taken afterwards do not say when anything first came out.
        few = 2 * len(dates) <= len(np.unique(order.times))
        if len(dates) < 2 or (few and dates[0] > order.times.max()):
            published, columns = None, replace(columns, published=None, first=None)
    return Timeline(table, order, columns, period, asked.ties == "ordered", published, earlier)


def _known_outcomes(rows: Rows, timeline: Timeline, forecasts: Matrix, asked: Request) -> Vector:
    table, order = timeline.table, timeline.order
    outcomes = order.sorted(rows.outcomes)
    if asked.loss.of_chances:
        return outcomes
    middles = _middles(forecasts, len(rows.experts))
    found = {
        "their periods are not over": not_over(order.times, outcomes, middles, timeline.period)
    }
    if not asked.layout:
        zeros = closing_zeros(order.times, outcomes, middles)
        found = {"zeros that no model foresaw fill the end of the table": zeros} | found
    for reason, unknown in found.items():
        if (unknown := unknown & ~np.isnan(outcomes)).any():
            place = f"{table.name}, {table.row(rows.source(order.first(unknown)))}"
            warn(f"{place}: took {unknown.sum():,} of the outcomes as not known yet, as {reason}")
            outcomes = np.where(unknown, np.nan, outcomes)
    if asked.loss.kind == RELATIVE and (outcomes == 0).any():
        row = rows.source(order.first(outcomes == 0))
        raise table.error(row, timeline.columns.outcome, asked.loss.objection(0))
    return outcomes


def _true_forecasts(
    table: Table, rows: Rows, order: Order, forecasts: Matrix, outcomes: Vector, asked: Request
) -> tuple[list[str], Matrix]:
    refused: set[str] = set()
    if asked.layout:
        refused = (
            {*rows.experts} - {*asked.experts} if asked.experts else {*asked.layout["left_out"]}
        )
    elif not rows.spread:
        chosen = bool(asked.experts)
        refused = {*screen(table.name, rows.experts, forecasts, outcomes, order.starts, chosen)}
    kept = [name not in refused for name in rows.experts]
    if all(kept) or not any(kept):
        return rows.experts, forecasts
    sets = forecasts.reshape(len(outcomes), len(kept), -1).compress(kept, axis=1)
    return [name for name in rows.experts if name not in refused], sets.reshape(len(outcomes), -1)


def _middles(forecasts: Matrix, experts: int) -> Matrix:
    """Each expert's forecast, or the middle one of its set."""
    sets = forecasts.reshape(len(forecasts), experts, -1)
    return sets[..., sets.shape[2] // 2]


def _delays(
    rows: Rows, timeline: Timeline, outcomes: Vector, delay: int | None
) -> int | Vector | None:
    order, columns = timeline.order, timeline.columns
    if not columns.horizon:
        return order.sorted(rows.extras["delay"]) if columns.delay else delay
    horizons = order.sorted(rows.extras["horizon"])
    if unit := read_horizons(timeline.table, columns.horizon)[1]:
        # Where the times are not dates, a step is taken to be one unit long.
        horizons = timeline.period.steps(horizons) if timeline.period.length else horizons / unit
    # Some count the first step ahead as 0.
    delays: Vector = np.ceil(horizons) - np.fmin.reduce(np.ceil(horizons), initial=1)
    if outcomes_differ(np.flatnonzero(order.new_time)[np.cumsum(order.new_time) - 1], outcomes):
        # The time is then when the forecasts were made, and is known only once the longest is.
        return np.full(len(delays), np.fmax.reduce(delays))
    return delays

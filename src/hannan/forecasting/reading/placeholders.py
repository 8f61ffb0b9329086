"""Values in the outcome's column that stand for outcomes which are not known yet."""

from dataclasses import replace

import numpy as np

from hannan.core.arrays import Mask, Matrix, Vector
from hannan.core.errors import warn
from hannan.forecasting.losses import RELATIVE
from hannan.forecasting.reading.clock import DAY, Clock, Period, now
from hannan.forecasting.reading.panel import Rows
from hannan.forecasting.reading.timing import Timeline

# How many standard errors the forecasts must lie from 0, for zeros to be beyond belief.
_UNFORESEEN = 6
_FILLED = "zeros that no model foresaw fill the end of the table"


def known_outcomes(rows: Rows, timeline: Timeline, is_later_day: bool) -> Rows:
    """`rows` with gaps for such values. A later day's table is too short to show what ends it."""
    if rows.loss.of_chances:
        return rows

    def first(found: Mask) -> int:
        return rows.source.row(rows.positions(np.flatnonzero(found)).min())

    table, times, outcomes = rows.source.table, timeline.times, rows.final
    found = {
        _FILLED: not is_later_day and _closing_zeros(times, outcomes, rows.middles),
        "their periods are not over": not_over(times, outcomes, rows.middles, timeline.period),
    }
    for reason, unknown in found.items():
        if (unknown := unknown & ~np.isnan(outcomes)).any():
            place = table.place(first(unknown))
            warn(f"{place}: took {unknown.sum():,} of the outcomes as not known yet, as {reason}")
            outcomes = np.where(unknown, np.nan, outcomes)
    if rows.loss.kind == RELATIVE and (outcomes == 0).any():
        raise table.error(first(outcomes == 0), rows.columns.outcome, rows.loss.objection(0))
    return replace(rows, final=outcomes)


def not_over(times: Clock, outcomes: Vector, forecasts: Matrix, period: Period) -> Mask:
    """Outcomes of periods that have not ended, if they are fillers or the total so far."""
    unknown = np.zeros(len(times), np.bool_)
    ahead = (times > now()) & ~np.isnan(outcomes)
    # Outcomes after today are one filler, such as 0 or -999, or else the dates are made up.
    filler = not outcomes[ahead].any() or (
        1 < ahead.sum() < len(ahead) and np.ptp(outcomes[ahead]) == 0
    )
    if times.dtype.kind == "i" and filler:
        rows = np.flatnonzero(times > now() - 2 * period.length)
        rows = rows[period.ends(times[rows]) > now()]
        lowest = np.fmin.reduce(forecasts[rows], axis=1, initial=np.nan)
        unknown[rows] = (outcomes[rows] == 0) | (
            (period.length > DAY) & (outcomes[rows] < 0.9 * lowest)
        )
        unknown |= ahead
    return unknown


def _closing_zeros(times: Clock, outcomes: Vector, forecasts: Matrix) -> Mask:
    """Zeros that end every series at once, for longer than ever before, and that none foresaw."""
    busy = times[np.abs(outcomes) > 0]
    zeros = (outcomes == 0) & (times > busy.max()) if len(busy) else np.zeros(len(times), np.bool_)
    if not zeros.any():
        return zeros
    before = (times <= busy.max()) & ~np.isnan(outcomes)
    calendar = np.unique(times[before])
    longest = np.diff(np.searchsorted(calendar, np.unique(busy)), prepend=-1).max() - 1
    errors = np.abs(forecasts[before] - outcomes[before, None])
    errors, said = errors[np.isfinite(errors)], np.fmin.reduce(np.abs(forecasts[zeros]), axis=1)
    if len(calendar) < 5 or not len(errors) or len(np.unique(times[zeros])) <= 2 * longest:
        return zeros & False
    typical = np.minimum(errors, np.quantile(errors, 0.99)).mean()
    return zeros & (np.nansum(said) > _UNFORESEEN * typical * np.sqrt(len(said)))  # type: ignore[no-any-return]

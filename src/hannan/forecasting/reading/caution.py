"""The delay to assume where a table does not say how far ahead its forecasts were made.

The errors of forecasts made h steps ahead are correlated up to the lag h - 1, and a backtest with
too short a delay feeds on that correlation. So it waits until the correlation has died away.
"""

import numpy as np
import polars as pl

from hannan.core.arrays import Matrix, Vector
from hannan.forecasting.reading.order import Order

_WEAK = 0.1
_MOST_SERIES, _MOST_ROWS = 200, 20_000
# The share of errors that is clipped at each end, so that no wild one hides the correlation.
_CLIPPED = 0.01


def cautious_delay(forecasts: Matrix, outcomes: Vector, order: Order) -> int:
    """One less than the first lag with a weak correlation, up to a quarter of a series' length."""
    starts, sample = order.starts, []
    times = np.flatnonzero(order.new_time & ~np.isnan(outcomes))
    ends = np.searchsorted(times, starts)
    step = max((len(starts) - 1) // _MOST_SERIES, len(times) // (5 * _MOST_ROWS)) + 1
    for start, end in zip(ends[:-1:step], ends[1::step], strict=True):
        sample.append(times[max(start, end - _MOST_ROWS) : end])
    rows = np.concatenate(sample)
    medians = pl.Series(forecasts[rows].ravel(), nan_to_null=True).reshape((-1, forecasts.shape[1]))
    errors = outcomes[rows] - medians.arr.median().to_numpy() if len(rows) else np.empty(0)
    each = np.split(errors, np.cumsum([len(part) for part in sample])[:-1])
    found = [lags for part in each if len(lags := _correlations(part[~np.isnan(part)]))]
    if not found:
        return 0
    lags = np.concatenate([np.arange(len(part)) for part in found])
    means = np.bincount(lags, np.concatenate(found)) / np.bincount(lags)
    longest = int(np.median([len(part) for part in found]))
    return int(np.argmax(np.append(means[: longest - 1] < _WEAK, True)))


def _correlations(errors: Vector) -> Vector:
    """At each lag from 1 to a quarter of the length; none if the errors are all the same."""
    if len(errors) < 4:
        return np.empty(0)
    cut = int(np.ceil(_CLIPPED * len(errors)))
    errors = errors.clip(*np.sort(errors)[[cut, -1 - cut]])
    if not (size := np.ptp(errors)) > 0:
        return np.empty(0)
    errors = errors / size - (errors / size).mean()
    lags = np.arange(1, len(errors) // 4 + 1)
    sums = np.fft.irfft(np.abs(np.fft.rfft(errors, 2 * len(errors))) ** 2)
    return sums[lags] / sums[0] * len(errors) / (len(errors) - lags)  # type: ignore[no-any-return]

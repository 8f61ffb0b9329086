"""The delay to assume where a table does not say how far ahead its forecasts were made.

The errors of forecasts made h steps ahead are correlated up to the lag h - 1, and a backtest with
too short a delay feeds on that correlation. So it waits until the correlation has died away.
"""

import numpy as np
import polars as pl

from hannan.core.arrays import Mask, Vector
from hannan.forecasting.reading.panel import Rows

_WEAK = 0.1
_MOST_SERIES, _MOST_ROWS = 200, 20_000
# The share of errors that is clipped at each end, so that no wild one hides the correlation.
_CLIPPED = 0.01


def cautious_delay(rows: Rows, new_time: Mask) -> int:
    """One less than the first lag with a weak correlation, up to a quarter of a series' length."""
    times = np.flatnonzero(new_time & ~np.isnan(rows.final))
    ends = np.searchsorted(times, rows.starts)
    step = max(rows.series_count // _MOST_SERIES, len(times) // (5 * _MOST_ROWS)) + 1
    spans = zip(ends[:-1:step], ends[1::step], strict=True)
    sample = [times[max(start, end - _MOST_ROWS) : end] for start, end in spans]
    seen, said = rows.final[np.concatenate(sample)], rows.middles[np.concatenate(sample)]
    if rows.classes:  # whether the middle one happened
        seen = seen == len(rows.classes) // 2
    each = pl.Series(said.ravel(), nan_to_null=True).reshape((-1, said.shape[1]))
    errors = seen - each.arr.median().to_numpy() if len(seen) else np.empty(0)
    parts = np.split(errors, np.cumsum([len(part) for part in sample])[:-1])
    found = [lags for part in parts if len(lags := _correlations(part[~np.isnan(part)]))]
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

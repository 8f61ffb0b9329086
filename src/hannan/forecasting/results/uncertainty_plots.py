"""The forecast with its fan of intervals, and how well the fan is calibrated."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.results.coverage import central_intervals
from hannan.forecasting.results.scores import Scores
from hannan.forecasting.results.set_scores import SetScores
from hannan.reports import figures
from hannan.reports.colours import INK, MUTED, PALETTE
from hannan.reports.figures import extremes, label, legend, thin, title

# From the widest band to the narrowest.
_SHADES = ("#e3eff8", "#c9e1f2", "#9cc7e6", "#62a5d4")
_SPANS, _ROWS_PER_SPAN = 40, 50
_BINS = 10


def has_uncertainty(scores: Scores) -> bool:
    return bool(len(scores.panel.levels) or scores.issued.levels)


def draw_forecast(axes: Axes, scores: Scores, last: int = 0) -> None:
    """The first of the longest series, or only its `last` times."""
    panel = scores.panel
    series = int(np.diff(panel.starts).argmax())
    rows, times = np.arange(*panel.starts[series : series + 2]), panel.times()
    if panel.columns.cutoff or panel.columns.horizon:
        rows = rows[np.append(times[rows][1:] != times[rows][:-1], True)]
    rows = rows[-last:]
    line, name, bands = _fan(scores, rows)
    width = 1.2 if len(rows) < 1_000 else 0.6
    for values, color, text in ((panel.final[rows], INK, "outcome"), (line, PALETTE[1], name)):
        at = extremes(values)
        axes.plot(times[rows[at]], values[at], color=color, linewidth=width, label=text)
    # One wild expert must not flatten the two lines.
    low, high = axes.get_ylim()
    spans = thin(len(rows))
    shades = _SHADES[1::2] if len(bands) <= 2 else _SHADES
    for (name, (lows, highs)), color in zip(reversed(bands.items()), shades, strict=False):
        ends = np.fmin.reduceat(lows, spans), np.fmax.reduceat(highs, spans)
        axes.fill_between(times[rows[spans]], *ends, color=color, lw=0.5, label=name)
    wide_low, wide_high = axes.get_ylim()
    axes.set_ylim(max(wide_low, low - (high - low) / 2), min(wide_high, high + (high - low) / 2))
    which = ", ".join(str(column[series]) for column in panel.series_names())
    which = f", for {label(which)}" * (panel.series_count > 1)
    finish(axes, f"{label(panel.columns.outcome)} and its forecast{which}", times[rows])


def _fan(scores: Scores, rows: Integers) -> tuple[Vector, str, dict[str, tuple[Vector, Vector]]]:
    """The central line, its name, and the bands round it from the narrowest."""
    line, name, quantiles = scores.issued.combined[rows], "combined", scores.panel.levels
    if len(quantiles):
        levels, lows, highs = central_intervals(quantiles.tolist())
        middle = np.abs(quantiles - 0.5).argmin()
        line, name, ends = line[:, middle], f"quantile {quantiles[middle]:g}", line.T
        low, high = ends[lows].T, ends[highs].T
    elif levels := list(scores.issued.levels):
        low, high = scores.issued.ends(rows)
    else:
        forecasts = scores.panel.forecasts[rows]
        span = np.fmin.reduce(forecasts, axis=1), np.fmax.reduce(forecasts, axis=1)
        return line, name, {"experts' range": span}
    shown = [levels.index(level) for level in scores.coverage.headline[-len(_SHADES) :]]
    return line, name, {f"{levels[k]:g}% interval": (low[:, k], high[:, k]) for k in shown}


def draw_calibration(axes: Axes, scores: Scores) -> None:
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.locator_params(axis="y", steps=[1, 2, 5, 10])
    if not isinstance(scores, SetScores):
        _draw_coverage(axes, scores)
        return
    chances, levels, outcomes = (
        scores.loss.of_chances,
        scores.panel.levels,
        scores.outcomes[:, None],
    )
    for name, sets in scores.sets.items():
        if chances:
            bins = np.minimum(np.nan_to_num(sets) * _BINS, _BINS - 1).astype(np.int64)
            said, seen = (_means(bins, v, sets) for v in (sets, levels == outcomes))
        else:
            bins = np.broadcast_to(np.arange(len(levels)), sets.shape)
            said, seen = (_means(bins, v, sets) for v in (levels[bins], outcomes <= sets))
        axes.plot(said, seen, marker="o", markersize=3, linewidth=1.4, label=name)
    axes.plot([0, 1], [0, 1], color=MUTED, linewidth=1, linestyle="--")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_xlabel("forecast probability" if chances else "the quantile's level")
    title(axes, "How often a class came true" if chances else "Outcomes at or below each quantile")
    legend(axes)


def _draw_coverage(axes: Axes, scores: Scores) -> None:
    times, moments = scores.calendar
    count = max(min(_SPANS, len(times), len(moments) // _ROWS_PER_SPAN), 1)
    spans = moments * count // max(len(times), 1)
    for level, color in zip(scores.coverage.levels[-len(PALETTE) :], PALETTE, strict=False):
        inside = scores.coverage.measures("combined", level)["coverage"]
        at = times[_means(spans, moments, inside).round().astype(np.int64)]
        shares = _means(spans, inside, inside)
        axes.plot(at, shares, "o-", color=color, markersize=3, label=f"{level:g}% interval")
        axes.axhline(level / 100, color=color, linewidth=1, linestyle="--")
    finish(axes, "Coverage over time", times)
    axes.margins(x=0.03)


def _means(bins: Integers, values: NDArray[Any], present: Matrix) -> Vector:
    """The mean in each bin that is not empty, of the values where `present` is not NaN."""
    known = ~np.isnan(present)
    counts, totals = np.bincount(bins[known]), np.bincount(bins[known], values[known])
    return totals[counts > 0] / counts[counts > 0]


def finish(axes: Axes, heading: str, times: NDArray[Any]) -> None:
    title(axes, heading)
    figures.time_axis(axes, times)
    legend(axes)

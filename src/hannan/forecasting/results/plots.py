"""The panels of a combination's figures."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.results.scores import Scores
from hannan.forecasting.results.wording import RIVALS
from hannan.reports.colours import INK, MUTED, PALETTE
from hannan.reports.figures import Figure, extremes, finish, label, labels, new_figure, thin, title
from hannan.reports.shares import plot_shares

# From the widest band to the narrowest.
_SHADES = ("#e3eff8", "#c9e1f2", "#9cc7e6", "#62a5d4")
_SPANS, _ROWS_PER_SPAN = 40, 50
_BINS = 10
_FENCED_NAMES, _FENCED_MARKS = 12, 2_000
# A rival that is far behind must not flatten the others.
_DEEPEST_REGRET = -1.5


def figure_of(scores: Scores, *panels: Callable[[Axes, Scores], None], height: float = 3) -> Figure:
    figure, grid = new_figure(len(panels), height=height)
    for draw, axes in zip(panels, grid, strict=True):
        draw(axes, scores)
    return figure


def overview(scores: Scores) -> Figure:
    many = scores.panel.series_count > 1
    panels = [draw_gains] * many + [draw_forecast] * shows_forecast(scores)
    panels += [draw_regret, draw_weights] + [draw_calibration] * has_uncertainty(scores)
    return figure_of(scores, *panels, height=2.6)


def has_uncertainty(scores: Scores) -> bool:
    return bool(scores.panel.sets or scores.frames.levels)


def shows_forecast(scores: Scores) -> bool:
    """Of many series, one is drawn only to show its intervals. Classes have no line to draw."""
    if scores.loss.of_chances:
        return scores.panel.series_count == 1 and not len(scores.panel.levels)
    return scores.panel.series_count == 1 or has_uncertainty(scores)


def draw_gains(axes: Axes, scores: Scores) -> None:
    gains = scores.by_series["gain"].drop_nulls().to_numpy()
    if len(gains):
        # Far outliers are drawn in the end bars, on their own side of 0.
        low, high = np.quantile(gains, [0.02, 0.98], method="nearest")
        room = max(high - low, 0.01)
        gains = gains.clip(min(low, 0) - room, max(high, 0) + room)
        width = max(gains.max(), 0.01) - min(gains.min(), 0.0)
        step = width / min(40, 4 + len(gains))
        edges = step * np.arange(np.floor(gains.min() / step), np.floor(gains.max() / step) + 2)
        counts, _ = np.histogram(gains, edges)
        colors = np.where(edges[:-1] < 0, PALETTE[3], PALETTE[0])
        axes.bar(edges[:-1], counts, step, align="edge", color=colors, edgecolor="w", lw=0.5)
    axes.axvline(0, color=MUTED, linewidth=0.8)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.locator_params(axis="y", integer=True)
    axes.set_ylabel("series")
    title(axes, f"Gain over {RIVALS[scores.rival]}, by series")


def draw_regret(axes: Axes, scores: Scores) -> None:
    times, moments = scores.calendar
    rivals = {name: scores.losses[name] for name in ("mean", "median", scores.rival)}
    rivals |= {k: v for k, v in scores.hindsight.items() if k in scores.overall["forecast"]}
    shown, own = thin(len(times)), scores.losses["combined"]
    # As a share, the axis reads alike for every loss and unit.
    totals = np.minimum(scores.totals["mean"], scores.totals["median"])
    whole = np.where(totals > 0, totals * np.count_nonzero(totals), np.inf)[scores.series]
    for name, losses in rivals.items():
        regret = np.bincount(moments, np.nan_to_num(own - losses, nan=0.0) / whole).cumsum()
        axes.plot(times[shown], regret[shown], linewidth=1.4, label=f"against the {name}")
    low, high = axes.get_ylim()
    if low < _DEEPEST_REGRET:
        low, high = axes.set_ylim(_DEEPEST_REGRET, max(axes.dataLim.ymax, 0) + 0.1)
    if not scores.panel.sets:
        bound = np.bincount(moments, scores.bound_steps() / whole).cumsum()
        name = "bound, any expert" if scores.gaps.any() else "bound, any fixed mix"
        axes.plot(times[shown], bound[shown], color=INK, linewidth=1, linestyle="--", label=name)
        # A loose bound must not flatten the regrets.
        top = min(max(high, 1.05 * bound.max(initial=0)), max(high, 0) + 3 * (high - low))
        axes.set_ylim(min(low, 0), top)
    axes.axhline(0, color=MUTED, linewidth=0.8)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    finish(axes, "Regret: below 0, the combination is ahead", times)


def draw_weights(axes: Axes, scores: Scores) -> None:
    panel, weights = scores.panel, scores.issued["weights"]
    times, moments = np.unique(panel.times(), return_inverse=True)
    if len(times) < len(weights) or panel.series_count > 1:
        sums = np.column_stack([np.bincount(moments, np.nan_to_num(each)) for each in weights.T])
        weights = sums / np.maximum(sums.sum(axis=1, keepdims=True), 0.5)
    plot_shares(axes, times, weights, panel.experts)
    title(axes, "Weights" if panel.series_count == 1 else "Weights, averaged over the series")


def draw_fenced(axes: Axes, scores: Scores) -> None:
    """A mark at each time when the fence acted, in a line for each of the usual culprits."""
    panel, times = scores.panel, scores.panel.times()
    cells = np.column_stack([scores.issued["dropped"], scores.frames.clipped])
    names, counts = [*panel.experts, panel.columns.outcome], cells.sum(axis=0)
    lines = np.argsort(-counts, kind="stable")[: min(_FENCED_NAMES, np.count_nonzero(counts))]
    for place, i in enumerate(lines):
        marks = np.unique(times[cells[:, i]])
        marks = marks[thin(len(marks), _FENCED_MARKS)]
        color = INK if i == len(panel.experts) else PALETTE[3]
        axes.plot(marks, np.full(len(marks), place), "x", color=color, clip_on=False)
    axes.plot([times.min(), times.max()], [0, 0], alpha=0)  # the whole span of time
    texts = zip(labels([names[i] for i in lines]), counts[lines], strict=True)
    axes.set_yticks(range(len(lines)), [f"{text} ({count:,})" for text, count in texts])
    axes.set_ylim(len(lines) - 0.5, -0.5)
    finish(axes, "Values outside the fence", times)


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


def _fan(scores: Scores, rows: Integers) -> tuple[Vector, str, dict[str, Any]]:
    """The central line, its name, and the bands round it from the narrowest."""
    sets, quantiles = scores.issued["combined"][rows], scores.panel.levels
    if not has_uncertainty(scores):
        forecasts = scores.panel.forecasts[rows]
        span = np.fmin.reduce(forecasts, axis=1), np.fmax.reduce(forecasts, axis=1)
        return sets[:, 0], "combined", {"experts' range": span}
    ends = scores.issued["ends"][rows] if scores.frames.levels else sets
    shown = scores.coverage.headline[-len(_SHADES) :]
    bands = {f"{level:g}% interval": ends.T[scores.coverage.levels[level]] for level in shown}
    if not len(quantiles):
        return sets[:, 0], "combined", bands
    middle = np.abs(quantiles - 0.5).argmin()
    return sets[:, middle], f"quantile {quantiles[middle]:g}", bands


def draw_calibration(axes: Axes, scores: Scores) -> None:
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.locator_params(axis="y", steps=[1, 2, 5, 10])
    if not scores.panel.sets:
        _draw_coverage(axes, scores)
        return
    chances, levels = scores.loss.of_chances, scores.panel.levels
    outcomes = scores.outcomes[:, None]
    for name, sets in scores.values.items():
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
    finish(axes, "How often a class came true" if chances else "Outcomes at or below each quantile")


def _draw_coverage(axes: Axes, scores: Scores) -> None:
    times, moments = scores.calendar
    count = max(min(_SPANS, len(times), len(moments) // _ROWS_PER_SPAN), 1)
    spans = moments * count // max(len(times), 1)
    for level, color in zip(scores.frames.levels[-len(PALETTE) :], PALETTE, strict=False):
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

"""The panels of a combination's figures."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from hannan.forecasting.results.scores import Scores
from hannan.forecasting.results.uncertainty_plots import (
    draw_calibration,
    draw_forecast,
    finish,
    has_uncertainty,
)
from hannan.forecasting.results.wording import RIVALS
from hannan.reports import figures
from hannan.reports.colours import INK, MUTED, PALETTE
from hannan.reports.figures import Figure, labels, thin, title
from hannan.reports.shares import plot_shares

_FENCED_NAMES, _FENCED_MARKS = 12, 2_000
# A rival that is far behind must not flatten the others.
_DEEPEST_REGRET = -1.5


def overview(scores: Scores) -> Figure:
    many = scores.panel.series_count > 1
    panels = [draw_gains] * many + [draw_forecast] * shows_forecast(scores)
    panels += [draw_regret, draw_weights] + [draw_calibration] * has_uncertainty(scores)
    figure, grid = figures.new_figure(len(panels), height=2.6)
    for draw, axes in zip(panels, grid, strict=True):
        draw(axes, scores)
    return figure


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
    rivals["best expert"] = scores.best_losses
    if not np.isnan(scores.mix_losses).any():
        rivals["best fixed mix"] = scores.mix_losses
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
    if (steps := scores.bound_steps) is not None:
        bound = np.bincount(moments, steps / whole).cumsum()
        name = "bound, any expert" if scores.gaps.any() else "bound, any fixed mix"
        axes.plot(times[shown], bound[shown], color=INK, linewidth=1, linestyle="--", label=name)
        # A loose bound must not flatten the regrets.
        top = min(max(high, 1.05 * bound.max(initial=0)), max(high, 0) + 3 * (high - low))
        axes.set_ylim(min(low, 0), top)
    axes.axhline(0, color=MUTED, linewidth=0.8)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    finish(axes, "Regret: below 0, the combination is ahead", times)


def draw_weights(axes: Axes, scores: Scores) -> None:
    panel, weights = scores.panel, scores.issued.weights
    times, moments = np.unique(panel.times(), return_inverse=True)
    if len(times) < len(weights) or panel.series_count > 1:
        sums = np.column_stack([np.bincount(moments, np.nan_to_num(each)) for each in weights.T])
        weights = sums / np.maximum(sums.sum(axis=1, keepdims=True), 0.5)
    plot_shares(axes, times, weights, panel.experts)
    title(axes, "Weights" if panel.series_count == 1 else "Weights, averaged over the series")


def draw_fenced(axes: Axes, scores: Scores) -> None:
    """A mark at each time when the fence acted, in a line for each of the usual culprits."""
    panel, times = scores.panel, scores.panel.times()
    cells = np.column_stack([scores.issued.dropped, scores.issued.clipped])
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
    title(axes, "Values outside the fence")
    figures.time_axis(axes, times)

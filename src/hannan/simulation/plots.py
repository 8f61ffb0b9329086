"""Regret curves."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.text import format_cell
from hannan.reports.colours import INK, MUTED, colours
from hannan.reports.figures import (
    Figure,
    labels,
    legend,
    new_figure,
    thin,
    time_axis,
    title,
)
from hannan.simulation.measures import MEASURES, Measures


def plot_regret(result: Measures, measure: str) -> Figure:
    curves, bounds, words = getattr(result, measure), result._bounds_on(measure), MEASURES[measure]
    earned = {} if measure != "regret" else result.certificate
    limits = [*bounds.values(), *(each.mean(axis=0) for each in earned.values())]
    bounded = any(np.isfinite(limit).any() for limit in limits)
    figure, axes = new_figure(1 + bounded, height=3.1 if bounded else 3.8, sharex=True)
    _draw_bands(axes[0], result.checkpoints, curves)
    banded = f"Mean {words}, with bands for the middle 80% and 98% of runs"
    one_run = len(next(iter(curves.values()))) == 1
    title(axes[0], f"{words.capitalize()} in one run" if one_run else banded)
    _draw_lai_robbins(axes[0], result)
    if bounded:
        # A bound is often many times the regret, which on one scale would flatten the curves.
        _draw_bands(axes[1], result.checkpoints, curves)
        _draw_bounds(axes[1], result.checkpoints, bounds)
        if measure == "regret":
            _draw_pseudo_regret(axes[1], result)
            _draw_certificates(axes[1], result)
        _scale_to_bounds(axes[1], curves, limits)
        title(axes[1], "The same on a logarithmic scale, under the bounds")
    for each in axes:
        each.set_ylabel(words)
        each.yaxis.set_major_formatter(FuncFormatter(lambda y, _: format_cell(float(y))))
        time_axis(each, result.checkpoints)
        legend(each)
    axes[-1].set_xlabel("round")
    return figure


def _draw_bands(axes: Axes, checkpoints: Integers, curves: dict[str, Matrix]) -> None:
    at = thin(len(checkpoints))
    rounds, marker = checkpoints[at], "o" if len(at) == 1 else ""
    for name, regret, color in zip(
        labels([*curves]), curves.values(), colours(len(curves)), strict=True
    ):
        lowest, low, high, highest = np.quantile(regret[:, at], [0.01, 0.1, 0.9, 0.99], axis=0)
        axes.fill_between(rounds, lowest, highest, color=color, alpha=0.08, linewidth=0)
        axes.fill_between(rounds, low, high, color=color, alpha=0.16, linewidth=0)
        mean = regret[:, at].mean(axis=0)
        axes.plot(rounds, mean, color=color, label=name, marker=marker, zorder=3)


def _draw_bounds(axes: Axes, checkpoints: Integers, bounds: dict[str, Vector]) -> None:
    for bound, color in zip(bounds.values(), colours(len(bounds)), strict=True):
        axes.plot(checkpoints, bound, color=color, linestyle="--", linewidth=1.1)
    axes.plot([], [], color=MUTED, linestyle="--", linewidth=1.1, label="each one's bound")


def _scale_to_bounds(axes: Axes, curves: dict[str, Matrix], bounds: list[Vector]) -> None:
    means = [regret.mean(axis=0) for regret in curves.values()]
    top = max(np.nanmax(bounds), np.abs(means).max()) or 1.0
    axes.set_yscale("symlog", linthresh=10.0 ** np.floor(np.log10(top) - 2), linscale=0.5)
    axes.set_ylim(min(0.0, 2 * np.min(means)), 1.5 * max(top, axes.dataLim.y1))


def _draw_pseudo_regret(axes: Axes, result: Measures) -> None:
    """Against an adaptive adversary, mean regret may cross a bound that is on pseudo-regret."""
    drawn = False
    for name, color in _colours(result).items():
        bound = result.guarantees[name]
        if bound and bound.measure == "pseudo-regret" and name in result._mean_pseudo_regret:
            axes.plot(result.checkpoints, result._mean_pseudo_regret[name], ":", color=color)
            drawn = True
    if drawn:
        axes.plot([], [], ":", color=MUTED, label="pseudo-regret, which\nan expected bound limits")


def _draw_certificates(axes: Axes, result: Measures) -> None:
    for name, earned in result.certificate.items():
        color = _colours(result)[name]
        axes.plot(result.checkpoints, earned.mean(axis=0), "-.", color=color, linewidth=1.1)
    if result.certificate:
        axes.plot([], [], "-.", color=MUTED, linewidth=1.1, label="mean certificate")


def _colours(result: Measures) -> dict[str, str]:
    return dict(zip(result.regret, colours(len(result.regret)), strict=True))


def _draw_lai_robbins(axes: Axes, result: Measures) -> None:
    if result._all_arms and (constant := result.environment.lai_robbins):
        limits = axes.get_ylim()
        line = constant * np.log(result.checkpoints)
        axes.plot(result.checkpoints, line, ":", color=INK, label="Lai-Robbins rate")
        # With near ties the asymptote is far above any regret that could occur so soon.
        axes.set_ylim(limits[0], min(axes.get_ylim()[1], 3 * abs(limits[1])))

"""Regret curves."""

import functools

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter
from numpy.typing import ArrayLike

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.text import format_cell
from hannan.reports.colours import INK, MUTED, colours
from hannan.reports.figures import Figure, finish, labels, new_figure, thin
from hannan.simulation.measures import MEASURES, Measures


def plot_regret(result: Measures, measure: str) -> Figure:
    curves, bounds, words = getattr(result, measure), result._bounds_on(measure), MEASURES[measure]
    certificates = result.certificate if measure == "regret" else {}
    earned = {name: each.mean(axis=0) for name, each in certificates.items()}
    limits, rounds = [*bounds.values(), *earned.values()], result.checkpoints
    bounded = any(np.isfinite(limit).any() for limit in limits)
    figure, axes = new_figure(1 + bounded, height=3.1 if bounded else 3.8, sharex=True)
    for each in axes:
        _draw_bands(each, rounds, curves)
        each.set_ylabel(words)
    _draw_lai_robbins(axes[0], result)
    banded = f"Mean {words}, with bands for the middle 80% and 98% of runs"
    one_run = len(next(iter(curves.values()))) == 1
    finish(axes[0], f"{words.capitalize()} in one run" if one_run else banded, rounds)
    if bounded:
        # A bound is often many times the regret, which on one scale would flatten the curves.
        draw = functools.partial(draw_lines, axes[1], rounds, list(curves))
        draw(bounds, "--", "each one's bound")
        if measure == "regret":
            draw(_pseudo_regret(result), ":", "pseudo-regret, which\nan expected bound limits")
        draw(earned, "-.", "mean certificate")
        _scale_to_bounds(axes[1], curves, limits)
        finish(axes[1], "The same on a logarithmic scale, under the bounds", rounds)
    for each in axes:
        each.yaxis.set_major_formatter(FuncFormatter(lambda y, _: format_cell(float(y))))
    axes[-1].set_xlabel("round")
    return figure


def draw_lines(
    axes: Axes, x: ArrayLike, learners: list[str], lines: dict[str, Vector], style: str, label: str
) -> None:
    """The `lines` that some of the `learners` have, each in its colour and all under one label."""
    for name, color in zip(learners, colours(len(learners)), strict=True):
        if name in lines:
            axes.plot(x, lines[name], style, color=color, linewidth=1.1)
    if any(np.isfinite(line).any() for line in lines.values()):
        axes.plot([], [], style, color=MUTED, linewidth=1.1, label=label)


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


def _scale_to_bounds(axes: Axes, curves: dict[str, Matrix], bounds: list[Vector]) -> None:
    means = [regret.mean(axis=0) for regret in curves.values()]
    top = max(np.nanmax(bounds), np.abs(means).max()) or 1.0
    axes.set_yscale("symlog", linthresh=10.0 ** np.floor(np.log10(top) - 2), linscale=0.5)
    axes.set_ylim(min(0.0, 2 * np.min(means)), 1.5 * max(top, axes.dataLim.y1))


def _pseudo_regret(result: Measures) -> dict[str, Vector]:
    """Against an adaptive adversary, mean regret may cross a bound that is on pseudo-regret."""
    curves = result._mean_pseudo_regret.items()
    return {name: curve for name, curve in curves if result._bounds_pseudo_regret(name)}


def _draw_lai_robbins(axes: Axes, result: Measures) -> None:
    if result._all_arms and (constant := result.environment.lai_robbins):
        limits = axes.get_ylim()
        line = constant * np.log(result.checkpoints)
        axes.plot(result.checkpoints, line, ":", color=INK, label="Lai-Robbins rate")
        # With near ties the asymptote is far above any regret that could occur so soon.
        axes.set_ylim(limits[0], min(axes.get_ylim()[1], 3 * abs(limits[1])))

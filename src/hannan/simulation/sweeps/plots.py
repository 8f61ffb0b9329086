"""Mean regret against the swept value."""

import math

import numpy as np
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from hannan.core.arrays import Matrix, Vector
from hannan.core.text import format_cell
from hannan.reports.colours import colours
from hannan.reports.figures import Figure, finish, label, labels, new_figure
from hannan.simulation.measures import mean_and_error
from hannan.simulation.plots import draw_lines
from hannan.simulation.sweeps.fit import PowerLaw


def plot_sweep(
    names: tuple[str, str],
    values: list[float],
    finals: dict[str, Matrix],
    fits: dict[str, PowerLaw],
    bounds: dict[str, Vector],
) -> Figure:
    """`names` are those of the two axes. A mean that is not above 0 cannot be drawn."""
    figure, [axes] = new_figure(height=4.2)
    x = np.array(values, np.float64)
    axes.set_xscale("log")
    axes.set_yscale("log")
    styles = zip(fits.items(), labels([*fits]), colours(len(fits)), strict=True)
    for (name, fit), caption, color in styles:
        means, errors = mean_and_error("mean", finals[name]).values()
        shown, text = means > 0, f"{caption}: {_exponent(fit)}"
        axes.plot(x[shown], means[shown], "o", color=color, markersize=5, label=text)
        lower = np.maximum(means - 2 * errors, means / 10)
        axes.vlines(x[shown], lower[shown], (means + 2 * errors)[shown], color=color)
        axes.plot(x, fit.factor * x**fit.exponent, color=color, linewidth=1.2)
    positive = {name: np.where(bound > 0, bound, np.nan) for name, bound in bounds.items()}
    draw_lines(axes, x, list(fits), positive, "--", "each one's bound")
    axes.set_xlim(x[0] / 1.2, x[-1] * 1.2)
    for axis, name in zip((axes.xaxis, axes.yaxis), names, strict=True):
        low, high = axis.get_view_interval()
        axis.set_major_locator(LogLocator(subs=(1,) if high > 300 * low else (1, 2, 5)))
        axis.set_major_formatter(FuncFormatter(lambda value, _: format_cell(float(value))))
        axis.set_minor_formatter(NullFormatter())
        axis.set_label_text(label(name))
    if np.diff(np.log(x)).min() > np.log(x[-1] / x[0]) / 10:  # their labels have room
        axes.set_xticks(x)
    finish(axes, f"Mean {names[1]} on logarithmic axes, with each fitted exponent")
    return figure


def _exponent(fit: PowerLaw) -> str:
    if math.isnan(fit.exponent):
        return "no fit"
    margin = fit.high - fit.exponent
    return f"{fit.exponent:.2f}" + ("" if math.isnan(margin) else f" ± {margin:.2f}")

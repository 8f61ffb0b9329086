"""A replay's regret and paths over time."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Vector
from hannan.reports.colours import INK, MUTED, PALETTE
from hannan.reports.figures import (
    Figure,
    legend,
    new_figure,
    thin,
    time_axis,
    title,
)
from hannan.reports.shares import plot_choices

# A bound further than this many times above the curves would flatten them.
_BOUND_IN_VIEW = 4
_STYLES = ((PALETTE[0], "-", 2.0), (INK, "-", 0.9), (MUTED, "--", 1.1), (MUTED, ":", 1.3))


def plot_route(
    times: NDArray[Any],
    extras: Mapping[str, Vector],
    bound: float | None,
    chosen: Integers,
    paths: Sequence[str],
) -> Figure:
    """`extras` are each round's costs above the best fixed path's, the learner's first."""
    figure, (above, below) = new_figure(2, height=3.0, sharex=True)
    at = thin(len(times))
    for (name, extra), (color, style, width) in zip(extras.items(), _STYLES, strict=False):
        above.plot(times[at], np.cumsum(extra)[at], style, color=color, linewidth=width, label=name)
    # A random path is often so far behind that it would flatten the others.
    reach = _BOUND_IN_VIEW * max(np.abs(line.get_ydata()).max() for line in above.lines[:3])
    if 0 < reach < above.dataLim.y1:
        above.set_ylim(above.dataLim.y0 - reach / 20, reach)
    if bound is not None and bound <= (reach or above.dataLim.y1):
        above.axhline(bound, color=PALETTE[3], linewidth=1.1, label="bound")
    title(above, "Cost above the best fixed path")
    time_axis(above, times)
    legend(above)
    # Long paths are cut short in a legend, so each carries its rank in the table of paths.
    plot_choices(below, times, chosen, [f"{rank}. {path}" for rank, path in enumerate(paths, 1)])
    title(below, "Paths used")
    return figure

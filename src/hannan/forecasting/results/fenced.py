"""The values that the fence caught, and the warnings about them."""

from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.forecasting.combined import Combined, fence_warning
from hannan.forecasting.reading.panel import Panel
from hannan.tables.cells import warn


class Caught(NamedTuple):
    """Values in the table's order. A set of quantiles has the mean of its values.

    Attributes:
        rows: Each one's sorted row.
        experts: Its expert's position; for an outcome, the number of experts.
        distances: How far it is from the combined forecast.
    """

    rows: Integers
    experts: Integers
    values: Vector
    distances: Vector


def caught(panel: Panel, issued: Combined) -> Caught:
    n, clipped = len(panel.experts), np.flatnonzero(issued.clipped)
    rows, experts = np.divmod(np.flatnonzero(issued.dropped), n)
    sets = panel.forecasts.reshape(len(panel.final), n, -1)[rows, experts]
    values = np.append(np.nanmean(sets, axis=1), panel.final[clipped])
    rows, experts = np.append(rows, clipped), np.append(experts, np.full(len(clipped), n))
    centres = np.nanmean(issued.combined.reshape(len(panel.final), -1)[rows], axis=1)
    order = np.argsort(rows if panel.order is None else panel.order[rows], kind="stable")
    return Caught(rows[order], experts[order], values[order], np.abs(values - centres)[order])


def warn_of_fenced(panel: Panel, issued: Combined) -> None:
    """Name the first value of each kind, and the farthest, which an ordinary one could hide."""
    found, names = caught(panel, issued), [*panel.experts, None]

    def place(at: int) -> str:
        return panel.place(found.rows[at], names[found.experts[at]])

    dropped = found.experts < len(panel.experts)
    for kind in map(np.flatnonzero, (dropped & ~issued.followed[found.rows], ~dropped)):
        if not len(kind):
            continue
        first, farthest, more = kind[0], kind[found.distances[kind].argmax()], len(kind) - 1
        sentences = [f"So {'was' if more == 1 else 'were'} {more:,} more."] * bool(more)
        if farthest != first:
            sentences.append(f"The farthest is {found.values[farthest]:g}, in {place(farthest)}.")
        sentences.append("The result's `fenced` has the list.")
        warn(fence_warning(place(first), names[found.experts[first]], *sentences))


def warn_of_gaps(panel: Panel, issued: Combined) -> None:
    """A day's table may have rows that only bring an earlier forecast's outcome."""
    gaps = issued.gaps
    if panel.layout is not None:
        gaps = gaps & np.isnan(panel.final) & np.isnan(panel.forecasts).all(axis=1)
    if len(rows := np.flatnonzero(gaps)):
        which = "it has" if len(rows) == 1 else f"it and {len(rows) - 1:,} more rows have"
        warn(f"{panel.place(rows[0])}: {which} no forecast at all, so the combination has a gap")

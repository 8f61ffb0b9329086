"""The warnings about the values that the fence caught, and about rows with no forecast."""

import numpy as np

from hannan.core.errors import warn
from hannan.forecasting.results.frames import Frames
from hannan.forecasting.stages.fence import fence_warning


def warn_of_fenced(frames: Frames) -> None:
    """Name the first value of each kind, and the farthest, which an ordinary one could hide."""
    panel, issued, (rows, experts, values) = frames.panel, frames.issued, frames.caught()
    distances = np.abs(values - np.nanmean(issued["combined"][rows], axis=1))
    names, is_forecast = [*panel.experts, None], experts < len(panel.experts)
    # Those that were left out in order to follow a trusted stray were not wild.
    followed = issued["followed"][rows, 0] == 1 if "followed" in issued else np.False_
    for kind in map(np.flatnonzero, (is_forecast & ~followed, ~is_forecast)):
        if not len(kind):
            continue
        first, farthest, more = kind[0], kind[distances[kind].argmax()], len(kind) - 1
        place, far = (panel.place(rows[at], names[experts[at]]) for at in (first, farthest))
        sentences = [f"So {'was' if more == 1 else 'were'} {more:,} more."] * bool(more)
        if farthest != first:
            sentences.append(f"The farthest is {values[farthest]:g}, in {far}.")
        sentences.append("The result's `fenced` has the list.")
        warn(fence_warning(place, names[experts[first]], *sentences))


def warn_of_gaps(frames: Frames) -> None:
    """A day's table may have rows that only bring an earlier forecast's outcome."""
    panel, gaps = frames.panel, frames.gaps
    if panel.layout is not None:
        gaps &= np.isnan(panel.final) & np.isnan(panel.forecasts).all(axis=1)
    if len(rows := np.flatnonzero(gaps)):
        which = "it has" if len(rows) == 1 else f"it and {len(rows) - 1:,} more rows have"
        warn(f"{panel.place(rows[0])}: {which} no forecast at all, so the combination has a gap")

"""Shares over time as stacked bands, legible with any number of names and rows."""

import itertools
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter
from numpy.typing import ArrayLike, NDArray

from hannan.reports.colours import FAINT, PALETTE
from hannan.reports.figures import labels, legend, time_axis

_NAMED = len(PALETTE)
_THINNEST = 0.003
_SPANS = 400
# A span of choices needs several rounds for its shares to mean something.
_CHOICE_SPANS, _ROUNDS_PER_SPAN = 100, 10


def plot_shares(axes: Axes, times: ArrayLike, shares: ArrayLike, names: Sequence[object]) -> None:
    """Draw `shares`, which has a row per time, in order, and a column per name. NaN counts as 0."""
    shares = np.asarray(shares, dtype=np.float64)
    edges = _edges(len(shares), _SPANS)
    means = np.array(
        [np.nansum(shares[a:b], axis=0) / (b - a) for a, b in itertools.pairwise(edges)]
    )
    # A newcomer that leads now deserves a band as much as one that led for long.
    leaders = _leaders(means.mean(axis=0) + means[-1])
    rest = means.sum(axis=1) - means[:, leaders].sum(axis=1)
    _stack(axes, times, edges, means[:, leaders].T, rest, leaders, names)


def plot_choices(axes: Axes, times: ArrayLike, chosen: ArrayLike, names: Sequence[object]) -> None:
    """Draw how often each name was chosen. `chosen` has a position in `names` for each time."""
    chosen = np.asarray(chosen)
    few = len(chosen) < _CHOICE_SPANS
    edges = _edges(len(chosen), min(_CHOICE_SPANS, len(chosen) // (1 if few else _ROUNDS_PER_SPAN)))
    leaders = _leaders(np.bincount(chosen, minlength=len(names)))
    counts = [np.add.reduceat(chosen == leader, edges[:-1], dtype=np.intp) for leader in leaders]
    bands = np.array(counts) / np.diff(edges)
    _stack(axes, times, edges, bands, 1 - bands.sum(axis=0), leaders, names)


def _edges(rows: int, spans: int) -> NDArray[np.intp]:
    return np.linspace(0, rows, min(rows, spans) + 1).round().astype(np.intp)


def _leaders(totals: NDArray[np.float64] | NDArray[np.intp]) -> NDArray[np.intp]:
    """The names that get a band of their own: the largest, but none too thin to see."""
    visible = totals > (_THINNEST * totals.sum() if len(totals) > _NAMED else 0)
    return np.argsort(-totals, kind="stable")[: min(_NAMED, max(1, np.count_nonzero(visible)))]


def _stack(
    axes: Axes,
    times: ArrayLike,
    edges: NDArray[np.intp],
    bands: NDArray[np.float64],
    rest: NDArray[np.float64],
    leaders: NDArray[np.intp],
    names: Sequence[object],
) -> None:
    texts, colors = labels([names[i] for i in leaders]), list(PALETTE[: len(leaders)])
    if rest.max() > 1e-9:
        others = len(names) - len(leaders)
        bands = np.vstack([bands, rest])
        texts.append(f"{others:,} other{'s' * (others > 1)}")
        colors.append(FAINT)
    # Each span is a step that lasts until the next, and the last as long as a row does.
    times = np.asarray(times)
    one = np.timedelta64(1, "D") if times.dtype.kind == "M" else 1
    end = times[-1] + (times[-1] - times[-2] if len(times) > 1 else one)
    starts = np.append(times[edges[:-1]], end)
    # Filling down from each band's top, highest first, leaves no seams and halves the outlines.
    for top, name, color in reversed(list(zip(bands.cumsum(axis=0), texts, colors, strict=True))):
        axes.stairs(top, starts, fill=True, label=name, color=color, linewidth=0)
    axes.set_ylim(0, 1)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    time_axis(axes, times)
    legend(axes)

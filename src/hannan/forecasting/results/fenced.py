"""The values that the fence caught, and the warnings about them."""

from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.forecasting.reading.layout import Origins
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.replay import Played
from hannan.tables import Table
from hannan.tables.cells import warn


class Caught(NamedTuple):
    """Values in the table's order. A set of quantiles has the mean of its values.

    Attributes:
        rows: Each one's row among the panel's keys.
        experts: Its expert's position; for an outcome, the number of experts.
        distances: How far it is from the combined forecast.
    """

    rows: Integers
    experts: Integers
    values: Vector
    distances: Vector


def caught(panel: Panel, played: Played) -> Caught:
    n, clipped = len(panel.experts), np.flatnonzero(played.clipped)
    rows, experts = np.divmod(np.flatnonzero(played.dropped), n)
    sets = panel.forecasts.reshape(len(panel.outcomes), n, -1)[rows, experts]
    values = np.append(np.nanmean(sets, axis=1), panel.outcomes[clipped])
    rows, experts = np.append(rows, clipped), np.append(experts, np.full(len(clipped), n))
    centres = np.nanmean(played.combined.reshape(len(panel.outcomes), -1)[rows], axis=1)
    rows = rows if panel.order is None else panel.order[rows]
    order = np.argsort(rows, kind="stable")
    return Caught(rows[order], experts[order], values[order], np.abs(values - centres)[order])


def warn_of_fenced(table: Table, origins: Origins, panel: Panel, played: Played) -> None:
    """Name the first value of each kind, and the farthest, which an ordinary one could hide."""
    found, names = caught(panel, played), [*panel.experts, None]

    def place(at: int) -> str:
        return table.row(origins.source(found.rows[at], names[found.experts[at]]))

    dropped = found.experts < len(panel.experts)
    for kind, problem in (
        (np.flatnonzero(dropped), "is far from the others, so it was left out"),
        (np.flatnonzero(~dropped), "is far from every forecast, so it was clipped for learning"),
    ):
        if not len(kind):
            continue
        first, farthest, more = kind[0], kind[found.distances[kind].argmax()], len(kind) - 1
        name = names[found.experts[first]]
        what = "the outcome" if name is None else f"the forecast of {name!r}"
        sentences = [f"{table.name}, {place(first)}: {what} {problem}."]
        if more:
            sentences.append(f"So {'was' if more == 1 else 'were'} {more:,} more.")
        if farthest != first:
            sentences.append(f"The farthest is {found.values[farthest]:g}, in {place(farthest)}.")
        sentences.append("The result's `fenced` has the list, and fence=False turns this off.")
        warn(" ".join(sentences))

"""A 95% interval for the ratio of two total losses, by batch means.

The rows are cut into a few long spans of time. Whatever correlates them within a span, over time
or across series, then shows in the spread between the spans.
"""

import numpy as np

from hannan.core.arrays import Integers, Vector

# Student's t at 97.5%, by the number of spans. Fewer than three tell nothing.
_T = np.array([*[np.nan] * 3, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262])
_USUAL_SPANS, _MOST_SPANS = 5, len(_T) - 1
_SHORTEST_SPAN = 4


def ratio_margin(
    top: Vector, bottom: Vector, group: Integers, moment: Integers, waits: Integers
) -> Vector:
    """The half-width for ln(sum(top) / sum(bottom)) in each group; NaN where it is too short.

    Args:
        top: A loss for each row.
        bottom: The loss that it is compared with.
        group: Each row's group.
        moment: The rank of each row's time in its group, from 0.
        waits: For each group, the most moments that an outcome was late by.
    """
    groups = len(waits)
    moments = np.zeros(groups, np.int64)
    np.maximum.at(moments, group, moment + 1)
    # More spans narrow the interval, but longer ones allow for longer memory.
    wanted = np.clip(np.cbrt(moments + 0.5).astype(np.int64), _USUAL_SPANS, _MOST_SPANS)
    spans = np.minimum(moments // np.maximum(waits + 1, _SHORTEST_SPAN), wanted)
    cell = group * _MOST_SPANS + moment * spans[group] // moments[group]
    tops, bottoms = (
        np.bincount(cell, losses, groups * _MOST_SPANS).reshape(groups, _MOST_SPANS)
        for losses in (top, bottom)
    )
    with np.errstate(divide="ignore", invalid="ignore"):
        residuals = tops / tops.sum(axis=1)[:, None] - bottoms / bottoms.sum(axis=1)[:, None]
        margin: Vector = _T[spans] * np.sqrt(spans / (spans - 1) * (residuals**2).sum(axis=1))
    return margin

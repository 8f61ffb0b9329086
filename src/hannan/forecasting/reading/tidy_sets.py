"""Making each expert's quantiles or probabilities a whole distribution."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Mask

# Probabilities that were rounded for print still sum to within this of 1.
_ROUNDING = 0.02


class Repairs(NamedTuple):
    """For each row and expert, whether its set was left out as partial, or had to be mended."""

    partial: Mask
    mended: Mask


def tidy_sets(sets: NDArray[np.float64], of_chances: bool) -> Repairs:
    """Tidy `sets`, of shape (rows, experts, levels), in place.

    A row has the levels that at least half of its experts give, so that one expert's extra level
    does not shut out the rest. An expert that lacks one of them is absent from the row. Quantiles
    are then sorted, and probabilities are scaled to sum to 1.
    """
    given = ~np.isnan(sets)
    present = given.any(axis=2)
    used = (2 * given.sum(axis=1) >= present.sum(axis=1, keepdims=True))[:, None]
    whole = (given | ~used).all(axis=2) & present
    np.copyto(sets, np.nan, where=~(used & whole[..., None]))
    if of_chances:
        totals = np.nansum(sets, axis=2)
        whole &= totals > 0
        sets /= np.where(whole, totals, np.nan)[..., None]
        return Repairs(present & ~whole, whole & (np.abs(totals - 1) > _ROUNDING))
    crossed = np.asarray((sets[..., 1:] < sets[..., :-1]).any(axis=2))
    holed = np.flatnonzero(~used.all(axis=(1, 2)))  # where the level below may not be adjacent
    crossed[holed] = (sets[holed] < np.fmax.accumulate(sets[holed], axis=2)).any(axis=2)
    rows = sets[crossed]
    ordered = np.sort(rows, axis=1)
    rows[~np.isnan(rows)] = ordered[~np.isnan(ordered)]
    sets[crossed] = rows
    return Repairs(present & ~whole, crossed)
